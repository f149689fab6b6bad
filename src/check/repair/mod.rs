//! Works out the edit that would remove a finding's cause. `src/fix/` decides which are made.

pub mod foreign;
pub mod history;
pub mod migrate;
mod references;
mod rename;
pub mod schema;

pub use references::References;

use super::Rename;
use super::entry::Entry;
use super::findings::{Finding, Findings};
use super::request::Request;
use crate::json::{Edit, Node, Snippet};
use crate::registry::ToolKind;
use crate::registry::generated::rules;
use crate::text::quote;

#[derive(Debug, Clone)]
pub struct Proposal {
    pub title: String,
    /// Nothing if it keeps the request's meaning.
    pub loses: Option<String>,
    pub edits: Vec<Edit>,
    pub renames: Vec<Rename>,
}

impl Proposal {
    pub fn safe(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            title: title.into(),
            loses: None,
            edits: edits.into_iter().collect(),
            renames: Vec::new(),
        }
    }

    pub fn lossy(
        title: impl Into<String>,
        loses: impl Into<String>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Self {
        Self { loses: Some(loses.into()), ..Self::safe(title, edits) }
    }

    pub fn dropping(node: Node<'_>, loses: &str) -> Self {
        Self::lossy(
            format!("remove {}", node.key().map_or("the item".to_owned(), quote)),
            loses,
            [Edit::remove(node)],
        )
    }
}

/// Removes `copy` if it says exactly what `original` does.
pub fn removing_copy(copy: Node<'_>, original: Node<'_>) -> Option<Proposal> {
    copy.is_copy_of(original)
        .then(|| Proposal::lossy("remove the exact copy", "the repetition", [Edit::remove(copy)]))
}

/// Adds the fixes that need more than their rule had at hand, and the drops that the spec allows.
pub fn complete<'a>(request: &Request<'a>, findings: &mut Findings<'a>) {
    if findings.list.is_empty() {
        return;
    }
    let mut renamer = rename::Renamer::new(request);
    let mut schemas = schema::Modernizer::default();
    for finding in &mut findings.list {
        let (rule, node) = (finding.rule, finding.node);
        let entry = request.entry_around(node);
        let fix = match entry {
            Some(entry)
                if rule == rules::NAME_FIXED
                    || finding.missing.is_some_and(|field| field.name == "name") =>
            {
                rename::fixed_name(request, entry, node)
            }
            Some(entry) if rule == rules::PROPERTY_UNAVAILABLE => {
                migrate::deferral_into_configs(entry, node)
            }
            _ if finding.fix.is_some() => None,
            Some(entry)
                if [rules::NAME_PATTERN, rules::NAME_DUPLICATE, rules::TOOLSET_NAME_CLASH]
                    .contains(&rule) =>
            {
                renamer.tool(entry)
            }
            Some(entry) if rule == rules::SCHEMA_PROPERTY_KEY => renamer.parameters(entry),
            Some(entry) if rule == rules::SCHEMA_INVALID => {
                entry.schema.and_then(|root| schemas.modernize(root, node))
            }
            _ if [rules::CALL_ID_PATTERN, rules::SERVER_ID_PATTERN, rules::CALL_ID_DUPLICATE]
                .contains(&rule) =>
            {
                renamer.call_id(node)
            }
            _ if rule == rules::CALL_NAME_LENGTH => renamer.call_name(node),
            _ if rule == rules::CALL_INPUT_TYPE => foreign::parsing_input(node),
            _ => None,
        };
        let fix = fix.or_else(|| {
            entry
                .filter(|entry| entry.kind() == Some(ToolKind::UserDefined))
                .and_then(|entry| supplying_schema(entry, finding))
        });
        let dropping = || {
            Some(Proposal::dropping(node, rule.dropping_loses.filter(|_| node.key().is_some())?))
        };
        finding.fix = fix.map(Box::new).or(finding.fix.take()).or_else(|| dropping().map(Box::new));
    }
}

/// A schema, or a root `type`, where there is none.
fn supplying_schema(entry: &Entry<'_>, finding: &Finding<'_>) -> Option<Proposal> {
    let any_object = || Snippet::object([("type", "object".into())]);
    let (title, edit) = match finding.missing.map(|field| field.name) {
        Some(key @ ("input_schema" | "inputSchema")) => {
            ("add a schema", Edit::set(entry.node, key, any_object()))
        }
        Some("type") if Some(finding.node) == entry.schema => {
            ("add the root `type`", Edit::set(finding.node, "type", "object"))
        }
        None if finding.rule == rules::SCHEMA_NOT_OBJECT
            && (finding.node.is_null() || finding.node.as_bool() == Some(true))
            && Some(finding.node) == entry.schema =>
        {
            ("write a schema", Edit::replace(finding.node, any_object()))
        }
        _ => return None,
    };
    Some(Proposal::lossy(title, "it assumes that the tool takes an object", [edit]))
}
