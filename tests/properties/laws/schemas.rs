//! What fitted a schema still fits, and a tool that loses `strict` loses nothing else for it.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::repair_fully;
use crate::for_all;
use crate::schema::Validator;

/// A schema as some generator writes it, and an input that its author means it to take.
type Sample = (Value, Value);

/// Stands in every bound, so that a test can see whether the bound is still said.
const BOUND: &str = "1717";

fn leaves() -> Vec<Sample> {
    let samples = json!([
        [{"type": "string"}, "a"],
        [{"type": "STRING", "nullable": true}, "a"],
        [{"type": "string", "format": "uri-reference", "pattern": "^(?!b)"}, "a"],
        [{"type": "integer", "maximum": 1717}, 3],
        [{"type": "integer", "maximum": 1717, "exclusiveMaximum": true}, 3],
        [{"type": "string", "required": true}, "a"],
        [{"type": "object"}, {"any": 1}],
        [{"type": "object", "additionalProperties": true}, {"any": 1}],
        [{"type": "object", "additionalProperties": {"type": "number"}}, {"any": 1}],
        [{"type": "object", "patternProperties": {"^a": {"type": "number"}}}, {"any": 1}],
        [{"$ref": "#/$defs/Base"}, {"id": 1}],
        [{"allOf": [{"$ref": "#/$defs/Base"}, object("more", &json!({"type": "null"}))]}, {"id": 1, "more": null}],
        [{"$ref": "#/$defs/Base", "type": "object", "properties": {"more": {"type": "null"}}}, {"id": 1, "more": null}],
    ]);
    serde_json::from_value(samples).unwrap()
}

fn object(name: &str, property: &Value) -> Value {
    json!({"type": "object", "properties": {name: property}, "required": [name]})
}

/// The first four ways describe an object, so they can stand at the root.
fn combine(way: u8, (a, x): Sample, (b, y): Sample) -> Sample {
    let (first, second) = (object("a", &a), object("b", &b));
    match way {
        0 => (json!({"type": "object", "properties": {"a": a, "b": b}}), json!({"a": x, "b": y})),
        1 => (json!({"allOf": [first, second]}), json!({"a": x, "b": y})),
        2 => (json!({"oneOf": [first, second]}), json!({"b": y})),
        3 => {
            let condition = json!({"if": {"required": ["a"]}, "then": second});
            (json!({"allOf": [first, condition]}), json!({"a": x, "b": y}))
        }
        4 => (json!({"type": "array", "items": [a, b], "additionalItems": false}), json!([x, y])),
        5 => (json!({"type": "array", "prefixItems": [a], "items": b}), json!([x, y, y])),
        6 => (json!({"type": "array", "items": a, "maxItems": 1717}), json!([x])),
        _ => (json!({"anyOf": [a, b]}), y),
    }
}

fn roots() -> impl Strategy<Value = Sample> {
    let inner = select(leaves()).prop_recursive(2, 6, 2, |inner| {
        (0..8_u8, inner.clone(), inner).prop_map(|(way, a, b)| combine(way, a, b))
    });
    (0..4_u8, inner.clone(), inner).prop_map(|(way, a, b)| {
        let (mut schema, input) = combine(way, a, b);
        schema["$defs"] = json!({"Base": object("id", &json!({"type": "integer"}))});
        (schema, input)
    })
}

fn repaired(samples: &[Sample], strict: bool) -> Value {
    let tool = |(number, (schema, _)): (usize, &Sample)| json!({"name": format!("t{number}"), "strict": strict, "input_schema": schema});
    let tools = Value::from_iter(samples.iter().enumerate().map(tool));
    repair_fully(&json!({"tools": tools})).0["tools"].take()
}

fn fits(schema: &Value, input: &Value) -> bool {
    // The validator has no lookahead, and this pattern takes the same inputs here.
    let schema = schema.to_string().replace("^(?!b)", "^[^b]");
    Validator::new(serde_json::from_str(&schema).unwrap()).is_valid(input)
}

#[test]
fn every_input_still_fits_and_only_a_strict_tool_is_cut() {
    let count = prop_oneof![12 => 1..3_usize, 1 => 22..40_usize];
    for_all(192, count.prop_flat_map(|count| prop::collection::vec(roots(), count)), |samples| {
        let (lax, strict) = (repaired(&samples, false), repaired(&samples, true));
        for (number, (schema, input)) in samples.iter().enumerate() {
            let [lax_schema, strict_schema] = [&lax, &strict].map(|it| &it[number]["input_schema"]);
            for after in [lax_schema, strict_schema] {
                assert!(fits(after, input), "{input} fails {after}");
                let [was_said, is_said] = [schema, after].map(|it| it.to_string().contains(BOUND));
                assert_eq!(is_said, was_said, "the bound is gone from {after}");
            }
            if strict[number]["strict"] != true {
                assert_eq!(strict_schema, lax_schema);
            }
        }
    });
}
