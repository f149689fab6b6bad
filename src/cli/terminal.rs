//! Writing for people and for logs. Text from an input stays text in both.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::check::secrets::mask_text;

/// A character that moves the cursor, starts an escape sequence, or reorders the text around it.
fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// One line that neither a terminal nor a CI runner takes for a command.
pub fn plain(text: &str) -> String {
    let safe = |c| match c {
        '\t' => ' ',
        c if steers(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect::<String>().replace("##[", "##\u{fffd}")
}

/// JSON text with the same characters as escapes, which a parser reads back unchanged.
pub fn json_text(value: &impl Serialize) -> io::Result<String> {
    let json = serde_json::to_string(value)?.replace("##[", "##\\u005b");
    if !json.contains(steers) {
        return Ok(json);
    }
    Ok(json
        .chars()
        .map(|c| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() })
        .collect())
}

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", json_text(value)?)
}

/// Says on standard error why something could not be done. A failure to say it changes nothing.
pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "error: {}", plain(&mask_text(message)));
}

/// Says something on standard error that is no failure.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "note: {}", plain(message));
}

/// Rows in aligned columns.
pub fn table(out: &mut dyn Write, indent: &str, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    for row in rows {
        let cells: Vec<String> = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{:width$}", plain(cell)))
            .collect();
        writeln!(out, "{indent}{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A line count on standard error, if that is a terminal.
pub struct Progress {
    last: Option<Instant>,
    shown: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { last: io::stderr().is_terminal().then(Instant::now), shown: false }
    }

    /// `out` is flushed first, so that the count never lands in the middle of its text.
    pub fn reached(&mut self, file: &str, line: usize, out: &mut dyn Write) -> io::Result<()> {
        if self.last.is_some_and(|last| last.elapsed() > Duration::from_millis(200)) {
            self.clear();
            out.flush()?;
            let _ = write!(io::stderr(), "{}: line {line}\r", plain(file));
            (self.last, self.shown) = (Some(Instant::now()), true);
        }
        Ok(())
    }

    pub fn clear(&mut self) {
        if std::mem::take(&mut self.shown) {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
