//! Conditions: the rules that say which values do not go together.

use super::{Json, Map, Severity};

/// Tests by path, and the keys of a `Scope`.
pub type When = Map<Json>;

yaml_types! {
    /// One way to break a rule.
    #[derive(serde::Serialize)]
    pub struct Case {
        /// Tests by path, and the keys of `only_for`. The rule is broken where all hold.
        pub when: When,
        /// Exemptions, each with tests by path and perhaps `endpoints` and `with_headers`.
        #[serde(default)]
        pub unless: Vec<When>,
        /// Where the finding points; the last path of `when` if absent.
        pub at: Option<String>,
        /// Report once, at the first match past so many.
        pub more_than: Option<Amount>,
        /// It may quote `{value}`, `{key}`, `{/path}`, `{limit}`, `{count}`, `{model}` and `{platform}`.
        pub message: Option<String>,
        pub fix: Option<Fix>,
        /// A lower one than the rule's.
        pub severity: Option<Severity>,
    }

    /// The targets for which something holds. A target that is not known is outside it.
    #[derive(Default)]
    #[serde(default)]
    pub struct Scope {
        /// Model ids, aliases and groups.
        pub models: Vec<String>,
        /// Models to leave out of `models`.
        pub except: Vec<String>,
        pub platforms: Vec<String>,
        pub api_versions: Vec<String>,
        pub endpoints: Vec<String>,
        /// Features that the model is known to have.
        pub has: Vec<String>,
        /// Features that the model is known to lack.
        pub lacks: Vec<String>,
        /// One of these is sent.
        pub with_headers: Vec<String>,
        /// None of these is sent.
        pub without_headers: Vec<String>,
    }

    /// The tests on one value, all of which must hold.
    #[derive(Default)]
    #[serde(default)]
    pub struct Tests {
        pub not: Option<Json>,
        pub uses: Option<String>,
        #[serde(rename = "type")]
        pub kind: Option<JsonType>,
        pub above: Option<Amount>,
        pub below: Option<Amount>,
        pub at_least: Option<Amount>,
        pub at_most: Option<Amount>,
        pub longer_than: Option<Amount>,
        pub empty: Option<bool>,
        pub blank: Option<bool>,
        pub ends_in_space: Option<bool>,
        pub starts_with: Option<String>,
        pub first: Option<bool>,
        pub last: Option<bool>,
        pub repeats: bool,
        #[serde(rename = "in")]
        pub among: Option<String>,
        pub not_in: Option<String>,
    }

    #[derive(Debug, Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum JsonType { Boolean, Number, String, Array, Object }

    /// A number, a path to one, one of the rule's `limits`, or a limit of the target.
    #[derive(serde::Serialize)]
    #[serde(untagged, expecting = "a number, a path or the name of a limit")]
    pub enum Amount {
        Number(f64),
        Named(String),
    }

    /// Give one of `drop`, `set`, `set_to` and `rename`, and one of `effect` and `safe`.
    #[derive(Default, serde::Serialize)]
    #[serde(default)]
    pub struct Fix {
        /// The value to change; that of the finding if absent.
        pub at: Option<String>,
        pub drop: bool,
        pub set: Option<Json>,
        pub set_to: Option<Amount>,
        /// The new key.
        pub rename: Option<String>,
        /// What changes for the user. Only `fix --unsafe` then applies it.
        pub effect: Option<String>,
        /// The request means the same afterwards.
        pub safe: bool,
    }
}
