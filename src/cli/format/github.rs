//! Workflow commands that GitHub Actions shows as annotations, and a summary for the log.

use std::io::{self, Write};

use crate::check::Severity;

use super::checked::{Checked, Format};
use super::tally::Tally;
use crate::cli::input::{Origin, Unreadable};
use crate::cli::terminal;

/// How many annotations of each severity GitHub shows for one step.
const SHOWN_BY_GITHUB: usize = 10;

#[derive(Default)]
pub struct Github(Tally);

fn data(text: &str) -> String {
    terminal::plain(text).replace('%', "%25")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

impl Format for Github {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()> {
        self.0.requests(checked);
        let file = property(checked.origin.file);
        for found in checked.locate(|_| true) {
            self.0.add(found.diagnostic);
            let level = match found.diagnostic.severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                _ => "notice",
            };
            let (line, column, rule) = (found.at.line, found.at.column, found.diagnostic.rule);
            let message = data(&checked.sentence(found.diagnostic));
            writeln!(
                out,
                "::{level} file={file},line={line},col={column},title={rule}::{message}"
            )?;
        }
        Ok(())
    }

    fn unreadable(
        &mut self,
        out: &mut dyn Write,
        origin: &Origin<'_>,
        cause: &Unreadable,
    ) -> io::Result<()> {
        self.0.unreadable += 1;
        let (line, column) = (cause.line.unwrap_or(1), cause.column.unwrap_or(1));
        let (file, message) = (property(origin.file), data(&cause.message));
        writeln!(
            out,
            "::error file={file},line={line},col={column},title=could not check::{message}"
        )
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let hidden = self.0.beyond(SHOWN_BY_GITHUB);
        if hidden > 0 {
            let more = terminal::count(hidden, "more finding");
            writeln!(
                out,
                "GitHub shows {SHOWN_BY_GITHUB} annotations of each severity; this log has {more}.\n"
            )?;
        }
        self.0.write(out, hidden > 0)
    }
}
