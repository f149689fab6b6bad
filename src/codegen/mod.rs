//! The generator: YAML is loaded, linted, resolved to flat records and emitted as Rust.
//!
//! `build.rs` and the tests compile this by `#[path]`; it is no part of the library.

mod emit;
mod findings;
mod lint;
mod load;
mod migrate;
mod records;
mod resolve;
pub mod spec;
mod warn;

pub use findings::Finding;
pub use load::{File, read, read_rust};

/// The generated source files.
#[derive(Debug, PartialEq)]
pub struct Code {
    pub tables: String,
    pub validators: String,
    pub conditions: String,
    pub types: String,
    slips: Vec<Finding>,
    handwritten_rules: Vec<warn::HandwrittenRule>,
}

impl Code {
    /// What is probably a slip in the spec, given the handwritten source of the checker.
    pub fn warnings(&self, rust: &[String]) -> Vec<Finding> {
        let about_rules = self.handwritten_rules.iter().filter_map(|rule| rule.warning(rust));
        self.slips.iter().cloned().chain(about_rules).collect()
    }
}

/// Generates the code for a spec, or says everything that is wrong with it.
pub fn generate(files: &[File]) -> Result<Code, Vec<Finding>> {
    let mut findings = findings::Findings::default();
    let resolved = load::load(files, &mut findings).map(|spec| {
        lint::lint(&spec, &mut findings);
        warn::about_versions(&spec, &mut findings);
        (resolve::resolve(&spec, &mut findings), spec)
    });
    let slips = findings.finish()?;
    let (registry, spec) = resolved.expect("a file that cannot be loaded is a fault");
    let [tables, validators, conditions, types] = emit::emit(&registry);
    Ok(Code {
        tables,
        validators,
        conditions,
        types,
        slips,
        handwritten_rules: warn::handwritten_rules(&spec, &registry),
    })
}
