//! Runs `tests/cases/*.yaml`: each case is a request, exactly what is found in it, and what fixing gives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};
use toolspec::check::{Checker, Options};
use toolspec::registry;

use crate::support::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default, rename = "snippets")]
    _snippets: Vec<serde_yaml::Value>,
    cases: IndexMap<String, Case>,
}

#[derive(Deserialize)]
struct Case {
    /// "severity rule pointer", in order.
    finds: Vec<String>,
    on: Option<String>,
    api_version: Option<String>,
    endpoint: Option<String>,
    /// Sends the request in a Message Batch, once under each of these ids.
    batch: Option<Vec<String>>,
    /// A pointer and a count, as in a rule's `repeat`.
    grow: Option<(String, usize)>,
    /// Values by pointer after `fix`, which must leave no error. Null stands for no value.
    safe: Option<BTreeMap<String, Value>>,
    /// The same for `fix --unsafe`, where `fix` alone must leave one.
    r#unsafe: Option<BTreeMap<String, Value>>,
    /// Top-level keys to set on a plain request. Null removes one, and `$NULL` writes a null.
    #[serde(flatten)]
    request: IndexMap<String, serde_yaml::Value>,
}

/// Writes the number for each `$RULE.LIMIT`, with `+N` or `-N`, so that a case follows its limit.
fn with_limits(mut text: String) -> String {
    for rule in registry::rules() {
        for limit in rule.limits {
            for (suffix, offset) in [("+2", 2), ("+1", 1), ("-1", -1), ("", 0)] {
                let number = limit.value.saturating_add_signed(offset).to_string();
                text = text.replace(&format!("${rule}.{}{suffix}", limit.name), &number);
            }
        }
    }
    text
}

fn all() -> Vec<(String, Case)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    files
        .flat_map(|path| {
            serde_yaml::from_str::<File>(&with_limits(fs::read_to_string(&path).unwrap()))
                .unwrap_or_else(|error| panic!("{path:?}: {error}"))
                .cases
        })
        .collect()
}

impl Case {
    fn text(&self) -> String {
        let plain = "{model: claude-opus-4-8, max_tokens: 1024, betas: [], messages: [{role: user, content: Hello}]}";
        let mut request: IndexMap<String, serde_yaml::Value> = serde_yaml::from_str(plain).unwrap();
        request.extend(self.request.clone());
        request.retain(|_, value| !value.is_null());
        for value in request.values_mut().filter(|value| **value == "$NULL") {
            *value = serde_yaml::Value::Null;
        }
        if let Some(ids) = &self.batch {
            let items = ids.iter().map(|id| json!({"custom_id": id, "params": request}));
            return json!({"requests": items.collect::<Vec<_>>()}).to_string();
        }
        let Some((pointer, times)) = &self.grow else {
            return serde_json::to_string_pretty(&request).unwrap();
        };
        let mut request = serde_json::to_value(request).unwrap();
        grow(&mut request, pointer, *times);
        request.to_string()
    }

    fn checker(&self) -> Checker {
        let platform = self.on.as_ref().map(|id| registry::platform(id).unwrap());
        let mut options =
            Options::default().with_platform(platform.unwrap_or(registry::default_platform()));
        options.api_version =
            self.api_version.as_ref().map(|id| registry::api_version(id).unwrap());
        options.endpoint = self.endpoint.as_ref().map(|id| registry::endpoint(id).unwrap());
        Checker::new(options)
    }

    fn run(&self) {
        let (text, checker) = (self.text(), self.checker());
        let report = checker.check(&text).unwrap();
        // A model's retirement is a matter of time, so it counts only where a case expects it.
        let timeless = |line: &String| !line.contains("model-retired") || self.finds.contains(line);
        assert_eq!(lines(&report).into_iter().filter(timeless).collect::<Vec<_>>(), self.finds);
        let from_value = checker.check_value(&serde_json::from_str(&text).unwrap()).unwrap();
        assert_eq!(BTreeSet::from_iter(lines(&from_value)), BTreeSet::from_iter(lines(&report)));

        let (safely, fully) =
            (fix_and_verify(&text, &checker, false), fix_and_verify(&text, &checker, true));
        for (expected, fixed) in [(&self.safe, &safely), (&self.r#unsafe, &fully)] {
            let result: Value = serde_json::from_str(&fixed.text).unwrap();
            for (pointer, value) in expected.iter().flatten() {
                assert_eq!(errors(&fixed.report), [""; 0], "{result}");
                assert_eq!(
                    result.pointer(pointer).unwrap_or(&Value::Null),
                    value,
                    "{pointer} of {result}"
                );
            }
        }
        assert_eq!(
            safely.report.has_errors(),
            report.has_errors() && self.safe.is_none(),
            "{}",
            safely.text
        );
        assert_eq!(
            fully.report.has_errors(),
            report.has_errors() && self.safe.is_none() && self.r#unsafe.is_none(),
            "{}",
            fully.text
        );
        for fix in report.diagnostics.iter().filter_map(|found| found.fix.as_ref()) {
            let by_patch = patched(&text, fix);
            if matches!(&fully.changes[..], [only] if only.title == fix.title) {
                assert_eq!(
                    by_patch,
                    serde_json::from_str::<Value>(&fully.text).unwrap(),
                    "the patch and the text edit differ"
                );
            }
        }
    }
}

#[test]
fn every_case_gives_what_it_expects() {
    let fails = |case: &Case| {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| case.run())).is_err()
    };
    let failed: Vec<String> = all()
        .into_iter()
        .filter(|(_, case)| fails(case))
        .map(|(name, _)| name)
        .inspect(|name| eprintln!("^ {name}\n"))
        .collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
fn every_handwritten_rule_has_a_case_besides_its_example() {
    let cases = all();
    let found: BTreeSet<&str> = cases
        .iter()
        .flat_map(|(_, case)| &case.finds)
        .filter_map(|line| line.split(' ').nth(1))
        .collect();
    // These need another form of input or a large one. See `input.rs`, `fixing.rs` and `limits.rs`.
    let elsewhere = [
        "async-in-batch",
        "request-too-large",
        "too-many-messages",
        "mcp-listing-partial",
        "lone-surrogate",
    ];
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/spec/rules")).unwrap();
    let mut lacking = Vec::new();
    for file in files {
        let group: serde_yaml::Value =
            serde_yaml::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        for (id, rule) in group["rules"].as_mapping().unwrap() {
            let id = id.as_str().unwrap();
            let is_handwritten =
                ["when", "cases", "relation"].iter().all(|key| rule.get(key).is_none());
            if is_handwritten && !found.contains(id) && !elsewhere.contains(&id) {
                lacking.push(id.to_owned());
            }
        }
    }
    assert_eq!(lacking, [""; 0]);
}
