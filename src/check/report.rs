//! What the checker hands back. These types serialize as `--format json` prints them.

use std::fmt;

use serde::{Serialize, Serializer};

use super::findings::{Finding, Findings};
use super::proposal::{Proposal, Rename};
use super::room::Room;
use super::secrets::Mask;
use crate::json::{Document, Edit, Operation};
use crate::registry::{Beta, Rule, Severity};
use crate::request::{ExtraBody, Request};
use crate::text::quote;

/// The verdict on one request. It displays as its findings, and can be returned as an error.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The request's id, if it is an item of a Message Batch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    /// Every finding, one per cause, in document order.
    pub diagnostics: Vec<Diagnostic>,
    /// The headers that the request needs, whether or not it sends them.
    #[serde(serialize_with = "beta_names")]
    pub required_betas: Vec<&'static Beta>,
    /// How many findings were only counted, because they would take many times the memory
    /// of the input. The gravest is always listed.
    #[serde(skip_serializing_if = "is_zero")]
    pub omitted: usize,
}

/// One finding. It displays as `error[RULE] at POINTER: MESSAGE`, with its help on a second line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The rule that it breaks.
    #[serde(serialize_with = "as_text")]
    pub rule: &'static Rule,
    /// Only an error predicts a refusal.
    #[serde(serialize_with = "as_text")]
    pub severity: Severity,
    /// An RFC 6901 pointer to the value at fault, or to the object that lacks a key.
    pub pointer: String,
    /// The cause, with the name of the tool if it concerns one.
    pub message: String,
    /// What to write instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    /// An edit that removes the cause. Only an error has one, and only if `fix` would make it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<Fix>,
    /// The index of the value or key to underline.
    #[serde(skip)]
    pub(crate) value: usize,
}

/// An edit that removes one finding's cause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// What it does.
    pub title: String,
    /// Whether it keeps the request's meaning.
    pub safe: bool,
    /// The effect of an unsafe fix: how the request will behave differently.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loses: Option<String>,
    /// The edit, against the input as it was checked. Check again before applying another.
    pub patch: Vec<Operation>,
    /// The names and ids that it rewrites.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub renames: Vec<Rename>,
}

pub(crate) fn as_text<S: Serializer>(
    value: &impl fmt::Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn beta_names<S: Serializer>(betas: &[&Beta], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(betas.iter().map(|beta| beta.id))
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Report {
    /// Whether the service is expected to refuse the request.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    pub(crate) fn new<'a>(request: &Request<'a>, findings: &Findings<'a>, room: &mut Room) -> Self {
        Self {
            custom_id: request.custom_id().map(str::to_owned),
            diagnostics: findings
                .list
                .iter()
                .map(|finding| Diagnostic::new(request, finding, room))
                .collect(),
            required_betas: findings.required_betas.clone(),
            omitted: findings.omitted,
        }
    }

    pub(crate) fn merge(reports: Vec<Self>) -> Self {
        let join = |mut all: Self, report: Self| {
            all.custom_id = None;
            all.diagnostics.extend(report.diagnostics);
            all.omitted += report.omitted;
            for beta in report.required_betas {
                if !all.required_betas.contains(&beta) {
                    all.required_betas.push(beta);
                }
            }
            all
        };
        reports.into_iter().reduce(join).unwrap_or_default()
    }
}

impl Fix {
    /// `None` if the patch does not fit the room.
    fn new(fix: &Proposal, doc: &Document<'_>, room: &mut Room) -> Option<Self> {
        if room.bytes() == 0 {
            return None;
        }
        Some(Self {
            patch: Edit::to_patch(&fix.edits, doc, |bytes| room.take(bytes))?,
            title: fix.title.clone(),
            safe: fix.is_safe(),
            loses: fix.effect.text().map(str::to_owned),
            renames: fix.renames.clone(),
        })
    }
}

impl Diagnostic {
    /// Makes a finding about the merged body one about the SDK's arguments.
    pub(crate) fn relocate(&mut self, extra: ExtraBody<'_>, merged: &Document<'_>) {
        extra.relocate(&mut self.pointer);
        self.value = extra.origin(merged.node(self.value)).index;
        for operation in self.fix.iter_mut().flat_map(|fix| &mut fix.patch) {
            extra.relocate(&mut operation.path);
            operation.from.iter_mut().for_each(|from| extra.relocate(from));
        }
    }

    fn new<'a>(request: &Request<'a>, finding: &Finding<'a>, room: &mut Room) -> Self {
        let fix = finding.fix.as_ref().and_then(|fix| Fix::new(fix, finding.node.document(), room));
        let mut diagnostic = Self {
            rule: finding.rule,
            severity: finding.severity,
            pointer: finding.pointer(request),
            message: match request.tool_around(finding.node) {
                Some(tool) => format!("tool {}: {}", quote(tool), finding.message),
                None => finding.message.clone(),
            },
            help: finding.help.as_deref().or(finding.rule.help).map(str::to_owned),
            fix,
            value: if finding.on_key { finding.node.key_node() } else { finding.node }.index,
        };
        Mask::around(finding.node).diagnostic(&mut diagnostic);
        diagnostic
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.severity, self.rule)?;
        if !self.pointer.is_empty() {
            // A pointer holds the request's own keys, which may have control characters.
            write!(f, " at {}", self.pointer.escape_debug())?;
        }
        write!(f, ": {}", self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "\n  help: {help}"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.diagnostics.split_first() else {
            return f.write_str("no findings");
        };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|diagnostic| write!(f, "\n{diagnostic}"))?;
        if self.omitted > 0 { write!(f, "\nand {} more", self.omitted) } else { Ok(()) }
    }
}

impl std::error::Error for Report {}
