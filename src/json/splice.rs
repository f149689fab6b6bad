//! Applies edits to the text, leaving every byte outside them as it was.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Document, Edit, Node, Snippet, Spans};

/// What happens to the children of one container.
#[derive(Default)]
struct Reshape<'e> {
    removed: BTreeSet<usize>,
    added: Vec<(usize, Option<&'e str>, &'e Snippet)>,
}

/// The document's text with the edits made. No two may rewrite the same value.
pub fn apply(doc: &Document<'_>, edits: &[Edit]) -> String {
    let mut splicer = Splicer { text: doc.text, spans: doc.spans(), splices: Vec::new() };
    let mut containers: BTreeMap<usize, Reshape<'_>> = BTreeMap::new();
    for edit in edits {
        match edit {
            Edit::Replace { value, with } => {
                splicer.splices.push((splicer.spans.get(*value), splicer.render(with)))
            }
            Edit::RenameKey { value, to } => {
                splicer
                    .splices
                    .push((splicer.spans.get(value - 1), splicer.render(&to.as_str().into())));
            }
            Edit::Remove { value } => {
                if let Some(parent) = doc.node(*value).parent() {
                    containers.entry(parent.index).or_default().removed.insert(*value);
                }
            }
            Edit::Add { object, key, value } => {
                containers.entry(*object).or_default().added.push((usize::MAX, Some(key), value));
            }
            Edit::Insert { array, position, value } => {
                containers.entry(*array).or_default().added.push((*position, None, value));
            }
        }
    }
    for (container, reshape) in containers {
        splicer.reshape(doc.node(container), reshape);
    }
    splicer.finish()
}

struct Splicer<'t> {
    text: &'t str,
    spans: &'t Spans,
    splices: Vec<(Range<usize>, String)>,
}

impl Splicer<'_> {
    fn render(&self, snippet: &Snippet) -> String {
        snippet.render(|index| self.text[self.spans.get(index)].to_owned())
    }

    /// Rewrites each gap between the children that stay, if something leaves or enters it.
    fn reshape(&mut self, container: Node<'_>, mut reshape: Reshape<'_>) {
        let key_slots = usize::from(container.is_object());
        let span_of = |child: Node<'_>| {
            self.spans.get(child.index - key_slots).start..self.spans.get(child.index).end
        };
        let children: Vec<(usize, Range<usize>)> =
            container.children().map(|child| (child.index, span_of(child))).collect();
        let whole = self.spans.get(container.index);
        let inside = whole.start + 1..whole.end - 1;
        let (lead, trail) = match (children.first(), children.last()) {
            (Some((_, first)), Some((_, last))) => {
                (&self.text[inside.start..first.start], &self.text[last.end..inside.end])
            }
            _ => ("", ""),
        };
        let colon = match children.first() {
            Some(&(index, _)) if key_slots == 1 => {
                &self.text[self.spans.get(index - 1).end..self.spans.get(index).start]
            }
            _ => ":",
        };
        let comma = match children.as_slice() {
            [(_, first), (_, second), ..] => self.text[first.end..second.start].to_owned(),
            _ if lead.is_empty() && colon.ends_with(' ') => ", ".to_owned(),
            _ => format!(",{lead}"),
        };
        // A neighbour's spacing is a model only while it is of a sane size.
        let (colon, comma) =
            if colon.len() + comma.len() > 1024 { (":", ",") } else { (colon, comma.as_str()) };

        reshape.added.sort_by_key(|(position, ..)| *position);
        let mut added = reshape.added.into_iter().peekable();
        let (mut kept_end, mut touched) = (None, false);
        let stops = children.iter().enumerate().map(|(position, child)| (position, Some(child)));
        for (position, child) in stops.chain([(usize::MAX, None)]) {
            if child.is_some_and(|(index, _)| reshape.removed.contains(index)) {
                touched = true;
                continue;
            }
            // An empty part stands for a child that stays, so that joining puts the commas right.
            let mut parts = Vec::from_iter(kept_end.map(|_| String::new()));
            while let Some((_, key, value)) = added.next_if(|(at, ..)| *at <= position) {
                let key = key.map(|key| self.render(&key.into()) + colon).unwrap_or_default();
                parts.push(key + &self.render(value));
                touched = true;
            }
            parts.extend(child.map(|_| String::new()));
            if touched && parts.is_empty() {
                self.splices.push((inside.clone(), String::new()));
            } else if touched {
                let start = kept_end.unwrap_or(inside.start + lead.len());
                let end = child.map_or(inside.end - trail.len(), |(_, span)| span.start);
                self.splices.push((start..end, parts.join(comma)));
            }
            (kept_end, touched) = (child.map(|(_, span)| span.end), false);
        }
    }

    fn finish(mut self) -> String {
        self.splices.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut result, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (range, text) in &self.splices {
            // An edit inside a value that is gone has nothing left to change.
            if range.start >= copied {
                result += &self.text[copied..range.start];
                result += text;
                copied = range.end;
            }
        }
        result + &self.text[copied..]
    }
}
