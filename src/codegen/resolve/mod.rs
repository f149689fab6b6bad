//! Follows references, groups and inheritance, and reports those that lead nowhere.

mod api;
mod catalogue;
#[cfg(any(feature = "check", feature = "export"))]
pub mod conditions;
mod examples;
mod implied;
mod inherit;
mod models;
mod observed;
mod registry;
mod rules;
mod settings;
mod shapes;
mod sources;
mod support;
mod tools;
#[cfg(feature = "tools")]
pub mod types;
mod variants;

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::findings::{At, Findings};
use super::records::{self, Link, ShapeId, Table, WordList};
use super::spec::{self, Named, Spec, strs};

pub use registry::Registry;

pub fn resolve(spec: &Spec, findings: &mut Findings) -> Registry {
    let mut resolver = Resolver::new(spec, findings);
    resolver.check_groups();
    resolver.check_named_sources();
    resolver.read_observations();
    let named_shapes = resolver.named_shapes();
    let properties = resolver.properties();
    let (families, capabilities, versions) = resolver.tools();
    let (at, platforms) = &spec.platforms;
    resolver.link(Table::Platform, &platforms.default, &at.key("default"));
    resolver.limits = resolver.target_limits();
    let request_shapes = spec.request_shapes();
    Registry {
        verified: spec.meta.1.verified.clone(),
        default_platform: Link(Table::Platform, platforms.default.clone()),
        #[cfg(feature = "tools")]
        types: resolver.types(&versions, &named_shapes),
        platforms: resolver.platforms(),
        models: resolver.models(),
        spellings: resolver.spellings(),
        api_versions: resolver.api_versions(),
        endpoints: resolver.endpoints(),
        http: resolver.http(),
        refusals: resolver.refusals(),
        betas: resolver.betas(),
        features: resolver.features(),
        callers: resolver.callers(),
        rules: resolver.rules(&versions),
        request_lists: resolver.request_lists(),
        disagreements: resolver.disagreements(),
        locales: resolver.locales(),
        settings: resolver.settings(&named_shapes),
        words: resolver.words(),
        limits: resolver.limits,
        evidence: resolver.evidence,
        #[cfg(any(feature = "check", feature = "export"))]
        checks: resolver.checks,
        shapes: resolver.shapes.into_iter().map(|(shape, place)| (place, shape)).collect(),
        request_shapes: (named_shapes.iter())
            .filter(|(name, _)| request_shapes.iter().any(|shape| shape.1 == name))
            .map(|(name, shape)| records::NamedShape { name: name.clone(), shape: *shape })
            .collect(),
        part_shapes: (request_shapes.iter().map(|shape| shape.1))
            .filter(|name| {
                resolver.parts.contains(name) && !spec.request.1.shapes.contains_key(*name)
            })
            .map(str::to_owned)
            .collect(),
        named_shapes,
        properties,
        families,
        capabilities,
        versions,
    }
}

struct Resolver<'a> {
    spec: &'a Spec,
    findings: &'a mut Findings,
    names: HashMap<Table, Vec<&'a str>>,
    /// By the short names that a `source` may give.
    named_sources: HashMap<&'a str, &'a spec::Source>,
    evidence: Vec<records::Evidence>,
    sightings: observed::Sightings,
    shape_definitions: Vec<Named<'a, spec::Shape>>,
    beta_definitions: Vec<Named<'a, spec::Beta>>,
    /// Equal shapes are stored once, with the place where the first was met.
    shapes: IndexMap<records::Shape, String>,
    /// The named shapes being expanded, to notice one that uses itself.
    expanding: Vec<&'a str>,
    /// The named shapes that stand inside another.
    parts: HashSet<&'a str>,
    limits: Vec<records::TargetLimit>,
    /// The numbers that an example may name, besides its rule's own limits and the target's.
    named_numbers: spec::Map<usize>,
    #[cfg(any(feature = "check", feature = "export"))]
    checks: Vec<conditions::Check>,
}

