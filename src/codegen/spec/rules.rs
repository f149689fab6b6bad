//! The files under `spec/rules/`.

use super::{
    Amount, Callers, Case, Execution, Fix, Json, Map, Scope, Severity, Source, Sources, ToolKind,
    When,
};

yaml_types! {
    pub struct RulesFile {
        pub title: String,
        /// Sources by short name, which any file may cite.
        #[serde(default)]
        pub sources: Map<Source>,
        /// A place for the YAML anchors that the examples share.
        #[serde(default, rename = "snippets")]
        pub _snippets: Vec<Json>,
        /// The tools that the docs list its rules under.
        pub concerns: Option<Selector>,
        pub rules: Map<Rule>,
    }

    pub struct Rule {
        pub severity: Severity,
        /// It rests on the registry's lists being complete, so it only warns of a request that may be newer.
        #[serde(default)]
        pub ages: bool,
        /// One sentence that states the fault.
        pub summary: String,
        pub explanation: String,
        /// The tools that the docs list it under, in place of its file's.
        pub concerns: Option<Selector>,
        /// What to write instead.
        pub help: Option<String>,
        #[serde(default)]
        pub source: Sources,
        /// The service's wording, as patterns in which `*` stands for any text.
        #[serde(default)]
        pub service_says: Vec<String>,
        /// Makes the rule wholly data: a constraint on the entries of `tools`.
        #[serde(rename = "relation")]
        pub constraint: Option<Constraint>,
        /// Makes the rule wholly data: tests by path, and the keys of `only_for`.
        pub when: Option<When>,
        /// Exemptions from `when` and from every case.
        #[serde(default)]
        pub unless: Vec<When>,
        /// Where the finding points; the last path of `when` if absent.
        pub at: Option<String>,
        /// Report once, at the first match past so many.
        pub more_than: Option<Amount>,
        /// It may quote `{value}`, `{key}`, `{/path}`, `{limit}`, `{count}`, `{model}` and `{platform}`.
        pub message: Option<String>,
        /// The fix of its findings, whatever reports them.
        pub fix: Option<Fix>,
        /// Several conditions, in place of `when`.
        #[serde(default)]
        pub cases: Vec<Case>,
        /// The targets for which the rule holds, whatever reports it.
        pub only_for: Option<Scope>,
        /// Numbers for its conditions, its examples or the handwritten code.
        #[serde(default)]
        pub limits: Map<usize>,
        /// Word lists for the handwritten code.
        #[serde(default)]
        pub lists: Map<Vec<String>>,
        /// A header under which the rule does not hold.
        pub lifted_by: Option<String>,
        /// Rules that report the same cause; if one does, this one keeps quiet.
        #[serde(default)]
        pub yields_to: Vec<String>,
        /// Write `fix: {drop: true, effect: …}` instead.
        pub drop: Option<String>,
        /// Where the examples are sent.
        pub platform: Option<String>,
        /// The API version that the examples are sent with; unknown if absent.
        pub api_version: Option<String>,
        /// The endpoint that the examples are sent to; unknown if absent.
        pub endpoint: Option<String>,
        /// The examples are requests of a Message Batch.
        #[serde(default)]
        pub in_batch: bool,
        pub repeat: Option<Repeat>,
        /// A request that breaks the rule: top-level keys to set on the example of `request.yaml`.
        pub bad: Map<Json>,
        /// A request that keeps it: top-level keys to set on `bad`. Null removes one.
        pub good: Map<Json>,
    }

    /// Grows the examples to a limit: a string, or the last item of an array or object, with `#` as its number.
    pub struct Repeat {
        /// A JSON pointer.
        pub at: String,
        /// The rule's limit, another's as `RULE.LIMIT`, a shape's `max` as `SHAPE.max`, or a limit of the target.
        pub limit: Option<String>,
        /// How many of what `limit` counts stand elsewhere in the example.
        #[serde(default)]
        pub less: usize,
        /// Without `limit`: how often it stands in the bad example.
        pub bad: Option<usize>,
        /// Without `limit`: how often it stands in the good example.
        pub good: Option<usize>,
    }

    /// A constraint on entries. `tools` selects the entries at fault, and `at` the field to point at.
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Constraint {
        /// No entry may match.
        Forbidden { tools: Selector, at: Option<String> },
        /// At most one of `fields` may be set.
        ExclusiveFields { tools: Selector, fields: Vec<String> },
        /// The object under `at` needs one of `fields`.
        NeedsOneField { tools: Selector, at: String, fields: Vec<String> },
        /// None of `fields` may be an empty array.
        NotEmpty { tools: Selector, fields: Vec<String> },
        /// Some entry must match `companion`.
        NeedsCompanion {
            tools: Selector,
            companion: Selector,
            at: Option<String>,
            /// Report the first entry only.
            #[serde(default)]
            once: bool,
        },
        /// No other entry may match `other`.
        ConflictsWithTool { tools: Selector, other: Selector, at: Option<String> },
        /// `header` may not be sent.
        ConflictsWithHeader { tools: Selector, header: String },
        /// At most `max` entries may match.
        AtMost { tools: Selector, max: usize },
    }

    /// Entries that meet every condition given.
    #[derive(Default)]
    #[serde(default)]
    pub struct Selector {
        pub families: Vec<String>,
        pub except_families: Vec<String>,
        pub runs_on: Option<Execution>,
        pub kinds: Vec<ToolKind>,
        pub capability: Option<String>,
        pub lacks_capability: Option<String>,
        pub deferred: Option<bool>,
        /// Defined in `messages`, not in `tools`.
        pub inline: Option<bool>,
        pub callers: Option<Callers>,
        /// Fields that are present, and neither null nor false.
        pub set: Vec<String>,
    }
}

impl Constraint {
    /// The entries at fault.
    pub fn tools(&self) -> &Selector {
        match self {
            Self::Forbidden { tools, .. }
            | Self::ExclusiveFields { tools, .. }
            | Self::NeedsOneField { tools, .. }
            | Self::NotEmpty { tools, .. }
            | Self::NeedsCompanion { tools, .. }
            | Self::ConflictsWithTool { tools, .. }
            | Self::ConflictsWithHeader { tools, .. }
            | Self::AtMost { tools, .. } => tools,
        }
    }
}
