//! Holds a schema against the draft 2020-12 meta-schema.
//!
//! The meta-schema judges each keyword on its own, so this walks the subschemas itself and asks
//! the validator about one keyword at a time, and only when the value is not plainly right. That
//! gives one finding per fault, and keeps the depth of the input off the validator's stack.

use once_cell::sync::Lazy;
use serde_json::{Value, json};

use super::validator::SchemaValidator;
use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::request::schema::{Holds, holds, is_type_name};
use crate::text::quote;

/// A longer list of names is left to the validator, since comparing each pair costs their square.
const MAX_COMPARED_NAMES: usize = 32;

static META_SCHEMA: Lazy<SchemaValidator> = Lazy::new(|| {
    SchemaValidator::compile(json!({"$ref": "https://json-schema.org/draft/2020-12/schema"}))
        .expect("the meta-schema ships with the validator")
});

/// Reports every fault; true if there is none.
pub fn check<'a>(cx: &mut Context<'_, 'a>, root: Node<'a>) -> bool {
    let mut valid = true;
    for (keyword, value) in root.members_by_bytes() {
        // The root's `type` has a rule of its own, and the request's type lets these two be null.
        if keyword != b"type"
            && !(value.is_null() && matches!(keyword, b"properties" | b"required"))
        {
            valid &= check_keyword(cx, keyword, value);
        }
    }
    valid
}

fn check_schema<'a>(cx: &mut Context<'_, 'a>, schema: Node<'a>) -> bool {
    if !schema.is_object() && !schema.is_bool() {
        cx.report(
            rules::SCHEMA_INVALID,
            schema,
            format!("a schema cannot be {}", schema.type_name()),
        )
        .help("expected an object or a boolean");
        return false;
    }
    let mut valid = true;
    for (keyword, value) in schema.members_by_bytes() {
        valid &= check_keyword(cx, keyword, value);
    }
    valid
}

#[inline]
fn check_keyword<'a>(cx: &mut Context<'_, 'a>, keyword: &[u8], value: Node<'a>) -> bool {
    let Some(holds) = holds(keyword) else { return true };
    let plainly_right = match holds {
        Holds::Text => value.is_string(),
        Holds::Type => {
            is_type_name(value.as_bytes()) || value.len() > 0 && few_distinct(value, is_type_name)
        }
        Holds::Names => few_distinct(value, |_| true),
        Holds::Number => value.is_number(),
        Holds::Count => value.is_integer() && value.as_f64() >= Some(0.0),
        Holds::Flag => value.is_bool(),
        Holds::List => value.is_array(),
        Holds::Anything => true,
        Holds::Schema if value.is_object() || value.is_bool() => return check_schema(cx, value),
        Holds::SchemaMap if value.is_object() => return check_schemas(cx, value.children()),
        Holds::SchemaList if value.is_array() && value.len() > 0 => {
            return check_schemas(cx, value.children());
        }
        _ => false,
    };
    plainly_right || ask_meta_schema(cx, holds, value)
}

fn check_schemas<'a>(cx: &mut Context<'_, 'a>, schemas: impl Iterator<Item = Node<'a>>) -> bool {
    schemas.fold(true, |valid, schema| check_schema(cx, schema) & valid)
}

/// Whether `list` is a short array of distinct strings that pass `test`.
fn few_distinct(list: Node<'_>, test: impl Fn(&[u8]) -> bool) -> bool {
    let is_new = |(index, item): (usize, Node<'_>)| {
        item.is_string()
            && test(item.as_bytes())
            && list.items().take(index).all(|earlier| earlier.as_bytes() != item.as_bytes())
    };
    list.is_array() && list.len() <= MAX_COMPARED_NAMES && list.items().enumerate().all(is_new)
}

#[cold]
fn ask_meta_schema<'a>(cx: &mut Context<'_, 'a>, holds: Holds, value: Node<'a>) -> bool {
    let keyword = value.key().unwrap_or_default();
    let valid = META_SCHEMA.fault(&json!({keyword: outline(value, 0)})).is_none();
    if !valid {
        let found = match value.as_str() {
            Some(text) => format!("the string {}", quote(text)),
            None if value.len() > 0 => format!("{} with this content", value.type_name()),
            None if value.is_number() || value.is_bool() => value.to_text(),
            None if value.is_null() => "null".to_owned(),
            None => format!("{} that is empty", value.type_name()),
        };
        cx.report(
            rules::SCHEMA_INVALID,
            value,
            format!("in draft 2020-12, `{keyword}` cannot be {found}"),
        )
        .help(format!("expected {}", holds.expected()));
    }
    // These were left out of the outline, or will be subschemas once an older draft's tuple is rewritten.
    let hidden = holds == Holds::Dependencies || keyword == "items";
    check_schemas(cx, value.children().filter(|child| hidden && child.is_object())) && valid
}

/// The value with its nested objects emptied, and cut off below what any keyword looks at.
fn outline(node: Node<'_>, depth: usize) -> Value {
    match depth {
        0 if node.is_object() => node.members().map(|(key, it)| (key, outline(it, 1))).collect(),
        _ if node.is_object() => json!({}),
        0 | 1 if node.is_array() => node.items().map(|item| outline(item, depth + 1)).collect(),
        _ if node.is_array() => json!([]),
        _ => node.to_value(),
    }
}
