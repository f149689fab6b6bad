//! The application's calls: their ids, and that each is answered.

use super::{Call, Role, members};
use crate::check::context::Context;
use crate::check::repair::history;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::text::quote;

pub(super) fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let turn_of = |call: &Call<'_>| conversation.blocks[call.block].turn;
    for calls in conversation.calls.chunk_by(|a, b| turn_of(a) == turn_of(b)) {
        let turn = turn_of(&calls[0]);
        if conversation.turns[turn].role == Role::Assistant {
            check_turn(cx, turn, calls);
        }
    }
}

fn check_turn<'a>(cx: &mut Context<'_, 'a>, turn: usize, calls: &[Call<'a>]) {
    let conversation = &cx.request.conversation;
    let reply = conversation.reply_to(turn);
    let mut unanswered = Vec::new();
    for call in calls {
        let block = &conversation.blocks[call.block];
        let id = || quote(block.id.and_then(Node::as_str).unwrap_or_default());
        if call.repeats_id {
            cx.report(
                rules::CALL_ID_DUPLICATE,
                block.id.unwrap_or(block.node),
                format!("an earlier call has the id {} too", id()),
            )
            .doubtful_if(call.on_server && !call.is_twin);
            continue;
        }
        if let Some(marker) = block.marker.filter(|_| call.from_code && !call.on_server) {
            let message = "the call was made from code, so it may not be able to carry a marker";
            cx.report(rules::PENDING_NO_MARKER, marker, message).doubtful_if(true);
        }
        match call.first_result.map(|result| &conversation.blocks[result]) {
            _ if call.on_server => {}
            Some(result) if Some(result.turn) == reply => {}
            Some(result) => {
                let message = format!(
                    "call {} is answered at {}, not in the next user message",
                    id(),
                    result.node.pointer().unwrap_or_default()
                );
                cx.report(rules::RESULT_MISSING, block.node, message).help("move the result there");
            }
            None => unanswered.push((call, id())),
        }
    }
    // One fix answers them all, since they may need a new message between them.
    let mut fix = (!unanswered.is_empty())
        .then(|| history::answering(conversation, turn, unanswered.iter().map(|(call, _)| *call)))
        .flatten();
    for (call, id) in unanswered {
        let message = format!("call {id} has no result in the next user message");
        cx.report(rules::RESULT_MISSING, conversation.blocks[call.block].node, message)
            .fix(fix.take());
    }
    if calls.iter().any(|call| call.toolset.is_some()) {
        members::check_batch(cx, calls);
    }
}
