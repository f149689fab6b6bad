//! The blocks of a conversation that are not calls or results, sorted by kind in one walk.

use super::{BlockKind, Conversation, Request};
use crate::json::Node;
use crate::registry::generated::words::block;

/// A block, or a message's content if that is a string.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub node: Node<'a>,
    /// The conversation's block that it is, or is inside.
    pub block: usize,
    pub holder: Holder,
}

/// What a piece stands in directly.
#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Message,
    ToolResult,
    /// Inside a document or a search result.
    Source,
}

#[derive(Default)]
pub struct Contents<'a> {
    /// Texts that are empty or only white space.
    pub blank_texts: Vec<Piece<'a>>,
    pub images: Vec<Piece<'a>>,
    pub documents: Vec<Piece<'a>>,
    pub search_results: Vec<Piece<'a>>,
    /// Thinking blocks, redacted or not.
    pub thoughts: Vec<Piece<'a>>,
    /// Compaction blocks.
    pub summaries: Vec<Piece<'a>>,
    /// The `citations` of the messages' texts, where those are not empty.
    pub citations: Vec<Piece<'a>>,
}

impl<'a> Contents<'a> {
    pub fn of(conversation: &Conversation<'a>) -> Self {
        let mut contents = Self::default();
        for (index, block) in conversation.blocks.iter().enumerate() {
            match block.kind {
                BlockKind::Other => {
                    contents.add(Piece { node: block.node, block: index, holder: Holder::Message });
                }
                BlockKind::Result => contents.add_all(block.content, index, Holder::ToolResult),
                _ => {}
            }
        }
        contents
    }

    /// The images, documents and search results that stand directly in a tool's result.
    pub fn media_in_results(&self) -> impl Iterator<Item = Node<'a>> {
        let media = self.images.iter().chain(&self.documents).chain(&self.search_results);
        media.filter(|piece| piece.holder == Holder::ToolResult).map(|piece| piece.node)
    }

    fn add_all(&mut self, list: Option<Node<'a>>, block: usize, holder: Holder) {
        for node in list.into_iter().flat_map(Node::items).filter(|node| node.is_object()) {
            self.add(Piece { node, block, holder });
        }
    }

    fn add(&mut self, piece: Piece<'a>) {
        let node = piece.node;
        if node.is_string() {
            if is_blank_or_empty(node) {
                self.blank_texts.push(piece);
            }
            return;
        }
        match (node.str_at("type").unwrap_or_default(), piece.holder) {
            (block::TEXT, _) if node.get("text").is_some_and(is_blank_or_empty) => {
                self.blank_texts.push(piece);
            }
            (block::TEXT, Holder::Message) => {
                if let Some(list) = node.get("citations").filter(|list| list.len() > 0) {
                    self.citations.push(Piece { node: list, ..piece });
                }
            }
            (block::IMAGE, _) => self.images.push(piece),
            (_, Holder::Source) => {}
            (block::DOCUMENT, _) => {
                self.documents.push(piece);
                self.add_all(node.path(&["source", "content"]), piece.block, Holder::Source);
            }
            (block::SEARCH_RESULT, _) => {
                self.search_results.push(piece);
                self.add_all(node.get("content"), piece.block, Holder::Source);
            }
            (_, Holder::ToolResult) => {}
            (block::THINKING | block::REDACTED_THINKING, _) => self.thoughts.push(piece),
            (block::COMPACTION, _) => self.summaries.push(piece),
            _ => {}
        }
    }
}

impl Conversation<'_> {
    /// Whether `message` is in OpenAI's form.
    pub fn is_foreign(&self, message: Node<'_>) -> bool {
        self.foreign_messages.binary_search_by_key(&message.index, |other| other.index).is_ok()
    }
}

impl Request<'_> {
    /// Whether it has a token with which the service goes on from an answer that it broke off.
    pub fn resumes_answer(&self) -> bool {
        let resumption = self.part.get("resumption").and_then(|setting| setting.present("token"));
        resumption.or(self.part.get("fallback_credit_token")).is_some()
    }
}

pub fn is_blank_or_empty(text: Node<'_>) -> bool {
    text.is_empty_text() || text.is_blank()
}

/// The string of a text block, or the content itself if that is a string.
pub fn text_of(node: Node<'_>) -> Option<Node<'_>> {
    if node.is_string() {
        return Some(node);
    }
    node.get("text").filter(|text| text.is_string() && node.str_at("type") == Some(block::TEXT))
}

pub fn is_thought(node: Node<'_>) -> bool {
    matches!(node.str_at("type"), Some(block::THINKING | block::REDACTED_THINKING))
}
