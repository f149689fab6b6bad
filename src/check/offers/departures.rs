//! What becomes of each value that a fix takes from its place.

use ahash::AHashSet;

use super::written::Written;
use crate::check::proposal::{Effect, Proposal};
use crate::json::{Document, Edit, Node};

/// A value that holds no other, and that a fix removes or writes over.
pub struct Departure<'a> {
    pub value: Node<'a>,
    pub fate: Fate<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate<'a> {
    /// It stands elsewhere, alone or inside a text.
    Moved,
    /// The fix declares that it is there in another form.
    Converted,
    /// Another plain value takes its place. `is_raised` if that is a greater number.
    Overwritten { is_raised: bool },
    /// It goes on purpose, as part of the value `with`.
    Dropped { with: Node<'a> },
    /// It goes, and the fix does not say so.
    Lost,
}

impl Departure<'_> {
    /// Whether it says nothing to a reader. An empty list may still restrict.
    pub fn is_empty(&self) -> bool {
        says_nothing(self.value)
    }
}

fn says_nothing(value: Node<'_>) -> bool {
    match value.as_str() {
        Some(text) => text.trim().is_empty(),
        None => !value.is_bool() && !value.is_number(),
    }
}

pub fn of<'a>(doc: &'a Document<'a>, fix: &Proposal) -> Vec<Departure<'a>> {
    let mut walk = Tracer {
        written: Written::by(&fix.edits),
        converted: fix.converts.iter().copied().collect(),
        discarded: fix.discards.iter().copied().collect(),
        found: Vec::new(),
    };
    let may_drop = matches!(fix.effect, Effect::Changes(_));
    for edit in &fix.edits {
        match edit {
            Edit::Remove { value } => {
                let value = doc.node(*value);
                walk.start(
                    value,
                    if may_drop { Fate::Dropped { with: value } } else { Fate::Lost },
                );
            }
            Edit::Replace { value, with } => {
                let value = doc.node(*value);
                match with.as_plain_value() {
                    Some(new) if value.len() == 0 => {
                        let numbers = new.parse::<f64>().ok().zip(value.as_f64());
                        let is_raised = numbers.is_some_and(|(new, old)| new > old);
                        walk.start(value, Fate::Overwritten { is_raised });
                    }
                    _ => walk.start(value, Fate::Lost),
                }
            }
            Edit::RenameKey { .. } | Edit::Add { .. } | Edit::Insert { .. } => {}
        }
    }
    walk.found
}

struct Tracer<'a> {
    written: Written,
    converted: AHashSet<usize>,
    discarded: AHashSet<usize>,
    found: Vec<Departure<'a>>,
}

impl<'a> Tracer<'a> {
    /// A declaration may also name a value around the one that an edit touches.
    fn start(&mut self, value: Node<'a>, fate: Fate<'a>) {
        let declared = value.ancestors().find_map(|outer| self.declared(outer));
        self.visit(value, declared.unwrap_or(fate));
    }

    fn declared(&self, value: Node<'a>) -> Option<Fate<'a>> {
        if self.written.copies(value) {
            Some(Fate::Moved)
        } else if self.converted.contains(&value.index) {
            Some(Fate::Converted)
        } else if self.discarded.contains(&value.index) {
            Some(Fate::Dropped { with: value })
        } else {
            None
        }
    }

    /// `fate` is that of what is inside `value`, unless it is declared or reappears.
    fn visit(&mut self, value: Node<'a>, fate: Fate<'a>) {
        let fate = self.declared(value).unwrap_or(fate);
        if value.len() > 0 {
            return value.children().for_each(|child| self.visit(child, fate));
        }
        let fate = match fate {
            Fate::Lost | Fate::Dropped { .. } if self.written.spells(value) => Fate::Moved,
            Fate::Lost if says_nothing(value) => Fate::Dropped { with: value },
            fate => fate,
        };
        self.found.push(Departure { value, fate });
    }
}
