//! The edits that the repairs of a history share. None removes a message, and none takes what a
//! tool wrote out of its result while the call exists.

use super::stray::{says_something, tool_named_by};
use crate::check::edits::blocks::{as_blocks, marked_text_block, message_of, text_block};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::BLOCK_EXTRA_KEY_CONTENT;
use crate::registry::generated::shapes;
use crate::registry::generated::words::{block, role, status};
use crate::request::{Block, BlockKind, Conversation, is_blank_or_empty};

/// A longer result is not rewritten, since a block takes many times the memory of a tiny item.
const MAX_REWRITTEN_ITEMS: usize = 10_000;

/// A string's text, or any other value's JSON.
pub fn as_text(value: Node<'_>) -> String {
    value.as_str().map_or_else(|| value.to_exact_text(), str::to_owned)
}

/// Puts `items` where `old` stands in its array.
pub fn replacing_item(old: Node<'_>, items: Vec<Snippet>) -> Option<Vec<Edit>> {
    let (list, mut items) = (old.parent()?, items.into_iter());
    let first = Edit::replace(old, items.next()?);
    Some(
        [first]
            .into_iter()
            .chain(items.map(|item| Edit::insert(list, old.position() + 1, item)))
            .collect(),
    )
}

/// Takes a block out of its message. If that could leave the message empty, `note` takes its place.
pub fn taking_out(block: Node<'_>, note: &str) -> Edit {
    let kind = block.str_at("type");
    let is_alone =
        || block.parent().is_none_or(|list| list.items().all(|it| it.str_at("type") == kind));
    if block.position() == 0 && is_alone() {
        Edit::replace(block, text_block(note))
    } else {
        Edit::remove(block)
    }
}

/// Puts `blocks` into the message of `other`, ahead of it.
pub fn ahead_of(other: &Block<'_>, blocks: Vec<Snippet>) -> Option<Vec<Edit>> {
    let content = other.message.get("content")?;
    if content == other.node {
        let all = blocks.into_iter().chain([text_block(content)]);
        return Some(vec![Edit::replace(content, Snippet::array(all))]);
    }
    let position = other.node.position();
    Some(blocks.into_iter().map(|block| Edit::insert(content, position, block)).collect())
}

/// Adds `results` to the reply to an assistant turn, and makes that reply if there is none.
pub fn into_reply(
    conversation: &Conversation<'_>,
    turn: usize,
    results: Vec<Snippet>,
) -> Option<Vec<Edit>> {
    let replies_at_once = conversation.reply_to(turn) == Some(turn + 1);
    let reply = if replies_at_once { conversation.blocks_of(turn + 1) } else { &[] };
    match (reply.iter().find(|block| !block.kind.is_result()), reply.last()) {
        (Some(other), _) => ahead_of(other, results),
        (None, Some(last)) if last.kind == BlockKind::Result => {
            let content = last.node.parent()?;
            Some(results.into_iter().map(|it| Edit::insert(content, content.len(), it)).collect())
        }
        _ => {
            let last = conversation.blocks_of(turn).last()?.message;
            Some(vec![Edit::insert(
                last.parent()?,
                last.position() + 1,
                message_of(role::USER, results),
            )])
        }
    }
}

