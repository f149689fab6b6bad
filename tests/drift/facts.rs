//! The flat form in which the SDK and the registry are compared.
//!
//! A fact is a path and the words that hold there. A path starts with `model/`, `header/`,
//! `tool/<type>` (the entry), `input/<type>` (its calls) or `request/`, and goes on through keys.
//! `[]` is an array's items, `{}` the values under any other key, and `type=x` a variant.
//! A word is a JSON type, `null`, `required`, or a `'quoted'` value of an enum.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use toolspec::registry::{self, Field, Shape, ShapeKind};

#[derive(Clone, Default, Deserialize)]
pub struct Facts(pub BTreeMap<String, BTreeSet<String>>);

impl Facts {
    pub fn of_registry() -> Self {
        let mut facts = Self::default();
        for version in registry::versions() {
            facts.add_fields(&format!("tool/{version}"), version.shape.fields);
            let input = format!("input/{version}");
            if let Some(shape) = version.input {
                facts.add_value(&input, shape);
            }
            if let Some(toolset) = &version.toolset {
                facts.add(&input, &format!("'{}'", toolset.name));
                for member in toolset.members {
                    facts.add_value(&format!("{input}/{}", member.name), member.input);
                }
            }
        }
        facts.add_fields("request", named("body").expect("a shape of the whole request").fields);
        for result in registry::families().iter().flat_map(|family| family.results) {
            let block = format!("request/messages/[]/content/[]/type={}", result.block);
            let path = format!("{block}/content/type={}_error/error_code", result.block);
            result.error_codes.iter().for_each(|code| facts.add(&path, &format!("'{code}'")));
        }
        for model in registry::models() {
            for id in model.aliases.iter().chain([&model.id]) {
                facts.at(&format!("model/{id}"));
            }
        }
        for beta in registry::betas() {
            facts.at(&format!("header/{beta}"));
        }
        facts
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// The words at a path, which exists from now on.
    pub fn at(&mut self, path: &str) -> &mut BTreeSet<String> {
        self.0.entry(path.to_owned()).or_default()
    }

    pub fn add(&mut self, path: &str, word: &str) {
        self.at(path).insert(word.to_owned());
    }

    fn add_value(&mut self, path: &str, shape: &Shape) {
        if shape.nullable {
            self.add(path, "null");
        }
        match shape.kind {
            ShapeKind::Either => {
                shape.alternatives.iter().for_each(|shape| self.add_value(path, shape));
            }
            // The SDK has one class for the messages of every role.
            ShapeKind::Tagged if shape.tag == Some("role") => {
                self.add(path, "object");
                shape.variants.iter().for_each(|each| self.add_fields(path, each.shape.fields));
            }
            ShapeKind::Tagged => {
                let tag = shape.tag.unwrap_or_default();
                for each in shape.variants {
                    self.add_variant(path, tag, each.name, in_full(each.name, each.shape));
                }
            }
            ShapeKind::Object => self.add_object(path, shape),
            ShapeKind::String if !shape.values.is_empty() => {
                shape.values.iter().for_each(|value| self.add(path, &format!("'{value}'")));
            }
            kind => {
                self.add(path, kind.as_str());
                match shape.items {
                    Some(items) => self.add_value(&format!("{path}/[]"), items),
                    None if kind == ShapeKind::Array => self.add(&format!("{path}/[]"), "any"),
                    None => {}
                }
            }
        }
    }

    fn add_object(&mut self, path: &str, shape: &Shape) {
        self.add_other_keys(path, shape);
        // A lone object with a fixed `type` is a variant too, so that it may gain siblings.
        match shape.field("type").filter(|field| field.required).map(|field| field.shape.values) {
            Some([value]) => self.add_variant(path, "type", value, shape),
            _ => {
                self.add(path, "object");
                self.add_fields(path, shape.fields);
            }
        }
    }

    fn add_variant(&mut self, path: &str, tag: &str, value: &str, shape: &Shape) {
        self.add(path, "object");
        let path = format!("{path}/{tag}={value}");
        self.add_other_keys(&path, shape);
        self.add_fields(&path, shape.fields.iter().filter(|field| field.name != tag));
    }

    fn add_other_keys(&mut self, path: &str, shape: &Shape) {
        match shape.items {
            Some(values) => self.add_value(&format!("{path}/{{}}"), values),
            None if shape.open => self.add(&format!("{path}/{{}}"), "any"),
            None => {}
        }
    }

    fn add_fields<'a>(&mut self, path: &str, fields: impl IntoIterator<Item = &'a Field>) {
        self.at(path);
        for field in fields {
            let path = format!("{path}/{}", field.name);
            self.add_value(&path, in_full(field.name, field.shape));
            if field.required {
                self.add(&path, "required");
            }
        }
    }
}

fn named(name: &str) -> Option<&'static Shape> {
    registry::request_shapes().iter().find(|named| named.name == name).map(|named| named.shape)
}

/// `body` leaves some parts open, such as a call, because the shape of that name checks them.
fn in_full(name: &str, shape: &'static Shape) -> &'static Shape {
    let is_left_open = shape.kind == ShapeKind::Any || shape.open && shape.fields.len() <= 1;
    if is_left_open { named(name).unwrap_or(shape) } else { shape }
}
