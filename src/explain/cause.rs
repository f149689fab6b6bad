//! One reason for which the service may have sent a message.

use serde::Serialize;

use crate::registry::generated::rules;
use crate::registry::{Refusal, Rule};

/// The rules of a shape that names none of its own. Their wordings fit any key of a request.
pub(super) static GENERIC: [&Rule; 4] =
    [rules::FIELD_MISSING, rules::FIELD_UNKNOWN, rules::FIELD_TYPE, rules::FIELD_VALUE];

/// One reason for which the service may have sent a message.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The name of the rule or the refusal.
    pub name: &'static str,
    /// Whether it is a rule, which the checker can find in a request.
    pub predictable: bool,
    /// What speaks for it.
    pub evidence: Evidence,
    /// One sentence that states the fault.
    pub summary: &'static str,
    /// Why the service refuses it, and where the rule ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<&'static str>,
    /// What to do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<&'static str>,
    /// URLs.
    pub sources: &'static [&'static str],
    #[serde(skip)]
    pub(super) rule: Option<&'static Rule>,
    /// Its wording is one that any key can draw, such as `Field required`.
    #[serde(skip)]
    pub(super) is_generic: bool,
}

/// What speaks for a [`Cause`], strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Evidence {
    /// The checker finds it in the request.
    Request,
    /// The message has the service's known wording for it.
    Wording,
    /// The message only shares words with that wording, or with the summary.
    Resemblance,
}

impl Cause {
    pub(super) fn of_rule(rule: &'static Rule, evidence: Evidence) -> Self {
        Self {
            name: rule.id,
            predictable: true,
            evidence,
            summary: rule.summary,
            explanation: Some(rule.explanation),
            help: rule.help,
            sources: rule.sources,
            rule: Some(rule),
            is_generic: false,
        }
    }

    /// A rule that a generic wording stands for, at the place or with the name that it gives.
    pub(super) fn behind_generic(rule: &'static Rule) -> Self {
        Self { is_generic: true, ..Self::of_rule(rule, Evidence::Wording) }
    }

    pub(super) fn of_refusal(refusal: &'static Refusal) -> Self {
        Self {
            name: refusal.id,
            predictable: false,
            evidence: Evidence::Wording,
            summary: refusal.cause,
            explanation: None,
            help: Some(refusal.remedy),
            sources: refusal.sources,
            rule: None,
            is_generic: false,
        }
    }
}
