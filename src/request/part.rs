//! Tells apart the forms in which people have requests.

use ahash::AHashSet;

use super::types::family_of;
use crate::json::{InputError, InputErrorKind, KeySummary, Node};
use crate::registry;
use crate::registry::generated::shapes;
use crate::text::{is_listed, split_dated_type};

/// One request of the input, or the tools that stand for one.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub node: Node<'a>,
    pub form: InputForm,
    /// Of a body's keys. The rules ask for dozens, and most are absent.
    keys: KeySummary,
    /// The item around it, if it is a request of a Message Batch.
    pub batch_item: Option<Node<'a>>,
    /// How many items stand before it in its batch.
    pub batch_position: usize,
    /// An earlier item of its batch has the same `custom_id`.
    pub repeats_custom_id: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputForm {
    Body,
    Tools,
    Tool,
    /// The `tools` array of an MCP `tools/list` result.
    McpListing,
    /// A Message Batch with no request. The node is its empty list.
    EmptyBatch,
}

const FORMS: &str = "expected a Messages request, a `tools` array, one tool, an MCP `tools/list` result or a Message Batch";

fn refuse<T>(message: impl Into<String>) -> Result<T, InputError> {
    Err(InputError::new(InputErrorKind::Form, message))
}

impl<'a> Part<'a> {
    pub fn split(root: Node<'a>) -> Result<Vec<Self>, InputError> {
        let part = |node, form| Ok(vec![Self::new(node, form)]);
        let body = Self::new(root, InputForm::Body);
        let is_batch = body.get("requests").or(body.get("custom_id")).is_some();
        if body.get("model").and(body.get("messages")).is_some()
            && !is_batch
            && !has_converse_key(body)
        {
            return Ok(vec![body]);
        }
        match root.get("requests").filter(|requests| requests.is_array()) {
            Some(requests) if requests.len() > 0 => return Self::batch_items(requests, is_body),
            Some(requests) if root.len() == 1 => return part(requests, InputForm::EmptyBatch),
            _ => {}
        }
        if is_batch_item(root) {
            return Ok(vec![Self::batch_item(root, is_body)?]);
        }
        if has_converse_key(body) || has_converse_blocks(body) {
            return refuse("this is a Bedrock Converse request; only InvokeModel bodies are read");
        }
        if let Some(tools) = mcp_listing(root) {
            return part(tools, InputForm::McpListing);
        }
        match root {
            _ if is_body(root) => part(root, InputForm::Body),
            _ if is_tool(root) => part(root, InputForm::Tool),
            _ if root.is_array() && (root.len() == 0 || root.items().any(is_tool)) => {
                part(root, InputForm::Tools)
            }
            _ if root.items().any(is_body) => {
                refuse("this is an array of requests; write one to a line, as JSON Lines")
            }
            _ if root.str_at("type") == Some("message") => {
                refuse(format!("this is a response; {FORMS}"))
            }
            _ if is_body_in_other_case(root) => part(root, InputForm::Body),
            _ => refuse(format!("{FORMS}, and this is none of them")),
        }
    }

    /// [`split`](Self::split) for what is known to be sent to an endpoint, however little it holds.
    pub fn split_sent(root: Node<'a>) -> Result<Vec<Self>, InputError> {
        let has_only_fields = || root.members().all(|(key, _)| shapes::BODY.field(key).is_some());
        match Self::split(root) {
            Err(_) if root.is_object() && has_only_fields() => {
                Ok(vec![Self::new(root, InputForm::Body)])
            }
            parts => parts,
        }
    }

    /// [`split`](Self::split) for bodies that an edit may have left without the keys that tell them.
    pub fn split_edited(root: Node<'a>) -> Result<Vec<Self>, InputError> {
        if let Ok(parts) = Self::split(root) {
            return Ok(parts);
        }
        match root.get("requests").filter(|requests| requests.is_array()) {
            Some(requests) => Self::batch_items(requests, Node::is_object),
            None if is_batch_item(root) => Ok(vec![Self::batch_item(root, Node::is_object)?]),
            None => Ok(vec![Self::new(root, InputForm::Body)]),
        }
    }

    fn new(node: Node<'a>, form: InputForm) -> Self {
        let keys =
            if form == InputForm::Body { KeySummary::of(node) } else { KeySummary::default() };
        Self { node, form, keys, batch_item: None, batch_position: 0, repeats_custom_id: false }
    }

