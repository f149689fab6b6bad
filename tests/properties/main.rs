//! Properties of the generated rules. They draw on the registry, so a new version needs no new test.

mod entries;
mod fixing;
mod laws;
mod requests;
#[path = "../support/schema.rs"]
mod schema;
mod schemas;
mod shapes;
#[path = "../support/mod.rs"]
mod support;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs `test` on `cases` values, the same ones every time unless `PROPTEST_CASES` asks for more.
fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(20_261_225),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let run = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    run.unwrap_or_else(|failure| panic!("{failure}"));
}
