//! The tool blocks of `messages`.

mod calls;
mod changes;
mod conversation;
mod later;
mod members;
mod pairing;
mod results;
mod server;

pub use conversation::{Block, BlockKind, Conversation, Role};
pub use later::waits;
pub use pairing::{Answer, Call, Timing};

use super::context::Context;
use super::repair::foreign;
use crate::json::Node;
use crate::registry::generated::{rules, shapes};

pub(super) fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    if let Some(tools) = cx
        .request
        .part
        .body()
        .and_then(|body| body.get("tools"))
        .filter(|_| conversation.continues_thread)
    {
        cx.report(rules::THREAD_RESENDS_TOOLS, tools, "the thread already holds its tools");
    }
    for &message in &conversation.foreign_messages {
        report_foreign(cx, message);
    }
    for block in &conversation.blocks {
        check_block(cx, block, conversation.turns[block.turn].role);
    }
    calls::check(cx);
    results::check(cx);
    later::check_batch_tools(cx);
    server::check(cx);
    changes::check(cx);
}

/// The service drops what a compaction block summarises, and may or may not validate it first.
pub(super) fn excuse_compacted(cx: &mut Context<'_, '_>) {
    let Some((messages, compaction)) =
        cx.request.part.get("messages").zip(cx.request.conversation.compaction)
    else {
        return;
    };
    for finding in &mut cx.findings.list {
        finding.doubtful_if((messages.index + 1..compaction.index).contains(&finding.node.index));
    }
}

fn report_foreign<'a>(cx: &mut Context<'_, 'a>, message: Node<'a>) {
    if let Some(calls) = message.get("tool_calls") {
        cx.report(rules::OPENAI_MESSAGE, calls, "`tool_calls` is OpenAI's form of calls")
            .help("write each as a `tool_use` block in `content`")
            .fix(foreign::openai_calls(message, calls));
    } else if let Some(role) = message.get("role") {
        cx.report(rules::OPENAI_MESSAGE, role, "this is OpenAI's role for a result")
            .help("write a `user` message with a `tool_result` block")
            .fix(foreign::openai_result(message));
    }
}

fn check_block<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, role: Role) {
    match block.kind {
        BlockKind::Call => cx.validate(shapes::TOOL_USE, block.node),
        BlockKind::ServerCall => cx.validate(shapes::SERVER_TOOL_USE, block.node),
        BlockKind::Result => cx.validate(shapes::TOOL_RESULT, block.node),
        BlockKind::Addition | BlockKind::Removal => cx.validate(shapes::TOOL_CHANGE, block.node),
        BlockKind::ForeignCall => {
            block.id.into_iter().for_each(|id| cx.validate(shapes::CALL_ID, id))
        }
        _ => {}
    }
    match block.kind {
        BlockKind::Call if role != Role::Assistant => {
            _ = cx.report(rules::BLOCK_ROLE, block.node, "a call belongs in an assistant turn")
        }
        BlockKind::Result if role != Role::User => {
            _ = cx.report(rules::BLOCK_ROLE, block.node, "a result belongs in a user turn")
        }
        _ => {}
    }
}
