//! Types for tools, their calls and their results, generated from the same data as the [registry](crate::registry).
//!
//! | To | Use |
//! | --- | --- |
//! | declare a provided tool | its version's builder, such as [`WebSearch20260318`] |
//! | declare a tool of your own | [`Custom`] |
//! | hold, read or write any entry of `tools` | [`Tool`] |
//! | learn the beta headers to send | [`headers`] |
//! | pick the version for a model | [`resolve`](crate::registry::resolve), then [`tool`](crate::registry::Resolution::tool) |
//! | change a setting in whichever version | its family's type, such as [`AnyWebSearch`] |
//! | act on a call of a client tool | [`Input`] |
//! | read what a server tool did | [`ServerBlock`] |
//!
//! # Declaring tools
//!
//! `new` takes the required fields, and each optional one has a method. `type` and a fixed
//! `name` are written for you. The fields are public too.
//!
//! ```
//! use serde_json::json;
//! use toolspec::tools::{CacheControl, CacheTtl, Custom, Tool, WebSearch20260318};
//!
//! let tools: Vec<Tool> = vec![
//!     WebSearch20260318::new().max_uses(3).allowed_domains(["example.com"]).into(),
//!     Custom::new("get_time", json!({"type": "object"}))
//!         .description("Tells the time.")
//!         .cache_control(CacheControl::new().ttl(CacheTtl::OneHour))
//!         .into(),
//! ];
//! assert_eq!(
//!     tools[0].to_value(),
//!     json!({"type": "web_search_20260318", "name": "web_search",
//!            "max_uses": 3, "allowed_domains": ["example.com"]})
//! );
//! ```
//!
//! The types hold the keys and the JSON types. They leave to `toolspec::check` the bounds, the
//! content of schemas and examples, and the rules that span several fields.
//!
//! # Any version of a family
//!
//! Code that matches on versions passes over the next one. A family's type does not: it holds
//! any version, even one that is newer than this release.
//!
//! ```
//! use toolspec::registry::{self, families, models, platforms};
//! use toolspec::tools::{AnyWebSearch, ResponseInclusion, Tool};
//!
//! let found = registry::resolve(families::WEB_SEARCH, models::CLAUDE_OPUS_5_5, platforms::VERTEX, &[])?;
//! let mut search = AnyWebSearch::try_from(found.tool())?;
//! search.set_max_uses(3); // Every version has it.
//! if let Err(lacking) = search.set_response_inclusion(ResponseInclusion::Excluded) {
//!     println!("{lacking}"); // Only some do, so there is a result.
//! }
//! assert_eq!(Tool::from(search).to_value()["max_uses"], 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Tool`] has its name and the common properties in the same way.
//!
//! # Acting on a call
//!
//! ```
//! use serde_json::json;
//! use toolspec::tools::{BrowserToolset20260801Input as Browser, Target};
//!
//! let input = json!({"target": {"type": "coordinate", "x": 10, "y": 20}});
//! let done = match Browser::read("left_click", &input)? {
//!     Browser::Navigate { url, .. } => format!("opened {url}"),
//!     Browser::LeftClick { target: Target::Coordinate { x, y, .. }, .. } => format!("clicked {x},{y}"),
//!     other => format!("{} is not implemented", other.name()),
//! };
//! assert_eq!(done, "clicked 10,20");
//! # Ok::<(), toolspec::tools::ReadError>(())
//! ```
//!
//! The input of a tool with commands, such as [`Memory20250818Input`], is read with serde. With
//! the feature `check`, `calls::Call::typed_input` picks the type for you.
//!
//! # What a server tool did
//!
//! ```
//! use toolspec::tools::{ServerBlock, ServerInput, WebSearchErrorCode};
//!
//! let content = r#"[
//!     {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "tides"}},
//!     {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1",
//!      "content": {"type": "web_search_tool_result_error", "error_code": "max_uses_exceeded"}},
//!     {"type": "text", "text": "I could not look that up."}
//! ]"#;
//! for block in serde_json::from_str::<Vec<ServerBlock>>(content)? {
//!     match block {
//!         ServerBlock::ServerToolUse(call) => {
//!             if let ServerInput::WebSearch(input) = call.typed_input()? {
//!                 assert_eq!(input.query, "tides");
//!             }
//!         }
//!         ServerBlock::WebSearchToolResult(result) => {
//!             assert_eq!(result.error_code(), Some(WebSearchErrorCode::MaxUsesExceeded));
//!         }
//!         _ => {}
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Nothing is lost
//!
//! What is read is written back as the same JSON value.
//!
//! | What was read | Where it is |
//! | --- | --- |
//! | an unknown key | in the object's `extra` |
//! | an alias of the `type` | in `extra` |
//! | `null` for an optional field | the field is `None`, and `extra` has the null |
//! | `3.0` or `1e30` for an integer | the field has the nearest `i64`, and `extra` the number |
//! | an unknown value, command or member | in its enum's `Unknown` |
//! | an unknown `type` | in [`Tool::Unknown`] or [`ServerBlock::Other`] |
//! | an entry or block without a required key, or with a value of the wrong JSON type | in [`Tool::Invalid`] or [`ServerBlock::Invalid`] |
//!
//! A field that you change wins over `extra`. To send a key that is newer than this release, put
//! it there:
//!
//! ```
//! use serde_json::json;
//! use toolspec::tools::Tool;
//!
//! let mut tool = Tool::from(json!({"type": "web_fetch_20260318", "name": "web_fetch", "citations": null}));
//! if let Tool::WebFetch20260318(fetch) = &mut tool {
//!     fetch.max_uses = Some(2);
//!     fetch.extra.insert("newer_key".into(), true.into());
//! }
//! assert_eq!(
//!     tool.to_value(),
//!     json!({"type": "web_fetch_20260318", "name": "web_fetch", "citations": null,
//!            "max_uses": 2, "newer_key": true})
//! );
//! ```
//!
//! Two values are equal, and hash alike, if they are the same JSON value, whatever the order of
//! its keys. Numbers beyond 64 bits need serde_json's feature `arbitrary_precision`.
//!
//! # The order of keys
//!
//! The model reads a schema's properties in order, and another order misses the prompt cache. So
//! what serde reads is written with every key in its place, even after you change a field.
//!
//! A [`serde_json::Value`] sorts its keys, unless your build has serde_json's `preserve_order`.
//! So put `Vec<Tool>` in a struct of your own and not in `json!`, and give a new tool its schema
//! as an [`OrderedValue`]:
//!
//! ```
//! use toolspec::tools::{Custom, Tool};
//!
//! let schema = r#"{"type":"object","properties":{"reasoning":{},"answer":{}}}"#;
//! let mut tool = Tool::from(Custom::new_ordered("grade", schema.parse()?));
//! tool.set_defer_loading(true)?;
//! assert!(serde_json::to_string(&tool)?.contains(schema));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Mistakes that do not compile
//!
//! A property that a version lacks has no method. These are right:
//!
//! ```
//! # use serde_json::json;
//! # use toolspec::tools::*;
//! let _ = Bash20250124::new().strict(true);
//! let _ = Bash20250124::new().input_examples([json!({"command": "ls"})]);
//! let _ = BrowserToolset20260801::new().defer_members();
//! let _ = BrowserToolset20260801::new().disable(BrowserToolset20260801Member::Screenshot);
//! ```
//!
//! A toolset cannot be strict:
//!
//! ```compile_fail,E0599
//! # use toolspec::tools::*;
//! let _ = BrowserToolset20260801::new().strict(true);
//! ```
//!
//! A server tool takes no examples:
//!
//! ```compile_fail,E0599
//! # use serde_json::json;
//! # use toolspec::tools::*;
//! let _ = WebSearch20260318::new().input_examples([json!({"query": "news"})]);
//! ```
//!
//! A toolset is deferred through its members, not on its entry:
//!
//! ```compile_fail,E0599
//! # use toolspec::tools::*;
//! let _ = BrowserToolset20260801::new().defer_loading(true);
//! ```
//!
//! A member must exist:
//!
//! ```compile_fail,E0599
//! # use toolspec::tools::*;
//! let _ = BrowserToolset20260801::new().disable(BrowserToolset20260801Member::ScreenShot);
//! ```
//!
//! # Updates
//!
//! Every type, and every variant with named fields, is `#[non_exhaustive]`, so a new version, field,
//! value or member breaks no build. What was in `extra` or `Unknown` then gets a field or a variant.
//!
//! If a new version lacks a field that all the earlier ones had, the family's setter starts to
//! return a `Result`, and the compiler warns wherever that is not used.
//!
//! The types follow the facts: where a field turns out to be wrong, its type changes in the next
//! minor release, and the changelog says how.

mod error;
mod fields;
mod headers;
mod json;
mod ordered;
mod server;
#[cfg(all(test, feature = "check"))]
mod tests;
mod tool;
mod toolset;

#[allow(
    non_camel_case_types,
    non_snake_case,
    unused_mut,
    clippy::all,
    reason = "the spec decides the names, sizes and arguments"
)]
mod generated {
    use std::borrow::{Borrow, BorrowMut};
    use std::collections::BTreeMap;

    use serde_json::{Map, Value};

    use super::error::{FieldError, ReadError};
    use super::json::{self, Json, Reader, Source, Word, Writer, compared_by, serde_through_json};
    use super::ordered::{KeyOrder, OrderedValue};
    use super::tool::{WrongTool, family_type, version_type};
    use super::toolset::{self, toolset_methods};
    use super::{fields, server};
    use crate::registry::{ToolVersion, families, versions};

    include!(concat!(env!("OUT_DIR"), "/types.rs"));
}

pub use error::{FieldError, ReadError};
pub use generated::*;
pub use headers::headers;
pub use ordered::OrderedValue;
pub use tool::WrongTool;
