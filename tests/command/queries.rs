use serde_json::json;
use toolspec::registry;

use super::*;

fn types(args: &str) -> Vec<String> {
    pipe(&format!("list --format json {args}"), "")
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item["type"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn list_filters() {
    assert_eq!(types("").len(), registry::versions().len());
    assert_eq!(types("--family computer --status retired"), ["computer_20241022"]);
    let filtering =
        types("--execution server --capability dynamic-filtering --capability cache-bypass");
    assert!(
        filtering.contains(&"web_fetch_20260309".to_owned())
            && !filtering.contains(&"web_fetch_20260209".to_owned())
    );
    assert!(
        pipe("list --family bash --model claude-opus-5", "")
            .out
            .lines()
            .any(|line| line.starts_with("bash_20241022") && line.contains(" no "))
    );
    assert!(pipe("list --capability zom", "").err.contains("did you mean `zoom`?"));
}

#[test]
fn show_knows_every_version_and_its_aliases() {
    for version in registry::versions() {
        assert!(pipe(&format!("show {version}"), "").out.starts_with(version.id));
    }
    let shown =
        pipe("show tool_search_tool_regex --model claude-opus-4-1 --format json", "").json();
    assert_eq!(
        [&shown["name"], &shown["supported"], &shown["properties"]["input_examples"]],
        ["tool_search_tool_regex", "no", "no"]
    );
    assert_eq!(pipe("show bash", "").status, 2);
}

#[test]
fn resolve_gives_an_entry_or_the_reason() {
    let found =
        pipe("resolve computer --model claude-haiku-4-5 --platform vertex --format json", "")
            .json();
    assert_eq!(
        (&found["entry"]["type"], &found["betas"]),
        (&json!("computer_20250124"), &json!(["computer-use-2025-01-24"]))
    );
    let none = pipe("resolve tool_search --model claude-opus-5 --format json", "");
    assert!(none.status == 1 && none.json()["variants"].as_array().unwrap().len() > 1);
    assert_eq!(
        [pipe("resolve bash", "").status, pipe("resolve bash --model other", "").status],
        [2, 2]
    );
}

#[test]
fn betas_are_those_of_the_request_and_platform() {
    let tools =
        r#"[{"type": "tool_search_tool_regex_20251119", "name": "tool_search_tool_regex"}]"#;
    assert_eq!(
        [pipe("betas -", tools).out, pipe("betas --platform bedrock -", tools).out],
        ["", "tool-search-tool-2025-10-19\n"]
    );
    assert_eq!(
        pipe("betas --format json", "").json().as_array().unwrap().len(),
        registry::betas().len()
    );
}

#[test]
fn explain_prints_the_source_and_the_reason() {
    let (rule, out) = (registry::rule("name-fixed").unwrap(), pipe("explain name-fixed", "").out);
    assert!([rule.evidence[0].reference(), rule.explanation].iter().all(|part| out.contains(part)));
    assert!(pipe("explain name-fixd", "").err.contains("did you mean `name-fixed`?"));
}

#[test]
fn cache_describes_one_request_and_compares_two() {
    let folder = Folder::with(&[("a.json", CLEAN), ("b.json", "[]")]);
    assert_eq!(
        folder.run("cache a.json").out,
        "In the prefix: 1\n  /0  bash\nDeferred: 0\nBreakpoints: 0\n"
    );
    assert_eq!(
        folder.run("cache a.json b.json").out,
        "The tools prefix breaks, and the whole cache with it.\n  /0: `bash` was removed\n"
    );
    assert_eq!(
        folder.run("cache a.json a.json --format json").json(),
        json!({"tools_prefix": "survives", "first_change": null, "later_changes": []})
    );
}

#[test]
fn the_command_describes_itself() {
    assert!(pipe("--version", "").out.contains(registry::VERIFIED));
    assert!(
        pipe("check --help", "").out.contains("Examples:\n  toolspec check")
            && pipe("--help", "").out.contains("Exit status")
    );
    assert!(pipe("completions zsh", "").out.contains("bedrock-mantle"));
}

#[test]
fn show_gives_a_models_settings_limits_and_tools() {
    let shown = pipe("show us.anthropic.claude-opus-4-8 --format json", "").json();
    let support = |pointer: &str, value: Value| {
        let settings = shown["settings"].as_array().unwrap();
        let is_meant =
            |setting: &&Value| setting["pointer"] == pointer && setting["value"] == value;
        settings.iter().find(is_meant).unwrap()["support"].clone()
    };
    assert_eq!(
        [support("/thinking/type", "adaptive".into()), support("/temperature", Value::Null)],
        ["yes", "no"]
    );
    assert_eq!([&shown["model"], &shown["tools"]["bash_20250124"]], ["claude-opus-4-8", "yes"]);
    assert_eq!(shown["features"]["prefill"], "no");
    assert_eq!(shown["limits"]["output-tokens"], 128_000);
    assert!(pipe("show claude-opus-4-8", "").out.contains("thinking.type: adaptive"));
}

#[test]
fn a_model_that_is_retired_or_not_served_supports_nothing() {
    let places = [
        ("claude-3-7-sonnet-20250219", "was retired"),
        ("claude-opus-5-6 --platform foundry-azure", "does not serve"),
    ];
    for (place, reason) in places {
        let listed = pipe(&format!("list --format json --model {place}"), "");
        assert!(listed.json().as_array().unwrap().iter().all(|item| item["support"] == "no"));
        assert!(listed.err.contains(reason));
        for command in ["show", "show bash_20250124 --model", "resolve bash --model"] {
            let out = pipe(&format!("{command} {place}"), "").out;
            assert!(out.contains(reason), "{command} {place}: {out}");
        }
    }
}

#[test]
fn a_new_model_of_a_known_line_gets_assumed_answers() {
    let known = registry::nearest_model("claude-opus-99").unwrap();
    let found = pipe("resolve bash --model claude-opus-99 --format json", "");
    assert_eq!([&found.json()["support"], &found.json()["assumed"]], ["unknown", "yes"]);
    assert!(found.status == 0 && found.err.contains(&format!("assumed from {known}")));
    for command in ["resolve bash --model", "list --model", "show bash_20250124 --model", "show"] {
        let ran = pipe(&format!("{command} claude-opus-99"), "");
        assert!(ran.out.contains("yes, as for claude-opus"), "{command}: {}", ran.out);
    }
    let shown = pipe("show claude-opus-99 --format json", "").json();
    assert_eq!([&shown["model"], &shown["assumed_from"]], ["claude-opus-99", known.id]);
    assert!(shown["title"].is_null() && shown["assumed"]["tools"]["bash_20250124"] == "yes");
}

#[test]
fn the_default_of_a_named_shape_is_shown() {
    let shown = pipe("show web_search_20260318 --format json", "").json();
    let default = shown["fields"]["response_inclusion"]["default"].as_str().unwrap();
    let text = pipe("show web_search_20260318", "").out;
    let line = text.lines().find(|line| line.trim().starts_with("response_inclusion")).unwrap();
    assert!(line.split_once("default").unwrap().1.contains(default), "{line}");
}
