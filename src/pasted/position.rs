//! A place in a text, as an editor shows it.

use crate::check::{InputError, InputErrorKind};

/// A line and a column in characters, both from 1.
#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    pub const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends if it starts here.
    pub fn after(self, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        match text.rsplit_once('\n') {
            Some((lines, last)) => Self {
                line: self.line + 1 + lines.matches('\n').count(),
                column: 1 + last.chars().count(),
            },
            None => Self { column: self.column + text.chars().count(), ..self },
        }
    }

    /// Where a place inside a text is if the text starts here.
    pub fn plus(self, inside: Self) -> Self {
        match inside.line {
            1 => Self { column: self.column + inside.column - 1, ..self },
            line => Self { line: self.line + line - 1, ..inside },
        }
    }

    pub(super) fn error(self, message: impl Into<String>) -> InputError {
        let mut error = InputError::new(InputErrorKind::Syntax, message);
        error.position = Some((self.line, self.column));
        error
    }
}
