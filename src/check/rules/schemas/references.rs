//! Moves the targets of `$ref`s, so that a schema's root can become one object.

use ahash::{AHashMap, AHashSet};

use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::request::schema::Refs;

/// No real schema has more keywords, and copying them costs their square.
const MAX_KEYWORDS: usize = 64;

/// Copies the definition that the root only refers to, as Pydantic and Zod write a named type.
pub fn inlining_root_reference(root: Node<'_>) -> Option<Proposal> {
    let reference = root.get("$ref")?;
    let target = Refs::of(root)
        .target(reference)
        .filter(|it| it.str_at("type") == Some("object") && it.len() <= MAX_KEYWORDS)?;
    let is_note = |key: &str| matches!(key, "title" | "description");
    let is_alone = root.members().all(|(key, _)| {
        is_note(key) || matches!(key, "$ref" | "$defs" | "definitions" | "$schema")
    });
    let is_movable = target.members().all(|(key, _)| !key.starts_with('$') && key != "definitions");
    // The root's own title and description win; the definition, which stays, keeps its own.
    let copies = target.members().filter(|(key, _)| root.get(key).is_none());
    let edits =
        copies.map(|(key, value)| Edit::set(root, key, value)).chain([Edit::remove(reference)]);
    (is_alone && is_movable)
        .then(|| Proposal::safe("write the definition at the root", edits).converting([reference]))
}

/// Copies to `$defs` the targets of the `inward` references, which lead into branches about to go.
pub fn hoisting(root: Node<'_>, inward: &[(Node<'_>, Node<'_>)]) -> Option<Proposal> {
    let defs = root.get("$defs");
    let taken: AHashSet<&str> = root.members_at("$defs").map(|(name, _)| name).collect();
    let mut free =
        (1..).map(|number| format!("shared{number}")).filter(|it| !taken.contains(it.as_str()));
    let (mut names, mut copies, mut edits) = (AHashMap::new(), Vec::new(), Vec::new());
    let mut copied = 0;
    for &(reference, target) in inward {
        let name: &String = names.entry(target.index).or_insert_with(|| {
            let name = free.next().unwrap_or_default();
            copied += target.extent().len();
            copies.push((name.clone(), target));
            name
        });
        edits.push(Edit::replace(reference, format!("#/$defs/{name}").as_str()));
    }
    // A copy that holds such a reference would need copying again, without end.
    let holds_one = |target: Node<'_>| {
        let first = inward.partition_point(|(reference, _)| reference.index < target.index);
        inward.get(first).is_some_and(|(reference, _)| reference.index < target.end())
    };
    if copied > root.extent().len()
        || defs.is_some_and(|defs| !defs.is_object())
        || copies.iter().any(|(_, target)| holds_one(*target))
    {
        return None;
    }
    edits.extend(Edit::extend(
        root,
        "$defs",
        copies.iter().map(|(name, target)| (name.as_str(), (*target).into())).collect(),
    ));
    Some(Proposal::lossy(
        "move the shared schemas to `$defs`",
        "the branches can then be merged into the root",
        edits,
    ))
}
