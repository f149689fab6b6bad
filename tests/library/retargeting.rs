//! `fix` with another model or platform.

use serde_json::{Value, json};
use toolspec::check::Checker;
use toolspec::fix::{self, Fixed};
use toolspec::registry;

use crate::support::*;

fn retarget(
    request: &Value,
    model: Option<&str>,
    platform: Option<&str>,
    allow_unsafe: bool,
) -> (Value, Fixed) {
    let mut options = fix_options(allow_unsafe);
    (options.to_model, options.to_platform) =
        (model.map(str::to_owned), platform.and_then(registry::platform));
    let fixed = fix::fix(&request.to_string(), &Checker::default(), &options).unwrap();
    assert_eq!(
        fix::fix(&fixed.text, &Checker::default(), &options).unwrap().text,
        fixed.text,
        "a second run changed it"
    );
    (serde_json::from_str(&fixed.text).unwrap(), fixed)
}

fn exchange(name: &str, input: Value) -> Value {
    json!([
        {"role": "user", "content": "Go."},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "t1", "name": name, "input": input}]},
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1", "content": "Done."}]},
    ])
}

fn computer(extra: Value) -> Value {
    let mut entry = json!({"type": "computer_20251124", "name": "computer", "display_width_px": 800, "display_height_px": 600, "display_number": 1});
    entry.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    json!({
        "model": "claude-opus-4-7",
        "betas": ["computer-use-2025-11-24", "fine-grained-tool-streaming-2025-05-14", "context-1m-2025-08-07"],
        "tools": [entry, {"type": "tool_search_tool_regex", "name": "tool_search_tool_regex"}],
        "messages": exchange("computer", json!({"action": "left_click", "coordinate": [1, 2]})),
    })
}

#[test]
fn the_editor_gets_its_new_name_everywhere() {
    let request = json!({
        "model": "claude-3-7-sonnet-latest",
        "tools": [{"type": "text_editor_20250124", "name": "str_replace_editor"}],
        "tool_choice": {"type": "tool", "name": "str_replace_editor"},
        "messages": exchange("str_replace_editor", json!({"command": "view", "path": "a"})),
    });
    let (result, fixed) = retarget(&request, Some("claude-opus-4-8"), None, false);
    for pointer in ["/tools/0/name", "/tool_choice/name", "/messages/1/content/0/name"] {
        assert_eq!(result.pointer(pointer).unwrap(), "str_replace_based_edit_tool");
    }
    assert_eq!((&result["model"], errors(&fixed.report).len()), (&json!("claude-opus-4-8"), 0));
    assert!(
        fixed
            .changes
            .iter()
            .any(|change| change.loses.as_ref().is_some_and(|loses| loses.contains("undo")))
    );
    assert_eq!(retarget(&result, Some("claude-3-7-sonnet-latest"), None, false).0, request);
}

#[test]
fn computer_use_becomes_the_toolset() {
    let (result, fixed) = retarget(
        &computer(json!({"enable_zoom": true, "cache_control": {"type": "ephemeral"}})),
        Some("claude-opus-5-5"),
        None,
        false,
    );
    let entry = result["tools"][0].as_object().unwrap();
    assert!(registry::version(entry["type"].as_str().unwrap()).unwrap().toolset.is_some());
    assert_eq!(entry.keys().collect::<Vec<_>>(), ["cache_control", "type"]);
    assert_eq!(result["betas"], json!(["context-1m-2025-08-07"]));
    assert_eq!(
        result["messages"][1]["content"][0],
        json!({"type": "tool_use", "id": "t1", "toolset_name": "computer", "name": "left_click", "input": {"coordinate": [1, 2]}})
    );
    assert_eq!(result["messages"][2]["content"][0]["toolset_name"], "computer");
    assert_eq!(lines(&fixed.report), [""; 0]);
}

