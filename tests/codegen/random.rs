//! On any small spec, the generator reports findings or emits Rust, and always the same.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection, sample};
use serde_json::{Value, json};

use crate::codegen::{self, File};
use crate::small_spec;

/// Mostly from `usual`, now and then from `odd`.
fn mostly(usual: Value, odd: Value) -> BoxedStrategy<Value> {
    let pick = |values: Value| sample::select(values.as_array().unwrap().clone());
    prop_oneof![15 => pick(usual), 1 => pick(odd)].boxed()
}

fn fields(shape: BoxedStrategy<Value>) -> impl Strategy<Value = Value> {
    let name = mostly(json!(["a", "b", "fn", "é \"x\"\\"]), json!(["type", "strict", ""]));
    collection::vec((name, shape), 0..3).prop_map(|fields| {
        fields.into_iter().map(|(name, shape)| (name.as_str().unwrap().to_owned(), shape)).collect()
    })
}

fn shape() -> BoxedStrategy<Value> {
    let usual = json!([
        {"type": "any"}, {"type": "boolean", "nullable": true}, {"type": "number", "min": -5}, {"type": "integer", "min": i64::MIN, "max": i64::MAX},
        {"type": "string", "values": ["*/", "\"", "{}"]}, {"type": "string", "prefix": "\\", "chars": "^'\"-"}, {"use": "label", "max": 3},
        {"type": "object", "open": true}, {"type": "integer", "required": true, "example": 1}, {"either": [{"type": "string"}, {"type": "array"}]},
    ]);
    let odd = json!([{}, {"use": "none"}, {"type": "string", "min": -1}, {"tag": "t"}, {"type": "string", "chars": ""}, {"type": "object", "needs_one_of": ["z"]}]);
    let nest = |inner: BoxedStrategy<Value>| {
        prop_oneof![
            inner.clone().prop_map(|items| json!({"type": "array", "items": items})),
            fields(inner.clone()).prop_map(|fields| json!({"type": "object", "fields": fields})),
            fields(inner)
                .prop_map(|fields| json!({"tag": "t", "variants": {"one": fields, "two": {}}})),
        ]
    };
    mostly(usual, odd).prop_recursive(3, 8, 2, nest).boxed()
}

fn family() -> impl Strategy<Value = Value> {
    let id = mostly(
        json!(["x_20240229", "x_20250101", "x", "self", "x.y-z"]),
        json!(["x_20250229", "1x", "probe_20250101", "x_é", "x_12345"]),
    );
    let base = mostly(json!([null]), json!(["x", "x_20250101", "none"]));
    let version = (id, base, fields(shape())).prop_map(|(id, base, fields)| {
        (id.as_str().unwrap().to_owned(), json!({"status": "stable", "name": "x", "properties": "plain", "extends": base, "fields": fields, "source": "manual"}))
    });
    let file = |versions: Vec<_>| json!({"family": "x", "title": "*/ \"X\"\n", "runs_on": "client", "source": "manual", "versions": Value::from_iter(versions)});
    collection::vec(version, 0..3).prop_map(file)
}

#[test]
fn a_random_spec_gives_findings_or_the_same_valid_code() {
    let (base, emitted) = (small_spec(), Cell::new(0));
    let valid = RefCell::new(HashSet::new());
    let config = Config {
        cases: 256,
        rng_seed: RngSeed::Fixed(20_261_225),
        failure_persistence: None,
        ..Config::default()
    };
    let run = TestRunner::new(config).run(&family(), |family| {
        let mut files = [
            base.clone(),
            vec![File { path: "tools/x.yaml".to_owned(), text: family.to_string() }],
        ]
        .concat();
        let outcome = codegen::generate(&files);
        match &outcome {
            Ok(code) => {
                for text in code.files.values() {
                    if !valid.borrow().contains(text) {
                        prop_assert!(syn::parse_file(text).is_ok());
                        valid.borrow_mut().insert(text.clone());
                    }
                }
            }
            Err(findings) => prop_assert!(!findings.is_empty()),
        }
        emitted.set(emitted.get() + usize::from(outcome.is_ok()));
        files.reverse();
        prop_assert_eq!(codegen::generate(&files), outcome);
        Ok(())
    });
    run.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(
        (32..=224).contains(&emitted.get()),
        "both outcomes must be common, and {} of 256 were code",
        emitted.get()
    );
}
