//! The generated types, as a client of the API would use them.
#![cfg(all(feature = "tools", feature = "check"))]

mod builders;
mod families;
mod inputs;
mod order;
mod reading;
#[path = "../support/schema.rs"]
mod schema;
mod server;
#[allow(dead_code, reason = "only the values that fit are needed here")]
#[path = "../properties/shapes.rs"]
mod shapes;

use std::io::Write;
use std::{fs, path::Path};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::Value;
use toolspec::registry::Shape;

/// Values that fit the shape, the same ones every time.
fn samples(shape: &'static Shape, count: usize) -> Vec<Value> {
    let (strategy, mut runner) = (shapes::valid(shape), TestRunner::deterministic());
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Writes past the harness, which hides what a passing test prints.
fn say(text: &str) {
    std::io::stderr().write_all(format!("{text}\n").as_bytes()).unwrap();
}

/// The text of each shared case that the service accepts. Without them it says that it skips.
fn accepted_cases() -> Option<Vec<String>> {
    // Only the verdict is read, since a refused request may not be valid Unicode.
    #[derive(serde::Deserialize)]
    struct Case {
        expect: String,
    }
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases");
    if !cases.is_dir() {
        say(&format!("SKIPPED: there are no conformance cases in {}", cases.display()));
        return None;
    }
    let folders = ["", "whole", "service"].map(|name| fs::read_dir(cases.join(name)).unwrap());
    let files = folders.into_iter().flatten().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|it| it == "jsonl"));
    let text: String = files.map(|file| fs::read_to_string(file).unwrap() + "\n").collect();
    let lines = text.lines().filter(|line| !line.is_empty());
    let is_accepted = |line: &&str| serde_json::from_str::<Case>(line).unwrap().expect == "accept";
    Some(lines.filter(is_accepted).map(str::to_owned).collect())
}
