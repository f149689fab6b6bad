//! Programmatic tool calling: the tools that code may call, and the calls that it makes.

use crate::check::context::Context;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::ToolVersion;
use crate::registry::generated::words;
use crate::registry::generated::{features, rules};
use crate::request::schema::Refs;
use crate::request::{Block, Entry, PairedCall, Request};
use crate::text::quote;

/// A longer list of callers is not searched for a fix, or its faults would cost their square.
const MAX_CALLERS: usize = 16;

/// An entry that code may call, against the target.
pub fn check_entry<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, version: &ToolVersion) {
    if !entry.callers.code || cx.target.refuses(&version.support) {
        return;
    }
    let filters = filters_by_default(version);
    let rule = if filters { rules::FILTERING_NEEDS_DIRECT } else { rules::CALLER_MODEL };
    if let Some(finding) =
        cx.uses(features::PROGRAMMATIC_CALLING, entry.callers.listed.unwrap_or(entry.node), rule)
    {
        if entry.callers.listed.is_none() {
            finding.message += &format!(", which `{version}` uses by default");
        }
        finding.fix(direct_only(entry));
    }
}

/// `None` for a tool that the user has kept from the model, by listing only code as its caller.
fn direct_only(entry: &Entry<'_>) -> Option<Proposal> {
    if entry.node.present("allowed_callers").is_some() && !entry.callers.direct {
        return None;
    }
    let proposal = Proposal::lossy(
        "let only the model call it",
        "code can no longer call the tool or filter its results",
        [Edit::set(entry.node, "allowed_callers", Snippet::array([words::caller::DIRECT]))],
    );
    Some(proposal.losing(entry.callers.listed).keeping_restrictions())
}

/// A container that is named, in a request with no tool that would run in it.
pub fn check_container(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let Some(container) = named_container(request) else { return };
    let runs_code = |entry: &Entry<'_>| {
        entry.is_sandbox() || entry.callers.code || entry.version().is_some_and(filters_by_default)
    };
    if request.is_whole() && !request.may_have(runs_code) {
        // Skills are the user's choice, and call for the tool instead.
        let has_skills = container.present("skills").is_some();
        let fix = Proposal::dropping(container, "the request no longer names its container");
        let message = "a container is named, and no tool runs code";
        cx.report(rules::CONTAINER_NEEDS_CODE, container, message)
            .fix((!has_skills).then_some(fix));
    }
}

fn named_container<'a>(request: &Request<'a>) -> Option<Node<'a>> {
    request.part.get("container").filter(|it| it.is_string() || it.present("id").is_some())
}

fn filters_by_default(version: &ToolVersion) -> bool {
    version.default_callers.iter().any(|caller| caller.is_code)
}

/// Takes a refused caller, or the whole list, from a tool that the model may call in any case.
pub fn narrowing(fault: &Finding<'_>) -> Option<Proposal> {
    let node = fault.node;
    let list = if node.key().is_some() { node } else { node.parent()? };
    if list.key() != Some("allowed_callers") || list.len() > MAX_CALLERS {
        return None;
    }
    list.items().find(|item| item.as_str() == Some(words::caller::DIRECT))?;
    let proposal = if fault.on_key && list.len() == 1 {
        Proposal::safe(
            "remove `allowed_callers`, which says what holds anyway",
            [Edit::remove(node)],
        )
        .converting([node])
    } else {
        Proposal::dropping(node, "that caller is no longer allowed")
    };
    Some(proposal.keeping_restrictions())
}

pub fn check_schema<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, schema: Node<'a>) {
    if entry.callers.code
        && let Some(reference) = Refs::of(schema).cycle()
    {
        cx.report(
            rules::CALLER_RECURSIVE_SCHEMA,
            reference,
            "this `$ref` makes the schema recursive, and code may call the tool",
        );
    }
}

pub fn check_choice<'a>(cx: &mut Context<'_, 'a>, choice: Node<'a>) {
    let request = cx.request;
    if let Some(serial) =
        choice.get("disable_parallel_tool_use").filter(|serial| serial.as_bool() == Some(true))
        && let Some(entry) = request.entries.iter().find(|entry| entry.callers.lists_code())
    {
        cx.report(
            rules::CALLER_WITH_SERIAL,
            serial,
            format!(
                "parallel calls are disabled, but code may call {} and makes its calls in parallel",
                quote(entry.label().unwrap_or_default())
            ),
        );
    }
}

pub fn check_call<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, call: &PairedCall<'a>) {
    if call.from_code
        && !call.on_server
        && let Some(marker) = block.marker
    {
        let message = "the call was made from code, so `cache_control` on it may be refused";
        cx.report(rules::PENDING_NO_MARKER, marker, message).doubtful_if(true);
    }
}

/// The result of a call that was made from code.
pub fn check_result<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>) {
    if let Some(marker) = block.marker {
        cx.report(
            rules::PENDING_NO_MARKER,
            marker,
            "the result goes to code, so it cannot have `cache_control`",
        );
    }
}

/// A block other than text in such a result.
pub fn report_not_text<'a>(cx: &mut Context<'_, 'a>, block: Node<'a>, kind: &str) {
    cx.report(
        rules::PENDING_TEXT_ONLY,
        block,
        format!("code cannot receive a block of type `{kind}`"),
    );
}

/// The request that answers calls while the code that made them waits.
pub fn check_pending<'a>(cx: &mut Context<'_, 'a>, result: &Block<'a>) {
    let request = cx.request;
    if named_container(request).is_none() {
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
