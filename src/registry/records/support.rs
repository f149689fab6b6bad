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
