//! The pass that holds every fix to the laws, and the conversions that it asks for.

use serde_json::{Value, json};
use toolspec::check::{Checker, Options};
use toolspec::{fix, registry};

use crate::support::*;

fn request(parts: Value) -> Value {
    let messages = json!([{"role": "user", "content": "Hi"}]);
    let mut request = json!({"model": "claude-opus-4-8", "max_tokens": 99, "messages": messages});
    request.as_object_mut().unwrap().extend(parts.as_object().unwrap().clone());
    request
}

/// The value at `pointer` after `fix --unsafe`, or `None` if the request and its error stay.
fn repaired(parts: Value, pointer: &str) -> Option<Value> {
    let text = request(parts).to_string();
    let fixed = fix_and_verify(&text, &Checker::default(), true);
    assert_eq!(fixed.report.has_errors(), fixed.text == text, "{}", fixed.text);
    let result: Value = serde_json::from_str(&fixed.text).unwrap();
    (fixed.text != text).then(|| result.pointer(pointer).cloned().unwrap_or_default())
}

fn search(key: &str, value: Value) -> Value {
    json!({"tools": [{"type": "web_search_20250305", "name": "web_search", key: value}]})
}

#[test]
fn a_string_becomes_a_list_only_if_it_has_one_reading() {
    let domains =
        |text: &str| repaired(search("blocked_domains", json!(text)), "/tools/0/blocked_domains");
    assert_eq!(domains("a.com, b.com"), Some(json!(["a.com", "b.com"])));
    assert_eq!(domains(r#"["a.com"]"#), Some(json!(["a.com"])));
    for text in
        ["['a.com', 'b.com']", "a.com b.com", "a.com;b.com", "a.com|b.com", "a.com\nb.com", ""]
    {
        assert_eq!(domains(text), None, "{text}");
    }
    let stops = |text: &str| repaired(json!({"stop_sequences": text}), "/stop_sequences");
    assert_eq!(stops("\n\nHuman: "), Some(json!(["\n\nHuman: "])));
    assert_eq!((stops("END,STOP"), stops("['END']")), (None, None));
}

#[test]
fn an_unknown_key_of_a_provided_tool_goes_only_if_it_is_listed_as_inert() {
    assert_eq!(
        repaired(search("description", json!("Searches.")), "/tools/0/description"),
        Some(Value::Null)
    );
    for (key, value) in
        [("region", json!("eu")), ("safe_search", json!(true)), ("sites", json!([]))]
    {
        assert_eq!(repaired(search(key, value), ""), None, "{key}");
    }
}

#[test]
fn a_switch_that_holds_a_tool_back_stays() {
    let own = |key: &str, value: Value| {
        let tools = json!([{"name": "erase", "input_schema": {"type": "object"}, key: value}]);
        repaired(json!({"tools": tools}), &format!("/tools/0/{key}"))
    };
    for (key, value) in
        [("disabled", json!(true)), ("enabled", json!(false)), ("needsApproval", json!("always"))]
    {
        assert_eq!(own(key, value), None, "{key}");
    }
    assert_eq!(
        (own("disabled", json!(false)), own("enabled", json!(true))),
        (Some(Value::Null), Some(Value::Null))
    );
}

#[test]
fn an_effect_names_the_key_that_goes() {
    let report = check(&request(search("label", json!("Search"))));
    let effect = report.diagnostics[0].fix.as_ref().unwrap().loses.as_ref().unwrap();
    assert!(effect.contains("`label`"), "{effect}");
}

#[test]
fn check_offers_no_fix_that_fix_declines() {
    // Rewritten, the tool would have a stray key that no fix may drop.
    let tool = json!({"type": "function", "function": {"name": "a", "parameters": {"type": "object"}, "disabled": true}});
    let text = request(json!({"tools": [tool]})).to_string();
    assert_eq!(fix_and_verify(&text, &Checker::default(), true).text, text);
    let report = Checker::default().check(&text).unwrap();
    assert_eq!((errors(&report).len(), &report.diagnostics[0].fix), (1, &None));
}

#[test]
fn the_unsafe_fixes_of_one_rule_can_be_allowed() {
    let tool = json!({"name": "a.b", "input_schema": {"type": "object"}, "label": "A"});
    let mut options = Options::default();
    options.unsafe_fixes.push(registry::rule("name-pattern").unwrap());
    let text = request(json!({"tools": [tool]})).to_string();
    let fixed = fix::fix(&text, &Checker::new(options), &fix_options(false)).unwrap();
    assert_eq!(errors(&fixed.report), ["error field-unknown /tools/0/label"]);
}

#[test]
fn a_finding_yields_only_to_one_in_its_own_place() {
    let messages =
        json!([{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Well"}]);
    let system = json!([{"type": "text", "text": " "}]);
    let rules: Vec<_> = check(&request(json!({"messages": messages, "system": system})))
        .diagnostics
        .iter()
        .map(|it| it.rule.id)
        .collect();
    assert_eq!(rules, ["prefill-model", "text-blank"]);
}

#[test]
fn whatever_is_sent_to_an_endpoint_is_a_request() {
    let mut options = Options::default();
    options.endpoint = registry::endpoint("messages");
    let checker = Checker::new(options);
    assert!(checker.check("{}").unwrap().has_errors());
    assert!(Checker::default().check("{}").is_err() && checker.check(r#"{"log": {}}"#).is_err());
}
