//! Reads a request from the forms in which people get hold of it. Nothing is run or expanded.

mod around;
mod curl;
mod exchange;
mod head;
mod lead;
mod position;
mod python;
mod request;
mod sdk;
mod shell;

#[cfg(feature = "bindings")]
pub use around::request_among_text;
pub use exchange::Exchange;
#[cfg(feature = "cli")]
pub use exchange::stored_bytes;
pub use position::Position;
pub use request::{Pasted, PastedForm};

use crate::check::{InputError, InputErrorKind};
use crate::json::Document;
use request::Reading;

/// Each request of a text in one of the [`PastedForm`]s, or why it cannot be read.
///
/// The list is empty for any other text, such as plain JSON, whole or broken.
pub fn read(text: &str) -> Vec<Reading> {
    let text = text.trim_start_matches('\u{feff}');
    match Document::parse(text) {
        Ok(doc) if doc.root().is_string() => quoted(doc.root().as_str().unwrap_or_default()),
        Ok(_) => Vec::from_iter(sdk::options(text)),
        Err(error) if error.kind == InputErrorKind::Limit => Vec::new(),
        Err(_) => not_json(&text.replace("\r\n", "\n")),
    }
}

/// The last request of the Messages API in what [`read`] takes, since that is the one which drew
/// an error, or the request of one recorded exchange.
pub fn last(text: &str) -> Result<Option<Pasted>, InputError> {
    let mut readings = read(text);
    if readings.is_empty() {
        readings.extend(Exchange::of(text).and_then(|one| one.pasted(PastedForm::Exchange)));
    }
    let is_for_another_service = |reading: &Reading| reading.as_ref().is_ok_and(Pasted::is_foreign);
    if !readings.iter().all(is_for_another_service) {
        readings.retain(|reading| !is_for_another_service(reading));
    }
    readings.pop().transpose()
}

/// Whether a text that starts like this must be read whole, although some line of it may be JSON.
#[cfg(feature = "cli")]
pub fn spans_lines(start: &str) -> bool {
    let start = start.trim_start_matches('\u{feff}');
    sdk::is_log(start) || curl::is_script(start) || python::is_unfinished(start)
}

fn not_json(text: &str) -> Vec<Reading> {
    let trimmed = text.trim();
    // The inside of a JSON string, as it is left when a field is copied out of a log.
    if trimmed.starts_with("{\\")
        && let Ok(inside) = serde_json::from_str::<String>(&format!("\"{trimmed}\""))
    {
        return quoted(&inside);
    }
    if let Some(inside) = python::lone_string(text) {
        return quoted(&inside);
    }
    let readers = [sdk::log, python_literals, curl::commands, around::advice];
    let mut attempts = readers.iter().map(|read| read(text));
    attempts.find(|readings| !readings.is_empty()).unwrap_or_default()
}

/// The requests in the content of a string.
fn quoted(inside: &str) -> Vec<Reading> {
    let mut readings = read(inside);
    if readings.is_empty() && inside.trim_start().starts_with(['{', '[']) {
        readings.push(Ok(Pasted::new(PastedForm::Quoted, inside.to_owned())));
    }
    // No place inside the string is a place in the text.
    for reading in &mut readings {
        match reading {
            Ok(pasted) => {
                (pasted.start, pasted.is_in_place, pasted.extent) = (Position::START, false, None);
            }
            Err(error) => error.position = None,
        }
    }
    readings
}

fn python_literals(text: &str) -> Vec<Reading> {
    let request = |literal: python::Literal| match Exchange::of(&literal.json) {
        Some(_) => sdk::options_in(literal),
        None => Some(literal.into_request()),
    };
    let literals = python::literals(text).into_iter();
    literals.filter_map(|literal| literal.map_or_else(|error| Some(Err(error)), request)).collect()
}
