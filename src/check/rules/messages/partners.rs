//! Finds the call or result that plainly belongs to a block which pairing left on its own.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use ahash::{AHashMap, AHashSet};

use super::stray::{is_of_unknown_type, names_a_call, tool_named_by};
use crate::json::Node;
use crate::registry::generated::shapes;
use crate::registry::generated::words::role;
use crate::request::{Answer, Block, BlockKind, Conversation, PairedCall, Request, Timing};

/// How many loose blocks of a turn are compared, so that a long one does not cost its square.
const MAX_COMPARED: usize = 256;

pub struct Partners<'r, 'a> {
    request: &'r Request<'a>,
    /// By the block of a call: the block of its result, which stands ahead of it.
    early_by_call: BTreeMap<usize, usize>,
    early_results: BTreeSet<usize>,
    /// By turn: the application's calls and results that have no partner.
    loose: OnceCell<AHashMap<usize, Vec<&'r Block<'a>>>>,
    is_legible: OnceCell<bool>,
    unknown_block_ids: OnceCell<AHashSet<&'a str>>,
}

impl<'r, 'a> Partners<'r, 'a> {
    pub fn of(request: &'r Request<'a>) -> Self {
        let mut partners = Self {
            request,
            early_by_call: BTreeMap::new(),
            early_results: BTreeSet::new(),
            loose: OnceCell::new(),
            is_legible: OnceCell::new(),
            unknown_block_ids: OnceCell::new(),
        };
        for (call, result) in early_results(&request.conversation) {
            partners.early_by_call.insert(call, result);
            partners.early_results.insert(result);
        }
        partners
    }

    pub fn conversation(&self) -> &'r Conversation<'a> {
        &self.request.conversation
    }

    /// The block of the call's first result, even if that stands ahead of the call.
    pub fn result_of(&self, call: &PairedCall<'_>) -> Option<usize> {
        call.first_result.or_else(|| self.early_by_call.get(&call.block).copied())
    }

    /// Whether the call's result may stand in a part of the history that could not be read.
    pub fn may_have_unread_result(&self, call: &Block<'_>) -> bool {
        let paired = call.call.map(|call| &self.conversation().calls[call]);
        paired.is_some_and(|call| self.result_of(call).is_none()) && !self.is_legible()
    }

    /// Whether no result in the history can be meant for the open calls of `turn`.
    pub fn are_unanswered(&self, turn: usize) -> bool {
        let conversation = self.conversation();
        let reply = conversation.reply_to(turn);
        // A second result of one call may be meant for another. An exact copy is removed first.
        let is_second = |it: &Answer| {
            it.timing == Timing::Repeated && Some(conversation.blocks[it.block].turn) == reply
        };
        let answers = &conversation.answers;
        let first = answers.partition_point(|it| Some(conversation.blocks[it.block].turn) < reply);
        let mut in_reply = answers[first..].iter().take(MAX_COMPARED);
        self.loose_in(reply).is_empty() && !in_reply.any(is_second) && self.is_legible()
    }

    /// Whether no call in the history can be the one that the result in this block answers.
    pub fn has_no_call(&self, result: usize) -> bool {
        let conversation = self.conversation();
        let before = conversation.answered_by(conversation.blocks[result].turn);
        !self.early_results.contains(&result)
            && self.loose_in(before).is_empty()
            && self.is_legible()
    }

    /// Whether a block that may be a newer kind of call has this id.
    pub fn is_id_of_unknown_block(&self, id: Node<'_>) -> bool {
        let ids = self.unknown_block_ids.get_or_init(|| {
            let blocks = self.conversation().blocks.iter().map(|block| block.node);
            blocks.filter(|it| is_of_unknown_type(*it)).filter_map(|it| it.str_at("id")).collect()
        });
        id.as_str().is_some_and(|id| ids.contains(id))
    }

    /// The one call that a loose result can answer, if no other result can.
    pub fn sole_call_for(&self, result: &Block<'a>) -> Option<&'r Block<'a>> {
        let calls = self.loose_in(self.conversation().answered_by(result.turn));
        let call = only(calls, |call| may_answer(result, call))?;
        only(self.loose_in(Some(result.turn)), |other| may_answer(other, call))?;
        self.is_legible().then_some(call)
    }

    /// The loose results with an id that may answer a call without one.
    pub fn candidates_for(&self, call: &Block<'a>) -> impl Iterator<Item = &'r Block<'a>> {
        let results = self.loose_in(self.conversation().reply_to(call.turn));
        let results = results.iter().take(MAX_COMPARED).copied();
        results.filter(move |result| has_id(result) && may_answer(result, call))
    }

