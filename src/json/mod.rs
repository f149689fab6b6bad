//! The checker's view of JSON: a flat list of values in document order.
//!
//! A value's index gives its order and its extent, so findings sort by it and edits claim ranges
//! of it. Pointers and byte spans are worked out only when something has been found.

mod edit;
mod error;
mod keys;
mod node;
mod parse;
mod place;
mod scan;
mod spans;
mod splice;
mod surrogates;
mod text;

use std::cell::OnceCell;

pub use edit::{Edit, Operation, Snippet};
pub use error::{
    InputError, InputErrorKind, MAX_BATCH_BYTES, MAX_DEPTH, MAX_REQUEST_BYTES, size_limit,
};
pub use keys::KeySummary;
pub use node::Node;
pub use place::{child_pointer, unescape_segment};
pub use spans::Spans;
pub use splice::apply;

#[derive(Clone, Copy)]
enum Slot {
    Null,
    Bool(bool),
    Unsigned(Bits),
    Signed(Bits),
    Float(Bits),
    /// A string that stands in the text as it is. Its first byte is here to spare most visits to the text.
    Text {
        first: u8,
        start: u32,
        len: u32,
    },
    /// A string that came from no text.
    Copied {
        start: u32,
        len: u32,
    },
    /// A string with escapes, which is seldom read. `Document::escaped[cell]` has the rest.
    Escaped {
        start: u32,
        cell: u32,
    },
    Array {
        len: u32,
        end: u32,
    },
    /// Followed by a key and a value for each member.
    Object {
        /// The keys' bits, folded to fit. Most lookups are of absent keys, and end here.
        keys: u16,
        len: u32,
        end: u32,
    },
}

/// A number in two halves, so that a slot stays at twelve bytes.
#[derive(Clone, Copy)]
struct Bits(u32, u32);

impl Bits {
    fn new(bits: u64) -> Self {
        Self(bits as u32, (bits >> 32) as u32)
    }

    fn get(self) -> u64 {
        u64::from(self.0) | u64::from(self.1) << 32
    }
}

struct Escaped {
    /// The offset of the closing quote.
    end: u32,
    /// The string, unescaped on first use.
    text: OnceCell<Box<str>>,
}

pub struct Document<'t> {
    text: &'t str,
    /// Some string has the escape of a surrogate.
    has_surrogates: bool,
    copied: String,
    escaped: Vec<Escaped>,
    slots: Vec<Slot>,
    /// For each slot, its container and its position there.
    places: OnceCell<Vec<(u32, u32)>>,
    spans: OnceCell<Spans>,
}

impl Document<'_> {
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub fn node(&self, index: usize) -> Node<'_> {
        Node { doc: self, index }
    }

    fn spans(&self) -> &Spans {
        self.spans.get_or_init(|| Spans::of(self.text))
    }

    /// The bytes of its text, or for a value, about the least that its text would take.
    pub fn least_size(&self) -> usize {
        self.text.len().max(self.copied.len() + 2 * self.slots.len())
    }

    /// No less than the bytes of the document written compactly.
    pub fn size_bound(&self) -> usize {
        if self.text.is_empty() {
            6 * self.copied.len() + 32 * self.slots.len()
        } else {
            self.text.len()
        }
    }
}
