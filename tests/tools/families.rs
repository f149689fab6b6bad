//! A setting reaches whichever version an entry has.

use std::collections::HashSet;

use serde_json::{Value, json};
use toolspec::registry::{self, Availability, families};
use toolspec::tools::*;

/// The entry with only its required keys.
fn minimal(version: &'static registry::ToolVersion) -> Tool {
    let value = |field: &registry::Field| match field.example {
        Some(example) => serde_json::from_str(example).unwrap(),
        None => json!(field.shape.values[0]),
    };
    let required = version.shape.fields.iter().filter(|field| field.required);
    Value::from_iter(required.map(|field| (field.name, value(field)))).into()
}

#[test]
fn a_cap_is_set_on_every_version_and_on_one_newer_than_this_release() {
    let mut tools: Vec<_> = families::WEB_SEARCH.versions.iter().copied().map(minimal).collect();
    tools.push(json!({"type": "web_search_29991231", "name": "web_search", "max_uses": 50}).into());
    tools.push(
        json!({"type": "web_search_20250305", "name": "web_search", "max_uses": "all"}).into(),
    );
    for tool in &mut tools {
        let mut expected = tool.to_value();
        expected["max_uses"] = 3.into();
        let mut search = AnyWebSearch::try_from(&mut *tool).unwrap();
        search.set_max_uses(search.max_uses().map_or(3, |asked| asked.min(3)));
        assert_eq!(*tool, Tool::from(expected));
        assert_eq!(AnyWebSearch::try_from(&*tool).unwrap().max_uses(), Some(3));
    }
}

#[test]
fn a_field_that_only_some_versions_have_is_set_or_refused() {
    for &version in families::WEB_FETCH.versions {
        let mut fetch = AnyWebFetch::try_from(minimal(version)).unwrap();
        match fetch.set_use_cache(false) {
            Ok(()) => assert_eq!(fetch.use_cache(), Some(false)),
            Err(error) => {
                assert_eq!(error.to_string(), format!("`{version}` has no `use_cache`"));
                assert_eq!(*fetch, minimal(version));
            }
        }
        assert_eq!(fetch.use_cache().is_some(), version.shape.field("use_cache").is_some());
        fetch.clear_use_cache();
        assert_eq!(Tool::from(fetch), minimal(version));
    }
    let newer = Tool::from(json!({"type": "web_fetch_29991231"}));
    assert!(AnyWebFetch::try_from(newer).unwrap().set_use_cache(false).is_err());
}

#[test]
fn a_tool_takes_a_common_property_where_the_registry_says() {
    for &version in registry::versions() {
        let mut tool = minimal(version);
        let outcomes = [
            ("strict", tool.set_strict(true)),
            ("defer_loading", tool.set_defer_loading(true)),
            ("allowed_callers", tool.set_allowed_callers([Caller::CodeExecution20260120])),
            ("input_examples", tool.set_input_examples([json!({})])),
            ("eager_input_streaming", tool.set_eager_input_streaming(true)),
        ];
        for (key, outcome) in outcomes {
            let takes = version.availability(key) == Availability::Yes;
            assert_eq!(
                [outcome.is_ok(), tool.to_value().get(key).is_some()],
                [takes; 2],
                "{version} {key}"
            );
        }
        tool.set_cache_control(CacheControl::new());
        assert_eq!(tool.cache_control(), Some(CacheControl::new()));
        assert_eq!(tool.name(), tool.to_value()["name"].as_str());
        assert_eq!(tool.set_name("renamed").is_ok(), version.family == families::CUSTOM);
        assert_eq!(tool.name() == Some("renamed"), version.family == families::CUSTOM);
    }
}

#[test]
fn a_member_is_switched_by_its_name() {
    use BrowserToolset20260801Member as Member;
    let mut tool = Tool::from(BrowserToolset20260801::new());
    let mut browser = AnyBrowser::try_from(&mut tool).unwrap();
    browser.defer_members().unwrap();
    browser.set_member_enabled("zoom", false).unwrap();
    browser.set_member_enabled("file_upload", true).unwrap();
    let error = browser.set_member_enabled("levitate", true).unwrap_err();
    assert_eq!(error.message, "`browser_toolset_20260801` has no member `levitate`");
    let built = BrowserToolset20260801::new().defer_members().disable(Member::Zoom);
    assert_eq!(tool, built.enable(Member::FileUpload).into());
    assert!(Tool::from(McpToolset::new("docs")).defer_members().is_err());
}

#[test]
fn a_failed_conversion_says_why_and_gives_the_tool_back() {
    let bash = Tool::from(Bash20250124::new());
    assert_eq!(Bash20250124::try_from(bash.clone()), Ok(Bash20250124::new()));
    let error = AnyWebSearch::try_from(bash.clone()).unwrap_err();
    assert_eq!(error.to_string(), "expected `web_search`, found `bash_20250124`");
    assert_eq!(error.tool, bash);
    assert!(Bash20241022::try_from(bash).is_err());
    assert_eq!(Tool::from(json!({"type": "web_search_preview"})).family(), None);
}

#[test]
fn equal_json_is_one_member_of_a_set() {
    let texts = [
        r#"{"name": "a", "input_schema": {"b": 1, "a": 2}}"#,
        r#"{"input_schema": {"a": 2, "b": 1}, "name": "a"}"#,
        r#"{"name": "b", "input_schema": {"a": 2, "b": 1}}"#,
    ];
    let mut tools: HashSet<Tool> = texts.map(|text| serde_json::from_str(text).unwrap()).into();
    tools.insert(Custom::new("a", json!({"a": 2, "b": 1})).into());
    assert_eq!(tools.len(), 2);

    let read = |name| ComputerToolset20260801Input::read(name, &json!({})).unwrap();
    assert_eq!(HashSet::from(["left_click", "left_click", "screenshot"].map(read)).len(), 2);
}
