//! Converts a value of the wrong JSON type, where its meaning is plain.

use serde_json::{Value, json};

use crate::check::proposal::Proposal;
use crate::check::validate::fits;
use crate::json::{Document, Edit, MAX_DEPTH, Node, Snippet};
use crate::registry::generated::params::FIELD_TYPE_TEXT_KEYS;
use crate::registry::generated::words::conversion;
use crate::registry::{Shape, ShapeKind};
use crate::text::is_listed;

/// Each null of a list looks at this many items, so that a list of nulls does not cost its square.
const MAX_ITEMS_SEARCHED: usize = 64;

/// Rewrites `node` so that it fits `shape`.
pub fn to_shape(node: Node<'_>, shape: &'static Shape) -> Option<Proposal> {
    if node.is_null() {
        // Without its last item, an allow list could mean that all is allowed.
        let list = node.parent().filter(|list| list.is_array())?;
        let has_other = list.items().take(MAX_ITEMS_SEARCHED).any(|item| !item.is_null());
        return has_other.then(|| Proposal::safe("remove the null", [Edit::remove(node)]));
    }
    let is_fit = |text: &String| Document::parse(text).is_ok_and(|doc| fits(shape, doc.root()));
    let shapes = shape.alternatives.iter().rev().copied().chain([shape]);
    let text = shapes.flat_map(|shape| readings(node, shape)).find(is_fit)?;
    let wanted = Document::parse(&text).ok()?.root().type_name();
    let edit = Edit::replace(node, Snippet::raw(text));
    Some(Proposal::safe(format!("write it as {wanted}"), [edit]).converting([node]))
}

/// What `node` may have been meant as, each as JSON text, the likeliest first.
fn readings(node: Node<'_>, shape: &Shape) -> Vec<String> {
    let text = node.as_str().map(str::trim);
    let readings = match shape.kind {
        ShapeKind::Boolean => vec![as_bool(node).map(|flag| flag.to_string())],
        ShapeKind::Integer | ShapeKind::Number => vec![text.map(str::to_owned), as_integer(node)],
        ShapeKind::String => vec![only_item(node), as_text(node)],
        ShapeKind::Array => match node.as_str() {
            Some(text) => vec![embedded_json(text).or_else(|| as_list(text, node.key()?))],
            None => vec![Some(format!("[{}]", node.to_exact_text()))],
        },
        ShapeKind::Object | ShapeKind::Tagged => vec![
            text.and_then(embedded_json),
            as_bool(node).and_then(|flag| as_switch(flag, shape)),
            text.and_then(|word| as_tag(word, shape)),
        ],
        _ => vec![],
    };
    readings.into_iter().flatten().collect()
}

pub fn as_bool(node: Node<'_>) -> Option<bool> {
    match (node.as_str(), node.as_f64()) {
        (Some(text), _) => match text.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "enabled" | "1" => Some(true),
            "false" | "no" | "off" | "disabled" | "0" => Some(false),
            _ => None,
        },
        (_, Some(number)) => [0.0, 1.0].contains(&number).then_some(number == 1.0),
        _ => node.as_bool(),
    }
}

/// `false` in place of an object that has a switch.
fn as_switch(flag: bool, shape: &Shape) -> Option<String> {
    shape.field("enabled").map(|field| json!({field.name: flag}).to_string())
}

/// `cache_control: "ephemeral"` names the type alone.
fn as_tag(word: &str, shape: &Shape) -> Option<String> {
    (!shape.open).then(|| json!({shape.tag.unwrap_or("type"): word}).to_string())
}

/// `16.0` as `16`.
fn as_integer(node: Node<'_>) -> Option<String> {
    let digits = node.to_exact_text();
    let (whole, fraction) = digits.split_once('.')?;
    (node.is_float() && fraction.bytes().all(|digit| digit == b'0')).then(|| whole.to_owned())
}

fn only_item(node: Node<'_>) -> Option<String> {
    node.items().next().filter(|item| node.len() == 1 && item.is_string()).map(Node::to_text)
}

/// A value as JSON text, where free text is wanted; a number as an id.
fn as_text(node: Node<'_>) -> Option<String> {
    let key = node.key()?;
    let is_free_text = FIELD_TYPE_TEXT_KEYS.contains(&key) && !may_be_block(node);
    let is_id = node.is_number() && conversion::IDS.contains(&key);
    (is_free_text || is_id).then(|| Value::from(node.to_exact_text()).to_string())
}

/// As text, a block in any API's form would become the own words of the message's author.
fn may_be_block(node: Node<'_>) -> bool {
    let is_prompt =
        node.key() == Some("system") || node.parent().is_some_and(|it| it.get("role").is_some());
    is_prompt && !node.is_number()
}

/// A string in place of a list. Only a list of names is split, and any other string is one exact
/// item, unless it could as well be several.
fn as_list(text: &str, key: &str) -> Option<String> {
    if is_listed(text, conversion::NULLS) {
        return None;
    }
    if conversion::NAME_LISTS.contains(&key) {
        let is_name_char = |c: char| c.is_alphanumeric() || ".-_/:*".contains(c);
        let names: Vec<&str> = text.split(',').map(str::trim).collect();
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(is_name_char);
        return names.iter().all(is_name).then(|| json!(names).to_string());
    }
    let may_be_several = text.contains(',') || text.trim_start().starts_with(['[', '(', '{']);
    (!may_be_several && !text.is_empty()).then(|| json!([text]).to_string())
}

/// An array or object that was sent as its JSON text.
pub fn embedded_json(text: &str) -> Option<String> {
    let doc = Document::parse(text).ok()?;
    let root = doc.root();
    ((root.is_object() || root.is_array()) && root.depth() < MAX_DEPTH / 2)
        // On one line, so that a line of JSON Lines stays one.
        .then(|| text.trim_start_matches('\u{feff}').trim_ascii().replace(['\n', '\r'], ""))
}
