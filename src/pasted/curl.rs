//! The URL, the headers and the body of a curl command.

use super::around::opens_as_json;
use super::head::{EXPANDING, Head};
use super::lead::leads_to_command;
use super::position::Position;
use super::request::{Pasted, PastedForm, Reading};
use super::shell::ShellCommand;
use crate::check::{Checker, Severity};
use crate::guard;
use crate::json::Spans;
use crate::text::quote;

const DATA_OPTIONS: [&str; 6] =
    ["-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json"];
/// Short options without a value, which may stand ahead of another, as in `-sd`.
const SWITCHES: [char; 9] = ['s', 'S', 'i', 'v', 'k', 'L', 'f', 'N', 'g'];

#[cfg(feature = "cli")]
pub fn is_script(text: &str) -> bool {
    next_command(text).is_some()
}

/// The text from the next line that starts with `curl`, perhaps after a prompt or the like.
fn next_command(text: &str) -> Option<&str> {
    // In JSON, such a line is part of a string.
    if opens_as_json(text) {
        return None;
    }
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    starts.map(|at| &text[at..]).find_map(|rest| {
        let line = rest.split('\n').next()?;
        let (at, _) = line.match_indices("curl").find(|(at, name)| {
            line[at + name.len()..].trim_start_matches(".exe").starts_with([' ', '\\'])
        })?;
        leads_to_command(&line[..at]).then(|| &rest[at..])
    })
}

/// The request of each command that has a body.
pub fn commands(text: &str) -> Vec<Reading> {
    if has_python_body(text) {
        return Vec::new();
    }
    let (mut readings, mut without_body) = (Vec::new(), None);
    let (mut rest, mut at) = (text, Position::START);
    while let Some(source) = next_command(rest) {
        let start = at.after(&rest[..rest.len() - source.len()]);
        let has_carets = source.lines().next().is_some_and(|line| line.contains(" ^\""));
        let read = if has_carets { ShellCommand::read_with_carets } else { ShellCommand::read };
        let (command, after) = match read(source) {
            Ok(read) => read,
            Err(cause) => {
                readings.push(Err(start.error(cause)));
                break;
            }
        };
        let extent = text.len() - source.len()..text.len() - after.len();
        let source = &text[extent.clone()];
        match request(&command) {
            Ok(Some(pasted)) => {
                readings.push(Ok(Pasted { extent: Some(extent), ..placed(pasted, source, start) }));
            }
            Ok(None) => without_body = Some(start),
            Err(cause) => readings.push(Err(start.error(cause))),
        }
        (rest, at) = (after, start.after(source));
    }
    if readings.is_empty() {
        let message = "the curl command has no body; is a `\\` missing at the end of a line?";
        readings.extend(without_body.map(|start| Err(start.error(message))));
    }
    readings
}

/// LiteLLM logs a command that no shell could run, with a Python dict inside single quotes.
fn has_python_body(text: &str) -> bool {
    text.split_once("-d '{'").is_some_and(|(_, key)| key.starts_with(char::is_alphabetic))
}

fn request(command: &ShellCommand) -> Result<Option<Pasted>, String> {
    let (mut method, mut headers, mut data, mut others) = (None, vec![], vec![], vec![]);
    let mut has_unread_headers = false;
    let mut words = command.words.iter().map(String::as_str);
    while let Some(word) = words.next() {
        let (option, attached) = split_option(word);
        let mut value = || attached.or_else(|| words.next()).unwrap_or_default();
        match option.as_str() {
            "-X" | "--request" => method = Some(value().to_ascii_uppercase()),
            "-H" | "--header" => {
                let header = value();
                let name = header.split(':').next().unwrap_or_default();
                has_unread_headers |= name.starts_with('@') || name.contains(EXPANDING);
                headers.extend(header.split_once(':'));
            }
            "-K" | "--config" => has_unread_headers = true,
            "--data-raw" => data.push(value()),
            option if DATA_OPTIONS.contains(&option) => data.push(inline(value(), command)?),
            _ => others.push(word.trim_start_matches("--url=")),
        }
    }
    if data.is_empty() {
        return Ok(None);
    }
    // Other options have values too, such as a proxy's address.
    let known = others.iter().find(|word| guard::Target::of(word, &[]).is_some());
    let url =
        known.or_else(|| others.iter().find(|word| word.contains("://") && !word.contains('$')));
    // A variable that stands alone may hold options, as `"${HEADERS[@]}"` does.
    has_unread_headers |= others.iter().any(|word| word.starts_with('$') && Some(word) != url);
    let header = |(name, value): (&str, &str)| (name.trim().to_owned(), value.trim().to_owned());
    let headers = headers.into_iter().map(header).collect();
    let head = url.map(|url| Head { method, url: (*url).to_owned(), headers, has_unread_headers });
    let pasted = Pasted { head, ..Pasted::new(PastedForm::Curl, data.join("&")) };
    match deciding_expansion(&pasted.body, &command.expansions) {
        Some(name) => Err(format!(
            "the body takes {} from the shell, which is never run or expanded; write out its value",
            quote(name)
        )),
        None => Ok(Some(pasted)),
    }
}

/// An option, and its value if that is in the same word, as in `-XPOST`.
fn split_option(word: &str) -> (String, Option<&str>) {
    if word.starts_with("--") {
        let (option, value) = word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b)));
        return (option.to_owned(), value);
    }
    let letters = word.strip_prefix('-').unwrap_or_default().trim_start_matches(SWITCHES);
    let (letter, value) = letters.split_at_checked(1).unwrap_or_default();
    (format!("-{letter}"), Some(value).filter(|value| !value.is_empty()))
}

/// The value of a data option, in which `@` names a file.
fn inline<'c>(value: &'c str, command: &'c ShellCommand) -> Result<&'c str, String> {
    match (value.strip_prefix('@'), &command.input) {
        (None, _) => Ok(value),
        (Some("-" | "/dev/stdin"), Some(input)) => Ok(input),
        (Some("-"), None) => Err("the command reads its body from elsewhere; pass that".to_owned()),
        (Some(file), _) => Err(format!("the body is in the file {}; pass that", quote(file))),
    }
}

/// An expansion without whose value the body is not JSON, or draws an error that may be false.
fn deciding_expansion<'e>(body: &str, expansions: &'e [String]) -> Option<&'e str> {
    let found_in = |text: &str| expansions.iter().map(String::as_str).find(|it| text.contains(it));
    let first = found_in(body)?;
    let Ok(report) = Checker::default().check(body) else { return Some(first) };
    let spans = Spans::of(body);
    let errors = report.diagnostics.iter().filter(|found| found.severity == Severity::Error);
    let values = errors.map(|found| &body[spans.get(found.value)]);
    values.filter(|value| value.starts_with('"')).find_map(found_in)
}

/// Finds the body in the command's text, by its start up to the first sign that a shell may quote.
fn placed(pasted: Pasted, source: &str, start: Position) -> Pasted {
    let opening = pasted.body.split(['\'', '\\', '!']).next().unwrap_or_default();
    let offset = if opening.is_empty() { None } else { source.find(opening) };
    match offset.map(|offset| source.split_at(offset)) {
        Some((before, from)) if from.lines().count() >= pasted.body.lines().count() => {
            Pasted { start: start.after(before), is_in_place: true, ..pasted }
        }
        _ => Pasted { start, ..pasted },
    }
}
