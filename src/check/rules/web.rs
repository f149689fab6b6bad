//! The domain lists and URL sources of the web tools.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::params::{
    DOMAIN_PATH_ON_FETCH_FAMILIES, DOMAIN_WILDCARD_BLOCKING, DOMAIN_WILDCARD_FIELDS,
};
use crate::registry::generated::rules;
use crate::registry::{Execution, ToolKind};
use crate::text::quote;

/// Longer lists are not compared, since that costs the product of their lengths.
const MAX_COMPARED_DOMAINS: usize = 1000;

pub fn check(cx: &mut Context<'_, '_>) {
    for entry in &cx.request.entries {
        let Some(version) = entry.version().filter(|version| version.kind == ToolKind::Provided)
        else {
            continue;
        };
        let own = |key| version.shape.field(key).and(entry.node.get(key));
        for domain in DOMAIN_WILDCARD_FIELDS.iter().filter_map(|key| own(key)).flat_map(Node::items)
        {
            check_domain(cx, domain, DOMAIN_PATH_ON_FETCH_FAMILIES.contains(&version.family.id));
        }
        if let Some(sources) = own("url_sources") {
            check_url_sources(cx, sources, "client_tool_results", Execution::Client);
            check_url_sources(cx, sources, "server_tool_results", Execution::Server);
        }
    }
}

fn check_domain<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, hosts_only: bool) {
    let Some(text) = node.as_str() else { return };
    let bare = without_scheme(text);
    let (host, path) = bare.unwrap_or(text).split_once('/').unwrap_or((bare.unwrap_or(text), ""));
    if host.contains('*') {
        cx.report(
            rules::DOMAIN_WILDCARD,
            node,
            format!("{} has a wildcard in its host", quote(text)),
        )
        .fix(blocking_parent(node, text));
    } else if let Some(bare) = bare {
        let fix = Proposal::safe("remove the scheme", [Edit::replace(node, bare)]);
        cx.report(rules::DOMAIN_SCHEME, node, format!("{} starts with a scheme", quote(text)))
            .fix(fix);
    } else if hosts_only && !path.is_empty() {
        cx.report(
            rules::DOMAIN_PATH_ON_FETCH,
            node,
            format!("{} has a path, so it never matches", quote(text)),
        );
    } else if let Some(letter) = host.chars().find(|c| !c.is_ascii()) {
        cx.report(
            rules::DOMAIN_NON_ASCII,
            node,
            format!("{} has U+{:04X} in its host", quote(text), u32::from(letter)),
        );
    }
}

fn is_block_list(list: Node<'_>) -> bool {
    list.key().is_some_and(|key| DOMAIN_WILDCARD_BLOCKING.contains(&key))
}

/// In an allow list this would widen the model's reach, so there it is the user's to decide.
fn blocking_parent(domain: Node<'_>, text: &str) -> Option<Proposal> {
    let parent = text.strip_prefix("*.")?;
    if !is_block_list(domain.parent()?) || plain_host(parent).is_none() {
        return None;
    }
    let (title, effect) =
        (format!("write {}", quote(parent)), "the parent domain is now blocked too");
    Some(Proposal::lossy(title, effect, [Edit::replace(domain, parent)]))
}

fn check_url_sources<'a>(cx: &mut Context<'_, 'a>, sources: Node<'a>, key: &str, side: Execution) {
    let request = cx.request;
    let references = sources.get(key).into_iter().flat_map(|filter| filter.items_at("tools"));
    for node in references.filter_map(|reference| reference.get("name")) {
        let Some(name) = node.as_str() else { continue };
        let runs_on = request
            .named(name)
            .and_then(|entry| entry.version())
            .map(|version| version.family.execution);
        if let Some(other) = runs_on.filter(|execution| *execution != side) {
            let message =
                format!("{} is a {other} tool, and `{key}` lists {side} tools", quote(name));
            cx.report(rules::URL_SOURCE_UNRESOLVED, node, message).doubtful_if(true);
        } else if request.part.body().is_some() && request.lacks_tool(name) {
            cx.report(
                rules::URL_SOURCE_UNRESOLVED,
                node,
                format!("no tool is named {}", quote(name)),
            );
        }
    }
}

/// Removes a block list that is empty, or that blocks nothing which the allow list lets in.
pub fn removing_needless_block_list(blocked: Node<'_>) -> Option<Proposal> {
    if !is_block_list(blocked) || !blocked.is_array() {
        return None;
    }
    let (key, entry) = (blocked.key()?, blocked.parent()?);
    let removing = |why| {
        let proposal = Proposal::safe(format!("remove `{key}`, {why}"), [Edit::remove(blocked)]);
        proposal.losing([blocked]).keeping_restrictions()
    };
    if blocked.len() == 0 {
        return Some(removing("which is empty"));
    }
    let mut lists = DOMAIN_WILDCARD_FIELDS.iter().filter_map(|key| entry.get(key));
    let allowed = lists.find(|list| *list != blocked)?;
    let (allowed_hosts, blocked_hosts) = (dotted_hosts(allowed)?, dotted_hosts(blocked)?);
    let overlaps = |host: &String| {
        allowed_hosts.iter().any(|other| host.ends_with(other) || other.ends_with(host))
    };
    if allowed_hosts.is_empty() || blocked_hosts.iter().any(overlaps) {
        return None;
    }
    Some(removing("whose domains the allow list keeps out"))
}

/// Each host of a list after a dot, so that a subdomain ends with its parent.
/// `None` unless every entry is plain.
fn dotted_hosts(list: Node<'_>) -> Option<Vec<String>> {
    if !list.is_array() || list.len() > MAX_COMPARED_DOMAINS {
        return None;
    }
    list.items().map(|item| Some(format!(".{}", plain_host(item.as_str()?)?))).collect()
}

/// The host of an entry, without its port and final dot. `None` if it could be read in another way.
fn plain_host(entry: &str) -> Option<String> {
    let entry = entry.to_ascii_lowercase();
    let bare = without_scheme(&entry).unwrap_or(&entry);
    let authority = bare.split('/').next()?;
    let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
    let host = host.trim_start_matches("*.").trim_end_matches('.');
    let is_label = |label: &str| {
        !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    (host.split('.').all(is_label) && port.parse::<u16>().is_ok()).then(|| host.to_owned())
}

fn without_scheme(entry: &str) -> Option<&str> {
    entry.strip_prefix("https://").or(entry.strip_prefix("http://"))
}
