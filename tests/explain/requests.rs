//! A message together with its request.

use serde_json::{Value, json};
use toolspec::check::Checker;
use toolspec::explain::{self, Evidence, Explanation};

use crate::names;

const UNANSWERED: &str =
    "messages.1: `tool_use` ids were found without `tool_result` blocks immediately after: b2.";

fn explain(message: &str, request: &Value) -> Explanation {
    explain::error_in(message, &request.to_string(), &Checker::default()).unwrap()
}

fn tool(name: &str) -> Value {
    json!({"name": name, "input_schema": {"type": "object"}})
}

fn with_tools(tools: &[Value]) -> Value {
    let messages = json!([{"role": "user", "content": "Hi"}]);
    json!({"model": "claude-opus-4-8", "max_tokens": 9, "messages": messages, "tools": tools})
}

/// Two calls, then a user message with `answer` as its content.
fn with_answer(answer: Value) -> Value {
    let call = |id, name| json!({"type": "tool_use", "id": id, "name": name, "input": {}});
    let mut request = with_tools(&[tool("clock"), tool("mcp__shop__search")]);
    request["messages"].as_array_mut().unwrap().extend([
        json!({"role": "assistant", "content": [call("a1", "clock"), call("b2", "mcp__shop__search")]}),
        json!({"role": "user", "content": answer}),
    ]);
    request
}

fn result(id: &str) -> Value {
    json!({"type": "tool_result", "tool_use_id": id, "content": "ok"})
}

fn culprit(explanation: &Explanation) -> Value {
    serde_json::to_value(&explanation.culprit).unwrap()
}

#[test]
fn an_index_leads_to_the_tool_and_its_server_in_every_form_of_input() {
    let tools = [tool("also.wrong"), tool("mcp__my_shop__get.price")];
    let message = "tools.1.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'";
    for (request, pointer) in [
        (with_tools(&tools), "/tools/1/name"),
        (json!(tools), "/1/name"),
        (json!({"custom_id": "one", "params": with_tools(&tools)}), "/params/tools/1/name"),
    ] {
        let explanation = explain(message, &request);
        let expected =
            json!({"pointer": pointer, "tool": "mcp__my_shop__get.price", "mcp_server": "my_shop"});
        assert_eq!(culprit(&explanation), expected);
        let found: Vec<_> = explanation.findings.iter().map(|found| &found.pointer).collect();
        assert_eq!(found, [pointer]);
        assert_eq!(
            (names(&explanation)[0], explanation.causes[0].evidence),
            ("name-pattern", Evidence::Request)
        );
    }
}

#[test]
fn the_request_decides_between_rules_with_one_wording() {
    let late = with_answer(json!([result("a1"), {"type": "text", "text": "And"}, result("b2")]));
    assert_eq!(names(&explain(UNANSWERED, &late))[0], "result-not-first");
    assert_eq!(
        names(&explain(UNANSWERED, &with_answer(json!([result("a1")]))))[0],
        "result-missing"
    );
}

#[test]
fn a_turn_leads_to_the_call_that_is_quoted_and_a_result_to_its_call() {
    let request = with_answer(json!([result("a1"), result("b2")]));
    for (message, pointer, kind) in [
        (UNANSWERED, "/messages/1", "assistant"),
        (
            "messages.2.content.1.tool_result.content.str: no",
            "/messages/2/content/1/content",
            "tool_result",
        ),
    ] {
        let expected = json!({"pointer": pointer, "kind": kind, "tool": "mcp__shop__search", "mcp_server": "shop"});
        assert_eq!(culprit(&explain(message, &request)), expected);
    }
}

#[test]
fn without_a_path_the_finding_is_the_culprit() {
    let request = with_tools(&[tool("a"), tool("b"), tool("b")]);
    let explanation = explain("tools: Tool names must be unique.", &request);
    assert_eq!(culprit(&explanation), json!({"pointer": "/tools/2/name", "tool": "b"}));
}

