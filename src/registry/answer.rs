//! The answer to a question of support, with what may be assumed where no source says.

use std::fmt;

use super::{Model, Support};

/// Whether a model takes something. It displays as `yes`, or as `unknown (assumed yes, as for …)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What the sources and the observations say. An assumption never shows here.
    pub support: Support,
    /// What an earlier model's answer suggests, where `support` is unknown.
    pub assumed: Option<Assumption>,
}

/// The answer of an earlier model of the same line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumption {
    /// Never [`Support::Unknown`].
    pub support: Support,
    /// The model that has this answer.
    pub from: &'static Model,
}

impl Answer {
    pub(super) fn stated(support: Support) -> Self {
        Self { support, assumed: None }
    }

    /// The assumed support where there is an assumption, and else the known one.
    pub fn likely(&self) -> Support {
        self.assumed.map_or(self.support, |assumed| assumed.support)
    }

    /// The answer for what needs both.
    pub(super) fn and(self, other: Self) -> Self {
        let support = self.support.max(other.support);
        if support != Support::Unknown {
            return Self::stated(support);
        }
        std::cmp::max_by_key(self, other, |answer| (answer.likely(), answer.support))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.assumed {
            Some(Assumption { support, from }) => {
                f.pad(&format!("{} (assumed {support}, as for {from})", self.support))
            }
            None => self.support.fmt(f),
        }
    }
}
