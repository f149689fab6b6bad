//! One line of JSON per request.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::checked::{Checked, Format};
use crate::cli::input::{Number, Origin, Unreadable};
use crate::cli::terminal;

pub struct Json;

#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(flatten)]
    content: &'a T,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(flatten)]
    number: Option<Number>,
}

impl Json {
    /// Writes `content` with the place of the text that it is about.
    pub fn line(
        out: &mut dyn Write,
        origin: &Origin<'_>,
        content: &impl Serialize,
    ) -> io::Result<()> {
        let Origin { file, line, number, .. } = *origin;
        terminal::json_line(out, &Line { content, file, line, number })
    }

    pub fn error(out: &mut dyn Write, origin: &Origin<'_>, cause: &Unreadable) -> io::Result<()> {
        Self::line(out, &Origin { line: cause.line, ..*origin }, &json!({"error": cause.message}))
    }
}

impl Format for Json {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()> {
        checked.reports.iter().try_for_each(|report| Self::line(out, &checked.origin, report))
    }

    fn unreadable(
        &mut self,
        out: &mut dyn Write,
        origin: &Origin<'_>,
        cause: &Unreadable,
    ) -> io::Result<()> {
        terminal::complain(&cause.in_file(origin.file));
        if origin.line.is_some() { Self::error(out, origin, cause) } else { Ok(()) }
    }
}
