//! What some edits write, in a form that tells whether a value of the input is among it.

use ahash::AHashSet;

use crate::check::edits::convert::embedded_json;
use crate::json::{Document, Edit, Node};

/// The bytes that the searches for one fix may read. Past that a value counts as not found.
const SEARCH_BUDGET: usize = 256 << 20;

pub struct Written {
    /// The values of the input that the edits copy whole.
    copied: AHashSet<usize>,
    /// Each new key, string and literal, one to a line.
    text: String,
    /// Where the last search ended. Rewrites keep the order of values, so the next starts there.
    cursor: usize,
    budget: usize,
}

impl Written {
    pub fn by<'e>(edits: impl IntoIterator<Item = &'e Edit>) -> Self {
        let mut written =
            Self { copied: AHashSet::new(), text: String::new(), cursor: 0, budget: SEARCH_BUDGET };
        for edit in edits {
            if let Edit::Add { key, .. } | Edit::RenameKey { to: key, .. } = edit {
                written.add_line(key);
            }
            let Some(snippet) = edit.snippet() else { continue };
            written.copied.extend(snippet.copied_values());
            if let Ok(doc) = Document::parse(&snippet.own_text()) {
                written.add(doc.root());
            }
        }
        written
    }

    fn add(&mut self, value: Node<'_>) {
        if value.len() == 0 && !value.is_null() {
            self.add_line(&value.as_str().map_or_else(|| value.to_exact_text(), str::to_owned));
        }
        for child in value.children() {
            if value.is_object() {
                self.add_line(child.key_node().as_str().unwrap_or_default());
            }
            self.add(child);
        }
    }

    fn add_line(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
    }

    pub fn copies(&self, value: Node<'_>) -> bool {
        self.copied.contains(&value.index)
    }

    /// Whether a value that holds no other stands in the new text: as it is, inside JSON text, or
    /// read as the JSON that it spells.
    pub fn spells(&mut self, value: Node<'_>) -> bool {
        if self.text.is_empty() {
            return false;
        }
        let Some(text) = value.as_str() else { return self.has(&value.to_exact_text()) };
        if self.has(text.trim()) || self.has(value.to_text().trim_matches('"')) {
            return true;
        }
        let Some(json) = embedded_json(text) else { return false };
        Document::parse(&json).is_ok_and(|doc| self.spells_all(doc.root()))
    }

    fn spells_all(&mut self, value: Node<'_>) -> bool {
        match value.len() {
            0 => value.is_null() || value.as_str() == Some("") || self.spells(value),
            _ => value.children().all(|child| self.spells_all(child)),
        }
    }

    /// Whether the words stand in the text, and not as part of longer ones.
    fn has(&mut self, words: &str) -> bool {
        if words.is_empty() {
            return false;
        }
        for start in [self.cursor, 0] {
            if self.budget == 0 {
                return false;
            }
            let found = find_whole(&self.text, start, words);
            let read = found.unwrap_or(self.text.len()) - start;
            self.budget = self.budget.saturating_sub(read);
            if let Some(at) = found {
                self.cursor = at;
                return true;
            }
        }
        false
    }
}

fn find_whole(text: &str, start: usize, words: &str) -> Option<usize> {
    let joins = |left: Option<char>, right: Option<char>| {
        left.is_some_and(char::is_alphanumeric) && right.is_some_and(char::is_alphanumeric)
    };
    let mut places = text[start..].match_indices(words).map(|(offset, _)| start + offset);
    places.find(|&at| {
        !joins(text[..at].chars().next_back(), words.chars().next())
            && !joins(words.chars().next_back(), text[at + words.len()..].chars().next())
    })
}
