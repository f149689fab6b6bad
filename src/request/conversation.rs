//! Reads `messages` into turns and blocks, as the service merges them.

use std::cell::OnceCell;
use std::ops::Range;

use super::MAX_SCRAPS;
use super::pairs::{Answer, PairedCall};
use super::part::Part;
use crate::json::Node;
use crate::registry::generated::words::{block, change, openai, role, thread};

/// Room is made ahead for no more messages than this, since each may be a scrap.
const MAX_RESERVED_MESSAGES: usize = 1 << 17;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    User,
    Assistant,
    System,
    Other,
}

/// Consecutive messages of one role.
pub struct Turn<'a> {
    pub role: Role,
    pub first_message: Node<'a>,
    pub blocks: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockKind {
    Call,
    Result,
    ServerCall,
    McpCall,
    ServerResult,
    McpListing,
    Addition,
    Removal,
    /// An item of OpenAI's `tool_calls`.
    ForeignCall,
    /// A message of OpenAI's `tool` role.
    ForeignResult,
    Other,
}

impl BlockKind {
    pub fn is_result(self) -> bool {
        matches!(self, Self::Result | Self::ForeignResult)
    }

    pub fn is_change(self) -> bool {
        matches!(self, Self::Addition | Self::Removal)
    }
}

/// A content block, with the keys that the rules ask for. Content that is a string is one too,
/// unless that is empty.
pub struct Block<'a> {
    pub node: Node<'a>,
    pub kind: BlockKind,
    pub message: Node<'a>,
    pub turn: usize,
    /// A call's id, or the id that a result answers.
    pub id: Option<Node<'a>>,
    /// Its `content`, or for a document that of its `source`.
    pub content: Option<Node<'a>>,
    pub marker: Option<Node<'a>>,
    /// The call that it is or answers.
    pub call: Option<usize>,
}

#[derive(Default)]
pub struct Conversation<'a> {
    pub turns: Vec<Turn<'a>>,
    pub blocks: Vec<Block<'a>>,
    pub calls: Vec<PairedCall<'a>>,
    pub answers: Vec<Answer>,
    /// The entries of `tool_addition` blocks.
    pub definitions: Vec<Node<'a>>,
    /// Messages in OpenAI's form.
    pub foreign_messages: Vec<Node<'a>>,
    /// System messages with no content. They only set options, and belong to no turn.
    pub bare_system_messages: Vec<Node<'a>>,
    /// The last `compaction` block.
    pub compaction: Option<Node<'a>>,
    /// The service holds the earlier messages.
    pub continues_thread: bool,
    /// A thread or a compaction block holds tools that the request does not spell out.
    pub hides_tools: bool,
    scraps: usize,
    signed_thinking: OnceCell<Option<Node<'a>>>,
}

impl<'a> Conversation<'a> {
    /// Its calls and results are yet to be paired.
    pub(super) fn read(part: Part<'a>) -> Self {
        let continues_thread =
            part.get("thread").and_then(|thread| thread.str_at("type")) == Some(thread::CONTINUED);
        let mut conversation =
            Self { continues_thread, hides_tools: continues_thread, ..Self::default() };
        if let Some(messages) = part.get("messages") {
            let expected = messages.len().min(MAX_RESERVED_MESSAGES);
            conversation.turns.reserve(expected);
            conversation.blocks.reserve(2 * expected);
            messages.items().for_each(|message| conversation.read_message(message));
        }
        conversation
    }

    fn read_message(&mut self, message: Node<'a>) {
        let (mut role, mut content, mut foreign_calls) = ("", None, None);
        for (key, value) in message.members_by_bytes() {
            match key {
                b"role" => role = value.as_str().unwrap_or_default(),
                b"content" => content = Some(value),
                b"tool_calls" => foreign_calls = Some(value),
                _ => {}
            }
        }
        let foreign_role = openai::RESULT_ROLES.contains(&role);
        let role = match role {
            role::USER => Role::User,
            _ if foreign_role => Role::User,
            role::ASSISTANT => Role::Assistant,
            role::SYSTEM if content.is_none_or(is_empty_content) => {
                return self.bare_system_messages.push(message);
            }
            role::SYSTEM => Role::System,
            _ => Role::Other,
        };
        if self.turns.last().is_none_or(|turn| turn.role != role) {
            self.turns.push(Turn {
                role,
                first_message: message,
                blocks: self.blocks.len()..self.blocks.len(),
            });
        }
        let turn = self.turns.len() - 1;
        let block = |node, kind, id| Block {
            node,
            kind,
            message,
            turn,
            id,
            content: None,
            marker: None,
            call: None,
        };
        if foreign_role || foreign_calls.is_some() {
            self.foreign_messages.push(message);
        }
        match content {
            _ if foreign_role && message.get("tool_call_id").is_some() => {
                self.blocks.push(block(
                    message,
                    BlockKind::ForeignResult,
                    message.get("tool_call_id"),
                ));
            }
            Some(text) if text.is_empty_text() => {}
            Some(text) if text.is_string() => self.blocks.push(block(text, BlockKind::Other, None)),
            Some(list) => {
                for node in list.items() {
                    if self.is_kept(node) {
                        self.read_block(block(node, BlockKind::Other, None));
                    }
                }
            }
            None => {}
        }
        for call in foreign_calls.into_iter().flat_map(Node::items) {
            if self.is_kept(call) {
                self.blocks.push(block(call, BlockKind::ForeignCall, call.get("id")));
            }
        }
        self.turns[turn].blocks.end = self.blocks.len();
    }

