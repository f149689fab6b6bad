//! What an answer of the service can be about, and what it shows.

use crate::check::Options;
use crate::config::observations::Verdict;
use crate::registry::{
    self, Beta, Feature, HeaderNeed, Model, Platform, Support, SupportTable, ToolVersion,
};

/// Something that the service takes or refuses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Version(&'static ToolVersion),
    Feature(&'static Feature),
    Header(&'static Beta),
}

/// Subjects that one check of the service is taken to judge.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    Versions,
    Feature(&'static Feature),
    Headers,
}

impl Subject {
    pub fn named(name: &str) -> Option<Self> {
        let version = registry::version(name).map(Self::Version);
        version.or_else(|| registry::feature(name).map(Self::Feature))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Version(version) => version.id,
            Self::Feature(feature) => feature.id,
            Self::Header(beta) => beta.id,
        }
    }

    pub fn class(self) -> Class {
        match self {
            Self::Version(_) => Class::Versions,
            Self::Feature(feature) => Class::Feature(feature),
            Self::Header(_) => Class::Headers,
        }
    }

    pub fn table(self) -> &'static SupportTable {
        match self {
            Self::Version(version) => &version.support,
            Self::Feature(feature) => &feature.support,
            Self::Header(beta) => &beta.support,
        }
    }

    /// What the compiled registry says.
    pub fn support(self, model: Option<&Model>, platform: &Platform) -> Support {
        let claim = self.table().deciding_claim(model, platform);
        claim.map_or(Support::Unknown, |claim| claim.support)
    }

    /// The headers without which it may be refused on a platform.
    pub fn needs(self, platform: &Platform) -> impl Iterator<Item = &'static HeaderNeed> {
        let headers = match self {
            Self::Version(version) => version.headers,
            Self::Feature(feature) => feature.headers,
            Self::Header(_) => &[],
        };
        headers.iter().filter(move |need| need.applies_on(platform))
    }
}

/// A model of the registry, or a new one of a line that the registry knows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ModelId {
    pub id: String,
    /// The model itself, or for a new one the nearest.
    pub like: &'static Model,
}

impl ModelId {
    pub fn of(model: &'static Model) -> Self {
        Self { id: model.id.to_owned(), like: model }
    }

    pub fn named(name: &str) -> Option<Self> {
        if let Some(model) = registry::model(name) {
            return Some(Self::of(model));
        }
        let (id, like) = registry::plain_id(name)?;
        Some(registry::model(&id).map_or(Self { id, like }, Self::of))
    }

    /// As [`named`](Self::named), after the user's own names and the models that they have added.
    pub fn configured(name: &str, options: &Options) -> Option<Self> {
        let platform = registry::default_platform();
        let here = options.observations.at(Some(name), options.find_model(name), platform);
        match here.model_id().zip(here.model) {
            Some((id, like)) => Some(Self { id: id.to_owned(), like }),
            None => Self::named(name),
        }
    }

    pub fn is_new(&self) -> bool {
        self.id != self.like.id
    }
}

/// One subject for one model on one platform. A header is about the platform as a whole.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cell {
    pub subject: Subject,
    pub model: Option<ModelId>,
    pub platform: &'static Platform,
}

/// Which part of the service answered. A later variant is the stronger witness.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Witness {
    ModelsApi,
    Count,
    Message,
}

/// What one answer shows of one cell.
pub struct Sighting {
    pub cell: Cell,
    pub verdict: Verdict,
    pub witness: Witness,
}
