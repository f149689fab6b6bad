//! MCP servers and their toolsets.

use ahash::{AHashMap, AHashSet};

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::{Validator, fits};
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{features, rules, shapes, versions};
use crate::registry::{Severity, ToolKind};
use crate::request::{Entry, InputForm};
use crate::text::{closest, quote};

/// No more toolsets and servers than this are compared with each other for a slip.
const MAX_UNRESOLVED: usize = 32;

pub fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    check_pages(cx);
    let list = request.part.get("mcp_servers");
    if let Some(list) = list {
        Validator::for_settings(&mut cx.findings, None).run(shapes::MCP_SERVERS, list);
    }
    if !request.has_mcp {
        // The key needs its header whatever it holds.
        if let Some(empty) = list.filter(|list| list.is_array())
            && let Some(finding) = cx.uses(features::MCP_SERVERS, empty, rules::MODEL_LACKS_TOOL)
        {
            finding.doubtful_if(true);
        }
        return;
    }
    let mut toolsets: AHashMap<&str, &Entry<'_>> = AHashMap::new();
    for entry in &request.entries {
        let Some(name) = entry.mcp_server() else { continue };
        let node = entry.server_node.unwrap_or(entry.node);
        let first = *toolsets.entry(name).or_insert(entry);
        if first.node != entry.node && !entry.inline {
            let message = format!(
                "the toolset at {} names the same server",
                first.node.pointer().unwrap_or_default()
            );
            cx.report(rules::MCP_TOOLSET_DUPLICATE, node, message)
                .fix(Proposal::removing_copy(entry.node, first.node));
        }
        check_pinned_list(cx, entry);
    }
    let Some(list) = list.filter(|list| list.len() > 0) else { return };
    if toolsets.is_empty() {
        cx.uses(features::MCP_SERVERS, list, rules::MODEL_LACKS_TOOL);
    }
    if !cx.target.refuses(&features::MCP_SERVERS.support) {
        check_servers(cx, list, &toolsets);
    }
}

fn check_pages(cx: &mut Context<'_, '_>) {
    let part = cx.request.part;
    if part.form == InputForm::McpListing
        && let Some(cursor) = part.node.parent().and_then(|result| result.get("nextCursor"))
        && cursor.as_str().is_some_and(|cursor| !cursor.is_empty())
    {
        let message = "the listing has further pages, whose tools are not checked";
        cx.report(rules::MCP_LISTING_PARTIAL, cursor, message);
    }
}

fn check_pinned_list<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    let Some(pinned) = entry.node.get("tools").filter(|tools| tools.is_array()) else { return };
    let names: AHashSet<&str> = pinned.items().filter_map(|tool| tool.str_at("name")).collect();
    for (name, config) in entry.node.members_at("configs").filter(|(name, _)| !names.contains(name))
    {
        cx.report(
            rules::MCP_CONFIG_UNKNOWN_TOOL,
            config,
            format!("the toolset's `tools` has no tool named {}", quote(name)),
        );
    }
}

/// The rules that hold only under the headers that have toolsets.
fn check_servers<'a>(
    cx: &mut Context<'_, 'a>,
    list: Node<'a>,
    toolsets: &AHashMap<&str, &Entry<'a>>,
) {
    let request = cx.request;
    let lifted = cx.is_lifted(rules::MCP_SERVER_UNUSED);
    if lifted == Some(true) {
        return;
    }
    let maybe_oldest_header =
        cx.is_lifted(rules::MCP_TOOL_CONFIGURATION) != Some(false) && toolsets.is_empty();
    let served: AHashSet<&str> = list.items().filter_map(|server| server.str_at("name")).collect();
    let is_unresolved = |entry: &&Entry<'a>| {
        (entry.kind() == Some(ToolKind::Mcp) || entry.server_node.is_some())
            && entry.mcp_server().is_none_or(|name| !served.contains(name))
    };
    let unresolved: Vec<_> =
        request.entries.iter().filter(is_unresolved).take(MAX_UNRESOLVED).collect();
    for server in list.items() {
        if !maybe_oldest_header && let Some(filter) = server.present("tool_configuration") {
            cx.report(
                rules::MCP_TOOL_CONFIGURATION,
                filter,
                "`tool_configuration` is documented only for the oldest MCP beta header",
            );
        }
        let Some(name) = server.str_at("name") else { continue };
        if toolsets.contains_key(name) || request.has_unseen_tools {
            continue;
        }
        let finding = cx.report(
            rules::MCP_SERVER_UNUSED,
            server,
            format!("no toolset names the server {}", quote(name)),
        );
        let fix = match unresolved[..] {
            [] => adding_toolset(request.part.node, server, name),
            // A toolset that names no server may be this one's, with restrictions that a new one would lack.
            _ => correcting_server_name(&unresolved, name, &served),
        };
        finding.doubtful_if(lifted.is_none()).fix(fix);
        if maybe_oldest_header {
            finding.severity = Severity::Note;
            cx.needs_lifted(rules::MCP_SERVER_UNUSED);
        }
    }
}

