//! The JSON texts inside one that the library does not take whole.

use serde_json::value::RawValue;

use super::origin::{Locator, Number, Origin};
use crate::check::{Checker, InputError, InputErrorKind};
use crate::json::{Document, Node, Spans};
use crate::pasted::Exchange;

pub struct Parts<'t> {
    pub kind: PartsKind,
    whole: &'t str,
    texts: Vec<&'t str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartsKind {
    /// Values one after another.
    Concatenated,
    /// Requests or exchanges in an array.
    Array,
    /// The exchanges of a HAR file or a cassette.
    Recording,
}

impl<'t> Parts<'t> {
    /// `refusal` is what the library said of the text.
    pub fn of(whole: &'t str, origin: &Origin<'_>, refusal: &InputError) -> Option<Self> {
        if origin.number.is_some() {
            return None;
        }
        let (kind, texts) = match refusal.kind {
            InputErrorKind::Form => listed(whole)?,
            _ => (PartsKind::Concatenated, concatenated(whole)?),
        };
        Some(Self { kind, whole, texts })
    }

    /// Each part, as a slice of the whole text, and its origin.
    pub fn placed(self, origin: Origin<'t>) -> impl Iterator<Item = (&'t str, Origin<'t>)> {
        let mut locator = Locator::new(self.whole, origin);
        self.texts.into_iter().zip(1..).map(move |(text, number)| {
            let number = match self.kind {
                PartsKind::Concatenated => None,
                PartsKind::Array => Some(Number::Item(number)),
                PartsKind::Recording => Some(Number::Exchange(number)),
            };
            (text, locator.origin_of(text, number))
        })
    }
}

/// What follows the last good value is a part too, so that its fault is reported.
fn concatenated(whole: &str) -> Option<Vec<&str>> {
    let (mut texts, mut rest) = (Vec::new(), whole);
    loop {
        // `cat` leaves each file's byte-order mark in place.
        rest = rest.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']);
        match serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) if rest.starts_with(['{', '[']) => {
                texts.push(value.get());
                rest = &rest[value.get().len()..];
            }
            _ if texts.is_empty() => return None,
            _ if texts.len() == 1 && !rest.starts_with(['{', '[']) => return None,
            _ => {
                texts.extend((!rest.is_empty()).then_some(rest));
                return Some(texts);
            }
        }
    }
}

/// The items of an array of requests or exchanges, or those of a recording.
fn listed(whole: &str) -> Option<(PartsKind, Vec<&str>)> {
    let doc = Document::parse(whole).ok()?;
    let texts = |list: Node<'_>| {
        let spans = Spans::of(whole);
        Vec::from_iter(list.items().map(|item| &whole[spans.get(item.index)]))
    };
    let root = doc.root();
    if root.is_array() {
        let is_read = |text| Checker::default().check(text).is_ok() || Exchange::of(text).is_some();
        let items = texts(root);
        let has_request = items.iter().any(|text| text.starts_with('{') && is_read(text));
        return has_request.then_some((PartsKind::Array, items));
    }
    // HAR, then vcrpy and go-vcr, then Ruby's VCR and R's vcr.
    let lists =
        [root.path(&["log", "entries"]), root.get("interactions"), root.get("http_interactions")];
    let list = lists.into_iter().flatten().find(|list| list.is_array())?;
    Some((PartsKind::Recording, texts(list)))
}
