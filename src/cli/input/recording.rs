//! Every exchange of a file, with what the service answered.

use std::io::Read;
use std::path::Path;

use flate2::read::GzDecoder;

use super::origin::{Origin, Unreadable};
use super::parts::Parts;
use super::pieces::Pieces;
use super::yaml;
use crate::check::{Checker, InputErrorKind, MAX_REQUEST_BYTES};
use crate::cli::files;
use crate::json::{Document, Node};
use crate::pasted::{Exchange, stored_bytes};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// What a recording holds of a response.
#[derive(Default)]
pub struct RecordedAnswer {
    pub status: Option<u16>,
    /// `None` if it was not kept, or is neither text nor gzip.
    pub body: Option<String>,
    /// As `YYYY-MM-DD`.
    pub day: Option<String>,
}

type Visit<'v> = dyn FnMut(&Origin<'_>, &Exchange<'_>, &RecordedAnswer) + 'v;

/// Fails if any of the file cannot be read, or if it holds no exchange.
pub fn each_exchange(path: &Path, visit: &mut Visit<'_>) -> Result<(), Unreadable> {
    let file = files::name(path);
    let failed = |error| Origin::whole(&file).unreadable(None, error);
    let (mut pieces, mut exchanges) = (Pieces::open(path).map_err(failed)?, 0);
    while let Some(piece) = pieces.next().map_err(failed)? {
        if piece.is_filler() {
            continue;
        }
        let origin = piece.origin(&file);
        exchanges += match piece.text(&origin)? {
            text if yaml::is_cassette(text) => {
                visit_text(origin, &yaml::cassette_as_json(text, origin)?, visit)?
            }
            text => visit_text(origin, text, visit)?,
        };
    }
    if exchanges == 0 {
        let message = "it holds no exchange; expected a HAR file, a cassette or a log of exchanges";
        return Err(Origin::whole(&file).unreadable(None, message));
    }
    Ok(())
}

/// Gives the number of exchanges.
fn visit_text(origin: Origin<'_>, text: &str, visit: &mut Visit<'_>) -> Result<usize, Unreadable> {
    if let Some(exchange) = Exchange::of(text) {
        visit(&origin, &exchange, &RecordedAnswer::of(text));
        return Ok(1);
    }
    let Err(refusal) = Checker::default().check_each(text) else { return Ok(0) };
    match Parts::of(text, &origin, &refusal) {
        Some(parts) => parts.placed(origin).map(|(part, at)| visit_text(at, part, visit)).sum(),
        None if refusal.kind == InputErrorKind::Form => Ok(0),
        None => Err(origin.refused(refusal)),
    }
}

impl RecordedAnswer {
    fn of(exchange: &str) -> Self {
        let Ok(doc) = Document::parse(exchange) else { return Self::default() };
        let (exchange, response) = (doc.root(), doc.root().present("response"));
        Self {
            status: response.and_then(status).or_else(|| status(exchange)),
            body: response.and_then(body),
            day: day(exchange),
        }
    }
}

fn status(response: Node<'_>) -> Option<u16> {
    let holders = [Some(response), response.get("status")].into_iter().flatten();
    let mut values =
        holders.flat_map(|it| ["status", "code", "status_code"].map(|key| it.get(key)));
    values.find_map(|value| value?.to_text().trim_matches('"').parse().ok())
}

fn body(response: Node<'_>) -> Option<String> {
    let outer = ["parsed_body", "body", "content"].iter().find_map(|key| response.present(key))?;
    let inner = ["base64_string", "string", "text"].iter().find_map(|key| outer.get(key));
    let Some(stored) = inner.unwrap_or(outer).as_str() else {
        let is_har_without_text = outer.get("mimeType").is_some();
        return (inner.is_none() && !is_har_without_text).then(|| outer.to_exact_text());
    };
    let (bytes, mut inflated) = (stored_bytes(stored), String::new());
    match GzDecoder::new(&*bytes).take(MAX_REQUEST_BYTES as u64).read_to_string(&mut inflated) {
        Ok(_) => Some(inflated),
        Err(_) => String::from_utf8(bytes.into_owned()).ok(),
    }
}

fn day(exchange: Node<'_>) -> Option<String> {
    let headers = exchange.get("response").into_iter().flat_map(|it| it.members_at("headers"));
    let dates = headers.filter(|(name, _)| name.eq_ignore_ascii_case("date"));
    let in_header = dates.map(|(_, value)| value.items().next().unwrap_or(value));
    let keys = ["startedDateTime", "recorded_at", "timestamp", "time"];
    let recorded = keys.iter().filter_map(|key| exchange.get(key));
    recorded.chain(in_header).filter_map(Node::as_str).find_map(day_of)
}

/// From `2026-12-01T…` or `Tue, 01 Dec 2026 …`.
fn day_of(time: &str) -> Option<String> {
    let day = match Vec::from_iter(time.split(' '))[..] {
        [weekday, day, month, year, ..] if weekday.ends_with(',') => {
            let month = 1 + MONTHS.iter().position(|name| *name == month)?;
            format!("{year}-{month:02}-{day:0>2}")
        }
        _ => time.get(.."YYYY-MM-DD".len())?.to_owned(),
    };
    humantime::parse_rfc3339(&format!("{day}T00:00:00Z")).is_ok().then_some(day)
}
