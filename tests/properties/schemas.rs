//! The keyword-by-keyword check of a schema gives the verdict of the whole meta-schema.

use proptest::prelude::*;
use proptest::{collection, sample};
use serde_json::{Value, json};

use crate::for_all;
use crate::schema::Validator;
use crate::support::*;

const KEYWORDS: &str = "$id $schema $ref $anchor $dynamicRef $dynamicAnchor $vocabulary $comment $defs $recursiveRef $recursiveAnchor \
    prefixItems items contains additionalProperties properties patternProperties dependentSchemas propertyNames if then else allOf \
    anyOf oneOf not unevaluatedItems unevaluatedProperties type const enum multipleOf maximum exclusiveMaximum minimum \
    exclusiveMinimum maxLength minLength pattern maxItems minItems uniqueItems maxContains minContains maxProperties minProperties \
    required dependentRequired title description default deprecated readOnly writeOnly examples format contentEncoding \
    contentMediaType contentSchema definitions dependencies additionalItems nullable";

fn leaves() -> Vec<Value> {
    let all = json!([null, true, 0, 1, -1, 2.0, 0.5, "", "string", "#a", "a b", [], ["null"], ["null", "null"], ["null", "x"], [1], [{}], [true, {}],
        {}, {"a": true}, {"a": ["b"]}, {"a": ["b", "b"]}, {"a": [["b"]]}, {"a": 1}, {"a": {"type": 1}}, [{"type": 1}]]);
    all.as_array().unwrap().clone()
}

fn agrees(meta: &Validator, schema: &Value) {
    let tool =
        json!({"name": "a", "input_schema": {"type": "object", "properties": {"x": schema}}});
    assert_eq!(check(&tool).has_errors(), !meta.is_valid(schema), "{schema}");
}

fn meta_schema() -> Validator {
    Validator::new(json!({"$ref": "https://json-schema.org/draft/2020-12/schema"}))
}

#[test]
fn for_every_keyword_and_kind_of_value() {
    let meta = meta_schema();
    for keyword in KEYWORDS.split_whitespace() {
        leaves().iter().for_each(|value| agrees(&meta, &json!({keyword: value})));
    }
}

#[test]
fn for_nested_schemas() {
    let keywords: Vec<&str> = KEYWORDS.split_whitespace().collect();
    let schema = sample::select(leaves()).prop_recursive(4, 12, 2, move |inner| {
        let object = collection::vec((sample::select(keywords.clone()), inner.clone()), 1..3)
            .prop_map(Value::from_iter);
        prop_oneof![3 => object, 1 => collection::vec(inner, 1..3).prop_map(Value::from)]
    });
    let meta = meta_schema();
    for_all(4096, schema, |schema| agrees(&meta, &schema));
}
