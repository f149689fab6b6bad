//! Says what an error message of the service means, and what in the request caused it.
//!
//! The message may be bare, wrapped by an SDK, a gateway or a log, or cut off. Only the path in it
//! is ever repeated, so a secret beside it stays out of the explanation.
//!
//! ```
//! use toolspec::{check::Checker, explain};
//!
//! let message = r#"400 {"error": {"message": "tools.1.custom.input_schema.type: Field required"}}"#;
//! let request = r#"{"tools": [{"name": "clock", "input_schema": {"type": "object"}},
//!                             {"name": "mcp__shop__search", "input_schema": {}}]}"#;
//!
//! let explanation = explain::error_in(message, request, &Checker::default())?;
//! assert_eq!(explanation.rules[0].id, "schema-not-object");
//! assert_eq!(explanation.culprit.unwrap().mcp_server.as_deref(), Some("shop"));
//! # Ok::<(), toolspec::check::InputError>(())
//! ```

mod catalogue;
mod cause;
mod culprit;
mod message;
mod names;
mod path;
mod shapes;
mod wording;

pub use cause::{Cause, Evidence};
pub use culprit::Culprit;

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use ahash::AHashSet;
use serde::{Serialize, Serializer};

use crate::check::{Checker, Diagnostic, InputError};
use crate::json::{Document, Node, unescape_segment};
use crate::registry::Rule;
use crate::text::quote;
use message::Message;
use path::{Path, Reach};
#[cfg(feature = "cli")]
pub(crate) use wording::unescape;

/// `toolspec check` gives the rest.
const MAX_FINDINGS: usize = 10;

/// What a message means. It displays as plain text, and serializes as `--format json` prints it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The rules among the causes, likeliest first.
    #[serde(serialize_with = "rule_names")]
    pub rules: Vec<&'static Rule>,
    /// Those rules and the refusals that no rule predicts, likeliest first.
    pub causes: Vec<Cause>,
    /// The place that the message names, such as `tools.31.custom.name`.
    pub path: Option<String>,
    /// What stands there in the request, or else where the first finding is.
    pub culprit: Option<Culprit>,
    /// The checker's findings that the message's wording or path supports; ten at most.
    pub findings: Vec<Diagnostic>,
    /// A sentence that says why the request does not seem to be the one that drew the message.
    pub mismatch: Option<String>,
    #[serde(skip)]
    message: Message,
}

/// Explains a message on its own.
pub fn error(message: &str) -> Explanation {
    Explanation::new(Message::read(message), Vec::new())
}

/// Explains a message with the help of the request that drew it, in any form that `checker` takes.
pub fn error_in(
    message: &str,
    request: &str,
    checker: &Checker,
) -> Result<Explanation, InputError> {
    let diagnostics = checker.check(request)?.diagnostics;
    Ok(error_among(message, &Document::parse(request)?, diagnostics))
}

/// As [`error_in`], for a request that has been checked already.
pub(crate) fn error_among(
    message: &str,
    doc: &Document<'_>,
    diagnostics: Vec<Diagnostic>,
) -> Explanation {
    let message = Message::read(message);
    let findings = likeliest(diagnostics, &message);

    let named = message.path.as_ref().and_then(|path| path.follow(doc.root()));
    let found = findings.first().and_then(|found| value_at(doc.root(), &found.pointer));
    // A path without an index, such as `tools`, says less than a finding does.
    let culprit = if message.has_index() { named } else { found.or(named) };
    let culprit = culprit.map(|node| Culprit::at(node, &message.unescaped));

    let is_predictable = message.causes.first().is_some_and(|cause| cause.predictable);
    let mismatch = match (&message.path, &culprit) {
        (Some(path), None) => Some(format!(
            "The request has no `{}`. If an SDK or a gateway rewrote it, give the body that was sent.",
            path.dotted()
        )),
        _ if is_predictable && findings.is_empty() => {
            Some("`toolspec check` does not find this in the request as given.".to_owned())
        }
        _ => None,
    };
    Explanation { culprit, mismatch, ..Explanation::new(message, findings) }
}

