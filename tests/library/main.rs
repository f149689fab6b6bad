//! The library, as a dependent sees it.

mod ageing;
mod cache;
mod calls;
mod cases;
mod conformance;
mod fixing;
mod growth;
mod input;
mod laws;
mod limits;
mod queries;
mod retargeting;
mod rule_examples;
#[path = "../support/schema.rs"]
mod schema;
mod sdk_arguments;
mod snapshots;
#[path = "../support/mod.rs"]
mod support;
mod syntax;
