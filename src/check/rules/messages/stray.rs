//! The keys and types that other clients put on a block.

use crate::json::Node;
use crate::registry::generated::params::{BLOCK_EXTRA_KEY_ID, BLOCK_EXTRA_KEY_TOOL};
use crate::registry::generated::shapes;

/// No tool block has more keys. A larger one is not searched, or its stray keys would cost their square.
pub const MOST_KEYS: usize = 32;

pub fn is_among(stray: Node<'_>, keys: &[&str]) -> bool {
    stray.key().is_some_and(|key| keys.contains(&key))
}

/// Whether the value is neither null nor empty.
pub fn says_something(value: Node<'_>) -> bool {
    let is_text = value.is_string() && !value.is_empty_text();
    is_text || value.len() > 0 || value.is_number() || value.is_bool()
}

/// The value under the first of `keys` that the block has.
pub fn first_of<'a>(block: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    if block.len() > MOST_KEYS {
        return None;
    }
    keys.iter().find_map(|key| block.present(key))
}

/// The value under another word for `field`, if the block lacks that field.
pub fn stand_in<'a>(block: Node<'a>, field: &str, words: &[&str]) -> Option<Node<'a>> {
    let found = first_of(block, words)?;
    block.get(field).is_none().then_some(found)
}

/// Where a result names its tool, as other APIs' results do.
pub fn tool_named_by(result: Node<'_>) -> Option<Node<'_>> {
    first_of(result, BLOCK_EXTRA_KEY_TOOL)
}

/// Whether a block or message that is no result has the id of a call, as one in another form would.
pub fn names_a_call(value: Node<'_>) -> bool {
    let is_id = |(key, _): (&str, Node<'_>)| key != "id" && BLOCK_EXTRA_KEY_ID.contains(&key);
    value.members().any(is_id)
}

/// Whether the block has a `type` that neither the registry nor another API is known to have.
pub fn is_of_unknown_type(block: Node<'_>) -> bool {
    let Some(kind) = block.str_at("type") else { return false };
    [shapes::USER_BLOCK, shapes::ASSISTANT_BLOCK].iter().all(|shape| {
        shape.variants.iter().all(|variant| variant.name != kind)
            && shape.refuses.iter().all(|refused| refused.word != kind)
    })
}
