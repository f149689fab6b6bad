//! Reads a request's body, and checks it for where it is going.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io;

use super::memory::Fault;
use super::notice::Notice;
use super::options::Options;
use super::target::Target;
use crate::check::{Checker, Diagnostic, Report, Severity};
use crate::json::Document;
use crate::registry::generated::HTTP;
use crate::text::is_copyable;

/// Describes one request as it is sent.
#[derive(Debug, Clone)]
pub struct Judge {
    pub target: Target,
    pub checker: Checker,
    max_decoded_bytes: usize,
}

impl Judge {
    pub fn new(target: Target, options: &Options) -> Self {
        let mut check = options.check.clone();
        target.apply(&mut check);
        Self { target, checker: Checker::new(check), max_decoded_bytes: options.max_decoded_bytes }
    }

    /// The body without its encoding, or why it cannot be had.
    fn decode<'b>(&self, body: &'b [u8]) -> Result<Cow<'b, [u8]>, Notice> {
        let Some(encoding) = self.target.encoding else {
            return Err(Notice::unchecked("the body's encoding is neither gzip nor deflate"));
        };
        encoding.decode(body, self.max_decoded_bytes).map_err(|error| match error.kind() {
            io::ErrorKind::FileTooLarge => Notice::unchecked("the body is too large once decoded"),
            _ => Notice::unchecked("the body is cut, or not compressed as its header says"),
        })
    }

    /// Gives `work` the body as text and as a document.
    pub fn read<T>(
        &self,
        body: &[u8],
        work: impl FnOnce(&str, &Document<'_>) -> Result<T, Notice>,
    ) -> Result<T, Notice> {
        let body = self.decode(body)?;
        let text = simdutf8::basic::from_utf8(&body)
            .map_err(|_| Notice::unchecked("the body is not UTF-8"))?;
        work(text, &Document::parse(text).map_err(|error| Notice::unreadable(&error))?)
    }

    /// [`is_in_thread`] for a body that is not yet parsed. Most need not be.
    #[cfg(feature = "proxy")]
    pub fn finds_thread(&self, body: &[u8]) -> bool {
        let Ok(body) = self.decode(body) else { return false };
        let has_word = |key| memchr::memmem::find(&body, format!("\"{key}\"").as_bytes()).is_some();
        HTTP.storing_keys.iter().any(has_word)
            && str::from_utf8(&body)
                .is_ok_and(|text| Document::parse(text).is_ok_and(|doc| is_in_thread(&doc)))
    }

    pub fn check(&self, doc: &Document<'_>) -> Result<Report, Notice> {
        self.checker.reports(doc).map(Report::merge).map_err(|error| Notice::unreadable(&error))
    }

    /// The model as the request names it.
    pub fn model(&self, doc: &Document<'_>) -> Option<String> {
        let name = self.checker.options.model.as_deref().or(doc.root().str_at("model"))?;
        is_copyable(name).then(|| name.to_owned())
    }

    /// Takes note that `betas` are sent from now on, and gives the header that says so.
    pub fn send_betas(&mut self, betas: Vec<String>) -> (&'static str, String) {
        let before = self.checker.options.betas.replace(betas.clone()).unwrap_or_default();
        // The options can count a header as sent that a gateway adds later. It is not ours to send.
        self.target.betas.retain(|name| betas.contains(name));
        self.target.betas.extend(betas.into_iter().filter(|name| !before.contains(name)));
        (HTTP.beta_header, self.target.betas.join(","))
    }

    /// These findings as the memory knows them.
    pub fn faults<'f>(
        &self,
        doc: &Document<'_>,
        findings: impl IntoIterator<Item = &'f Diagnostic>,
    ) -> BTreeSet<Fault> {
        let destination = format!("{:?} {}", self.model(doc), self.target.destination());
        findings.into_iter().map(|finding| Fault::of(finding, doc, &destination)).collect()
    }
}

/// Whether the service keeps the tools for later requests, which then do not show them.
pub fn is_in_thread(doc: &Document<'_>) -> bool {
    HTTP.storing_keys.iter().any(|key| doc.root().present(key).is_some())
}

pub fn errors(report: &Report) -> impl Iterator<Item = &Diagnostic> {
    report.diagnostics.iter().filter(|finding| finding.severity == Severity::Error)
}
