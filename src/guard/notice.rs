//! Lines for a log. They may quote the tools and the settings, but never the conversation.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use serde::Serialize;

use super::redact;
use crate::check::{Diagnostic, InputError, InputErrorKind, Report, Severity, as_text};
use crate::fix::{Change, rule_name};
use crate::registry::generated::{HTTP, rules};
use crate::registry::{self, Rule};

/// The most findings, and the most repairs, of one request that become notices.
const MAX_NOTICES: usize = 100;

/// One thing to log about an exchange. It displays as one line.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// What it tells of.
    pub kind: NoticeKind,
    /// The level to log it at.
    #[serde(serialize_with = "as_text")]
    pub severity: Severity,
    /// The rule that it concerns.
    #[serde(serialize_with = "rule_name", skip_serializing_if = "Option::is_none")]
    pub rule: Option<&'static Rule>,
    /// The place in the request, or empty. In the conversation, `*` stands for a key of the user's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pointer: String,
    /// What there is to say.
    pub message: String,
}

/// What a [`Notice`] tells of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum NoticeKind {
    /// A finding in what was sent or refused.
    Finding,
    /// A repair that was made.
    Repair,
    /// A tool that was left out.
    Withheld,
    /// Something that was not checked, repaired or restored, and why.
    Skipped,
    /// Why the service refused the request.
    Explanation,
    /// The service contradicted the verdict. The message holds nothing of the user's.
    Disagreement,
    /// The exchange could not be completed. Only the proxy tells of this.
    Failure,
}

impl Notice {
    /// The same for a notice that comes again, even at another position of the request.
    pub fn key(&self) -> String {
        let rule = self.rule.map_or("", |rule| rule.id);
        let keys = Vec::from_iter(keys_of(&self.pointer)).join("/");
        format!("{:?} {} {rule} {keys} {}", self.kind, self.severity, self.message)
    }

    pub(crate) fn new(kind: NoticeKind, severity: Severity, message: impl Into<String>) -> Self {
        Self { kind, severity, rule: None, pointer: String::new(), message: message.into() }
    }

    pub(super) fn skipped(what: impl Into<String>) -> Self {
        Self::new(NoticeKind::Skipped, Severity::Warning, what)
    }

    /// Says that a request was forwarded unchecked.
    pub(crate) fn unchecked(why: &str) -> Self {
        Self::skipped(format!("forwarded unchecked: {why}"))
    }

    /// The error's own message is not used, since it can quote the body.
    pub(super) fn unreadable(error: &InputError) -> Self {
        Self::unchecked(match error.kind {
            InputErrorKind::Syntax => "the body is not JSON, or has a key twice",
            InputErrorKind::Limit => "the body is too large or too deeply nested",
            InputErrorKind::Form => "the body is not a Messages request",
        })
    }

    pub(super) fn about(self, rule: Option<&'static Rule>, pointer: &str) -> Self {
        let pointer = if is_quotable(pointer) {
            pointer.to_owned()
        } else if rule.is_some_and(|rule| rule == rules::UNKNOWN_TO_REGISTRY || rule.ages) {
            redact::pointer_to_unknown_key(pointer)
        } else {
            redact::pointer(pointer)
        };
        Self { rule, pointer, ..self }
    }
}

/// The segments of a pointer, without the positions in lists.
pub fn keys_of(pointer: &str) -> impl Iterator<Item = &str> {
    pointer.split('/').filter(|segment| segment.parse::<usize>().is_err())
}

/// Whether a message about this place may be logged: it is written by a program, not by its user.
fn is_quotable(pointer: &str) -> bool {
    let in_batch = pointer.strip_prefix("/requests/").and_then(|item| item.split_once("/params"));
    let key = in_batch.map_or(pointer, |(_, inside)| inside).split('/').nth(1);
    key.is_none_or(|key| HTTP.logged_keys.contains(&key))
}

/// The report's findings, the gravest first. After a repair, a fix that is left needs `--unsafe`.
pub fn of_findings(report: &Report, was_repaired: bool) -> Vec<Notice> {
    let mut findings = Vec::from_iter(&report.diagnostics);
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let notice = |finding: &Diagnostic| {
        let mut message = describe(finding);
        if was_repaired && finding.severity == Severity::Error && finding.fix.is_some() {
            message += "; `--unsafe` would repair it";
        }
        Notice::new(NoticeKind::Finding, finding.severity, message)
            .about(Some(finding.rule), &finding.pointer)
    };
    findings.into_iter().take(MAX_NOTICES).map(notice).collect()
}

/// A finding's own words where they may be logged. Elsewhere its rule's, and the headers it names.
fn describe(finding: &Diagnostic) -> String {
    let own = with_help(&finding.message, finding.help.as_deref());
    if is_quotable(&finding.pointer) {
        return own;
    }
    let general = with_help(finding.rule.summary, finding.rule.help);
    let headers = own.split('`').filter(|word| registry::beta(word).is_some());
    let headers = Vec::from_iter(BTreeSet::from_iter(headers));
    if headers.is_empty() { general } else { format!("{general} (`{}`)", headers.join("`, `")) }
}

pub fn with_help(message: &str, help: Option<&str>) -> String {
    let message = message.trim_end_matches('.');
    help.map_or_else(|| message.to_owned(), |help| format!("{message}; {help}"))
}

pub fn of_changes(changes: &[Change]) -> Vec<Notice> {
    let notice = |change: &Change| {
        let title = &change.title;
        let message =
            if is_quotable(&change.pointer) { title.clone() } else { redact::title(title) };
        Notice::new(NoticeKind::Repair, Severity::Note, message).about(change.rule, &change.pointer)
    };
    changes.iter().take(MAX_NOTICES).map(notice).collect()
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            NoticeKind::Finding => self.severity.as_str(),
            NoticeKind::Repair => "repaired",
            NoticeKind::Withheld => "withheld",
            NoticeKind::Skipped => "skipped",
            NoticeKind::Explanation => "refused by the service",
            NoticeKind::Disagreement => "disagreement",
            NoticeKind::Failure => "failed",
        })?;
        if let Some(rule) = self.rule {
            write!(f, " [{rule}]")?;
        }
        if !self.pointer.is_empty() {
            write!(f, " at {}", self.pointer.escape_debug())?;
        }
        write!(f, ": {}", self.message)
    }
}
