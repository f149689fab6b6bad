//! The answer's format, and a prefill: the assistant's last text, which the model is to continue.

use super::thinking::setting_inside;
use crate::check::conditions::holds_for;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::words::mode;
use crate::registry::generated::{endpoints, features, rules};
use crate::request::{BlockKind, Role, is_blank_or_empty, text_of};

pub fn check(cx: &mut Context<'_, '_>) {
    if let Some(format) = cx.request.part.get("output_format") {
        check_earlier_key(cx, format);
    }
    check_prefill(cx);
}

fn check_earlier_key<'a>(cx: &mut Context<'_, 'a>, format: Node<'a>) {
    if !holds_for(rules::FORMAT_EARLIER_KEY, cx.target) {
        return;
    }
    let part = cx.request.part;
    let is_for_sdk = part.get("betas").is_some_and(|betas| betas.len() > 0);
    let fix = setting_inside(part.node, ["output_config", "format"], format).map(|set| {
        Proposal::safe("write it as `output_config.format`", [Edit::remove(format), set])
    });
    cx.report(rules::FORMAT_EARLIER_KEY, format, "`output_format` is now `output_config.format`")
        .at_key()
        .doubtful_if(is_for_sdk)
        .fix(fix);
}

fn check_prefill(cx: &mut Context<'_, '_>) {
    let (part, conversation) = (cx.request.part, &cx.request.conversation);
    let Some(turn) = conversation.turns.last().filter(|turn| turn.role == Role::Assistant) else {
        return;
    };
    let blocks = &conversation.blocks[turn.blocks.clone()];
    let Some(last) = blocks.last() else { return };
    let Some(text) = text_of(last.node).filter(|text| !is_blank_or_empty(*text)) else { return };
    if !writes_answer(cx) {
        return;
    }
    let may_be_paused = blocks.iter().any(|block| {
        matches!(block.kind, BlockKind::ServerCall | BlockKind::McpCall | BlockKind::ServerResult)
    });
    let is_prefill = !cx.request.resumes_answer();
    if let Some(model) = cx.target.model
        && is_prefill
        && cx.model_lacks(features::PREFILL)
    {
        let message = format!(
            "{} does not continue an answer that the request starts",
            cx.target.deployment().model_title().unwrap_or(model.title)
        );
        cx.report(rules::PREFILL_MODEL, last.message, message).doubtful_if(may_be_paused);
        return;
    }
    if is_prefill && !may_be_paused {
        let thinking = part.get("thinking").and_then(|thinking| thinking.str_at("type"));
        if thinking.is_some_and(|kind| mode::THINKS.contains(&kind)) {
            let message =
                "the answer is prefilled, so the model does not think although thinking is on";
            cx.report(rules::PREFILL_THINKING, last.message, message);
        }
        let format = part.get("output_config").and_then(|config| config.present("format"));
        if format.or(part.get("output_format")).is_some() {
            let message = "the answer is prefilled, and it has an output format";
            cx.report(rules::PREFILL_FORMAT, last.message, message);
        }
    }
    let is_resumed = !is_prefill && part.get("resumption").is_some();
    check_ending(cx, text, may_be_paused || is_resumed);
}

/// Whether the model is certain to write on from the last message. A count and a summary do not.
fn writes_answer(cx: &Context<'_, '_>) -> bool {
    let part = cx.request.part;
    let is_count = match cx.target.endpoint {
        Some(endpoint) => endpoint == endpoints::COUNT_TOKENS,
        None => part.get("max_tokens").is_none(),
    };
    !is_count && part.get("compaction").is_none()
}

fn check_ending<'a>(cx: &mut Context<'_, 'a>, text: Node<'a>, service_wrote_it: bool) {
    let whole = text.as_str().unwrap_or_default();
    let trimmed = whole.trim_end();
    if trimmed.len() < whole.len() {
        cx.report(rules::PREFILL_WHITESPACE, text, "the prefilled answer ends in white space")
            .doubtful_if(service_wrote_it)
            .fix(Proposal::safe("trim the end", [Edit::replace(text, trimmed)]));
    }
}
