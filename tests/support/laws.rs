//! What `fix` promises, as far as one request and its repair can show. The fuzz targets share this.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use toolspec::check::{Checker, RenameKind, Report, Severity};
use toolspec::fix::{self, Fixed};
use toolspec::registry;

pub fn fix_options(allow_unsafe: bool) -> fix::Options {
    let mut options = fix::Options::default();
    options.allow_unsafe = allow_unsafe;
    options
}

/// Fixes `text`, and holds the result to everything that `fix` promises.
pub fn fix_and_verify(text: &str, checker: &Checker, allow_unsafe: bool) -> Fixed {
    let run =
        |text: &str, allow_unsafe| fix::fix(text, checker, &fix_options(allow_unsafe)).unwrap();
    let (before, fixed) = (errors_by_rule(&checker.check(text).unwrap()), run(text, allow_unsafe));
    for (rule, count) in errors_by_rule(&checker.check(&fixed.text).unwrap()) {
        assert!(before.get(rule) >= Some(&count), "fixing added {rule}: {}", fixed.text);
    }
    assert!(!before.is_empty() || fixed.text == text, "a request with no error was changed");
    assert_eq!(fixed.changes.is_empty(), fixed.text == text);
    assert!(allow_unsafe || fixed.changes.iter().all(|change| change.loses.is_none()));
    assert_eq!(run(&fixed.text, allow_unsafe).text, fixed.text, "a second run changed it");
    let mut errors = fixed.report.diagnostics.iter().filter(|it| it.severity == Severity::Error);
    if errors.any(|error| error.fix.is_some()) {
        assert_ne!(run(&fixed.text, true).text, fixed.text, "a fix is offered and not made");
    }
    // `serde_json` cannot read half a character, or a number beyond a float.
    if let Ok(request) = serde_json::from_str::<Value>(text) {
        let result: Value = serde_json::from_str(&fixed.text).expect("the result parses");
        restrictions_stay(&request, &result);
        words_stay(&request, &result, &fixed);
        renames_undo(&request, &result, &fixed);
    }
    fixed
}

/// Retargets `text`, and asserts that doing so again changes nothing: with the headers known to
/// both runs, and to neither. Gives the result of the latter.
pub fn retarget_and_verify(text: &str, options: &fix::Options) -> Fixed {
    let [_, fixed] = [Some(Vec::new()), None].map(|betas| {
        let mut sent = toolspec::check::Options::default();
        sent.betas = betas;
        let fixed = fix::fix(text, &Checker::new(sent.clone()), options).unwrap();
        (sent.platform, sent.model) = (options.to_platform, fixed.send_model.clone());
        sent.betas = sent.betas.map(|none| fixed.send_betas.clone().unwrap_or(none));
        if let Ok(again) = fix::fix(&fixed.text, &Checker::new(sent), options) {
            assert_eq!(again.text, fixed.text, "a second run changed it");
        }
        fixed
    });
    fixed
}

fn errors_by_rule(report: &Report) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    for error in report.diagnostics.iter().filter(|found| found.severity == Severity::Error) {
        *counts.entry(error.rule.id).or_default() += 1;
    }
    counts
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

pub fn blocks(request: &Value) -> impl Iterator<Item = &Value> + Clone {
    items(&request["messages"]).flat_map(|message| items(&message["content"]))
}

/// Each cap and domain list of a provided tool is still on a tool of that family.
fn restrictions_stay(request: &Value, result: &Value) {
    let version = |entry: &Value| entry["type"].as_str().and_then(registry::version);
    for (entry, own) in items(&request["tools"]).filter_map(|it| Some((it, version(it)?))) {
        // The callers follow the model.
        let fields = own.shape.fields.iter().filter(|field| field.name != "allowed_callers");
        for key in fields.filter(|field| field.restricts).map(|field| field.name) {
            let kept = items(&result["tools"]).any(|new| {
                let is_needless =
                    key == "blocked_domains" && keeps_out(&new["allowed_domains"], &entry[key]);
                version(new).is_some_and(|it| it.family == own.family)
                    && (!new[key].is_null() || is_needless)
            });
            let is_set =
                entry[key].is_number() || entry[key].is_string() || entry[key][0].is_string();
            assert!(kept || !is_set, "`{key}` was lifted: {result}");
        }
    }
}

/// Whether `allowed` is an allow list that admits none of the `blocked` domains.
fn keeps_out(allowed: &Value, blocked: &Value) -> bool {
    let host = |domain: &str| {
        let after_scheme = domain.rsplit("://").next().unwrap();
        format!(".{}", after_scheme.split('/').next().unwrap().to_lowercase())
    };
    let allowed: Vec<_> = items(allowed).filter_map(Value::as_str).map(host).collect();
    let mut blocked = items(blocked).chain([blocked]).filter_map(Value::as_str).map(host);
    !allowed.is_empty() && !blocked.any(|it| allowed.iter().any(|admitted| it.ends_with(admitted)))
}

/// No message is deleted, and each word of its texts and results is still somewhere.
fn words_stay(request: &Value, result: &Value, fixed: &Fixed) {
    // Instructions may move to the top-level `system`.
    let is_dialogue =
        |message: &&Value| message["role"] == "user" || message["role"] == "assistant";
    let count = |request: &Value| items(&request["messages"]).filter(is_dialogue).count();
    assert!(count(result) >= count(request), "a message was deleted: {result}");

    let results = blocks(request).filter(|block| block["type"] == "tool_result");
    let contents = items(&request["messages"]).chain(results).map(|it| &it["content"]);
    let after = result.to_string();
    for content in contents {
        let texts = items(content).filter(|it| it["type"] == "text").map(|it| &it["text"]);
        for text in texts.chain([content]).filter_map(Value::as_str) {
            for word in text.split(|c: char| !c.is_ascii_alphabetic()) {
                // Where the text is itself JSON, reading it may turn an escape into its character.
                let is_kept = after.contains(word) || text.contains('\\');
                assert!(is_kept, "`{word}` was lost: {}", fixed.text);
            }
        }
    }
}

/// No two tools get one name, and `renames` gives each call its old name back.
fn renames_undo(request: &Value, result: &Value, fixed: &Fixed) {
    let tools = || fixed.renames.iter().filter(|rename| rename.kind == RenameKind::Tool);
    let new_names: BTreeSet<_> = tools().map(|rename| (&rename.custom_id, &rename.to)).collect();
    // Without ids of their own, the renames of a batch's requests cannot be told apart.
    let lacks_ids = errors_by_rule(&fixed.report).contains_key("batch-custom-id");
    assert!(lacks_ids || new_names.len() == tools().count(), "{:?}", fixed.renames);

    let is_call = |block: &&Value| block["type"] == "tool_use" && block["toolset_name"].is_null();
    for call in blocks(result).filter(is_call).filter(|call| call["id"].is_string()) {
        let earlier: Vec<_> = blocks(request).filter(|block| block["id"] == call["id"]).collect();
        let has_new_id = fixed.renames.iter().any(|rename| call["id"] == rename.to);
        if let ([earlier], false) = (&earlier[..], has_new_id)
            && let Some(old) = earlier["name"].as_str().filter(|_| is_call(earlier))
        {
            let is_undone = tools().any(|rename| call["name"] == rename.to && rename.from == old);
            assert!(call["name"] == old || is_undone, "{call} was a call of `{old}`");
        }
    }
}
