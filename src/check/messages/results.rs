//! The application's results: their place, their content, and the calls made from code.

use super::{Answer, Block, BlockKind, Call, Timing, later, members};
use crate::check::context::Context;
use crate::check::entry::Entry;
use crate::check::repair::{self, Proposal, history};
use crate::json::{Edit, Node};
use crate::registry::generated::params::{self, RESULT_CONTENT_TYPE_TYPES};
use crate::registry::generated::{rules, shapes};
use crate::text::quote;

pub(super) fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let turn_of = |answer: &Answer| conversation.blocks[answer.block].turn;
    let last_assistant_turn = conversation.last_assistant_turn();
    let mut later = later::Later::default();
    for answers in conversation.answers.chunk_by(|a, b| turn_of(a) == turn_of(b)) {
        let turn = turn_of(&answers[0]);
        let mut waiting_code = None;
        for answer in answers {
            let block = &conversation.blocks[answer.block];
            let call = block.call.map(|call| &conversation.calls[call]);
            check_timing(cx, answer.timing, block, call);
            if block.kind == BlockKind::Result {
                check_content(cx, block, call);
                later.check(cx, answer.timing, block, call);
                call.into_iter().for_each(|call| members::check_result(cx, block, call));
            }
            if call.is_some_and(|call| call.from_code && !call.on_server)
                && answer.timing == Timing::OnTime
                && last_assistant_turn < Some(turn)
            {
                waiting_code.get_or_insert(block);
            }
        }
        match waiting_code {
            Some(block) => check_pending(cx, block),
            None => check_order(cx, turn, answers),
        }
    }
}

fn check_timing<'a>(
    cx: &mut Context<'_, 'a>,
    timing: Timing,
    block: &Block<'a>,
    call: Option<&Call<'a>>,
) {
    let conversation = &cx.request.conversation;
    let node = block.id.unwrap_or(block.node);
    let id = || quote(node.as_str().unwrap_or_default());
    match (timing, call) {
        (_, Some(call)) if call.on_server => {
            _ = cx.report(
                rules::SERVER_CALL_ANSWERED,
                node,
                format!("the service runs call {}", id()),
            )
        }
        (Timing::Orphan, _) if !conversation.continues_thread => {
            _ = cx.report(
                rules::RESULT_ORPHAN,
                node,
                format!("no earlier call has the id {}", id()),
            )
        }
        (Timing::Repeated, Some(call)) => {
            let first = call
                .first_result
                .map(|first| &conversation.blocks[first])
                .filter(|first| first.message == block.message);
            let fix = first.and_then(|first| repair::removing_copy(block.node, first.node));
            cx.report(
                rules::RESULT_DUPLICATE,
                node,
                format!("call {} has ended with an earlier result", id()),
            )
            .fix(fix);
        }
        _ => {}
    }
}

/// Results come first in their turn, and in one message.
fn check_order(cx: &mut Context<'_, '_>, turn: usize, answers: &[Answer]) {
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
            .fix(history::results_first(conversation, other));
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

fn check_content<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, call: Option<&Call<'a>>) {
    let is_error = block.node.bool_at("is_error") == Some(true);
    let from_code = call.is_some_and(|call| call.from_code);
    if is_error
        && block.content.is_none_or(|content| {
            content.as_str() == Some("") || content.is_array() && content.len() == 0
        })
    {
        let fix = Proposal::lossy(
            "add a text",
            "the model reads words that the tool did not write",
            [Edit::set(block.node, "content", "The tool failed.")],
        );
        cx.report(
            rules::ERROR_EMPTY,
            block.content.unwrap_or(block.node),
            "an error result has no content",
        )
        .fix(fix);
    }
    if let Some(marker) = block.marker.filter(|_| from_code) {
        cx.report(
            rules::PENDING_NO_MARKER,
            marker,
            "the result goes to code, so it cannot carry a marker",
        );
    }
    for inner in block.content.into_iter().flat_map(Node::items).filter(|inner| inner.is_object()) {
        let kind = inner.str_at("type").unwrap_or_default();
        match kind {
            "text" => cx.validate(shapes::RESULT_TEXT, inner),
            "tool_reference" => cx.validate(shapes::RESULT_TOOL_REFERENCE, inner),
            _ => {}
        }
        match kind {
            "text" => {}
            _ if !RESULT_CONTENT_TYPE_TYPES.contains(&kind) => {
                let message = if kind.is_empty() {
                    "the block has no `type`".to_owned()
                } else {
                    format!("a result cannot hold a block of type {}", quote(kind))
                };
                cx.report(rules::RESULT_CONTENT_TYPE, inner.get("type").unwrap_or(inner), message)
                    .help(format!("the types are: {}", RESULT_CONTENT_TYPE_TYPES.join(", ")));
            }
            _ if is_error => {
                _ = cx.report(
                    rules::ERROR_NOT_TEXT,
                    inner,
                    format!("an error result cannot hold a block of type `{kind}`"),
                )
            }
            _ if from_code => {
                _ = cx.report(
                    rules::PENDING_TEXT_ONLY,
                    inner,
                    format!("code cannot receive a block of type `{kind}`"),
                )
            }
            _ => members::check_result_block(cx, inner, kind, call),
        }
        if kind == "tool_reference" {
            super::server::check_reference(cx, inner);
        }
    }
    if let Some(content) = block.content.filter(|content| content.len() > 1) {
        check_mixing(cx, content);
    }
}

fn check_mixing<'a>(cx: &mut Context<'_, 'a>, content: Node<'a>) {
    let blocks = || content.items().filter_map(|inner| Some((inner, inner.str_at("type")?)));
    let among = |kinds: &[&str]| blocks().map(|(_, kind)| kind).find(|kind| kinds.contains(kind));
    let certain = among(params::RESULT_MIXED_CONTENT_ALONE);
    if let Some(alone) = certain.or_else(|| among(params::RESULT_MIXED_CONTENT_DOUBTFUL))
        && let Some((other, _)) = blocks().find(|(_, kind)| *kind != alone)
    {
        let message = format!("a result with a `{alone}` block may hold no other kind");
        cx.report(rules::RESULT_MIXED_CONTENT, other, message).doubtful_if(certain.is_none());
    }
}

/// The request that answers calls while the code that made them waits.
fn check_pending<'a>(cx: &mut Context<'_, 'a>, result: &Block<'a>) {
    let request = cx.request;
    if request
        .part
        .get("container")
        .is_none_or(|container| !container.is_string() && container.present("id").is_none())
    {
        cx.report(
            rules::PENDING_NEEDS_CONTAINER,
            result.node,
            "the call was made from code, and the request names no `container`",
        );
    }
    if !request.may_have(Entry::is_sandbox) {
        cx.report(
            rules::PENDING_NEEDS_TOOL,
            result.node,
            "the call was made from code, and code execution is not declared",
        );
    }
    if let Some(other) =
        request.conversation.blocks_of(result.turn).iter().find(|block| !block.kind.is_result())
    {
        cx.report(
            rules::PENDING_RESULTS_ONLY,
            other.node,
            "only results may be sent while code waits for them",
        );
    }
}
