//! Results that leave a call running, and those that follow them.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words;
use crate::registry::generated::{features, rules};
use crate::registry::{self, Model, Support, ToolKind};
use crate::request::{Block, PairedCall, Timing, waits};

#[derive(Default)]
pub struct Running {
    /// What the request as a whole lacks has been said at the first such result.
    seen: bool,
}

impl Running {
    pub fn check<'a>(
        &mut self,
        cx: &mut Context<'_, 'a>,
        timing: Timing,
        block: &Block<'a>,
        call: Option<&PairedCall<'a>>,
    ) {
        let Some(status) = block.node.present("status") else { return };
        let request = cx.request;
        // A late result follows a running one, which has been judged already.
        if status.as_str() != Some(words::status::RUNNING) || timing == Timing::Late {
            return;
        }
        if !std::mem::replace(&mut self.seen, true) {
            check_request(cx, status);
        }
        let Some(call) = call else { return };
        let tool = match (call.toolset, call.name) {
            (None, Some(name)) => request.named(name),
            _ => None,
        };
        let must_finish = match tool {
            Some(tool) => tool.kind().is_some_and(|kind| kind != ToolKind::UserDefined),
            None => !request.conversation.hides_tools,
        };
        if call.from_code {
            cx.report(
                rules::ASYNC_DIRECT_ONLY,
                status,
                "a call made from code cannot be left running",
            );
        } else if must_finish {
            cx.report(
                rules::ASYNC_CUSTOM_ONLY,
                status,
                "only a call of a user-defined tool in `tools` can be left running",
            );
        }
    }
}

fn check_request<'a>(cx: &mut Context<'_, 'a>, status: Node<'a>) {
    let request = cx.request;
    if cx.uses(features::ASYNC_RESULTS, status, rules::ASYNC_MODEL).is_some()
        || request.may_have(|entry| entry.version().is_some_and(waits))
    {
        return;
    }
    cx.report(
        rules::ASYNC_NEEDS_WAIT,
        status,
        "a call is left running, and the wait tool is not declared",
    )
    .fix(declaring_wait(request.part.node));
}

fn declaring_wait(body: Node<'_>) -> Option<Proposal> {
    if body.present("tools").is_some_and(|tools| !tools.is_array()) {
        return None;
    }
    let wait = registry::versions().iter().rfind(|version| waits(version))?;
    let entry = Snippet::object([("type", wait.id.into()), ("name", wait.name?.into())]);
    let edits = [Edit::append(body, "tools", entry)];
    Some(Proposal::lossy(format!("declare `{wait}`"), "the model may now call it", edits))
}

/// An advisor in a request that declares the wait tool.
pub fn check_advisor<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, advisor: &Model) {
    if features::ASYNC_RESULTS.support.on_model(advisor) == Support::No {
        let message =
            format!("{} cannot be the advisor in a request that has the wait tool", advisor.title);
        cx.report(rules::ASYNC_ADVISOR, node, message);
    }
}
