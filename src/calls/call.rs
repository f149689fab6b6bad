//! One routed call, and the results that answer it.

use serde_json::{Value, json};

use super::Tool;
use crate::check::validate::faults;
use crate::json::Document;
use crate::registry::generated::words;
use crate::registry::{self, Member, ToolVersion};
use crate::text::quote;
#[cfg(feature = "tools")]
use crate::tools::{Input, ReadError};

/// Where a call goes.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Destination {
    /// A user-defined tool.
    Custom,
    /// A provided client tool, such as Bash.
    Client(&'static ToolVersion),
    /// An enabled member of a client toolset.
    #[non_exhaustive]
    Member {
        /// The toolset's version.
        version: &'static ToolVersion,
        /// The member.
        member: &'static Member,
    },
    /// A declared tool whose type is not in the registry.
    Unregistered,
    /// A member or command that the request has switched off.
    Disabled,
    /// Nothing that the application declared.
    Unknown,
}

/// A `tool_use` block, routed.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Call<'a> {
    /// Its `id`.
    pub id: &'a str,
    /// Its `name`.
    pub name: &'a str,
    /// Its `toolset_name`, if it is a member's.
    pub toolset: Option<&'a str>,
    /// Its `input`.
    pub input: &'a Value,
    /// Its `caller.type`, if it has one.
    pub caller: Option<&'a str>,
    /// Where it goes.
    pub destination: Destination,
    /// The entry that it calls, if there is one.
    pub tool: Option<&'a Tool>,
}

impl Call<'_> {
    /// What is wrong with the input of a member or a provided client tool; empty if it fits.
    /// A user-defined tool's input is the application's to check.
    pub fn input_faults(&self) -> Vec<String> {
        let shape = match self.destination {
            Destination::Member { member, .. } => Some(member.input),
            Destination::Client(version) => version.input,
            _ => None,
        };
        let Some(shape) = shape else { return Vec::new() };
        match Document::from_value(self.input) {
            Ok(doc) => (faults(shape, doc.root()).into_iter())
                .map(|fault| match fault.help {
                    Some(help) => format!("{} ({help})", fault.message),
                    None => fault.message,
                })
                .collect(),
            Err(error) => vec![error.message],
        }
    }

    /// The input as a type to `match` on. Needs the feature `tools`.
    ///
    /// A tool that is user-defined or unknown gives [`Input::Untyped`]. The error says which key is
    /// missing or of the wrong JSON type; [`input_faults`](Self::input_faults) checks bounds too.
    #[cfg(feature = "tools")]
    #[inline]
    pub fn typed_input(&self) -> Result<Input, ReadError> {
        match self.tool.and_then(|tool| tool.version) {
            Some(version) => Input::read(version, self.name, self.input),
            None => Ok(Input::Untyped(self.input.clone())),
        }
    }

    /// Whether its caller is among the tool's `allowed_callers`. No caller means a direct call,
    /// and equivalent callers count as one.
    pub fn caller_is_allowed(&self) -> bool {
        let Some(tool) = self.tool else { return false };
        let caller = self.caller.map_or(
            registry::callers().iter().copied().find(|caller| !caller.is_code),
            registry::caller,
        );
        match caller {
            // A type without the key is only ever called directly.
            Some(caller) if tool.callers.is_empty() => {
                !caller.is_code
                    && tool.version.is_none_or(|version| version.default_callers.is_empty())
            }
            Some(caller) => {
                tool.callers.iter().any(|allowed| allowed.response_tag() == caller.response_tag())
            }
            None => false,
        }
    }

    /// The error result to send without running the call, if it is disabled or unknown.
    pub fn rejection(&self) -> Option<Value> {
        let name = quote(self.name);
        match self.destination {
            Destination::Disabled => Some(self.error(&format!(
                "This action of {} is disabled.",
                quote(self.toolset.unwrap_or(self.name))
            ))),
            Destination::Unknown => Some(self.error(&format!("There is no tool named {name}."))),
            _ => None,
        }
    }

    /// A `tool_result` block with this content: a string, or an array of blocks.
    pub fn result(&self, content: impl Into<Value>) -> Value {
        let mut result = json!({"type": words::block::RESULT, "tool_use_id": self.id, "content": content.into()});
        if let Some(toolset) = self.toolset {
            result["toolset_name"] = toolset.into();
        }
        result
    }

    /// A `tool_result` block that reports a failure. The service refuses an empty reason, so one is supplied.
    pub fn error(&self, reason: &str) -> Value {
        let mut result = self.result(if reason.is_empty() { "The tool failed." } else { reason });
        result["is_error"] = true.into();
        result
    }

    /// The documented result of a member that is not run because an earlier one failed.
    pub fn halted(&self) -> Option<Value> {
        Some(self.error(self.tool?.version?.toolset.as_ref()?.halt_text))
    }
}
