//! The place of a JSON text in its file, and of what is found in it.

use std::fmt;

use crate::check::InputError;
use crate::check::secrets::mask_text;
use crate::pasted::{Pasted, Position};

/// Which of the requests of one JSON text, from 1.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Number {
    Item(usize),
    Exchange(usize),
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(number) => write!(f, "item {number}"),
            Self::Exchange(number) => write!(f, "exchange {number}"),
        }
    }
}

/// Where a JSON text comes from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    pub start: Position,
    /// It was decoded from a string, so places inside it are none in the file.
    pub is_decoded: bool,
    /// It is the body of an exchange.
    pub is_recorded: bool,
    /// The line on which it starts, if the file holds more than this text.
    pub line: Option<usize>,
    pub number: Option<Number>,
}

impl<'a> Origin<'a> {
    pub fn whole(file: &'a str) -> Self {
        Self {
            file,
            start: Position::START,
            is_decoded: false,
            is_recorded: false,
            line: None,
            number: None,
        }
    }

    /// The origin of a body that was taken out of this text, which holds `count` of them.
    pub fn of_pasted(self, pasted: &Pasted, count: usize) -> Self {
        let start = if self.is_decoded { self.start } else { self.start.plus(pasted.start) };
        let line = if count > 1 { Some(start.line) } else { self.line };
        Self { start, line, is_decoded: self.is_decoded || !pasted.is_in_place, ..self }
    }

    /// A message about this text, with its number if it has one.
    pub fn says(&self, message: &str) -> String {
        self.number.map_or_else(|| message.to_owned(), |number| format!("{number}: {message}"))
    }

    /// `position` is a line and a column in this text.
    pub fn unreadable(
        &self,
        position: Option<(usize, Option<usize>)>,
        message: impl ToString,
    ) -> Unreadable {
        let (line, column) = match position {
            _ if self.is_decoded => (self.line, None),
            Some((1, column)) => (Some(self.start.line), column.map(|n| self.start.column + n - 1)),
            Some((line, column)) => (Some(self.start.line + line - 1), column),
            None => (self.line, None),
        };
        Unreadable { line, column, message: self.says(&mask_text(&message.to_string())) }
    }

    pub fn refused(&self, error: InputError) -> Unreadable {
        self.unreadable(error.position.map(|(line, column)| (line, Some(column))), error.message)
    }
}

/// Why a text could not be judged, and where in its file.
pub struct Unreadable {
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
}

impl Unreadable {
    pub fn in_file(&self, file: &str) -> String {
        let numbers = self.line.iter().chain(&self.column);
        let place = numbers.fold(file.to_owned(), |place, number| format!("{place}:{number}"));
        format!("{place}: {}", self.message)
    }
}

/// Turns offsets in a text into positions in its file. Offsets in order cost one pass in all.
pub struct Locator<'a> {
    text: &'a str,
    origin: Origin<'a>,
    reached: (usize, Position),
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, origin: Origin<'a>) -> Self {
        Self { text, origin, reached: (0, origin.start) }
    }

    pub fn at(&mut self, offset: usize) -> Position {
        if self.origin.is_decoded {
            return self.origin.start;
        }
        let (from, position) =
            if offset < self.reached.0 { (0, self.origin.start) } else { self.reached };
        self.reached = (offset, position.after(&self.text[from..offset]));
        self.reached.1
    }

    /// The origin of `part`, which is a slice of the text.
    pub fn origin_of(&mut self, part: &str, number: Option<Number>) -> Origin<'a> {
        let start = self.at(offset_in(self.text, part));
        Origin { start, line: Some(start.line), number, ..self.origin }
    }
}

/// Where a slice of `text` starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
