//! Rewrites a Python literal as JSON, with each value on the line where it stood.
//!
//! Only the brackets are followed here. A parser of literals would stop at the objects that the
//! SDK's log has beside the body, and would keep no lines.

mod scalars;

pub use scalars::{split_at_quote, unescape};

use super::position::Position;
use super::request::{Pasted, PastedForm, Reading};
use crate::check::{InputError, MAX_DEPTH};
use crate::text::quote;

/// How the SDK prints an argument that is not sent.
const OMITTED: [&str; 3] = ["NOT_GIVEN", "<anthropic.Omit ", "<anthropic._types.Omit "];
const CUT_SHORT: &str = "the text is cut short";

pub struct Literal {
    pub json: String,
    pub start: Position,
    /// Its bytes in the text.
    pub len: usize,
    /// What is no literal, and stands as `null` in the JSON.
    pub objects: Vec<PythonObject>,
}

pub struct PythonObject {
    /// The key of the outermost dict that leads to it.
    pub under: String,
    pub error: InputError,
}

impl Literal {
    pub fn into_request(self) -> Reading {
        match self.objects.into_iter().next() {
            Some(object) => Err(object.error),
            None => {
                let pasted = Pasted::new(PastedForm::Python, self.json);
                Ok(Pasted { start: self.start, is_in_place: true, ..pasted })
            }
        }
    }
}

/// The literal at the start of `text`, which is at `start`.
pub fn literal(text: &str, start: Position) -> Result<Literal, InputError> {
    LiteralReader::new(text, start).literal()
}

/// The dicts and lists that make up `text`. There are none if it has more, or if it reads as JSON
/// with a fault, such as a trailing comma.
pub fn literals(text: &str) -> Vec<Result<Literal, InputError>> {
    let (mut reader, mut literals) = (LiteralReader::new(text, Position::START), Vec::new());
    reader.skip_blanks();
    while reader.rest.starts_with(['{', '[']) && literals.last().is_none_or(Result::is_ok) {
        literals.push(reader.literal());
        reader.skip_blanks();
    }
    let has_more = !reader.rest.is_empty() && literals.last().is_none_or(Result::is_ok);
    if has_more || !reader.is_python() { Vec::new() } else { literals }
}

/// Whether `text` is the first part of a literal.
#[cfg(feature = "cli")]
pub fn is_unfinished(text: &str) -> bool {
    let mut reader = LiteralReader::new(text.trim_start(), Position::START);
    let opens = reader.rest.starts_with(['{', '[']);
    opens && reader.literal().is_err() && reader.rest.is_empty() && reader.is_python()
}

/// The content of a text that is one `str` or `bytes`.
pub fn lone_string(text: &str) -> Option<String> {
    let (json, rest) = scalars::string(text.trim())?.ok()?;
    if rest.is_empty() { serde_json::from_str(&format!("\"{json}\"")).ok() } else { None }
}

struct LiteralReader<'t> {
    rest: &'t str,
    /// Where `rest` starts.
    at: Position,
    json: String,
    objects: Vec<PythonObject>,
    outer_key: String,
    has_python_syntax: bool,
    has_json_word: bool,
}

impl<'t> LiteralReader<'t> {
    fn new(text: &'t str, at: Position) -> Self {
        Self {
            rest: text,
            at,
            json: String::new(),
            objects: Vec::new(),
            outer_key: String::new(),
            has_python_syntax: false,
            has_json_word: false,
        }
    }

    fn is_python(&self) -> bool {
        self.has_python_syntax && !self.has_json_word
    }

    fn literal(&mut self) -> Result<Literal, InputError> {
        let (start, before) = (self.at, self.rest.len());
        self.json.clear();
        self.value(0)?;
        let (json, objects) = (std::mem::take(&mut self.json), std::mem::take(&mut self.objects));
        Ok(Literal { json, start, len: before - self.rest.len(), objects })
    }

