//! The blocks that server tools write.

use serde_json::{Value, json};
use toolspec::registry;
use toolspec::tools::*;

use crate::{accepted_cases, say};

/// Reads the block with serde, and holds that it is written back unchanged.
fn through(block: &Value) -> ServerBlock {
    let read: ServerBlock = serde_json::from_value(block.clone()).unwrap();
    assert_eq!(&json!(read), block);
    read
}

#[test]
fn every_server_block_of_the_accepted_shared_cases_is_typed_and_unchanged() {
    let Some(cases) = accepted_cases() else { return };
    let (mut blocks, mut inputs) = (0, 0);
    for text in cases {
        let case: Value = serde_json::from_str(&text).unwrap();
        let messages = case["request"]["messages"].as_array().into_iter().flatten();
        for block in messages.filter_map(|message| message["content"].as_array()).flatten() {
            let tag = block["type"].as_str().unwrap_or_default();
            let is_server = tag.ends_with("_tool_result")
                || tag.ends_with("_tool_use")
                || tag.starts_with("mcp_");
            let read = through(block);
            let is_typed = !matches!(read, ServerBlock::Other(_) | ServerBlock::Invalid { .. });
            assert_eq!(is_typed, is_server, "{}: {read:?}", case["id"]);
            assert!(!is_server || !format!("{read:?}").contains("Unknown {"), "{read:?}");
            blocks += usize::from(is_server);
            if let ServerBlock::ServerToolUse(call) = read {
                let input = call.typed_input().unwrap();
                assert!(!matches!(input, ServerInput::Untyped(_)), "{input:?}");
                assert_eq!(input.to_value(), block["input"]);
                inputs += 1;
            }
        }
    }
    assert!(inputs > 0 && blocks > inputs);
    say(&format!("conformance cases: {blocks} server blocks typed, {inputs} of them calls"));
}

#[test]
fn every_error_code_of_the_registry_is_a_variant() {
    for result in registry::families().iter().flat_map(|family| family.results) {
        for code in result.error_codes {
            let content = json!({"type": format!("{}_error", result.block), "error_code": code});
            let block =
                through(&json!({"type": result.block, "tool_use_id": "s", "content": content}));
            assert_eq!(block.error_code().as_deref(), Some(*code));
            let shown = format!("{block:?}");
            assert!(
                !["Unknown", "Invalid {", "Other("].iter().any(|it| shown.contains(it)),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_result_can_be_matched_and_built() {
    let page = WebSearchItem::web_search_result("https://example.com", "Example", "opaque");
    let result = WebSearchToolResult::new(WebSearchToolResultContent::Results(vec![page]), "s");
    assert_eq!(result.error_code(), None);
    let expected = json!({"type": "web_search_tool_result", "tool_use_id": "s", "content": [
        {"type": "web_search_result", "url": "https://example.com", "title": "Example", "encrypted_content": "opaque"}]});
    assert_eq!(through(&expected), result.into());

    let content =
        json!({"type": "web_fetch_tool_result_error", "error_code": "on_fire", "newer": 1});
    let block =
        through(&json!({"type": "web_fetch_tool_result", "tool_use_id": "s", "content": content}));
    let ServerBlock::WebFetchToolResult(failed) = block else { panic!("{block:?}") };
    assert!(matches!(
        &failed.content,
        WebFetchToolResultContent::Error { error_code: WebFetchErrorCode::Unknown { name, .. }, .. } if name == "on_fire"
    ));
}

#[test]
fn a_block_that_does_not_fit_is_kept_and_says_why() {
    let content = json!([{"type": "web_search_result", "url": 1}]);
    let block =
        through(&json!({"type": "web_search_tool_result", "tool_use_id": "s", "content": content}));
    let ServerBlock::Invalid { error, .. } = block else { panic!("{block:?}") };
    assert_eq!(error.to_string(), "/content/0/url: expected a string, found 1");
    assert!(matches!(through(&json!(null)), ServerBlock::Other(_)));
}

#[test]
fn a_call_has_the_input_of_its_name() {
    let view = json!({"command": "view", "path": "a.txt", "view_range": [1, 2]});
    let input = ServerInput::read("text_editor_code_execution", &view).unwrap();
    assert!(matches!(
        &input,
        ServerInput::TextEditorCodeExecution(TextEditorCodeExecutionInput::View { path, .. }) if path == "a.txt"
    ));
    assert_eq!(json!(input), view);
    assert_eq!(ServerInput::read("newer", &view), Ok(ServerInput::Untyped(view)));
    assert_eq!(
        ServerInput::read("web_fetch", &json!({})).unwrap_err().message,
        "the required key `url` is missing"
    );
}
