//! Tools that are added and removed inside the conversation.

use ahash::{AHashMap, AHashSet};

use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::words::change;
use crate::registry::generated::{features, params, rules};
use crate::registry::{Feature, ToolKind};
use crate::request::{Block, BlockKind, Entry};
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let mut available: Option<Available<'_, '_>> = None;
    let mut blocks = conversation
        .blocks
        .iter()
        .filter(|block| block.kind.is_change() || block.kind == BlockKind::McpListing)
        .peekable();
    while let Some(block) = blocks.next() {
        let available = available.get_or_insert_with(|| Available::at_start(cx));
        if block.kind == BlockKind::McpListing {
            available.check_listing(cx, block);
            continue;
        }
        available.apply(cx, block);
        if blocks.peek().is_none_or(|next| next.message != block.message) {
            available.check_limits(cx, block.message);
        }
    }
}

/// What identifies a definition.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ToolKey<'a> {
    Tool(&'a str),
    McpServer(&'a str),
}

fn key_of<'a>(entry: &Entry<'a>) -> Option<ToolKey<'a>> {
    entry.mcp_server().map(ToolKey::McpServer).or_else(|| entry.name().map(ToolKey::Tool))
}

/// The tools as they stand at one point of the conversation.
struct Available<'r, 'a> {
    defined: AHashSet<ToolKey<'a>>,
    /// Those not removed, each with its bytes if it was defined in a message.
    current: AHashMap<ToolKey<'a>, (&'r Entry<'a>, Option<usize>)>,
    deferred: usize,
    inline: usize,
    inline_bytes: usize,
    /// What has been reported once and holds for every later change too.
    judged_features: Vec<&'static str>,
    over_limit: bool,
}

impl<'r, 'a> Available<'r, 'a> {
    fn at_start(cx: &Context<'r, 'a>) -> Self {
        let mut available = Self {
            defined: AHashSet::new(),
            current: AHashMap::new(),
            deferred: 0,
            inline: 0,
            inline_bytes: 0,
            judged_features: Vec::new(),
            over_limit: false,
        };
        cx.request.tools().iter().for_each(|entry| available.define(entry));
        available
    }

    fn define(&mut self, entry: &'r Entry<'a>) {
        let Some(key) = key_of(entry) else { return };
        self.withdraw(key);
        let bytes = entry.inline.then(|| entry.node.compact_size());
        self.deferred += usize::from(entry.deferred);
        self.inline += usize::from(entry.inline);
        self.inline_bytes += bytes.unwrap_or(0);
        self.defined.insert(key);
        self.current.insert(key, (entry, bytes));
    }

    fn withdraw(&mut self, key: ToolKey<'a>) {
        if let Some((entry, bytes)) = self.current.remove(&key) {
            self.deferred -= usize::from(entry.deferred);
            self.inline -= usize::from(entry.inline);
            self.inline_bytes -= bytes.unwrap_or(0);
        }
    }

    fn uses_once(&mut self, cx: &mut Context<'r, 'a>, feature: &'static Feature, node: Node<'a>) {
        if !self.judged_features.contains(&feature.id) {
            self.judged_features.push(feature.id);
            cx.uses(feature, node, rules::CHANGE_MODEL);
        }
    }

    fn check_listing(&mut self, cx: &mut Context<'r, 'a>, block: &Block<'a>) {
        self.uses_once(cx, features::MCP_TOOL_LISTS, block.node);
        if let Some((node, name)) = block.node.get("mcp_server_name").and_then(Node::with_str)
            && !self.defined.contains(&ToolKey::McpServer(name))
            && !cx.request.has_unseen_tools
        {
            cx.report(
                rules::MCP_LISTING_UNRESOLVED,
                node,
                format!("no earlier toolset names the server {}", quote(name)),
            );
        }
    }

    fn apply(&mut self, cx: &mut Context<'r, 'a>, block: &Block<'a>) {
        self.uses_once(cx, features::TOOL_CHANGES, block.node);
        match (block.definition(), block.kind) {
            (Some(_), BlockKind::Removal) => {}
            (Some(definition), _) => {
                if let Some(entry) = cx.request.entry_around(definition) {
                    self.add_definition(cx, block, entry);
                }
            }
            (None, _) => self.follow_reference(cx, block),
        }
    }

    fn add_definition(
        &mut self,
        cx: &mut Context<'r, 'a>,
        block: &Block<'a>,
        entry: &'r Entry<'a>,
    ) {
        self.uses_once(cx, features::INLINE_TOOLS, block.node);
        if entry.kind() == Some(ToolKind::Mcp) {
            self.uses_once(cx, features::MCP_TOOL_LISTS, entry.node);
        }
        if let Some((holder, _)) = key_of(entry).and_then(|key| self.current.get(&key))
            && let Some((own, other)) = entry
                .version()
                .zip(holder.version())
                .filter(|(own, other)| own.family != other.family)
        {
            let message =
                format!("a tool of type `{own}` cannot take the name of one of type `{other}`");
            cx.report(rules::CHANGE_NAME_CONFLICT, entry.name_node.unwrap_or(entry.node), message);
        }
        self.define(entry);
    }

    fn follow_reference(&mut self, cx: &mut Context<'r, 'a>, block: &Block<'a>) {
        let Some(tool) = block.node.get("tool") else { return };
        let (is_server, whole) = match tool.str_at("type") {
            Some(change::REFERENCE) => (false, true),
            Some(change::MCP_TOOLSET) => (true, true),
            Some(change::MCP_TOOL) => (true, false),
            _ => return,
        };
        let node = tool.get(if is_server { "server_name" } else { "name" });
        let Some((node, name)) = node.and_then(Node::with_str) else { return };
        let key = if is_server { ToolKey::McpServer(name) } else { ToolKey::Tool(name) };
        if self.defined.contains(&key) {
            if whole && block.kind == BlockKind::Removal {
                self.withdraw(key);
            }
        } else if !cx.request.has_unseen_tools && (is_server || !cx.request.is_member_name(name)) {
            let what = if is_server { "a toolset for the server" } else { "a tool named" };
            cx.report(
                rules::CHANGE_UNRESOLVED,
                node,
                format!("nothing earlier declares {what} {}", quote(name)),
            );
        }
    }

    fn check_limits(&mut self, cx: &mut Context<'r, 'a>, message: Node<'a>) {
        let limits = [
            (self.deferred, params::CHANGE_LIMITS_DEFERRED, "deferred tools"),
            (self.inline, params::CHANGE_LIMITS_INLINE, "tools defined in messages"),
            (
                self.inline_bytes,
                params::CHANGE_LIMITS_INLINE_BYTES,
                "bytes of definitions in messages",
            ),
        ];
        if !self.over_limit
            && let Some((count, limit, what)) =
                limits.into_iter().find(|(count, limit, _)| count > limit)
        {
            self.over_limit = true;
            cx.report(
                rules::CHANGE_LIMITS,
                message,
                format!("{count} {what} are more than the limit of {limit}"),
            );
        }
    }
}
