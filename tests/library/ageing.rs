//! A request that may be newer than the registry is not refused for what the registry lacks.

use serde_json::{Value, json};
use toolspec::check::{Checker, Options, Report};
use toolspec::registry::{self, Example};

use crate::support::*;

const NEW_HEADER: &str = "lantern-2031-02-01";

fn with_new_key(model: &str) -> String {
    let tool = json!({"name": "tide", "input_schema": {"type": "object"}, "lantern": true});
    let messages = json!([{"role": "user", "content": "Hi"}]);
    json!({"model": model, "max_tokens": 9, "messages": messages, "tools": [tool]}).to_string()
}

fn sending(betas: impl IntoIterator<Item = impl ToString>) -> Options {
    let mut options = Options::default();
    options.betas = Some(betas.into_iter().map(|beta| beta.to_string()).collect());
    options
}

fn under_version(version: &str) -> Options {
    let mut options = Options::default();
    options.set_api_version(version);
    options
}

#[test]
fn each_sign_lowers_the_finding_and_is_named_and_fix_leaves_it() {
    let known = "claude-opus-4-8";
    for (sign, model, options) in [
        (NEW_HEADER, known, sending([NEW_HEADER])),
        ("mcp-client-2031-01-01", known, sending(["mcp-client-2031-01-01"])),
        ("2031-03-01", known, under_version("2031-03-01")),
        ("claude-lyric-preview", "claude-lyric-preview", Options::default()),
        ("claude-opus-99", "claude-opus-99", Options::default()),
        ("eu.anthropic.claude-opus-99", "eu.anthropic.claude-opus-99", Options::default()),
    ] {
        let (text, checker) = (with_new_key(model), Checker::new(options));
        let report = checker.check(&text).unwrap();
        let found = report.diagnostics.iter().find(|it| it.pointer == "/tools/0/lantern").unwrap();
        assert!(
            !report.has_errors() && found.message.contains(sign) && found.fix.is_none(),
            "{report}"
        );
        assert_eq!(fix_and_verify(&text, &checker, true).text, text);
    }
}

#[test]
fn a_slip_or_an_alias_is_no_sign() {
    let known = "claude-opus-4-8";
    let alias =
        Options::default().with_model_alias("claude-team-2", registry::model(known).unwrap());
    for (model, options) in [
        (known, sending(["mcp-client-2020-01-01"])),
        (known, sending(["lantern", "lantern-2031-13-45", "Lantern 2031-02-01"])),
        (known, sending(registry::betas())),
        (known, under_version("2020-01-01")),
        ("prod", Options::default()),
        ("claude-sonnet-4.5", Options::default()),
        ("claude-prod", Options::default()),
        ("claude-team-2", alias),
    ] {
        let report = Checker::new(options.clone()).check(&with_new_key(model)).unwrap();
        assert!(
            errors(&report).contains(&"error field-unknown /tools/0/lantern".to_owned()),
            "{model} {options:?}"
        );
    }
}

/// The request with the key or value at `pointer` under an invented name. Of an object, that is its
/// `type`, which keeps its date.
fn with_invented_name(request: &Value, pointer: &str) -> Value {
    let mut request = request.clone();
    let (outer, key) = pointer.rsplit_once('/').unwrap();
    let is_word = key == "type" || key.parse::<usize>().is_ok();
    if is_word {
        let value = request.pointer_mut(pointer).unwrap();
        let word = if value.is_object() { &mut value["type"] } else { value };
        *word = json!("lantern_20310201");
    } else {
        let object = request.pointer_mut(outer).unwrap().as_object_mut().unwrap();
        let value = object.remove(key).unwrap();
        object.insert("lantern".to_owned(), value);
    }
    request
}

fn check_with(example: &Example, request: &Value, betas: &[&str]) -> Report {
    let mut request = request.clone();
    request["betas"] = json!(betas);
    Checker::new(example.options()).check(&request.to_string()).unwrap()
}

#[test]
fn each_feature_that_needs_a_header_would_have_passed_on_the_day_it_came() {
    let (mut tried, mut refused) = (std::collections::BTreeSet::new(), Vec::new());
    for rule in registry::rules().iter().filter(|rule| rule.good.repeat.is_none()) {
        let Ok(request) = serde_json::from_str::<Value>(rule.good.request) else { continue };
        if request.get("messages").is_none() || request.get("anthropic_beta").is_some() {
            continue;
        }
        let bare = check_with(&rule.good, &request, &[]);
        for need in bare.diagnostics.iter().filter(|found| found.rule.id == "beta-missing") {
            let newer = with_invented_name(&request, &need.pointer);
            let report = check_with(&rule.good, &newer, &[NEW_HEADER]);
            // Another part of the example may lean on what was renamed, and then rightly fails.
            let is_about_it =
                |line: &String| line.contains("lantern") || line.contains(&need.pointer);
            if errors(&report).iter().any(is_about_it) {
                refused.push(format!("{rule}, {}: {report}", need.pointer));
            }
            tried.insert(need.message.clone());
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
    assert!(tried.len() >= 15, "only these were tried: {tried:?}");
}

#[test]
fn the_user_can_let_a_key_or_a_value_through() {
    let mut request: Value = serde_json::from_str(&with_new_key("claude-opus-4-8")).unwrap();
    request["cache_control"] = json!({"type": "ephemeral", "ttl": "24h"});
    let mut options = Options::default();
    assert_eq!(errors(&Checker::new(options.clone()).check_value(&request).unwrap()).len(), 2);
    (options.allowed_keys, options.allowed_values) = (vec!["lantern".into()], vec!["24h".into()]);
    assert_eq!(lines(&Checker::new(options).check_value(&request).unwrap()), [""; 0]);
}
