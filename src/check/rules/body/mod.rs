//! The request as a whole: its shape, and through that the settings that depend on the model.

mod foreign;
mod settings;

use super::{content, context, fallbacks, media, system, target, thinking};
use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::shapes;
use crate::request::Contents;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    let Some(body) = cx.request.part.body() else { return };
    settings::check(cx);
    target::envelope::check(cx);
    let earlier = cx.findings.list.len();
    cx.validate(shapes::BODY, body);
    for node in contents.media_in_results() {
        cx.validate(shapes::RESULT_MEDIA, node);
    }
    fallbacks::judge_entries(cx);
    cx.judge_features();

    if cx.findings.list.len() == earlier {
        return;
    }
    let prompt = ["system", "messages"].map(|key| body.get(key).map_or(0..0, Node::extent));
    // A shape knows what is wrong. The rule's own module knows what was meant.
    for mut finding in cx.findings.list.split_off(earlier) {
        if content::is_reported_as_foreign(cx, &finding)
            || system::is_reported_as_first(cx, &finding)
        {
            continue;
        }
        foreign::add_fix(body, &mut finding);
        thinking::add_fix(cx, &mut finding);
        if prompt.iter().any(|extent| extent.contains(&finding.node.index)) {
            content::add_fix(cx, &mut finding);
        }
        system::add_fix(&mut finding);
        media::add_fix(&mut finding);
        context::add_fix(cx, &mut finding);
        cx.findings.list.push(finding);
    }
}
