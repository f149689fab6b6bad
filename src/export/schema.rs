//! A JSON Schema of the `tools` array. It says what the generated validators do, and no more.

use serde_json::{Map, Value, json};

use super::part::object_of;
use crate::registry::{self, Shape, ShapeKind, ToolVersion};

/// A JSON Schema of the `tools` array, as `toolspec export --schema` prints it.
pub fn tools_schema() -> Value {
    let versions = registry::versions().iter();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Generated from spec/ by `toolspec export --schema`.",
        "title": "The `tools` array of a Messages API request",
        "description": "Each entry's own fields. Rules that span entries, models, platforms or headers need `toolspec check`.",
        "type": "array",
        "items": {"anyOf": versions.clone().map(|version| json!({"$ref": format!("#/$defs/{version}")})).collect::<Value>()},
        "$defs": object_of(versions.map(|version| (version.id, entry(version)))),
    })
}

fn entry(version: &ToolVersion) -> Value {
    let mut entry = schema(version.shape);
    entry["title"] = format!("{} ({version})", version.family.title).into();
    for used in version.properties {
        if used.tolerates_false {
            entry["properties"][used.property.id] = json!({"const": false});
        } else if let Some(property) = entry["properties"].get_mut(used.property.id) {
            property["description"] = used.property.summary.into();
        }
    }
    entry
}

fn schema(shape: &Shape) -> Value {
    let mut keywords = Map::new();
    let mut set = |keyword: &str, value: Value| drop(keywords.insert(keyword.to_owned(), value));
    let bounds = match shape.kind {
        ShapeKind::Any => return json!({}),
        ShapeKind::Tagged | ShapeKind::Either => {
            let forms = shape
                .variants
                .iter()
                .map(|variant| variant.shape)
                .chain(shape.alternatives.iter().copied());
            return json!({"anyOf": forms.map(schema).chain(shape.nullable.then(|| json!({"type": "null"}))).collect::<Value>()});
        }
        ShapeKind::String => ["minLength", "maxLength"],
        ShapeKind::Array => ["minItems", "maxItems"],
        _ => ["minimum", "maximum"],
    };
    set(
        "type",
        if shape.nullable {
            json!([shape.kind.as_str(), "null"])
        } else {
            shape.kind.as_str().into()
        },
    );
    for (keyword, bound) in bounds.into_iter().zip([shape.min, shape.max]) {
        bound.into_iter().for_each(|bound| set(keyword, bound.into()));
    }
    if !shape.values.is_empty() {
        set(
            "enum",
            shape
                .values
                .iter()
                .map(|value| json!(value))
                .chain(shape.nullable.then_some(Value::Null))
                .collect(),
        );
    }
    shape.chars.into_iter().for_each(|chars| set("pattern", format!("^[{chars}]*$").into()));
    if let Some(prefix) = shape.prefix {
        let escape =
            |c: char| if "\\.+*?()|[]{}^$".contains(c) { format!("\\{c}") } else { c.to_string() };
        set(
            "allOf",
            json!([{"pattern": format!("^{}", prefix.chars().map(escape).collect::<String>())}]),
        );
    }
    if shape.kind == ShapeKind::Object {
        object(shape, &mut set);
    } else if let Some(items) = shape.items {
        set("items", schema(items));
    }
    keywords.into()
}

fn object(shape: &Shape, set: &mut impl FnMut(&str, Value)) {
    let property = |field: &registry::Field| {
        let mut property = schema(field.shape);
        field.default.into_iter().for_each(|default| property["default"] = super::parsed(default));
        (field.name, property)
    };
    let required: Vec<_> =
        shape.fields.iter().filter(|field| field.required).map(|field| field.name).collect();
    if !shape.fields.is_empty() {
        set("properties", object_of(shape.fields.iter().map(property)));
    }
    if !required.is_empty() {
        set("required", required.into());
    }
    if !shape.open {
        set("additionalProperties", shape.items.map_or(false.into(), schema));
    }
    if !shape.needs_one_of.is_empty() {
        let present = |name: &&str| json!({"required": [name], "properties": {*name: {"not": {"type": "null"}}}});
        set("anyOf", shape.needs_one_of.iter().map(present).collect());
    }
}
