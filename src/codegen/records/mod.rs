//! The records of `src/registry/records/`, owning their parts.

#[macro_use]
mod declare;
#[path = "../../registry/records/mod.rs"]
mod declared;
mod source;

use std::hash::{Hash, Hasher};

pub use declared::*;
pub use source::{Emit, Part, SharedLists};

/// A record that has an `id`.
pub trait Identified: Emit {
    fn id(&self) -> &str;
}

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

/// A reference to a shape, by its place among the resolved ones.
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
