//! `fix` keeps its promises on the rules' examples, crossed with each other and damaged at random.

use proptest::prelude::*;
use proptest::sample::{self, Index};
use serde_json::Value;
use toolspec::check::Checker;
use toolspec::fix::{self, Fixed};
use toolspec::registry;

use crate::for_all;
use crate::support::*;

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    let keys: Vec<String> = match value {
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        Value::Object(members) => {
            members.keys().filter(|key| !key.contains(['/', '~'])).cloned().collect()
        }
        _ => Vec::new(),
    };
    for key in keys {
        pointers(value.pointer(&format!("/{key}")).unwrap(), format!("{at}/{key}"), all);
    }
    all.push(at);
}

fn damage(request: &mut Value, (kind, target, source): (u8, Index, Index)) {
    let mut all = Vec::new();
    pointers(request, String::new(), &mut all);
    let other = request.pointer(source.get::<String>(&all)).unwrap().clone();
    match (kind, request.pointer_mut(target.get::<String>(&all)).unwrap()) {
        (0, Value::Array(items)) if !items.is_empty() => items.push(source.get(items).clone()),
        (1, Value::Array(items)) => items.reverse(),
        (2, Value::Array(items)) if !items.is_empty() => {
            drop(items.remove(source.index(items.len())))
        }
        (0 | 1, Value::Object(members)) if !members.is_empty() => {
            let key = members.keys().nth(source.index(members.len())).unwrap().clone();
            let value = members.remove(&key).unwrap();
            members.extend((kind == 0).then_some((key + "s", value)));
        }
        (0 | 1, Value::String(text)) => text.push('.'),
        (2, value) => *value = Value::Null,
        (_, value) => *value = other,
    }
}

fn requests() -> impl Strategy<Value = String> {
    let examples = registry::rules().iter().flat_map(|rule| [&rule.bad, &rule.bad, &rule.good]);
    let examples: Vec<Value> =
        examples.filter_map(|example| serde_json::from_str(example.request).ok()).collect();
    let strategy = (
        prop::collection::vec(sample::select(examples), 1..4),
        prop::collection::vec((0..4_u8, any::<Index>(), any::<Index>()), 0..4),
        any::<bool>(),
    );
    strategy.prop_map(|(examples, damages, pretty)| {
        let mut request = Value::Object(Default::default());
        for (key, value) in examples
            .iter()
            .flat_map(|example| example.as_object().unwrap())
            .filter(|(key, _)| *key != "custom_id")
        {
            match (&mut request[key], value) {
                (Value::Array(items), Value::Array(more)) => items.extend(more.clone()),
                (slot, _) => *slot = value.clone(),
            }
        }
        damages.into_iter().for_each(|each| damage(&mut request, each));
        if pretty { format!("{request:#}") } else { request.to_string() }
    })
}

#[test]
fn fixing_settles_parses_adds_no_error_and_is_idempotent() {
    for_all(2048, (requests(), any::<bool>()), |(text, allow_unsafe)| {
        let Ok(report) = Checker::default().check(&text) else { return };
        let request: Value = serde_json::from_str(&text).unwrap();
        for found in &report.diagnostics {
            assert!(
                request.pointer(&found.pointer).is_some() || found.pointer.ends_with("/betas"),
                "{found:?}"
            );
            found.fix.iter().for_each(|fix| assert_ne!(patched(&text, fix), request, "{found:?}"));
        }
        fix_and_verify(&text, &Checker::default(), allow_unsafe);
    });
}

#[test]
fn retargeting_settles_in_one_run_and_keeps_every_tool() {
    let targets = (sample::select(registry::models()), sample::select(registry::platforms()));
    for_all(
        1024,
        (requests(), targets, any::<bool>()),
        |(text, (model, platform), allow_unsafe)| {
            if Checker::default().check(&text).is_err() {
                return;
            }
            let mut options = fix_options(allow_unsafe);
            (options.to_model, options.to_platform) = (Some(model.id.to_owned()), Some(platform));
            let fixed = laws::retarget_and_verify(&text, &options);
            let tools = |text: &str| {
                laws::items(&serde_json::from_str::<Value>(text).unwrap()["tools"]).count()
            };
            assert!(allow_unsafe || tools(&fixed.text) >= tools(&text), "{}", fixed.text);
        },
    );
}

/// Gives each text of the conversation and each stray setting a word of its own, to follow it by.
/// Those that start with `tool` are in a result.
fn mark(value: &mut Value, key: &str, in_result: bool, count: &mut usize) {
    let in_result = in_result || value["type"] == "tool_result" || value["role"] == "tool";
    match value {
        Value::String(text) if matches!(key, "text" | "content") && !text.trim().is_empty() => {
            *count += 1;
            *text = format!("{}{count}x {text}", if in_result { "tool" } else { "word" });
        }
        Value::Array(items) => items.iter_mut().for_each(|item| mark(item, key, in_result, count)),
        Value::Object(members) => {
            members.iter_mut().for_each(|(key, value)| mark(value, key, in_result, count));
        }
        _ => {}
    }
}

