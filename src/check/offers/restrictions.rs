//! Tells whether a value that goes may have limited the model's reach or spending.
//!
//! The spec marks such fields with `restricts`. A faulty value is often in the wrong place, so they
//! are known by their keys, wherever those stand. A key that the spec does not know may be one too.

use ahash::AHashSet;
use once_cell::sync::Lazy;

use super::departures::{Departure, Fate};
use crate::check::edits::convert::as_bool;
use crate::json::Node;
use crate::registry::generated::shapes;
use crate::registry::generated::words::stray_key;
use crate::registry::{self, Shape, ToolKind};
use crate::request::{Entry, Request};
use crate::text::is_listed;

#[derive(Default)]
struct SpecKeys {
    restricting: AHashSet<&'static str>,
    known: AHashSet<&'static str>,
}

static KEYS: Lazy<SpecKeys> = Lazy::new(|| {
    let entries = registry::versions().iter().map(|version| version.shape);
    let mut open: Vec<&Shape> =
        entries.chain(registry::request_shapes().iter().map(|it| it.shape)).collect();
    let (mut keys, mut seen) = (SpecKeys::default(), AHashSet::new());
    while let Some(shape) = open.pop() {
        if seen.insert(shape.index) {
            keys.known.extend(shape.fields.iter().map(|field| field.name));
            keys.restricting
                .extend(shape.fields.iter().filter(|it| it.restricts).map(|it| it.name));
            open.extend(shape.fields.iter().map(|field| field.shape));
            open.extend(shape.variants.iter().map(|variant| variant.shape));
            open.extend(shape.alternatives.iter().copied().chain(shape.items));
        }
    }
    keys
});

pub fn is_lifted(request: &Request<'_>, departure: &Departure<'_>) -> bool {
    let value = departure.value;
    let is_set = !value.is_null() && !value.is_object();
    match departure.fate {
        Fate::Dropped { with } => {
            is_set && !is_whole_tool(request, with) && restricts(request, value)
        }
        Fate::Overwritten { is_raised } => is_raised && restricts(request, value),
        Fate::Moved | Fate::Converted | Fate::Lost => false,
    }
}

/// A tool that goes takes its restrictions with it.
fn is_whole_tool(request: &Request<'_>, value: Node<'_>) -> bool {
    let is_inside = |entry: &Entry<'_>| value.extent().contains(&entry.node.index);
    match request.entry_around(value) {
        Some(entry) => entry.node == value,
        None => request.inline_tools().iter().any(is_inside),
    }
}

fn restricts(request: &Request<'_>, value: Node<'_>) -> bool {
    let entry = request.entry_around(value);
    let owner = entry.map_or(request.part.node, |entry| entry.node);
    let mut path: Vec<Node<'_>> = value.ancestors().take_while(|outer| *outer != owner).collect();
    let Some(setting) = path.pop() else { return false };
    let Some(key) = setting.key() else { return false };
    if is_content(entry, setting, key) {
        return false;
    }
    if let Some(holds_back) = as_switch(setting) {
        return holds_back;
    }
    if entry.is_some_and(|entry| entry.kind() == Some(ToolKind::UserDefined)) {
        // The application runs its own tools, so no other stray key on one limited anything here.
        return KEYS.restricting.contains(key);
    }
    if !is_field(entry, key) {
        return !is_listed(key, stray_key::INERT);
    }
    // The innermost key that says anything decides.
    let by_key = |inner: Node<'_>| {
        let key = inner.key()?;
        if let Some(holds_back) = as_switch(inner) {
            Some(holds_back)
        } else if KEYS.restricting.contains(key) {
            Some(true)
        } else if registry::property(key).is_some() || is_listed(key, stray_key::INERT) {
            Some(false)
        } else {
            (!KEYS.known.contains(key)).then_some(true)
        }
    };
    let is_inside_restriction = || KEYS.restricting.contains(key);
    path.into_iter().find_map(by_key).unwrap_or_else(is_inside_restriction)
}

/// The prompt, and what describes a tool's input, hold no settings.
fn is_content(entry: Option<&Entry<'_>>, setting: Node<'_>, key: &str) -> bool {
    match entry {
        Some(entry) => entry.schema == Some(setting) || key == "input_examples",
        None => matches!(key, "messages" | "system"),
    }
}

/// For a key that the spec lists as a switch, whether it holds its tool back.
fn as_switch(value: Node<'_>) -> Option<bool> {
    let key = value.key()?;
    if is_listed(key, stray_key::HOLDS_BACK) {
        Some(as_bool(value) != Some(false))
    } else if is_listed(key, stray_key::LETS_THROUGH) && !is_feature_switch(value) {
        Some(as_bool(value) != Some(true))
    } else {
        None
    }
}

/// `enabled` inside a setting that restricts nothing, such as `citations`, only turns that on or off.
fn is_feature_switch(value: Node<'_>) -> bool {
    let outer_keys: Vec<&str> = value.ancestors().skip(1).map_while(Node::key).collect();
    let is_harmless = |key: &&str| KEYS.known.contains(key) && !KEYS.restricting.contains(key);
    !outer_keys.is_empty() && outer_keys.iter().all(is_harmless)
}

/// Whether the body, or some version of the entry's family, has this key.
fn is_field(entry: Option<&Entry<'_>>, key: &str) -> bool {
    let Some(entry) = entry else { return shapes::BODY.field(key).is_some() };
    let mut versions = entry.version().into_iter().flat_map(|version| version.family.versions);
    key == "type"
        || registry::property(key).is_some()
        || versions.any(|version| version.shape.field(key).is_some())
}
