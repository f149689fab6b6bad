//! The SDKs' argument `extra_body`, whose keys they merge into the body.
//!
//! The rules read the merged text. What they find and repair is then put back where the user has it.

use crate::json::{self, Document, Edit, InputError, Node, Snippet, unescape_segment};

pub const KEY: &str = "extra_body";

/// A document whose root has an `extra_body` with something in it.
#[derive(Clone, Copy)]
pub struct ExtraBody<'a> {
    root: Node<'a>,
    extra: Node<'a>,
}

impl<'a> ExtraBody<'a> {
    pub fn of(doc: &'a Document<'a>) -> Option<Self> {
        let root = doc.root();
        let extra = root.get(KEY)?;
        (extra.is_object() && extra.len() > 0 && extra.get(KEY).is_none())
            .then_some(Self { root, extra })
    }

    /// The body that the SDK would send.
    pub fn merged(self) -> String {
        let settings = self.extra.members().map(|(key, value)| Edit::set(self.root, key, value));
        let edits: Vec<Edit> = settings.chain([Edit::remove(self.extra)]).collect();
        json::apply(self.root.document(), &edits)
    }

    /// Makes a pointer into the merged body one into the arguments.
    pub fn relocate(self, pointer: &mut String) {
        let key = pointer.split('/').nth(1).map(unescape_segment);
        if key.is_some_and(|key| self.extra.get(&key).is_some()) {
            pointer.insert_str(0, &format!("/{KEY}"));
        }
    }

    /// The value or key of the arguments that one of the merged body came from.
    pub fn origin(self, merged: Node<'_>) -> Node<'a> {
        if merged.parent().is_none()
            && let Some(value) = merged.value_of_key()
        {
            return self.origin(value).key_node();
        }
        let Some(parent) = merged.parent() else { return self.root };
        let outer = self.origin(parent);
        let found = match merged.key() {
            Some(key) if outer == self.root => self.extra.get(key).or(outer.get(key)),
            Some(key) => outer.get(key),
            None => outer.items().nth(merged.position()),
        };
        found.unwrap_or(outer)
    }

    /// The arguments with the changes that were made to the merged body.
    pub fn with_changes(self, changed: &str) -> Result<String, InputError> {
        let changed = Document::parse(changed)?;
        let (changed, mut edits) = (changed.root(), Vec::new());
        let own = self.root.members().filter(|(key, _)| *key != KEY);
        for (key, old) in own.chain(self.extra.members()) {
            let is_overridden = self.extra.get(key).is_some_and(|winner| winner != old);
            match changed.get(key) {
                None => edits.push(Edit::remove(old)),
                Some(new) if is_overridden || new.source() == old.source() => {}
                Some(new) => edits.push(Edit::replace(old, Snippet::raw(new.source()))),
            }
        }
        for (key, new) in changed.members() {
            if self.root.get(key).or(self.extra.get(key)).is_none() {
                edits.push(Edit::set(self.root, key, Snippet::raw(new.source())));
            }
        }
        Ok(json::apply(self.root.document(), &edits))
    }
}