/// A faulty request with marked texts, and with a stray key `stray` in some object.
fn marked_requests() -> impl Strategy<Value = Value> {
    (requests(), any::<Index>()).prop_map(|(text, place)| {
        let (mut request, mut all) = (serde_json::from_str::<Value>(&text).unwrap(), Vec::new());
        mark(&mut request, "", false, &mut 0);
        pointers(&request, String::new(), &mut all);
        all.retain(|at| request.pointer(at).unwrap().is_object());
        if !all.is_empty() {
            request.pointer_mut(place.get::<String>(&all)).unwrap()["stray"] = "word0x".into();
        }
        request
    })
}

/// Each marking word with its pointer.
fn marks(request: &Value) -> Vec<(String, String)> {
    let mut all = Vec::new();
    pointers(request, String::new(), &mut all);
    let is_mark =
        |word: &&str| (word.starts_with("word") || word.starts_with("tool")) && word.ends_with('x');
    let mark_at = |at: String| {
        let word = request.pointer(&at)?.as_str()?.split(' ').next().filter(is_mark)?;
        Some((word.to_owned(), at))
    };
    all.into_iter().filter_map(mark_at).collect()
}

fn is_named_in_an_effect(pointer: &str, fixed: &Fixed) -> bool {
    let mut effects = fixed.changes.iter().filter_map(|change| change.loses.as_deref());
    effects.any(|effect| pointer.split('/').any(|key| effect.contains(&format!("`{key}`"))))
}

/// Whether the pointer leads into a result that follows its call.
fn answers_a_call(request: &Value, pointer: &str) -> bool {
    let steps: Vec<&str> = pointer.split('/').collect();
    let [_, "messages", turn, "content", block, "content", ..] = steps[..] else { return false };
    let Some(turn) = turn.parse::<usize>().ok().filter(|turn| *turn > 0) else { return false };
    let Some(result) = request.pointer(&format!("/messages/{turn}/content/{block}")) else {
        return false;
    };
    let (asked, id) = (&request["messages"][turn - 1], &result["tool_use_id"]);
    let is_its_call = |block: &Value| block["type"] == "tool_use" && block["id"] == *id;
    let answers = laws::blocks(request).filter(|block| block["tool_use_id"] == *id).count();
    result["type"] == "tool_result"
        && id.is_string()
        && answers == 1
        && asked["role"] == "assistant"
        && laws::items(&asked["content"]).any(is_its_call)
}

#[test]
fn nothing_is_lost_or_promoted() {
    for_all(1024, marked_requests(), |request| {
        let Ok(fixed) = fix::fix(&request.to_string(), &Checker::default(), &fix_options(true))
        else {
            return;
        };
        let result: Value = serde_json::from_str(&fixed.text).unwrap();
        let mut outside_results = result.clone();
        for message in
            outside_results.get_mut("messages").and_then(Value::as_array_mut).into_iter().flatten()
        {
            if let Some(blocks) = message.get_mut("content").and_then(Value::as_array_mut) {
                blocks.retain(|block| block["type"] != "tool_result");
            }
        }
        for (word, at) in marks(&request) {
            assert!(
                fixed.text.contains(&word) || is_named_in_an_effect(&at, &fixed),
                "{at} was lost: {result}"
            );
            let is_promoted =
                answers_a_call(&request, &at) && outside_results.to_string().contains(&word);
            assert!(!is_promoted, "{at} left its result: {result}");
        }
        let describes_stray =
            |tool: &Value| tool["description"].as_str().is_some_and(|it| it.contains("word0x"));
        let strays_on_tool = laws::items(&request["tools"]).any(|tool| tool["stray"].is_string());
        assert!(
            !(strays_on_tool && laws::items(&result["tools"]).any(describes_stray)),
            "{result}"
        );
    });
}

#[test]
fn unsafe_never_loses_what_plain_fix_keeps() {
    for_all(1024, marked_requests(), |request| {
        let run = |text: &str, allow_unsafe| {
            fix::fix(text, &Checker::default(), &fix_options(allow_unsafe))
        };
        let text = request.to_string();
        let (Ok(plain), Ok(fully)) = (run(&text, false), run(&text, true)) else { return };
        assert_eq!(
            run(&plain.text, true).unwrap().text,
            fully.text,
            "it does not start from the plain repair"
        );
        assert!(plain.report.has_errors() || fully.text == plain.text);
        for (word, at) in marks(&serde_json::from_str(&plain.text).unwrap()) {
            assert!(
                fully.text.contains(&word) || is_named_in_an_effect(&at, &fully),
                "{at}: {}",
                fully.text
            );
        }
    });
}
