//! The thinking budget, the thinking blocks of the history, and moving thinking to another model.

use crate::check::context::Context;
use crate::check::edits::blocks::text_block;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words::{block, effort, mode};
use crate::registry::generated::{features, limits, rules, shapes};
use crate::registry::{Feature, Support};
use crate::request::{Contents, Piece, Role, is_blank_or_empty, is_thought};

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    for thought in &contents.thoughts {
        check_block(cx, thought);
    }
    let thinking = cx.request.part.get("thinking");
    // On a model that takes no budget, that is the one fault.
    if let Some(manual) = thinking.filter(|it| it.str_at("type") == Some(mode::MANUAL))
        && !cx.model_lacks(features::THINKING_ENABLED)
    {
        check_budget(cx, manual);
        check_first_block(cx);
    }
}

/// The smallest budget that the service takes.
fn least_budget() -> Option<f64> {
    let manual = shapes::THINKING.variants.iter().find(|variant| variant.name == mode::MANUAL)?;
    manual.shape.field("budget_tokens")?.shape.min.map(|least| least as f64)
}

/// A budget that leaves half of `max_tokens` for the answer, or else as much as it can.
fn budget_within(max_tokens: f64) -> Option<Snippet> {
    let budget = (max_tokens / 2.0).floor().max(least_budget()?);
    (budget < max_tokens).then(|| Snippet::raw(budget.to_string()))
}

fn check_budget<'a>(cx: &mut Context<'_, 'a>, thinking: Node<'a>) {
    let Some(node) = thinking.get("budget_tokens") else { return };
    let max_tokens = cx.request.part.get("max_tokens").and_then(Node::as_f64);
    let Some((budget, max_tokens)) = node.as_f64().zip(max_tokens) else { return };
    let interleaved = cx.is_lifted(rules::THINKING_BUDGET_MAX);
    // `prewarm-conflict` reports a budget beside no tokens at all.
    if budget < max_tokens || max_tokens == 0.0 {
        return;
    }
    // A budget for a whole turn of calls needs tools, and is set above the limit of one answer.
    let may_be_interleaved =
        interleaved.is_none() && budget > max_tokens && cx.request.may_have(|_| true);
    if may_be_interleaved || interleaved == Some(true) {
        cx.needs_lifted(rules::THINKING_BUDGET_MAX);
    }
    if interleaved == Some(true) {
        return;
    }
    let message = format!("the budget is {budget}, and `max_tokens` is only {max_tokens}");
    cx.report(rules::THINKING_BUDGET_MAX, node, message).doubtful_if(may_be_interleaved);
}

fn check_block<'a>(cx: &mut Context<'_, 'a>, thought: &Piece<'a>) {
    let (node, conversation) = (thought.node, &cx.request.conversation);
    if let Some(signature) = node.get("signature").filter(|it| it.is_empty_text()) {
        cx.report(rules::THINKING_SIGNATURE_EMPTY, signature, "the signature is empty")
            .fix(as_text(node));
    }
    let block = &conversation.blocks[thought.block];
    let turn = &conversation.turns[block.turn];
    if turn.role != Role::Assistant {
        return;
    }
    let is_plain = |node: Node<'_>| node.str_at("type") == Some(block::THINKING);
    let is_last_turn = block.turn + 1 == conversation.turns.len();
    match conversation.blocks[thought.block + 1..turn.blocks.end].first() {
        Some(next) if is_plain(next.node) && is_plain(node) => {
            let message = "the thinking block follows another";
            let is_repeated = next.node.str_at("signature") == node.str_at("signature");
            cx.report(rules::THINKING_ADJACENT, next.node, message)
                .doubtful_if(!is_repeated)
                .fix(Proposal::removing_copy(next.node, node));
        }
        Some(_) => {}
        None if is_last_turn && cx.request.resumes_answer() => {}
        None => {
            cx.report(rules::THINKING_LAST_BLOCK, node, "the turn ends in this thinking block")
                .doubtful_if(!is_plain(node) || !is_last_turn);
        }
    }
}

/// Judges the first of the assistant's turns since the user last wrote, if only results follow it.
fn check_first_block(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let mut first = None;
    for (index, turn) in conversation.turns.iter().enumerate().rev() {
        let blocks = conversation.blocks_of(index);
        match turn.role {
            Role::User if !blocks.iter().any(|block| block.kind.is_result()) => break,
            Role::Assistant if index + 1 == conversation.turns.len() => return,
            Role::Assistant => first = blocks.first(),
            _ => {}
        }
    }
    let is_whole = !conversation.continues_thread && conversation.compaction.is_none();
    if let Some(first) = first.filter(|first| is_whole && !is_thought(first.node)) {
        let message = "thinking is on, and the turn does not start with a thinking block";
        cx.report(rules::THINKING_FIRST_BLOCK, first.node, message);
    }
}

