//! Repairs to the order and completeness of results. No message is ever removed.

use super::Proposal;
use crate::check::messages::{Block, BlockKind, Call, Conversation};
use crate::json::{Edit, Node, Snippet};

fn user_message(blocks: impl IntoIterator<Item = Snippet>) -> Snippet {
    Snippet::object([("role", "user".into()), ("content", Snippet::array(blocks))])
}

/// Puts `blocks` into `message` ahead of `other`, its first block that is no result.
fn ahead_of(other: &Block<'_>, blocks: Vec<Snippet>) -> Option<Vec<Edit>> {
    let content = other.message.get("content")?;
    if content == other.node {
        let text = (content.as_str() != Some(""))
            .then(|| Snippet::object([("type", "text".into()), ("text", content.into())]));
        return Some(vec![Edit::replace(content, Snippet::array(blocks.into_iter().chain(text)))]);
    }
    Some(
        blocks
            .into_iter()
            .map(|block| Edit::insert(content, other.node.position(), block))
            .collect(),
    )
}

/// Moves the results behind `other` ahead of it.
pub fn results_first(conversation: &Conversation<'_>, other: &Block<'_>) -> Option<Proposal> {
    let later = conversation.blocks_of(other.turn);
    let later = &later[later.iter().position(|block| block.node == other.node)?..];
    if later.iter().any(|block| block.kind == BlockKind::ForeignResult) {
        return None;
    }
    let mut edits = Vec::new();
    let messages = later.chunk_by(|a, b| a.message == b.message);
    // A message of results alone would be left empty, so it moves as a whole.
    let (whole, mixed): (Vec<_>, Vec<_>) =
        messages.partition(|blocks| blocks.iter().all(|block| block.kind.is_result()));
    for message in whole.iter().map(|blocks| blocks[0].message) {
        edits.extend([
            Edit::remove(message),
            Edit::insert(message.parent()?, other.message.position(), message),
        ]);
    }
    let results: Vec<Node<'_>> = mixed
        .into_iter()
        .flatten()
        .filter(|block| block.kind.is_result())
        .map(|block| block.node)
        .collect();
    if !results.is_empty() {
        edits.extend(results.iter().copied().map(Edit::remove));
        edits.extend(ahead_of(other, results.into_iter().map(Snippet::from).collect())?);
    }
    Some(Proposal::safe("move the results first", edits))
}

/// Answers the calls of an assistant turn with errors.
pub fn answering<'c, 'a: 'c>(
    conversation: &Conversation<'a>,
    turn: usize,
    calls: impl Iterator<Item = &'c Call<'a>>,
) -> Option<Proposal> {
    let result = |call: &Call<'a>| {
        let id = conversation.blocks[call.block].id?.as_str()?;
        let head = [("type", "tool_result".into()), ("tool_use_id", id.into())];
        let echo = call.toolset.map(|name| ("toolset_name", name.into()));
        let body = [
            ("is_error", true.into()),
            ("content", "No result was recorded for this call.".into()),
        ];
        Some(Snippet::object(head.into_iter().chain(echo).chain(body)))
    };
    let results: Vec<Snippet> = calls.map(result).collect::<Option<_>>()?;
    let replies_at_once = conversation.reply_to(turn) == Some(turn + 1);
    let reply = if replies_at_once { conversation.blocks_of(turn + 1) } else { &[] };
    let edits = match (reply.iter().find(|block| !block.kind.is_result()), reply.last()) {
        (Some(other), _) => ahead_of(other, results)?,
        (None, Some(last)) if last.kind == BlockKind::Result => {
            let content = last.node.parent()?;
            results.into_iter().map(|result| Edit::insert(content, content.len(), result)).collect()
        }
        _ => {
            let last = conversation.blocks_of(turn).last()?.message;
            vec![Edit::insert(last.parent()?, last.position() + 1, user_message(results))]
        }
    };
    Some(Proposal::lossy(
        "answer the turn's open calls with errors",
        "the model is told that they failed",
        edits,
    ))
}
