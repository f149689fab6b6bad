//! Compares spec/ with the official Python SDK: tests drawn from the YAML cannot find its mistakes.
//!
//! `cargo test` uses the facts in `sdk.json`. `scripts/sdk_facts.py` extracts those of another
//! release, and names their file in `SDK_FACTS`.

mod compare;
mod draft;
mod facts;
mod planted;
mod request;

use std::{env, fs};

use serde::Deserialize;

use compare::{Accepted, compare};
use facts::Facts;

const COMMITTED: &str = include_str!("sdk.json");

#[derive(Deserialize)]
struct Release {
    version: String,
    facts: Facts,
}

impl Release {
    fn parse(json: &str) -> Self {
        serde_json::from_str(json).expect("facts written by scripts/sdk_facts.py")
    }
}

#[test]
fn spec_agrees_with_the_sdk() {
    let mut sdk = match env::var_os("SDK_FACTS") {
        Some(path) => Release::parse(&fs::read_to_string(path).expect("SDK_FACTS names a file")),
        None => Release::parse(COMMITTED),
    };
    let mut spec = Facts::of_registry();
    request::allow_looser_spec(&mut sdk.facts, &mut spec);
    let accepted: Vec<Accepted> = serde_yaml::from_str(include_str!("accepted.yaml")).unwrap();
    assert!(accepted.iter().all(|entry| !entry.reason.trim().is_empty()), "a reason is empty");

    let report = compare(&sdk.facts, &spec, &accepted);
    println!("spec/ against anthropic {}\n\n{report}", sdk.version);
    print!("{}", draft::yaml(&report.missing, &sdk.facts));
    assert!(report.passes(), "spec/ and anthropic {} disagree", sdk.version);
}
