//! The cache breakpoints of a request.

use super::{BlockKind, Request};
use crate::json::Node;
use crate::registry::CacheLevel;
use crate::registry::generated::{shapes, words};

/// A `cache_control` value, and the entry or block that has it.
#[derive(Clone, Copy)]
pub struct Marker<'a> {
    pub node: Node<'a>,
    pub owner: Node<'a>,
    pub level: CacheLevel,
    /// `None` unless its owner is inside a tool result or a document.
    pub nesting: Option<Nesting<'a>>,
}

/// Where a marker stands inside another block.
#[derive(Clone, Copy)]
pub struct Nesting<'a> {
    /// The message's own block.
    pub outermost: Node<'a>,
    /// No other content of that block follows the marker's owner.
    pub is_at_end: bool,
    /// A block around the marker's owner has a marker too.
    pub is_doubled: bool,
}

/// The marker's `ttl`, or the default.
pub fn lifetime(marker: Node<'_>) -> &str {
    let default =
        shapes::CACHE_CONTROL.field("ttl").and_then(|field| field.default).unwrap_or_default();
    marker.str_at("ttl").unwrap_or(default.trim_matches('"'))
}

/// The explicit markers, in the order of the prompt.
pub fn markers<'a>(request: &Request<'a>) -> Vec<Marker<'a>> {
    let marker = |node: Option<Node<'a>>, owner, level| {
        Some(Marker { node: node?, owner, level, nesting: None })
    };
    let mut markers = Vec::new();
    for entry in request.tools() {
        markers.extend(marker(entry.marker, entry.node, CacheLevel::Tools));
    }
    for block in request.part.get("system").into_iter().flat_map(Node::items) {
        markers.extend(marker(block.present("cache_control"), block, CacheLevel::System));
    }
    for block in &request.conversation.blocks {
        let is_doubled = block.marker.is_some();
        match (block.kind, block.content) {
            // A marker on both the addition and its definition is one breakpoint.
            (BlockKind::Addition, _) if !is_doubled => {
                if let Some(entry) = block.definition() {
                    markers.extend(marker(
                        entry.present("cache_control"),
                        entry,
                        CacheLevel::Messages,
                    ));
                }
            }
            (kind, Some(list)) if kind == BlockKind::Result || is_document(block.node) => {
                let around = Nesting { outermost: block.node, is_at_end: true, is_doubled };
                add_nested(&mut markers, list, around);
            }
            _ => {}
        }
        markers.extend(marker(block.marker, block.node, CacheLevel::Messages));
    }
    markers
}

fn is_document(node: Node<'_>) -> bool {
    node.str_at("type") == Some(words::block::DOCUMENT)
}

fn add_nested<'a>(markers: &mut Vec<Marker<'a>>, list: Node<'a>, around: Nesting<'a>) {
    for owner in list.items() {
        let own = owner.present("cache_control");
        let nesting =
            Nesting { is_at_end: around.is_at_end && owner.end() == list.end(), ..around };
        if let Some(inner) = owner.path(&["source", "content"]) {
            let is_doubled = nesting.is_doubled || own.is_some();
            add_nested(markers, inner, Nesting { is_doubled, ..nesting });
        }
        let (level, nesting) = (CacheLevel::Messages, Some(nesting));
        markers.extend(own.map(|node| Marker { node, owner, level, nesting }));
    }
}