/// Turns a result whose call is gone into ordinary content of its message, between two notes.
pub fn result_as_text(result: Node<'_>) -> Option<Proposal> {
    let tool = tool_named_by(result);
    let content = result.present("content");
    // The rules on results first deal with stray keys, and with content that is no block.
    let is_own = |key, value| shapes::TOOL_RESULT.field(key).is_some() || Some(value) == tool;
    let is_plain =
        |item: Node<'_>| item.str_at("type").is_some_and(|it| block::PLAIN.contains(&it));
    let is_portable = |content: Node<'_>| {
        let is_short_list = content.is_array() && content.len() <= MAX_REWRITTEN_ITEMS;
        content.is_string() || (is_short_list && content.items().all(is_plain))
    };
    if !result.members().all(|(key, value)| is_own(key, value)) || !content.is_none_or(is_portable)
    {
        return None;
    }
    let outcome = match result.str_at("status") {
        _ if result.bool_at("is_error") == Some(true) => "Error from",
        Some(status::FAILED) => "Error from",
        Some(status::RUNNING) => "Progress of",
        _ => "Result of",
    };
    let names = [result.present("toolset_name"), tool, result.get("tool_use_id")];
    let call: Vec<String> = names.into_iter().flatten().map(as_text).collect();
    let heading = format!("{outcome} an earlier tool call ({}):", call.join(" "));
    let ending = marked_text_block("(End of the result.)", result.present("cache_control"));

    let mut blocks = vec![text_block(heading.as_str())];
    blocks.extend(content.map(as_blocks).unwrap_or_default());
    blocks.push(ending);
    let in_heading =
        ["type", "is_error", "status"].map(|key| result.get(key)).into_iter().chain(names);
    let effect = "the model reads it as the user's words";
    let fix = Proposal::lossy("turn the result into text", effect, replacing_item(result, blocks)?);
    Some(fix.converting(in_heading.flatten()))
}

/// Takes out a call's second result, and keeps what that adds in the `first`.
pub fn merging_result(second: &Block<'_>, first: &Block<'_>) -> Option<Proposal> {
    let removal = taking_out(second.node, "(A tool's result was repeated here.)");
    if second.node.is_copy_of(first.node) {
        let fix = Proposal::lossy("remove the exact copy", "it is sent once", [removal]);
        return Some(fix.converting([second.node]));
    }
    // A later turn must leave the earlier ones as they were, for the prompt cache.
    let has_failed = |result: &Block<'_>| result.node.bool_at("is_error") == Some(true);
    if first.turn != second.turn || has_failed(first) != has_failed(second) {
        return None;
    }
    let contents = [first.content, second.content].into_iter().flatten().filter(|it| !it.is_null());
    let is_mergeable =
        |it: Node<'_>| it.is_string() || (it.is_array() && it.len() <= MAX_REWRITTEN_ITEMS);
    if !contents.clone().all(is_mergeable) {
        return None;
    }
    let merged = Edit::set(first.node, "content", Snippet::array(contents.flat_map(as_blocks)));
    let repeated =
        ["type", "tool_use_id", "toolset_name", "is_error"].map(|key| second.node.get(key));
    let effect = "the model reads both as one result";
    let fix = Proposal::lossy("merge it into the first result", effect, [removal, merged]);
    Some(fix.converting(repeated.into_iter().flatten()))
}

/// Turns an item of a result's content into a text block: its words if it has nothing else, or
/// else all of it as JSON.
pub fn item_as_text(item: Node<'_>) -> Option<Proposal> {
    if item.is_null() || is_blank_or_empty(item) {
        return Some(
            Proposal::safe("remove the empty item", [Edit::remove(item)]).converting([item]),
        );
    }
    if let Some(words) = only_words(item) {
        let edits = [Edit::replace(item, text_block(words))];
        return Some(Proposal::safe("write it as a text block", edits));
    }
    // A marker would become text.
    if item.present("cache_control").is_some() {
        return None;
    }
    let edits = [Edit::replace(item, text_block(as_text(item).as_str()))];
    let fix = Proposal::lossy("write it as JSON text", "the model reads it as JSON text", edits);
    Some(fix.converting([item]))
}

/// The string that an item is, or that is all which a text block holds, under whatever key.
fn only_words(item: Node<'_>) -> Option<Node<'_>> {
    if item.is_string() {
        return Some(item);
    }
    let is_text_block = item.str_at("type") == Some(block::TEXT);
    let is_said = |(key, value): &(&str, Node<'_>)| {
        says_something(*value) && !(is_text_block && *key == "type")
    };
    let mut said = item.members().filter(is_said);
    let (Some((key, words)), None) = (said.next(), said.next()) else { return None };
    let names_text = key == "content" || BLOCK_EXTRA_KEY_CONTENT.contains(&key);
    let is_meant_as_text =
        if is_text_block { names_text } else { key == "text" && item.len() == 1 };
    (words.is_string() && is_meant_as_text).then_some(words)
}
