//! The input schemas of user-defined tools, and input examples.

mod cost;
mod examples;
mod flatten;
mod meta;
mod modernize;
pub mod names;
mod references;
mod validator;

pub use cost::Fuel;
use flatten::flattening;
use modernize::Modernizer;
pub use references::inlining_root_reference;

use super::callers;
use crate::check::context::Context;
use crate::check::edits::rename::is_legal_parameter;
use crate::json::Node;
use crate::registry::generated::{params, rules, shapes};
use crate::request::Entry;
use crate::text::quote;

/// Checks one entry's schema and examples. The fuel is shared by all entries of the request.
pub fn check<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, fuel: &mut Fuel) {
    let mut valid_schema = None;
    if let Some(schema) = entry.schema.filter(|schema| schema.is_object()) {
        if check_syntax(cx, schema) {
            valid_schema = Some(schema);
        }
        check_root(cx, entry, schema, valid_schema.is_some());
        callers::check_schema(cx, entry, schema);
    }
    if let Some(list) = entry.examples {
        examples::check(cx, entry, list, valid_schema, fuel);
    }
}

/// True if the schema is valid under draft 2020-12.
fn check_syntax<'a>(cx: &mut Context<'_, 'a>, schema: Node<'a>) -> bool {
    let (mut valid, mut modernizer) = (false, None::<Modernizer>);
    cx.with_fixes(
        |cx| valid = meta::check(cx, schema),
        |_, fault| modernizer.get_or_insert_default().modernize(schema, fault.node),
    );
    valid
}

fn check_root<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, schema: Node<'a>, is_valid: bool) {
    for (key, value) in schema.members_by_bytes() {
        if key == b"properties" {
            for property in
                value.children().filter(|it| value.is_object() && !is_legal_parameter(*it))
            {
                let name = property.key().unwrap_or_default();
                let fix = cx.renamer.parameters(entry);
                cx.report(
                    rules::SCHEMA_PROPERTY_KEY,
                    property,
                    format!("{} is not a legal parameter name", quote(name)),
                )
                .help(format!("expected {}", shapes::PROPERTY_KEY))
                .at_key()
                .fix(fix);
            }
        } else if value.is_array()
            && let Some(key) =
                params::SCHEMA_ROOT_COMBINATOR_KEYWORDS.iter().find(|it| it.as_bytes() == key)
        {
            // The syntax is mended first, since parts of the schema become text.
            let fix = if is_valid { flattening(schema, key, value) } else { None };
            cx.report(
                rules::SCHEMA_ROOT_COMBINATOR,
                value,
                format!("a tool's schema cannot have `{key}` at its root"),
            )
            .fix(fix);
        }
    }
}
