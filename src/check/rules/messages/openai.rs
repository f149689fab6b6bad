//! Calls and results in OpenAI's form.

use super::call_fields::as_object;
use super::stray::{first_of, says_something};
use crate::check::context::Context;
use crate::check::edits::blocks::{FILLER, as_blocks, message_of};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::BLOCK_EXTRA_KEY_INPUT;
use crate::registry::generated::rules;
use crate::registry::generated::words::{block, role};

pub fn report<'a>(cx: &mut Context<'_, 'a>, message: Node<'a>) {
    if let Some(calls) = message.get("tool_calls") {
        cx.report(rules::OPENAI_MESSAGE, calls, "`tool_calls` is OpenAI's form of calls")
            .help("write each as a `tool_use` block in `content`")
            .fix(rewriting_calls(message, calls));
    } else if let Some(own_role) = message.get("role") {
        let has_call = cx.request.conversation.call_around(message).is_some();
        cx.report(rules::OPENAI_MESSAGE, own_role, "this is OpenAI's role for a result")
            .help("write a `user` message with a `tool_result` block")
            .fix(rewriting_result(message, own_role, has_call));
    }
}

/// The message's other keys go into the block, where the rules on results judge them.
fn rewriting_result(message: Node<'_>, own_role: Node<'_>, has_call: bool) -> Option<Proposal> {
    let is_result = |item: Node<'_>| item.str_at("type") == Some(block::RESULT);
    if message.items_at("content").any(is_result) {
        // Whatever stands beside the results would become the user's words.
        let has_only_results = message.len() == 2 && message.items_at("content").all(is_result);
        let fix = Proposal::safe("write `user`", [Edit::replace(own_role, role::USER)]);
        return has_only_results.then_some(fix);
    }
    // Once the id has found the call, the tool's name says no more.
    let is_implied = |key| matches!(key, "role" | "type") || (key == "name" && has_call);
    let (implied, kept): (Vec<_>, Vec<_>) =
        message.members().partition(|(key, value)| is_implied(*key) || value.is_null());
    let kept = kept.into_iter().map(|(key, value)| match key {
        "tool_call_id" => ("tool_use_id", value.into()),
        _ => (key, value.into()),
    });
    let result = Snippet::object([("type", block::RESULT.into())].into_iter().chain(kept));
    let edits = [Edit::replace(message, message_of(role::USER, [result]))];
    let implied = implied.into_iter().map(|(_, value)| value);
    Some(Proposal::safe("rewrite the message", edits).converting(implied))
}

fn rewriting_calls(message: Node<'_>, calls: Node<'_>) -> Option<Proposal> {
    let content = message.present("content");
    if !says_something(calls) {
        let (title, removal) = ("remove the empty `tool_calls`", Edit::remove(calls));
        return Some(match content {
            Some(_) => Proposal::safe(title, [removal]),
            None => {
                let effect = format!("the message reads \"{FILLER}\"");
                Proposal::lossy(title, effect, [removal, Edit::set(message, "content", FILLER)])
            }
        });
    }
    if !calls.is_array() || content.is_some_and(|it| !it.is_string() && !it.is_array()) {
        return None;
    }
    let mut blocks = content.map(as_blocks).unwrap_or_default();
    let mut converted = Vec::new();
    for call in calls.items() {
        let function = call.get("function").unwrap_or(call);
        let arguments = arguments_in(function).or_else(|| arguments_in(call));
        blocks.push(as_block(call, function.get("name")?, arguments)?);
        converted.extend([call.get("type"), call.get("index"), arguments].into_iter().flatten());
    }
    let edits = [Edit::set(message, "content", Snippet::array(blocks)), Edit::remove(calls)];
    Some(Proposal::safe("rewrite the calls as blocks", edits).converting(converted))
}

fn arguments_in(holder: Node<'_>) -> Option<Node<'_>> {
    let given = [holder.get("input"), first_of(holder, BLOCK_EXTRA_KEY_INPUT)];
    given.into_iter().flatten().find(|value| says_something(*value))
}

/// A faulty id or name stays so, for the rules on calls to mend.
fn as_block(call: Node<'_>, name: Node<'_>, arguments: Option<Node<'_>>) -> Option<Snippet> {
    let input = arguments.map_or(Some(Snippet::raw("{}")), as_object)?;
    let own = |key: &'static str| call.present(key).map(|value| (key, value.into()));
    let members = [
        Some(("type", block::CALL.into())),
        own("id"),
        Some(("name", name.into())),
        Some(("input", input)),
        own("cache_control"),
    ];
    Some(Snippet::object(members.into_iter().flatten()))
}