#[test]
fn a_message_that_says_nothing_of_a_finding_does_not_blame_it() {
    let request = with_tools(&[tool("a.b")]);
    for message in ["Overloaded", "hello there", "model: claude-opus-4-8 failed", "messages.0: no"]
    {
        let explanation = explain(message, &request);
        assert!(explanation.findings.is_empty() && explanation.rules.is_empty(), "{message}");
    }
}

#[test]
fn an_unknown_wording_is_explained_by_the_error_at_its_path() {
    let request = with_tools(&[tool("a.b"), tool("c.d")]);
    let explanation = explain("tools.1.custom: Improperly formed.", &request);
    assert_eq!(names(&explanation), ["name-pattern"]);
    assert_eq!(explanation.findings.len(), 1);
    assert_eq!(explanation.findings[0].pointer, "/tools/1/name");
}

#[test]
fn a_known_wording_does_not_blame_another_fault_of_the_same_entry() {
    let message = "tools.0.custom: For 'integer' type, properties maximum are not supported";
    let explanation = explain(message, &with_tools(&[tool("a.b")]));
    assert_eq!(names(&explanation)[0], "strict-number-bound");
    assert!(explanation.findings.is_empty() && explanation.mismatch.is_some());
}

#[test]
fn a_generic_wording_confirms_only_the_key_that_it_names() {
    let mut request = with_tools(&[]);
    request["colour"] = json!("red");
    request["flavour"] = json!("mint");
    request["messages"][0]["content"] = json!([{"type": "text", "text": "Hi", "a": 1, "b": 2}]);
    let report = Checker::default().check_value(&request).unwrap();
    for (path, pointer) in
        [("flavour", "/flavour"), ("messages.0.content.0.text.b", "/messages/0/content/0/b")]
    {
        let said = explain::error(&format!("{path}: Extra inputs are not permitted"));
        let confirmed = report.diagnostics.iter().filter(|found| said.confirms(found));
        assert_eq!(confirmed.map(|found| &found.pointer).collect::<Vec<_>>(), [pointer]);
    }
}

#[test]
fn an_unrelated_error_does_not_displace_a_known_refusal() {
    let explanation =
        explain("prompt is too long: 9 tokens > 8 maximum", &with_tools(&[tool("a.b")]));
    assert_eq!(names(&explanation), ["prompt-too-long"]);
    assert!(explanation.findings.is_empty() && explanation.culprit.is_none());
}

#[test]
fn another_request_is_said_to_lack_the_place() {
    let request = with_tools(&[tool("a.b")]);
    let explanation = explain("tools.31.custom.name: String should match pattern", &request);
    assert!(explanation.to_string().contains("The request has no `tools.31.custom.name`"));
    let clean =
        explain("tools.0.custom.name: String should match pattern", &with_tools(&[tool("a")]));
    assert!(clean.mismatch.unwrap().contains("does not find this in the request"));
    let matching = explain("tools.0.custom.name: String should match pattern", &request);
    assert_eq!(matching.mismatch, None);
}

#[test]
fn no_secret_of_the_message_or_the_request_is_repeated() {
    let mut request = with_tools(&[]);
    request["mcp_servers"] = json!([{
        "type": "url", "name": "docs", "url": "http://user:hunter2@example.com/?key=hunter2",
        "authorization_token": ["hunter2"],
    }]);
    for message in [
        "x-api-key: sk-ant-hunter2hunter2hunter2 mcp_servers.0.authorization_token: Input should be a valid string, input_value=['hunter2']",
        "mcp_servers.0.url: http://user:hunter2@example.com/?key=hunter2 is refused",
        "mcp_servers.0.sk-ant-api03-hunter2hunter2hunter2: Extra inputs are not permitted",
    ] {
        let explanation = explain(message, &request);
        let shown = explanation.to_string() + &serde_json::to_string(&explanation).unwrap();
        assert!(!shown.contains("hunter2"), "{shown}");
        assert_eq!(explanation.culprit.unwrap().mcp_server.as_deref(), Some("docs"));
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let text = explain("tools.0.custom.name: no", &with_tools(&[tool("a\x1b[2J\nb")])).to_string();
    assert!(text.contains(r"a\u{1b}[2J\nb") && !text.contains('\x1b'), "{text}");
}
