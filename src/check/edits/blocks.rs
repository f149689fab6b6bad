//! The blocks and messages that fixes write.

use crate::json::{Node, Snippet};
use crate::registry::generated::words::block;

/// What a fix writes where the service needs a text. Removing the message would merge its neighbours.
pub const FILLER: &str = "(no content)";

pub fn text_block(text: impl Into<Snippet>) -> Snippet {
    marked_text_block(text, None)
}

/// A text block with this `cache_control`, if there is one.
pub fn marked_text_block(text: impl Into<Snippet>, marker: Option<Node<'_>>) -> Snippet {
    let members = [("type", block::TEXT.into()), ("text", text.into())];
    let marker = marker.map(|marker| ("cache_control", marker.into()));
    Snippet::object(members.into_iter().chain(marker))
}

/// A `content` that is a list or a string, as the items of a list.
pub fn as_blocks(content: Node<'_>) -> Vec<Snippet> {
    if content.is_array() {
        content.items().map(Snippet::from).collect()
    } else if content.is_empty_text() {
        Vec::new()
    } else {
        vec![text_block(content)]
    }
}

pub fn message_of(role: &str, blocks: impl IntoIterator<Item = Snippet>) -> Snippet {
    Snippet::object([("role", role.into()), ("content", Snippet::array(blocks))])
}
