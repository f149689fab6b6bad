//! The facts of Anthropic's Tool reference page, and a family's page, come out of markers.

use crate::pipe;

fn table(args: &str) -> String {
    let ran = pipe(&format!("docs {args}"), "");
    assert_eq!(ran.status, 0, "{args}: {}", ran.err);
    ran.out
}

fn assert_row(table: &str, words: &[&str]) {
    let has_all = |row: &str| words.iter().all(|word| row.contains(word));
    assert!(table.lines().any(has_all), "no row has {words:?}:\n{table}");
}

#[test]
fn the_versions_and_their_relations_are_in_both_languages() {
    let (english, korean) = (table("relations"), table("relations --lang ko"));
    for (later, earlier, kind, translated) in [
        ("web_fetch_20260309", "web_fetch_20260209", "capability-keyed", "기능에 따라 선택"),
        ("text_editor_20250728", "text_editor_20250124", "model-keyed", "모델에 따라 선택"),
        ("tool_search_tool_bm25_20251119", "tool_search_tool_regex_20251119", "variant", "변형"),
        ("code_execution_20250825", "code_execution_20250522", "legacy", "레거시"),
        ("computer_toolset_20260801", "computer_20250124", "successor", "후속"),
    ] {
        assert_row(&english, &[later, earlier, kind]);
        assert_row(&korean, &[later, earlier, translated]);
        assert!(table("graph --lang ko").contains(&format!("|{translated}|")));
    }
    let versions = table("versions");
    assert_row(&versions, &["`text_editor_20250124` |", "Made for", "Sonnet 3.7"]);
    assert_row(&versions, &["`browser_toolset_20260801` |", "follows no other", "client toolset"]);
}

#[test]
fn the_rules_of_a_toolset_are_all_that_the_page_says_it_refuses() {
    for language in ["en", "ko"] {
        let rules = table(&format!("rules --family browser --lang {language}"));
        for words in [
            &["`property-unavailable`", "`strict: true`"][..],
            &["`property-unavailable`", "`input_examples`"],
            &["`property-unavailable`", "`defer_loading`"],
            &["`allowed_callers`", "`direct`"],
            &["`toolset-mixed-deferral`"],
            &["`toolset-streaming-beta`", "`fine-grained-tool-streaming-2025-05-14`"],
            &["`choice-toolset`"],
            &["`toolset-duplicate`"],
            &["`toolset-name-clash`"],
            &["`toolset-all-disabled`"],
            &["`cache-on-deferred-toolset`"],
        ] {
            assert_row(&rules, words);
        }
        assert!(!rules.contains("`domains-both`") && !rules.contains("`name-pattern`"));
    }
    let computer = table("rules --family computer");
    assert_row(&computer, &["`toolset-duplicate`", "| `computer_toolset_20260801`"]);
}

#[test]
fn the_korean_page_has_no_english_sentence() {
    let tables = ["notes", "relation-kinds", "versions --family code_execution,text_editor"];
    for args in tables {
        let (english, korean) = (table(args), table(&format!("{args} --lang ko")));
        assert_eq!(english.lines().count(), korean.lines().count());
        let is_hangul = |c: char| ('가'..='힣').contains(&c);
        let worded = korean.lines().filter(|line| line.contains(" the ") || line.starts_with('-'));
        for line in worded {
            assert!(line.contains(is_hangul), "{args}: {line}");
        }
    }
}

#[test]
fn notes_come_by_topic() {
    let toolsets = table("notes --topic toolsets");
    assert!(toolsets.starts_with("- ") && toolsets.contains("Managed Agents"));
    let two = table("notes --topic deferral,toolsets --level 2");
    assert!(two.starts_with("## Deferred tools") && two.ends_with(&toolsets));
    assert!(pipe("docs notes --topic tols", "").err.contains("write one of: kinds"));
}

#[test]
fn a_family_page_has_meanings_defaults_error_codes_and_advisors() {
    let search = table("reference --family web_search");
    assert_row(&search, &["| `max_uses` | The most calls of this tool in one request. |"]);
    assert_row(&search, &["| `user_location.region` | The region or state. |"]);
    assert_row(&search, &["| `response_inclusion` |", "default \"full\""]);
    assert_row(&search, &["`web_search_tool_result`", "`query_too_long`"]);
    assert_row(&table("fields --family web_search --lang ko"), &["`max_uses`", "최대 횟수"]);
    assert_row(
        &table("results --family code_execution"),
        &["`bash_code_execution`", "`output_file_too_large`"],
    );

    let advisors = table("advisors --model claude-opus-4-8");
    assert_eq!(advisors.lines().count(), 3);
    assert_row(&advisors, &["| Opus 4.8 |", "Opus 5.5", "Opus 4.7"]);
    assert!(
        !advisors.contains("Haiku") && table("reference --family advisor").contains("May consult")
    );
}

#[test]
fn headers_are_narrowed_by_their_own_status() {
    let current = table("betas --status current");
    assert!(current.lines().skip(2).all(|row| row.contains("` | Current | ")));
    assert!(current.contains("| `advisor-tool-2026-03-01` |"));
    assert!(table("betas --status unneeded").contains("| `web-fetch-2025-09-10` |"));
    let ran = pipe("docs tools --status current", "");
    assert!(ran.status == 2 && ran.err.contains("a status of headers"), "{}", ran.err);
}

#[test]
fn a_family_page_has_its_own_rules_and_says_what_each_table_is_about() {
    let [search, fetch] =
        ["web_search", "web_fetch"].map(|it| table(&format!("reference --family {it}")));
    assert!(search.contains("`location-empty`") && !search.contains("-on-fetch`"));
    assert!(fetch.contains("`domain-path-on-fetch`") && !fetch.contains("`location-empty`"));
    assert!(!fetch.contains("`domains-empty`") && !search.contains("fields: "));
    for caption in ["By model (Claude API,", "By platform:", "Conditions and exceptions:"] {
        assert!(search.contains(caption), "{caption}");
    }
    assert!(!search.contains("Sonnet 3.7"));

    let browser = table("reference --family browser");
    assert!(browser.contains("The longer edge may have") && !browser.contains("_edge"));
    let korean = table("reference --family browser --lang ko");
    assert_row(&korean, &["`batch-actions`", "멤버 도구"]);
    assert_row(&korean, &["`change-inline-computer`", "선언해야"]);
}

#[test]
fn a_new_model_of_a_known_line_gets_answers_that_are_marked_as_assumed() {
    let tools = table("tools --model claude-opus-99");
    assert_row(&tools, &["`memory_20250818`", "Yes (assumed)"]);
    assert!(tools.contains("assumed from Claude Opus"), "{tools}");
    assert_row(&table("settings --model claude-opus-99"), &["`temperature`", "No (assumed)"]);
}

#[test]
fn show_gives_the_meanings_of_the_page() {
    let shown = pipe("show web_search_20260318", "").out;
    assert!(shown.contains("The most calls of this tool in one request."), "{shown}");
}
