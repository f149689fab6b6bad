//! Says which part to pass of a text that has more than a request, such as a line of a log.

use serde::de::IgnoredAny;

use super::exchange::Exchange;
use super::position::Position;
use super::python;
use super::request::Reading;
use crate::check::Checker;

/// How many objects are looked at to find a request among them.
const MAX_OBJECTS: usize = 100;

/// How the SDKs' methods that send a request are called.
const SDK_CALLS: [&str; 4] =
    ["messages.create(", "messages.stream(", "messages.parse(", "messages.count_tokens("];

struct Enclosed {
    start: usize,
    /// `None` if it is broken.
    end: Option<usize>,
    is_request: bool,
}

/// The first object that is a request or is broken, or else the first of all.
fn enclosed(text: &str) -> Option<Enclosed> {
    let (mut searched, mut first) = (0, None);
    for _ in 0..MAX_OBJECTS {
        let Some(start) = next_opening(text, searched) else { break };
        let Some((len, is_request)) = value_at(&text[start..]) else {
            return Some(Enclosed { start, end: None, is_request: false });
        };
        searched = start + len;
        let found = Enclosed { start, end: Some(searched), is_request };
        if is_request {
            return Some(found);
        }
        first.get_or_insert(found);
    }
    first
}

/// The bytes of the first request in any text.
#[cfg(feature = "bindings")]
pub fn request_among_text(text: &str) -> Option<std::ops::Range<usize>> {
    let found = enclosed(text).filter(|found| found.is_request)?;
    Some(found.start..found.end?)
}

/// Where a call of an SDK starts, unless the text also holds a whole request.
fn sdk_call(text: &str) -> Option<usize> {
    let call = SDK_CALLS.iter().filter_map(|call| text.find(call)).min()?;
    let is_body = |found: Enclosed| found.is_request && text[found.start..].starts_with('{');
    if opens_as_json(text) || enclosed(text).is_some_and(is_body) { None } else { Some(call) }
}

/// One error, or nothing if the text is no code and no object has text around it.
pub fn advice(text: &str) -> Vec<Reading> {
    if let Some(call) = sdk_call(text) {
        let message = "this is a call of an SDK, and code is never run; \
                       run it with ANTHROPIC_LOG=debug, and pass the request that it logs";
        return vec![Err(Position::START.after(&text[..call]).error(message))];
    }
    let Some(Enclosed { start, end, is_request }) = enclosed(text) else { return Vec::new() };
    let has_text_before = !text[..start].trim().is_empty();
    let has_text_after = end.is_some_and(|end| !text[end..].trim().is_empty());
    // Text that opens as JSON does and then breaks has its own fault, which the parser names.
    let is_broken_json = opens_as_json(text) && value_at(text.trim_start()).is_none();
    if is_broken_json || !has_text_before && !has_text_after {
        return Vec::new();
    }
    let place = |offset| {
        let Position { line, column } = Position::START.after(&text[..offset]);
        format!("line {line}, column {column}")
    };
    let until = end.map_or("on".to_owned(), |end| format!("to {}", place(end - 1)));
    let other = if text.contains("```") { "a Markdown code fence" } else { "other text" };
    let inside = if is_request { "request" } else { "JSON" };
    let message = format!(
        "there is {other} around the {inside}; pass only the part from {} {until}",
        place(start)
    );
    vec![Err(Position::START.after(&text[..start]).error(message))]
}

/// A log's `[INFO]` and `[2026-…]` do not.
pub fn opens_as_json(text: &str) -> bool {
    let text = text.trim_start();
    let first_item = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{') || first_item.is_some_and(|item| !item.starts_with(char::is_alphanumeric))
}

/// Where the next object with a quoted key starts, or the array that it is the first item of.
fn next_opening(text: &str, from: usize) -> Option<usize> {
    let rest = &text[from..];
    let has_key = |at: &usize| rest[at + 1..].trim_start().starts_with(['"', '\'']);
    let brace = rest.match_indices('{').map(|(at, _)| at).find(has_key)?;
    Some(from + rest[..brace].trim_end().strip_suffix('[').map_or(brace, str::len))
}

/// The length of the JSON value or Python literal at the start of `text`, and whether it is read.
fn value_at(text: &str) -> Option<(usize, bool)> {
    let is_request = |json| Checker::default().check(json).is_ok() || Exchange::of(json).is_some();
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if values.next()?.is_ok() {
        return Some((values.byte_offset(), is_request(&text[..values.byte_offset()])));
    }
    let literal = python::literal(text, Position::START).ok()?;
    Some((literal.len, is_request(&literal.json)))
}