/// Adds a fix to a finding of the shapes, if it is about thinking.
pub fn add_fix(cx: &Context<'_, '_>, finding: &mut Finding<'_>) {
    let (rule, node) = (finding.rule, finding.node);
    if rule == rules::THINKING_BUDGET_MODEL {
        finding.fix(to_adaptive(node));
    } else if rule == rules::THINKING_ADAPTIVE_MODEL {
        finding.fix(to_manual(cx, node));
    } else if rule == rules::THINKING_ALWAYS_ON || rule == rules::THINKING_BETWEEN_TOOLS_MODEL {
        finding.fix(to_least_thinking(cx, node));
    } else if finding.on_key && node.key() == Some("budget_tokens") {
        // A budget left over beside another type.
        let kind = node.parent().and_then(|thinking| thinking.get("type"));
        match kind.and_then(Node::as_str) {
            Some(mode::ADAPTIVE) => _ = finding.fix(kind.and_then(to_adaptive)),
            Some(mode::OFF | mode::BETWEEN_TOOLS) => {
                let unused = Proposal::dropping(node, "the budget was for thinking that is off");
                finding.fix(unused.keeping_restrictions());
            }
            _ => {}
        }
    } else if node.str_at("type") == Some(block::THINKING) {
        match finding.missing.map(|field| field.name) {
            Some("signature") => _ = finding.fix(as_text(node)),
            Some(key) => {
                let effect = "the signature is refused if the text was not empty";
                finding.fix(Proposal::lossy(
                    "add an empty text",
                    effect,
                    [Edit::set(node, key, "")],
                ));
            }
            None => {}
        }
    }
}

fn model_has(cx: &Context<'_, '_>, feature: &Feature) -> bool {
    cx.target.deployment().model_support(&feature.support) == Support::Yes
}

fn to_adaptive(kind: Node<'_>) -> Option<Proposal> {
    let budget = kind.parent()?.get("budget_tokens").map(Edit::remove);
    let fix = Proposal::lossy(
        "use adaptive thinking",
        "the effort level and `max_tokens` bound the thinking, in place of the budget",
        [Edit::replace(kind, mode::ADAPTIVE)].into_iter().chain(budget),
    );
    Some(fix.keeping_restrictions())
}

fn to_manual(cx: &Context<'_, '_>, kind: Node<'_>) -> Option<Proposal> {
    let thinking = kind.parent()?;
    let max_tokens = cx.request.part.get("max_tokens").and_then(Node::as_f64);
    // Another fix lowers `max_tokens` to the model's limit.
    let limit = limits::OUTPUT_TOKENS.on(cx.target.model, cx.target.platform);
    let limit = limit.map_or(f64::MAX, |most| most as f64);
    let budget = max_tokens.and_then(|tokens| budget_within(tokens.min(limit)));
    // Only adaptive thinking goes with a forced call.
    let choice = cx.request.part.get("tool_choice").and_then(|choice| choice.str_at("type"));
    let is_forced = choice.is_some_and(|kind| shapes::TOOL_CHOICE.feature_of(kind).is_some());
    let can_think = model_has(cx, features::THINKING_ENABLED) && !is_forced;
    Some(match budget {
        Some(budget) if can_think => Proposal::lossy(
            "think within a budget",
            "the model always thinks, within about half of `max_tokens`",
            [Edit::replace(kind, mode::MANUAL), Edit::set(thinking, "budget_tokens", budget)],
        ),
        _ => Proposal::dropping(thinking, "the model does not think"),
    })
}

/// The model's own way to turn thinking off, or else adaptive thinking at the lowest effort.
fn to_least_thinking(cx: &Context<'_, '_>, kind: Node<'_>) -> Option<Proposal> {
    let write = |mode: &str, effect: &str| {
        Proposal::lossy(format!("write `{mode}`"), effect, [Edit::replace(kind, mode)])
    };
    if model_has(cx, features::THINKING_BETWEEN_TOOLS) {
        return Some(write(
            mode::BETWEEN_TOOLS,
            "notes between calls come back as thinking blocks",
        ));
    }
    if !cx.model_lacks(features::THINKING_DISABLED) {
        return Some(write(mode::OFF, "the model writes no thinking blocks between calls"));
    }
    let mut fix = write(mode::ADAPTIVE, "the model may think, at low effort unless a level is set");
    let lowest =
        setting_inside(cx.request.part.body()?, ["output_config", "effort"], effort::LEAST);
    fix.edits.extend(lowest);
    Some(fix)
}

/// Sets a key of the object under a top-level key, unless it is set already.
pub fn setting_inside(
    body: Node<'_>,
    [outer, inner]: [&str; 2],
    value: impl Into<Snippet>,
) -> Option<Edit> {
    match body.present(outer) {
        None => Some(Edit::set(body, outer, Snippet::object([(inner, value.into())]))),
        Some(object) if object.is_object() && object.present(inner).is_none() => {
            Some(Edit::set(object, inner, value))
        }
        Some(_) => None,
    }
}

/// Keeps the words of a thinking block that the service will not take as one.
fn as_text(block: Node<'_>) -> Option<Proposal> {
    let text = block.present("thinking");
    if text.is_some_and(|text| !text.is_string()) {
        return None;
    }
    let fix = match text.filter(|text| !is_blank_or_empty(*text)) {
        Some(text) => {
            let text = text_block(text);
            let effect = "the model reads its reasoning as part of its answer";
            Proposal::lossy("send it as text", effect, [Edit::replace(block, text)])
        }
        None => Proposal::safe("remove the block, which holds nothing", [Edit::remove(block)]),
    };
    Some(fix.converting(block.get("type")))
}
