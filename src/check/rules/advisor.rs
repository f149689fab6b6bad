//! The advisor's model, and the settings that work against it.

use std::cell::LazyCell;

use super::async_results;
use super::target::unknown_model;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words::context_edit;
use crate::registry::generated::{features, limits, rules};
use crate::registry::{Advisors, Support};
use crate::request::{Entry, waits};

pub fn check(cx: &mut Context<'_, '_>) {
    let mut consulting = None;
    let entries = &cx.request.entries;
    let waiting = LazyCell::new(|| entries.iter().filter_map(Entry::version).any(waits));
    for entry in entries {
        if let Some(version) = entry.version()
            && let Some(advisors) = &version.advisors
            && !cx.target.refuses(&version.support)
        {
            check_model(cx, entry, advisors, *waiting);
            consulting = Some(entry);
        }
    }
    if let Some(skills) =
        cx.request.part.get("container").and_then(|it| it.get("skills")).filter(|it| it.len() > 0)
    {
        cx.uses(features::SKILLS, skills, rules::MODEL_LACKS_TOOL);
    }
    if let Some(entry) = consulting {
        check_context_editing(cx, entry);
    }
}

fn check_model<'a>(
    cx: &mut Context<'_, 'a>,
    entry: &Entry<'a>,
    advisors: &Advisors,
    waiting: bool,
) {
    let Some((node, name)) = entry.node.get("model").and_then(Node::with_str) else {
        return;
    };
    let Some(advisor) = cx.options.find_model(name) else { return unknown_model(cx, node, name) };
    if let Some(executor) =
        cx.target.model.filter(|executor| advisors.pair(executor, advisor) == Support::No)
    {
        let allowed = advisors
            .tiers
            .iter()
            .copied()
            .flatten()
            .filter(|model| advisors.pair(executor, model) == Support::Yes);
        let allowed: Vec<_> = allowed.map(|model| model.id).collect();
        let finding = cx.report(
            rules::ADVISOR_PAIR,
            node,
            format!("{} cannot consult {}", executor.title, advisor.title),
        );
        if !allowed.is_empty() {
            finding.help(format!("it can consult: {}", allowed.join(", ")));
        }
    }
    if waiting {
        async_results::check_advisor(cx, node, advisor);
    }
    let most_tokens = limits::OUTPUT_TOKENS.on(Some(advisor), cx.target.platform);
    let in_batch = cx.request.part.batch_item.is_some();
    if let Some((cap, limit)) = entry.node.get("max_tokens").zip(most_tokens)
        && cap.as_f64().is_some_and(|cap| cap > limit as f64)
    {
        cx.report(
            rules::ADVISOR_MAX_TOKENS,
            cap,
            format!("{} writes at most {limit} tokens", advisor.title),
        )
        // A header raises the limit in batches, and no source says whether for advisors too.
        .doubtful_if(in_batch)
        .fix(Proposal::lossy(
            format!("write {limit}"),
            "the advisor's answers are cut off sooner than was asked for",
            [Edit::replace(cap, Snippet::raw(limit.to_string()))],
        ));
    }
}

fn check_context_editing<'a>(cx: &mut Context<'_, 'a>, advisor: &Entry<'a>) {
    for edit in cx.request.part.context_edits() {
        let kind = edit.str_at("type").unwrap_or_default();
        let keeps_all =
            edit.get("keep").and_then(|keep| keep.as_str().or(keep.str_at("type"))) == Some("all");
        let name = advisor.label().map(crate::text::quote).unwrap_or_default();
        if kind.starts_with(context_edit::CLEAR_CALLS) {
            cx.report(
                rules::ADVISOR_CONTEXT_EDITING,
                edit,
                format!("clearing tool uses does not fully handle the blocks of {name}"),
            );
        } else if kind.starts_with(context_edit::CLEAR_THINKING) && !keeps_all {
            cx.report(
                rules::ADVISOR_CONTEXT_EDITING,
                edit,
                format!("clearing thinking makes {name} miss its cache"),
            );
        }
    }
}
