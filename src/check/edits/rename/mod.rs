//! Rewrites a name or an id everywhere that it occurs.

mod call_ids;

use ahash::{AHashMap, AHashSet};

use super::describing;
use super::names::{Namespace, checksummed};
use crate::check::options::NameStyle;
use crate::check::proposal::{Effect, Proposal, Rename, RenameKind};
use crate::check::validate::fits;
use crate::json::{Edit, Node};
use crate::registry::ToolKind;
use crate::registry::generated::shapes;
use crate::request::schema::Refs;
use crate::request::{Entry, Request};
use crate::text::{is_copyable, quote};

/// The keywords of a schema's root that can name a parameter, and that a rename does not rewrite.
const KEYWORDS_NAMING_PARAMETERS: [&str; 9] = [
    "if",
    "not",
    "allOf",
    "anyOf",
    "oneOf",
    "dependentRequired",
    "dependentSchemas",
    "dependencies",
    "propertyNames",
];

/// Whether the entry is the first of its name.
pub fn owns_name(request: &Request<'_>, entry: &Entry<'_>) -> bool {
    entry.name().and_then(|name| request.named(name)).is_some_and(|first| first.node == entry.node)
}

fn record(request: &Request<'_>, kind: RenameKind, from: &str, to: &str) -> Rename {
    Rename {
        kind,
        from: from.to_owned(),
        to: to.to_owned(),
        tool: None,
        is_of_twin: false,
        custom_id: request.custom_id().filter(|id| is_copyable(id)).map(str::to_owned),
    }
}

/// Tells the model the old name, which carries the meaning and which the prompt may use.
fn noting_old_name(described: Node<'_>, old: &str) -> Option<Edit> {
    if old.trim().is_empty() || !described.is_object() {
        return None;
    }
    describing(described, &format!("Also known as `{old}`."))
}

/// Adds to `proposal` the edits that give the entry, and all that mentions it, a new name.
fn rename_tool(request: &Request<'_>, entry: &Entry<'_>, to: &str, proposal: &mut Proposal) {
    let Some((node, from)) = entry.name_node.and_then(Node::with_str) else {
        return proposal.edits.push(Edit::set(entry.node, "name", to));
    };
    if from == to {
        return;
    }
    // A toolset's calls name its members, so it takes no mentions from a tool of its name.
    let is_owner = owns_name(request, entry)
        || request.named(from).is_some_and(|first| first.toolset().is_some());
    let mentions = if is_owner { request.references().mentions_of(from) } else { &[] };
    proposal.edits.extend([&node].into_iter().chain(mentions).map(|&it| Edit::replace(it, to)));
    if entry.kind() == Some(ToolKind::UserDefined) {
        proposal.edits.extend(noting_old_name(entry.openai_function(), from));
    }
    let rename = Rename { is_of_twin: !is_owner, ..record(request, RenameKind::Tool, from, to) };
    proposal.renames.push(rename);
}

/// Adds to `proposal` the edits that give a provided tool the name that its version fixes.
///
/// A tool of the application's that has this name gives way in the same step, or the calls of the
/// two could no longer be told apart. `None` if the tool that has it cannot be renamed.
pub fn claim_name(
    request: &Request<'_>,
    entry: &Entry<'_>,
    name: &str,
    mut proposal: Proposal,
) -> Option<Proposal> {
    let has_other_name = entry.name_node.and_then(Node::as_str).is_some_and(|own| own != name);
    if has_other_name && let Some(holder) = request.named(name) {
        let new = checksummed(name, shapes::TOOL_NAME);
        if holder.kind() != Some(ToolKind::UserDefined) || request.named(&new).is_some() {
            return None;
        }
        rename_tool(request, holder, &new, &mut proposal);
        proposal.title += &format!(", and rename the other tool of that name to `{new}`");
        if proposal.is_safe() {
            proposal.effect = Effect::Renames;
        }
    }
    rename_tool(request, entry, name, &mut proposal);
    Some(proposal)
}

