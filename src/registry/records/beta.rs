//! Beta headers, and the features besides tool types that can need one.

use super::*;

vocabulary! {
    /// Where a header is in its life.
    pub enum BetaStatus {
        /// Something needs it.
        Current = "current",
        /// It selects an older behaviour.
        Deprecated = "deprecated",
        /// What it gated no longer needs it.
        Unneeded = "unneeded",
    }

    /// How much a header is needed.
    pub enum Need {
        /// The request is refused without it.
        Required = "required",
        /// The sources conflict, so sending it is the safe choice.
        Disputed = "disputed",
        /// It is no longer needed.
        Former = "former",
    }
}

identified! {
    /// A value of the `anthropic-beta` header.
    pub struct Beta {
        /// The value.
        pub id: &'static str,
        /// Where it is in its life.
        pub status: BetaStatus,
        /// What it gates.
        pub summary: &'static str,
        /// Earlier headers that it can be sent in place of.
        pub includes: &'static [&'static Beta],
        /// Where it is accepted.
        pub support: SupportTable,
        /// URLs.
        pub sources: &'static [&'static str],
        /// Every source, with its kind and date.
        pub evidence: &'static [&'static Evidence],
    }

    /// Something besides a tool type that a request can use, such as strict tool use.
    pub struct Feature {
        /// Its name in the spec.
        pub id: &'static str,
        /// As it reads in the middle of a sentence.
        pub title: &'static str,
        /// The part of the request that it belongs to, such as `thinking`; `None` for tool use.
        pub topic: Option<&'static str>,
        /// The rule that reports a model or platform that lacks it, if it has its own.
        pub rule: Option<&'static Rule>,
        /// The headers that it needs or once needed.
        pub headers: &'static [HeaderNeed],
        /// Where it works.
        pub support: SupportTable,
        /// URLs.
        pub sources: &'static [&'static str],
    }
}

records! {
    /// A header that a version or feature needs, or once needed.
    pub struct HeaderNeed {
        /// Any one of these will do. Never empty.
        pub any_of: &'static [&'static Beta],
        /// How much it is needed.
        pub need: Need,
        /// Where this holds; everywhere if empty.
        pub platforms: &'static [&'static Platform],
        /// The nature of a dispute.
        pub note: Option<&'static str>,
        /// URLs.
        pub sources: &'static [&'static str],
    }
}
