//! Finds a place for what a user-defined tool has under the wrong key.

use crate::check::edits::{describing, synonyms};
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::schemas;
use crate::check::validate::fits;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::rules;
use crate::request::Entry;
use crate::request::schema::types;
use crate::text::quote;

const SCHEMA: &str = "input_schema";
/// The keywords of a schema's root that a slip of one brace leaves on the tool.
const ROOT_KEYWORDS: [&str; 5] =
    ["properties", "required", "additionalProperties", "$defs", "definitions"];

pub fn fix(entry: &Entry<'_>, fault: &Finding<'_>) -> Option<Proposal> {
    let node = fault.node;
    match fault.missing.map(|field| field.name) {
        Some(key @ (SCHEMA | "inputSchema")) => Some(supplying_schema(entry, key)),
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
    let edit = Edit::set(root, "type", "object");
    Some(Proposal::safe("add the root `type`", [edit]))
}

fn assuming_object(title: &str, edit: Edit) -> Proposal {
    Proposal::lossy(title, "the tool is taken to want an object as its input", [edit])
}

fn object_schema<'a>(keywords: impl IntoIterator<Item = (&'a str, Node<'a>)>) -> Snippet {
    let keywords = keywords.into_iter().map(|(key, value)| (key, value.into()));
    Snippet::object([("type", "object".into())].into_iter().chain(keywords))
}

fn supplying_schema(entry: &Entry<'_>, key: &str) -> Proposal {
    if let Some(schema) = misplaced_schema(entry) {
        return synonyms::renaming(schema, key);
    }
    let loose = entry.node.members().filter(|(key, _)| ROOT_KEYWORDS.contains(key));
    let mut proposal =
        assuming_object("add a schema", Edit::set(entry.node, key, object_schema(loose.clone())));
    proposal.edits.extend(loose.map(|(_, value)| Edit::remove(value)));
    proposal
}

/// A root that says nothing, or that allows an object among other types.
fn mending_root(root: Node<'_>, fault: Node<'_>) -> Option<Proposal> {
    let says_nothing =
        root.is_null() || root.as_bool() == Some(true) || root.is_array() && root.len() == 0;
    if fault == root && says_nothing {
        return Some(assuming_object("write a schema", Edit::replace(root, object_schema([]))));
    }
    (Some(fault) == root.get("type") && types(root).any(|name| name == "object"))
        .then(|| Proposal::safe("write `object` alone", [Edit::replace(fault, "object")]))
}

/// The value under another key that is plainly meant as the tool's schema.
fn misplaced_schema<'a>(entry: &Entry<'a>) -> Option<Node<'a>> {
    let shape = entry.version()?.shape;
    let is_schema = |(key, value): &(&str, Node<'_>)| {
        let has_its_key =
            key == &"parameters" || synonyms::field_for(rules::FIELD_UNKNOWN, key) == Some(SCHEMA);
        let looks_so = value.str_at("type") == Some("object") || value.get("properties").is_some();
        shape.field(key).is_none()
            && !ROOT_KEYWORDS.contains(key)
            && (has_its_key && (value.is_object() || value.is_string())
                || looks_so && !key.to_lowercase().contains("output"))
    };
    entry.node.members().find(is_schema).map(|(_, value)| value)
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
        None if is_keyword || is_schema => Some(supplying_schema(entry, SCHEMA)),
        Some(root) if is_keyword && root.is_object() && root.present(key).is_none() => {
            Some(into_schema(Edit::set(root, key, stray)))
        }
        // An adapter that finds no schema under the right key fills in an empty one.
        Some(root) if is_schema && is_placeholder(root) => {
            Some(into_schema(Edit::replace(root, stray)))
        }
        _ => renaming_synonym(entry, stray).or_else(|| prose_into_description(entry, stray)),
    }
}

fn is_placeholder(root: Node<'_>) -> bool {
    root.members()
        .all(|(_, value)| value.len() == 0 && !value.is_string() || value.key() == Some("type"))
}

/// Renames a key that is another word for one that the entry lacks.
fn renaming_synonym(entry: &Entry<'_>, value: Node<'_>) -> Option<Proposal> {
    let field = synonyms::field_for(rules::FIELD_UNKNOWN, value.key()?)?;
    let shape = entry.version()?.shape.field(field)?.shape;
    (entry.node.get(field).is_none() && fits(shape, value))
        .then(|| synonyms::renaming(value, field))
}

fn prose_into_description(entry: &Entry<'_>, stray: Node<'_>) -> Option<Proposal> {
    let (key, text) = (stray.key()?, stray.as_str().filter(|text| text.trim().contains(' '))?);
    let edit = describing(entry.node, &format!("{key}: {text}"))?;
    Some(Proposal::lossy(
        format!("move {} to the description", quote(key)),
        "the model now reads it",
        [edit, Edit::remove(stray)],
    ))
}