    fn batch_items(
        requests: Node<'a>,
        is_body: fn(Node<'a>) -> bool,
    ) -> Result<Vec<Self>, InputError> {
        let mut ids = AHashSet::new();
        let part = |(batch_position, item): (usize, Node<'a>)| {
            let repeats_custom_id = item.str_at("custom_id").is_some_and(|id| !ids.insert(id));
            Ok(Self { batch_position, repeats_custom_id, ..Self::batch_item(item, is_body)? })
        };
        requests.items().enumerate().map(part).collect()
    }

    fn batch_item(item: Node<'a>, is_body: fn(Node<'a>) -> bool) -> Result<Self, InputError> {
        match item.get("params").filter(|params| is_body(*params)) {
            Some(node) => Ok(Self { batch_item: Some(item), ..Self::new(node, InputForm::Body) }),
            None => {
                let pointer = item.pointer().unwrap_or_default();
                refuse(format!("the batch item has no Messages request at {pointer}/params"))
            }
        }
    }

    /// The top-level object, if this is more than tools.
    pub fn body(self) -> Option<Node<'a>> {
        (self.form == InputForm::Body).then_some(self.node)
    }

    /// A top-level value of the body, unless it is null.
    #[inline(always)]
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.get_or_null(key).filter(|value| !value.is_null())
    }

    #[inline(always)]
    pub fn get_or_null(self, key: &str) -> Option<Node<'a>> {
        if self.keys.may_have(key) { self.node.get(key) } else { None }
    }

    pub fn context_edits(self) -> impl Iterator<Item = Node<'a>> {
        self.get("context_management").into_iter().flat_map(|settings| settings.items_at("edits"))
    }
}

fn is_batch_item(node: Node<'_>) -> bool {
    node.get("custom_id").is_some() || node.len() == 1 && node.get("params").is_some()
}

fn is_body(node: Node<'_>) -> bool {
    let addressed = ["model", "max_tokens", "anthropic_version", "betas", "mcp_servers"]
        .iter()
        .any(|key| node.get(key).is_some());
    let Some(messages) = node.get("messages") else {
        let has_tools = node.get("tools").is_some_and(|tools| {
            tools.is_array()
                && (addressed || node.len() == 1 && tools.len() == 0 || tools.items().any(is_tool))
        });
        let has_settings =
            node.get("max_tokens").or(node.get("model").and(node.get("system"))).is_some();
        return has_tools && node.get("mcp_server_name").is_none()
            || has_settings && !is_tool(node);
    };
    addressed
        || messages.is_array()
            && (node.get("tools").is_some()
                || messages.items().any(|message| message.get("role").is_some()))
}

/// As a serializer writes a body that was not told the API's names, such as `MaxTokens`.
fn is_body_in_other_case(node: Node<'_>) -> bool {
    let has = |names: &[&str]| node.members().any(|(key, _)| is_listed(key, names));
    has(&["messages"]) && has(&["model", "max_tokens"])
}

fn has_converse_key(body: Part<'_>) -> bool {
    body.get("toolConfig")
        .or(body.get("inferenceConfig"))
        .or(body.get("additionalModelRequestFields"))
        .is_some()
}

/// Bedrock's Converse API names a block by its one key, not by a `type`.
fn has_converse_blocks(body: Part<'_>) -> bool {
    let is_addressed =
        ["model", "max_tokens", "anthropic_version"].iter().any(|key| body.get(key).is_some());
    let blocks = || body.node.items_at("messages").flat_map(|message| message.items_at("content"));
    let is_keyed =
        |block: Node<'_>| block.is_object() && block.len() == 1 && block.get("type").is_none();
    !is_addressed && blocks().next().is_some() && blocks().all(is_keyed)
}

fn is_tool(node: Node<'_>) -> bool {
    let named = node.get("name").is_some();
    let is_type = |text: &str| {
        registry::version(text).is_some()
            || named && (split_dated_type(text).is_some() || family_of(text).is_some())
            || split_dated_type(text).is_some_and(|(stem, _)| family_of(stem).is_some())
    };
    node.get("input_schema").is_some()
        || node.get("inputSchema").is_some()
        || named && node.get("parameters").is_some()
        || node.str_at("type").is_some_and(|text| text == "function" || is_type(text))
}

/// The tools of a `tools/list` result, bare or in its JSON-RPC envelope.
fn mcp_listing(root: Node<'_>) -> Option<Node<'_>> {
    if let Some(result) = root.get("result") {
        return result.get("tools").filter(|tools| tools.is_array());
    }
    let only_listing = root.members().all(|(key, _)| {
        matches!(key, "tools" | "nextCursor" | "_meta" | "resultType" | "ttlMs" | "cacheScope")
    });
    let is_listed = |tools: &Node<'_>| match tools.len() {
        0 => tools.is_array() && root.len() > 1,
        _ => tools.items().any(|tool| tool.get("inputSchema").is_some()),
    };
    root.get("tools").filter(|tools| only_listing && is_listed(tools))
}
