//! Reads a request once for all who need it: its form, target, entries and conversation.
//!
//! Nothing here knows a rule or reports a fault.

mod contents;
mod conversation;
mod entry;
mod extra_body;
mod headers;
pub mod image;
mod markers;
mod pairing;
mod pairs;
mod part;
mod references;
pub mod schema;
mod target;
mod types;

use std::cell::OnceCell;

use ahash::{AHashMap, RandomState};
use once_cell::sync::Lazy;

pub use contents::*;
pub use conversation::{Block, BlockKind, Conversation, Role};
pub use entry::{Entry, EntryForm, is_sandbox, waits};
pub use extra_body::{ExtraBody, KEY as EXTRA_BODY_KEY};
pub use headers::{BODY_KEY, Headers, SDK_KEY, Sent};
pub use markers::{Marker, lifetime, markers};
pub use pairs::{Answer, PairedCall, Timing};
pub use part::{InputForm, Part};
pub use references::References;
pub use target::{Hints, Target};
pub use types::{family_of, family_of_call, family_of_type, stem};

use crate::json::{Edit, Node};
use crate::registry::{ToolKind, Toolset};

/// How many scraps of one list are read: items, such as `0` or `{}`, that are no tool or block in
/// any form. Each is an error, and its record would take a hundred times its bytes.
const MAX_SCRAPS: usize = 10_000;

pub struct Request<'a> {
    pub part: Part<'a>,
    /// Those of `tools`, then those defined in `messages`.
    pub entries: Vec<Entry<'a>>,
    /// How many of `entries` are in `tools`.
    declared: usize,
    /// How many scraps in `tools` were left out of `entries`.
    pub unread_entries: usize,
    /// The first entry of each name.
    names: AHashMap<&'a str, usize>,
    /// The client toolsets among `entries`, once each.
    toolsets: Vec<&'static Toolset>,
    /// Some tools cannot be seen: those of an unknown type, or those that a stored thread holds.
    pub has_unseen_tools: bool,
    pub has_mcp: bool,
    pub conversation: Conversation<'a>,
    references: OnceCell<References<'a>>,
}

/// Seeded once, since seeding costs more than hashing the names of a small request.
static NAME_HASHER: Lazy<RandomState> = Lazy::new(RandomState::new);

impl<'a> Request<'a> {
    pub fn read(part: Part<'a>, allowed_types: &[String]) -> Self {
        let read = |node| Entry::read(node, allowed_types);
        let list = part.get("tools").unwrap_or(part.node);
        let expected = list.len().min(1 << 16);
        let (mut entries, mut names, mut toolsets) = (
            Vec::with_capacity(expected),
            AHashMap::with_capacity_and_hasher(expected, NAME_HASHER.clone()),
            Vec::<&Toolset>::new(),
        );
        let mut add = |entry: Entry<'a>| {
            if let Some(name) = entry.name() {
                names.entry(name).or_insert(entries.len());
            }
            if let Some(toolset) = entry
                .toolset()
                .filter(|toolset| !toolsets.iter().any(|known| std::ptr::eq(*known, *toolset)))
            {
                toolsets.push(toolset);
            }
            entries.push(entry);
        };
        let mut scraps = 0;
        let mut is_kept = |entry: &Entry<'a>| {
            let is_scrap = entry.type_node.or(entry.name_node).or(entry.schema).is_none();
            scraps += usize::from(is_scrap);
            !is_scrap || scraps <= MAX_SCRAPS
        };
        match part.form {
            InputForm::Body | InputForm::Tools | InputForm::EmptyBatch => {
                list.items().map(read).filter(&mut is_kept).for_each(&mut add)
            }
            InputForm::Tool => add(read(part.node)),
            InputForm::McpListing => {
                list.items().map(Entry::read_listed).filter(&mut is_kept).for_each(&mut add)
            }
        }
        let mut conversation = Conversation::read(part);
        pairing::pair(&mut conversation);
        conversation.definitions.iter().for_each(|&node| add(Entry { inline: true, ..read(node) }));
        let declared = entries.len() - conversation.definitions.len();
        Self {
            has_unseen_tools: conversation.hides_tools
                || entries.iter().any(|entry| entry.kind().is_none() && entry.name().is_none()),
            has_mcp: part.get("mcp_servers").is_some_and(|servers| servers.len() > 0)
                || entries.iter().any(|entry| entry.kind() == Some(ToolKind::Mcp)),
            part,
            entries,
            declared,
            unread_entries: scraps.saturating_sub(MAX_SCRAPS),
            names,
            toolsets,
            conversation,
            references: OnceCell::new(),
        }
    }

    /// The entries of `tools`.
    pub fn tools(&self) -> &[Entry<'a>] {
        &self.entries[..self.declared]
    }

    /// The entries defined in `messages`.
    pub fn inline_tools(&self) -> &[Entry<'a>] {
        &self.entries[self.declared..]
    }

    /// The first entry with this name.
    pub fn named(&self, name: &str) -> Option<&Entry<'a>> {
        self.names.get(name).map(|&index| &self.entries[index])
    }

    pub fn has_repeated_names(&self) -> bool {
        self.names.len() < self.entries.len()
    }

    pub fn is_member_name(&self, name: &str) -> bool {
        self.toolsets.iter().any(|toolset| toolset.member(name).is_some())
    }

    /// Whether `name` is certain to name no tool, even one that the request does not spell out.
    pub fn lacks_tool(&self, name: &str) -> bool {
        self.named(name).is_none()
            && !self.is_member_name(name)
            && !self.has_unseen_tools
            && !self.has_mcp
    }

    /// Whether some entry passes `test`, or is of a type too new to tell.
    pub fn may_have(&self, test: impl Fn(&Entry<'a>) -> bool) -> bool {
        self.conversation.hides_tools
            || self.entries.iter().any(|entry| entry.kind().is_none() || test(entry))
    }

    /// Whether this is a whole request, so that what it lacks is missing.
    pub fn is_whole(&self) -> bool {
        self.part.get("messages").is_some()
    }

    pub fn references(&self) -> &References<'a> {
        self.references.get_or_init(|| References::of(self))
    }

    pub fn custom_id(&self) -> Option<&'a str> {
        self.part.batch_item?.str_at("custom_id")
    }

    /// Whether the edit changes a signed thinking block, or the prompt ahead of one.
    pub fn precedes_signed_thinking(&self, edit: &Edit) -> bool {
        let Some(thinking) = self.conversation.last_signed_thinking() else { return false };
        let place = edit.place(thinking.document());
        let is_in = |key| self.part.get(key).is_some_and(|it| it.extent().contains(&place.index));
        let is_marker = place.ancestors().any(|node| node.key() == Some("cache_control"));
        !is_marker
            && (is_in("tools")
                || is_in("system")
                || is_in("messages") && place.index < thinking.end())
    }

    /// The entry that `node` is in.
    pub fn entry_around(&self, node: Node<'_>) -> Option<&Entry<'a>> {
        [self.tools(), self.inline_tools()].into_iter().find_map(|entries| {
            let before = entries.partition_point(|entry| entry.node.index <= node.index);
            entries[..before].last().filter(|entry| node.index < entry.node.end())
        })
    }

    /// The name of the tool whose entry, call or result `node` is in.
    pub fn tool_around(&self, node: Node<'_>) -> Option<&'a str> {
        self.entry_around(node)
            .map_or_else(|| self.conversation.call_around(node)?.name, Entry::label)
    }
}
