//! Turns resolved records into Rust. Every decision has been made by now.

#[cfg(feature = "check")]
mod checker_constants;
#[cfg(feature = "check")]
mod conditions;
mod constants;
mod tables;
#[cfg(any(feature = "check", feature = "tools"))]
mod tokens;
#[cfg(feature = "tools")]
mod types;
#[cfg(feature = "check")]
mod validators;

use super::resolve::Registry;
use super::spec::Map;

const HEADING: &str =
    "// Generated from spec/ by `cargo build`. Edit the YAML. To read this, run `rustfmt` on it.\n";

/// The text of each generated file, by its name.
pub fn emit(registry: &Registry) -> Map<String> {
    let tables = [
        constants::emit(registry),
        #[cfg(feature = "check")]
        checker_constants::emit(registry),
        tables::emit(registry),
    ];
    let mut files = Map::new();
    let mut add =
        |name: &str, text: String| files.insert(name.to_owned(), HEADING.to_owned() + &text);
    add("tables.rs", tables.join(""));
    #[cfg(feature = "check")]
    add("validators.rs", tokens::print(validators::emit(registry)));
    #[cfg(feature = "check")]
    add("conditions.rs", tokens::print(conditions::emit(&registry.checks)));
    #[cfg(feature = "tools")]
    add("types.rs", tokens::print(types::emit(&registry.types)));
    files
}
