//! `input_examples`, against the tool's own schema or a provided tool's input.

use std::cell::LazyCell;

use boon::{ErrorKind, InstanceToken, ValidationError};

use super::cost::Fuel;
use super::validator::SchemaValidator;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::faults;
use crate::json::{Edit, Node};
use crate::registry::Shape;
use crate::registry::generated::rules;
use crate::request::Entry;
use crate::request::schema::{patterns, walk};
use crate::text::quote;

/// `schema` is the tool's own, if it is valid.
pub fn check<'a>(
    cx: &mut Context<'_, 'a>,
    entry: &Entry<'a>,
    examples: Node<'a>,
    schema: Option<Node<'a>>,
    fuel: &mut Fuel,
) {
    let objects = examples.items().filter(|example| example.is_object());
    if let Some(input) = entry.version().and_then(|version| version.input) {
        objects.for_each(|example| check_provided(cx, input, example));
    } else if examples.len() > 0
        && let Some(schema) = schema
    {
        match fuel.afford(schema, examples).and_then(|()| compile(schema)) {
            Some(validator) => {
                let has_classes = LazyCell::new(|| has_class_escape(schema));
                objects.for_each(|example| check_own(cx, &validator, example, || *has_classes));
            }
            None => {
                let message = "the examples are not checked: the schema has an outside reference or a pattern \
 that needs backtracking, or is too costly to apply";
                cx.report(rules::EXAMPLE_UNCHECKED, examples, message);
            }
        }
    }
}

fn compile(schema: Node<'_>) -> Option<SchemaValidator> {
    let mut schema = schema.to_value();
    // The service applies draft 2020-12 whatever `$schema` says, and takes null for the other two.
    schema.as_object_mut()?.retain(|key, value| {
        key != "$schema" && !(value.is_null() && matches!(key.as_str(), "properties" | "required"))
    });
    SchemaValidator::compile(schema)
}

/// Whether a pattern has an escape such as `\w`, whose meaning outside ASCII depends on the dialect.
fn has_class_escape(schema: Node<'_>) -> bool {
    let is_class = |escaped: &str| escaped.starts_with(['w', 'W', 'd', 'D', 's', 'S', 'b', 'B']);
    let mut found = false;
    walk(schema, &mut |schema| {
        found |= patterns(schema).any(|pattern| pattern.split('\\').skip(1).any(is_class));
    });
    found
}

fn dropping(example: Node<'_>) -> Proposal {
    let effect = "the model no longer sees the example";
    Proposal::lossy("remove the example", effect, [Edit::remove(example)])
}

fn check_own<'a>(
    cx: &mut Context<'_, 'a>,
    validator: &SchemaValidator,
    example: Node<'a>,
    has_classes: impl FnOnce() -> bool,
) {
    let value = example.to_value();
    let Some(all) = validator.fault(&value) else { return };
    let fault = first_cause(&all);
    let step = |node: Node<'a>, token: &InstanceToken<'_>| match token {
        InstanceToken::Prop(key) => node.get(key),
        InstanceToken::Item(position) => node.items().nth(*position),
    };
    let place = fault.instance_location.tokens.iter().try_fold(example, step).unwrap_or(example);
    let (reason, validators_differ) = match &fault.kind {
        // The library's own words would repeat the value, which may be a secret.
        ErrorKind::Pattern { want, .. } => (format!("it does not match {}", quote(want)), false),
        // In binary floats, 0.3 is no multiple of 0.1.
        ErrorKind::MultipleOf { want, .. } => {
            (format!("it is no multiple of {want}"), want.is_f64())
        }
        kind => (quote(&kind.to_string()), false),
    };
    let dialects_differ = has_classes() && !place.to_text().is_ascii();
    cx.report(
        rules::EXAMPLE_INVALID,
        place,
        format!("the example does not fit the schema: {reason}"),
    )
    .doubtful_if(validators_differ || dialects_differ)
    .fix(dropping(example));
}

/// The first keyword that failed on its own account, and not for a subschema that must hold.
fn first_cause<'e, 's, 'v>(error: &'e ValidationError<'s, 'v>) -> &'e ValidationError<'s, 'v> {
    let only_passes_on = matches!(
        error.kind,
        ErrorKind::Group
            | ErrorKind::Schema { .. }
            | ErrorKind::Reference { .. }
            | ErrorKind::AllOf
    );
    match error.causes.first() {
        Some(cause) if only_passes_on => first_cause(cause),
        _ => error,
    }
}

fn check_provided<'a>(cx: &mut Context<'_, 'a>, input: &'static Shape, example: Node<'a>) {
    let faults = faults(input, example);
    let certain = faults.iter().find(|fault| fault.rule != rules::FIELD_UNKNOWN);
    if let Some(fault) = certain.or(faults.first()) {
        let message = format!("the example does not fit the tool's input: {}", fault.message);
        cx.report(rules::EXAMPLE_INVALID, fault.node, message)
            .doubtful_if(certain.is_none())
            .fix(dropping(example))
            .help = fault.help.clone();
    }
}