    fn take(&mut self, bytes: usize) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(bytes);
        self.at = self.at.after(taken);
        taken
    }

    fn fault(&self, cause: &str) -> InputError {
        let cause = if self.rest.is_empty() { CUT_SHORT } else { cause };
        self.at.error(format!("not a Python literal: {cause}"))
    }

    /// Copies white space, and leaves out comments.
    fn skip_blanks(&mut self) {
        loop {
            let blanks = self.take(self.rest.len() - self.rest.trim_ascii_start().len());
            self.json += blanks;
            if !self.rest.starts_with('#') {
                return;
            }
            self.take(self.rest.find('\n').unwrap_or(self.rest.len()));
        }
    }

    /// Passes over `token` and the blanks after it, if it comes next, and writes `json` for it.
    fn replace(&mut self, token: char, json: char) -> bool {
        let is_next = self.rest.starts_with(token);
        if is_next {
            self.take(token.len_utf8());
            self.json.push(json);
            self.skip_blanks();
        }
        is_next
    }

    /// Gives `false`, and writes nothing, for an argument that is not sent.
    fn value(&mut self, depth: usize) -> Result<bool, InputError> {
        if depth > MAX_DEPTH {
            return Err(self.fault(&format!("it is nested deeper than {MAX_DEPTH} levels")));
        }
        match self.rest.chars().next() {
            Some('{') => self.container(['{', '}'], depth)?,
            Some('[') => self.container(['[', ']'], depth)?,
            Some('(') => self.container(['(', ')'], depth)?,
            _ if self.strings()? => {}
            _ => return self.word(),
        }
        Ok(true)
    }

    fn container(&mut self, [open, close]: [char; 2], depth: usize) -> Result<(), InputError> {
        let (start, is_dict) = (self.json.len(), open == '{');
        self.replace(open, if is_dict { '{' } else { '[' });
        // A comma is first written as a space, since nothing may follow it.
        let (mut comma, mut is_empty) = (None, true);
        while !self.rest.starts_with(close) {
            let is_written = if is_dict { self.member(depth)? } else { self.value(depth + 1)? };
            if is_written && let Some(at) = comma {
                self.json.replace_range(at..=at, ",");
            }
            is_empty &= !is_written;
            self.skip_blanks();
            let end = self.json.len();
            if !self.replace(',', ' ') && !self.rest.starts_with(close) {
                return Err(self.fault(&format!("expected `,` or `{close}`")));
            }
            if is_written && self.json.len() > end {
                comma = Some(end);
            }
        }
        self.take(1);
        // Round brackets without a comma only group, as around the parts of a long string.
        let only_groups = open == '(' && comma.is_none() && !is_empty;
        if only_groups {
            self.json.replace_range(start..=start, " ");
        } else {
            self.json.push(if is_dict { '}' } else { ']' });
        }
        Ok(())
    }

    fn member(&mut self, depth: usize) -> Result<bool, InputError> {
        let start = self.json.len();
        if !self.strings()? {
            return Err(self.fault("expected a string as the key"));
        }
        if depth == 0 {
            self.json[start..].trim_end().trim_matches('"').clone_into(&mut self.outer_key);
        }
        if !self.replace(':', ':') {
            return Err(self.fault("expected `:`"));
        }
        let is_sent = self.value(depth + 1)?;
        if !is_sent {
            self.json.truncate(start);
        }
        Ok(is_sent)
    }

    /// Reads strings that follow one another as one, and says whether there was any.
    fn strings(&mut self) -> Result<bool, InputError> {
        let (start, first_line) = (self.json.len(), self.at.line);
        let mut joined: Option<String> = None;
        let mut blanks = String::new();
        let mut last_line = first_line;
        while let Some(string) = scalars::string(self.rest) {
            self.has_python_syntax |=
                !self.rest.starts_with('"') || self.rest.starts_with("\"\"\"");
            let (json, rest) = string.map_err(|cause| self.fault(cause))?;
            joined.get_or_insert_default().push_str(&json);
            self.take(self.rest.len() - rest.len());
            last_line = self.at.line;
            self.skip_blanks();
            blanks = self.json.split_off(start);
        }
        let Some(joined) = joined else { return Ok(false) };
        self.json.extend(["\"", &joined, "\"", &"\n".repeat(last_line - first_line), &blanks]);
        Ok(true)
    }

    /// A number, a constant, or whatever else stands up to the next comma.
    fn word(&mut self) -> Result<bool, InputError> {
        let word = self.rest[..scalars::word_len(self.rest)].trim_end();
        if word.is_empty() {
            return Err(self.fault("expected a value"));
        }
        let at = self.at;
        self.take(word.len());
        if OMITTED.iter().any(|omitted| word.starts_with(omitted)) {
            return Ok(false);
        }
        self.has_json_word |= matches!(word, "true" | "false" | "null");
        self.has_python_syntax |= matches!(word, "True" | "False" | "None");
        match scalars::constant(word) {
            Some(json) => self.json += &json,
            None => {
                let message = format!(
                    "{} is a Python object or expression, which is never run; write it as plain \
                     values, or pass the SDK's debug log (ANTHROPIC_LOG=debug)",
                    quote(word)
                );
                let under = self.outer_key.clone();
                self.objects.push(PythonObject { under, error: at.error(message) });
                // The padding keeps what follows in its column.
                self.json += "null";
                self.json += &" ".repeat(word.chars().count().saturating_sub("null".len()));
            }
        }
        Ok(true)
    }
}
