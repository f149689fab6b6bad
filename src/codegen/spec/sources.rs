//! How a fact cites its sources.
//!
//! These types are read by hand, since serde's untagged enums would hide a typo in a citation.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::super::records::EvidenceKind;

yaml_types! {
    /// A source with its kind and date. Give `url`, `title` or both.
    #[derive(PartialEq)]
    pub struct Citation {
        pub url: Option<String>,
        pub title: Option<String>,
        /// `page` if absent.
        pub kind: Option<EvidenceKind>,
        /// A day or a month, if the source shows one.
        pub date: Option<String>,
    }
}

/// A name from some file's `sources`, the URL of a page, or a citation.
#[derive(Clone, PartialEq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(untagged))]
pub enum Source {
    Text(String),
    Cited(Citation),
}

/// One source, or a list of them.
#[derive(Clone)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(untagged))]
pub enum Sources {
    One(Source),
    Many(Vec<Source>),
}

impl Default for Sources {
    fn default() -> Self {
        Self::Many(Vec::new())
    }
}

impl Sources {
    pub fn as_slice(&self) -> &[Source] {
        match self {
            Self::One(source) => std::slice::from_ref(source),
            Self::Many(sources) => sources,
        }
    }
}

struct SourcesVisitor;

impl<'de> Visitor<'de> for SourcesVisitor {
    type Value = Sources;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a source's name, a URL, `{url, kind, date}`, or a list of those")
    }

    fn visit_str<E>(self, text: &str) -> Result<Sources, E> {
        Ok(Sources::One(Source::Text(text.to_owned())))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Sources, A::Error> {
        let citation = Citation::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Sources::One(Source::Cited(citation)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Sources, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Sources::Many)
    }
}

impl<'de> Deserialize<'de> for Sources {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SourcesVisitor)
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Sources::deserialize(deserializer)? {
            Sources::One(source) => Ok(source),
            Sources::Many(_) => Err(de::Error::custom("expected one source, not a list")),
        }
    }
}