/// Mends a slip in a toolset's server name, where each of the two is the other's one near match.
fn correcting_server_name(
    unresolved: &[&Entry<'_>],
    server: &str,
    served: &AHashSet<&str>,
) -> Option<Proposal> {
    let slip = closest(server, unresolved.iter().filter_map(|entry| entry.mcp_server()))?;
    if served.len() > MAX_UNRESOLVED || closest(slip, served.iter().copied()) != Some(server) {
        return None;
    }
    let name = unresolved.iter().find(|entry| entry.mcp_server() == Some(slip))?.server_node?;
    Some(Proposal::lossy(
        format!("let the toolset name the server {}", quote(server)),
        "the toolset's settings now apply to this server",
        [Edit::replace(name, server)],
    ))
}

/// Adds the server's toolset, with the same choice of tools as its `tool_configuration` made.
fn adding_toolset(body: Node<'_>, server: Node<'_>, name: &str) -> Option<Proposal> {
    // A faulty server may hold a restriction that is not where it is looked for.
    shapes::MCP_SERVERS.items.filter(|shape| fits(shape, server))?;
    // So may `tools`, while it is no list.
    if body.present("tools").is_some_and(|tools| !tools.is_array()) {
        return None;
    }
    let filter = server.present("tool_configuration");
    let mut members =
        vec![("type", versions::MCP_TOOLSET.id.into()), ("mcp_server_name", name.into())];
    if filter.and_then(|filter| filter.bool_at("enabled")) == Some(false) {
        members.push(("default_config", switch(false)));
    } else if let Some(allowed) = filter.and_then(|filter| filter.present("allowed_tools")) {
        members.extend(only_these(allowed));
    }
    let toolset = Edit::append(body, "tools", Snippet::object(members));
    Some(
        Proposal::lossy(
            format!("add a toolset for {}", quote(name)),
            "the model is now offered the server's tools",
            filter.map(Edit::remove).into_iter().chain([toolset]),
        )
        .converting(filter),
    )
}

/// Gives its type to an entry that has only the name of a server.
pub fn adding_type(entry: &Entry<'_>) -> Option<Proposal> {
    let kind = versions::MCP_TOOLSET.id;
    (entry.server_node.is_some() && entry.type_node.or(entry.name_node).is_none()).then(|| {
        Proposal::safe(format!("add the type `{kind}`"), [Edit::set(entry.node, "type", kind)])
    })
}

/// Rewrites `allowed_tools` on a toolset's entry, which has no such key, as its configs.
pub fn filter_into_configs(entry: &Entry<'_>, allowed: Node<'_>) -> Option<Proposal> {
    let is_allow_list = allowed.key() == Some("allowed_tools")
        && allowed.is_array()
        && allowed.items().all(Node::is_string);
    if entry.kind() != Some(ToolKind::Mcp) || !is_allow_list {
        return None;
    }
    let settings = only_these(allowed);
    if settings.iter().any(|(key, _)| entry.node.present(key).is_some()) {
        return None;
    }
    let added = settings.map(|(key, value)| Edit::set(entry.node, key, value));
    let edits = added.into_iter().chain([Edit::remove(allowed)]);
    Some(Proposal::safe("enable only the listed tools", edits).converting([allowed]))
}

/// A toolset's settings that enable the tools in `names` and no other.
fn only_these(names: Node<'_>) -> [(&'static str, Snippet); 2] {
    let mut seen = AHashSet::new();
    let names = names.items().filter_map(Node::as_str).filter(|name| seen.insert(*name));
    [
        ("default_config", switch(false)),
        ("configs", Snippet::object(names.map(|name| (name, switch(true))))),
    ]
}

fn switch(on: bool) -> Snippet {
    Snippet::object([("enabled", on.into())])
}
