//! Fills a [`Document`] from JSON text or from a `serde_json::Value`.

use std::cell::OnceCell;

use ahash::AHashSet;
use serde_json::Value;

use super::error::{InputError, InputErrorKind, MAX_BATCH_BYTES, MAX_DEPTH, size_limit};
use super::keys::{folded, key_bit};
use super::scan::{self, Stop, skip_space};
use super::{Bits, Document, Escaped, Slot};
use crate::text::quote;

/// Up to this many keys, looking back through them is cheaper than a set.
const FEW_KEYS: u32 = 24;

impl<'t> Document<'t> {
    fn empty(text: &'t str) -> Self {
        Self {
            text,
            has_surrogates: false,
            copied: String::new(),
            escaped: Vec::new(),
            slots: Vec::with_capacity((text.len() / 12 + 16).min(1 << 20)),
            places: OnceCell::new(),
            spans: OnceCell::new(),
        }
    }

    pub fn parse(text: &'t str) -> Result<Self, InputError> {
        let json = text.trim_start_matches('\u{feff}');
        let limit = size_limit(json.as_bytes());
        if text.len() > limit {
            return Err(InputError::too_large(limit));
        }
        let mut reader = Parser { json: text.as_bytes(), doc: Self::empty(text) };
        let start = skip_space(reader.json, text.len() - json.len());
        match reader.value(start, 1).map(|end| skip_space(reader.json, end)) {
            Ok(end) if end == text.len() => Ok(reader.doc),
            Ok(end) => Err(*reader.stop(Stop(end, "trailing characters"))),
            Err(error) => Err(*error),
        }
    }

    pub fn from_value(value: &Value) -> Result<Self, InputError> {
        let mut doc = Self::empty("");
        doc.add_value(value, 1).map(|()| doc)
    }

    fn add_value(&mut self, value: &Value, depth: usize) -> Result<(), InputError> {
        let index = self.slots.len();
        self.slots.push(Slot::Null);
        self.slots[index] = match value {
            Value::Null => Slot::Null,
            Value::Bool(value) => Slot::Bool(*value),
            Value::Number(value) => number(&value.to_string()),
            Value::String(value) => self.copy(value)?,
            _ if depth > MAX_DEPTH => return Err(InputError::too_deep()),
            Value::Array(items) => {
                items.iter().try_for_each(|item| self.add_value(item, depth + 1))?;
                Slot::Array { len: items.len() as u32, end: self.slots.len() as u32 }
            }
            Value::Object(members) => {
                for (key, value) in members {
                    let key = self.copy(key)?;
                    self.slots.push(key);
                    self.add_value(value, depth + 1)?;
                }
                Slot::Object {
                    keys: u16::MAX,
                    len: members.len() as u32,
                    end: self.slots.len() as u32,
                }
            }
        };
        Ok(())
    }

    fn copy(&mut self, text: &str) -> Result<Slot, InputError> {
        let start = self.copied.len();
        if start + text.len() + self.slots.len() > MAX_BATCH_BYTES {
            return Err(InputError::too_large(MAX_BATCH_BYTES));
        }
        self.copied.push_str(text);
        Ok(Slot::Copied { start: start as u32, len: text.len() as u32 })
    }
}

fn number(literal: &str) -> Slot {
    let unsigned = literal.parse().map(|value| Slot::Unsigned(Bits::new(value)));
    let signed =
        |_| literal.parse().map(|value: i64| Slot::Signed(Bits::new(value.cast_unsigned())));
    let float = |_| {
        Slot::Float(Bits::new(
            literal.parse().unwrap_or(0.0_f64).clamp(f64::MIN, f64::MAX).to_bits(),
        ))
    };
    unsigned.or_else(signed).unwrap_or_else(float)
}

/// The offset after what was read. The error is boxed, so that the result fits two registers.
type Step = Result<usize, Box<InputError>>;

struct Parser<'t> {
    json: &'t [u8],
    doc: Document<'t>,
}

