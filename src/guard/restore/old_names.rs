//! Finds the name that a new one stands for.

use ahash::AHashMap;

use crate::check::Rename;
use crate::check::edits::names::old_name;
use crate::registry::generated::shapes;

#[derive(Clone)]
pub struct OldNames {
    by_new_name: AHashMap<String, String>,
    /// An earlier request of the thread may have renamed more, which only the spelling shows.
    in_thread: bool,
}

impl OldNames {
    pub fn new(in_thread: bool) -> Self {
        Self { by_new_name: AHashMap::new(), in_thread }
    }

    pub fn add(&mut self, rename: &Rename) {
        self.by_new_name.insert(rename.to.clone(), rename.from.clone());
    }

    pub fn get(&self, new: &str) -> Option<String> {
        match self.by_new_name.get(new) {
            None if self.in_thread => old_name(new),
            listed => listed.cloned(),
        }
    }

    /// No new name of a parameter has more bytes.
    pub fn longest_new(&self) -> usize {
        let listed = self.by_new_name.keys().map(String::len).max().unwrap_or(0);
        match shapes::PROPERTY_KEY.max {
            Some(legal) if self.in_thread => listed.max(legal as usize),
            _ => listed,
        }
    }
}
