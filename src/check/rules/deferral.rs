//! Deferred tools, and the references that load them.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::fits;
use crate::json::{Edit, Node};
use crate::registry::Rule;
use crate::registry::generated::{params, rules, shapes};
use crate::request::Entry;
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let tools = request.tools();
    if tools.is_empty()
        || !request.is_whole()
        || request.has_unseen_tools
        || !tools.iter().all(|entry| entry.deferred)
    {
        return;
    }
    let lifted = cx.is_lifted(rules::ALL_DEFERRED);
    if lifted != Some(false) && request.conversation.adds_tools() {
        return;
    }
    let list = request.part.get("tools").unwrap_or(request.part.node);
    cx.report(rules::ALL_DEFERRED, list, "every tool is deferred")
        .doubtful_if(lifted != Some(false))
        .fix(loading(tools));
}

/// Loads the search tools, which can find the rest. With none, only a loaded tool is of any use.
fn loading(tools: &[Entry<'_>]) -> Option<Proposal> {
    let is_search = |entry: &&Entry<'_>| {
        let family = entry.version().map(|version| version.family.id);
        family.is_some_and(|id| params::ALL_DEFERRED_SEARCH_FAMILIES.contains(&id))
    };
    let (searches, others): (Vec<&Entry<'_>>, Vec<_>) = tools.iter().partition(is_search);
    let (loaded, title) = if searches.is_empty() {
        (others, "load every tool")
    } else {
        (searches, "load the search tool")
    };
    let settings = loaded.iter().map(|entry| entry.node.get("defer_loading"));
    let settings: Vec<_> = settings.collect::<Option<_>>()?;
    let effect = "a loaded definition is in the prompt from the start";
    Some(Proposal::lossy(title, effect, settings.iter().copied().map(Edit::remove)))
}

/// A `tool_reference` block, in a result of the application's or the service's.
pub fn check_reference<'a>(cx: &mut Context<'_, 'a>, reference: Node<'a>) {
    let Some((node, name)) = reference.get("tool_name").and_then(Node::with_str) else { return };
    if !cx.request.lacks_tool(name) {
        check_stored_name(cx, rules::REFERENCE_UNRESOLVED, node);
    } else {
        let fix = Proposal::lossy(
            "remove the reference",
            "the history no longer shows that this tool was found",
            [Edit::remove(reference)],
        );
        cx.report(
            rules::REFERENCE_UNRESOLVED,
            node,
            format!("the reference names {}, which is not declared", quote(name)),
        )
        .fix(fix);
    }
}

/// A mention of a tool that only a stored thread may hold, which cannot be one of an illegal name.
pub fn check_stored_name<'a>(cx: &mut Context<'_, 'a>, rule: &'static Rule, node: Node<'a>) {
    let (request, Some(name)) = (cx.request, node.as_str()) else { return };
    if request.conversation.continues_thread
        && !request.has_mcp
        && request.named(name).is_none()
        && !fits(shapes::TOOL_NAME, node)
    {
        let fix = cx.renamer.stored_tool(node);
        cx.report(rule, node, format!("no tool of the thread can be named {}", quote(name)))
            .help("write the name under which the tool was sent")
            .fix(fix);
    }
}
