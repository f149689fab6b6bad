//! The files under `spec/tools/`.

use super::{
    Beta, CacheLevel, Caller, Claim, Execution, Header, Json, Map, MemberResult, RelationKind,
    Shape, Source, Sources, Status,
};

yaml_types! {
    /// One family of tools and all its versions.
    pub struct FamilyFile {
        pub family: String,
        pub title: String,
        pub runs_on: Execution,
        #[serde(default)]
        pub kind: FamilyKind,
        /// The first level of the prompt cache that adding or removing the tool voids; `tools` if absent.
        pub cached_in: Option<CacheLevel>,
        /// Write `results` instead.
        #[serde(default)]
        pub call_names: Vec<String>,
        /// The block that answers each server call, by the call's name.
        #[serde(default)]
        pub results: Map<ServerResult>,
        /// The family's calls in the history need its header, even without the tool.
        #[serde(default)]
        pub history_needs_header: bool,
        #[serde(default)]
        pub source: Sources,
        /// Sources by short name, which any file may cite.
        #[serde(default)]
        pub sources: Map<Source>,
        #[serde(default)]
        pub capabilities: Map<Capability>,
        #[serde(default)]
        pub betas: Map<Beta>,
        #[serde(default)]
        pub callers: Map<Caller>,
        /// Shapes that any file may `use`.
        #[serde(default)]
        pub shapes: Map<Shape>,
        /// By `type`.
        pub versions: Map<Version>,
    }

    /// The block that answers a server call.
    pub struct ServerResult {
        /// Its `type`.
        pub block: String,
        /// What its `content.error_code` may be; anything if absent.
        #[serde(default)]
        pub error_codes: Vec<String>,
    }

    #[derive(Copy, Default, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum FamilyKind { #[default] Provided, UserDefined, Mcp }

    pub struct Capability {
        pub summary: String,
        /// A feature without which the capability does not work.
        pub needs: Option<String>,
    }

    /// One `type`. Keys marked "inherited" come from `extends` unless they are given.
    pub struct Version {
        pub status: Status,
        /// Other `type` strings that stand for this version.
        #[serde(default)]
        pub aliases: Vec<String>,
        /// The version of this family to inherit from.
        pub extends: Option<String>,
        /// How this version relates to earlier ones of its family.
        #[serde(default)]
        pub follows: Map<RelationKind>,
        /// The fixed `name`. Inherited.
        pub name: Option<String>,
        /// A set from `properties.yaml`. Inherited.
        pub properties: Option<String>,
        /// `allowed_callers` when it is absent. Inherited.
        pub default_callers: Option<Vec<String>>,
        /// Capabilities, on top of the inherited ones.
        #[serde(default)]
        pub adds: Vec<String>,
        /// Fields that are new or differ from the inherited ones.
        #[serde(default)]
        pub fields: Map<Shape>,
        /// A client tool's input, if it has no commands. Inherited.
        pub input: Option<Shape>,
        /// The input key that selects a command. Inherited.
        pub command_key: Option<String>,
        /// Commands that are new or differ, each with its input fields.
        #[serde(default)]
        pub commands: Map<Map<Shape>>,
        /// Commands that are offered only when a field of the entry is true. Inherited.
        pub command_switches: Option<Map<String>>,
        /// Makes the version a client toolset. Inherited.
        pub toolset: Option<Toolset>,
        /// Members that are new or differ.
        #[serde(default)]
        pub members: Map<Member>,
        /// What the version does not inherit.
        #[serde(default)]
        pub removes: Removes,
        /// How an entry of a version that this one follows becomes one of this. Inherited.
        pub migration: Option<Migration>,
        /// Top-level keys that a request with a minimal entry needs too. Inherited.
        pub alongside: Option<Map<Json>>,
        /// Never inherited.
        #[serde(default)]
        pub headers: Vec<Header>,
        /// Never inherited. What no claim covers is unknown.
        #[serde(default)]
        pub support: Vec<Claim>,
        /// The only models that a model-keyed version is meant for.
        #[serde(default)]
        pub made_for: Vec<String>,
        /// Models that a model-keyed version is not meant for.
        #[serde(default)]
        pub not_for: Vec<String>,
        /// Which models the entry's `model` may name. Never inherited.
        pub advisors: Option<Advisors>,
        #[serde(default)]
        pub source: Sources,
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct Removes {
        pub fields: Vec<String>,
        pub commands: Vec<String>,
        pub members: Vec<String>,
        pub capabilities: Vec<String>,
    }

    pub struct Toolset {
        /// The `toolset_name` of its calls.
        pub name: String,
        /// The result of each call that follows a failure in a batch.
        pub halt_text: String,
        /// The block types that a member's result may hold.
        pub result_blocks: Vec<String>,
        /// A member's input streams as one delta.
        pub input_in_one_delta: bool,
    }

    pub struct Member {
        /// `true` if absent.
        pub enabled: Option<bool>,
        /// The input's fields. Each optional one may also be null.
        #[serde(default)]
        pub input: Map<Shape>,
        #[serde(default)]
        pub needs_one_of: Vec<String>,
        /// `text` if absent.
        pub result: Option<MemberResult>,
    }

    pub struct Migration {
        /// Fields of the earlier entry that this version has no use for.
        pub drops: Vec<String>,
        /// What the application must do differently.
        pub note: String,
    }

    pub struct Advisors {
        /// Strongest first. A model may consult its own tier and those before it.
        pub tiers: Vec<Vec<String>>,
        /// Models that never advise.
        pub never: Vec<String>,
        #[serde(default)]
        pub source: Sources,
    }
}

impl FamilyFile {
    /// The names under which the service calls the family's tools.
    pub fn server_calls(&self) -> Vec<&str> {
        if self.runs_on == super::Execution::Client {
            return Vec::new();
        }
        let own = self.versions.values().filter_map(|version| version.name.as_ref());
        let mut calls = Vec::new();
        for name in own.chain(&self.call_names).chain(self.results.keys()) {
            if !calls.contains(&name.as_str()) {
                calls.push(name);
            }
        }
        calls
    }
}
