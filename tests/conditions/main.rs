//! The compiled conditions find what a plain reading of the YAML does. `PROPTEST_CASES` runs more.

#![cfg(feature = "check")]

mod interpreter;
mod requests;

use std::collections::BTreeSet;

use proptest::test_runner::{Config, RngAlgorithm, TestRng};
use toolspec::check::{Checker, Options, Severity};
use toolspec::registry::{self, Rule};

use interpreter::{Spec, Target};
use requests::Dice;

const BODIES_PER_TARGET: u32 = 8;

/// Options that report no rule but this one.
fn options_for(rule: &Rule) -> Options {
    let others = registry::rules().iter().filter(|other| **other != rule);
    let mut options = Options::default();
    options.severities = others.map(|&other| (other, None::<Severity>)).collect();
    options
}

fn checker_of(options: Options, target: &Target) -> Checker {
    let mut options = options.with_platform(target.platform);
    options.model = Some(target.model.map_or("unknown", |model| model.id).to_owned());
    (options.api_version, options.endpoint) = (target.api_version, target.endpoint);
    options.betas =
        target.headers.as_ref().map(|sent| sent.iter().map(ToString::to_string).collect());
    Checker::new(options)
}

/// The rules whose constants stand after `prefix` in the source.
fn rules_named(source: &str, prefix: &str) -> BTreeSet<String> {
    let constant = |rest: &str| {
        let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap();
        name.to_lowercase().replace('_', "-")
    };
    source
        .split(prefix)
        .skip(1)
        .filter(|rest| rest.starts_with(char::is_uppercase))
        .map(constant)
        .collect()
}

fn text_below(path: &std::path::Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_below(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn the_compiled_conditions_agree_with_the_interpreter() {
    let spec = Spec::read();
    let generated = include_str!(concat!(env!("OUT_DIR"), "/tables.rs"));
    let handwritten = text_below(concat!(env!("CARGO_MANIFEST_DIR"), "/src/check").as_ref());
    // A shape, a feature or handwritten code reports these as well.
    let shared =
        &rules_named(generated, "rule: Some(&RULE_") | &rules_named(&handwritten, "rules::");
    let mut never_met = Vec::new();
    for case in &spec.cases {
        let rule = registry::rule(&case.rule).unwrap();
        let is_shared = shared.contains(rule.id);
        let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[26; 32]));
        let mut met = false;
        let alone = options_for(rule);
        for _ in 0..Config::default().cases / BODIES_PER_TARGET {
            let target = dice.target(&spec, case);
            let checker = checker_of(alone.clone(), &target);
            for _ in 0..BODIES_PER_TARGET {
                let body = dice.body(case, &target);
                // Without `messages` the body is no request.
                let Ok(report) = checker.check(&body.to_string()) else { continue };
                let found: BTreeSet<_> =
                    report.diagnostics.into_iter().map(|it| it.pointer).collect();
                let cases = spec.cases.iter().filter(|other| other.rule == case.rule);
                let expected: BTreeSet<_> =
                    cases.flat_map(|case| spec.findings(case, &body, &target)).collect();
                let agree =
                    if is_shared { found.is_superset(&expected) } else { found == expected };
                assert!(
                    agree,
                    "{rule}: found {found:?}, expected {expected:?}\n{target:?}\n{body}"
                );
                met = met || !spec.findings(case, &body, &target).is_empty();
            }
        }
        if !met {
            never_met.push(format!("{rule}: {}", case.when));
        }
    }
    assert!(spec.cases.len() >= 15);
    // Chance may miss a narrow condition, and a new one must not need Rust. Its example still runs.
    let missed = never_met.join("\n");
    assert!(20 * never_met.len() <= spec.cases.len(), "no random request met these:\n{missed}");
}
