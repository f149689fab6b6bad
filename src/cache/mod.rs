//! Which tools are in the cached prefix, and what a change between two requests costs.
//!
//! ```
//! use toolspec::cache::{Outcome, Prefix};
//!
//! let before = Prefix::of(r#"[{"name": "a", "input_schema": {"type": "object"}}]"#)?;
//! let after = Prefix::of(
//!     r#"[{"name": "a", "input_schema": {"type": "object"}},
//!         {"name": "b", "input_schema": {"type": "object"}, "defer_loading": true}]"#,
//! )?;
//! assert_eq!(before.compare(&after).tools_prefix, Outcome::Survives);
//! # Ok::<(), toolspec::check::InputError>(())
//! ```

mod compare;

use serde::Serialize;
use serde_json::Value;

pub use compare::{Comparison, Difference, Outcome};

use crate::check::{InputError, InputErrorKind, as_text};
use crate::json::{Document, Node};
use crate::registry::generated::params::{
    CACHE_MESSAGE_KEYS, CACHE_NEUTRAL_KEYS, CACHE_SYSTEM_KEYS,
};
use crate::registry::{CacheLevel, ToolKind};
use crate::request::{self, Entry, Part, Request};

/// The cached prefix of one request. It serializes as `toolspec cache --format json` prints it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Prefix {
    /// The tools in the prefix, in order.
    pub loaded: Vec<Tool>,
    /// The tools that are left out of it until a reference loads them.
    pub deferred: Vec<Tool>,
    /// The breakpoints, in the order of the prompt.
    pub breakpoints: Vec<Breakpoint>,
    #[serde(skip)]
    settings: Vec<CachedSetting>,
}

/// A setting that counts toward a later level than the tools.
#[derive(Debug, Clone)]
struct CachedSetting {
    level: CacheLevel,
    pointer: &'static str,
    value: Option<Value>,
}

/// One entry of `tools`.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Tool {
    /// Its name, or else its server or type.
    pub name: String,
    /// Where it is.
    pub pointer: String,
    /// The first level that adding or removing it voids.
    #[serde(serialize_with = "as_text")]
    pub level: CacheLevel,
    /// Its keys that may count, each with its value and that value's text, which keeps key order.
    #[serde(skip)]
    keys: Vec<(String, Value, String)>,
    /// A client toolset's enabled members.
    #[serde(skip)]
    members: Vec<&'static str>,
}

/// A place where a cached prefix ends.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Breakpoint {
    /// The `cache_control` value.
    pub pointer: String,
    /// The level that it falls in.
    #[serde(serialize_with = "as_text")]
    pub level: CacheLevel,
    /// Its lifetime.
    pub ttl: String,
    /// Where it falls, in words.
    pub falls: String,
}

impl Prefix {
    /// Reads one request, or its tools alone.
    pub fn of(text: &str) -> Result<Self, InputError> {
        let doc = Document::parse(text)?;
        let [part] = Part::split(doc.root())?[..] else {
            return Err(InputError::new(InputErrorKind::Form, "expected one request, not a batch"));
        };
        let request = Request::read(part, &[]);
        let tools = |deferred| {
            request
                .tools()
                .iter()
                .filter(|entry| entry.deferred == deferred)
                .map(Tool::of)
                .collect()
        };
        let explicit = request::markers(&request).into_iter().map(|marker| {
            let falls = match request.entry_around(marker.owner).filter(|entry| !entry.inline) {
                Some(entry) => falls_on(entry),
                None => "after this block".to_owned(),
            };
            Breakpoint::of(marker.node, marker.level, falls)
        });
        let automatic = part.get("cache_control").map(|node| {
            Breakpoint::of(
                node,
                CacheLevel::Messages,
                "after the last block that can be cached".to_owned(),
            )
        });
        let setting = |level, pointer: &'static str| {
            let value = part
                .body()
                .and_then(|body| body.path(&pointer.split('/').skip(1).collect::<Vec<_>>()));
            let value = value.filter(|value| !value.is_null()).map(without_markers);
            CachedSetting { level, pointer, value }
        };
        let system = CACHE_SYSTEM_KEYS.iter().map(|pointer| setting(CacheLevel::System, pointer));
        Ok(Self {
            loaded: tools(false),
            deferred: tools(true),
            breakpoints: explicit.chain(automatic).collect(),
            settings: system
                .chain(
                    CACHE_MESSAGE_KEYS.iter().map(|pointer| setting(CacheLevel::Messages, pointer)),
                )
                .collect(),
        })
    }
}

fn without_markers(node: Node<'_>) -> Value {
    let mut value = node.to_value();
    for block in value.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        block.remove("cache_control");
    }
    value
}

fn falls_on(entry: &Entry<'_>) -> String {
    let name = crate::text::quote(entry.label().unwrap_or_default());
    match entry.kind() {
        _ if entry.deferred => format!("on {name}, which is deferred and not in the prefix"),
        Some(ToolKind::Mcp) => format!("after the last tool of the server {name}"),
        Some(ToolKind::ClientToolset) => format!("after the whole toolset {name}"),
        _ => format!("after {name}"),
    }
}

impl Breakpoint {
    fn of(marker: Node<'_>, level: CacheLevel, falls: String) -> Self {
        Self {
            pointer: marker.pointer().unwrap_or_default(),
            level,
            ttl: request::lifetime(marker).to_owned(),
            falls,
        }
    }
}

impl Tool {
    fn of(entry: &Entry<'_>) -> Self {
        let counts = |(key, value): &(&str, Node<'_>)| {
            !CACHE_NEUTRAL_KEYS.contains(key)
                && !value.is_null()
                && *key != "type"
                && (*key != "configs" || entry.toolset().is_none())
        };
        let keys = entry
            .node
            .members()
            .filter(counts)
            .map(|(key, value)| (key.to_owned(), value.to_value(), value.to_text()));
        // An alias, or `custom` spelt out, is the same type.
        let kind = entry
            .version()
            .map(|version| version.id)
            .or(entry.type_node.and_then(Node::as_str))
            .unwrap_or_default();
        Self {
            name: entry.label().unwrap_or_default().to_owned(),
            pointer: entry.node.pointer().unwrap_or_default(),
            level: entry.version().map_or(CacheLevel::Tools, |version| version.family.cached_in),
            keys: [("type".to_owned(), kind.into(), String::new())]
                .into_iter()
                .chain(keys)
                .collect(),
            members: entry.enabled_members().map(|state| state.member.name).collect(),
        }
    }
}
