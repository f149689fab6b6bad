//! A stored spec that uses an earlier spelling gives the same code as one that uses today's.

use crate::{codegen, edited};

fn assert_same(stored: (&str, &str, &str), today: &[(&str, &str, &str)]) {
    let code = |edits| codegen::generate(&edited(edits)).unwrap();
    let stored = [stored];
    assert!(code(&stored) == code(today), "{stored:?}");
}

#[test]
fn still_on_is_a_retirement_without_a_day() {
    let old = "title: Small,";
    assert_same(
        ("models.yaml", old, "title: Small, still_on: [cloud],"),
        &[("models.yaml", old, "title: Small, retired_on: {cloud: null},")],
    );
}

#[test]
fn model_prefixes_are_spellings() {
    let spelling =
        "spellings: [{prefix: eu., region: true, platform: cloud, source: manual}]\ngroups:";
    assert_same(
        ("platforms.yaml", "title: Cloud,", "title: Cloud, model_prefixes: [eu.],"),
        &[("models.yaml", "groups:", spelling)],
    );
}

#[test]
fn call_names_follow_from_the_results() {
    let results = "results: {ping: {block: ping_result}}\nversions:";
    assert_same(
        ("tools/probe.yaml", "versions:", &format!("call_names: [ping]\n{results}")),
        &[("tools/probe.yaml", "versions:", results)],
    );
}

#[test]
fn kept_means_nothing() {
    assert_same(
        ("types.yaml", "", "kept: {Probe.x: {was: {type: integer}, deprecated: Gone.}}"),
        &[],
    );
}

#[test]
fn drop_is_a_fix() {
    assert_same(
        ("rules/probe.yaml", "bad:", "drop: the probe is gone\n    bad:"),
        &[("rules/probe.yaml", "bad:", "fix: {drop: true, effect: the probe is gone}\n    bad:")],
    );
}
