//! The calls that the service runs, where their results are missing or late.

use ahash::AHashSet;

use super::partners::Partners;
use super::rewrite;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::rules;
use crate::registry::{self, Family};
use crate::request::{
    Block, BlockKind, Conversation, Entry, PairedCall, Request, Role, family_of_call, is_sandbox,
};

pub fn check<'a>(cx: &mut Context<'_, 'a>, partners: &Partners<'_, 'a>) {
    let conversation = &cx.request.conversation;
    if !conversation.calls.iter().any(|call| call.on_server) {
        return;
    }
    check_late_results(cx);
    let last_from_code = conversation.calls.iter().rfind(|call| call.from_code);
    let mut open_calls = OpenCalls {
        last_turn: conversation.last_assistant_turn(),
        last_from_code: last_from_code.map(|call| call.block),
        moved_on: None,
        declared: None,
    };
    for call in conversation.calls.iter().filter(|call| call.on_server) {
        if call.first_result.is_none() && call.repeats_id.is_none() {
            open_calls.check(cx, partners, call);
        }
    }
}

/// A result in a later turn than its call opens the next answer, and only results stand between the two.
fn check_late_results(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    // The last block so far of each kind: what the user wrote, and a call from code.
    let (mut user_content, mut from_code) = (None, None);
    // The assistant's latest turn, and the one before that.
    let (mut answer, mut earlier_answer) = (None, None);
    for (index, block) in conversation.blocks.iter().enumerate() {
        let call = block.call.map(|call| &conversation.calls[call]);
        match conversation.turns[block.turn].role {
            Role::User if !block.kind.is_result() => user_content = Some(index),
            Role::Assistant if answer != Some(block.turn) => {
                earlier_answer = answer.replace(block.turn)
            }
            _ => {}
        }
        let Some(call) = call else { continue };
        if call.from_code && call.block == index {
            from_code = Some(index);
        }
        let origin = &conversation.blocks[call.block];
        let is_later_result = block.kind == BlockKind::ServerResult
            && call.on_server
            && call.first_result == Some(index)
            && answer == Some(block.turn)
            && origin.turn < block.turn;
        let code_waited = from_code > Some(call.block);
        let is_interrupted = user_content > Some(call.block);
        let skips_answer = earlier_answer > Some(origin.turn) && !code_waited;
        if is_later_result && (is_interrupted || skips_answer) {
            let place = block.node.pointer().unwrap_or_default();
            let message = format!("the conversation moves on before the call's result at {place}");
            let finding = cx.report(rules::SERVER_CALL_UNFINISHED, origin.node, message);
            finding.help("keep the result in the same turn as its call").doubtful_if(code_waited);
            if !code_waited {
                finding.fix(reuniting(origin.node, block.node));
            }
        }
    }
}

fn reuniting(call: Node<'_>, result: Node<'_>) -> Option<Proposal> {
    let edits = [
        rewrite::taking_out(result, "(A tool's result arrived here. It now follows its call.)"),
        Edit::insert(call.parent()?, call.position() + 1, result),
    ];
    let effect = "the model reads the result right after its call";
    Some(Proposal::lossy("move the result to its call", effect, edits))
}

/// Judges the calls that have no result. What they have in common is worked out once.
struct OpenCalls<'a> {
    last_turn: Option<usize>,
    /// The last call that code made. Code stays open over as many turns as it makes calls in.
    last_from_code: Option<usize>,
    /// A turn, and whether its reply holds more than results.
    moved_on: Option<(usize, bool)>,
    declared: Option<Declared<'a>>,
}

struct Declared<'a> {
    families: Vec<&'static Family>,
    servers: AHashSet<&'a str>,
}

impl<'a> OpenCalls<'a> {
    fn check(
        &mut self,
        cx: &mut Context<'_, 'a>,
        partners: &Partners<'_, 'a>,
        call: &PairedCall<'a>,
    ) {
        let (request, conversation) = (cx.request, &cx.request.conversation);
        let block = &conversation.blocks[call.block];
        let code_waits = self.last_from_code > Some(call.block);
        let is_left_behind = Some(block.turn) < self.last_turn && !code_waits;
        let is_resumed = Some(block.turn) == self.last_turn && !request.has_unseen_tools;
        if self.has_moved_on(conversation, block.turn) || is_left_behind {
            let message = "the call has no result, and the conversation moves on";
            cx.report(rules::SERVER_CALL_UNFINISHED, block.node, message)
                .fix(abandoning(request, partners, block));
        } else if is_resumed && !self.is_declared(request, block, call) {
            let message = "the call is still open, and its tool is not declared";
            let finding = cx.report(rules::SERVER_TOOL_DROPPED, block.node, message);
            if conversation.reply_to(block.turn).is_some() && !code_waits {
                finding.fix(abandoning(request, partners, block));
            }
        }
    }

    fn is_declared(
        &mut self,
        request: &Request<'a>,
        block: &Block<'a>,
        call: &PairedCall<'a>,
    ) -> bool {
        let declared = self.declared.get_or_insert_with(|| Declared::of(request));
        if block.kind == BlockKind::McpCall {
            return block.node.str_at("server_name").is_none_or(|it| declared.servers.contains(it));
        }
        let Some(name) = call.name else { return true };
        request.named(name).is_some()
            || family_of_call(name).is_none_or(|family| declared.families.contains(&family))
    }

    /// Whether the reply to `turn` holds more than results. While code waits, that has its own rule.
    fn has_moved_on(&mut self, conversation: &Conversation<'_>, turn: usize) -> bool {
        if let Some((_, known)) = self.moved_on.filter(|(asked, _)| *asked == turn) {
            return known;
        }
        let reply = conversation.reply_to(turn).map_or(&[][..], |it| conversation.blocks_of(it));
        let answers_code =
            |it: &Block<'_>| it.call.is_some_and(|it| conversation.calls[it].from_code);
        let code_waits = Some(turn) == self.last_turn && reply.iter().any(answers_code);
        let moved_on = !code_waits && reply.iter().any(|block| !block.kind.is_result());
        self.moved_on = Some((turn, moved_on));
        moved_on
    }
}

/// Removes the call, unless its result may be there in another form, or other calls came from it.
fn abandoning(
    request: &Request<'_>,
    partners: &Partners<'_, '_>,
    call: &Block<'_>,
) -> Option<Proposal> {
    if !partners.is_legible() || !request.references().callers_of(call.id?.as_str()?).is_empty() {
        return None;
    }
    let edit =
        rewrite::taking_out(call.node, "(A tool call was started here, and never finished.)");
    let effect = "the model no longer sees that it began the call";
    Some(Proposal::lossy("remove the call", effect, [edit]).losing([call.node]))
}

impl<'a> Declared<'a> {
    fn of(request: &Request<'a>) -> Self {
        let entries = &request.entries;
        // The service adds code execution itself for a tool that code may call.
        let implied =
            |family: &Family| is_sandbox(family) && entries.iter().any(|entry| entry.callers.code);
        let listed = |family: &Family| {
            entries
                .iter()
                .map(Entry::version)
                .any(|version| version.is_none_or(|version| version.family == family))
        };
        Self {
            families: registry::families()
                .iter()
                .copied()
                .filter(|family| listed(family) || implied(family))
                .collect(),
            servers: request
                .part
                .node
                .items_at("mcp_servers")
                .filter_map(|server| server.str_at("name"))
                .collect(),
        }
    }
}