impl<'a> Resolver<'a> {
    fn new(spec: &'a Spec, findings: &'a mut Findings) -> Self {
        fn names<'a, T>(items: Vec<Named<'a, T>>) -> Vec<&'a str> {
            let mut names = Vec::new();
            for (_, name, _) in &items {
                names.push(*name);
            }
            names
        }
        let names = HashMap::from([
            (Table::ApiVersion, names(spec.all_api_versions())),
            (Table::Endpoint, names(spec.all_endpoints())),
            (Table::TargetLimit, [vec![models::OUTPUT_LIMIT], names(spec.all_limits())].concat()),
            (Table::Beta, names(spec.all_betas())),
            (Table::Caller, names(spec.all_callers())),
            (Table::Family, spec.families.iter().map(|(_, file)| file.family.as_str()).collect()),
            (Table::Feature, names(spec.all_features())),
            (Table::Platform, names(spec.all_platforms())),
            (Table::Property, names(spec.all_properties())),
            (Table::ToolVersion, names(spec.all_versions())),
            (Table::Rule, names(spec.all_rules())),
        ]);
        let shape_definitions = spec.all_shapes();
        Self {
            spec,
            findings,
            names,
            named_sources: spec
                .all_sources()
                .into_iter()
                .map(|(_, name, source)| (name, source))
                .collect(),
            evidence: vec![],
            sightings: IndexMap::new(),
            shape_definitions,
            beta_definitions: spec.all_betas(),
            shapes: IndexMap::new(),
            expanding: vec![],
            parts: HashSet::new(),
            limits: vec![],
            named_numbers: examples::named_numbers(spec),
            #[cfg(any(feature = "check", feature = "export"))]
            checks: vec![],
        }
    }

    fn link(&mut self, table: Table, name: &str, at: &At) -> Option<Link> {
        let known = &self.names[&table];
        if known.contains(&name) {
            return Some(Link(table, name.to_owned()));
        }
        let what = match table {
            Table::ApiVersion => "API version".to_owned(),
            Table::TargetLimit => "limit".to_owned(),
            Table::ToolVersion => "version".to_owned(),
            _ => format!("{table:?}").to_lowercase(),
        };
        self.findings.dangling(at, &what, name, known);
        None
    }

    fn maybe_link(&mut self, table: Table, name: &Option<String>, at: &At) -> Option<Link> {
        self.link(table, name.as_ref()?, at)
    }

    fn links(&mut self, table: Table, names: &[String], at: &At) -> Vec<Link> {
        names.iter().filter_map(|name| self.link(table, name, at)).collect()
    }

    /// Reports each of `names` that is not among `known`.
    fn among<'n>(
        &mut self,
        what: &str,
        names: impl IntoIterator<Item = &'n String>,
        known: &[&str],
        at: &At,
    ) {
        for name in strs(names) {
            if !known.contains(&name) {
                self.findings.dangling(at, what, name, known);
            }
        }
    }

    fn json(&mut self, value: &impl serde::Serialize, at: &At) -> String {
        serde_json::to_string(value).unwrap_or_else(|error| {
            self.findings.add(at, format!("this is not JSON: {error}"));
            String::new()
        })
    }

    fn named_shapes(&mut self) -> Vec<(String, ShapeId)> {
        (self.shape_definitions.clone().into_iter())
            .map(|(at, name, shape)| (name.to_owned(), self.shape(shape, None, &at)))
            .collect()
    }

    fn words(&mut self) -> spec::Map<spec::Map<spec::Words>> {
        let (at, file) = &self.spec.words;
        if !file.words.is_empty() {
            self.sources(&file.source, at);
        }
        let owned = |(_, name, words): Named<'_, spec::Words>| (name.to_owned(), words.clone());
        (self.spec.all_words().into_iter())
            .map(|(group, words)| (group, words.into_iter().map(owned).collect()))
            .collect()
    }

    fn request_lists(&mut self) -> Vec<WordList> {
        let (at, request) = &self.spec.request;
        self.sources(&request.source, at);
        for (at, topic) in self.spec.topics.iter().filter(|(_, topic)| !topic.shapes.is_empty()) {
            self.sources(&topic.source, at);
        }
        self.sources(&request.cache.source, &at.key("cache"));
        [
            ("secret_keys", &request.secret_keys),
            ("public_keys", &request.public_keys),
            ("cache_defining_keys", &request.cache.defining_keys),
            ("cache_neutral_keys", &request.cache.neutral_keys),
            ("cache_system_keys", &request.cache.system_keys),
            ("cache_message_keys", &request.cache.message_keys),
        ]
        .map(|(name, words)| WordList { name: name.to_owned(), words: words.clone() })
        .into()
    }
}

/// Everything that `next` leads to from `start`, in the order met; `start` too if it is on a cycle.
fn reachable<'a>(start: &'a str, next: impl Fn(&str) -> Vec<&'a str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    let mut pending = std::collections::VecDeque::from([start]);
    while let Some(name) = pending.pop_front() {
        for neighbour in next(name) {
            if !found.contains(&neighbour) {
                found.push(neighbour);
                pending.push_back(neighbour);
            }
        }
    }
    found
}
