//! The cached prefix.

use toolspec::cache::{Outcome, Prefix};
use toolspec::registry::CacheLevel;

const A: &str = r#"{"name": "a", "input_schema": {"type": "object", "title": "A"}}"#;
const B: &str = r#"{"name": "b", "input_schema": {"type": "object"}}"#;
const SEARCH: &str = r#"{"type": "web_search_20250305", "name": "web_search"}"#;

fn prefix(tools: &[&str]) -> Prefix {
    Prefix::of(&format!("[{}]", tools.join(","))).unwrap()
}

fn with(tool: &str, member: &str) -> String {
    tool.replacen('{', &format!("{{{member}, "), 1)
}

#[test]
fn the_first_change_is_named() {
    let browser = r#"{"type": "browser_toolset_20260801"}"#;
    let reordered = r#"{"name": "a", "input_schema": {"title": "A", "type": "object"}}"#;
    let cases: [(&[&str], &[&str], Outcome, &str); 11] = [
        (
            &[A],
            &[&with(&with(A, r#""type": "custom""#), r#""cache_control": {"type": "ephemeral"}"#)],
            Outcome::Survives,
            "",
        ),
        (
            &[browser],
            &[&with(browser, r#""configs": {"zoom": {"enabled": true}}"#)],
            Outcome::Survives,
            "",
        ),
        (&[A, B], &[B], Outcome::Breaks, "/0: `a` was removed"),
        (&[A], &[A, B], Outcome::Breaks, "/1: `b` was added"),
        (&[A, B], &[B, A], Outcome::Breaks, "/0: `b` has moved"),
        (&[A, SEARCH], &[SEARCH, A], Outcome::Breaks, "/0: `web_search` has moved"),
        (
            &[A, B],
            &[A, &with(B, r#""defer_loading": true"#)],
            Outcome::Breaks,
            "/1: `b` is now deferred",
        ),
        (
            &[browser],
            &[&with(browser, r#""configs": {"zoom": {"enabled": false}}"#)],
            Outcome::Breaks,
            "/0/configs: `browser` has other members enabled",
        ),
        (
            &[A],
            &[&with(A, r#""strict": true"#)],
            Outcome::Unknown,
            "/0/strict: `a` has another `strict`",
        ),
        (
            &[A],
            &[reordered],
            Outcome::Unknown,
            "/0/input_schema: `a` has the keys of its `input_schema` in another order",
        ),
        (
            &[A, B],
            &[reordered, &with(B, r#""description": "B""#)],
            Outcome::Breaks,
            "/1/description: `b` has another `description`",
        ),
    ];
    for (before, after, outcome, change) in cases {
        let comparison = prefix(before).compare(&prefix(after));
        let first =
            comparison.first_change.map(|first| format!("{}: {}", first.pointer, first.message));
        assert_eq!(
            (comparison.tools_prefix, first.unwrap_or_default().as_str()),
            (outcome, change)
        );
    }
}

#[test]
fn web_search_and_the_choice_cost_later_levels_only() {
    let request = |tools: &str, choice| {
        Prefix::of(&format!(
            r#"{{"messages": [], "tools": [{tools}], "tool_choice": {{"type": "{choice}"}}}}"#
        ))
        .unwrap()
    };
    let comparison = request(A, "auto").compare(&request(&format!("{SEARCH},{A}"), "any"));
    assert_eq!(comparison.tools_prefix, Outcome::Survives);
    assert_eq!(
        comparison.later_changes.iter().map(|change| change.level).collect::<Vec<_>>(),
        [CacheLevel::System, CacheLevel::Messages]
    );
}

#[test]
fn breakpoints_come_in_the_order_of_the_prompt() {
    let marker = r#""cache_control": {"type": "ephemeral", "ttl": "1h"}"#;
    let text = format!(
        r#"{{"cache_control": {{"type": "ephemeral"}}, "messages": [], "system": [{{"type": "text", "text": "a", {marker}}}],
            "tools": [{{"type": "mcp_toolset", "mcp_server_name": "docs", {marker}}}, {}]}}"#,
        with(A, r#""defer_loading": true"#)
    );
    let prefix = Prefix::of(&text).unwrap();
    assert_eq!(
        (prefix.loaded[0].name.as_str(), prefix.deferred[0].pointer.as_str()),
        ("docs", "/tools/1")
    );
    let points: Vec<_> = prefix
        .breakpoints
        .iter()
        .map(|point| format!("{} {} {}", point.level, point.ttl, point.falls))
        .collect();
    assert_eq!(
        points,
        [
            "tools 1h after the last tool of the server `docs`",
            "system 1h after this block",
            "messages 5m after the last block that can be cached"
        ]
    );
}
