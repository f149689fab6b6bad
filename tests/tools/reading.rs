//! Reading and writing an entry loses nothing.

use serde_json::{Value, json};
use toolspec::registry;
use toolspec::tools::*;

use crate::{accepted_cases, samples, say, shapes};

/// Reads the entry with serde, and holds that it is written back unchanged.
fn through(entry: &Value) -> Tool {
    let tool: Tool = serde_json::from_value(entry.clone()).unwrap();
    assert_eq!(&serde_json::to_value(&tool).unwrap(), entry);
    tool
}

fn is_typed(tool: &Tool) -> bool {
    !matches!(tool, Tool::Unknown(_) | Tool::Invalid { .. })
}

#[test]
fn every_entry_that_fits_the_spec_is_typed_and_unchanged() {
    for &version in registry::versions() {
        for entry in samples(version.shape, 48) {
            let tool = through(&entry);
            assert!(is_typed(&tool), "{tool:?}");
            assert_eq!(tool.version(), Some(version));
        }
    }
}

#[test]
fn an_entry_with_any_one_fault_is_unchanged() {
    let mut invalid = 0;
    for &version in registry::versions() {
        for entry in samples(version.shape, 4) {
            for fault in shapes::faults(version.shape, &entry) {
                invalid += usize::from(matches!(through(&fault.value), Tool::Invalid { .. }));
            }
        }
    }
    assert!(invalid > 100, "{invalid}");
}

#[test]
fn every_entry_of_the_accepted_shared_cases_is_typed_and_unchanged() {
    let Some(cases) = accepted_cases() else { return };
    let (mut typed, mut unknown) = (0, 0);
    for text in cases {
        let case: Value = serde_json::from_str(&text).unwrap();
        let ordered: OrderedValue = text.parse().unwrap();
        let Some(entries) = case["request"]["tools"].as_array() else { continue };
        for entry in entries {
            let tool = through(entry);
            let known = entry["type"].as_str().is_none_or(|it| registry::version(it).is_some());
            assert_eq!(is_typed(&tool), known, "{}: {tool:?}", case["id"]);
            *if known { &mut typed } else { &mut unknown } += 1;
        }
        let read: Case = serde_json::from_str(&text).unwrap();
        let written = serde_json::to_string(&read.request.tools).unwrap();
        assert!(ordered.to_string().contains(&written), "{}: keys have moved", case["id"]);
    }
    assert!(typed > 0);
    say(&format!("conformance cases: {typed} entries typed, {unknown} of unknown types"));
}

#[derive(serde::Deserialize)]
struct Case {
    request: Request,
}

#[derive(serde::Deserialize)]
struct Request {
    tools: Vec<Tool>,
}

#[test]
fn an_alias_a_null_and_an_unknown_key_stay() {
    let alias = through(&json!({"type": "tool_search_tool_bm25", "name": "tool_search_tool_bm25"}));
    assert!(matches!(alias, Tool::ToolSearchToolBm25_20251119(_)));

    for tag in [json!(null), json!("custom")] {
        let entry =
            json!({"type": tag, "name": "a", "input_schema": {}, "cache_control": null, "x": [1]});
        let Tool::Custom(custom) = through(&entry) else { panic!("{entry}") };
        assert_eq!(custom.cache_control, None);
        assert_eq!(
            Value::from(custom.extra),
            json!({"type": tag, "cache_control": null, "x": [1]})
        );
    }
}

#[test]
fn a_number_keeps_its_spelling_until_its_field_changes() {
    let spellings =
        [("3.0", 3), ("-0.0", 0), ("1e30", i64::MAX), ("18446744073709551615", i64::MAX)];
    for (text, read) in spellings {
        let number: Value = serde_json::from_str(text).unwrap();
        let entry =
            json!({"type": "web_search_20250305", "name": "web_search", "max_uses": number});
        let Tool::WebSearch20250305(mut search) = through(&entry) else { panic!("{entry}") };
        assert_eq!(search.max_uses, Some(read));
        assert_eq!(json!(search.clone().max_uses(7))["max_uses"], 7);
        search.max_uses = None;
        assert_eq!(json!(search), json!(WebSearch20250305::new()));
    }
}

#[test]
fn a_newer_value_or_member_leaves_the_entry_typed() {
    let entry = json!({
        "type": "browser_toolset_20260801",
        "configs": {"levitate": {"enabled": true}, "zoom": null},
        "allowed_callers": ["someone"],
        "cache_control": {"type": "ephemeral", "ttl": "1y"},
    });
    let Tool::BrowserToolset20260801(browser) = through(&entry) else { panic!() };
    assert_eq!(browser.allowed_callers.unwrap()[0].name(), "someone");
    assert!(matches!(browser.cache_control.unwrap().ttl, Some(CacheTtl::Unknown { .. })));
}

#[test]
fn what_has_no_known_type_is_kept_whole() {
    for entry in
        [json!({"type": "new_20990101", "a": 1.0}), json!({"type": 3}), json!([]), json!(null)]
    {
        assert_eq!(through(&entry), Tool::Unknown(entry.into()));
    }
}

#[test]
fn an_entry_that_does_not_fit_says_why() {
    let why = |entry: Value| match through(&entry) {
        Tool::Invalid { version, error, .. } => format!("{version} {error}"),
        tool => panic!("{tool:?}"),
    };
    assert_eq!(why(json!({"name": "a"})), "custom the required key `input_schema` is missing");
    assert_eq!(
        why(json!({"type": "bash_20250124", "name": "sh"})),
        r#"bash_20250124 /name: expected "bash""#
    );
    assert_eq!(
        why(
            json!({"type": "web_search_20250305", "name": "web_search", "allowed_domains": ["a", 2.5]})
        ),
        "web_search_20250305 /allowed_domains/1: expected a string, found 2.5"
    );
    assert_eq!(
        why(json!({"type": "mcp_toolset", "mcp_server_name": "s", "configs": {"a/b": "off"}})),
        "mcp_toolset /configs/a~1b: expected an object, found a string"
    );
}

#[test]
fn one_version_does_not_read_as_another() {
    let error = serde_json::from_value::<Bash20250124>(json!(Bash20241022::new())).unwrap_err();
    assert_eq!(error.to_string(), r#"/type: expected "bash_20250124""#);
}
