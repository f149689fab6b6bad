//! Python's strings, numbers and constants as JSON.

use py_literal::Value;

/// `\ud83d`
const SURROGATE_BYTES: usize = 6;
/// Python refuses to print a longer integer.
const MAX_NUMBER_BYTES: usize = 4300;
const BAD_ESCAPE: &str = "a string has an escape that cannot be read";

/// The string at the start of `text`, as the inside of a JSON string, and the text after it.
pub fn string(text: &str) -> Option<Result<(String, &str), &'static str>> {
    let quoted = text.strip_prefix(['r', 'R', 'u', 'U', 'b', 'B']).unwrap_or(text);
    let quote = ["'''", "\"\"\"", "'", "\""].into_iter().find(|quote| quoted.starts_with(quote))?;
    let Some((inside, rest)) = split_at_quote(&quoted[quote.len()..], quote) else {
        return Some(Err("a string is not closed"));
    };
    let json = match text.as_bytes()[0].to_ascii_lowercase() {
        b'r' => Some(escaped_for_json(inside)),
        b'b' => utf8(&text[..text.len() - rest.len()]).map(|text| escaped_for_json(&text)),
        _ => unescape(inside, escaped_for_json),
    };
    Some(json.map(|json| (json, rest)).ok_or(BAD_ESCAPE))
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

fn utf8(bytes_literal: &str) -> Option<String> {
    match bytes_literal.parse().ok()? {
        Value::Bytes(bytes) => String::from_utf8(bytes).ok(),
        _ => None,
    }
}

fn escaped_for_json(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    json[1..json.len() - 1].to_owned()
}

/// Decodes the inside of a string, and passes the text through `write`.
///
/// The escape of a surrogate has no `char`. It is kept, and means the same in JSON.
pub fn unescape(inside: &str, write: fn(&str) -> String) -> Option<String> {
    if !inside.contains('\\') {
        return Some(write(inside));
    }
    let decode = |one_line: &str| match format!("'{one_line}'").parse().ok()? {
        Value::String(text) => Some(write(&text)),
        _ => None,
    };
    let (mut decoded, mut one_line, mut chars) = (String::new(), String::new(), inside.chars());
    loop {
        let rest = chars.as_str();
        match chars.next() {
            Some('\\') if starts_with_surrogate(rest) => {
                decoded += &decode(&std::mem::take(&mut one_line))?;
                decoded += &rest[..SURROGATE_BYTES];
                chars = rest[SURROGATE_BYTES..].chars();
            }
            Some('\\') => one_line.extend(['\\', chars.next()?]),
            Some(c @ ('\'' | '\n' | '\r')) => one_line.extend(c.escape_default()),
            Some(c) => one_line.push(c),
            None => return Some(decoded + &decode(&one_line)?),
        }
    }
}

fn starts_with_surrogate(text: &str) -> bool {
    let digits = text.get(..SURROGATE_BYTES).and_then(|escape| escape.strip_prefix("\\u"));
    let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    code.is_some_and(|code| char::from_u32(code).is_none())
}

/// A number, `True`, `False` or `None`.
pub fn constant(word: &str) -> Option<String> {
    // The library would also work out sums and follow brackets.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+-._".contains(c);
    if word.len() > MAX_NUMBER_BYTES || !word.chars().all(is_plain) {
        return None;
    }
    if serde_json::from_str::<serde_json::Number>(word).is_ok() {
        return Some(word.to_owned());
    }
    if word.rfind(['+', '-']).is_some_and(|at| at > 0 && !word[..at].ends_with(['e', 'E'])) {
        return None;
    }
    match word.parse().ok()? {
        Value::Boolean(flag) => Some(flag.to_string()),
        Value::None => Some("null".to_owned()),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(serde_json::Number::from_f64(number)?.to_string()),
        _ => None,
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
