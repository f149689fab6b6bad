//! Mends the keys of a result, and keeps what a tool wrote inside it.

use super::partners::Partners;
use super::rewrite;
use super::stray::{MOST_KEYS, is_among, says_something, stand_in};
use crate::check::edits::blocks::{as_blocks, text_block};
use crate::check::edits::synonyms;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::{
    BLOCK_EXTRA_KEY_BOOKKEEPING, BLOCK_EXTRA_KEY_CONTENT, BLOCK_EXTRA_KEY_ID,
    BLOCK_EXTRA_KEY_IS_ERROR, BLOCK_EXTRA_KEY_OUTPUT, BLOCK_EXTRA_KEY_TOOL,
};
use crate::registry::generated::words::foreign_status;
use crate::request::Block;
use crate::text::quote;

/// The fields of a result that other clients have other words for.
const SYNONYMS: [(&str, &[&str]); 3] = [
    ("content", BLOCK_EXTRA_KEY_CONTENT),
    ("tool_use_id", BLOCK_EXTRA_KEY_ID),
    ("is_error", BLOCK_EXTRA_KEY_IS_ERROR),
];

pub fn fix<'a>(
    partners: &Partners<'_, 'a>,
    block: &Block<'a>,
    fault: &Finding<'a>,
) -> Option<Proposal> {
    let (result, node) = (block.node, fault.node);
    let id_is_missing = fault.missing.is_some() && node == result;
    let id_is_null = Some(node) == block.id && node.is_null();
    if id_is_missing || id_is_null {
        supplying_id(partners, block)
    } else if fault.on_key {
        keeping_stray(block, node)
    } else if block.content.is_some() && node.parent() == block.content {
        rewrite::item_as_text(node)
    } else if node.key() == Some("status") {
        status_as_flag(result, node)
    } else {
        None
    }
}

/// Whether a stray key must not be dropped, since the result may mean something else without it.
pub fn needs_stray(partners: &Partners<'_, '_>, block: &Block<'_>, stray: Node<'_>) -> bool {
    if !says_something(stray) || is_among(stray, BLOCK_EXTRA_KEY_BOOKKEEPING) {
        return false;
    }
    let call = block.call.map(|call| &partners.conversation().calls[call]);
    if is_among(stray, BLOCK_EXTRA_KEY_TOOL) || is_among(stray, BLOCK_EXTRA_KEY_ID) {
        // It may still tell which call is answered.
        call.map_or(!partners.conversation().continues_thread, |call| call.shares_id())
    } else if is_among(stray, BLOCK_EXTRA_KEY_IS_ERROR) {
        block.node.get("is_error").is_none_or(|flag| !flag.is_copy_of(stray))
    } else {
        // It may be what the tool said, or how the call ended.
        !block.content.is_some_and(|content| content.is_copy_of(stray))
    }
}

fn supplying_id<'a>(partners: &Partners<'_, 'a>, result: &Block<'a>) -> Option<Proposal> {
    if let Some(id) = stand_in(result.node, "tool_use_id", BLOCK_EXTRA_KEY_ID) {
        return Some(synonyms::renaming(id, "tool_use_id"));
    }
    // A call that lacks its id too gets one first.
    let (id, text) = partners.sole_call_for(result)?.id?.with_str()?;
    let title = format!("let it answer call {}", quote(text));
    let effect = "the result is paired with the one call that it can answer";
    let edits = [Edit::set(result.node, "tool_use_id", id)];
    Some(Proposal::lossy(title, effect, edits).relying_on([id]))
}

/// Says with `is_error` what another API says with `status`, unless the two disagree.
fn status_as_flag(result: Node<'_>, status: Node<'_>) -> Option<Proposal> {
    let word = status.as_str()?;
    let failed = foreign_status::FAILED.contains(&word);
    if !failed && !foreign_status::SUCCEEDED.contains(&word) {
        return None;
    }
    let mut edits = vec![Edit::remove(status)];
    match result.present("is_error") {
        Some(flag) if flag.as_bool() != Some(failed) => return None,
        None if failed => edits.push(Edit::set(result, "is_error", true)),
        _ => {}
    }
    let fix = Proposal::safe("leave the outcome to `is_error`", edits);
    Some(fix.converting([status]).relying_on(result.get("is_error")))
}

fn keeping_stray(block: &Block<'_>, stray: Node<'_>) -> Option<Proposal> {
    let stands_in =
        |(field, words): &(&str, &[&str])| stand_in(block.node, field, words) == Some(stray);
    if let Some((field, _)) = SYNONYMS.into_iter().find(stands_in) {
        return Some(synonyms::renaming(stray, field));
    }
    let is_output =
        is_among(stray, BLOCK_EXTRA_KEY_CONTENT) || is_among(stray, BLOCK_EXTRA_KEY_OUTPUT);
    let is_repeated = block.content.is_some_and(|content| content.is_copy_of(stray));
    if !is_output || is_repeated || !says_something(stray) || block.node.len() > MOST_KEYS {
        return None;
    }
    let key = stray.key()?;
    let text = text_block(format!("{key}: {}", rewrite::as_text(stray)).as_str());
    let edit = match block.content.filter(|content| !content.is_null()) {
        Some(list) if list.is_array() => Edit::insert(list, list.len(), text),
        Some(own) if own.is_string() => {
            Edit::replace(own, Snippet::array(as_blocks(own).into_iter().chain([text])))
        }
        // Content of another type is put right first.
        Some(_) => return None,
        None => Edit::set(block.node, "content", Snippet::array([text])),
    };
    let title = format!("move {} into the content", quote(key));
    let effect = "the model reads it as part of the result";
    Some(Proposal::lossy(title, effect, [edit, Edit::remove(stray)]).converting([stray]))
}
