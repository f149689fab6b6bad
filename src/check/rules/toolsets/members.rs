//! The calls and results of client toolsets' members.

use ahash::AHashSet;

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::faults;
use crate::json::{Edit, Node};
use crate::registry::generated::words::{block, state, status};
use crate::registry::generated::{params, rules, shapes};
use crate::registry::{Member, MemberResult, Toolset};
use crate::request::image::Size;
use crate::request::{Block, PairedCall, Request};
use crate::text::{is_copyable, quote};

/// The toolset as the request declares it. History from an undeclared one is not judged.
fn toolset_of(cx: &Context<'_, '_>, call: &PairedCall<'_>) -> Option<&'static Toolset> {
    cx.request.named(call.toolset?)?.toolset()
}

/// One turn's calls: each member's input, and that a failure halts its toolset.
pub fn check_batch<'a>(cx: &mut Context<'_, 'a>, calls: &[PairedCall<'a>]) {
    let blocks = &cx.request.conversation.blocks;
    let mut halted: Vec<&str> = Vec::new();
    for call in calls {
        let Some(toolset) = toolset_of(cx, call) else { continue };
        let result = call.first_result.map(|result| blocks[result].node);
        let failed = result.is_some_and(is_failure);
        // A wrong call that was answered with an error is a conversation at work.
        if !failed {
            check_input(cx, blocks[call.block].node, toolset);
        }
        match result {
            Some(result) if !failed && halted.contains(&toolset.name) => {
                cx.report(
                    rules::BATCH_NOT_HALTED,
                    result,
                    "the call ran although an earlier action of its turn had failed",
                )
                .help(format!(
                    "do not run it; answer with `is_error` and \"{}\"",
                    toolset.halt_text
                ));
            }
            _ if failed && !halted.contains(&toolset.name) => halted.push(toolset.name),
            _ => {}
        }
    }
}

fn is_failure(result: Node<'_>) -> bool {
    result.bool_at("is_error") == Some(true) || result.str_at("status") == Some(status::FAILED)
}

fn check_input<'a>(cx: &mut Context<'_, 'a>, call: Node<'a>, toolset: &Toolset) {
    let Some((name, input)) =
        call.get("name").zip(call.get("input").filter(|input| input.is_object()))
    else {
        return;
    };
    match name.as_str().and_then(|name| toolset.member(name)) {
        Some(member) => {
            for fault in faults(member.input, input) {
                cx.report(rules::MEMBER_INPUT, fault.node, fault.message).help = fault.help;
            }
        }
        None => {
            _ = cx.report(
                rules::MEMBER_INPUT,
                name,
                format!("the `{}` toolset has no such member", toolset.name),
            )
        }
    }
}

pub fn check_result<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, call: &PairedCall<'a>) {
    let echo = block.node.present("toolset_name");
    if echo.and_then(Node::as_str) != call.toolset && call.toolset.is_none_or(is_copyable) {
        let (message, fix) = match call.toolset {
            Some(name) => {
                let edit = Edit::set(block.node, "toolset_name", name);
                (
                    format!("the result must repeat the call's `toolset_name`, {}", quote(name)),
                    Some(Proposal::safe("match the call's `toolset_name`", [edit])),
                )
            }
            None => (
                "the call has no `toolset_name`, so its result may have none".to_owned(),
                echo.and_then(|echo| settling_toolset(cx.request, call, echo)),
            ),
        };
        cx.report(rules::TOOLSET_NAME_ECHO, echo.unwrap_or(block.node), message).fix(fix);
    }
    if let Some(member) = toolset_of(cx, call).and_then(|toolset| toolset.member(call.name?))
        && !is_failure(block.node)
    {
        check_states(cx, block, member);
    }
}

/// Only the result names a toolset. The declared tools tell whether it or its call is wrong.
fn settling_toolset(
    request: &Request<'_>,
    call: &PairedCall<'_>,
    echo: Node<'_>,
) -> Option<Proposal> {
    let name = call.name?;
    let toolset = echo.as_str().and_then(|toolset| request.named(toolset)?.toolset());
    let is_member = toolset.is_some_and(|toolset| toolset.member(name).is_some());
    match (is_member, request.named(name).is_some()) {
        (true, false) => {
            let call = request.conversation.blocks[call.block].node;
            let edit = Edit::set(call, "toolset_name", echo);
            Some(Proposal::safe("give the call its result's `toolset_name`", [edit]))
        }
        (false, true) => Some(Proposal::dropping(echo, "the result is that of a plain tool")),
        _ => None,
    }
}

