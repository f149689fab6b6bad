//! Says what stands at a place in a request, by the names that its author knows.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use crate::check::secrets::{mask_pointer, mask_text};
use crate::json::Node;
use crate::text::{is_copyable, quote};

/// How clients join `mcp`, a server's name and a tool's name into one.
const MCP_JOINTS: [&str; 2] = ["__", "--"];

/// The part of a request that a message is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Culprit {
    /// An RFC 6901 pointer to it.
    pub pointer: String,
    /// The `type` of the entry or block that holds it, or the `role` of the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The tool that it defines, calls or answers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<String>,
    /// That tool's MCP server, if the request or the tool's name shows one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mcp_server: Option<String>,
}

impl Culprit {
    /// `message` may name a call by its id, which tells the calls of one turn apart.
    pub(super) fn at(node: Node<'_>, message: &str) -> Self {
        let pointer = mask_pointer(&node.pointer().unwrap_or_else(|nearest| nearest));
        let owner = owner(node);
        let subject = owner.map(|owner| call_concerned(owner, message).unwrap_or(owner));
        let named = |key| subject?.str_at(key);
        let is_server = subject.and_then(list_key) == Some("mcp_servers");
        let tool = named("name").or_else(|| subject?.get("function")?.str_at("name"));
        let server = named("mcp_server_name").or(named("server_name"));
        let (tool, server) =
            if is_server { (None, tool) } else { (tool, server.or(tool.and_then(server_in_name))) };
        let kind = owner.and_then(|owner| owner.str_at("type").or(owner.str_at("role")));
        let copy = |text: Option<&str>| {
            text.filter(|text| is_copyable(text)).map(|text| mask_text(text).into_owned())
        };
        Self {
            pointer,
            kind: if is_server { None } else { copy(kind) },
            tool: copy(tool),
            mcp_server: copy(server),
        }
    }
}

/// The key of the list that `node` is an item of.
fn list_key(node: Node<'_>) -> Option<&str> {
    node.parent().filter(|list| list.is_array())?.key()
}

/// The entry, block or message around `node`. Lists further in belong to a schema or an input.
fn owner(node: Node<'_>) -> Option<Node<'_>> {
    let is_item = |node: &Node<'_>| node.parent().is_some_and(Node::is_array);
    let mut items: Vec<Node<'_>> = node.ancestors().filter(is_item).collect();
    items.pop_if(|outermost| outermost.get("params").is_some());
    let outermost = items.pop()?;
    let block = if list_key(outermost) == Some("messages") { items.pop() } else { None };
    block.or(Some(outermost))
}

/// The call that a result answers, or the call of a turn whose id the message quotes.
fn call_concerned<'a>(owner: Node<'a>, message: &str) -> Option<Node<'a>> {
    let blocks = |message: Node<'a>| message.items_at("content");
    let Some(answered) = owner.str_at("tool_use_id") else {
        let is_quoted = |id: &str| !id.is_empty() && message.contains(id);
        return blocks(owner).find(|block| block.str_at("id").is_some_and(is_quoted));
    };
    let messages = owner.ancestors().find(|node| node.key() == Some("messages"))?;
    messages.items().flat_map(blocks).find(|block| block.str_at("id") == Some(answered))
}

fn server_in_name(tool: &str) -> Option<&str> {
    let rest = tool.strip_prefix("mcp")?;
    MCP_JOINTS.iter().find_map(|joint| Some(rest.strip_prefix(joint)?.split_once(joint)?.0))
}

impl Display for Culprit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.pointer.is_empty() {
            return f.write_str("the request as a whole");
        }
        if let Some(tool) = &self.tool {
            write!(f, "tool {}, ", quote(tool))?;
        }
        if let Some(server) = &self.mcp_server {
            write!(f, "MCP server {}, ", quote(server))?;
        }
        write!(f, "at {}", quote(&self.pointer))?;
        self.kind.as_ref().map_or(Ok(()), |kind| write!(f, " ({})", quote(kind)))
    }
}
