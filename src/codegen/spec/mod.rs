//! The spec files as they are written. The doc comments here become the editors' help.

/// Declares types that are read from YAML, where a stray key is an error.
macro_rules! yaml_types {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        $item
    )*};
}

mod api;
mod catalogue;
mod conditions;
#[path = "../../config/observations/format.rs"]
pub mod observed;
mod rules;
mod shapes;
mod sources;
mod tools;
mod types;

pub use api::*;
pub use catalogue::*;
pub use conditions::*;
pub use rules::*;
pub use shapes::*;
pub use sources::*;
pub use tools::*;
pub use types::*;

use super::findings::At;
pub use super::records::{
    BetaStatus, CacheLevel, Callers, Execution, MemberResult, Need, RelationKind, Severity, Status,
    Support, ToolKind,
};

/// The language of the spec itself, whose labels the other locales translate.
pub const BASE_LANGUAGE: &str = "en";

pub type Map<T> = indexmap::IndexMap<String, T>;

yaml_types! {
    /// Any JSON value.
    #[derive(serde::Serialize)]
    pub struct Json(#[cfg_attr(test, schemars(with = "serde_json::Value"))] pub serde_yaml::Value);

    /// What a source says about some models, some platforms, or (with both) those pairs alone.
    pub struct Claim {
        pub is: Support,
        /// Model ids, aliases and groups.
        #[serde(default)]
        pub models: Vec<String>,
        /// Models to leave out of `models`.
        #[serde(default)]
        pub except: Vec<String>,
        /// Platform ids and groups.
        #[serde(default)]
        pub platforms: Vec<String>,
        /// The claim also holds for a property that is sent as `false`.
        #[serde(default)]
        pub even_when_off: bool,
        /// With `is: no`: the source says only "not available", so the finding is a warning.
        #[serde(default)]
        pub no_refusal_known: bool,
        pub note: Option<String>,
        #[serde(default)]
        pub source: Sources,
    }

    /// A beta header that something needs or once needed.
    pub struct Header {
        /// A later header that `includes` this one does as well.
        pub name: String,
        /// Other headers that would do.
        #[serde(default)]
        pub or: Vec<String>,
        /// `required` if absent.
        pub need: Option<Need>,
        /// Where this holds; everywhere if absent.
        #[serde(default)]
        pub platforms: Vec<String>,
        pub note: Option<String>,
        /// Only if it differs from the owner's source.
        pub source: Option<Sources>,
    }
}

/// Every file, parsed, each with its place.
pub struct Spec {
    pub meta: (At, MetaFile),
    pub platforms: (At, PlatformsFile),
    pub models: (At, ModelsFile),
    pub betas: (At, BetasFile),
    pub features: (At, FeaturesFile),
    pub properties: (At, PropertiesFile),
    pub request: (At, RequestFile),
    pub disagreements: (At, DisagreementsFile),
    pub api: (At, ApiFile),
    pub http: (At, HttpFile),
    pub types: (At, TypesFile),
    pub words: (At, WordsFile),
    pub refusals: (At, RefusalsFile),
    pub observed: Vec<(At, observed::ObservationsFile)>,
    pub topics: Vec<(At, TopicFile)>,
    pub families: Vec<(At, FamilyFile)>,
    pub rules: Vec<(At, RulesFile)>,
    /// With the language that each file is named for.
    pub locales: Vec<(At, String, LocaleFile)>,
}

/// A named definition and its place.
pub type Named<'a, T> = (At, &'a str, &'a T);

pub fn named<'a, T>(at: &At, section: &str, map: &'a Map<T>) -> Vec<Named<'a, T>> {
    map.iter().map(|(name, item)| (at.key(section).key(name), name.as_str(), item)).collect()
}

