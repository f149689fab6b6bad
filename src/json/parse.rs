//! Fills a [`Document`] from `serde_json`, and names the cause when that fails.

use std::{error::Error, fmt};

use ahash::AHashSet;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{Document, Slot};
use crate::text::quote;

/// The most that is read as one request: twice what the service takes.
pub const MAX_REQUEST_BYTES: usize = 64 << 20;
/// The most that is read as one Message Batch.
pub const MAX_BATCH_BYTES: usize = 320 << 20;
/// The deepest nesting of arrays and objects that is read.
pub const MAX_DEPTH: usize = 256;

/// The size limit of a text that starts with these bytes: a batch's, or else a request's.
pub fn size_limit(start: &[u8]) -> usize {
    let inside = start.trim_ascii_start().strip_prefix(b"{").unwrap_or_default();
    if inside.trim_ascii_start().starts_with(b"\"requests\"") {
        MAX_BATCH_BYTES
    } else {
        MAX_REQUEST_BYTES
    }
}

/// Why an input could not be judged. It is no verdict on the request.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// The kind of cause.
    pub kind: InputErrorKind,
    /// The cause, for people.
    pub message: String,
    /// The line and the column in characters, both from 1, if the cause has a place.
    pub position: Option<(usize, usize)>,
}

/// The kinds of [`InputError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputErrorKind {
    /// It is not UTF-8 or not JSON, or an object has one key twice.
    Syntax,
    /// It is past a limit of size or nesting.
    Limit,
    /// It is JSON, but not of a form that is read.
    Form,
}

impl InputError {
    pub(crate) fn new(kind: InputErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), position: None }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl Error for InputError {}

impl<'t> Document<'t> {
    pub fn parse(text: &'t str) -> Result<Self, InputError> {
        let json = text.trim_start_matches('\u{feff}');
        let limit = size_limit(json.as_bytes());
        if json.len() > limit {
            return Err(InputError::new(
                InputErrorKind::Limit,
                format!("the input is over the limit of {} MiB", limit >> 20),
            ));
        }
        let mut builder = Builder::new(text);
        let mut parser = serde_json::Deserializer::from_str(json);
        // The builder has a limit of its own.
        parser.disable_recursion_limit();
        match (&mut builder).deserialize(&mut parser).and_then(|()| parser.end()) {
            Ok(()) => Ok(builder.doc),
            Err(error) => Err(builder.explain(&error, json)),
        }
    }

    pub fn from_value(value: &serde_json::Value) -> Result<Self, InputError> {
        let mut builder = Builder::new("");
        match (&mut builder).deserialize(value) {
            Ok(()) => Ok(builder.doc),
            Err(error) => Err(builder.explain(&error, "")),
        }
    }
}

struct Builder<'t> {
    doc: Document<'t>,
    depth: usize,
    past_limit: bool,
}

/// Up to this many keys, looking back through them is cheaper than a set.
const FEW_KEYS: u32 = 24;
/// The key under which `serde_json` hands over a number when any crate enables `arbitrary_precision`.
const NUMBER_KEY: &str = "$serde_json::private::Number";

impl<'t> Builder<'t> {
    fn new(text: &'t str) -> Self {
        let slots = Vec::with_capacity(text.len() / 16 + 16);
        let doc = Document { text, copied: String::new(), slots, places: Default::default() };
        Self { doc, depth: 0, past_limit: false }
    }

    #[inline]
    fn push<E>(&mut self, slot: Slot) -> Result<(), E> {
        self.doc.slots.push(slot);
        Ok(())
    }

    #[cold]
    fn refuse<E: de::Error>(&mut self, message: String) -> E {
        self.past_limit = true;
        E::custom(message)
    }

