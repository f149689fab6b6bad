//! The application's calls: their ids, and that each is answered.

use ahash::AHashSet;

use super::partners::{Partners, names_other_tool};
use super::rewrite;
use super::stray::MOST_KEYS;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::rules::callers;
use crate::check::rules::toolsets::members;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{rules, words};
use crate::request::{Block, BlockKind, PairedCall, Role};
use crate::text::quote;

pub fn check<'a>(cx: &mut Context<'_, 'a>, partners: &Partners<'_, 'a>) {
    let conversation = &cx.request.conversation;
    let turn_of = |call: &PairedCall<'_>| conversation.blocks[call.block].turn;
    for calls in conversation.calls.chunk_by(|a, b| turn_of(a) == turn_of(b)) {
        let turn = turn_of(&calls[0]);
        if conversation.turns[turn].role == Role::Assistant {
            check_turn(cx, turn, calls, partners);
            super::order::check_calls(cx, turn);
        }
    }
    if !conversation.continues_thread && conversation.calls.iter().any(|call| call.from_code) {
        check_callers(cx);
    }
}

/// A call that was made from code names the earlier call that ran the code.
fn check_callers(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let mut server_ids = AHashSet::new();
    for call in &conversation.calls {
        let block = &conversation.blocks[call.block];
        if call.from_code
            && let Some(caller) = block.node.get("caller")
            && let Some((node, id)) = caller.get("tool_id").and_then(Node::with_str)
            && !server_ids.contains(id)
        {
            let message = format!("no earlier server call has the id {}", quote(id));
            cx.report(rules::CALLER_UNRESOLVED, node, message)
                .doubtful_if(conversation.compaction.is_some())
                .fix(Proposal::dropping(caller, "the model seems to have made the call itself"));
        }
        if call.on_server {
            server_ids.extend(block.id.and_then(Node::as_str));
        }
    }
}

fn check_turn<'a>(
    cx: &mut Context<'_, 'a>,
    turn: usize,
    calls: &[PairedCall<'a>],
    partners: &Partners<'_, 'a>,
) {
    let conversation = &cx.request.conversation;
    let reply = conversation.reply_to(turn);
    let mut open = Vec::new();
    for call in calls {
        let block = &conversation.blocks[call.block];
        if let Some(earlier) = call.repeats_id {
            report_repeated_id(cx, partners, block, call, &conversation.calls[earlier]);
            continue;
        }
        callers::check_call(cx, block, call);
        let result = partners.result_of(call).map(|result| &conversation.blocks[result]);
        if !call.on_server && result.is_none_or(|result| Some(result.turn) != reply) {
            open.push((call, result));
        }
    }
    // One fix answers them all, since they may need a new message between them.
    let mut fix = if open.is_empty() { None } else { answering(partners, turn, &open) };
    for (call, result) in open {
        let block = &conversation.blocks[call.block];
        let id = quote(block.id.and_then(Node::as_str).unwrap_or_default());
        let message = match result.map(|result| result.node.pointer().unwrap_or_default()) {
            Some(place) => {
                format!("call {id} is answered at {place}, not in the next user message")
            }
            None => format!("call {id} has no result in the next user message"),
        };
        let finding = cx.report(rules::RESULT_MISSING, block.node, message).fix(fix.take());
        if result.is_some() {
            finding.help("move the result there");
        }
    }
    if calls.iter().any(|call| call.toolset.is_some()) {
        members::check_batch(cx, calls);
    }
}

