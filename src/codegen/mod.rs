//! The generator: YAML is loaded, linted, resolved to flat records and emitted as Rust.
//!
//! `build.rs` and the tests compile this by `#[path]`; it is no part of the library.
//! It resolves and emits only what the crate's features use.

#![cfg_attr(
    not(all(feature = "check", feature = "tools")),
    allow(dead_code, unused_imports, reason = "the features decide which parts are read")
)]

mod emit;
mod findings;
mod lint;
mod load;
mod migrate;
pub mod records;
pub mod resolve;
pub mod spec;
mod warn;

pub use findings::Finding;
pub use load::{File, read};

/// The generated source.
#[derive(Debug, PartialEq)]
pub struct Code {
    /// The text of each file, by its name.
    pub files: spec::Map<String>,
    /// What is probably a slip in the spec.
    pub warnings: Vec<Finding>,
}

/// Generates the code for a spec, or says everything that is wrong with it.
pub fn generate(files: &[File]) -> Result<Code, Vec<Finding>> {
    let (registry, warnings) = registry_of(files)?;
    Ok(Code { files: emit::emit(&registry), warnings })
}

/// The resolved records of a spec, and its warnings.
pub fn registry_of(files: &[File]) -> Result<(resolve::Registry, Vec<Finding>), Vec<Finding>> {
    let mut findings = findings::Findings::default();
    let registry = load::load(files, &mut findings).map(|spec| {
        lint::lint(&spec, &mut findings);
        warn::warn(&spec, &mut findings);
        resolve::resolve(&spec, &mut findings)
    });
    let warnings = findings.finish()?;
    Ok((registry.expect("a file that cannot be loaded is a fault"), warnings))
}
