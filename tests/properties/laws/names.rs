//! A call stays with its tool through any renames, and `renames` undoes them exactly.

use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::{Value, json};
use toolspec::check::RenameKind;

use super::repair;
use crate::for_all;
use crate::support::laws::blocks;

const NAMES: [&str; 8] =
    ["bash", "bash_2", "shell", "str_replace_based_edit_tool", "a.b", "a b", "a_b", "a_b_2"];
const PARAMETERS: [&str; 3] = ["x y", "x_y", "$top"];

fn tool(name: &str, kind: u8) -> Value {
    let properties = Value::from_iter(PARAMETERS.map(|name| (name, json!({}))));
    let schema = json!({"type": "object", "properties": properties});
    match kind {
        0 => json!({"type": "bash_20250124", "name": name}),
        1 => json!({"type": "text_editor_20250728", "name": name}),
        2 => json!({"type": "function", "function": {"name": name, "parameters": schema}}),
        _ => json!({"name": name, "input_schema": schema}),
    }
}

#[test]
fn each_call_keeps_its_tool_and_the_renames_lead_back() {
    let names = subsequence(NAMES.to_vec(), 1..6).prop_shuffle();
    for_all(512, (names, prop::collection::vec(0..5_u8, 6)), |(names, kinds)| {
        // Each parameter's value is its first name.
        let input = Value::from_iter(PARAMETERS.map(|name| (name, name)));
        let (mut calls, mut results) = (Vec::new(), Vec::new());
        for (number, name) in names.iter().enumerate() {
            let id = format!("t{number}");
            calls.push(json!({"type": "tool_use", "id": id, "name": name, "input": input}));
            results.push(json!({"type": "tool_result", "tool_use_id": id}));
        }
        let (result, fixed) = repair(&json!({
            "tools": Value::from_iter(names.iter().zip(kinds).map(|(name, kind)| tool(name, kind))),
            "tool_choice": {"type": "tool", "name": names[0]},
            "messages": [
                {"role": "user", "content": "Go."},
                {"role": "assistant", "content": calls},
                {"role": "user", "content": results},
            ],
        }));

        let undo = |kind, tool: Option<&str>, name: &str| {
            let mut renames = fixed.renames.iter();
            let rename =
                renames.find(|it| it.kind == kind && it.tool.as_deref() == tool && it.to == name);
            rename.map_or(name, |rename| &rename.from).to_owned()
        };
        assert_eq!(result["tool_choice"]["name"], result["tools"][0]["name"]);
        for (number, call) in blocks(&result).take(names.len()).enumerate() {
            let name = call["name"].as_str().unwrap();
            assert_eq!(result["tools"][number]["name"], name, "{result}");
            assert_eq!(undo(RenameKind::Tool, None, name), names[number], "{result}");
            for (key, first) in call["input"].as_object().unwrap() {
                assert_eq!(*first, undo(RenameKind::Parameter, Some(name), key), "{result}");
            }
        }
    });
}

#[test]
fn a_new_name_does_not_depend_on_the_order_of_the_tools() {
    let names = ["a.b", "a b", "a_b", "a/b", "查询", "删除", "是", "市"];
    for_all(64, subsequence(names.to_vec(), 2..8).prop_shuffle(), |mut names| {
        let new_names = |names: &[&str]| {
            let tools = Value::from_iter(names.iter().map(|name| tool(name, 3)));
            let (result, fixed) = repair(&json!({"tools": tools}));
            assert!(!fixed.report.has_errors(), "{result}");
            let new = result["tools"].as_array().unwrap().iter().map(|tool| tool["name"].clone());
            Value::from_iter(names.iter().copied().zip(new))
        };
        let shuffled = new_names(&names);
        names.sort_unstable();
        assert_eq!(shuffled, new_names(&names));
    });
}
