//! Sources, what they imply, and the merge of observations.

use crate::codegen::records::{Bearing, Claim, EvidenceKind, Support, support_of};
use crate::{codegen, edited};

const CLAIM: &str = "{is: yes, models: [every-model], source: manual}";

/// The claims of the first version, when they are written so and these answers are observed.
fn claims(written: &[&str], observed: &[&str], more: &[(&str, &str, &str)]) -> Vec<Claim> {
    let line = |keys: &&str| format!("{{version: probe_20250101, source: A run, {keys}}}");
    let observed = Vec::from_iter(observed.iter().map(line)).join(", ");
    let observed = format!("{{format: 1, observations: [{observed}]}}");
    let written = written.join("\n      - ");
    let edits = [("tools/probe.yaml", CLAIM, &*written), ("observed/run.yaml", "", &observed)];
    let (registry, _) = codegen::registry_of(&edited(&[&edits, more].concat())).unwrap();
    registry.versions[0].support.claims.clone()
}

fn cell(claims: &[Claim], model: &str, platform: &str) -> Support {
    let bearing = Bearing::among(
        claims,
        |claim| claim.models.iter().any(|link| link.1 == model),
        |claim| claim.platforms.iter().any(|link| link.1 == platform),
    );
    support_of(bearing.deciding())
}

#[test]
fn a_source_keeps_its_kind_and_date_and_only_addresses_are_sources() {
    let files = edited(&[
        (
            "rules/probe.yaml",
            "rules:",
            "sources: {run: {title: A run, kind: answer, date: 2026-01}}\nrules:",
        ),
        ("rules/probe.yaml", "source: manual", "source: [manual, run]"),
    ]);
    let (registry, _) = codegen::registry_of(&files).unwrap();
    let rule = &registry.rules[0];
    let evidence =
        rule.evidence.iter().map(|link| &registry.evidence[link.1.parse::<usize>().unwrap()]);
    assert_eq!(
        Vec::from_iter(evidence.map(|it| (it.kind, it.date.as_deref(), it.title.as_deref()))),
        [(EvidenceKind::Page, None, None), (EvidenceKind::Answer, Some("2026-01"), Some("A run"))]
    );
    assert_eq!(rule.sources, ["https://example.com/manual"]);
}

#[test]
fn an_answer_is_weighed_against_the_claim_by_the_order_of_evidence() {
    let cases = [
        // What is written, its evidence, the answer of 2026-02-01, and the result.
        ("unknown", "page", "accepted", Support::Yes),
        ("unknown", "page", "refused", Support::No),
        ("yes", "page", "accepted", Support::Yes),
        ("yes", "page", "refused", Support::Disputed),
        ("no", "page", "accepted", Support::Disputed),
        ("no", "report, date: 2026-02-20", "accepted", Support::Disputed),
        ("no", "answer", "accepted", Support::Disputed),
        ("no", "answer, date: 2026-01-01", "accepted", Support::Yes),
        ("no", "answer, date: 2026-02-20", "accepted", Support::No),
        ("disputed", "page", "refused", Support::No),
        ("disputed", "client", "refused", Support::Disputed),
        ("disputed", "report, date: 2026-02-20", "accepted", Support::Disputed),
    ];
    for (said, kind, seen, expected) in cases {
        let written = format!(
            "{{is: {said}, models: [every-model], platforms: [home], source: {{title: T, kind: {kind}}}}}"
        );
        let observed = format!("model: large, platform: home, is: {seen}, date: 2026-02-01");
        let merged = claims(&[&written], &[&observed], &[]);
        assert_eq!(cell(&merged, "large-2", "home"), expected, "{said} ({kind}), {seen}");
        assert_eq!(cell(&merged, "small-1", "home"), claims(&[&written], &[], &[])[0].support);
        assert_eq!(cell(&merged, "large-2", "cloud"), Support::Unknown);
    }
}

#[test]
fn of_two_answers_the_later_wins_and_on_one_day_the_acceptance() {
    for (refused, expected) in [("2026-02-02", Support::No), ("2026-02-01", Support::Yes)] {
        let refusal = format!("model: cloud.large, platform: cloud, is: refused, date: {refused}");
        let mut observed =
            [&*refusal, "model: large-2, platform: cloud, is: accepted, date: 2026-02-01"];
        for _ in 0..2 {
            assert_eq!(cell(&claims(&[CLAIM], &observed, &[]), "large-2", "cloud"), expected);
            observed.reverse();
        }
    }
}

#[test]
fn a_page_that_names_no_model_speaks_of_all_of_its_date() {
    let page = "{is: yes, platforms: [home], source: manual}";
    let at_home =
        |claims: Vec<Claim>| ["large-2", "small-1"].map(|model| cell(&claims, model, "home"));
    assert_eq!(at_home(claims(&[page], &[], &[])), [Support::Yes; 2]);

    let later = [("models.yaml", "title: Large,", "title: Large, released: 2026-03-01,")];
    assert_eq!(at_home(claims(&[page], &[], &later)), [Support::Unknown, Support::Yes]);

    let exception = "{is: no, models: [small-1], source: manual}";
    assert_eq!(at_home(claims(&[page, exception], &[], &[])), [Support::Yes, Support::No]);

    let list = "{is: yes, models: [large], source: manual}";
    assert_eq!(at_home(claims(&[page, list], &[], &[])), [Support::Yes, Support::Unknown]);

    let recording = "{is: yes, platforms: [home], source: {title: A run, kind: answer}}";
    assert_eq!(at_home(claims(&[recording], &[], &[])), [Support::Unknown; 2]);
}

#[test]
fn a_page_that_names_no_platform_speaks_of_the_implied_ones() {
    let merged = claims(
        &[CLAIM],
        &[],
        &[("platforms.yaml", "default: home", "default: home\nimplied: [cloud]")],
    );
    assert_eq!(
        ["cloud", "home"].map(|it| cell(&merged, "large-2", it)),
        [Support::Yes, Support::Unknown]
    );
}

#[test]
fn an_observed_refusal_is_a_known_one() {
    let written = "{is: no, no_refusal_known: true, platforms: [home], source: manual}";
    let merged = claims(&[written], &["model: large, platform: home, is: refused"], &[]);
    assert_eq!(
        Vec::from_iter(merged.iter().map(|it| (it.models.len(), it.no_refusal_known))),
        [(1, false), (0, true)]
    );
}
