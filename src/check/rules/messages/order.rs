//! Where calls and results stand in their turn.

use super::rewrite::ahead_of;
use super::stray::is_of_unknown_type;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::fits;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{rules, shapes, words};
use crate::request::{Answer, Block, BlockKind, Conversation, Timing};

/// Results come first in their turn, and in one message.
pub fn check(cx: &mut Context<'_, '_>, turn: usize, answers: &[Answer]) {
    let conversation = &cx.request.conversation;
    let blocks = &conversation.blocks;
    let mut on_time = answers
        .iter()
        .filter(|answer| answer.timing == Timing::OnTime)
        .map(|answer| &blocks[answer.block]);
    let first_other = conversation.blocks_of(turn).iter().find(|block| !block.kind.is_result());
    let is_behind =
        |result: &&Block<'_>| first_other.is_some_and(|other| result.node.index > other.node.index);
    if let Some((other, result)) = first_other.zip(on_time.clone().find(is_behind)) {
        cx.report(rules::RESULT_NOT_FIRST, result.node, "the result comes after other content")
            .ages(is_of_unknown_type(other.node))
            .fix(results_first(conversation, other));
    } else if let Some(first) = on_time.next()
        && let Some(apart) = on_time
            .find(|result| result.message != first.message && result.kind == BlockKind::Result)
    {
        cx.report(
            rules::RESULTS_SPLIT,
            apart.node,
            "the turn's earlier results are in another message",
        );
    }
}

/// Moves the results behind `other` ahead of it.
fn results_first(conversation: &Conversation<'_>, other: &Block<'_>) -> Option<Proposal> {
    let later = conversation.blocks_of(other.turn);
    let later = &later[later.iter().position(|block| block.node == other.node)?..];
    if later.iter().any(|block| block.kind == BlockKind::ForeignResult) {
        return None;
    }
    let mut edits = Vec::new();
    let messages = later.chunk_by(|a, b| a.message == b.message);
    // A message of results alone would be left empty, so it moves as a whole.
    let (whole, mixed): (Vec<_>, Vec<_>) =
        messages.partition(|blocks| blocks.iter().all(|block| block.kind.is_result()));
    for message in whole.iter().map(|blocks| blocks[0].message) {
        edits.extend([
            Edit::remove(message),
            Edit::insert(message.parent()?, other.message.position(), message),
        ]);
    }
    let results: Vec<Node<'_>> = mixed
        .into_iter()
        .flatten()
        .filter(|block| block.kind.is_result())
        .map(|block| block.node)
        .collect();
    if !results.is_empty() {
        edits.extend(results.iter().copied().map(Edit::remove));
        edits.extend(ahead_of(other, results.into_iter().map(Snippet::from).collect())?);
    }
    Some(Proposal::safe("move the results first", edits))
}

/// An assistant turn's calls come last, and after any switch to a fallback model.
pub fn check_calls(cx: &mut Context<'_, '_>, turn: usize) {
    let is_call = |block: &&Block<'_>| block.kind == BlockKind::Call;
    let conversation = &cx.request.conversation;
    for message in conversation.blocks_of(turn).chunk_by(|a, b| a.message == b.message) {
        let after_first =
            &message[message.iter().position(|block| is_call(&block)).unwrap_or(message.len())..];
        let others = after_first.iter().filter(|block| must_precede_calls(conversation, block));
        let is_switch =
            |block: &&Block<'_>| block.node.str_at("type") == Some(words::block::FALLBACK);
        if let Some(switch) = others.clone().rfind(is_switch) {
            for call in after_first.iter().take_while(|it| it.node != switch.node).filter(is_call) {
                let text = "the call stands ahead of the switch to a fallback model";
                cx.report(rules::CALL_BEFORE_FALLBACK, call.node, text).fix(moving_last(call.node));
            }
        } else if let Some(other) = others.clone().next() {
            let has_server_id =
                |call: &Block<'_>| call.id.is_some_and(|id| fits(shapes::SERVER_CALL_ID, id));
            let fix = moving_ahead(others.map(|block| block.node), after_first[0].node);
            cx.report(
                rules::CALL_NOT_LAST,
                other.node,
                "this block follows a call in the same message",
            )
            .doubtful_if(!after_first.iter().filter(is_call).any(has_server_id))
            .fix(fix);
        }
    }
}

/// All but the calls, and a server call that was put off.
fn must_precede_calls(conversation: &Conversation<'_>, block: &Block<'_>) -> bool {
    let result = || conversation.calls[block.call?].first_result;
    match block.kind {
        BlockKind::Other | BlockKind::ServerResult => true,
        BlockKind::ServerCall | BlockKind::McpCall => {
            result().is_some_and(|result| conversation.blocks[result].message == block.message)
        }
        _ => false,
    }
}

fn moving_ahead<'a>(blocks: impl Iterator<Item = Node<'a>>, call: Node<'a>) -> Option<Proposal> {
    let content = call.parent()?;
    let edits =
        blocks.flat_map(|it| [Edit::remove(it), Edit::insert(content, call.position(), it)]);
    Some(Proposal::lossy(
        "put the calls last",
        "the model reads the other blocks ahead of its calls",
        edits,
    ))
}

fn moving_last(call: Node<'_>) -> Option<Proposal> {
    let content = call.parent()?;
    let edits = [Edit::remove(call), Edit::insert(content, content.len(), call)];
    Some(Proposal::lossy(
        "move the call to the end of the message",
        "the fallback model seems to have made the call",
        edits,
    ))
}
