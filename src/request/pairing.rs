//! Pairs each result with its call.

use ahash::AHashMap;

use super::conversation::{BlockKind, Conversation, Role};
use super::pairs::{Answer, PairedCall, Timing};
use crate::json::Node;
use crate::registry;
use crate::registry::generated::words::status;

/// The numbers of the calls with one id.
struct Holders {
    /// The one that the next result answers.
    next_answered: usize,
    last: usize,
}

pub fn pair(conversation: &mut Conversation<'_>) {
    if conversation.blocks.iter().all(|block| block.id.is_none()) {
        return;
    }
    let expected = conversation.turns.len() / 2;
    let mut by_id: AHashMap<&str, Holders> = AHashMap::with_capacity(expected);
    conversation.calls.reserve(expected);
    conversation.answers.reserve(expected);
    for index in 0..conversation.blocks.len() {
        let block = &conversation.blocks[index];
        let Some(id) = block.id.and_then(Node::as_str) else { continue };
        match block.kind {
            BlockKind::Call
            | BlockKind::ForeignCall
            | BlockKind::ServerCall
            | BlockKind::McpCall => {
                let number = conversation.calls.len();
                let holders =
                    by_id.entry(id).or_insert(Holders { next_answered: number, last: number });
                add_call(conversation, index, holders);
            }
            BlockKind::Result | BlockKind::ForeignResult | BlockKind::ServerResult => {
                add_result(conversation, index, by_id.get_mut(id))
            }
            _ => {}
        }
    }
}

fn add_call(conversation: &mut Conversation<'_>, index: usize, holders: &mut Holders) {
    let Conversation { blocks, calls, .. } = conversation;
    let (block, number) = (&blocks[index], calls.len());
    let mut call = PairedCall {
        block: index,
        name: None,
        toolset: None,
        on_server: matches!(block.kind, BlockKind::ServerCall | BlockKind::McpCall),
        from_code: false,
        repeats_id: (holders.last != number).then_some(holders.last),
        is_twin: false,
        first_result: None,
        running: false,
        twin: None,
    };
    for (key, value) in block.node.members_by_bytes() {
        match key {
            b"name" => call.name = value.as_str(),
            b"function" => call.name = value.str_at("name"),
            b"toolset_name" => call.toolset = value.as_str(),
            b"caller" => {
                call.from_code = value
                    .str_at("type")
                    .and_then(registry::caller)
                    .is_some_and(|caller| caller.is_code)
            }
            _ => {}
        }
    }
    match calls.get_mut(holders.last) {
        Some(earlier) if blocks[earlier.block].turn == block.turn => {
            earlier.twin = Some(number);
            call.is_twin = true;
        }
        _ => holders.next_answered = number,
    }
    holders.last = number;
    calls.push(call);
    blocks[index].call = Some(number);
}

fn add_result(conversation: &mut Conversation<'_>, index: usize, holders: Option<&mut Holders>) {
    let number = holders.map(|holders| {
        if let PairedCall { first_result: Some(_), twin: Some(twin), .. } =
            conversation.calls[holders.next_answered]
        {
            holders.next_answered = twin;
        }
        holders.next_answered
    });
    conversation.blocks[index].call = number;
    let block = &conversation.blocks[index];
    let timing = number.map_or(Timing::Orphan, |number| {
        let call = &conversation.calls[number];
        match call.first_result {
            None if conversation.reply_to(conversation.blocks[call.block].turn)
                == Some(block.turn) =>
            {
                Timing::OnTime
            }
            None => Timing::Overdue,
            Some(_) if call.running => Timing::Late,
            Some(_) => Timing::Repeated,
        }
    });
    if let Some(number) = number
        && timing != Timing::Repeated
    {
        let call = &mut conversation.calls[number];
        call.first_result.get_or_insert(index);
        call.running = block.node.str_at("status") == Some(status::RUNNING);
    }
    if block.kind.is_result() && conversation.turns[block.turn].role == Role::User {
        conversation.answers.push(Answer { block: index, timing });
    }
}