/// The number and the company of the state blocks in a member's successful result.
fn check_states<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, member: &Member) {
    let content = block.content.unwrap_or(block.node);
    let mut states = content.items().filter(|inner| inner.str_at("type") == Some(state::BLOCK));
    let state = states.next();
    if let Some(second) = states.next() {
        cx.report(
            rules::BROWSER_STATE,
            second,
            format!("a result has at most one `{}`", state::BLOCK),
        );
    } else if matches!(member.result, MemberResult::State | MemberResult::NewTabState)
        && (state.is_none() || content.len() > 1)
    {
        cx.report(
            rules::BROWSER_STATE,
            content,
            format!("the result must be one `{}` block and nothing else", state::BLOCK),
        );
    } else if member.result == MemberResult::NewTabState
        && let Some(state) = state
    {
        let active = state
            .items_at(state::ITEMS)
            .find(|tab| tab.bool_at(state::ACTIVE) == Some(true))
            .and_then(|tab| tab.str_at(state::ITEM_ID));
        let opened = state
            .items_at(state::CHANGES)
            .filter(|change| change.str_at("type") == Some(state::OPENED));
        if !opened.map(|change| change.str_at(state::ITEM_ID)).eq([active]) {
            cx.report(
                rules::BROWSER_STATE,
                state,
                format!(
                    "the state must report exactly one `{}`, for the active tab",
                    state::OPENED
                ),
            );
        }
    }
}

/// A block other than text in a successful result.
pub fn check_result_block<'a>(
    cx: &mut Context<'_, 'a>,
    block: Node<'a>,
    kind: &str,
    call: Option<&PairedCall<'a>>,
) {
    let Some(call) = call else { return };
    let toolset = toolset_of(cx, call);
    match (toolset, kind) {
        (Some(toolset), _) if !toolset.result_blocks.contains(&kind) => {
            cx.report(
                rules::TOOLSET_RESULT_CONTENT,
                block,
                format!(
                    "a result of the `{}` toolset cannot hold a block of type `{kind}`",
                    toolset.name
                ),
            );
        }
        (_, state::BLOCK) if call.toolset.is_none() => {
            _ = cx.report(
                rules::BROWSER_STATE,
                block,
                format!("only the result of a toolset's member can hold a `{kind}`"),
            )
        }
        (_, state::BLOCK) => check_state(cx, block),
        (Some(_), block::IMAGE) => check_image(cx, block),
        _ => {}
    }
}

fn check_state<'a>(cx: &mut Context<'_, 'a>, state: Node<'a>) {
    cx.validate(shapes::BROWSER_STATE, state);
    let active =
        state.items_at(state::ITEMS).filter(|tab| tab.bool_at(state::ACTIVE) == Some(true)).count();
    if let Some(tabs) = state.get(state::ITEMS).filter(|tabs| tabs.len() > 0 && active != 1) {
        cx.report(
            rules::BROWSER_STATE,
            tabs,
            format!("exactly one tab must be active, not {active}"),
        );
    }
    let mut distinct = |list, key| {
        let mut seen = AHashSet::new();
        for (node, id) in
            state.items_at(list).filter_map(|item| item.get(key)).filter_map(Node::with_str)
        {
            if !seen.insert(id) {
                cx.report(
                    rules::BROWSER_STATE,
                    node,
                    format!("`{list}` has the `{key}` {} twice", quote(id)),
                );
            }
        }
        seen
    };
    distinct(state::CHANGES, state::DOWNLOAD_ID);
    let tabs = distinct(state::ITEMS, state::ITEM_ID);
    for opened in state.items_at(state::CHANGES).filter_map(|change| change.get(state::ITEM_ID)) {
        if opened.as_str().is_some_and(|id| !tabs.contains(id)) {
            cx.report(
                rules::BROWSER_STATE,
                opened,
                format!("the opened tab is not in `{}`", state::ITEMS),
            );
        }
    }
}

fn check_image<'a>(cx: &mut Context<'_, 'a>, image: Node<'a>) {
    let Some(size) = image.path(&["source", "data"]).and_then(Size::of) else { return };
    let (Size { width, height }, tokens) =
        (size, size.squares(params::TOOLSET_IMAGE_SIZE_TOKEN_EDGE));
    let (edge, most) =
        (params::TOOLSET_IMAGE_SIZE_LONG_EDGE, params::TOOLSET_IMAGE_SIZE_VISUAL_TOKENS);
    if size.long_edge() > edge || tokens > most {
        let message = format!(
            "the image is {width} by {height} pixels, {tokens} visual tokens; the limits are {edge} pixels and {most} tokens"
        );
        let limits_unknown = cx.target.model.is_none();
        cx.report(rules::TOOLSET_IMAGE_SIZE, image, message).doubtful_if(limits_unknown);
    }
}
