//! Finds every place that a rename must reach, in one pass over the request.

use ahash::AHashMap;

use super::{BlockKind, Request};
use crate::json::Node;
use crate::registry::generated::words::change;

/// Everything in a request that refers to a tool or a call.
#[derive(Default)]
pub struct References<'a> {
    /// By tool name: the values that spell it, outside its first entry.
    mentions: AHashMap<&'a str, Vec<Node<'a>>>,
    /// By tool name: the numbers of its calls.
    calls: AHashMap<&'a str, Vec<usize>>,
    /// By call number: its result blocks.
    results: AHashMap<usize, Vec<usize>>,
    /// By call id: the `caller.tool_id` values that spell it.
    callers: AHashMap<&'a str, Vec<Node<'a>>>,
}

impl<'a> References<'a> {
    pub fn of(request: &Request<'a>) -> Self {
        let mut all = Self::default();
        let mut mentions = Vec::from_iter(
            request
                .part
                .get("tool_choice")
                .and_then(|choice| choice.get("name").or(choice.path(&["function", "name"]))),
        );
        for entry in &request.entries {
            let filters = entry
                .node
                .members_at("url_sources")
                .flat_map(|(_, filter)| filter.items_at("tools"));
            mentions.extend(filters.filter_map(|reference| reference.get("name")));
            let first = entry.name().and_then(|name| request.named(name));
            if entry.inline && first.is_some_and(|first| first.node != entry.node) {
                mentions.extend(entry.name_node);
            }
        }
        for edit in request.part.context_edits() {
            mentions
                .extend(edit.items_at("exclude_tools").chain(edit.items_at("clear_tool_inputs")));
        }
        let conversation = &request.conversation;
        for (index, block) in conversation.blocks.iter().enumerate() {
            let call = block.call.map(|number| (number, &conversation.calls[number]));
            match (block.kind, call) {
                (
                    BlockKind::Call | BlockKind::ServerCall | BlockKind::ForeignCall,
                    Some((number, call)),
                ) if call.toolset.is_none() => {
                    mentions.extend(block.node.get("function").unwrap_or(block.node).get("name"));
                    all.calls.entry(call.name.unwrap_or_default()).or_default().push(number);
                }
                (
                    BlockKind::Result | BlockKind::ForeignResult | BlockKind::ServerResult,
                    Some((number, _)),
                ) => all.results.entry(number).or_default().push(index),
                (BlockKind::Addition | BlockKind::Removal, _) => {
                    mentions.extend(
                        block
                            .node
                            .get("tool")
                            .filter(|tool| tool.str_at("type") == Some(change::REFERENCE))
                            .and_then(|tool| tool.get("name")),
                    );
                }
                _ => {}
            }
            let references = block
                .content
                .into_iter()
                .flat_map(|content| content.items().chain(content.items_at("tool_references")));
            mentions.extend(references.filter_map(|reference| reference.get("tool_name")));
            if let Some(id) = block.node.path(&["caller", "tool_id"]) {
                all.callers.entry(id.as_str().unwrap_or_default()).or_default().push(id);
            }
        }
        for node in mentions {
            all.mentions.entry(node.as_str().unwrap_or_default()).or_default().push(node);
        }
        all
    }

    pub fn calls_of(&self, name: &str) -> &[usize] {
        self.calls.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn results_of(&self, call: usize) -> &[usize] {
        self.results.get(&call).map_or(&[], Vec::as_slice)
    }

    pub fn mentions_of(&self, name: &str) -> &[Node<'a>] {
        self.mentions.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn callers_of(&self, id: &str) -> &[Node<'a>] {
        self.callers.get(id).map_or(&[], Vec::as_slice)
    }
}
