//! Reading one value and what is inside it.

use std::ops::Range;

use serde::{Serialize, Serializer};

use super::keys::{folded, key_bit};
use super::{Document, Slot};

/// One value of a [`Document`]. Asking a value for what its type lacks gives nothing.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) doc: &'a Document<'a>,
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    #[inline]
    pub(super) fn slot(self) -> Slot {
        self.doc.slots[self.index]
    }

    #[inline]
    pub(super) fn at(self, index: usize) -> Self {
        Self { doc: self.doc, index }
    }

    pub fn document(self) -> &'a Document<'a> {
        self.doc
    }

    /// The index after everything in this value.
    #[inline]
    pub fn end(self) -> usize {
        match self.slot() {
            Slot::Array { end, .. } | Slot::Object { end, .. } => end as usize,
            _ => self.index + 1,
        }
    }

    /// The levels of nesting in it; 1 for a value that holds no other.
    pub fn depth(self) -> usize {
        1 + self.children().map(Self::depth).max().unwrap_or(0)
    }

    pub fn extent(self) -> Range<usize> {
        self.index..self.end()
    }

    #[inline]
    pub fn is_null(self) -> bool {
        matches!(self.slot(), Slot::Null)
    }

    #[inline]
    pub fn is_bool(self) -> bool {
        matches!(self.slot(), Slot::Bool(_))
    }

    #[inline]
    pub fn is_number(self) -> bool {
        matches!(self.slot(), Slot::Unsigned(_) | Slot::Signed(_) | Slot::Float(_))
    }

    /// Whether it is written with a point or an exponent.
    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self.slot(), Slot::Float(_))
    }

    pub fn is_integer(self) -> bool {
        self.as_f64().is_some_and(|number| number.fract() == 0.0)
    }

    #[inline]
    pub fn is_string(self) -> bool {
        matches!(self.slot(), Slot::Text { .. } | Slot::Copied { .. } | Slot::Escaped { .. })
    }

    #[inline]
    pub fn is_array(self) -> bool {
        matches!(self.slot(), Slot::Array { .. })
    }

    #[inline]
    pub fn is_object(self) -> bool {
        matches!(self.slot(), Slot::Object { .. })
    }

    /// Its JSON type, as it reads in a sentence.
    pub fn type_name(self) -> &'static str {
        match self.slot() {
            Slot::Null => "null",
            Slot::Bool(_) => "a boolean",
            Slot::Unsigned(_) | Slot::Signed(_) | Slot::Float(_) => "a number",
            Slot::Text { .. } | Slot::Copied { .. } | Slot::Escaped { .. } => "a string",
            Slot::Array { .. } => "an array",
            Slot::Object { .. } => "an object",
        }
    }

    #[inline]
    pub fn as_bool(self) -> Option<bool> {
        if let Slot::Bool(value) = self.slot() { Some(value) } else { None }
    }

    pub fn as_f64(self) -> Option<f64> {
        match self.slot() {
            Slot::Unsigned(bits) => Some(bits.get() as f64),
            Slot::Signed(bits) => Some(bits.get().cast_signed() as f64),
            Slot::Float(bits) => Some(f64::from_bits(bits.get())),
            _ => None,
        }
    }

    #[inline]
    pub fn as_str(self) -> Option<&'a str> {
        let (text, start, len) = match self.slot() {
            Slot::Text { start, len, .. } => (self.doc.text, start as usize, len as usize),
            Slot::Copied { start, len } => (self.doc.copied.as_str(), start as usize, len as usize),
            Slot::Escaped { start, cell } => {
                return Some(self.doc.unescaped(start, cell));
            }
            _ => return None,
        };
        text.get(start..start + len)
    }

    /// A string together with its text, for a rule that reads the one and reports at the other.
    pub fn with_str(self) -> Option<(Self, &'a str)> {
        Some((self, self.as_str()?))
    }

    /// The key of this value, which must be a member of an object.
    #[inline]
    pub fn key_node(self) -> Self {
        self.at(self.index - 1)
    }

    /// A string's bytes, or none. Matching on these is faster than on text.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        match self.slot() {
            Slot::Text { start, len, .. } => {
                &self.doc.text.as_bytes()[start as usize..][..len as usize]
            }
            _ => self.other_bytes(),
        }
    }

    #[cold]
    fn other_bytes(self) -> &'a [u8] {
        self.as_str().unwrap_or_default().as_bytes()
    }

    /// The number of an array's items or an object's members.
    #[inline]
    pub fn len(self) -> usize {
        match self.slot() {
            Slot::Array { len, .. } | Slot::Object { len, .. } => len as usize,
            _ => 0,
        }
    }

    /// An array's items, or an object's values.
    #[inline]
    pub fn children(self) -> Children<'a> {
        let key_slots = usize::from(self.is_object());
        Children { next: self.at(self.index + 1), end: self.end(), key_slots }
    }

    #[inline]
    pub fn items(self) -> Children<'a> {
        Children {
            next: self.at(self.index + 1),
            end: if self.is_array() { self.end() } else { 0 },
            key_slots: 0,
        }
    }

    #[inline]
    fn values(self) -> Children<'a> {
        Children {
            next: self.at(self.index + 1),
            end: if self.is_object() { self.end() } else { 0 },
            key_slots: 1,
        }
    }

    #[inline]
    pub fn members(self) -> impl Iterator<Item = (&'a str, Self)> + Clone {
        self.values().map(|value| (value.key_node().as_str().unwrap_or_default(), value))
    }

    /// [`members`](Self::members), for the loops that every request runs through.
    #[inline]
    pub fn members_by_bytes(self) -> impl Iterator<Item = (&'a [u8], Self)> {
        self.values().map(|value| (value.key_node().as_bytes(), value))
    }

    pub fn get(self, key: &str) -> Option<Self> {
        let Slot::Object { keys, end, .. } = self.slot() else { return None };
        if keys & folded(key_bit(key.as_bytes())) == 0 {
            return None;
        }
        let mut name = self.at(self.index + 1);
        while name.index < end as usize {
            let value = name.at(name.index + 1);
            match name.slot() {
                Slot::Text { first, len, .. }
                    if len as usize != key.len() || first != first_byte(key) => {}
                _ if name.as_bytes() == key.as_bytes() => return Some(value),
                _ => {}
            }
            name.index = value.end();
        }
        None
    }

    /// The value under `key`, unless it is null.
    #[inline]
    pub fn present(self, key: &str) -> Option<Self> {
        self.get(key).filter(|value| !value.is_null())
    }

    #[inline]
    pub fn str_at(self, key: &str) -> Option<&'a str> {
        self.get(key)?.as_str()
    }

    pub fn bool_at(self, key: &str) -> Option<bool> {
        self.get(key)?.as_bool()
    }

    /// The items of the array under `key`; none if there is no such array.
    pub fn items_at(self, key: &str) -> Children<'a> {
        self.get(key).map_or(Children { next: self, end: 0, key_slots: 0 }, Self::items)
    }

    /// The members of the object under `key`; none if there is no such object.
    pub fn members_at(self, key: &str) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        self.get(key).into_iter().flat_map(Self::members)
    }

    pub fn path(self, keys: &[&str]) -> Option<Self> {
        keys.iter().try_fold(self, |node, key| node.get(key))
    }

    /// Whether it holds the same as `other`, in the same order. This costs no more than the smaller of the two.
    pub fn is_copy_of(self, other: Self) -> bool {
        let own_content = |node: Self| {
            let number = node.is_number().then(|| (node.to_value(), node.float_literal()));
            (node.type_name(), node.len(), node.as_bool(), number, node.as_str())
        };
        let same = |(a, b)| own_content(self.at(a)) == own_content(other.at(b));
        self.extent().len() == other.extent().len() && self.extent().zip(other.extent()).all(same)
    }

    /// A float as the text spells it, since reading it may have dropped digits.
    fn float_literal(self) -> Option<&'a str> {
        self.is_float().then(|| self.source())
    }

    /// Its text as the document has it. Empty in a document that came from no text.
    pub fn source(self) -> &'a str {
        &self.doc.text[self.doc.spans().get(self.index)]
    }

    /// Appends it as compact JSON in which each number has the digits that it was written with.
    fn write_exactly(self, out: &mut String) {
        if self.len() == 0 {
            let literal = self.float_literal().filter(|literal| !literal.is_empty());
            return out.push_str(&literal.map_or_else(|| self.to_text(), str::to_owned));
        }
        let (open, close) = if self.is_object() { ('{', '}') } else { ('[', ']') };
        for (position, child) in self.children().enumerate() {
            out.push(if position == 0 { open } else { ',' });
            if self.is_object() {
                out.extend([child.key_node().to_text().as_str(), ":"]);
            }
            child.write_exactly(out);
        }
        out.push(close);
    }

    pub fn to_exact_text(self) -> String {
        let mut text = String::new();
        self.write_exactly(&mut text);
        text
    }

    pub fn to_value(self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// The bytes of the value written without white space.
    pub fn compact_size(self) -> usize {
        match self.slot() {
            Slot::Text { len, .. } => len as usize + r#""""#.len(),
            Slot::Array { len, .. } | Slot::Object { len, .. } => {
                let mut size = "[]".len() + (len as usize).saturating_sub(1) * ",".len();
                for child in self.children() {
                    size += child.compact_size();
                    if self.is_object() {
                        size += child.key_node().compact_size() + ":".len();
                    }
                }
                size
            }
            _ => self.to_text().len(),
        }
    }

    pub fn to_text(self) -> String {
        serde_json::to_string(&self).unwrap_or_default()
    }
}

#[inline]
fn first_byte(text: &str) -> u8 {
    text.as_bytes().first().copied().unwrap_or(0)
}

#[derive(Clone)]
pub struct Children<'a> {
    next: Node<'a>,
    end: usize,
    key_slots: usize,
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    #[inline]
    fn next(&mut self) -> Option<Node<'a>> {
        if self.next.index >= self.end {
            return None;
        }
        let child = self.next.at(self.next.index + self.key_slots);
        self.next.index = child.end();
        Some(child)
    }
}

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.slot() {
            Slot::Null => serializer.serialize_unit(),
            Slot::Bool(value) => serializer.serialize_bool(value),
            Slot::Unsigned(bits) => serializer.serialize_u64(bits.get()),
            Slot::Signed(bits) => serializer.serialize_i64(bits.get().cast_signed()),
            Slot::Float(bits) => serializer.serialize_f64(f64::from_bits(bits.get())),
            Slot::Text { .. } | Slot::Copied { .. } | Slot::Escaped { .. } => {
                serializer.serialize_str(self.as_str().unwrap_or_default())
            }
            Slot::Array { .. } => serializer.collect_seq(self.items()),
            Slot::Object { .. } => serializer.collect_map(self.members()),
        }
    }
}
