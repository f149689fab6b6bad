//! Where a value stands: its container, its key and its pointer. The index behind this is built on first use.

use super::{Document, Node};

/// Past this length a pointer is not spelt out, or one huge key could be copied into every finding.
const MAX_POINTER_BYTES: usize = 4096;

impl Document<'_> {
    fn place(&self, index: usize) -> (usize, usize) {
        let places = self.places.get_or_init(|| {
            let mut places = vec![(0, 0); self.slots.len()];
            for parent in 0..self.slots.len() {
                for (position, child) in self.node(parent).children().enumerate() {
                    places[child.index] = (parent as u32, position as u32);
                }
            }
            places
        });
        (places[index].0 as usize, places[index].1 as usize)
    }
}

impl<'a> Node<'a> {
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.doc.place(self.index).0))
    }

    /// Its place among its container's children.
    pub fn position(self) -> usize {
        self.doc.place(self.index).1
    }

    /// The key that it stands under, if its container is an object.
    pub fn key(self) -> Option<&'a str> {
        self.parent().filter(|parent| parent.is_object()).and_then(|_| self.key_node().as_str())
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
    parent + "/" + &key.replace('~', "~0").replace('/', "~1")
}

/// The key or position that one segment of a pointer spells.
pub fn unescape_segment(segment: &str) -> String {
    segment.replace("~1", "/").replace("~0", "~")
}