impl Spec {
    fn in_families<'a, T>(
        &'a self,
        section: &str,
        pick: impl Fn(&'a FamilyFile) -> &'a Map<T>,
    ) -> Vec<Named<'a, T>> {
        self.families.iter().flat_map(|(at, family)| named(at, section, pick(family))).collect()
    }

    fn in_topics<'a, T>(
        &'a self,
        section: &str,
        pick: impl Fn(&'a TopicFile) -> &'a Map<T>,
    ) -> Vec<Named<'a, T>> {
        self.topics.iter().flat_map(|(at, topic)| named(at, section, pick(topic))).collect()
    }

    pub fn all_sources(&self) -> Vec<Named<'_, Source>> {
        let own = named(&self.meta.0, "sources", &self.meta.1.sources);
        let of_rules = self.rules.iter().flat_map(|(at, file)| named(at, "sources", &file.sources));
        let of_families = self.in_families("sources", |family| &family.sources);
        let of_features = named(&self.features.0, "sources", &self.features.1.sources);
        let of_topics = self.in_topics("sources", |topic| &topic.sources);
        [own, of_topics, of_rules.collect(), of_families, of_features].concat()
    }

    pub fn all_limits(&self) -> Vec<Named<'_, TargetLimit>> {
        let own = named(&self.models.0, "limits", &self.models.1.limits);
        [own, self.in_topics("limits", |topic| &topic.limits)].concat()
    }

    /// The shapes of the parts of a request outside `tools`.
    pub fn request_shapes(&self) -> Vec<Named<'_, Shape>> {
        let own = named(&self.request.0, "shapes", &self.request.1.shapes);
        [own, self.in_topics("shapes", |topic| &topic.shapes)].concat()
    }

    /// Every word by its meaning, by group. Several files may add to one group.
    pub fn all_words(&self) -> Map<Vec<Named<'_, Words>>> {
        let own = named(&self.words.0, "words", &self.words.1.words);
        let mut groups: Map<Vec<_>> = Map::new();
        for (at, group, words) in [own, self.in_topics("words", |topic| &topic.words)].concat() {
            let words = words.iter().map(|(name, words)| (at.key(name), name.as_str(), words));
            groups.entry(group.to_owned()).or_default().extend(words);
        }
        groups
    }

    pub fn all_api_versions(&self) -> Vec<Named<'_, ApiVersion>> {
        named(&self.api.0, "versions", &self.api.1.versions)
    }

    pub fn all_endpoints(&self) -> Vec<Named<'_, Endpoint>> {
        named(&self.api.0, "endpoints", &self.api.1.endpoints)
    }

    pub fn all_refusals(&self) -> Vec<Named<'_, Refusal>> {
        named(&self.refusals.0, "refusals", &self.refusals.1.refusals)
    }

    pub fn all_versions(&self) -> Vec<Named<'_, Version>> {
        self.in_families("versions", |family| &family.versions)
    }

    pub fn all_betas(&self) -> Vec<Named<'_, Beta>> {
        let own = named(&self.betas.0, "betas", &self.betas.1.betas);
        let of_topics = self.in_topics("betas", |topic| &topic.betas);
        [self.in_families("betas", |family| &family.betas), own, of_topics].concat()
    }

    pub fn all_callers(&self) -> Vec<Named<'_, Caller>> {
        let own = named(&self.properties.0, "callers", &self.properties.1.callers);
        [own, self.in_families("callers", |family| &family.callers)].concat()
    }

    pub fn all_shapes(&self) -> Vec<Named<'_, Shape>> {
        [
            self.request_shapes(),
            named(&self.properties.0, "shapes", &self.properties.1.shapes),
            self.in_families("shapes", |family| &family.shapes),
        ]
        .concat()
    }

    pub fn all_rules(&self) -> Vec<Named<'_, Rule>> {
        self.rules.iter().flat_map(|(at, file)| named(at, "rules", &file.rules)).collect()
    }

    pub fn all_models(&self) -> Vec<Named<'_, Model>> {
        named(&self.models.0, "models", &self.models.1.models)
    }

    pub fn all_platforms(&self) -> Vec<Named<'_, Platform>> {
        named(&self.platforms.0, "platforms", &self.platforms.1.platforms)
    }

    pub fn all_features(&self) -> Vec<Named<'_, Feature>> {
        let own = named(&self.features.0, "features", &self.features.1.features);
        [own, self.in_topics("features", |topic| &topic.features)].concat()
    }

    pub fn all_properties(&self) -> Vec<Named<'_, Property>> {
        named(&self.properties.0, "properties", &self.properties.1.properties)
    }
}