fn report_repeated_id<'a>(
    cx: &mut Context<'_, 'a>,
    partners: &Partners<'_, 'a>,
    block: &Block<'a>,
    call: &PairedCall<'a>,
    earlier: &PairedCall<'a>,
) {
    let blocks = &cx.request.conversation.blocks;
    let (original, node) = (&blocks[earlier.block], block.id.unwrap_or(block.node));
    // A copy with a result of its own did run a second time, unless that result is a copy too.
    let ran_again = call
        .first_result
        .zip(earlier.first_result)
        .is_some_and(|(own, other)| !blocks[own].node.is_copy_of(blocks[other].node));
    let is_idle = if original.message == block.message {
        !ran_again
    } else {
        call.is_twin && call.first_result.is_none()
    };
    let is_copy = is_idle && is_same_call(block.node, original.node);
    // A later call of this turn may be its copy, which a new id would hide.
    let may_have_copy = !call.is_twin && call.shares_id();
    // Calls of one turn with one id take their results in order, which a result may contradict.
    let is_mispaired = |call: &PairedCall<'_>| {
        call.first_result.is_some_and(|it| names_other_tool(&blocks[it], &blocks[call.block]))
    };
    let is_order_in_doubt = call.is_twin && (is_mispaired(call) || is_mispaired(earlier));
    let fix = if is_copy {
        Some(removing_copy(block, original))
    } else if may_have_copy || is_order_in_doubt || partners.may_have_unread_result(block) {
        None
    } else {
        cx.renamer.call_id(node)
    };
    let message =
        format!("an earlier call has the id {} too", quote(node.as_str().unwrap_or_default()));
    cx.report(rules::CALL_ID_DUPLICATE, node, message)
        .doubtful_if(call.on_server && !call.is_twin)
        .fix(fix);
}

fn is_same_call(one: Node<'_>, other: Node<'_>) -> bool {
    let agree = |key| one.get(key).zip(other.get(key)).is_some_and(|(a, b)| a.is_copy_of(b));
    one.is_copy_of(other) || (agree("name") && agree("input"))
}

fn removing_copy(call: &Block<'_>, original: &Block<'_>) -> Proposal {
    // A note in a message of its own has to come ahead of the call that stays.
    let (gone, stays, edit) = if call.message == original.message {
        (call.node, original.node, Edit::remove(call.node))
    } else {
        let note = "(The call that follows was recorded twice.)";
        (original.node, call.node, rewrite::taking_out(original.node, note))
    };
    let is_repeated = |key, value: Node<'_>| stays.get(key).is_some_and(|it| it.is_copy_of(value));
    let members = gone.members().take(MOST_KEYS);
    let repeated = members.filter(|(key, value)| is_repeated(key, *value)).map(|(_, value)| value);
    Proposal::lossy("remove the repeated call", "the model sees the call once", [edit])
        .converting(repeated)
}

/// Moves each call's result to the turn's reply, and answers a call that has none with an error.
fn answering<'a>(
    partners: &Partners<'_, 'a>,
    turn: usize,
    open: &[(&PairedCall<'a>, Option<&Block<'a>>)],
) -> Option<Proposal> {
    let (mut results, mut edits) = (Vec::new(), Vec::new());
    let conversation = partners.conversation();
    for &(call, result) in open {
        match result {
            // A result in another form or role is put right first, by its own rule.
            Some(result)
                if result.kind != BlockKind::Result
                    || conversation.turns[result.turn].role != Role::User =>
            {
                return None;
            }
            Some(result) => {
                results.push(result.node.into());
                edits.push(rewrite::taking_out(
                    result.node,
                    "(A tool's result arrived here. It now follows its call.)",
                ));
            }
            None if partners.are_unanswered(turn) => {
                results.push(failure(conversation.blocks[call.block].id?, call));
            }
            None => return None,
        }
    }
    let (title, effect) = if edits.len() == open.len() {
        ("move the results to the next user message", "the model reads them right after its calls")
    } else {
        ("answer the turn's open calls", "the model is told that each call without a result failed")
    };
    edits.extend(rewrite::into_reply(conversation, turn, results)?);
    let ids = open.iter().filter_map(|(call, _)| conversation.blocks[call.block].id);
    Some(Proposal::lossy(title, effect, edits).relying_on(ids))
}

fn failure(id: Node<'_>, call: &PairedCall<'_>) -> Snippet {
    let head = [("type", words::block::RESULT.into()), ("tool_use_id", id.into())];
    let echo = call.toolset.map(|name| ("toolset_name", name.into()));
    let body =
        [("is_error", true.into()), ("content", "No result was recorded for this call.".into())];
    Snippet::object(head.into_iter().chain(echo).chain(body))
}
