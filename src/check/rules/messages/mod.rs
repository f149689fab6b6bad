//! The tool blocks of `messages`.

mod blocks;
mod call_fields;
mod calls;
mod openai;
mod order;
mod partners;
mod result_fields;
mod results;
mod rewrite;
mod server;
mod stray;
mod unfinished;

use crate::check::context::Context;

pub fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    for &message in &conversation.foreign_messages {
        openai::report(cx, message);
    }
    let partners = partners::Partners::of(cx.request);
    blocks::check(cx, &partners);
    calls::check(cx, &partners);
    results::check(cx, &partners);
    server::check(cx);
    unfinished::check(cx, &partners);
}

/// The service drops what a compaction block summarises, and may or may not validate it first.
pub fn excuse_compacted(cx: &mut Context<'_, '_>) {
    let Some((messages, compaction)) =
        cx.request.part.get("messages").zip(cx.request.conversation.compaction)
    else {
        return;
    };
    for finding in &mut cx.findings.list {
        finding.doubtful_if((messages.index + 1..compaction.index).contains(&finding.node.index));
    }
}
