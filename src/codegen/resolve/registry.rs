//! The resolved spec.

use super::super::records::*;
use super::super::spec;

/// Everything that the emitter needs.
pub struct Registry {
    pub verified: String,
    #[cfg(feature = "tools")]
    pub types: super::types::Types,
    pub default_platform: Link,
    pub platforms: Vec<Platform>,
    pub models: Vec<Model>,
    pub spellings: Vec<Spelling>,
    pub limits: Vec<TargetLimit>,
    pub api_versions: Vec<ApiVersion>,
    pub endpoints: Vec<Endpoint>,
    pub http: Http,
    /// A link names one by its index.
    pub evidence: Vec<Evidence>,
    pub refusals: Vec<Refusal>,
    pub betas: Vec<Beta>,
    pub features: Vec<Feature>,
    pub properties: Vec<Property>,
    pub callers: Vec<Caller>,
    pub families: Vec<Family>,
    /// Each with the name of its link, since ids repeat between families.
    pub capabilities: Vec<(String, Capability)>,
    pub versions: Vec<ToolVersion>,
    pub rules: Vec<Rule>,
    /// The tests of every rule's conditions.
    #[cfg(any(feature = "check", feature = "export"))]
    pub checks: Vec<super::conditions::Check>,
    pub settings: Vec<Setting>,
    pub words: spec::Map<spec::Map<spec::Words>>,
    /// Each with the place where it was first met.
    pub shapes: Vec<(String, Shape)>,
    pub named_shapes: Vec<(String, ShapeId)>,
    pub request_shapes: Vec<NamedShape>,
    /// The shapes under `request/` that stand inside another, so the export need not repeat them.
    pub part_shapes: Vec<String>,
    pub request_lists: Vec<WordList>,
    pub disagreements: Vec<Disagreement>,
    pub locales: Vec<Locale>,
}