pub struct Renamer<'r, 'a> {
    request: &'r Request<'a>,
    name_style: NameStyle,
    tools: Option<Namespace<'a>>,
    /// The names that several tools have. No call of such a name can be given to one of them.
    shared_names: Option<AHashSet<&'a str>>,
    /// By call: its new id, if it needs one.
    ids: Option<Vec<Option<String>>>,
    /// What already has a fix that covers all of it.
    done: Option<AHashSet<(RenameKind, usize)>>,
}

impl<'r, 'a> Renamer<'r, 'a> {
    pub fn new(request: &'r Request<'a>) -> Self {
        Self {
            request,
            name_style: NameStyle::default(),
            tools: None,
            shared_names: None,
            ids: None,
            done: None,
        }
    }

    pub fn spelled(self, name_style: NameStyle) -> Self {
        Self { name_style, ..self }
    }

    fn is_shared(&mut self, name: &str) -> bool {
        let shared = self.shared_names.get_or_insert_with(|| {
            let tools = self.request.tools().iter().filter(|entry| entry.toolset().is_none());
            let mut seen = AHashSet::new();
            tools.filter_map(Entry::name).filter(|name| !seen.insert(*name)).collect()
        });
        shared.contains(name)
    }

    /// A name that only the history has is taken too, or those calls would pass to the renamed tool.
    fn new_tool_name(&mut self, old: &str) -> Option<String> {
        let declared = self.request.entries.iter().filter_map(Entry::name);
        let called = self.request.conversation.calls.iter().filter_map(|call| call.name);
        let namespace =
            || Namespace::new(declared.chain(called), shapes::TOOL_NAME, self.name_style);
        self.tools.get_or_insert_with(namespace).new_name(old)
    }

    pub fn tool(&mut self, entry: &Entry<'a>) -> Option<Proposal> {
        let (request, old) = (self.request, entry.name_node?.as_str()?);
        // A definition that is sent again is renamed with the first.
        let is_sent_again = entry.inline && !owns_name(request, entry);
        if entry.kind() != Some(ToolKind::UserDefined)
            || is_sent_again
            || self.is_shared(old)
            || !self.done.get_or_insert_default().insert((RenameKind::Tool, entry.node.index))
        {
            return None;
        }
        let new = self.new_tool_name(old)?;
        let mut proposal = Proposal::renaming(format!("rename the tool to {}", quote(&new)));
        rename_tool(request, entry, &new, &mut proposal);
        Some(proposal)
    }

    /// Renames all of a tool's illegal parameters, in its schema, its examples and its calls.
    pub fn parameters(&mut self, entry: &Entry<'a>) -> Option<Proposal> {
        let (request, schema) = (self.request, entry.schema?);
        if !entry.name().is_none_or(is_copyable)
            || !self.done.get_or_insert_default().insert((RenameKind::Parameter, entry.node.index))
            || mentions_parameters_elsewhere(schema)
        {
            return None;
        }
        let conversation = &request.conversation;
        let calls = request.references().calls_of(entry.name().unwrap_or_default());
        let calls = calls.iter().map(|&it| conversation.blocks[conversation.calls[it].block].node);
        // These wait for a later pass: a tool that shares its name, and inputs that are still text.
        let shares_name = entry.name().is_some() && !owns_name(request, entry);
        if shares_name || calls.clone().any(|call| call.get("input").is_none_or(Node::is_string)) {
            return None;
        }
        let examples = entry.examples.into_iter().flat_map(Node::items);
        let inputs = calls.filter_map(|call| call.get("input"));
        let members = schema
            .get("properties")
            .into_iter()
            .chain(examples)
            .chain(inputs)
            .flat_map(Node::members);
        let names = members.clone().map(|(name, _)| name);
        let namespace = Namespace::new(names, shapes::PROPERTY_KEY, self.name_style);

        let mut proposal = Proposal::renaming("");
        let mut new_names = AHashMap::new();
        for (old, property) in schema.members_at("properties") {
            if is_legal_parameter(property) {
                continue;
            }
            let new = namespace.new_name(old)?;
            proposal.edits.extend(noting_old_name(property, old));
            proposal.renames.push(Rename {
                tool: entry.name().map(str::to_owned),
                ..record(request, RenameKind::Parameter, old, &new)
            });
            new_names.insert(old, new);
        }
        if let [only] = &proposal.renames[..] {
            proposal.title =
                format!("rename the parameter {} to {}", quote(&only.from), quote(&only.to));
        } else if let [first, others @ ..] = &proposal.renames[..] {
            let (from, to, more) = (quote(&first.from), quote(&first.to), others.len());
            proposal.title = format!("rename the parameter {from} to {to}, and {more} more");
        }
        for (key, value) in members {
            proposal.edits.extend(new_names.get(key).map(|new| Edit::rename_key(value, new)));
        }
        for (item, name) in schema.items_at("required").filter_map(Node::with_str) {
            proposal.edits.extend(new_names.get(name).map(|new| Edit::replace(item, new.as_str())));
        }
        Some(proposal)
    }

