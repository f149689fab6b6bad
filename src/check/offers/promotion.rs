//! Tells whether a fix gives text more authority than it had.

use super::departures::{Departure, Fate};
use super::written::Written;
use crate::check::proposal::Proposal;
use crate::json::{Document, Edit, Node};
use crate::registry::generated::words::{block, stray_key};
use crate::request::{Block, BlockKind, Request};
use crate::text::is_listed;

pub fn occurs(request: &Request<'_>, fix: &Proposal, departures: &[Departure<'_>]) -> bool {
    let moved = departures.iter().filter(|it| it.fate == Fate::Moved && !it.is_empty());
    let moved: Vec<Node<'_>> = moved.map(|departure| departure.value).collect();
    leaves_its_result(request, fix, &moved) || joins_a_description(request, fix, &moved)
}

/// What a tool wrote stays inside a result, wherever its call exists.
fn leaves_its_result(request: &Request<'_>, fix: &Proposal, moved: &[Node<'_>]) -> bool {
    let result_around = |value: Node<'_>| {
        let block = request.conversation.block_around(value)?;
        let is_output = block.content.is_some_and(|it| it.extent().contains(&value.index));
        (block.kind == BlockKind::Result && block.call.is_some() && is_output).then_some(block)
    };
    let mut outputs = moved.iter().filter_map(|&it| Some((it, result_around(it)?))).peekable();
    if outputs.peek().is_none() {
        return false;
    }
    let anywhere = Written::by(&fix.edits);
    let mut in_results = Written::by(fix.edits.iter().filter(|it| writes_a_result(request, it)));
    outputs.any(|(value, result): (Node<'_>, &Block<'_>)| {
        let moves_with_result = result.node.ancestors().any(|outer| anywhere.copies(outer));
        let stays_inside = value.ancestors().any(|outer| in_results.copies(outer));
        !moves_with_result && !stays_inside && !in_results.spells(value)
    })
}

/// Whether the edit writes inside a result, or writes one.
fn writes_a_result(request: &Request<'_>, edit: &Edit) -> bool {
    fn holds_result(value: Node<'_>) -> bool {
        value.str_at("type") == Some(block::RESULT) || value.children().any(holds_result)
    }
    let Some(snippet) = edit.snippet() else { return false };
    let doc = request.part.node.document();
    let container = match *edit {
        Edit::Replace { value, .. } => doc.node(value).parent(),
        _ => edit.grows(doc).map(|(container, _)| doc.node(container)),
    };
    let block = container.and_then(|container| request.conversation.block_around(container));
    block.is_some_and(|block| block.kind == BlockKind::Result)
        || Document::parse(&snippet.own_text()).is_ok_and(|new| holds_result(new.root()))
}

/// Of an entry's stray keys, only those that the spec lists as prose may reach the model.
fn joins_a_description(request: &Request<'_>, fix: &Proposal, moved: &[Node<'_>]) -> bool {
    let doc = request.part.node.document();
    moved.iter().any(|&value| {
        let Some(entry) = request.entry_around(value) else { return false };
        let Some(key) = value.key().filter(|key| *key != "description") else { return false };
        if value.parent() != Some(entry.node) || is_listed(key, stray_key::PROSE) {
            return false;
        }
        let describes = |edit: &&Edit| match edit {
            Edit::Add { object, key, .. } => *object == entry.node.index && key == "description",
            Edit::Replace { value, .. } => entry.node.get("description") == Some(doc.node(*value)),
            _ => false,
        };
        Written::by(fix.edits.iter().filter(describes)).spells(value)
    })
}
