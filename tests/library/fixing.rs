//! What `fix` keeps of the text, and what it reports.

use serde_json::json;
use toolspec::check::{Checker, RenameKind};

use crate::support::*;

fn fixed(text: &str) -> String {
    fix_and_verify(text, &Checker::default(), true).text
}

#[test]
fn numbers_escapes_and_key_order_survive_a_move() {
    let schema =
        r#"{ "type":"object", "z":1.50, "a":1E2, "big":12345678901234567890123, "s":"\u00e9\/" }"#;
    assert_eq!(
        fixed(&format!(
            r#"[{{"type": "function", "function": {{"name": "a", "parameters": {schema}}}}}]"#
        )),
        format!(r#"[{{"name":"a","input_schema":{schema}}}]"#)
    );
}

#[test]
fn a_tool_is_removed_as_a_copy_only_if_every_digit_agrees() {
    let tool = |name, number| {
        format!(r#"{{"name":"{name}","input_schema":{{"type":"object","default":{number}}}}}"#)
    };
    // Not verified with serde_json, which refuses a number too large for a float.
    let fixed = |text: &str| {
        toolspec::fix::fix(text, &Checker::default(), &fix_options(true)).unwrap().text
    };
    let pairs = [
        ("340282366920938463463374607431768211455", "340282366920938463463374607431768211454"),
        ("0.10000000000000000001", "0.10000000000000000002"),
        ("1e400", "1e401"),
    ];
    for (one, other) in pairs {
        let first = tool("a", one);
        assert_eq!(fixed(&format!("[{first},{first}]")), format!("[{first}]"));
        let twins = format!("[{first},{}]", tool("a", other));
        assert_eq!(fixed(&twins), twins);
    }
}

#[test]
fn removals_and_additions_follow_the_layout() {
    let cases = [
        (
            r#"[{"id": 1, "type": "bash_20250124", "note": 2, "tags": 3, "name": "bash", "label": 4}]"#,
            r#"[{"type": "bash_20250124", "name": "bash"}]"#,
        ),
        (r#"[{"type": "bash_20250124"}]"#, r#"[{"type": "bash_20250124", "name": "bash"}]"#),
        (r#"[{"type":"bash_20250124","id":1}]"#, r#"[{"type":"bash_20250124","name":"bash"}]"#),
        (
            "\u{feff}[{\r\n\t\"type\": \"bash_20250124\"\r\n}]\r\n",
            "\u{feff}[{\r\n\t\"type\": \"bash_20250124\",\r\n\t\"name\": \"bash\"\r\n}]\r\n",
        ),
        (
            r#"[{"type": "browser_toolset_20260801", "configs": { "a": {}, "b": {} }}]"#,
            r#"[{"type": "browser_toolset_20260801", "configs": {}}]"#,
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(
            toolspec::fix::fix(text, &Checker::default(), &fix_options(true)).unwrap().text,
            expected
        );
    }
}

#[test]
fn the_map_of_renames_runs_from_first_to_last_names() {
    let tools =
        json!([{"name": "a.b", "input_schema": {"type": "object", "properties": {"x y": {}}}}]);
    let renames = fix_and_verify(&tools.to_string(), &Checker::default(), true).renames;
    let mut renames: Vec<_> = renames
        .iter()
        .map(|rename| {
            (rename.from.as_str(), rename.to.as_str(), rename.kind, rename.tool.as_deref())
        })
        .collect();
    renames.sort_by_key(|rename| rename.0);
    assert_eq!(
        renames,
        [
            ("a.b", "a_b", RenameKind::Tool, None),
            ("x y", "x_y", RenameKind::Parameter, Some("a_b"))
        ]
    );
}

#[test]
fn a_fix_that_would_add_an_error_is_left_out_and_the_others_are_made() {
    let tools = json!([{"name": "a", "input_schema": {"type": "object"}, "Strict": true}, {"type": "bash_20250124", "name": "shell"}]);
    let result = fix_and_verify(&tools.to_string(), &Checker::default(), false);
    assert_eq!(errors(&result.report), ["error field-unknown /0/Strict"]);
}

#[test]
fn a_header_that_the_body_does_not_carry_is_reported() {
    let mut options = toolspec::check::Options::default();
    options.betas = Some(Vec::new());
    let text = r#"[{"type": "computer_20251124", "name": "computer", "display_width_px": 1, "display_height_px": 1}]"#;
    let result = fix_and_verify(text, &Checker::new(options), true);
    assert_eq!(
        (result.text.as_str(), result.report.required_betas[0].id),
        (text, "computer-use-2025-11-24")
    );
    assert_eq!(errors(&result.report), ["error beta-missing /0"]);
}

#[test]
fn one_finding_that_cannot_be_fixed_does_not_hold_back_the_others_of_its_rule() {
    let tool =
        |name, key: &str| json!({"name": name, "input_schema": {"type": "object"}, key: true});
    let tools = json!([tool("a", "Strict"), tool("b", "deferLoading")]);
    let result = fix_and_verify(&tools.to_string(), &Checker::default(), false);
    assert_eq!(errors(&result.report), ["error field-unknown /0/Strict"]);
}

#[test]
fn half_a_character_goes_from_a_text_or_a_key_and_a_whole_one_stays() {
    let tool = |text: &str| {
        format!(
            r#"[{{"name": "a", "input_schema": {{"type": "object", "x{text}": "{text}\ud83c\udf0a"}}}}]"#
        )
    };
    for half in [r"\ud83c", r"\udf0a"] {
        let report = Checker::default().check(&tool(half)).unwrap();
        assert!(report.diagnostics.iter().all(|found| found.rule.id == "lone-surrogate"));
        assert_eq!((report.diagnostics.len(), fixed(&tool(half))), (2, tool("")));
    }
}

#[test]
fn a_patch_has_every_digit_of_a_number() {
    let large = "123456789012345678901234567890";
    let text =
        format!(r#"[{{"name": "a", "parameters": {{"type": "object", "maximum": {large}}}}}]"#);
    let report = Checker::default().check(&text).unwrap();
    assert!(serde_json::to_string(&report).unwrap().contains(large));
}

#[test]
fn an_edit_ahead_of_signed_thinking_is_noted_unless_the_model_allows_it() {
    let notes = |model, first, last| {
        let thinking = json!({"type": "thinking", "thinking": "Hm.", "signature": "s"});
        let messages = json!([
            {"role": "user", "content": first},
            {"role": "assistant", "content": [thinking, {"type": "text", "text": "Hi."}]},
            {"role": "user", "content": last},
        ]);
        let request = json!({"model": model, "max_tokens": 9, "messages": messages});
        fix_and_verify(&request.to_string(), &Checker::default(), true).notes.len()
    };
    assert_eq!(notes("claude-opus-5-5", "", "Go."), 1);
    assert_eq!(notes("my-deployment", "", "Go."), 1);
    assert_eq!(notes("claude-opus-5-5", "Go.", ""), 0);
    assert_eq!(notes("claude-opus-4-8", "", "Go."), 0);
}