    pub fn call_id(&mut self, node: Node<'a>) -> Option<Proposal> {
        let (request, conversation) = (self.request, &self.request.conversation);
        let (old, block) = (node.as_str()?, conversation.block_around(node)?);
        let number = block.call?;
        let new = self.ids.get_or_insert_with(|| call_ids::new_ids(conversation))[number].take()?;
        let references = request.references();
        let is_of_twin = conversation.calls[number].repeats_id.is_some();
        let results = references.results_of(number).iter();
        let results = results.filter_map(|&result| conversation.blocks[result].id);
        let callers = if is_of_twin { &[] } else { references.callers_of(old) };
        let ids = [node].into_iter().chain(results).chain(callers.iter().copied());
        let mut proposal = Proposal::lossy(
            format!("give the call the id {}", quote(&new)),
            "the call has another id",
            ids.map(|id| Edit::replace(id, new.as_str())),
        );
        let rename = Rename { is_of_twin, ..record(request, RenameKind::CallId, old, &new) };
        proposal.renames.push(rename);
        Some(proposal)
    }

    /// Gives a legal name to all the calls of a tool that is not declared.
    pub fn call_name(&mut self, node: Node<'a>) -> Option<Proposal> {
        if fits(shapes::CALL_NAME, node) {
            return None;
        }
        self.undeclared(
            node,
            Effect::Changes("the call has another name than the model wrote".into()),
        )
    }

    /// Renames the mentions of a tool that a stored thread holds, as its definition was renamed.
    pub fn stored_tool(&mut self, node: Node<'a>) -> Option<Proposal> {
        self.undeclared(node, Effect::Renames)
    }

    fn undeclared(&mut self, node: Node<'a>, effect: Effect) -> Option<Proposal> {
        let (request, old) = (self.request, node.as_str()?);
        let mentions = request.references().mentions_of(old);
        let is_mention = mentions.binary_search_by_key(&node.index, |it| it.index).is_ok();
        let names = if is_mention { mentions } else { &[node] };
        if request.named(old).is_some()
            || !self.done.get_or_insert_default().insert((RenameKind::Tool, names[0].index))
        {
            return None;
        }
        let new = self.new_tool_name(old)?;
        let edits = names.iter().map(|&name| Edit::replace(name, new.as_str()));
        let mut proposal =
            Proposal { effect, ..Proposal::safe(format!("name the tool {}", quote(&new)), edits) };
        proposal.renames.push(record(request, RenameKind::Tool, old, &new));
        Some(proposal)
    }
}

/// Whether a keyword or a `$ref` that is not rewritten could name a root parameter.
fn mentions_parameters_elsewhere(schema: Node<'_>) -> bool {
    let is_renamed =
        |node: Node<'_>| node.parent() == schema.get("properties") && !is_legal_parameter(node);
    let leads_to_renamed = |target: Node<'_>| {
        target == schema || target.ancestors().take_while(|node| *node != schema).any(is_renamed)
    };
    KEYWORDS_NAMING_PARAMETERS.iter().any(|keyword| schema.get(keyword).is_some())
        || Refs::of(schema).all.iter().filter_map(|(_, target)| *target).any(leads_to_renamed)
}

/// Whether the key of this member of `properties` is one that the service takes.
pub fn is_legal_parameter(property: Node<'_>) -> bool {
    fits(shapes::PROPERTY_KEY, property.key_node())
}
