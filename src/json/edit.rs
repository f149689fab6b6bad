//! Changes to a document, and the same as RFC 6902 operations.

use std::ops::Range;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use super::place::child_pointer;
use super::{Document, Node};

/// New JSON text. Parts of the document stand in it by reference, so they keep their spelling.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Snippet(Vec<Fragment>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Fragment {
    Text(String),
    Value(usize),
}

impl Snippet {
    pub fn raw(json: impl Into<String>) -> Self {
        Self(vec![Fragment::Text(json.into())])
    }

    pub fn array(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined("[", items.into_iter().map(Into::into), "]")
    }

    pub fn object<'k>(members: impl IntoIterator<Item = (&'k str, Self)>) -> Self {
        let members = members
            .into_iter()
            .map(|(key, value)| Self([Self::from(key).0, Self::raw(":").0, value.0].concat()));
        Self::joined("{", members, "}")
    }

    fn joined(open: &str, items: impl Iterator<Item = Self>, close: &str) -> Self {
        let mut joined = Self::raw(open);
        let mut separator = "";
        for item in items {
            joined.push(Fragment::Text(separator.to_owned()));
            for part in item.0 {
                joined.push(part);
            }
            separator = ",";
        }
        joined.push(Fragment::Text(close.to_owned()));
        joined
    }

    fn push(&mut self, part: Fragment) {
        match (self.0.last_mut(), part) {
            (Some(Fragment::Text(text)), Fragment::Text(more)) => text.push_str(&more),
            (_, part) => self.0.push(part),
        }
    }

    /// The values of the document that stand in it.
    pub fn copied_values(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|part| match part {
            Fragment::Value(index) => Some(*index),
            Fragment::Text(_) => None,
        })
    }

    /// Its text, with null for each value of the document.
    pub fn own_text(&self) -> String {
        self.render(|_| "null".to_owned())
    }

    /// Its text, if it is a new string, number or literal.
    pub fn as_plain_value(&self) -> Option<&str> {
        match &self.0[..] {
            [Fragment::Text(text)] if !text.starts_with(['[', '{']) => Some(text),
            _ => None,
        }
    }

    pub(super) fn render(&self, value: impl Fn(usize) -> String) -> String {
        let part = |part: &Fragment| match part {
            Fragment::Text(text) => text.clone(),
            Fragment::Value(index) => value(*index),
        };
        self.0.iter().map(part).collect()
    }
}

impl From<&str> for Snippet {
    fn from(text: &str) -> Self {
        Self::raw(serde_json::Value::from(text).to_string())
    }
}

impl From<bool> for Snippet {
    fn from(value: bool) -> Self {
        Self::raw(value.to_string())
    }
}

impl From<Node<'_>> for Snippet {
    fn from(node: Node<'_>) -> Self {
        Self(vec![Fragment::Value(node.index)])
    }
}

/// One change. Values and positions are those of the document before any change.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Edit {
    Replace { value: usize, with: Snippet },
    Remove { value: usize },
    RenameKey { value: usize, to: String },
    Add { object: usize, key: String, value: Snippet },
    Insert { array: usize, position: usize, value: Snippet },
}

impl Edit {
    pub fn replace(node: Node<'_>, with: impl Into<Snippet>) -> Self {
        Self::Replace { value: node.index, with: with.into() }
    }

    pub fn remove(node: Node<'_>) -> Self {
        Self::Remove { value: node.index }
    }

    pub fn rename_key(node: Node<'_>, to: &str) -> Self {
        Self::RenameKey { value: node.index, to: to.to_owned() }
    }

    /// Adds a member, or replaces its value if the object has the key.
    pub fn set(object: Node<'_>, key: &str, value: impl Into<Snippet>) -> Self {
        match object.get(key) {
            Some(old) => Self::replace(old, value),
            None => Self::Add { object: object.index, key: key.to_owned(), value: value.into() },
        }
    }

    pub fn insert(array: Node<'_>, position: usize, value: impl Into<Snippet>) -> Self {
        Self::Insert { array: array.index, position, value: value.into() }
    }

    /// Appends to the array under `key`, making it if need be.
    pub fn append(object: Node<'_>, key: &str, value: impl Into<Snippet>) -> Self {
        match object.get(key).filter(|array| array.is_array()) {
            Some(array) => Self::insert(array, array.len(), value),
            None => Self::set(object, key, Snippet::array([value])),
        }
    }

    /// Adds members with new keys to the object under `key`, making it if need be.
    pub fn extend(parent: Node<'_>, key: &str, members: Vec<(&str, Snippet)>) -> Vec<Self> {
        match parent.get(key).filter(|object| object.is_object()) {
            Some(object) => (members.into_iter())
                .map(|(key, value)| Self::Add { object: object.index, key: key.to_owned(), value })
                .collect(),
            None if members.is_empty() => Vec::new(),
            None => vec![Self::set(parent, key, Snippet::object(members))],
        }
    }