    #[inline]
    fn open<E: de::Error>(&mut self) -> Result<usize, E> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.refuse(format!(
                "the input is nested deeper than the limit of {MAX_DEPTH} levels"
            )));
        }
        self.doc.slots.push(Slot::Null);
        Ok(self.doc.slots.len() - 1)
    }

    /// Refuses a key that stands twice among the `len` members after `object`, or as the newest slot.
    #[cold]
    fn check_keys<E: de::Error>(&self, object: usize, len: u32) -> Result<(), E> {
        let starts = std::iter::successors(Some(object + 1), |&key| {
            (key + 1 < self.doc.slots.len()).then(|| self.doc.node(key + 1).end())
        });
        let mut keys = starts.take(len as usize).filter_map(|key| self.doc.node(key).as_str());
        let twice = if len <= FEW_KEYS {
            let newest = self.doc.node(self.doc.slots.len() - 1).as_str();
            keys.take(len as usize - 1).find(|key| Some(*key) == newest)
        } else {
            let mut seen = AHashSet::with_capacity(len as usize);
            keys.find(|key| !seen.insert(*key))
        };
        twice.map_or(Ok(()), |key| {
            Err(E::custom(format!(
                "duplicate key {}; no source says which value the service reads",
                quote(key)
            )))
        })
    }

    /// Turns the object back into the number that it stands for, if it is a [`NUMBER_KEY`] wrapper.
    #[inline]
    fn unwrap_number(&mut self, object: usize) {
        if let Some(digits) = self.doc.node(object).str_at(NUMBER_KEY)
            && matches!(self.doc.slots[object + 1], Slot::Copied { .. })
            && "1e999".parse::<serde_json::Number>().is_ok()
        {
            let number = digits.parse().unwrap_or(f64::MAX);
            self.doc.slots.truncate(object);
            self.doc.slots.push(Slot::Float(number.to_ne_bytes()));
        }
    }

    fn explain(&self, error: &serde_json::Error, text: &str) -> InputError {
        let full = error.to_string();
        let message = full.rsplit_once(" at line ").map_or(full.as_str(), |(message, _)| message);
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let (before, rest) =
            line.split_at(line.floor_char_boundary(error.column().saturating_sub(1)));
        let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| rest.starts_with(prefix));
        let message = match () {
            () if error.is_data() => message.to_owned(),
            () if text.trim().is_empty() => "the input is empty".to_owned(),
            () if error.is_eof() => format!("not JSON: the text is cut short ({message})"),
            () if starts(&["//", "/*", "#"]) => "not JSON: it has a comment".to_owned(),
            () if starts(&["'", "True", "False", "None"]) => {
                "not JSON: this looks like a Python repr; write it with json.dumps".to_owned()
            }
            () if starts(&["NaN", "Infinity"]) => {
                "not JSON: NaN and Infinity are not JSON numbers".to_owned()
            }
            () if starts(&["\u{201c}", "\u{201d}"]) => {
                "not JSON: it has curly quotation marks".to_owned()
            }
            () if starts(&["\u{a0}"]) => "not JSON: it has a no-break space".to_owned(),
            () if starts(&["\0"]) => {
                "not JSON: it has NUL bytes, as UTF-16 without a byte-order mark does".to_owned()
            }
            () if starts(&["```"]) => "not JSON: it has a Markdown code fence".to_owned(),
            () => format!("not JSON: {message}"),
        };
        InputError {
            kind: if self.past_limit { InputErrorKind::Limit } else { InputErrorKind::Syntax },
            message,
            position: (error.line() > 0).then(|| (error.line(), before.chars().count() + 1)),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.push(Slot::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.push(Slot::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.push(Slot::Unsigned(value.to_ne_bytes()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.push(Slot::Signed(value.to_ne_bytes()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.push(Slot::Float(value.to_ne_bytes()))
    }

    #[inline]
    fn visit_borrowed_str<E: de::Error>(self, value: &'de str) -> Result<(), E> {
        let start = value.as_ptr().addr().wrapping_sub(self.doc.text.as_ptr().addr());
        if start >= self.doc.text.len() {
            return self.visit_str(value);
        }
        self.push(Slot::Text { start: start as u32, len: value.len() as u32 })
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<(), E> {
        let start = self.doc.copied.len();
        if start + value.len() > MAX_BATCH_BYTES {
            return Err(self
                .refuse(format!("the input is over the limit of {} MiB", MAX_BATCH_BYTES >> 20)));
        }
        if self.doc.copied.capacity() == 0 {
            // Unescaping never lengthens, so this is the only allocation, and untouched pages cost nothing.
            self.doc.copied.reserve(self.doc.text.len());
        }
        self.doc.copied.push_str(value);
        self.push(Slot::Copied { start: start as u32, len: value.len() as u32 })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (array, mut len) = (self.open()?, 0);
        while items.next_element_seed(&mut *self)?.is_some() {
            len += 1;
        }
        self.doc.slots[array] = Slot::Array { len, end: self.doc.slots.len() as u32 };
        self.depth -= 1;
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let (object, mut len, mut fingerprints) = (self.open()?, 0, 0_u64);
        while let Some(fingerprint) = members.next_key_seed(Key(&mut *self))? {
            len += 1;
            if fingerprints & fingerprint != 0 && len <= FEW_KEYS {
                self.check_keys(object, len)?;
            }
            fingerprints |= fingerprint;
            members.next_value_seed(&mut *self)?;
        }
        if len > FEW_KEYS {
            self.check_keys(object, len)?;
        }
        self.doc.slots[object] = Slot::Object { len, end: self.doc.slots.len() as u32 };
        if len == 1 {
            self.unwrap_number(object);
        }
        self.depth -= 1;
        Ok(())
    }
}

/// Stores a key and gives one bit for it: equal keys have the same bit, and most others do not.
struct Key<'b, 't>(&'b mut Builder<'t>);

#[inline]
fn fingerprint(key: &str) -> u64 {
    let bytes = key.as_bytes();
    let (first, last) = (bytes.first().copied().unwrap_or(0), bytes.last().copied().unwrap_or(0));
    1 << ((bytes.len() * 7 + usize::from(first) * 3 + usize::from(last)) % 64)
}

impl<'de> DeserializeSeed<'de> for Key<'_, '_> {
    type Value = u64;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u64, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key<'_, '_> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    #[inline]
    fn visit_borrowed_str<E: de::Error>(self, key: &'de str) -> Result<u64, E> {
        self.0.visit_borrowed_str(key).map(|()| fingerprint(key))
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<u64, E> {
        self.0.visit_str(key).map(|()| fingerprint(key))
    }
}
