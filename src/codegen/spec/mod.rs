//! The spec files as they are written. The doc comments here become the editors' help.

/// Declares types that are read from YAML, where a stray key is an error.
macro_rules! yaml_types {
    ($($item:item)*) => {$(
        #[derive(Clone, serde::Deserialize)]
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

/// The language that a locale's file is named for.
pub fn language_of(file: &At) -> &str {
    file.stem_in("locales/").unwrap_or_default()
}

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
    pub locales: Vec<(At, LocaleFile)>,
}

/// A named definition and its place.
pub type Named<'a, T> = (At, &'a str, &'a T);

pub fn strs<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let mut all = Vec::new();
    for name in names {
        all.push(name.as_str());
    }
    all
}

/// The names of definitions, with their places.
pub fn names_of<'a, T>(items: &[Named<'a, T>]) -> Vec<(At, &'a str)> {
    let mut names = Vec::new();
    for (at, name, _) in items {
        names.push((at.clone(), *name));
    }
    names
}

pub fn named<'a, T>(at: &At, section: &str, map: &'a Map<T>) -> Vec<Named<'a, T>> {
    let mut all = Vec::new();
    for (name, item) in map {
        all.push((at.key(section).key(name), name.as_str(), item));
    }
    all
}

/// Adds the definitions under `section` in each of the files.
fn add_from<'a, F, T>(
    all: &mut Vec<Named<'a, T>>,
    files: &'a [(At, F)],
    section: &str,
    pick: fn(&F) -> &Map<T>,
) {
    for (at, file) in files {
        all.append(&mut named(at, section, pick(file)));
    }
}

impl Spec {
    pub fn all_sources(&self) -> Vec<Named<'_, Source>> {
        let mut all = named(&self.meta.0, "sources", &self.meta.1.sources);
        add_from(&mut all, &self.topics, "sources", |file| &file.sources);
        add_from(&mut all, &self.rules, "sources", |file| &file.sources);
        add_from(&mut all, &self.families, "sources", |file| &file.sources);
        all.append(&mut named(&self.features.0, "sources", &self.features.1.sources));
        all
    }

    pub fn all_limits(&self) -> Vec<Named<'_, TargetLimit>> {
        let mut all = named(&self.models.0, "limits", &self.models.1.limits);
        add_from(&mut all, &self.topics, "limits", |file| &file.limits);
        all
    }

    /// The shapes of the parts of a request outside `tools`.
    pub fn request_shapes(&self) -> Vec<Named<'_, Shape>> {
        let mut all = named(&self.request.0, "shapes", &self.request.1.shapes);
        add_from(&mut all, &self.topics, "shapes", |file| &file.shapes);
        all
    }

    /// Every word by its meaning, by group. Several files may add to one group.
    pub fn all_words(&self) -> Map<Vec<Named<'_, Words>>> {
        let mut all = named(&self.words.0, "words", &self.words.1.words);
        add_from(&mut all, &self.topics, "words", |file| &file.words);
        let mut groups: Map<Vec<_>> = Map::new();
        for (at, group, meanings) in all {
            let group = groups.entry(group.to_owned()).or_default();
            for (meaning, words) in meanings {
                group.push((at.key(meaning), meaning.as_str(), words));
            }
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
        let mut all = Vec::new();
        add_from(&mut all, &self.families, "versions", |file| &file.versions);
        all
    }

    pub fn all_betas(&self) -> Vec<Named<'_, Beta>> {
        let mut all = Vec::new();
        add_from(&mut all, &self.families, "betas", |file| &file.betas);
        all.append(&mut named(&self.betas.0, "betas", &self.betas.1.betas));
        add_from(&mut all, &self.topics, "betas", |file| &file.betas);
        all
    }

    pub fn all_callers(&self) -> Vec<Named<'_, Caller>> {
        let mut all = named(&self.properties.0, "callers", &self.properties.1.callers);
        add_from(&mut all, &self.families, "callers", |file| &file.callers);
        all
    }

    pub fn all_shapes(&self) -> Vec<Named<'_, Shape>> {
        let mut all = self.request_shapes();
        all.append(&mut named(&self.properties.0, "shapes", &self.properties.1.shapes));
        add_from(&mut all, &self.families, "shapes", |file| &file.shapes);
        all
    }

    pub fn all_rules(&self) -> Vec<Named<'_, Rule>> {
        let mut all = Vec::new();
        add_from(&mut all, &self.rules, "rules", |file| &file.rules);
        all
    }

    pub fn all_models(&self) -> Vec<Named<'_, Model>> {
        named(&self.models.0, "models", &self.models.1.models)
    }

    pub fn all_platforms(&self) -> Vec<Named<'_, Platform>> {
        named(&self.platforms.0, "platforms", &self.platforms.1.platforms)
    }

    pub fn all_features(&self) -> Vec<Named<'_, Feature>> {
        let mut all = named(&self.features.0, "features", &self.features.1.features);
        add_from(&mut all, &self.topics, "features", |file| &file.features);
        all
    }

    pub fn all_properties(&self) -> Vec<Named<'_, Property>> {
        named(&self.properties.0, "properties", &self.properties.1.properties)
    }
}