    /// The new value that it writes.
    pub fn snippet(&self) -> Option<&Snippet> {
        match self {
            Self::Replace { with: value, .. }
            | Self::Add { value, .. }
            | Self::Insert { value, .. } => Some(value),
            Self::Remove { .. } | Self::RenameKey { .. } => None,
        }
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let Some(value) = self.snippet() else { return size_of::<Self>() };
        let text =
            |part: &Fragment| if let Fragment::Text(text) = part { text.capacity() } else { 0 };
        size_of::<Self>()
            + value.0.iter().map(|part| 2 * size_of::<Fragment>() + text(part)).sum::<usize>()
    }

    /// The value that it changes, or for an insertion, the one that it comes ahead of or last after.
    pub fn place<'d>(&self, doc: &'d Document<'d>) -> Node<'d> {
        match *self {
            Self::Replace { value, .. }
            | Self::Remove { value }
            | Self::RenameKey { value, .. } => doc.node(value),
            Self::Add { object, .. } => doc.node(object),
            Self::Insert { array, position, .. } => {
                let array = doc.node(array);
                array.items().nth(position).unwrap_or(doc.node(array.end() - 1))
            }
        }
    }

    /// The values that it rewrites, which no other edit may touch.
    pub fn rewrites(&self, doc: &Document<'_>) -> Option<Range<usize>> {
        match *self {
            Self::Replace { value, .. } => Some(doc.node(value).extent()),
            Self::Remove { value } => {
                let node = doc.node(value);
                Some(value - usize::from(node.key().is_some())..node.end())
            }
            Self::RenameKey { value, .. } => Some(value - 1..value),
            Self::Add { .. } | Self::Insert { .. } => None,
        }
    }

    /// The container that it adds to, and the key that it takes there.
    pub fn grows(&self, doc: &Document<'_>) -> Option<(usize, Option<&str>)> {
        match self {
            Self::Add { object, key, .. } => Some((*object, Some(key))),
            Self::RenameKey { value, to } => Some((doc.node(*value).parent()?.index, Some(to))),
            Self::Insert { array, .. } => Some((*array, None)),
            Self::Replace { .. } | Self::Remove { .. } => None,
        }
    }

    /// The edits as operations that hold when applied one after another.
    /// There are none if a pointer would be too long, or if `fits` turns down one's size.
    pub fn to_patch(
        edits: &[Self],
        doc: &Document<'_>,
        mut fits: impl FnMut(usize) -> bool,
    ) -> Option<Vec<Operation>> {
        let pointer = |index| doc.node(index).pointer().ok();
        let text =
            |snippet: &Snippet| Some(snippet.render(|index| doc.node(index).to_exact_text()));
        // From the deepest and last to the first, so that no operation moves a later one's target.
        let mut ordered: Vec<(usize, &Self)> = edits.iter().enumerate().collect();
        ordered.sort_by_cached_key(|&(order, edit)| {
            let depth = |index| doc.node(index).ancestors().count();
            let (depth, position, removal) = match *edit {
                Self::Replace { value, .. }
                | Self::Remove { value }
                | Self::RenameKey { value, .. } => {
                    (depth(value) - 1, doc.node(value).position(), true)
                }
                Self::Add { object, .. } => (depth(object), 0, false),
                Self::Insert { array, position, .. } => (depth(array), position, false),
            };
            std::cmp::Reverse((depth, position, removal, order))
        });
        let mut operation = |edit: &Self| {
            let (op, path, from, value) = match edit {
                Self::Replace { value, with } => ("replace", pointer(*value)?, None, text(with)),
                Self::Remove { value } => ("remove", pointer(*value)?, None, None),
                Self::RenameKey { value, to } => {
                    let object = pointer(doc.node(*value).parent()?.index)?;
                    ("move", child_pointer(object, to), Some(pointer(*value)?), None)
                }
                Self::Add { object, key, value } => {
                    ("add", child_pointer(pointer(*object)?, key), None, text(value))
                }
                Self::Insert { array, position, value } => (
                    "add",
                    child_pointer(pointer(*array)?, &position.to_string()),
                    None,
                    text(value),
                ),
            };
            let texts = [Some(&path), from.as_ref(), value.as_ref()].into_iter().flatten();
            fits(size_of::<Operation>() + texts.map(String::len).sum::<usize>())
                .then_some(Operation { op, path, from, value })
        };
        ordered.into_iter().map(|(_, edit)| operation(edit)).collect()
    }
}

/// One RFC 6902 operation. It serializes as the RFC writes it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Operation {
    /// `add`, `remove`, `replace` or `move`.
    pub op: &'static str,
    /// Where it applies.
    pub path: String,
    /// What a `move` moves.
    pub from: Option<String>,
    /// What an `add` or `replace` writes, as JSON text, which keeps the order of keys.
    pub value: Option<String>,
}

impl Serialize for Operation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("op", self.op)?;
        if let Some(from) = &self.from {
            map.serialize_entry("from", from)?;
        }
        map.serialize_entry("path", &self.path)?;
        if let Some(value) = &self.value {
            let value: &RawValue =
                serde_json::from_str(value).map_err(serde::ser::Error::custom)?;
            map.serialize_entry("value", value)?;
        }
        map.end()
    }
}
