//! The flat form in which the SDK and the registry are compared.
//!
//! A fact is a path and the words that hold there. A path starts with `model/`, `header/`,
//! `tool/<type>` (the entry) or `input/<type>` (its calls), and goes on through keys and members.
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
            ShapeKind::Tagged => {
                shape.variants.iter().for_each(|each| self.add_object(path, each.shape, shape.tag));
            }
            ShapeKind::Object => self.add_object(path, shape, None),
            ShapeKind::String if !shape.values.is_empty() => {
                shape.values.iter().for_each(|value| self.add(path, &format!("'{value}'")));
            }
            kind => {
                self.add(path, kind.as_str());
                if let Some(items) = shape.items {
                    self.add_value(&format!("{path}/[]"), items);
                }
            }
        }
    }

    fn add_object(&mut self, path: &str, shape: &Shape, tag: Option<&str>) {
        self.add(path, "object");
        match shape.items {
            Some(values) => self.add_value(&format!("{path}/{{}}"), values),
            None if shape.open => self.add(&format!("{path}/{{}}"), "any"),
            None => {}
        }
        // A lone object with a fixed `type` is a variant too, so that it may gain siblings.
        let tag = tag.unwrap_or("type");
        match shape.field(tag).filter(|field| field.required).map(|field| field.shape.values) {
            Some([value]) => {
                let others = shape.fields.iter().filter(|field| field.name != tag);
                self.add_fields(&format!("{path}/{tag}={value}"), others);
            }
            _ => self.add_fields(path, shape.fields),
        }
    }

    fn add_fields<'a>(&mut self, path: &str, fields: impl IntoIterator<Item = &'a Field>) {
        self.at(path);
        for field in fields {
            let path = format!("{path}/{}", field.name);
            self.add_value(&path, field.shape);
            if field.required {
                self.add(&path, "required");
            }
        }
    }
}
