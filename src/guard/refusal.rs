//! Answers in the service's place.

use super::judge::errors;
use crate::check::{Diagnostic, Report};

/// The most errors that a refusal spells out.
const MAX_ERRORS_NAMED: usize = 10;

/// The body of the 400 for a request with errors.
pub fn of(report: &Report) -> String {
    let errors = Vec::from_iter(errors(report));
    let mut lines = vec!["toolspec did not send this request, as the API would refuse it:".into()];
    lines.extend(errors.iter().copied().take(MAX_ERRORS_NAMED).map(describe));
    if errors.len() > MAX_ERRORS_NAMED {
        lines.push(format!("and {} more", errors.len() - MAX_ERRORS_NAMED));
    }
    error_body("invalid_request_error", &lines.join("\n"))
}

fn describe(error: &Diagnostic) -> String {
    let place =
        if error.pointer.is_empty() { String::new() } else { format!("{}: ", error.pointer) };
    let remedy = error.help.as_ref().or(error.fix.as_ref().map(|fix| &fix.title));
    let remedy = remedy.map(|remedy| format!("; {remedy}")).unwrap_or_default();
    format!("{place}{}{remedy} [{}]", error.message, error.rule)
}

/// An error in the service's shape.
pub fn error_body(kind: &str, message: &str) -> String {
    serde_json::json!({"type": "error", "error": {"type": kind, "message": message}}).to_string()
}
