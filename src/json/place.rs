//! Where a value stands: its container, its key and its pointer. The index behind this is built on first use.

use super::{Document, Node};

/// Past this length a pointer is not spelt out, or one huge key could be copied into every finding.
const MAX_POINTER_BYTES: usize = 4096;

impl Document<'_> {
    /// The container and the position there. The root and the keys have none.
    fn place(&self, index: usize) -> Option<(usize, usize)> {
        let places = self.places.get_or_init(|| {
            let mut places = vec![(u32::MAX, 0); self.slots.len()];
            for parent in 0..self.slots.len() {
                for (position, child) in self.node(parent).children().enumerate() {
                    places[child.index] = (parent as u32, position as u32);
                }
            }
            places
        });
        let (parent, position) = places[index];
        (parent != u32::MAX).then_some((parent as usize, position as usize))
    }
}

impl<'a> Node<'a> {
    pub fn parent(self) -> Option<Self> {
        self.doc.place(self.index).map(|(parent, _)| self.at(parent))
    }

    /// Its place among its container's children.
    pub fn position(self) -> usize {
        self.doc.place(self.index).map_or(0, |(_, position)| position)
    }

    /// The key that it stands under, if its container is an object.
    pub fn key(self) -> Option<&'a str> {
        self.parent().filter(|parent| parent.is_object()).and_then(|_| self.key_node().as_str())
    }

    /// The value that this string is the key of, if it is a key.
    pub fn value_of_key(self) -> Option<Self> {
        let next = self.at(self.index + 1);
        (next.index < self.doc.slots.len() && next.key().is_some()).then_some(next)
    }

    /// About the length of its pointer, without writing it.
    pub fn pointer_bytes(self) -> usize {
        let segments = self.ancestors().map(|node| 1 + node.key().map_or(2, str::len));
        segments.sum::<usize>().min(MAX_POINTER_BYTES)
    }

    /// Itself, then each container around it.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |node| node.parent())
    }

    /// Its RFC 6901 pointer, or as the error that of the nearest container whose pointer is short enough.
    pub fn pointer(self) -> Result<String, String> {
        let path: Vec<Self> = self.ancestors().collect();
        let mut pointer = String::new();
        for node in path.iter().rev().skip(1) {
            match node.key() {
                Some(key) if pointer.len() + key.len() > MAX_POINTER_BYTES => return Err(pointer),
                Some(key) => pointer = child_pointer(pointer, key),
                None => pointer = child_pointer(pointer, &node.position().to_string()),
            }
        }
        Ok(pointer)
    }
}

pub fn child_pointer(parent: String, key: &str) -> String {
    if !key.contains('~') && !key.contains('/') {
        return parent + "/" + key;
    }
    parent + "/" + &key.replace('~', "~0").replace('/', "~1")
}

/// The key or position that one segment of a pointer spells.
pub fn unescape_segment(segment: &str) -> String {
    if !segment.contains('~') {
        return segment.to_owned();
    }
    segment.replace("~1", "/").replace("~0", "~")
}