    fn is_kept(&mut self, block: Node<'_>) -> bool {
        let is_scrap = !block.is_object() || block.len() == 0;
        self.scraps += usize::from(is_scrap);
        !is_scrap || self.scraps <= MAX_SCRAPS
    }

    fn read_block(&mut self, mut block: Block<'a>) {
        let (mut kind, mut own_id) = ("", None);
        for (key, value) in block.node.members_by_bytes() {
            match key {
                b"type" => kind = value.as_str().unwrap_or_default(),
                b"id" => own_id = Some(value),
                b"tool_use_id" => block.id = Some(value),
                b"content" => block.content = Some(value),
                b"cache_control" if !value.is_null() => block.marker = Some(value),
                _ => {}
            }
        }
        block.kind = match kind {
            block::TEXT => BlockKind::Other,
            block::CALL => BlockKind::Call,
            block::RESULT => BlockKind::Result,
            block::SERVER_CALL => BlockKind::ServerCall,
            block::MCP_CALL => BlockKind::McpCall,
            block::MCP_LISTING => BlockKind::McpListing,
            block::ADDITION => BlockKind::Addition,
            block::REMOVAL => BlockKind::Removal,
            // By its key, so that the result of a tool newer than the registry still ends its call.
            _ if block.id.is_some() => BlockKind::ServerResult,
            _ => BlockKind::Other,
        };
        match block.kind {
            BlockKind::Call | BlockKind::ServerCall | BlockKind::McpCall => block.id = own_id,
            BlockKind::Addition => self.definitions.extend(block.definition()),
            BlockKind::Other if kind == block::DOCUMENT => {
                block.content = block.node.path(&["source", "content"]);
            }
            BlockKind::Other if kind == block::COMPACTION => {
                self.compaction = Some(block.node);
                self.hides_tools |= block.node.items_at("tool_changes").next().is_some();
            }
            _ => {}
        }
        self.blocks.push(block);
    }

    pub fn blocks_of(&self, turn: usize) -> &[Block<'a>] {
        self.turns.get(turn).map_or(&[], |turn| &self.blocks[turn.blocks.clone()])
    }

    /// The user turn that comes next after `turn`, if one does before the assistant speaks again.
    pub fn reply_to(&self, turn: usize) -> Option<usize> {
        let next = turn + 1 + usize::from(self.turns.get(turn + 1)?.role == Role::System);
        (self.turns.get(next)?.role == Role::User).then_some(next)
    }

    /// The turn that the user turn `reply` answers: the one before it, system messages apart.
    pub fn answered_by(&self, reply: usize) -> Option<usize> {
        (0..reply).rev().find(|&turn| self.turns[turn].role != Role::System)
    }

    pub fn last_assistant_turn(&self) -> Option<usize> {
        self.turns.iter().rposition(|turn| turn.role == Role::Assistant)
    }

    pub fn last_signed_thinking(&self) -> Option<Node<'a>> {
        *self.signed_thinking.get_or_init(|| {
            let is_signed = |node: &Node<'_>| {
                node.get("signature").is_some_and(|it| it.is_string() && !it.is_empty_text())
            };
            self.blocks.iter().map(|block| block.node).rfind(is_signed)
        })
    }

    pub fn adds_tools(&self) -> bool {
        self.blocks.iter().any(|block| block.kind == BlockKind::Addition)
    }

    /// The call that `node` is in, or whose result it is in.
    pub fn call_around(&self, node: Node<'_>) -> Option<&PairedCall<'a>> {
        self.block_around(node)?.call.map(|call| &self.calls[call])
    }

    pub fn block_around(&self, node: Node<'_>) -> Option<&Block<'a>> {
        let after = self.blocks.partition_point(|block| block.node.index <= node.index);
        self.blocks[..after].last().filter(|block| block.node.extent().contains(&node.index))
    }
}

impl<'a> Turn<'a> {
    /// The `content` of its first message, if that is empty and no other adds a block.
    pub fn empty_content(&self) -> Option<Node<'a>> {
        if !self.blocks.is_empty() {
            return None;
        }
        self.first_message.get("content").filter(|content| is_empty_content(*content))
    }
}

/// Whether a `content` is `""` or `[]`.
fn is_empty_content(content: Node<'_>) -> bool {
    content.is_empty_text() || (content.is_array() && content.len() == 0)
}

impl<'a> Block<'a> {
    /// The entry that a tool change carries by value.
    pub fn definition(&self) -> Option<Node<'a>> {
        let tool =
            self.node.get("tool").filter(|tool| tool.str_at("type") == Some(change::DEFINITION))?;
        tool.get("definition").filter(|definition| definition.is_object())
    }
}
