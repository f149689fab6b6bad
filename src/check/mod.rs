//! Request in, diagnostics out.
//!
//! ```
//! use toolspec::check::Checker;
//!
//! let report = Checker::default().check(
//!     r#"{"model": "claude-opus-4-8", "messages": [{"role": "user", "content": "Hi"}],
//!         "max_tokens": 100,
//!         "tools": [{"type": "web_search_20250305", "name": "search"}]}"#,
//! )?;
//! assert!(report.has_errors());
//! assert_eq!(report.diagnostics[0].rule.id, "name-fixed");
//! assert_eq!(report.diagnostics[0].pointer, "/tools/0/name");
//! # Ok::<(), toolspec::check::InputError>(())
//! ```

mod ageing;
mod conditions;
mod context;
pub(crate) mod edits;
mod examples;
pub(crate) mod findings;
mod judge;
pub(crate) mod offers;
mod options;
pub(crate) mod proposal;
mod relations;
pub(crate) mod repair;
mod report;
pub(crate) mod room;
mod rules;
pub(crate) mod secrets;
mod source;
#[cfg(feature = "cli")]
mod stale;
mod targets;
pub(crate) mod validate;

pub use crate::json::{
    InputError, InputErrorKind, MAX_BATCH_BYTES, MAX_DEPTH, MAX_REQUEST_BYTES, Operation,
    size_limit,
};
pub use crate::registry::Severity;
pub(crate) use options::NameStyle;
pub use options::Options;
pub use proposal::{Rename, RenameKind};
pub(crate) use report::as_text;
pub use report::{Diagnostic, Fix, Report};
pub use source::Source;
#[cfg(feature = "cli")]
pub(crate) use stale::stale_examples;

use crate::json::Document;
use crate::request::{EXTRA_BODY_KEY, ExtraBody};
use repair::{Policy, Survey, withdraw_declined_fixes};

/// Checks requests. It holds only its options, so one can serve many threads.
///
/// Each method takes a request body, a dump of SDK arguments, a `tools` array, one tool, an MCP
/// `tools/list` result, a Message Batch or one item of it.
#[derive(Debug, Clone, Default)]
pub struct Checker {
    pub(crate) options: Options,
}

impl Checker {
    /// A checker for the target and severities in `options`.
    pub fn new(options: Options) -> Self {
        Self { options }
    }

    /// Checks JSON text.
    pub fn check(&self, text: &str) -> Result<Report, InputError> {
        self.check_each(text).map(Report::merge)
    }

    /// Checks JSON text that has not been validated as UTF-8.
    pub fn check_bytes(&self, bytes: &[u8]) -> Result<Report, InputError> {
        let not_text =
            |error| InputError::new(InputErrorKind::Syntax, format!("not UTF-8: {error}"));
        self.check(simdutf8::compat::from_utf8(bytes).map_err(not_text)?)
    }

    /// Checks a value. Findings come in the order in which the value holds its keys.
    pub fn check_value(&self, value: &serde_json::Value) -> Result<Report, InputError> {
        // Merging `extra_body` edits text.
        if value.get(EXTRA_BODY_KEY).is_some() {
            return self.check(&value.to_string());
        }
        let (doc, policy) = (Document::from_value(value)?, Policy::default());
        let (survey, mut reports) = Survey::with_reports(&doc, &self.options, &policy)?;
        if reports.iter().flat_map(|report| &report.diagnostics).any(|found| found.fix.is_some()) {
            let text = value.to_string();
            // A patch must spell a long number with all of its digits, which only the text has.
            if doc.root().extent().any(|index| doc.node(index).is_float()) {
                return self.check(&text);
            }
            withdraw_declined_fixes(&mut reports, survey, &text, &self.options, &policy);
        }
        Ok(Report::merge(reports))
    }

    /// Checks JSON text, with one report for each request of a Message Batch.
    pub fn check_each(&self, text: &str) -> Result<Vec<Report>, InputError> {
        self.check_for(text, &Policy::default())
    }

    /// The reports, with the fixes that a repair under `policy` can make.
    pub(crate) fn check_for(&self, text: &str, policy: &Policy) -> Result<Vec<Report>, InputError> {
        let doc = Document::parse(text)?;
        let Some(extra) = ExtraBody::of(&doc) else {
            let (survey, mut reports) = Survey::with_reports(&doc, &self.options, policy)?;
            withdraw_declined_fixes(&mut reports, survey, text, &self.options, policy);
            return Ok(reports);
        };
        let merged = extra.merged();
        let mut reports = self.check_for(&merged, policy)?;
        let merged = Document::parse(&merged)?;
        for found in reports.iter_mut().flat_map(|report| &mut report.diagnostics) {
            found.relocate(extra, &merged);
        }
        Ok(reports)
    }

    /// The reports on a body as it is sent. No repair is tried, so `fix` may decline a fix in them.
    pub(crate) fn reports(&self, doc: &Document<'_>) -> Result<Vec<Report>, InputError> {
        self.options.reports(doc)
    }

    /// Each feature that the text's requests use, with the pointer of the value that does.
    #[cfg(feature = "cli")]
    pub(crate) fn features_used(
        &self,
        text: &str,
    ) -> Result<Vec<(&'static crate::registry::Feature, String)>, InputError> {
        let options = Options { records_features: true, ..self.options.clone() };
        let (doc, mut used) = (Document::parse(text)?, Vec::new());
        for part in options.parts(&doc)? {
            let findings = options.findings(&options.read(part), &mut room::Room::for_input(&doc));
            for (feature, node) in findings.used_features {
                used.push((feature, node.pointer().unwrap_or_else(|nearest| nearest)));
            }
        }
        Ok(used)
    }
}
