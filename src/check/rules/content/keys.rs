//! Finds a place for what a message or a block has under a key that it may not have.

use super::empty::{filling, is_last_answer};
use crate::check::edits::blocks::{as_blocks, marked_text_block, text_block};
use crate::check::edits::synonyms;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::{
    BLOCK_EXTRA_KEY_BOOKKEEPING, BLOCK_EXTRA_KEY_CONTENT, MESSAGE_SHAPE_RESPONSE,
};
use crate::registry::generated::words::{block, message_key, role};
use crate::request::is_blank_or_empty;
use crate::text::quote;

/// No message or block has more keys. A larger object is not searched once for each of them.
const MOST_KEYS: usize = 16;

/// Removes the key and keeps what it says. `None` if the spec does not say what that is.
pub fn keeping(value: Node<'_>) -> Option<Proposal> {
    let (key, owner) = (value.key()?, value.parent().filter(|it| it.len() <= MOST_KEYS)?);
    if value.is_null() || is_blank_or_empty(value) {
        let title = format!("remove the empty {}", quote(key));
        return Some(Proposal::safe(title, [Edit::remove(value)]).converting([value]));
    }
    let lacks_text = owner.str_at("type") == Some(block::TEXT) && owner.get("text").is_none();
    let names_text = key == "content" || BLOCK_EXTRA_KEY_CONTENT.contains(&key);
    if lacks_text && names_text && value.is_string() {
        return Some(synonyms::renaming(value, "text"));
    }
    let is_message = owner.get("role").is_some();
    let bookkeeping = if is_message { MESSAGE_SHAPE_RESPONSE } else { BLOCK_EXTRA_KEY_BOOKKEEPING };
    if bookkeeping.contains(&key) {
        return Some(Proposal::dropping(value, "the service never sees the key"));
    }
    if !is_message {
        return None;
    }
    let mut fix = match key {
        "cache_control" => marking_last_block(owner.get("content")?, value)?,
        message_key::SPEAKER => naming_speaker(owner, value)?,
        message_key::CALL if owner.get("tool_calls").is_none() => {
            // The rule on OpenAI's messages takes it from there.
            let calls = Snippet::array([Snippet::object([("function", value.into())])]);
            Proposal::safe("write it as a call", [Edit::set(owner, "tool_calls", calls)])
        }
        _ if message_key::TEXTS.contains(&key) && value.is_string() => {
            let effect = "the model reads it as part of the message";
            Proposal::lossy("send it as text", effect, [starting_with(owner, value.into())?])
        }
        _ => return None,
    };
    fix.edits.push(Edit::remove(value));
    Some(fix)
}

/// Puts a text ahead of the message's content.
fn starting_with(message: Node<'_>, text: Snippet) -> Option<Edit> {
    let rest = match message.present("content").filter(|it| !it.is_empty_text()) {
        Some(list) if list.is_array() => return Some(Edit::insert(list, 0, text_block(text))),
        Some(other) if !other.is_string() => return None,
        content => content.map(as_blocks).unwrap_or_default(),
    };
    Some(Edit::set(message, "content", Snippet::array([text_block(text)].into_iter().chain(rest))))
}

fn naming_speaker(message: Node<'_>, speaker: Node<'_>) -> Option<Proposal> {
    let name = speaker.as_str()?;
    let edit = match message.get("content").and_then(Node::with_str) {
        Some((content, text)) => Edit::replace(content, format!("{name}: {text}").as_str()),
        None => starting_with(message, format!("{name}:").as_str().into())?,
    };
    let fix = Proposal::lossy("start the text with it", "the model reads the name as text", [edit]);
    Some(fix.converting([speaker]))
}

fn marking_last_block(content: Node<'_>, marker: Node<'_>) -> Option<Proposal> {
    let edit = if content.is_string() {
        Edit::replace(content, Snippet::array([marked_text_block(content, Some(marker))]))
    } else {
        let last = content.items().last().filter(|it| it.is_object())?;
        if last.present("cache_control").is_some() {
            return None;
        }
        Edit::set(last, "cache_control", marker)
    };
    Some(Proposal::safe("move it to the message's last block", [edit]))
}

/// Gives the assistant's message a content in place of `null`, if it has nothing else.
pub fn filling_null(content: Node<'_>) -> Option<Proposal> {
    let message =
        content.parent().filter(|it| it.len() == 2 && content.key() == Some("content"))?;
    if is_last_answer(message) {
        return Some(Proposal::safe("write an empty content", [Edit::replace(content, "")]));
    }
    (message.str_at("role") == Some(role::ASSISTANT)).then(|| filling(content))
}