#[test]
fn deferral_and_a_zoom_that_was_off_are_kept() {
    let (result, fixed) =
        retarget(&computer(json!({"defer_loading": true})), Some("claude-opus-5-5"), None, false);
    let configs = &result["tools"][0]["configs"];
    assert_eq!(
        (&configs["zoom"], &configs["key"]),
        (&json!({"enabled": false}), &json!({"defer_loading": true}))
    );
    assert_eq!(lines(&fixed.report), [""; 0]);
}

#[test]
fn what_cannot_be_carried_over_is_reported_until_unsafe_drops_it() {
    let request = computer(json!({"strict": true}));
    assert_eq!(
        errors(&retarget(&request, Some("claude-opus-5-5"), None, false).1.report),
        ["error property-unavailable /tools/0/strict"]
    );
    assert_eq!(errors(&retarget(&request, Some("claude-opus-5-5"), None, true).1.report), [""; 0]);

    let toolset = json!({"model": "claude-opus-5", "messages": [], "tools": [{"type": "computer_toolset_20260801"}]});
    let (result, fixed) = retarget(&toolset, Some("claude-opus-4-7"), None, true);
    assert_eq!(
        (&result["tools"], errors(&fixed.report)),
        (&toolset["tools"], vec!["error model-lacks-tool /tools/0/type".to_owned()])
    );
}

#[test]
fn a_body_goes_to_bedrock_and_back() {
    let entry = json!({"type": "computer_20251124", "name": "computer", "display_width_px": 800, "display_height_px": 600});
    let request = json!({"model": "claude-opus-4-6", "messages": [], "tools": [entry]});
    let (body, fixed) = retarget(&request, None, Some("bedrock"), false);
    assert_eq!(
        body,
        json!({"anthropic_version": "bedrock-2023-05-31", "anthropic_beta": ["computer-use-2025-11-24"], "messages": [], "tools": [entry]})
    );
    assert_eq!(fixed.send_model.as_deref(), Some("anthropic.claude-opus-4-6-v1"));

    let (back, fixed) =
        retarget(&body, Some("us.anthropic.claude-opus-4-6-v1"), Some("anthropic"), false);
    assert_eq!(
        (back, fixed.send_betas),
        (request, Some(vec!["computer-use-2025-11-24".to_owned()]))
    );
}

#[test]
fn the_headers_to_send_are_those_under_which_the_request_is_valid() {
    let server = json!({"type": "url", "name": "docs", "url": "https://example.com/mcp"});
    let tool = json!({"name": "weather", "input_schema": {"type": "object"}});
    let thinking = json!({"type": "enabled", "budget_tokens": 4000});
    for (mut request, beta) in [
        (json!({"mcp_servers": [server]}), "mcp-client-2025-04-04"),
        (json!({"tools": [tool], "thinking": thinking}), "interleaved-thinking-2025-05-14"),
    ] {
        request["model"] = json!("claude-opus-4-5");
        request["max_tokens"] = json!(2000);
        request["messages"] = json!([{"role": "user", "content": "Hi"}]);
        let (mut result, fixed) = retarget(&request, Some("claude-haiku-4-5"), None, true);
        assert_eq!(fixed.send_betas, Some(vec![beta.to_owned()]));
        result["betas"] = json!(fixed.send_betas);
        let report = check(&result);
        assert_eq!((lines(&report), report.required_betas[0].id), (vec![], beta));
    }
}

#[test]
fn a_platform_gets_the_version_that_it_has() {
    let request = json!({"model": "claude-haiku-4-5", "betas": [], "messages": [], "tools": [{"type": "web_search_20260318", "name": "web_search", "allowed_callers": ["direct"]}]});
    let (result, _) = retarget(&request, None, Some("vertex"), false);
    assert_eq!(
        (&result["tools"][0]["type"], &result["model"]),
        (&json!("web_search_20250305"), &json!("claude-haiku-4-5@20251001"))
    );
}

