//! Values that fit a shape of the registry, and every way to break one of them once.

use proptest::prelude::*;
use proptest::{collection, option, sample};
use serde_json::{Map, Value, json};
use toolspec::registry::{Shape, ShapeKind};

/// Characters that one class or another allows, with both ends of each range and their neighbours.
const ALPHABET: &str = "azAZ09_-.`{@[/: é\n\u{1f}\u{7f}\u{9f}\u{a0}\u{2028}";

fn sort_alphabet(shape: &Shape) -> (Vec<char>, Vec<char>) {
    let class = json!({"pattern": format!("^[{}]$", shape.chars.unwrap_or("^\0"))});
    let class = crate::schema::Validator::new(class);
    ALPHABET.chars().partition(|c| class.is_valid(&json!(c)))
}

/// Sizes at the bounds, which is where a validator would be wrong.
fn sizes(shape: &Shape) -> impl Strategy<Value = i64> + use<> {
    let min = shape.min.unwrap_or(shape.max.unwrap_or(0).min(0));
    sample::select(vec![
        min,
        shape.max.unwrap_or(min + 2),
        shape.max.unwrap_or(i64::MAX).min(min + 1),
    ])
}

pub fn valid(shape: &'static Shape) -> BoxedStrategy<Value> {
    let strategy = match shape.kind {
        ShapeKind::Boolean => any::<bool>().prop_map(Value::from).boxed(),
        ShapeKind::Integer => sizes(shape).prop_map(Value::from).boxed(),
        ShapeKind::Number => sizes(shape)
            .prop_map(|size| json!(size as f64 + if shape.max == Some(size) { 0.0 } else { 0.5 }))
            .boxed(),
        ShapeKind::String if !shape.values.is_empty() => {
            sample::select(shape.values).prop_map(Value::from).boxed()
        }
        ShapeKind::String => {
            (sizes(shape), collection::vec(sample::select(sort_alphabet(shape).0), 1..8))
                .prop_map(|(size, chars)| {
                    shape
                        .prefix
                        .unwrap_or_default()
                        .chars()
                        .chain(chars.into_iter().cycle())
                        .take(size as usize)
                        .collect::<String>()
                        .into()
                })
                .boxed()
        }
        ShapeKind::Array => {
            let item = shape.items.map_or(Just(json!(1)).boxed(), valid);
            sizes(shape)
                .prop_flat_map(move |size| collection::vec(item.clone(), size as usize))
                .prop_map(Value::from)
                .boxed()
        }
        ShapeKind::Object => object(shape),
        ShapeKind::Tagged => {
            prop::strategy::Union::new(shape.variants.iter().map(|variant| valid(variant.shape)))
                .boxed()
        }
        ShapeKind::Either => {
            prop::strategy::Union::new(shape.alternatives.iter().map(|shape| valid(shape))).boxed()
        }
        _ => Just(json!(["anything"])).boxed(),
    };
    if shape.nullable {
        prop_oneof![6 => strategy, 1 => Just(Value::Null)].boxed()
    } else {
        strategy
    }
}

fn object(shape: &'static Shape) -> BoxedStrategy<Value> {
    let member = |name: &'static str, value: BoxedStrategy<Value>, required: bool| {
        let member = value.prop_map(move |value| (name.to_owned(), value));
        if required { member.prop_map(Some).boxed() } else { option::weighted(0.7, member).boxed() }
    };
    let mut members: Vec<_> = shape
        .fields
        .iter()
        .map(|field| member(field.name, valid(field.shape), field.required))
        .collect();
    let free = shape.items.map(valid).or(shape.open.then(|| Just(json!(1)).boxed()));
    members.extend(free.map(|value| member("x-free", value, false)));
    let has_one = |object: &Value| {
        shape.needs_one_of.is_empty()
            || shape.needs_one_of.iter().any(|name| !object[name].is_null())
    };
    members
        .prop_map(|members| Value::Object(members.into_iter().flatten().collect()))
        .prop_filter("needs one", has_one)
        .boxed()
}

/// A value with one fault, and the rule and pointer that must report it.
#[derive(Debug)]
pub struct Fault {
    pub value: Value,
    pub rule: &'static str,
    pub pointer: String,
}

fn takes(shape: &Shape, value: &Value) -> bool {
    match shape.kind {
        _ if value.is_null() && shape.nullable => true,
        ShapeKind::Boolean => value.is_boolean(),
        ShapeKind::Integer => value.is_i64(),
        ShapeKind::Number => value.is_number(),
        ShapeKind::String => value.is_string(),
        ShapeKind::Array => value.is_array(),
        ShapeKind::Object | ShapeKind::Tagged => value.is_object(),
        ShapeKind::Either => shape.alternatives.iter().any(|shape| takes(shape, value)),
        _ => true,
    }
}

