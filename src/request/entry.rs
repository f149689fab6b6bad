//! One entry of `tools`, read once for all the rules.

use super::types::family_of_type;
use crate::json::{KeySummary, Node};
use crate::registry::generated::{capabilities, versions};
use crate::registry::{self, Caller, Member, ToolKind, ToolVersion, Toolset};
use crate::text::split_dated_type;

#[derive(Clone, Copy, PartialEq)]
pub enum EntryForm {
    Known(&'static ToolVersion),
    /// A type that may be newer than the registry, or that the user allows.
    Unknown,
    /// A type that cannot exist, or no object at all.
    Invalid,
    OpenAi,
    /// An MCP server's form of a tool, in a request.
    McpShaped,
    /// The same in a `tools/list` result, where it belongs.
    McpListed,
}

/// Who may call a tool, by its list or else by its version's default.
#[derive(Clone, Copy, Default)]
pub struct AllowedCallers<'a> {
    pub listed: Option<Node<'a>>,
    pub direct: bool,
    pub code: bool,
    pub legacy: bool,
}

impl AllowedCallers<'_> {
    fn add(&mut self, caller: &Caller) {
        self.direct |= caller.is_direct;
        self.code |= caller.is_code;
        self.legacy |= caller.legacy;
    }

    pub fn lists_code(&self) -> bool {
        self.code && self.listed.is_some()
    }
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub node: Node<'a>,
    pub keys: KeySummary,
    pub form: EntryForm,
    pub type_node: Option<Node<'a>>,
    pub name_node: Option<Node<'a>>,
    pub server_node: Option<Node<'a>>,
    /// The input schema, if the application defines the tool.
    pub schema: Option<Node<'a>>,
    /// `strict`, if it is true.
    pub strict: Option<Node<'a>>,
    pub marker: Option<Node<'a>>,
    pub examples: Option<Node<'a>>,
    pub callers: AllowedCallers<'a>,
    pub deferred: bool,
    /// It is defined in `messages`.
    pub inline: bool,
}

/// An enabled member's settings, with its defaults applied.
pub struct MemberState<'a> {
    pub member: &'static Member,
    pub config: Option<Node<'a>>,
    pub deferred: bool,
}

impl<'a> Entry<'a> {
    pub fn read(node: Node<'a>, allowed_types: &[String]) -> Self {
        let mut entry = Self {
            node,
            keys: KeySummary::default(),
            form: EntryForm::Known(versions::CUSTOM),
            type_node: None,
            name_node: None,
            server_node: None,
            schema: None,
            strict: None,
            marker: None,
            examples: None,
            callers: AllowedCallers::default(),
            deferred: false,
            inline: false,
        };
        let mut foreign = None;
        for (key, value) in node.members_by_bytes() {
            entry.keys.add(key);
            match key {
                b"type" if !value.is_null() => entry.type_node = Some(value),
                b"name" => entry.name_node = Some(value),
                b"mcp_server_name" => entry.server_node = Some(value),
                b"input_schema" => entry.schema = Some(value),
                b"strict" if value.as_bool() == Some(true) => entry.strict = Some(value),
                b"cache_control" if !value.is_null() => entry.marker = Some(value),
                b"input_examples" => entry.examples = Some(value),
                b"allowed_callers" if value.is_array() => entry.callers.listed = Some(value),
                b"defer_loading" => entry.deferred = value.as_bool() == Some(true),
                b"parameters" | b"function" => foreign = Some((EntryForm::OpenAi, value)),
                b"inputSchema" => foreign = Some((EntryForm::McpShaped, value)),
                _ => {}
            }
        }
        entry.form = match (entry.type_node.map(Node::as_str), foreign) {
            _ if !node.is_object() => EntryForm::Invalid,
            (None, Some((form, _))) if entry.schema.is_none() => form,
            (None, _) => entry.form,
            (Some(Some("function")), _) => EntryForm::OpenAi,
            (Some(Some(text)), _) => form_of(text, allowed_types),
            (Some(None), _) => EntryForm::Invalid,
        };
        match entry.form {
            EntryForm::Known(version) => entry.apply_version(version),
            EntryForm::OpenAi => {
                let function = entry.openai_function();
                entry.name_node = function.get("name");
                entry.schema = function.present("parameters").or(entry.schema);
                entry.strict =
                    function.get("strict").filter(|strict| strict.as_bool() == Some(true));
            }
            EntryForm::McpShaped => entry.schema = node.get("inputSchema"),
            _ => (entry.schema, entry.strict) = (None, None),
        }
        entry
    }

    /// A tool of a `tools/list` result, of which only the name and the schema would be sent.
    pub fn read_listed(node: Node<'a>) -> Self {
        let entry = Self::read(node, &[]);
        Self {
            form: EntryForm::McpListed,
            schema: node.get("inputSchema"),
            strict: None,
            marker: None,
            examples: None,
            deferred: false,
            ..entry
        }
    }

