//! The application's results: which call each answers, and what it holds.

use super::partners::Partners;
use super::{order, rewrite, stray};
use crate::check::context::Context;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::toolsets::members;
use crate::check::rules::{async_results, callers, content, deferral};
use crate::json::Node;
use crate::registry::generated::words::block;
use crate::registry::generated::{params, rules, shapes};
use crate::request::{Answer, Block, BlockKind, PairedCall, Timing};
use crate::text::quote;

pub fn check<'a>(cx: &mut Context<'_, 'a>, partners: &Partners<'_, 'a>) {
    let conversation = &cx.request.conversation;
    let turn_of = |answer: &Answer| conversation.blocks[answer.block].turn;
    let last_assistant_turn = conversation.last_assistant_turn();
    let mut running = async_results::Running::default();
    for answers in conversation.answers.chunk_by(|a, b| turn_of(a) == turn_of(b)) {
        let turn = turn_of(&answers[0]);
        let mut waiting_code = None;
        for answer in answers {
            let block = &conversation.blocks[answer.block];
            let call = block.call.map(|call| &conversation.calls[call]);
            check_timing(cx, answer, call, partners);
            if block.kind == BlockKind::Result {
                check_content(cx, block, call);
                running.check(cx, answer.timing, block, call);
                if let Some(call) = call {
                    members::check_result(cx, block, call);
                }
            }
            if call.is_some_and(|call| call.from_code && !call.on_server)
                && answer.timing == Timing::OnTime
                && last_assistant_turn < Some(turn)
            {
                waiting_code.get_or_insert(block);
            }
        }
        match waiting_code {
            Some(block) => callers::check_pending(cx, block),
            None => order::check(cx, turn, answers),
        }
    }
}

fn check_timing<'a>(
    cx: &mut Context<'_, 'a>,
    answer: &Answer,
    call: Option<&PairedCall<'a>>,
    partners: &Partners<'_, 'a>,
) {
    let conversation = &cx.request.conversation;
    let block = &conversation.blocks[answer.block];
    let node = block.id.unwrap_or(block.node);
    let id = || quote(node.as_str().unwrap_or_default());
    // A result in OpenAI's form is put right first, by its own rule.
    let can_fix = block.kind == BlockKind::Result;
    match (answer.timing, call) {
        (_, Some(call)) if call.on_server => {
            let message = format!("the service runs call {}, and answers it itself", id());
            cx.report(rules::SERVER_CALL_ANSWERED, node, message);
        }
        (Timing::Orphan, _) if !conversation.continues_thread => {
            let finding = cx.report(
                rules::RESULT_ORPHAN,
                node,
                format!("no earlier call has the id {}", id()),
            );
            finding.ages(partners.is_id_of_unknown_block(node));
            if can_fix && partners.has_no_call(answer.block) {
                finding.fix(rewrite::result_as_text(block.node));
            }
        }
        (Timing::Repeated, Some(call)) => {
            let finding = cx.report(
                rules::RESULT_DUPLICATE,
                node,
                format!("call {} already has a result", id()),
            );
            let first = call.first_result.map(|first| &conversation.blocks[first]);
            if can_fix && let Some(first) = first.filter(|first| first.kind == BlockKind::Result) {
                // A result that says something else may be meant for a call that has none.
                if block.node.is_copy_of(first.node) || partners.has_no_call(answer.block) {
                    finding.fix(rewrite::merging_result(block, first));
                }
            }
        }
        _ => {}
    }
}

fn check_content<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, call: Option<&PairedCall<'a>>) {
    let is_error = block.node.bool_at("is_error") == Some(true);
    let from_code = call.is_some_and(|call| call.from_code);
    if from_code {
        callers::check_result(cx, block);
    }
    for inner in block.content.into_iter().flat_map(Node::items).filter(|inner| inner.is_object()) {
        let kind = inner.str_at("type").unwrap_or_default();
        match kind {
            block::TEXT => cx.with_fixes(
                |cx| cx.validate(shapes::RESULT_TEXT, inner),
                |_, fault| keeping_words(inner, fault),
            ),
            block::TOOL_REFERENCE => {
                cx.validate(shapes::RESULT_TOOL_REFERENCE, inner);
                deferral::check_reference(cx, inner);
            }
            _ => {}
        }
        match kind {
            block::TEXT => {}
            _ if !params::RESULT_CONTENT_TYPE_TYPES.contains(&kind) => {
                report_unknown(cx, inner, kind)
            }
            _ if is_error => {
                let message = format!("an error result cannot hold a block of type `{kind}`");
                cx.report(rules::ERROR_NOT_TEXT, inner, message);
            }
            _ if from_code => callers::report_not_text(cx, inner, kind),
            _ => members::check_result_block(cx, inner, kind, call),
        }
    }
    if let Some(content) = block.content.filter(|content| content.len() > 1) {
        check_mixing(cx, content);
    }
}

/// Keeps what a text block says under another key than `text`.
fn keeping_words(inner: Node<'_>, fault: &mut Finding<'_>) -> Option<Proposal> {
    let lacks_text = fault.missing.is_some() && fault.node == inner;
    let has_other_words = fault.on_key
        && fault.node.parent() == Some(inner)
        && fault.fix.as_ref().is_none_or(|fix| !fix.is_safe())
        && stray::says_something(fault.node)
        && !stray::is_among(fault.node, params::BLOCK_EXTRA_KEY_BOOKKEEPING);
    if !lacks_text && !has_other_words {
        return None;
    }
    fault.decline_fixes();
    rewrite::item_as_text(inner)
}

fn report_unknown<'a>(cx: &mut Context<'_, 'a>, inner: Node<'a>, kind: &str) {
    let message = match kind {
        "" => "the block has no `type`".to_owned(),
        _ => format!("a result cannot hold a block of type {}", quote(kind)),
    };
    let tag = inner.get("type").unwrap_or(inner);
    let is_openai =
        params::FOREIGN_BLOCK_TEXT.contains(&kind) || params::FOREIGN_BLOCK_IMAGE.contains(&kind);
    let fix =
        if is_openai { content::from_openai(inner, tag) } else { rewrite::item_as_text(inner) };
    cx.report(rules::RESULT_CONTENT_TYPE, tag, message)
        .help(format!("the types are: {}", params::RESULT_CONTENT_TYPE_TYPES.join(", ")))
        .ages(!is_openai && !kind.is_empty())
        .fix(fix);
}

fn check_mixing<'a>(cx: &mut Context<'_, 'a>, content: Node<'a>) {
    let blocks = || content.items().filter_map(|inner| Some((inner, inner.str_at("type")?)));
    let mut kinds = blocks().map(|(_, kind)| kind);
    if let Some(alone) = kinds.find(|kind| params::RESULT_MIXED_CONTENT_ALONE.contains(kind))
        && let Some((other, _)) = blocks().find(|(_, kind)| *kind != alone)
    {
        let message = format!("a result with a `{alone}` block may hold no other kind");
        cx.report(rules::RESULT_MIXED_CONTENT, other, message);
    }
}
