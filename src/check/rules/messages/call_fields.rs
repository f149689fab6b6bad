//! Mends the id, the name and the input of a call.

use super::partners::Partners;
use super::stray::{MOST_KEYS, is_among, says_something, stand_in};
use crate::check::edits::rename::Renamer;
use crate::check::edits::{convert, synonyms};
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::{
    BLOCK_EXTRA_KEY_BOOKKEEPING, BLOCK_EXTRA_KEY_ID, BLOCK_EXTRA_KEY_INPUT, BLOCK_EXTRA_KEY_TOOL,
};
use crate::registry::generated::shapes;
use crate::request::{Block, BlockKind, is_blank_or_empty};
use crate::text::quote;

pub fn fix<'a>(
    renamer: &mut Renamer<'_, 'a>,
    partners: &Partners<'_, 'a>,
    block: &Block<'a>,
    fault: &Finding<'a>,
) -> Option<Proposal> {
    let (call, node) = (block.node, fault.node);
    let is_id = Some(node) == block.id;
    let shares_id = block.call.is_some_and(|it| partners.conversation().calls[it].shares_id());
    match fault.missing.map(|field| field.name) {
        Some("input") => supplying_input(call),
        Some("id") => supplying_id(partners, block),
        Some(_) => None,
        None if fault.on_key => keeping_stray(call, node),
        None if is_id && node.is_null() => supplying_id(partners, block),
        // Two new ids would hide that one of the calls may be a copy, so that is settled first.
        None if is_id && shares_id => None,
        None if is_id && partners.may_have_unread_result(block) => None,
        None if is_id => renamer.call_id(node),
        None if Some(node) == call.get("name") => renamer.call_name(node),
        None if Some(node) == call.get("input") => supplying_input(call),
        None => None,
    }
}

/// Whether a stray key must not be dropped, since it may hold what the call's `input` lacks.
pub fn needs_stray(call: Node<'_>, stray: Node<'_>) -> bool {
    let is_searched = call.len() <= MOST_KEYS;
    may_be_arguments(stray) && !(is_searched && call.get("input").is_some_and(is_filled))
}

fn is_filled(input: Node<'_>) -> bool {
    says_something(input) && !is_blank_or_empty(input)
}

/// All of the arguments under one key, or one of them beside the call's own keys.
fn may_be_arguments(value: Node<'_>) -> bool {
    let key = value.key().unwrap_or_default();
    let is_listed = [BLOCK_EXTRA_KEY_BOOKKEEPING, BLOCK_EXTRA_KEY_ID, BLOCK_EXTRA_KEY_TOOL]
        .iter()
        .any(|keys| keys.contains(&key));
    is_filled(value) && !is_listed && shapes::TOOL_USE.field(key).is_none()
}

/// The arguments as an object, from an object or its JSON text.
pub fn as_object(arguments: Node<'_>) -> Option<Snippet> {
    if arguments.is_object() {
        return Some(arguments.into());
    }
    if !is_filled(arguments) {
        return Some(Snippet::raw("{}"));
    }
    let json = convert::embedded_json(arguments.as_str()?)?;
    json.starts_with('{').then(|| Snippet::raw(json))
}

/// Mends an `input` that is missing or is no object.
fn supplying_input(call: Node<'_>) -> Option<Proposal> {
    if let Some(input) = call.get("input").filter(|input| is_filled(*input)) {
        let edits = [Edit::replace(input, as_object(input)?)];
        return Some(Proposal::safe("parse the input", edits).converting([input]));
    }
    let mut candidates = call.children().filter(|value| may_be_arguments(*value));
    match (candidates.next(), candidates.next()) {
        (None, _) => {
            let edits = [Edit::set(call, "input", Snippet::raw("{}"))];
            Some(Proposal::safe("write an empty `input`", edits).converting(call.get("input")))
        }
        (Some(stray), None) if is_among(stray, BLOCK_EXTRA_KEY_INPUT) => {
            let title = format!("move {} to `input`", quote(stray.key()?));
            let edits = [Edit::set(call, "input", as_object(stray)?), Edit::remove(stray)];
            Some(Proposal::safe(title, edits).converting([stray]))
        }
        _ => None,
    }
}

fn keeping_stray(call: Node<'_>, stray: Node<'_>) -> Option<Proposal> {
    if stand_in(call, "id", BLOCK_EXTRA_KEY_ID) == Some(stray) {
        Some(synonyms::renaming(stray, "id"))
    } else if call.len() <= MOST_KEYS && needs_stray(call, stray) {
        supplying_input(call)
    } else {
        None
    }
}

/// Gives a call the id of the one result that can answer it, or a new id if no result has one for it.
fn supplying_id<'a>(partners: &Partners<'_, 'a>, call: &Block<'a>) -> Option<Proposal> {
    if let Some(id) = stand_in(call.node, "id", BLOCK_EXTRA_KEY_ID) {
        return Some(synonyms::renaming(id, "id"));
    }
    if call.kind != BlockKind::Call || !partners.is_legible() {
        return None;
    }
    let (id, effect) = match partners.candidates_for(call).next() {
        Some(result) if partners.sole_call_for(result)?.node == call.node => (
            result.id?.as_str()?.to_owned(),
            "the call is paired with the one result that can answer it",
        ),
        Some(_) => return None,
        None => {
            let id = format!("call_{}_{}", call.message.position(), call.node.position());
            (id, "the call has an id that the model did not write")
        }
    };
    let title = format!("give the call the id {}", quote(&id));
    Some(Proposal::lossy(title, effect, [Edit::set(call.node, "id", id.as_str())]))
}