    /// The object that holds an OpenAI tool's name and parameters.
    pub fn openai_function(&self) -> Node<'a> {
        self.node.get("function").filter(|function| function.is_object()).unwrap_or(self.node)
    }

    /// Fills in defaults, and forgets properties that the version refuses, so that each is one finding.
    fn apply_version(&mut self, version: &'static ToolVersion) {
        if version.kind != ToolKind::UserDefined {
            let takes = |key| version.availability(key) == registry::Availability::Yes;
            self.schema = None;
            if version.name.is_none() {
                self.name_node = None;
            }
            if self.strict.is_some() && !takes("strict") {
                self.strict = None;
            }
            if self.examples.is_some() && !takes("input_examples") {
                self.examples = None;
            }
            self.callers.listed = self.callers.listed.filter(|list| {
                takes("allowed_callers")
                    || list.len() == 0 && version.shape.field("allowed_callers").is_some()
            });
            self.deferred = match version.kind {
                ToolKind::ClientToolset => {
                    let mut enabled = self.enabled_members().peekable();
                    enabled.peek().is_some() && enabled.all(|state| state.deferred)
                }
                ToolKind::Mcp => self.mcp_tools_are_deferred(),
                _ => self.deferred && takes("defer_loading"),
            };
        }
        match self.callers.listed {
            Some(list) => list
                .items()
                .filter_map(|item| registry::caller(item.as_str()?))
                .for_each(|caller| self.callers.add(caller)),
            None => version.default_callers.iter().for_each(|caller| self.callers.add(caller)),
        }
    }

    fn mcp_tools_are_deferred(&self) -> bool {
        let default = |key| self.node.get("default_config").and_then(|config| config.bool_at(key));
        let (enabled, deferred) =
            (default("enabled").unwrap_or(true), default("defer_loading").unwrap_or(false));
        let named = (self.node.members_at("configs")).map(|(_, config)| {
            (
                config.bool_at("enabled").unwrap_or(enabled),
                config.bool_at("defer_loading").unwrap_or(deferred),
            )
        });
        let mut offered =
            named.chain([(enabled, deferred)]).filter(|(enabled, _)| *enabled).peekable();
        offered.peek().is_some() && offered.all(|(_, deferred)| deferred)
    }

    pub fn version(&self) -> Option<&'static ToolVersion> {
        if let EntryForm::Known(version) = self.form { Some(version) } else { None }
    }

    /// The kind of tool that it is, or would be in the right form.
    pub fn kind(&self) -> Option<ToolKind> {
        match self.form {
            EntryForm::Known(version) => Some(version.kind),
            EntryForm::OpenAi | EntryForm::McpShaped | EntryForm::McpListed => {
                Some(ToolKind::UserDefined)
            }
            EntryForm::Unknown | EntryForm::Invalid => None,
        }
    }

    pub fn is_sandbox(&self) -> bool {
        self.version().is_some_and(|version| is_sandbox(version.family))
    }

    pub fn toolset(&self) -> Option<&'static Toolset> {
        self.version()?.toolset.as_ref()
    }

    pub fn enabled_members(&self) -> impl Iterator<Item = MemberState<'a>> + use<'a> {
        let configs = self.node.get("configs");
        self.toolset().into_iter().flat_map(|toolset| toolset.members).filter_map(move |member| {
            let config = configs.and_then(|configs| configs.get(member.name));
            let setting = |key| config.and_then(|config| config.bool_at(key));
            let deferred = setting("defer_loading").unwrap_or(false);
            let enabled = setting("enabled").unwrap_or(member.enabled);
            enabled.then_some(MemberState { member, config, deferred })
        })
    }

    /// The name that calls and references use: the tool's, or the toolset's.
    pub fn name(&self) -> Option<&'a str> {
        self.name_node
            .and_then(Node::as_str)
            .or_else(|| self.toolset().map(|toolset| toolset.name))
            .or_else(|| self.version()?.name)
    }

    pub fn mcp_server(&self) -> Option<&'a str> {
        if self.kind() == Some(ToolKind::Mcp) { self.server_node?.as_str() } else { None }
    }

    /// What to call it in a message.
    pub fn label(&self) -> Option<&'a str> {
        self.name().or_else(|| self.mcp_server()).or_else(|| self.type_node?.as_str())
    }

    /// The `type` value, or the entry if it has none.
    pub fn type_or_self(&self) -> Node<'a> {
        self.type_node.unwrap_or(self.node)
    }
}

/// Whether the family is the one that runs code.
pub fn is_sandbox(family: &registry::Family) -> bool {
    family.capabilities.contains(&capabilities::code_execution::PROGRAMMATIC_CALLING)
}

/// Whether the version lets a result leave its call running.
pub fn waits(version: &ToolVersion) -> bool {
    version.capabilities.contains(&capabilities::wait::ASYNC_RESULTS)
}

fn form_of(text: &str, allowed: &[String]) -> EntryForm {
    if let Some(version) = registry::version(text) {
        return EntryForm::Known(version);
    }
    let could_be_new = split_dated_type(text).is_some_and(|(_, date)| {
        let known = family_of_type(text).into_iter().flat_map(|family| family.versions);
        known.filter_map(|version| split_dated_type(version.id)).all(|(_, other)| date > other)
    });
    if could_be_new || allowed.iter().any(|name| name == text) {
        EntryForm::Unknown
    } else {
        EntryForm::Invalid
    }
}
