//! The options of a request in an official SDK, alone or in the Python SDK's debug log.

use super::exchange::{BODY_KEYS, Exchange, SDK_BODY_KEYS};
use super::position::Position;
use super::python::{self, Literal};
use super::request::{Pasted, PastedForm, Reading};

const OPTIONS_MARK: &str = "Request options: ";
/// The options have only a path. The line with this mark follows them, and has the host.
const URL_MARK: &str = "Sending HTTP Request: POST ";

/// Reads options that are written as JSON.
pub fn options(json: &str) -> Option<Reading> {
    let exchange = Exchange::of(json).filter(|exchange| exchange.is_sdk_options)?;
    exchange.pasted(PastedForm::SdkOptions)
}

/// Reads options as Python prints them. Outside the body they may hold any object.
pub fn options_in(literal: Literal) -> Option<Reading> {
    let is_body = |key: &str| BODY_KEYS.contains(&key) || SDK_BODY_KEYS.contains(&key);
    if let Some(object) = literal.objects.iter().find(|object| is_body(&object.under)) {
        return Some(Err(object.error.clone()));
    }
    let reading = Exchange::of(&literal.json)?.pasted(PastedForm::SdkOptions)?;
    Some(reading.map(|pasted| Pasted { start: literal.start.plus(pasted.start), ..pasted }))
}

#[cfg(feature = "cli")]
pub fn is_log(text: &str) -> bool {
    text.lines().any(|line| split_at_options(line).is_some())
}

fn split_at_options(line: &str) -> Option<(&str, &str)> {
    let (prefix, options) = line.split_at(line.find(OPTIONS_MARK)? + OPTIONS_MARK.len());
    // After a brace, the mark is part of some value, such as a prompt.
    (options.starts_with('{') && !prefix.contains('{')).then_some((prefix, options))
}

pub fn log(text: &str) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    let mut end = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        end += line.len();
        if let Some((prefix, options)) = split_at_options(line) {
            let start = Position { line: number, column: 1 }.after(prefix);
            let reading = match python::literal(options, start) {
                Ok(literal) => options_in(literal),
                Err(error) => Some(Err(error)),
            };
            let logged =
                |pasted| Pasted { form: PastedForm::SdkLog, extent: Some(0..end), ..pasted };
            readings.extend(reading.map(|reading| reading.map(logged)));
        } else if let Some((_, url)) = line.split_once(URL_MARK)
            && let Some(Ok(Pasted { head: Some(head), .. })) = readings.last_mut()
            && head.url.starts_with('/')
            && url.contains(&head.url)
        {
            url.trim().clone_into(&mut head.url);
        }
    }
    // The SDK logs each retry.
    readings.dedup_by(|later, earlier| match (later, earlier) {
        (Ok(later), Ok(earlier)) => later.body == earlier.body && later.head == earlier.head,
        _ => false,
    });
    readings
}
