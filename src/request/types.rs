//! What a `type` or a call's name says about a tool, whether or not the registry has it.

use crate::registry::{self, Execution, Family};
use crate::text::split_dated_type;

/// A type without its date.
pub fn stem(text: &str) -> &str {
    split_dated_type(text).map_or(text, |(stem, _)| stem)
}

/// The family that a dateless word points to: a type's stem, a fixed name or the family's own id.
pub fn family_of(word: &str) -> Option<&'static Family> {
    let versions = registry::versions().iter();
    versions
        .clone()
        .find(|version| stem(version.id) == word || version.name == Some(word))
        .map(|version| version.family)
        .or_else(|| registry::family(word))
}

/// The family of a dated type's stem.
pub fn family_of_type(text: &str) -> Option<&'static Family> {
    registry::versions()
        .iter()
        .find(|version| stem(version.id) == stem(text))
        .map(|version| version.family)
}

/// The server tool that makes calls of this name.
pub fn family_of_call(name: &str) -> Option<&'static Family> {
    let serves = |family: &&Family| {
        family.results.iter().any(|result| result.call == name)
            || family.versions.iter().any(|version| version.name == Some(name))
    };
    registry::families()
        .iter()
        .copied()
        .filter(|family| family.execution == Execution::Server)
        .find(serves)
}
