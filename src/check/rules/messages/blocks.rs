//! The keys of the tool blocks, and the turns that they stand in.

use super::partners::Partners;
use super::stray::is_of_unknown_type;
use super::{call_fields, result_fields, rewrite};
use crate::check::context::Context;
use crate::check::edits::blocks::message_of;
use crate::check::proposal::Proposal;
use crate::json::Node;
use crate::registry::generated::{rules, shapes, words};
use crate::request::{Block, BlockKind, Role, is_thought};

pub fn check<'a>(cx: &mut Context<'_, 'a>, partners: &Partners<'_, 'a>) {
    let conversation = &cx.request.conversation;
    let mut last_split = None;
    for block in conversation.blocks.iter().filter(|block| block.kind != BlockKind::Other) {
        check_keys(cx, partners, block);
        let role = conversation.turns[block.turn].role;
        let message = match (block.kind, role) {
            // An unknown role has its own finding.
            (_, Role::Other) => continue,
            (BlockKind::Call, Role::User | Role::System) => "a call belongs in an assistant turn",
            (BlockKind::Result, Role::Assistant | Role::System) => {
                "a result belongs in a user turn"
            }
            (BlockKind::ServerCall | BlockKind::McpCall | BlockKind::ServerResult, Role::User) => {
                let message = "a server tool's block belongs in an assistant turn";
                if !is_of_unknown_type(block.node) {
                    cx.report(rules::BLOCK_ROLE, block.node, message).doubtful_if(true);
                }
                continue;
            }
            _ => continue,
        };
        let is_first = last_split.replace(block.message) != Some(block.message);
        let finding = cx.report(rules::BLOCK_ROLE, block.node, message);
        if is_first && role != Role::System {
            finding.fix(splitting(block.message));
        }
    }
}

fn check_keys<'a>(cx: &mut Context<'_, 'a>, partners: &Partners<'_, 'a>, block: &Block<'a>) {
    let (shape, node) = match (block.kind, block.id) {
        (BlockKind::Call, _) => (shapes::TOOL_USE, block.node),
        (BlockKind::ServerCall, _) => (shapes::SERVER_TOOL_USE, block.node),
        (BlockKind::Result, _) => (shapes::TOOL_RESULT, block.node),
        (BlockKind::Addition | BlockKind::Removal, _) => {
            return cx.validate(shapes::TOOL_CHANGE, block.node);
        }
        // Of a call in OpenAI's form, only the id is judged.
        (BlockKind::ForeignCall, Some(id)) => (shapes::CALL_ID, id),
        _ => return,
    };
    cx.with_fixes(
        |cx| cx.validate(shape, node),
        |renamer, fault| {
            let is_stray = fault.on_key && fault.node.parent() == Some(block.node);
            let (fix, must_stay) = if block.kind == BlockKind::Result {
                let is_needed = is_stray && result_fields::needs_stray(partners, block, fault.node);
                (result_fields::fix(partners, block, fault), is_needed)
            } else {
                let is_needed = is_stray && call_fields::needs_stray(block.node, fault.node);
                (call_fields::fix(renamer, partners, block, fault), is_needed)
            };
            if must_stay && fix.is_none() && fault.fix.as_ref().is_none_or(|it| !it.is_safe()) {
                fault.decline_fixes();
            }
            fix
        },
    );
}

/// Splits a message that holds both sides of an exchange into one message for each run of blocks.
fn splitting(message: Node<'_>) -> Option<Proposal> {
    let (own_role, own) = message.get("role")?.with_str()?;
    let role_of = |block: &Node<'_>| match block.str_at("type") {
        Some(words::block::CALL) => words::role::ASSISTANT,
        Some(words::block::RESULT) => words::role::USER,
        _ if is_thought(*block) => words::role::ASSISTANT,
        _ => own,
    };
    let blocks: Vec<Node<'_>> = message.items_at("content").collect();
    let runs = blocks.chunk_by(|a, b| role_of(a) == role_of(b));
    let messages =
        runs.map(|run| message_of(role_of(&run[0]), run.iter().map(|&block| block.into())));
    let edits = rewrite::replacing_item(message, messages.collect())?;
    let (title, effect) =
        ("give each block the role that it needs", "the message is split or changes its role");
    Some(Proposal::lossy(title, effect, edits).converting([own_role]))
}
