//! The registry as JSON, for programs in other languages, and what changed between two exports.
//!
//! ```
//! use toolspec::export;
//!
//! let now = export::registry();
//! assert_eq!(now["versions"]["bash_20250124"]["name"], "bash");
//!
//! let mut earlier = now.clone();
//! earlier["versions"].as_object_mut().unwrap().remove("bash_20250124");
//! let changes = export::diff(&earlier, &now);
//! assert_eq!(changes[0].message, "version `bash_20250124`: added");
//! assert!(!changes[0].could_break);
//! ```
//!
//! A record's keys are the fields of its type in [`registry`](mod@crate::registry), and a reference
//! to another record is that one's id. Keys may be added in any release.

#[macro_use]
mod part;

mod breaks;
mod catalogue;
mod diff;
#[cfg(any(feature = "cli", feature = "bindings"))]
mod resolution;
mod rules;
mod schema;
mod shapes;
mod tools;

use serde_json::Value;

pub use diff::{Change, diff};
#[cfg(feature = "cli")]
pub(crate) use part::{merged, object_of};
#[cfg(any(feature = "cli", feature = "bindings"))]
pub(crate) use resolution::{Answered, Resolved};
pub use schema::tools_schema;

use crate::registry::{self, Model, Refusal, Rule, ToolVersion};
use part::Part::{Harmless, Named, Noted, Record};
use part::{Keys, by_name};

/// The export's `format`. It is raised only when an older reader would misread the export.
pub const FORMAT: u64 = 1;

/// Declares the sections of the export: `SECTIONS` for `diff`, and the function that fills them.
macro_rules! sections {
    ($($key:ident: $part:expr => $value:expr,)*) => {
        static SECTIONS: Keys = &[$((stringify!($key), $part)),*];

        /// The whole registry, as `toolspec export` prints it.
        pub fn registry() -> Value {
            let mut sections = serde_json::Map::new();
            $(sections.insert(stringify!($key).to_owned(), Value::from($value));)*
            sections.into()
        }
    };
}

sections! {
    format: Harmless => FORMAT,
    verified: Harmless => registry::VERIFIED,
    versions: Named("version", &Record(&[&tools::VERSION])) => by_id(registry::versions(), version),
    families: Named("family", &Record(&[&tools::FAMILY])) => by_id(registry::families(), tools::family),
    properties: Named("property", &Record(&[&tools::PROPERTY])) => by_id(registry::properties(), tools::property),
    callers: Named("caller", &Record(&[&tools::CALLER])) => by_id(registry::callers(), tools::caller),
    models: Named("model", &Record(&[&catalogue::MODEL])) => by_id(registry::models(), model),
    platforms: Named("platform", &Record(&[&catalogue::PLATFORM])) => by_id(registry::platforms(), catalogue::platform),
    betas: Named("header", &Record(&[&catalogue::BETA])) => by_id(registry::betas(), catalogue::beta),
    features: Named("feature", &Record(&[&catalogue::FEATURE])) => by_id(registry::features(), catalogue::feature),
    limits: Named("limit", &Record(&[&catalogue::LIMIT])) => by_id(registry::limits(), catalogue::limit),
    api_versions: Named("API version", &Record(&[&catalogue::API_VERSION]))
        => by_id(registry::api_versions(), catalogue::api_version),
    endpoints: Named("endpoint", &Record(&[&catalogue::ENDPOINT])) => by_id(registry::endpoints(), catalogue::endpoint),
    settings: Noted("setting", &Record(&[&catalogue::SETTING]))
        => by_name(registry::settings(), |it| (it, catalogue::setting(it))),
    spellings: Named("spelling", &Record(&[&catalogue::SPELLING]))
        => by_name(registry::spellings(), |it| (format!("{}*{}", it.prefix, it.suffix), catalogue::spelling(it))),
    rules: Named("rule", &Record(&[&rules::RULE])) => by_id(registry::rules(), rule),
    refusals: Noted("refusal", &Record(&[&rules::REFUSAL])) => by_id(registry::refusals(), refusal),
    shapes: Named("shape", &Record(&[&shapes::SHAPE])) => shapes::of_request(),
    disagreements: Noted("disagreement", &Record(&[&catalogue::DISAGREEMENT]))
        => by_name(registry::disagreements(), |it| (it.subject, catalogue::disagreement(it))),
}

/// One tool version, as it stands under `versions`.
pub fn version(version: &ToolVersion) -> Value {
    tools::version(version)
}

/// One model, as it stands under `models`.
pub fn model(model: &Model) -> Value {
    catalogue::model(model)
}

/// One rule, as it stands under `rules`.
pub fn rule(rule: &Rule) -> Value {
    rules::rule(rule)
}

/// One refusal, as it stands under `refusals`.
pub fn refusal(refusal: &Refusal) -> Value {
    rules::refusal(refusal)
}

/// A value as sorted and indented text, for a file under review.
pub fn pretty(mut value: Value) -> String {
    value.sort_all_objects();
    format!("{value:#}\n")
}

fn by_id<T: std::fmt::Display>(
    records: &'static [&'static T],
    export: fn(&'static T) -> Value,
) -> Value {
    by_name(records, |&record| (record, export(record)))
}

#[cfg(any(feature = "cli", feature = "bindings"))]
pub(crate) fn ids(records: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut ids = Vec::new();
    for record in records {
        ids.push(record.to_string());
    }
    ids
}

/// JSON text from the registry, which the generator wrote.
pub(crate) fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}