#[test]
fn a_header_that_only_a_repair_calls_for_is_sent() {
    let request = |tool| json!({"model": "claude-opus-4-6", "messages": [], "tools": [tool]});
    let search =
        json!({"type": "tool_search_tool_regex_20251118", "name": "tool_search_tool_regex"});
    let (body, _) = retarget(&request(search), None, Some("bedrock"), true);
    assert_eq!(body["anthropic_beta"], json!(["tool-search-tool-2025-10-19"]));

    let misdated = json!({"type": "computer_20251125", "name": "computer", "display_width_px": 800, "display_height_px": 600});
    let (_, fixed) = retarget(&request(misdated), Some("claude-opus-4-5"), None, true);
    assert_eq!(fixed.send_betas, Some(vec!["computer-use-2025-11-24".to_owned()]));
}

fn hello(model: &str) -> Value {
    json!({"model": model, "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]})
}

#[test]
fn a_region_stays_with_the_new_model() {
    let arn = "arn:aws:bedrock:eu-west-1:123456789012:inference-profile/eu.";
    for prefix in ["eu.", "global.", "bedrock/us-gov.", arn] {
        let request = hello(&format!("{prefix}anthropic.claude-sonnet-4-6"));
        let (result, _) = retarget(&request, Some("claude-opus-4-8"), None, false);
        assert_eq!(result["model"], format!("{prefix}anthropic.claude-opus-4-8"));
    }
}

#[test]
fn a_move_that_would_lose_a_region_is_made_only_if_the_model_is_named() {
    let request = hello("eu.anthropic.claude-sonnet-4-6");
    let (result, fixed) = retarget(&request, None, Some("vertex"), true);
    assert_eq!(
        (&result, errors(&fixed.report)),
        (&request, vec!["error model-not-served /model".to_owned()])
    );

    let (result, fixed) = retarget(&request, Some("claude-sonnet-4-6"), Some("anthropic"), false);
    assert_eq!(result["model"], "claude-sonnet-4-6");
    assert!(fixed.changes[0].loses.as_ref().unwrap().contains("`eu.`"));
}

#[test]
fn a_batch_of_two_models_is_not_moved_to_one_url() {
    let item = |id, model| json!({"custom_id": id, "params": hello(model)});
    let batch = json!({"requests": [item("a", "claude-opus-4-8"), item("b", "claude-haiku-4-5")]});
    let (result, fixed) = retarget(&batch, None, Some("bedrock"), true);
    assert_eq!((&result, fixed.report.has_errors(), fixed.send_model), (&batch, true, None));
}

#[test]
fn streaming_moves_to_the_url_with_the_model() {
    let mut request = hello("claude-opus-4-8");
    request["stream"] = json!(true);
    let (result, fixed) = retarget(&request, None, Some("bedrock"), false);
    assert_eq!((result.get("stream"), errors(&fixed.report).len()), (None, 0));
    assert!(fixed.notes[0].contains("URL for streaming"));
}

#[test]
fn an_id_that_ends_in_the_other_platforms_is_respelt() {
    for name in ["anthropic.claude-opus-5-5", "global.anthropic.claude-opus-5-5"] {
        let (_, fixed) = retarget(&hello(name), None, Some("vertex"), false);
        assert_eq!(fixed.send_model.as_deref(), Some("claude-opus-5-5"));
    }
}

#[test]
fn an_sdks_arguments_keep_their_model_even_if_a_key_is_to_be_respelt() {
    let mut request = hello("claude-opus-4-8");
    request["Betas"] = json!([]);
    let (result, _) = retarget(&request, None, Some("bedrock"), false);
    assert_eq!(result["model"], "anthropic.claude-opus-4-8");
}

#[test]
fn a_body_that_only_its_model_told_is_still_one_after_the_move() {
    let body = json!({"model": "claude-opus-4-8", "system": "Be brief."});
    let item = json!({"custom_id": "a", "params": body});
    let mut options = fix_options(false);
    options.to_platform = registry::platform("vertex");
    for request in [&body, &item, &json!({"requests": [item]})] {
        let fixed = fix::fix(&request.to_string(), &Checker::default(), &options).unwrap();
        assert!(fixed.text.contains("anthropic_version") && fixed.text.contains("Be brief."));
        assert_eq!(fixed.send_model.as_deref(), Some("claude-opus-4-8"), "{request}");
    }
}
