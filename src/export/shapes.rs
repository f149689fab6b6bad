//! The export of shapes.

use serde_json::Value;

use super::parsed;
use super::part::Part::*;
use super::part::{Keys, Part, by_name, each, merged, object_of, terse, to_json};
use crate::registry::generated::PART_SHAPES;
use crate::registry::{self, Field, Shape, ShapeKind};

/// A field has its own keys and those of its shape.
pub static A_FIELD: Part = Record(&[&FIELD, &SHAPE]);

exported! {
    fn whole_shape(of: Shape) with SHAPE {
        apart: index, kind, sibling_keys, rule, stray_rule, refuses_rule, unknown_rule;
        keys:
            nullable: TurnedOff,
            min: Rises,
            max: Falls,
            values: Narrows,
            prefix: Set,
            chars: Set,
            items: Record(&[&SHAPE]) => items.map(shape),
            fields: Named("field", &A_FIELD) => self::fields(fields),
            open: TurnedOff,
            needs_one_of: Set,
            tag: AnyChange,
            variants: Named("variant", &Record(&[&SHAPE])) => by_name(variants, |it| (it.name, shape(it.shape))),
            alternatives: Named("alternative", &Record(&[&SHAPE])) => each(alternatives, |it| shape(it)),
            features: Noted("feature of", &Set) => by_name(features, |it| (it.value, it.feature)),
            refuses: Noted("refused word", &Set) => by_name(refuses, |it| (it.word, it.help));
        derived:
            "type": AnyChange => if of.kind == ShapeKind::Tagged { ShapeKind::Object } else { of.kind },
            "may_grow": TurnedOff => of.unknown_rule.is_some();
    }

    fn own_keys(field: Field) with FIELD {
        apart: name, shape, default, example;
        keys:
            required: TurnedOn,
            feature: Set,
            feature_unless: Harmless => each(feature_unless, |json| parsed(json)),
            restricts: Harmless;
        derived: "default": AnyChange => field.default.map(parsed);
    }
}

pub fn shape(of: &Shape) -> Value {
    terse(whole_shape(of))
}

/// Each field's own keys, beside those of its shape.
pub fn fields(fields: &'static [Field]) -> Value {
    by_name(fields, |field| {
        let mut keys = merged(shape(field.shape), terse(own_keys(field)));
        // A default of `false` says something.
        field.default.into_iter().for_each(|default| keys["default"] = parsed(default));
        (field.name, keys)
    })
}

/// The named shapes of a request, without those that only repeat a part of another.
pub fn of_request() -> Value {
    let whole = registry::request_shapes().iter().filter(|it| !PART_SHAPES.contains(&it.name));
    object_of(whole.map(|it| (it.name, shape(it.shape))))
}
