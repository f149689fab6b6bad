//! Python's strings, numbers and constants as JSON.

use std::str::CharIndices;

use descape::{DefaultEscapeHandler, EscapeHandler, EscapeValue, UnescapeExt};

/// A backslash in a JSON string.
const JSON_BACKSLASH: &str = r"\\";
const BAD_ESCAPE: &str = "a string has an escape that cannot be read";

/// The string at the start of `text`, as the inside of a JSON string, and the text after it.
pub fn string(text: &str) -> Option<Result<(String, &str), &'static str>> {
    let quoted = text.strip_prefix(['r', 'R', 'u', 'U', 'b', 'B']).unwrap_or(text);
    let quote = ["'''", "\"\"\"", "'", "\""].into_iter().find(|quote| quoted.starts_with(quote))?;
    let Some((inside, rest)) = split_at_quote(&quoted[quote.len()..], quote) else {
        return Some(Err("a string is not closed"));
    };
    let json = match text.as_bytes()[0].to_ascii_lowercase() {
        b'r' => Some(inside.replace('\\', JSON_BACKSLASH)),
        b'b' => unescape(inside, JSON_BACKSLASH).and_then(|bytes| utf8(&bytes)),
        _ => unescape(inside, JSON_BACKSLASH),
    };
    Some(json.map(|json| (escape_rest(&json), rest)).ok_or(BAD_ESCAPE))
}

/// The text before and after the first `quote` that no backslash escapes.
pub fn split_at_quote<'t>(text: &'t str, quote: &str) -> Option<(&'t str, &'t str)> {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if let Some(rest) = text[at..].strip_prefix(quote) {
            return Some((&text[..at], rest));
        }
    }
    None
}

/// Reads characters that each stand for a byte.
fn utf8(bytes: &str) -> Option<String> {
    let bytes: Result<Vec<u8>, _> = bytes.chars().map(u8::try_from).collect();
    String::from_utf8(bytes.ok()?).ok()
}

/// Escapes for JSON all but the backslashes, which have been written so already.
fn escape_rest(text: &str) -> String {
    let escape = |part: &str| {
        let json = serde_json::Value::from(part).to_string();
        json[1..json.len() - 1].to_owned()
    };
    Vec::from_iter(text.split('\\').map(escape)).join("\\")
}

/// Decodes the inside of a string, and writes each backslash that it then has as `backslash`.
///
/// The escape of a surrogate has no `char`. It is kept, and means the same in JSON.
pub fn unescape(inside: &str, backslash: &'static str) -> Option<String> {
    inside.to_unescaped_with(PythonEscapes { backslash }).ok().map(Into::into)
}

/// Where Python's escapes differ from the library's.
struct PythonEscapes {
    backslash: &'static str,
}

impl EscapeHandler for PythonEscapes {
    fn escape<'t>(
        &mut self,
        at: usize,
        letter: char,
        rest: &mut CharIndices<'t>,
    ) -> Result<EscapeValue<'t>, ()> {
        let decoded = match letter {
            '\n' => EscapeValue::Remove,
            'u' if hex(rest.clone(), 4).is_some_and(|code| char::from_u32(code).is_none()) => {
                EscapeValue::Skip
            }
            'U' => hex(rest, 8).and_then(char::from_u32).ok_or(())?.into(),
            'N' => return Err(()),
            _ if "\\'\"abfnrtvxu01234567".contains(letter) => {
                DefaultEscapeHandler.escape(at, letter, rest)?
            }
            // Python keeps an unknown escape, as in a pattern's `\d`.
            _ => format!("{}{letter}", self.backslash).into(),
        };
        Ok(if decoded == EscapeValue::Character('\\') { self.backslash.into() } else { decoded })
    }
}

fn hex(chars: impl Iterator<Item = (usize, char)>, digits: usize) -> Option<u32> {
    u32::from_str_radix(&String::from_iter(chars.take(digits).map(|(_, c)| c)), 16).ok()
}

/// A number, `True`, `False` or `None`.
pub fn constant(word: &str) -> Option<String> {
    match word {
        "True" | "False" => Some(word.to_lowercase()),
        "None" => Some("null".to_owned()),
        _ if !word.starts_with(|c: char| c.is_ascii_digit() || "-.".contains(c)) => None,
        _ => {
            let digits = word.replace('_', "");
            if digits.parse::<serde_json::Number>().is_ok() {
                return Some(digits);
            }
            // JSON has no `.5` or `1.`.
            Some(serde_json::Number::from_f64(digits.parse().ok()?)?.to_string())
        }
    }
}

/// The bytes up to the end of a value such as `5`, `Timeout(read=600)` or `<function f at 0x1>`.
pub fn word_len(text: &str) -> usize {
    let (mut depth, mut chars) = (0_usize, text.chars());
    loop {
        let rest = chars.as_str();
        match chars.next() {
            Some(',' | ')' | ']' | '}' | '\n' | '#') if depth == 0 => {
                return text.len() - rest.len();
            }
            Some('(' | '[' | '{' | '<') => depth += 1,
            Some(')' | ']' | '}' | '>') => depth = depth.saturating_sub(1),
            Some('\'' | '"') => {
                let after = split_at_quote(chars.as_str(), &rest[..1]).map(|(_, after)| after);
                chars = after.unwrap_or_default().chars();
            }
            Some(_) => {}
            None => return text.len(),
        }
    }
}
