//! The tests on one value that the generated conditions call.

#![allow(dead_code, reason = "the spec decides which tests are in use")]

use crate::json::Node;
use crate::registry::Step;

/// An item of a list that conditions range over, or the request's body.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub node: Node<'a>,
    pub list: Node<'a>,
    /// The list is inside an item of the one that the path names, so only `**` reaches it.
    pub nested: bool,
}

impl Cursor<'_> {
    pub fn is_first(self) -> bool {
        self.node.index == self.list.index + 1
    }

    pub fn is_last(self) -> bool {
        self.node.end() == self.list.end()
    }
}

/// What a path leads to, if anything. A test that gives an `Option` gives `None` for another type.
#[derive(Clone, Copy)]
pub struct Value<'a>(pub Option<Node<'a>>);

impl<'a> Value<'a> {
    pub const ABSENT: Self = Self(None);

    #[inline]
    pub fn of(node: Node<'a>) -> Self {
        Self(Some(node))
    }

    #[inline]
    pub fn get(self, key: &str) -> Self {
        Self(self.0.and_then(|node| node.get(key)))
    }

    #[inline]
    pub fn step(self, step: &Step) -> Self {
        Self(self.0.and_then(|node| match step {
            Step::Key(key) => node.get(key),
            Step::Item(position) => node.items().nth(*position),
            Step::Last => node.items().last(),
            Step::Each | Step::Nested(_) => None,
        }))
    }

    pub fn follow(self, steps: &[Step]) -> Self {
        steps.iter().fold(self, Self::step)
    }

    /// Visits every value that `steps` lead to, through each item of the lists on the way.
    pub fn visit(self, steps: &[Step], visit: &mut impl FnMut(Self)) {
        match steps {
            [] => visit(self),
            [step @ (Step::Each | Step::Nested(_)), rest @ ..] => {
                for item in self.0.into_iter().flat_map(Node::items).map(Self::of) {
                    item.visit(rest, visit);
                    if let Step::Nested(key) = step {
                        item.get(key).visit(steps, visit);
                    }
                }
            }
            [step, rest @ ..] => self.step(step).visit(rest, visit),
        }
    }

    #[inline]
    pub fn is(self, test: impl Fn(Node<'a>) -> bool) -> bool {
        self.0.is_some_and(test)
    }

    #[inline]
    pub fn is_present(self) -> bool {
        self.is(|node| !node.is_null())
    }

    #[inline]
    pub fn list(self) -> Option<Node<'a>> {
        self.0.filter(|node| node.is_array())
    }

    #[inline]
    pub fn boolean(self) -> Option<bool> {
        self.0?.as_bool()
    }

    #[inline]
    pub fn number(self) -> Option<f64> {
        self.0?.as_f64()
    }

    #[inline]
    pub fn text(self) -> Option<&'a str> {
        self.0?.as_str()
    }

    /// A string's bytes, or none.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.0.map_or(&[], Node::as_bytes)
    }

    #[inline]
    pub fn compares(self, holds: fn(&f64, &f64) -> bool, other: impl Fn() -> Option<f64>) -> bool {
        self.number().is_some_and(|own| other().is_some_and(|other| holds(&own, &other)))
    }

    /// A string's characters, or an array's items.
    pub fn length(self) -> Option<usize> {
        self.list().map(Node::len).or_else(|| Some(self.text()?.chars().count()))
    }

    #[inline]
    pub fn is_longer_than(self, most: impl Fn() -> Option<f64>) -> bool {
        let bound = match self.0 {
            Some(node) if node.is_string() => node.max_text_len(),
            Some(node) if node.is_array() => node.len(),
            _ => return false,
        };
        // Counting characters reads the whole string, so its bytes are asked first.
        most().is_some_and(|most| {
            bound as f64 > most && self.length().is_some_and(|length| length as f64 > most)
        })
    }

    #[inline]
    pub fn is_empty(self) -> Option<bool> {
        match self.0? {
            node if node.is_string() => Some(node.is_empty_text()),
            node => node.is_array().then(|| node.len() == 0),
        }
    }

    #[inline]
    pub fn is_blank(self) -> Option<bool> {
        self.0.filter(|node| node.is_string()).map(Node::is_blank)
    }

    pub fn ends_in_space(self) -> Option<bool> {
        Some(self.text()?.ends_with(char::is_whitespace))
    }

    pub fn starts_with(self, start: &str) -> bool {
        self.text().is_some_and(|text| text.starts_with(start))
    }
}