impl Parser<'_> {
    #[cold]
    fn stop(&self, Stop(offset, cause): Stop) -> Box<InputError> {
        InputError::syntax(self.doc.text, offset, cause).into()
    }

    /// The next byte that is no white space, and its offset. The byte is 0 at the end.
    #[inline(always)]
    fn peek(&self, at: usize) -> (u8, usize) {
        match self.json.get(at) {
            Some(&byte) if byte > b' ' => (byte, at),
            _ => {
                let at = skip_space(self.json, at);
                (self.json.get(at).copied().unwrap_or(0), at)
            }
        }
    }

    #[inline(always)]
    fn value(&mut self, at: usize, depth: usize) -> Step {
        match self.peek(at) {
            (b'"', at) => Ok(self.string(at + 1)?.0),
            (b'{', at) => self.object(at, depth),
            (b'[', at) => self.array(at, depth),
            (_, at) => self.scalar(at),
        }
    }

    /// Also gives the string's bit as a key, or every bit if it has an escape.
    #[inline(always)]
    fn string(&mut self, start: usize) -> Result<(usize, u64), Box<InputError>> {
        let string = scan::string(self.json, start).map_err(|stop| self.stop(stop))?;
        if string.has_escape {
            self.doc.has_surrogates |= string.has_surrogate;
            self.doc
                .slots
                .push(Slot::Escaped { start: start as u32, cell: self.doc.escaped.len() as u32 });
            self.doc.escaped.push(Escaped { end: string.end as u32, text: OnceCell::new() });
            return Ok((string.end + 1, u64::MAX));
        }
        let text = &self.json[start..string.end];
        let first = text.first().copied().unwrap_or(0);
        self.doc.slots.push(Slot::Text { first, start: start as u32, len: text.len() as u32 });
        Ok((string.end + 1, key_bit(text)))
    }

    fn scalar(&mut self, at: usize) -> Step {
        let (slot, end) = match &self.json[at..] {
            [b't', b'r', b'u', b'e', ..] => (Slot::Bool(true), at + 4),
            [b'f', b'a', b'l', b's', b'e', ..] => (Slot::Bool(false), at + 5),
            [b'n', b'u', b'l', b'l', ..] => (Slot::Null, at + 4),
            [b'-' | b'0'..=b'9', ..] => {
                let end = scan::number(self.json, at).map_err(|stop| self.stop(stop))?;
                (number(&self.doc.text[at..end]), end)
            }
            _ => return Err(self.stop(Stop(at, "expected a value"))),
        };
        self.doc.slots.push(slot);
        Ok(end)
    }

    /// Keeps a slot for the container that opens at `at`, and gives its index.
    #[inline(always)]
    fn open(&mut self, at: usize, depth: usize) -> Step {
        if depth > MAX_DEPTH {
            return Err(InputError::too_deep().at(self.doc.text, at).into());
        }
        self.doc.slots.push(Slot::Null);
        Ok(self.doc.slots.len() - 1)
    }

    /// Reads what follows a child: true and the next child's offset, or false and that of `close`.
    #[inline(always)]
    fn after_child(&self, at: usize, close: u8) -> Result<(bool, usize), Box<InputError>> {
        match self.peek(at) {
            (b',', at) => match self.peek(at + 1) {
                (byte, at) if byte == close => Err(self.stop(Stop(at, "trailing comma"))),
                (_, at) => Ok((true, at)),
            },
            (byte, at) if byte == close => Ok((false, at)),
            (_, at) if close == b']' => Err(self.stop(Stop(at, "expected `,` or `]`"))),
            (_, at) => Err(self.stop(Stop(at, "expected `,` or `}`"))),
        }
    }

    fn array(&mut self, at: usize, depth: usize) -> Step {
        let (index, (first, mut at)) = (self.open(at, depth)?, self.peek(at + 1));
        let (mut more, mut len) = (first != b']', 0);
        while more {
            let end = self.value(at, depth + 1)?;
            (more, at) = self.after_child(end, b']')?;
            len += 1;
        }
        self.doc.slots[index] = Slot::Array { len, end: self.doc.slots.len() as u32 };
        Ok(at + 1)
    }

    fn object(&mut self, at: usize, depth: usize) -> Step {
        let (index, (first, mut at)) = (self.open(at, depth)?, self.peek(at + 1));
        let (mut more, mut len, mut bits) = (first != b'}', 0, 0);
        while more {
            if self.json.get(at) != Some(&b'"') {
                return Err(self.stop(Stop(at, "a key must be a string")));
            }
            let (end, bit) = self.string(at + 1)?;
            let end = match self.peek(end) {
                (b':', colon) => self.value(colon + 1, depth + 1)?,
                (_, other) => return Err(self.stop(Stop(other, "expected `:`"))),
            };
            len += 1;
            if bits & bit != 0 && len <= FEW_KEYS {
                self.check_keys(index, len)?;
            }
            bits |= bit;
            (more, at) = self.after_child(end, b'}')?;
        }
        if len > FEW_KEYS {
            self.check_keys(index, len)?;
        }
        self.doc.slots[index] =
            Slot::Object { keys: folded(bits), len, end: self.doc.slots.len() as u32 };
        Ok(at + 1)
    }

    /// Refuses a key that stands twice. Among few keys, only the last is still in question.
    #[inline(never)]
    fn check_keys(&self, object: usize, len: u32) -> Result<(), Box<InputError>> {
        let mut keys = (0..len).scan(object + 1, |next, _| {
            let key = self.doc.node(*next);
            *next = self.doc.node(key.index + 1).end();
            Some(key)
        });
        let twice = if len <= FEW_KEYS {
            keys.clone()
                .last()
                .filter(|last| keys.any(|key| key != *last && key.as_bytes() == last.as_bytes()))
        } else {
            let mut seen = AHashSet::with_capacity(len as usize);
            keys.find(|key| !seen.insert(key.as_bytes()))
        };
        let Some(key) = twice else { return Ok(()) };
        let (Slot::Text { start, .. } | Slot::Escaped { start, .. }) = key.slot() else {
            return Ok(());
        };
        let name = quote(key.as_str().unwrap_or_default());
        let message = format!("duplicate key {name}; no source says which value the service reads");
        Err(InputError::new(InputErrorKind::Syntax, message)
            .at(self.doc.text, start as usize - 1)
            .into())
    }
}
