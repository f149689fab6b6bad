//! The entries of `fallbacks`, whose settings are for their own models.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{features, limits, rules};
use crate::registry::{self, Model, Support};
use crate::text::{quote, split_dated_header};

pub fn check(cx: &mut Context<'_, '_>) {
    let Some(fallbacks) = cx.request.part.get("fallbacks") else { return };
    check_edition(cx, fallbacks);
    for entry in fallbacks.items() {
        if let Some((model, node)) = model_of(cx, entry).zip(entry.get("max_tokens"))
            && let Some(most) = limits::OUTPUT_TOKENS.on(Some(model), cx.target.platform)
            && node.as_f64().is_some_and(|tokens| tokens > most as f64)
        {
            let lower = [Edit::replace(node, Snippet::raw(most.to_string()))];
            let message = format!("{} writes at most {most} tokens", model.title);
            cx.report(rules::FALLBACKS_LIST, node, message).fix(Proposal::lossy(
                "lower it",
                "a long answer is cut off sooner",
                lower,
            ));
        }
    }
}

fn model_of(cx: &Context<'_, '_>, entry: Node<'_>) -> Option<&'static Model> {
    cx.options.find_model(entry.str_at("model")?)
}

/// Takes the features that the entries use from those that await the request's own model.
pub fn judge_entries(cx: &mut Context<'_, '_>) {
    let Some(fallbacks) = cx.request.part.get("fallbacks") else { return };
    let entries: Vec<_> = fallbacks.items().map(|entry| (entry, model_of(cx, entry))).collect();
    for (feature, node) in std::mem::take(&mut cx.findings.features) {
        let position = entries.partition_point(|(entry, _)| entry.end() <= node.index);
        let Some(&(_, model)) = entries.get(position).filter(|it| it.0.index <= node.index) else {
            cx.findings.features.push((feature, node));
            continue;
        };
        let fallback = cx.options.observations.at(None, model, cx.target.platform);
        match model {
            _ if node.is_null() => {}
            Some(model) if fallback.model_support(&feature.support) == Support::No => {
                let message = format!("{} does not take {}", model.title, feature.title);
                cx.report(rules::FALLBACKS_LIST, node, message);
            }
            _ => cx.needs_headers(feature.headers, node, || feature.title.to_owned()),
        }
    }
}

/// An unknown edition of a header usually passes as newer than the registry. The page rules out
/// every other edition of this one, so only a date after the last verification does.
fn check_edition<'a>(cx: &mut Context<'_, 'a>, fallbacks: Node<'a>) {
    let headers = &cx.target.headers;
    for need in features::FALLBACKS.headers.iter().filter(|need| headers.meeting(need).is_none()) {
        let stem = split_dated_header(need.preferred().id).0;
        let editions = headers.sent.iter().map(|sent| (split_dated_header(sent.name), sent.name));
        let newest = editions.filter(|((other, _), _)| *other == stem).max();
        if let Some((_, name)) =
            newest.filter(|((_, date), _)| date.trim_start_matches('-') <= registry::VERIFIED)
        {
            let message = format!("the header {} does not take `fallbacks`", quote(name));
            cx.report(rules::FALLBACKS_BETA, fallbacks, message);
        }
    }
}
