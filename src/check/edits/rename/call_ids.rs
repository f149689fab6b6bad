//! Makes legal, distinct ids for the calls of a conversation.

use ahash::{AHashMap, AHashSet};

use crate::check::edits::names::with_legal_characters;
use crate::check::validate::fits;
use crate::json::Node;
use crate::registry::Shape;
use crate::registry::generated::shapes;
use crate::request::{BlockKind, Conversation, PairedCall};

/// For each call, a new id if its own is illegal or taken.
///
/// Each depends only on the conversation up to the call's results, so it is the same in every later
/// turn. A later call that comes with an id handed out here is renamed in its turn, as a duplicate.
pub fn new_ids(conversation: &Conversation<'_>) -> Vec<Option<String>> {
    let mut ids = TakenIds::default();
    let mut unread = conversation.blocks.iter().peekable();
    let new_id = |call: &PairedCall<'_>| {
        let block = &conversation.blocks[call.block];
        let shape = match block.kind {
            BlockKind::ServerCall => shapes::SERVER_CALL_ID,
            _ => shapes::CALL_ID,
        };
        while let Some(seen) = unread.next_if(|next| next.turn <= block.turn + 1) {
            ids.taken.extend(seen.id.and_then(Node::as_str).map(str::to_owned));
        }
        // A copy that never ran is about to go, so it must not use up a number.
        let twin = call.repeats_id.map(|it| &conversation.blocks[conversation.calls[it].block]);
        let is_copy = call.is_twin && twin.is_some_and(|twin| block.node.is_copy_of(twin.node));
        if is_copy && call.first_result.is_none() {
            return None;
        }
        let (node, old) = block.id?.with_str()?;
        (call.repeats_id.is_some() || !fits(shape, node)).then(|| ids.take_one_like(old, shape))
    };
    conversation.calls.iter().map(new_id).collect()
}

#[derive(Default)]
struct TakenIds {
    taken: AHashSet<String>,
    /// The last suffix tried for each stem, so that many equal ids cost no more than many others.
    suffixes: AHashMap<String, usize>,
}

impl TakenIds {
    fn take_one_like(&mut self, old: &str, shape: &'static Shape) -> String {
        let prefix = shape.prefix.unwrap_or_default();
        let stem = match old.strip_prefix(prefix).unwrap_or(old) {
            "" => format!("{prefix}unnamed"),
            rest => format!("{prefix}{}", with_legal_characters(rest, shape)),
        };
        let number = self.suffixes.entry(stem.clone()).or_insert(1);
        let mut id = stem.clone();
        while !self.taken.insert(id.clone()) {
            *number += 1;
            id = format!("{stem}_{number}");
        }
        id
    }
}
