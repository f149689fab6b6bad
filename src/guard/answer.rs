//! Holds the service's answer against the verdict.

use std::collections::BTreeSet;

use serde_json::Value;

use super::judge::{Judge, errors};
use super::notice::{Notice, NoticeKind, with_help};
use super::redact::{self, Sent};
use crate::check::{Diagnostic, Report, Severity};
use crate::explain::{self, Explanation};
use crate::json::Document;
use crate::registry::{self, Rule};
use crate::text::quote;

/// The status with which every platform refuses a request for what is in it.
pub const REFUSED: u16 = 400;

pub fn is_success(status: u16) -> bool {
    (200..300).contains(&status)
}

/// What the service said of a request that it refused.
pub struct Objection<'r> {
    explanation: Explanation,
    message: String,
    sent: Sent<'r>,
}

impl<'r> Objection<'r> {
    pub fn read(response: &[u8], sent: Sent<'r>, doc: &Document<'_>, report: &Report) -> Self {
        let response = String::from_utf8_lossy(response);
        let explanation = explain::error_among(&response, doc, report.diagnostics.clone());
        Self { explanation, message: message_in(&response), sent }
    }

    /// The service's message, without the user's words.
    fn said(&self) -> String {
        redact::message(&self.message, self.sent)
    }

    /// The findings that the message is about.
    pub fn confirmed(&self) -> impl Iterator<Item = &Diagnostic> {
        self.explanation.findings.iter().filter(|finding| self.explanation.confirms(finding))
    }

    pub fn confirmed_warnings(&self) -> Vec<&'static Rule> {
        let warnings = self.confirmed().filter(|finding| finding.severity == Severity::Warning);
        warnings.map(|warning| warning.rule).collect()
    }

    /// Some refusals, such as for a lack of credit, do not show in a request.
    pub fn is_foreseeable(&self) -> bool {
        self.explanation.causes.first().is_none_or(|cause| cause.predictable)
    }

    pub fn notice(&self, severity: Severity) -> Notice {
        let (cause, culprit) = (self.explanation.causes.first(), self.explanation.culprit.as_ref());
        let mut message = match cause {
            Some(cause) => with_help(cause.summary, cause.help),
            None => format!("\"{}\"", self.said()),
        };
        let pointer = culprit.map_or("", |culprit| &culprit.pointer);
        // In the conversation, a tool's name is text that the model wrote.
        if pointer.starts_with("/tools/")
            && let Some(tool) = culprit.and_then(|culprit| culprit.tool.as_deref())
        {
            message = format!("tool {}: {message}", quote(tool));
        }
        let rule = cause.and_then(|cause| registry::rule(cause.name));
        Notice::new(NoticeKind::Explanation, severity, message).about(rule, pointer)
    }

    /// A disagreement, if the verdict should have foreseen the refusal.
    pub fn contradicting(
        &self,
        report: &Report,
        judge: &Judge,
        model: Option<&str>,
    ) -> Option<Notice> {
        let was_foreseen = report.has_errors() || !self.confirmed_warnings().is_empty();
        if was_foreseen || !self.is_foreseeable() {
            return None;
        }
        let what = format!("no error was found, but the service answered 400 \"{}\"", self.said());
        Some(disagreement(&what, judge, model))
    }
}

/// The service took the request: a disagreement, if the verdict has errors.
pub fn accepted(report: &Report, judge: &Judge, model: Option<&str>) -> Option<Notice> {
    let rules = BTreeSet::from_iter(errors(report).map(|error| error.rule.id));
    if rules.is_empty() {
        return None;
    }
    let rules = Vec::from_iter(rules).join(", ");
    Some(disagreement(&format!("the service accepted a request that breaks {rules}"), judge, model))
}

/// A line for a bug report. Of the target it names only what is in the registry.
fn disagreement(what: &str, judge: &Judge, model: Option<&str>) -> Notice {
    let options = &judge.checker.options;
    let model = model.and_then(|name| options.find_model(name));
    let betas = options.betas.iter().flatten().filter_map(|name| registry::beta(name));
    let facts = [
        options.platform.or(options.default_platform).map(|platform| platform.id),
        Some(judge.target.endpoint.id),
        Some(model.map_or("unknown model", |model| model.id)),
        options.api_version.map(|version| version.id),
    ];
    let target = Vec::from_iter(facts.into_iter().flatten().chain(betas.map(|beta| beta.id)));
    let message = format!(
        "{what} (toolspec {}, data of {}; {}). Please report this line.",
        env!("CARGO_PKG_VERSION"),
        registry::VERIFIED,
        target.join(", "),
    );
    Notice::new(NoticeKind::Disagreement, Severity::Warning, message)
}

/// The message of an error in the shape of the service, Vertex or Bedrock, or else the whole text.
fn message_in(response: &str) -> String {
    let error: Value = serde_json::from_str(response).unwrap_or_default();
    let places = ["/error/message", "/0/error/message", "/message"];
    places.iter().find_map(|place| error.pointer(place)?.as_str()).unwrap_or(response).to_owned()
}