    /// Whether every call and result of the history has been read as one. Until then, a block that
    /// seems to have no partner may have one in another form.
    pub fn is_legible(&self) -> bool {
        *self.is_legible.get_or_init(|| {
            let conversation = self.conversation();
            let mut messages = self.request.part.get("messages").into_iter().flat_map(Node::items);
            conversation.foreign_messages.is_empty()
                && messages.all(is_legible_message)
                && conversation.blocks.iter().all(|block| is_legible_block(conversation, block))
        })
    }

    fn loose_in(&self, turn: Option<usize>) -> &[&'r Block<'a>] {
        let by_turn = self.loose.get_or_init(|| {
            let conversation = self.conversation();
            let mut by_turn = AHashMap::<usize, Vec<_>>::new();
            for (index, block) in conversation.blocks.iter().enumerate() {
                let call = block.call.map(|call| &conversation.calls[call]);
                let is_loose = match block.kind {
                    BlockKind::Call => call.is_none_or(|call| self.result_of(call).is_none()),
                    BlockKind::Result => call.is_none() && !self.early_results.contains(&index),
                    _ => false,
                };
                if is_loose {
                    by_turn.entry(block.turn).or_default().push(block);
                }
            }
            by_turn
        });
        turn.and_then(|turn| by_turn.get(&turn)).map_or(&[], Vec::as_slice)
    }
}

/// The blocks of each open call and of a result with its id that stands ahead of it.
fn early_results<'a>(conversation: &Conversation<'a>) -> Vec<(usize, usize)> {
    let id_of = |block: usize| -> Option<&'a str> { conversation.blocks[block].id?.as_str() };
    let mut orphans =
        conversation.answers.iter().filter(|it| it.timing == Timing::Orphan).peekable();
    if orphans.peek().is_none() || conversation.continues_thread {
        return Vec::new();
    }
    let mut orphans: AHashMap<_, _> =
        orphans.filter_map(|it| Some((id_of(it.block)?, it.block))).collect();
    let open = conversation.calls.iter().filter(|it| it.first_result.is_none() && !it.on_server);
    open.filter_map(|call| Some((call.block, orphans.remove(id_of(call.block)?)?))).collect()
}

/// The block that passes `test`, if exactly one does.
fn only<'r, 'a>(
    blocks: &[&'r Block<'a>],
    test: impl Fn(&Block<'a>) -> bool,
) -> Option<&'r Block<'a>> {
    if blocks.len() > MAX_COMPARED {
        return None;
    }
    let mut passing = blocks.iter().copied().filter(|block| test(block));
    match (passing.next(), passing.next()) {
        (Some(block), None) => Some(block),
        _ => None,
    }
}

fn has_id(block: &Block<'_>) -> bool {
    block.id.is_some_and(|id| !id.is_null())
}

/// Whether two loose blocks could be a pair: neither their ids nor their tools say otherwise.
fn may_answer(result: &Block<'_>, call: &Block<'_>) -> bool {
    let are_both_kinds = (result.kind, call.kind) == (BlockKind::Result, BlockKind::Call);
    let ids_differ = has_id(result) && has_id(call);
    are_both_kinds && !ids_differ && !names_other_tool(result, call)
}

pub fn names_other_tool(result: &Block<'_>, call: &Block<'_>) -> bool {
    tool_named_by(result.node).is_some_and(|name| name.as_str() != call.node.str_at("name"))
}

fn is_legible_message(message: Node<'_>) -> bool {
    match (message.str_at("role"), message.get("content")) {
        (Some(role::SYSTEM), _) => true,
        (Some(role::USER | role::ASSISTANT), Some(content)) => {
            (content.is_string() || content.is_array()) && !names_a_call(message)
        }
        _ => false,
    }
}

fn is_legible_block(conversation: &Conversation<'_>, block: &Block<'_>) -> bool {
    let is_foreign = |kind| shapes::USER_BLOCK.refuses.iter().any(|refused| refused.word == kind);
    match block.kind {
        BlockKind::Call | BlockKind::Result => {
            block.id.is_none_or(|id| id.is_string() || id.is_null())
        }
        BlockKind::ServerResult => block.call.is_some() || conversation.continues_thread,
        _ if names_a_call(block.node) => false,
        _ => block.node.is_string() || block.node.str_at("type").is_some_and(|it| !is_foreign(it)),
    }
}
