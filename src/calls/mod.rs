//! Routes the model's tool calls, for an application that runs client tools.
//!
//! ```
//! use serde_json::json;
//! use toolspec::calls::{Destination, Router};
//!
//! let router = Router::new(&json!([{"type": "browser_toolset_20260801"}]))?;
//! let content = [json!({"type": "tool_use", "id": "t1", "toolset_name": "browser", "name": "navigate",
//!                       "input": {"url": "example.com"}})];
//! let results = router.run_batch(&content, |call| match call.destination {
//!     Destination::Member { member, .. } if member.name == "navigate" => Ok(json!("Loaded.")),
//!     _ => Err("Not implemented.".to_owned()),
//! });
//! assert_eq!(results[0]["toolset_name"], "browser");
//! # Ok::<(), toolspec::check::InputError>(())
//! ```

mod call;

use std::collections::HashMap;

use serde_json::Value;

pub use call::{Call, Destination};

use crate::check::{InputError, InputErrorKind};
use crate::json::Document;
use crate::registry::generated::words;
use crate::registry::{self, Caller, Execution, Member, ToolKind, ToolVersion};
use crate::request::Entry;

/// The tools of one request, ready to be called.
#[derive(Debug, Clone)]
pub struct Router {
    tools: Vec<Tool>,
    /// By whether it is a toolset, and its name.
    by_name: HashMap<(bool, String), usize>,
}

/// One entry of `tools` that has a name.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Tool {
    /// Its place in `tools`.
    pub index: usize,
    /// The `name` of its calls, or for a toolset their `toolset_name`.
    pub name: String,
    /// Nothing if its type is not in the registry.
    pub version: Option<&'static ToolVersion>,
    /// It is withheld until a reference loads it.
    pub deferred: bool,
    /// A toolset's enabled members, with `configs` applied.
    pub members: Vec<&'static Member>,
    callers: Vec<&'static Caller>,
    commands_off: Vec<&'static str>,
}

/// A tool as the model names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visible<'r> {
    /// Its `toolset_name`, if it is a member.
    pub toolset: Option<&'r str>,
    /// Its `name`.
    pub name: &'r str,
}

impl Tool {
    fn of(index: usize, entry: &Entry<'_>) -> Option<Self> {
        let version = entry.version();
        let callers = match entry.callers.listed {
            Some(list) => {
                list.items().filter_map(|item| registry::caller(item.as_str()?)).collect()
            }
            None => version.map_or(Vec::new(), |version| version.default_callers.to_vec()),
        };
        let switches = version.into_iter().flat_map(|version| version.command_switches);
        Some(Self {
            index,
            name: entry.name()?.to_owned(),
            version,
            deferred: entry.deferred,
            members: entry.enabled_members().map(|state| state.member).collect(),
            callers,
            commands_off: switches
                .filter(|switch| entry.node.bool_at(switch.field) != Some(true))
                .map(|switch| switch.command)
                .collect(),
        })
    }

    fn is_toolset(&self) -> bool {
        self.version.is_some_and(|version| version.toolset.is_some())
    }
}

impl Router {
    /// Reads a request's `tools` array. Faults in it are the checker's matter, and are passed over.
    pub fn new(tools: &Value) -> Result<Self, InputError> {
        if !tools.is_array() {
            return Err(InputError::new(InputErrorKind::Form, "expected a `tools` array"));
        }
        let doc = Document::from_value(tools)?;
        let tools = doc
            .root()
            .items()
            .enumerate()
            .filter_map(|(index, node)| Tool::of(index, &Entry::read(node, &[])));
        let tools: Vec<Tool> = tools.collect();
        let by_name = tools
            .iter()
            .enumerate()
            .rev()
            .map(|(place, tool)| ((tool.is_toolset(), tool.name.clone()), place))
            .collect();
        Ok(Self { tools, by_name })
    }

    /// The client toolsets, each with its effective members.
    pub fn toolsets(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter().filter(|tool| tool.is_toolset())
    }

    /// The tools that the model sees at the start: none that is deferred or disabled.
    /// An MCP server's tools are not among them, since the request does not list those.
    pub fn visible(&self) -> impl Iterator<Item = Visible<'_>> {
        self.tools.iter().filter(|tool| !tool.deferred).flat_map(|tool| {
            let members = tool
                .members
                .iter()
                .map(|member| Visible { toolset: Some(&tool.name), name: member.name });
            members
                .chain((!tool.is_toolset()).then_some(Visible { toolset: None, name: &tool.name }))
        })
    }

    /// Where a `tool_use` block goes. Any other block, a server call too, gives nothing.
    pub fn route<'a>(&'a self, block: &'a Value) -> Option<Call<'a>> {
        let text = |key| block.get(key).and_then(Value::as_str);
        if text("type") != Some(words::block::CALL) {
            return None;
        }
        let (id, name, toolset) = (text("id")?, text("name")?, text("toolset_name"));
        let tool = self
            .by_name
            .get(&(toolset.is_some(), toolset.unwrap_or(name).to_owned()))
            .map(|&place| &self.tools[place]);
        let input = &block["input"];
        let destination = tool.map_or(Destination::Unknown, |tool| destination(tool, name, input));
        Some(Call {
            id,
            name,
            toolset,
            input,
            destination,
            tool,
            caller: block["caller"]["type"].as_str(),
        })
    }

    /// Answers a turn's calls in order, and gives the `tool_result` blocks for the next message.
    ///
    /// `run` gives a call's content, or why it failed. It is not asked about a call that
    /// [`Call::rejection`] refuses, nor about a member after another of its toolset has failed.
    pub fn run_batch(
        &self,
        content: &[Value],
        mut run: impl FnMut(&Call<'_>) -> Result<Value, String>,
    ) -> Vec<Value> {
        let mut failed: Vec<&str> = Vec::new();
        let mut answer = |call: Call<'_>| {
            call.rejection().unwrap_or_else(|| {
                run(&call).map_or_else(|why| call.error(&why), |content| call.result(content))
            })
        };
        let mut results = Vec::new();
        for call in content.iter().filter_map(|block| self.route(block)) {
            let toolset = call.toolset;
            let follows_failure = toolset.is_some_and(|name| failed.contains(&name));
            let halted = if follows_failure { call.halted() } else { None };
            let result = halted.unwrap_or_else(|| answer(call));
            if result["is_error"] == true && !follows_failure {
                failed.extend(toolset);
            }
            results.push(result);
        }
        results
    }
}

fn destination(tool: &Tool, name: &str, input: &Value) -> Destination {
    let Some(version) = tool.version else { return Destination::Unregistered };
    match (&version.toolset, version.kind) {
        (Some(toolset), _) => match toolset.member(name) {
            Some(member) if tool.members.iter().any(|enabled| enabled.name == name) => {
                Destination::Member { version, member }
            }
            Some(_) => Destination::Disabled,
            None => Destination::Unknown,
        },
        (None, ToolKind::UserDefined) => Destination::Custom,
        (None, _) if version.family.execution == Execution::Server => Destination::Unknown,
        (None, _) => {
            let command = version.input.and_then(|shape| input[shape.tag?].as_str());
            if command.is_some_and(|command| tool.commands_off.contains(&command)) {
                Destination::Disabled
            } else {
                Destination::Client(version)
            }
        }
    }
}