pub fn faults(shape: &'static Shape, value: &Value) -> Vec<Fault> {
    let here = |value: Value, rule| Fault {
        value,
        rule: shape.rule.map_or(rule, |rule| rule.id),
        pointer: String::new(),
    };
    let others = [json!(null), json!(true), json!(1.5), json!("text"), json!([]), json!({})];
    let wrong_types = others
        .into_iter()
        .filter(|other| !takes(shape, other))
        .map(|other| here(other, "field-type"));
    let mut all: Vec<Fault> = wrong_types.collect();
    let beyond = shape.min.map(|min| min - 1).into_iter().chain(shape.max.map(|max| max + 1));
    let sizes = beyond.clone().filter_map(|size| usize::try_from(size).ok());
    match (shape.kind, value) {
        (ShapeKind::Either, _) => all.extend(
            shape
                .alternatives
                .iter()
                .filter(|shape| takes(shape, value))
                .flat_map(|shape| faults(shape, value))
                .filter(|fault| fault.rule != "field-type"),
        ),
        (_, Value::Number(_)) => {
            all.extend(beyond.map(|number| here(number.into(), "field-value")))
        }
        (_, Value::String(_)) if !shape.values.is_empty() => {
            all.push(here("?".into(), "field-value"))
        }
        (_, Value::String(_)) => {
            let (legal, illegal) = sort_alphabet(shape);
            all.extend(
                sizes.map(|size| here(legal[0].to_string().repeat(size).into(), "field-value")),
            );
            all.extend(illegal.iter().map(|c| {
                here(format!("{}{c}", shape.prefix.unwrap_or_default()).into(), "field-value")
            }));
        }
        (ShapeKind::Array, Value::Array(items)) if !items.is_empty() => {
            all.extend(sizes.map(|size| here(vec![items[0].clone(); size].into(), "field-value")));
            let last = (items.len() - 1).to_string();
            all.extend(shape.items.into_iter().flat_map(|item| below(item, value, &last)));
        }
        (ShapeKind::Tagged, Value::Object(_)) => {
            let variant = shape
                .variants
                .iter()
                .find(|variant| value[shape.tag.unwrap()] == variant.name)
                .unwrap();
            let tag = format!("/{}", shape.tag.unwrap());
            let own = faults(variant.shape, value)
                .into_iter()
                .filter(|fault| fault.pointer != tag || fault.rule != "field-type");
            all.extend(own.filter(|fault| {
                fault.value.is_object() && fault.value != json!({}) || fault.rule != "field-type"
            }));
        }
        (ShapeKind::Object, Value::Object(members)) => all.extend(object_faults(shape, members)),
        _ => {}
    }
    all
}

/// The faults of one child, each put back into its container.
fn below(shape: &'static Shape, container: &Value, key: &str) -> Vec<Fault> {
    let pointer = format!("/{key}");
    let wrap = |fault: Fault| {
        let mut value = container.clone();
        *value.pointer_mut(&pointer).unwrap() = fault.value;
        Fault { value, rule: fault.rule, pointer: pointer.clone() + &fault.pointer }
    };
    faults(shape, container.pointer(&pointer).unwrap()).into_iter().map(wrap).collect()
}

fn object_faults(shape: &'static Shape, members: &Map<String, Value>) -> Vec<Fault> {
    let without = |names: &[&str]| Fault {
        value: members
            .iter()
            .filter(|(key, _)| !names.contains(&key.as_str()))
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect(),
        rule: shape.rule.map_or("field-missing", |rule| rule.id),
        pointer: String::new(),
    };
    let mut all: Vec<Fault> = shape
        .fields
        .iter()
        .filter(|field| field.required)
        .map(|field| without(&[field.name]))
        .collect();
    all.extend((!shape.needs_one_of.is_empty()).then(|| without(shape.needs_one_of)));
    let mut object = Value::Object(members.clone());
    for key in members.keys() {
        all.extend(
            shape
                .field(key)
                .map(|field| field.shape)
                .or(shape.items)
                .into_iter()
                .flat_map(|child| below(child, &object, key)),
        );
    }
    if !shape.open && shape.items.is_none() {
        object["x-stray"] = json!(1);
        all.push(Fault {
            value: object,
            rule: shape.stray_rule.map_or("field-unknown", |rule| rule.id),
            pointer: "/x-stray".to_owned(),
        });
    }
    all
}
