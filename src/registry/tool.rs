//! Questions to a tool version and its parts.

use super::{
    Advisors, Availability, Beta, Caller, Capability, Direction, HeaderNeed, Member, Model,
    Platform, PropertyUse, Status, Support, ToolVersion, Toolset,
};

impl ToolVersion {
    /// Whether it has the capability with this id, in which `_` may stand for `-`.
    pub fn has_capability(&self, id: &str) -> bool {
        self.capabilities.iter().any(|capability| capability.is_named(id))
    }

    /// Whether it takes the common property with this key.
    pub fn availability(&self, property: &str) -> Availability {
        self.property(property).map_or(Availability::No, |used| used.availability)
    }

    pub(crate) fn property(&self, id: &str) -> Option<&'static PropertyUse> {
        self.properties.iter().find(|used| used.property.id == id)
    }

    /// The headers to send with it on a platform.
    pub fn headers_on(
        &self,
        platform: &'static Platform,
    ) -> impl Iterator<Item = &'static Beta> + use<> {
        self.headers.iter().filter(move |need| need.applies_on(platform)).map(HeaderNeed::preferred)
    }

    /// False if it is model-keyed and this model is not among those that it was made for.
    pub fn is_meant_for(&self, model: &Model) -> bool {
        (self.made_for.is_empty() || self.made_for.contains(&model))
            && !self.not_for.contains(&model)
    }

    /// Whether it is legacy or retired.
    pub fn is_outdated(&self) -> bool {
        matches!(self.status, Status::Legacy | Status::Retired)
    }

    /// Whether a chain of relations leads back from this version to `other`.
    pub fn follows(&self, other: &ToolVersion) -> bool {
        (self.relations.iter())
            .filter(|relation| relation.direction == Direction::Earlier)
            .any(|relation| relation.target == other || relation.target.follows(other))
    }
}

impl Capability {
    pub(super) fn is_named(&self, name: &str) -> bool {
        let plain = |letter| if letter == b'_' { b'-' } else { letter };
        self.id.bytes().map(plain).eq(name.bytes().map(plain))
    }
}

impl Caller {
    /// The caller that a response names for calls of this one. Equivalent callers have the same.
    pub fn response_tag(&'static self) -> &'static Caller {
        self.same_as.unwrap_or(self)
    }
}

impl Toolset {
    /// The member with this name.
    pub fn member(&self, name: &str) -> Option<&'static Member> {
        self.members.iter().find(|member| member.name == name)
    }
}

impl Advisors {
    /// Whether a request to `executor` may name `advisor`.
    pub fn pair(&self, executor: &Model, advisor: &Model) -> Support {
        let tier = |model: &Model| self.tiers.iter().position(|tier| tier.contains(&model));
        match (tier(executor), tier(advisor)) {
            _ if self.never.contains(&advisor) => Support::No,
            (Some(own), Some(other)) if other <= own => Support::Yes,
            (Some(_), Some(_)) => Support::No,
            _ => Support::Unknown,
        }
    }
}
