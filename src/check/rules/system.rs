//! Messages with the role `system`: where they may stand, and what they must hold.

use crate::check::context::Context;
use crate::check::edits::blocks::as_blocks;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::rules;
use crate::registry::generated::words::role;
use crate::request::{BlockKind, Conversation, Role};

/// Under any other key, a message may hold a setting that is newer than the registry.
const MESSAGE_KEYS: [&str; 4] = ["role", "content", "clear_at", "output_config"];

pub fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    for (index, turn) in conversation.turns.iter().enumerate() {
        if turn.role == Role::System {
            check_placement(cx, index);
        }
    }
    for &message in &conversation.bare_system_messages {
        if message.members_at("output_config").all(|(_, value)| value.is_null()) {
            let fix = Proposal::safe("remove the message", [Edit::remove(message)]);
            let options = [message.get("role"), message.get("clear_at")];
            cx.report(rules::SYSTEM_MESSAGE_CONTENT, message, "the system message holds nothing")
                .help("remove it, or give it content or an effort level")
                .ages(message.members().any(|(key, _)| !MESSAGE_KEYS.contains(&key)))
                .fix(fix.converting(options.into_iter().flatten()));
        }
    }
}

fn messages_of<'a>(conversation: &Conversation<'a>, turn: usize) -> Vec<Node<'a>> {
    let runs = conversation.blocks_of(turn).chunk_by(|a, b| a.message == b.message);
    runs.map(|blocks| blocks[0].message).collect()
}

/// The rules on tool changes report the faults that concern tools.
fn check_placement(cx: &mut Context<'_, '_>, turn: usize) {
    let conversation = &cx.request.conversation;
    let message = conversation.turns[turn].first_message;
    let change = conversation.blocks_of(turn).iter().find(|block| block.kind.is_change());
    // In a continued thread the turn before the first is not in the request.
    let is_first = turn == 0 && !conversation.continues_thread;
    if is_first && change.is_none() {
        let messages = messages_of(conversation, turn);
        let fix = cx.request.part.body().and_then(|body| moving_to_top_level(body, &messages));
        let text = "the conversation starts with a system message";
        cx.report(rules::SYSTEM_MESSAGE_FIRST, message, text).fix(fix);
        return;
    }

    let answer = turn.checked_sub(1).filter(|&it| conversation.turns[it].role == Role::Assistant);
    let answer_blocks = answer.map_or(&[][..], |answer| conversation.blocks_of(answer));
    let is_paused = answer_blocks.last().is_some_and(|last| last.kind == BlockKind::ServerResult);
    let precedes_user = conversation.reply_to(turn).is_some();
    let splits_call = precedes_user && answer_blocks.iter().any(|it| it.kind == BlockKind::Call);
    let fault = match change {
        _ if splits_call => "stands between a call and its result",
        Some(_) if is_first => "cannot come first, since it changes tools",
        Some(change) if is_paused => {
            let text =
                "tools cannot change here, since the assistant's turn before it is only paused";
            cx.report(rules::CHANGE_AFTER_PAUSE, change.node, text);
            return;
        }
        _ if answer.is_some() && !is_paused => "follows an assistant turn",
        _ if precedes_user => "is followed by a user turn",
        _ => return,
    };
    let concerns_tools = splits_call || change.is_some();
    let rule =
        if concerns_tools { rules::CHANGE_PLACEMENT } else { rules::SYSTEM_MESSAGE_PLACEMENT };
    cx.report(rule, message, format!("the system message {fault}"))
        .fix(moving_behind_reply(conversation, turn));
}

/// Moves a turn of system messages behind the user turn that follows it.
fn moving_behind_reply(conversation: &Conversation<'_>, turn: usize) -> Option<Proposal> {
    let reply = conversation.reply_to(turn)?;
    let last = conversation.blocks_of(reply).last()?.message;
    let list = last.parent()?;
    let edits = messages_of(conversation, turn)
        .into_iter()
        .flat_map(|it| [Edit::remove(it), Edit::insert(list, last.position() + 1, it)]);
    let effect = "the model reads it after the user's message, and still before it answers";
    Some(Proposal::lossy("move it behind the user's message", effect, edits))
}

/// Whether a finding on what the model lacks has the same cause as another finding: the message
/// comes first, which no model takes, or it is about an option of a message that the model lacks.
pub fn is_symptom(cx: &Context<'_, '_>, finding: &Finding<'_>) -> bool {
    let conversation = &cx.request.conversation;
    let starts_with_one = conversation.turns.first().is_some_and(|turn| turn.role == Role::System);
    let rest = conversation.turns.get(1).map(|turn| turn.first_message.index);
    let comes_first = starts_with_one
        && !conversation.continues_thread
        && rest.is_none_or(|rest| finding.node.index < rest);
    finding.rule == rules::SYSTEM_MESSAGE_MODEL
        && (comes_first || finding.node.key() != Some("role"))
}

pub use is_symptom as is_reported_as_first;

/// Adds a fix to a finding of the shapes, if the model lacks system messages.
pub fn add_fix(finding: &mut Finding<'_>) {
    if finding.rule == rules::SYSTEM_MESSAGE_MODEL {
        finding.fix(as_users(finding.node));
    }
}

fn as_users(own_role: Node<'_>) -> Option<Proposal> {
    plain_content(own_role.parent()?)?;
    let effect = "the model reads the instruction as the user's";
    let edits = [Edit::replace(own_role, role::USER)];
    Some(Proposal::lossy("send it as a user message", effect, edits))
}

/// The content of a message that has only that and its role.
fn plain_content(message: Node<'_>) -> Option<Node<'_>> {
    let is_plain = message.members().all(|(key, _)| matches!(key, "role" | "content"));
    if is_plain { message.get("content") } else { None }
}

/// Appends the content of `messages` to the top-level `system`, if they have nothing else.
pub fn moving_to_top_level(body: Node<'_>, messages: &[Node<'_>]) -> Option<Proposal> {
    let mut contents = Vec::from_iter(body.present("system").filter(|it| !it.is_empty_text()));
    for &message in messages {
        contents.push(plain_content(message)?);
    }
    let system = match contents[..] {
        [only] => only.into(),
        _ => Snippet::array(contents.into_iter().flat_map(as_blocks)),
    };
    let removals = messages.iter().copied().map(Edit::remove);
    let edits = removals.chain([Edit::set(body, "system", system)]);
    let roles = messages.iter().filter_map(|message| message.get("role"));
    Some(Proposal::safe("move it to the top-level `system`", edits).converting(roles))
}
