//! Routing calls.

use serde_json::{Value, json};
use toolspec::calls::{Destination, Router};

use crate::support::*;

fn tools() -> Value {
    json!([
        {"type": "computer_toolset_20260801", "configs": {"zoom": {"enabled": false}}},
        {"type": "browser_toolset_20260801", "configs": {"read_console": {"enabled": true}}},
        {"name": "screenshot", "input_schema": {"type": "object"}},
        {"name": "stock", "input_schema": {"type": "object"}, "allowed_callers": ["code_execution_20260521"], "defer_loading": true},
        {"type": "bash_20250124", "name": "bash"},
        {"type": "wait_20261101", "name": "wait"},
        {"type": "code_execution_20260521", "name": "code_execution"},
    ])
}

fn call(id: &str, toolset: Option<&str>, name: &str, input: Value) -> Value {
    let mut block = json!({"type": "tool_use", "id": id, "name": name, "input": input});
    toolset.into_iter().for_each(|toolset| block["toolset_name"] = toolset.into());
    block
}

#[test]
fn members_and_visible_tools_follow_configs_and_deferral() {
    let router = Router::new(&tools()).unwrap();
    assert_eq!(
        router.toolsets().map(|tool| (tool.name.as_str(), tool.members.len())).collect::<Vec<_>>(),
        [("computer", 16), ("browser", 28)]
    );
    let single: Vec<_> =
        router.visible().filter(|tool| tool.toolset.is_none()).map(|tool| tool.name).collect();
    assert_eq!(
        (single, router.visible().count()),
        (vec!["screenshot", "bash", "wait", "code_execution"], 48)
    );
    assert!(Router::new(&json!({})).is_err());
}

#[test]
fn a_call_is_keyed_on_toolset_and_name() {
    let router = Router::new(&tools()).unwrap();
    let goes_to = |toolset, name| match router
        .route(&call("t", toolset, name, json!({})))
        .unwrap()
        .destination
    {
        Destination::Member { version, member, .. } => {
            format!("{} {}", version.family, member.name)
        }
        Destination::Client(version) => version.family.to_string(),
        other => format!("{other:?}"),
    };
    assert_eq!(
        [None, Some("computer"), Some("browser")].map(|toolset| goes_to(toolset, "screenshot")),
        ["Custom", "computer screenshot", "browser screenshot"]
    );
    assert_eq!(
        [
            goes_to(None, "wait"),
            goes_to(Some("computer"), "zoom"),
            goes_to(Some("browser"), "javascript_exec")
        ],
        ["wait", "Disabled", "Disabled"]
    );
    for (toolset, name) in [
        (None, "browser"),
        (None, "navigate"),
        (Some("computer"), "navigate"),
        (Some("bash"), "bash"),
        (None, "code_execution"),
    ] {
        assert_eq!(goes_to(toolset, name), "Unknown");
    }
    assert!(
        router
            .route(&json!({"type": "server_tool_use", "id": "s", "name": "bash", "input": {}}))
            .is_none()
    );
}

#[test]
fn zoom_on_a_dated_computer_needs_its_switch() {
    let refused = |on| {
        let router = Router::new(
            &json!([{"type": "computer_20251124", "name": "computer", "enable_zoom": on}]),
        )
        .unwrap();
        router
            .route(&call("t", None, "computer", json!({"action": "zoom"})))
            .unwrap()
            .rejection()
            .is_some()
    };
    assert_eq!((refused(false), refused(true)), (true, false));
}

#[test]
fn input_is_held_to_its_own_member() {
    let router = Router::new(&tools()).unwrap();
    let faults = |toolset, name, input| {
        router.route(&call("t", toolset, name, input)).unwrap().input_faults().len()
    };
    assert_eq!(
        faults(Some("computer"), "left_click", json!({"coordinate": [1, 2], "text": null})),
        0
    );
    assert_eq!(faults(Some("browser"), "left_click", json!({"coordinate": [1, 2]})), 2);
    assert_eq!(
        (faults(None, "bash", json!({})), faults(None, "screenshot", json!({"any": 1}))),
        (1, 0)
    );
}

#[test]
fn the_two_code_callers_are_one() {
    let router = Router::new(&tools()).unwrap();
    let allowed = |name, caller: Option<&str>| {
        let mut block = call("t", None, name, json!({}));
        caller.into_iter().for_each(|caller| block["caller"] = json!({"type": caller}));
        router.route(&block).unwrap().caller_is_allowed()
    };
    let callers = [
        None,
        Some("direct"),
        Some("code_execution_20260120"),
        Some("code_execution_20260521"),
        Some("code_execution_20250825"),
    ];
    assert_eq!(callers.map(|caller| allowed("stock", caller)), [false, false, true, true, false]);
    assert_eq!(callers.map(|caller| allowed("wait", caller)), [true, true, false, false, false]);
}

#[test]
fn a_batch_halts_after_a_failure_and_its_results_check_clean() {
    let content = [
        json!({"type": "text", "text": "Looking."}),
        call("t1", Some("computer"), "screenshot", json!({})),
        call("t2", Some("computer"), "type", json!({"text": "a"})),
        call("t3", Some("computer"), "screenshot", json!({})),
        call("t4", Some("browser"), "file_upload", json!({})),
        call("t5", Some("browser"), "screenshot", json!({})),
        call("t6", None, "screenshot", json!({})),
    ];
    let mut ran = Vec::new();
    let results = Router::new(&tools()).unwrap().run_batch(&content, |call| {
        ran.push(call.id.to_owned());
        if call.name == "type" { Err(String::new()) } else { Ok("Done.".into()) }
    });
    assert_eq!(ran, ["t1", "t2", "t6"]);
    assert_eq!(
        results[2]["content"],
        "Not executed: an earlier computer action in this turn failed."
    );
    assert_eq!(results[4]["content"], "Not executed: an earlier action in this turn failed.");
    assert_eq!(results[5], json!({"type": "tool_result", "tool_use_id": "t6", "content": "Done."}));
    let request = json!({"tools": tools(), "messages": [{"role": "assistant", "content": content}, {"role": "user", "content": results}]});
    assert_eq!(lines(&check(&request)), [""; 0]);
}
