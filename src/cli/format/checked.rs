//! What each format is given, and what it must do with it.

use std::io::{self, Write};
use std::ops::Range;

use crate::check::{Diagnostic, Report};
use crate::cli::input::{Locator, Origin, Position, Unreadable};
use crate::json::Spans;

pub trait Format {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()>;

    fn unreadable(
        &mut self,
        out: &mut dyn Write,
        origin: &Origin<'_>,
        cause: &Unreadable,
    ) -> io::Result<()>;

    fn finish(&mut self, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// The verdicts on one JSON text.
pub struct Checked<'a> {
    pub origin: Origin<'a>,
    pub text: &'a str,
    pub reports: &'a [Report],
}

/// A diagnostic, its position in the file, and the bytes at fault in the text.
pub struct Located<'a> {
    pub diagnostic: &'a Diagnostic,
    pub at: Position,
    pub span: Range<usize>,
}

impl Checked<'_> {
    /// Places the diagnostics that are `wanted`. The text is read again only if there is one.
    pub(super) fn locate(
        &self,
        wanted: impl FnMut(&&Diagnostic) -> bool,
    ) -> impl Iterator<Item = Located<'_>> {
        let (mut spans, mut locator) = (None, Locator::new(self.text, self.origin));
        let diagnostics = self.reports.iter().flat_map(|report| &report.diagnostics);
        diagnostics.filter(wanted).map(move |diagnostic| {
            let span = spans.get_or_insert_with(|| Spans::of(self.text)).get(diagnostic.value);
            Located { diagnostic, at: locator.at(span.start), span }
        })
    }

    /// The request's number, the message and the help as one text.
    pub(super) fn sentence(&self, diagnostic: &Diagnostic) -> String {
        let help = diagnostic.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
        self.origin.says(&diagnostic.message) + &help
    }
}
