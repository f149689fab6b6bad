//! Whether something works for a model on a platform.

use super::*;

vocabulary! {
    /// What the sources say of a model or platform.
    pub enum Support {
        /// Stated, or recorded as accepted.
        Yes = "yes",
        /// No source says.
        Unknown = "unknown",
        /// The sources conflict.
        Disputed = "disputed",
        /// Stated, reported as refused, or absent from a list of what is supported.
        No = "no",
    }
}

records! {
    /// What a source says about some models, some platforms, or (with both) those pairs alone.
    pub struct Claim {
        /// The answer.
        pub support: Support,
        /// Empty if the claim is about platforms alone.
        pub models: &'static [&'static Model],
        /// Empty if the claim is about models alone.
        pub platforms: &'static [&'static Platform],
        /// The claim also holds for a property that is sent as `false`.
        pub even_when_off: bool,
        /// The source says only "not available", and nobody has seen the service refuse it.
        pub no_refusal_known: bool,
        /// A condition, or the nature of a dispute.
        pub note: Option<&'static str>,
        /// URLs.
        pub sources: &'static [&'static str],
        /// Every source, with its kind and date.
        pub evidence: &'static [&'static Evidence],
    }

    /// All the claims about one tool version, feature or header.
    pub struct SupportTable {
        /// In the order of the spec.
        pub claims: &'static [Claim],
    }
}

/// The claims that bear on one model on one platform.
///
/// The registry and the generator name records in different ways, so the caller says what matches.
pub(crate) struct Bearing<'c> {
    pub of_pair: Option<&'c Claim>,
    pub of_model: Option<&'c Claim>,
    pub of_platform: Option<&'c Claim>,
}

impl<'c> Bearing<'c> {
    pub fn among(
        claims: &'c [Claim],
        names_model: impl Fn(&Claim) -> bool,
        names_platform: impl Fn(&Claim) -> bool,
    ) -> Self {
        let mut bearing = Self { of_pair: None, of_model: None, of_platform: None };
        for claim in claims {
            let slot = match (claim.models.is_empty(), claim.platforms.is_empty()) {
                (false, false) if names_platform(claim) && names_model(claim) => {
                    &mut bearing.of_pair
                }
                (false, true) if names_model(claim) => &mut bearing.of_model,
                (true, false) if names_platform(claim) => &mut bearing.of_platform,
                _ => continue,
            };
            slot.get_or_insert(claim);
        }
        bearing
    }

    /// A claim about the pair, or else the worse of the other two. `None` when silence decides.
    pub fn deciding(&self) -> Option<&'c Claim> {
        let (model, platform) = (support_of(self.of_model), support_of(self.of_platform));
        let platform_decides = platform > model || platform == Support::No;
        self.of_pair.or(if platform_decides { self.of_platform } else { self.of_model })
    }
}

pub(crate) fn support_of(claim: Option<&Claim>) -> Support {
    claim.map_or(Support::Unknown, |claim| claim.support)
}
