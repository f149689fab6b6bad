//! The input schemas of user-defined tools, and input examples.

mod cost;
mod examples;
pub mod keywords;
mod meta;
pub mod refs;
mod strict;
pub(super) mod strict_budget;

use super::context::Context;
use super::entry::Entry;
use super::repair::schema::flattening;
use crate::json::Node;
use crate::registry::generated::params::SCHEMA_ROOT_COMBINATOR_KEYWORDS;
use crate::registry::generated::{rules, shapes};
use crate::text::quote;
pub(super) use cost::Fuel;
use refs::Refs;

/// Checks one entry's schema and examples. The fuel is shared by all entries of the request.
pub(super) fn check<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, fuel: &mut Fuel) {
    let schema = entry.schema.filter(|schema| schema.is_object());
    let valid = schema.is_some_and(|schema| meta::check(cx, schema));
    if let Some(schema) = schema {
        check_root(cx, schema);
        if entry.strict.is_some() {
            strict::check(cx, entry, schema);
        }
        if entry.callers.code
            && let Some(reference) = Refs::of(schema).cycle()
        {
            cx.report(
                rules::CALLER_RECURSIVE_SCHEMA,
                reference,
                "this `$ref` closes a cycle, and code may call the tool",
            );
        }
    }
    if let Some(list) = entry.examples {
        examples::check(cx, entry, list, schema.filter(|_| valid), fuel);
    }
}

fn check_root<'a>(cx: &mut Context<'_, 'a>, schema: Node<'a>) {
    for (key, value) in schema.members() {
        if key == "properties" {
            for (name, property) in
                value.members().filter(|(_, property)| !is_legal_parameter(*property))
            {
                cx.report(
                    rules::SCHEMA_PROPERTY_KEY,
                    property,
                    format!("{} is no legal parameter name", quote(name)),
                )
                .help(format!("expected {}", shapes::PROPERTY_KEY));
            }
        } else if value.is_array() && SCHEMA_ROOT_COMBINATOR_KEYWORDS.contains(&key) {
            cx.report(
                rules::SCHEMA_ROOT_COMBINATOR,
                value,
                format!("`{key}` is at the root of the schema"),
            )
            .fix(flattening(schema, key, value));
        }
    }
}

/// Whether the key of this member of `properties` is one that the service takes.
pub fn is_legal_parameter(property: Node<'_>) -> bool {
    super::validate::fits(shapes::PROPERTY_KEY, property.key_node())
}
