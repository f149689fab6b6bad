//! Edits that the fixes of several rules share.

pub mod blocks;
pub mod convert;
pub mod migrate;
pub mod names;
pub mod rename;
pub mod synonyms;

use crate::json::{Edit, Node};

/// Appends a sentence to a schema's description, so that the model still learns what a fix takes
/// out of the schema. `None` if the description is no text.
pub fn describing(schema: Node<'_>, sentence: &str) -> Option<Edit> {
    let own = schema.present("description").map_or(Some(""), Node::as_str)?;
    let gap = if own.is_empty() { "" } else { "\n\n" };
    Some(Edit::set(schema, "description", format!("{own}{gap}{sentence}").as_str()))
}
