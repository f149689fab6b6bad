//! One line of JSON per request.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::{Checked, Format, Piece, Unreadable, complain, terminal};

pub struct Json;

#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(flatten)]
    content: &'a T,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

impl Json {
    /// Writes `content` with the place of the piece that it is about.
    pub fn line(
        out: &mut dyn Write,
        file: &str,
        piece: &Piece,
        content: &impl Serialize,
    ) -> io::Result<()> {
        terminal::json_line(out, &Line { content, file, line: piece.is_line.then_some(piece.line) })
    }

    pub fn error(out: &mut dyn Write, file: &str, cause: &Unreadable) -> io::Result<()> {
        terminal::json_line(out, &json!({"error": cause.message, "file": file, "line": cause.line}))
    }
}

impl Format for Json {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()> {
        checked
            .reports
            .iter()
            .try_for_each(|report| Self::line(out, checked.file, checked.piece, report))
    }

    fn unreadable(
        &mut self,
        out: &mut dyn Write,
        file: &str,
        cause: &Unreadable,
        is_line: bool,
    ) -> io::Result<()> {
        complain(file, cause);
        if is_line { Self::error(out, file, cause) } else { Ok(()) }
    }
}
