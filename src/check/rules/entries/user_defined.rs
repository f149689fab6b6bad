//! Finds a place for what a user-defined tool has under the wrong key.

use crate::check::edits::{describing, synonyms};
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::schemas;
use crate::check::validate::fits;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::rules;
use crate::registry::generated::words::stray_key;
use crate::request::Entry;
use crate::request::schema::{holds, types};
use crate::text::{is_listed, quote};

const SCHEMA: &str = "input_schema";
/// The keywords of a schema's root that a slip of one brace leaves on the tool.
const ROOT_KEYWORDS: [&str; 5] =
    ["properties", "required", "additionalProperties", "$defs", "definitions"];
/// The keywords that show a schema to be of something other than an object of parameters.
const NON_OBJECT_KEYWORDS: [&str; 4] = ["items", "prefixItems", "enum", "const"];

pub fn fix(entry: &Entry<'_>, fault: &Finding<'_>) -> Option<Proposal> {
    let node = fault.node;
    match fault.missing.map(|field| field.name) {
        Some(key @ (SCHEMA | "inputSchema")) => supplying_schema(entry, key),
        Some("type") if Some(node) == entry.schema => {
            schemas::inlining_root_reference(node).or_else(|| adding_root_type(node))
        }
        Some(_) => None,
        None if fault.on_key && node.parent() == Some(entry.node) => placing_stray(entry, node),
        None => mending_root(entry.schema?, node),
    }
}

/// An input is always an object, so saying that changes nothing.
fn adding_root_type(root: Node<'_>) -> Option<Proposal> {
    // The root may be a bare map of parameters, or the schema of one value.
    let is_out_of_place = |(key, value): (&str, Node<'_>)| match holds(key) {
        Some(_) => NON_OBJECT_KEYWORDS.contains(&key),
        None => !key.starts_with("x-") && (value.is_object() || value.is_string()),
    };
    let has_parameters =
        ["properties", "$ref", "allOf", "anyOf", "oneOf"].iter().any(|key| root.get(key).is_some());
    if !has_parameters && root.members().any(is_out_of_place) {
        return None;
    }
    Some(Proposal::safe("add the root `type`", [Edit::set(root, "type", "object")]))
}

fn assuming_object(title: &str, edit: Edit) -> Proposal {
    Proposal::lossy(title, "the tool is taken to want an object as its input", [edit])
}

fn object_schema<'a>(keywords: impl IntoIterator<Item = (&'a str, Node<'a>)>) -> Snippet {
    let keywords = keywords.into_iter().map(|(key, value)| (key, value.into()));
    Snippet::object([("type", "object".into())].into_iter().chain(keywords))
}

fn supplying_schema(entry: &Entry<'_>, key: &str) -> Option<Proposal> {
    if let Some(schema) = misplaced_schema(entry) {
        return Some(synonyms::renaming(schema, key));
    }
    if entry.node.children().any(|value| may_hold_parameters(entry, value)) {
        return None;
    }
    let loose = entry.node.members().filter(|(key, _)| ROOT_KEYWORDS.contains(key));
    let mut proposal =
        assuming_object("add a schema", Edit::set(entry.node, key, object_schema(loose.clone())));
    proposal.edits.extend(loose.map(|(_, value)| Edit::remove(value)));
    Some(proposal)
}

/// Whether a general fix for a fault that has none here would leave the tool without its parameters.
pub fn has_no_one_reading(entry: &Entry<'_>, fault: &Finding<'_>) -> bool {
    let lacks_root_type = fault.missing.is_some() && Some(fault.node) == entry.schema;
    let is_stray = fault.on_key && fault.node.parent() == Some(entry.node);
    lacks_root_type || is_stray && may_hold_parameters(entry, fault.node)
}

/// Whether a stray value may be the only place where the tool says what it takes.
fn may_hold_parameters(entry: &Entry<'_>, value: Node<'_>) -> bool {
    let (Some(key), Some(version)) = (value.key(), entry.version()) else { return false };
    let is_stray = version.shape.field(key).is_none() && !ROOT_KEYWORDS.contains(&key);
    let is_structured = value.is_object() || value.items().any(Node::is_object);
    is_stray && is_structured && value.len() > 0 && entry.schema.is_none()
}

/// A root that says nothing, or that allows an object among other types.
fn mending_root(root: Node<'_>, fault: Node<'_>) -> Option<Proposal> {
    let says_nothing =
        root.is_null() || root.as_bool() == Some(true) || root.is_array() && root.len() == 0;
    if fault == root && says_nothing {
        return Some(
            assuming_object("write a schema", Edit::replace(root, object_schema([])))
                .converting([root]),
        );
    }
    (Some(fault) == root.get("type") && types(root).any(|name| name == "object")).then(|| {
        Proposal::safe("write `object` alone", [Edit::replace(fault, "object")]).converting([fault])
    })
}

/// The one value under a key that the spec lists as another word for the input's schema.
fn misplaced_schema<'a>(entry: &Entry<'a>) -> Option<Node<'a>> {
    let mut candidates = entry.node.members().filter(|(key, value)| {
        synonyms::field_for(rules::FIELD_UNKNOWN, key) == Some(SCHEMA)
            && (value.is_object() || value.is_string())
    });
    match (candidates.next(), candidates.next()) {
        (Some((_, only)), None) => Some(only),
        _ => None,
    }
}

fn placing_stray(entry: &Entry<'_>, stray: Node<'_>) -> Option<Proposal> {
    let key = stray.key()?;
    let (is_keyword, is_schema) =
        (ROOT_KEYWORDS.contains(&key), Some(stray) == misplaced_schema(entry));
    let into_schema = |edit| {
        let title = format!("move {} into the schema", quote(key));
        Proposal::lossy(title, "the model now follows it", [edit, Edit::remove(stray)])
    };
    match entry.schema {
        None if is_keyword || is_schema => supplying_schema(entry, SCHEMA),
        Some(root) if is_keyword && root.is_object() && root.present(key).is_none() => {
            Some(into_schema(Edit::set(root, key, stray)))
        }
        // An adapter that finds no schema under the right key fills in an empty one.
        Some(root) if is_schema && is_placeholder(root) => {
            Some(into_schema(Edit::replace(root, stray)).losing([root]))
        }
        _ => renaming_synonym(entry, stray).or_else(|| prose_into_description(entry, stray)),
    }
}

fn is_placeholder(root: Node<'_>) -> bool {
    let is_empty = |value: Node<'_>| value.len() == 0 && !value.is_string();
    root.members().all(|(key, value)| key == "type" || is_empty(value))
}

/// Renames a key that is another word for one that the entry lacks.
fn renaming_synonym(entry: &Entry<'_>, value: Node<'_>) -> Option<Proposal> {
    let field = synonyms::field_for(rules::FIELD_UNKNOWN, value.key()?)?;
    let shape = entry.version()?.shape.field(field)?.shape;
    (entry.node.get(field).is_none() && fits(shape, value))
        .then(|| synonyms::renaming(value, field))
}

fn prose_into_description(entry: &Entry<'_>, stray: Node<'_>) -> Option<Proposal> {
    let (key, text) = (stray.key()?, stray.as_str()?);
    if !is_listed(key, stray_key::PROSE) || text.trim().is_empty() {
        return None;
    }
    let edit = describing(entry.node, &format!("{key}: {text}"))?;
    Some(Proposal::lossy(
        format!("move {} to the description", quote(key)),
        "the model now reads it",
        [edit, Edit::remove(stray)],
    ))
}
