//! The files at the top of `spec/`, and the locales.

use super::{BetaStatus, Claim, Header, Json, Map, Shape, Source, Sources};

yaml_types! {
    pub struct MetaFile {
        /// The version of this format.
        pub format: u32,
        /// The day on which the spec was last held against its sources.
        pub verified: String,
        /// Sources by short name.
        pub sources: Map<Source>,
    }

    pub struct PlatformsFile {
        pub default: String,
        /// The platforms and groups that a page speaks of when it names none.
        #[serde(default)]
        pub implied: Vec<String>,
        pub platforms: Map<Platform>,
        /// Named lists of platforms and other groups.
        #[serde(default)]
        pub groups: Map<Vec<String>>,
    }

    pub struct Platform {
        pub title: String,
        /// It spells and retires models in its own way.
        #[serde(default)]
        pub own_models: bool,
        /// The model is in the URL, not the body.
        #[serde(default)]
        pub model_in_url: bool,
        /// The `anthropic_version` that marks a body as meant for this platform.
        pub body_version: Option<String>,
        /// It reads betas from the body's `anthropic_beta`, not from a header.
        #[serde(default)]
        pub betas_in_body: bool,
        pub max_request_mb: Option<usize>,
        /// A higher limit that another source gives. Between the two, the finding is a warning.
        pub disputed_request_mb: Option<usize>,
        /// Write `spellings` with `region` in `models.yaml` instead.
        #[serde(default)]
        pub model_prefixes: Vec<String>,
        /// Which models it serves.
        #[serde(default)]
        pub serves: Vec<Claim>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct ModelsFile {
        /// By API id, newest first.
        pub models: Map<Model>,
        /// Named lists of models and other groups.
        #[serde(default)]
        pub groups: Map<Vec<String>>,
        #[serde(default)]
        pub limits: Map<TargetLimit>,
        /// What gateways and clients put around a model's id.
        #[serde(default)]
        pub spellings: Vec<Spelling>,
    }

    /// A number that depends on the model, the platform or both.
    pub struct TargetLimit {
        /// As it reads in the middle of a sentence.
        pub title: String,
        /// The first that covers the target holds. What none covers is unknown.
        pub values: Vec<LimitValue>,
    }

    pub struct LimitValue {
        pub is: usize,
        /// Model ids, aliases and groups; any model if absent.
        #[serde(default)]
        pub models: Vec<String>,
        /// Models to leave out of `models`.
        #[serde(default)]
        pub except: Vec<String>,
        /// Platform ids and groups; any platform if absent.
        #[serde(default)]
        pub platforms: Vec<String>,
        #[serde(default)]
        pub source: Sources,
    }

    /// Give `prefix`, `suffix` or both.
    pub struct Spelling {
        #[serde(default)]
        pub prefix: String,
        #[serde(default)]
        pub suffix: String,
        /// A `.` may stand for a `-` of the id, as in `4.6`.
        #[serde(default)]
        pub dotted: bool,
        /// The prefix is the platform's own, and says in which regions the request may run.
        #[serde(default)]
        pub region: bool,
        /// The platform that it sends the request to, if it says.
        pub platform: Option<String>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct Model {
        pub title: String,
        #[serde(default)]
        pub aliases: Vec<String>,
        /// Its id on each platform that has its own.
        #[serde(default)]
        pub ids: Map<String>,
        /// Further spellings, such as default deployment names.
        #[serde(default)]
        pub other_ids: Vec<String>,
        /// Access is by invitation.
        #[serde(default)]
        pub restricted: bool,
        pub max_output_tokens: Option<usize>,
        /// The effort of a request that sets none.
        pub default_effort: Option<String>,
        /// The day on which it came out. An earlier page that names no model does not speak of it.
        pub released: Option<String>,
        pub deprecated: Option<String>,
        /// The day of its retirement, past or announced.
        pub retired: Option<String>,
        /// Write `retired_on: {PLATFORM: null}` instead.
        #[serde(default)]
        pub still_on: Vec<String>,
        /// The day of its retirement on each platform that has its own; null if none is announced.
        #[serde(default)]
        pub retired_on: Map<Option<String>>,
        /// The model that it succeeds.
        pub predecessor: Option<String>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct BetasFile {
        pub betas: Map<Beta>,
    }

    pub struct Beta {
        pub status: BetaStatus,
        pub summary: String,
        /// Earlier headers that this one can be sent in place of.
        #[serde(default)]
        pub includes: Vec<String>,
        /// Where it is accepted.
        #[serde(default)]
        pub support: Vec<Claim>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct FeaturesFile {
        /// Sources by short name, which any file may cite.
        #[serde(default)]
        pub sources: Map<Source>,
        pub features: Map<Feature>,
    }

    pub struct Feature {
        /// As it reads in the middle of a sentence.
        pub title: String,
        /// The rule that reports a model or platform that lacks it, in place of the general ones.
        pub rule: Option<String>,
        #[serde(default)]
        pub headers: Vec<Header>,
        #[serde(default)]
        pub support: Vec<Claim>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct PropertiesFile {
        pub properties: Map<Property>,
        pub sets: Map<PropertySet>,
        pub callers: Map<Caller>,
        pub default_callers: Vec<String>,
        pub shapes: Map<Shape>,
    }

    pub struct Property {
        pub summary: String,
        pub shape: Shape,
        /// The first is the property's guide.
        #[serde(default)]
        pub source: Sources,
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct PropertySet {
        pub takes: Vec<String>,
        /// List properties that take only these items.
        pub only: Map<Vec<String>>,
        pub per_member: Vec<String>,
        pub in_mcp_config: Vec<String>,
        /// Unavailable properties for which `false` is a warning, not an error.
        pub tolerates_false: Vec<String>,
    }

    pub struct Caller {
        pub summary: String,
        #[serde(default)]
        pub is_code: bool,
        #[serde(default)]
        pub legacy: bool,
        /// An equivalent caller, whose tag responses carry.
        pub same_as: Option<String>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct RequestFile {
        #[serde(default)]
        pub source: Sources,
        pub shapes: Map<Shape>,
        pub secret_keys: Vec<String>,
        /// Keys whose strings are shown even under one of `secret_keys`.
        #[serde(default)]
        pub public_keys: Vec<String>,
        pub cache: CacheKeys,
        /// The request that the rules' examples change.
        pub example: Map<Json>,
    }

    /// A file under `request/`: one part of a request, with all that it needs.
    #[derive(Default)]
    #[serde(default)]
    pub struct TopicFile {
        /// Where the shapes come from.
        pub source: Sources,
        /// Sources by short name, which any file may cite.
        pub sources: Map<Source>,
        /// The rule, a warning, for a key or variant that this file's shapes do not know.
        pub unknown_rule: Option<String>,
        /// A place for YAML anchors.
        #[serde(rename = "snippets")]
        pub _snippets: Vec<Json>,
        pub shapes: Map<Shape>,
        pub features: Map<Feature>,
        pub betas: Map<Beta>,
        pub limits: Map<TargetLimit>,
        /// As in `words.yaml`.
        pub words: Map<Map<Words>>,
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct WordsFile {
        pub source: Sources,
        /// By group, and then by meaning.
        pub words: Map<Map<Words>>,
    }

    #[serde(untagged, expecting = "a word or a list of words")]
    pub enum Words {
        One(String),
        Many(Vec<String>),
    }

    pub struct CacheKeys {
        #[serde(default)]
        pub source: Sources,
        /// Keys of a loaded tool whose change voids the tools prefix.
        pub defining_keys: Vec<String>,
        /// Keys of a loaded tool that are not in the prefix.
        pub neutral_keys: Vec<String>,
        /// Pointers to values whose change voids the cache from `system` on.
        pub system_keys: Vec<String>,
        /// Pointers to values whose change voids the cache of `messages`.
        pub message_keys: Vec<String>,
    }

    pub struct DisagreementsFile {
        pub disagreements: Vec<Disagreement>,
    }

    pub struct Disagreement {
        pub subject: String,
        pub conflict: String,
        pub decision: String,
        #[serde(default)]
        pub source: Sources,
    }

    /// The file's name is its language.
    pub struct LocaleFile {
        /// Families, in the order of the reference tables' rows. The others follow.
        #[serde(default)]
        pub order: Vec<String>,
        pub labels: Map<String>,
    }
}

impl Model {
    /// Every name besides its id.
    pub fn other_names(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().chain(self.ids.values()).chain(&self.other_ids).map(String::as_str)
    }
}
