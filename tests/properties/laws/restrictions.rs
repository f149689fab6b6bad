//! No fix lifts a restriction.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::repair;
use crate::for_all;

/// An entry, the keys that lead to a restriction in it, and that restriction's value.
fn restrictions() -> Vec<(Value, Vec<&'static str>, Value)> {
    let search = json!({"type": "web_search_20250305", "name": "web_search"});
    let fetch = json!({"type": "web_fetch_20250910", "name": "web_fetch"});
    let browser = json!({"type": "browser_toolset_20260801"});
    let mcp = json!({"type": "mcp_toolset", "mcp_server_name": "tracker"});
    vec![
        (search.clone(), vec!["max_uses"], json!(3)),
        (search, vec!["blocked_domains"], json!(["example.com"])),
        (fetch.clone(), vec!["allowed_domains"], json!(["docs.example.com"])),
        (fetch, vec!["max_content_tokens"], json!(500)),
        (browser, vec!["configs", "navigate", "enabled"], json!(false)),
        (mcp.clone(), vec!["default_config", "enabled"], json!(false)),
        (mcp, vec!["configs", "delete", "enabled"], json!(false)),
    ]
}

fn spoil_value(value: &Value, way: u8) -> Value {
    match (way, value) {
        (0, _) => value.to_string().into(),
        (1, Value::Array(items)) => items[0].clone(),
        (2, Value::Array(items)) => json!([items[0], null]),
        (1, Value::Bool(_)) => json!(0),
        (2, Value::Bool(_)) => json!("no"),
        (3, _) => json!([value]),
        (4, _) => json!({"value": value}),
        _ => value.clone(),
    }
}

fn spoil_key(key: &str, way: u8) -> String {
    match way {
        // This one is the name of an MCP server's tool, which nothing in the request can correct.
        _ if key == "delete" => key.to_owned(),
        0 => key.to_uppercase(),
        1 => key.replace('_', "-"),
        2 => key[..key.len() - 1].to_owned(),
        _ => key.to_owned(),
    }
}

#[test]
fn a_clean_result_restricts_as_the_request_meant_to() {
    let keys = prop::collection::vec(0..7_u8, 3);
    let strategy = (select(restrictions()), 0..7_u8, keys, 0..6_usize, 0..6_u8);
    for_all(1024, strategy, |((mut entry, path, meant), way, spellings, left_out, slip)| {
        // A level of nesting may be missing, as in `navigate: false`. An MCP tool's name is needed.
        let is_kept = |(level, key): &(usize, &&str)| {
            *level != left_out || path.len() == 1 || matches!(**key, "delete" | "navigate")
        };
        let keys = path.iter().enumerate().filter(is_kept);
        let place =
            keys.fold(&mut entry, |at, (level, key)| &mut at[spoil_key(key, spellings[level])]);
        *place = spoil_value(&meant, way);
        let mut request = json!({});
        if entry["type"] == "mcp_toolset" {
            let server = json!({"type": "url", "name": "tracker", "url": "https://example.com"});
            request = json!({"mcp_servers": [server], "betas": ["mcp-client-2025-11-20"]});
            match slip {
                0 => entry["mcp_server_name"] = "trackr".into(),
                1 => entry["type"] = Value::Null,
                _ => {}
            }
        }
        request["tools"] = if slip == 2 { entry } else { json!([entry]) };

        let (result, fixed) = repair(&request);
        assert!(result["tools"][1].is_null(), "a tool was added: {result}");
        let kept = path.iter().fold(&result["tools"][0], |at, key| &at[key]);
        assert!(fixed.report.has_errors() || *kept == meant, "{result}");
    });
}

#[test]
fn a_block_list_goes_only_if_a_restyled_allow_list_keeps_its_domains_out() {
    for (blocked, stays) in [("example.org", false), ("docs.example.com", true)] {
        let (result, _) = repair(&json!({"tools": [{
            "type": "web_search_20250305",
            "name": "web_search",
            "allowedDomains": ["example.com"],
            "blocked_domains": [blocked],
        }]}));
        let expected = if stays { json!([blocked]) } else { Value::Null };
        assert_eq!(result["tools"][0]["blocked_domains"], expected, "{result}");
        assert!(stays || result["tools"][0]["allowed_domains"] == json!(["example.com"]));
    }
}