/// The findings that can account for the message, likeliest first.
fn likeliest(mut findings: Vec<Diagnostic>, message: &Message) -> Vec<Diagnostic> {
    let rank =
        |found: &Diagnostic| message.causes.iter().position(|cause| cause.rule == Some(found.rule));
    let is_resembled = |found: &Diagnostic| !message.is_worded() && rank(found).is_some();
    findings.retain(|found| message.confirms(found) || is_resembled(found));

    // The service stops at one fault, so where the place has one, those elsewhere are not it.
    for outside in [Reach::Elsewhere, Reach::Beside] {
        let is_nearer = |found: &Diagnostic| {
            ![Reach::Elsewhere, outside].contains(&message.reach(&found.pointer))
        };
        if findings.iter().any(|found| rank(found).is_some() && is_nearer(found)) {
            findings.retain(is_nearer);
        }
    }
    let is_there = |found: &Diagnostic| message.points_at(found);
    findings.sort_by_key(|found| {
        (rank(found).is_none(), !is_there(found), rank(found), Reverse(found.severity))
    });
    findings.truncate(MAX_FINDINGS);
    findings
}

fn value_at<'a>(root: Node<'a>, pointer: &str) -> Option<Node<'a>> {
    let mut segments = pointer.split('/').skip(1);
    segments.try_fold(root, |node, segment| path::child(node, &unescape_segment(segment)))
}

impl Explanation {
    fn new(message: Message, findings: Vec<Diagnostic>) -> Self {
        let found = findings.iter().map(|found| Cause::of_rule(found.rule, Evidence::Request));
        let mut causes: Vec<Cause> = found.chain(message.causes.iter().cloned()).collect();
        let mut named = AHashSet::new();
        causes.retain(|cause| named.insert(cause.name));
        Self {
            rules: causes.iter().filter_map(|cause| cause.rule).collect(),
            causes,
            path: message.path.as_ref().map(Path::dotted),
            culprit: None,
            findings,
            mismatch: None,
            message,
        }
    }

    /// Whether any cause is named.
    pub fn is_known(&self) -> bool {
        !self.causes.is_empty()
    }

    /// Whether the message's wording or path shows that the service refused the request for this
    /// finding. A resemblance is not enough.
    pub fn confirms(&self, finding: &Diagnostic) -> bool {
        self.message.confirms(finding)
    }

    /// Whether the message has a wording of this rule that no generic rule has.
    #[cfg(feature = "cli")]
    pub(crate) fn has_own_wording_of(&self, rule: &Rule) -> bool {
        self.message.wording_of(rule).is_some_and(|cause| !cause.is_generic)
    }

    /// Whether the message calls the key with this pointer unknown.
    #[cfg(feature = "cli")]
    pub(crate) fn refuses_key(&self, pointer: &str) -> bool {
        let unknown_key = crate::registry::generated::rules::FIELD_UNKNOWN;
        self.message.wording_of(unknown_key).is_some() && self.message.reach(pointer) == Reach::Same
    }
}

fn rule_names<S: Serializer>(rules: &[&Rule], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rules.iter().map(|rule| rule.id))
}

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.causes.first() {
            Some(cause) => self.write_likeliest(f, cause)?,
            None => writeln!(f, "No known rule or refusal matches this message.")?,
        }
        self.write_place(f)?;
        if self.causes.len() > 1 {
            writeln!(f, "\nAlso possible:")?;
        }
        for cause in self.causes.iter().skip(1) {
            writeln!(f, "  {}: {}", cause.name, cause.summary)?;
        }
        Ok(())
    }
}

impl Explanation {
    fn write_likeliest(&self, f: &mut Formatter<'_>, cause: &Cause) -> fmt::Result {
        if cause.evidence == Evidence::Resemblance {
            writeln!(
                f,
                "No known wording matches this message. This is a guess from its words.\n"
            )?;
        }
        writeln!(f, "{}: {}", cause.name, cause.summary)?;
        if let Some(explanation) = cause.explanation {
            writeln!(f, "  {explanation}")?;
        }
        if let Some(help) = cause.help {
            writeln!(f, "  help: {help}")?;
        }
        if !cause.predictable {
            writeln!(f, "  `toolspec check` cannot tell this from a request.")?;
        }
        cause.sources.first().map_or(Ok(()), |url| writeln!(f, "  source: {url}"))
    }

    fn write_place(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(mismatch) = &self.mismatch {
            writeln!(f, "\n{mismatch}")?;
        }
        match (&self.culprit, &self.path, &self.mismatch) {
            (Some(culprit), ..) => writeln!(f, "\nCulprit: {culprit}")?,
            (None, Some(path), None) => writeln!(f, "\nThe message points at `{path}`.")?,
            _ => {}
        }
        for found in &self.findings {
            let place =
                if found.pointer.is_empty() { "the top".into() } else { quote(&found.pointer) };
            writeln!(f, "  {}[{}] at {place}: {}", found.severity, found.rule, found.message)?;
            if let Some(help) = &found.help {
                writeln!(f, "    help: {help}")?;
            }
        }
        Ok(())
    }
}
