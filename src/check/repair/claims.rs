//! Collects the edits of one pass, turning away those that would touch another's values.

use std::collections::{BTreeMap, BTreeSet};

use ahash::AHashSet;

use crate::check::proposal::{Proposal, RenameKind};
use crate::json::{self, Document, Edit};

pub struct Claims<'a> {
    doc: &'a Document<'a>,
    edits: Vec<Edit>,
    /// The ranges of values that are rewritten or relied on, by their start.
    ranges: BTreeMap<usize, usize>,
    /// The containers that grow.
    grown: BTreeSet<usize>,
    new_keys: AHashSet<(usize, String)>,
    insertions: AHashSet<Edit>,
    /// The names that tools get, each with the id of its request in a batch.
    tool_names: AHashSet<(Option<String>, String)>,
}

impl<'a> Claims<'a> {
    pub fn new(doc: &'a Document<'a>) -> Self {
        Self {
            doc,
            edits: Vec::new(),
            ranges: BTreeMap::new(),
            grown: BTreeSet::new(),
            new_keys: AHashSet::new(),
            insertions: AHashSet::new(),
            tool_names: AHashSet::new(),
        }
    }

    /// Takes all of the edits or none. Those turned away wait for the next pass.
    pub fn take(&mut self, proposal: &Proposal) -> bool {
        let edits = &proposal.edits;
        // Were two tools to get one name, their calls could no longer be told apart.
        let tools = proposal.renames.iter().filter(|rename| rename.kind == RenameKind::Tool);
        let names: Vec<_> = tools.map(|it| (it.custom_id.clone(), it.to.clone())).collect();
        if edits.is_empty()
            || edits.iter().any(|edit| self.collides(edit))
            || proposal.relies_on.iter().any(|&value| self.overlaps(value, value + 1))
            || names.iter().any(|name| self.tool_names.contains(name))
        {
            return false;
        }
        self.tool_names.extend(names);
        for edit in edits {
            if let Some(range) =
                edit.rewrites(self.doc).filter(|range| !self.overlaps(range.start, range.start + 1))
            {
                self.ranges.insert(range.start, range.end);
            }
            match edit.grows(self.doc) {
                Some((object, Some(key))) => _ = self.new_keys.insert((object, key.to_owned())),
                Some(_) => _ = self.insertions.insert(edit.clone()),
                None => {}
            }
            self.grown.extend(edit.grows(self.doc).map(|(container, _)| container));
        }
        for &value in &proposal.relies_on {
            if !self.overlaps(value, value + 1) {
                self.ranges.insert(value, value + 1);
            }
        }
        self.edits.extend_from_slice(edits);
        true
    }

    fn overlaps(&self, start: usize, end: usize) -> bool {
        self.ranges.range(..end).next_back().is_some_and(|(_, other_end)| *other_end > start)
    }

    fn collides(&self, edit: &Edit) -> bool {
        let rewrites = edit.rewrites(self.doc).is_some_and(|range| {
            self.overlaps(range.start, range.end) || self.grown.range(range).next().is_some()
        });
        rewrites
            || edit.grows(self.doc).is_some_and(|(container, key)| {
                self.overlaps(container, container + 1)
                    || key.map_or_else(
                        || self.insertions.contains(edit),
                        |key| self.new_keys.contains(&(container, key.to_owned())),
                    )
            })
    }

    /// The edited text. `None` if there was no edit.
    pub fn finish(self) -> Option<String> {
        (!self.edits.is_empty()).then(|| json::apply(self.doc, &self.edits))
    }
}
