//! The resolved spec: the records of `src/registry/records/`, owning their parts.

#[macro_use]
mod declare;
#[path = "../../registry/records/mod.rs"]
mod declared;
mod tokens;

use std::hash::{Hash, Hasher};

pub use declared::*;
pub use tokens::Emit;

use super::spec;

/// The kinds of record that have a `static` each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Table {
    ApiVersion,
    Beta,
    Caller,
    Capability,
    Endpoint,
    Evidence,
    Family,
    Feature,
    Model,
    Platform,
    Property,
    Refusal,
    Rule,
    Shape,
    TargetLimit,
    ToolVersion,
}

/// A reference to a record.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Link(pub Table, pub String);

/// A reference to a shape, by its place in [`Registry::shapes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShapeId(pub usize);

pub fn constant_name(name: &str) -> String {
    name.to_uppercase().replace(['-', '.'], "_")
}

impl Eq for Shape {}

/// Equal shapes are stored once. These parts are enough to tell most apart.
impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind, &self.values, self.items).hash(state);
        self.fields.iter().for_each(|field| (&field.name, field.shape).hash(state));
    }
}

#[allow(clippy::derivable_impls, reason = "the enum is the registry's too, which has no default")]
impl Default for ShapeKind {
    fn default() -> Self {
        Self::Any
    }
}

/// Everything that the emitter needs.
pub struct Registry {
    pub verified: String,
    #[cfg(feature = "tools")]
    pub types: super::resolve::types::Types,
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
    pub checks: Vec<super::resolve::conditions::Check>,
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

/// The type that stands in the generator for a type of the registry.
pub trait Mirrored {
    type Owned;
}

impl Mirrored for &'static str {
    type Owned = String;
}

impl Mirrored for &'static Shape {
    type Owned = ShapeId;
}

impl Mirrored for &'static Evidence {
    type Owned = Link;
}

impl<T: Mirrored> Mirrored for &'static [T] {
    type Owned = Vec<T::Owned>;
}

impl<T: Mirrored> Mirrored for Option<T> {
    type Owned = Option<T::Owned>;
}

mirrors_itself!(bool, usize, i64, f64);
