//! Tagged objects, and what a shape says of single keys, values and variants.

use indexmap::IndexSet;

use super::super::findings::At;
use super::super::records::{
    Field, Link, NamedShape, RefusedWord, Shape, ShapeKind, Table, ValueFeature,
};
use super::super::spec;
use super::shapes::{Position, plain_field};
use super::{Resolver, strs};

fn reporting(kind: ShapeKind, rule: Option<&Link>) -> Shape {
    Shape { kind, rule: rule.cloned(), stray_rule: rule.cloned(), ..Shape::default() }
}

impl Resolver<'_> {
    /// An object with these fields for each value of its tag.
    pub(super) fn tagged(
        &mut self,
        tag: &str,
        variants: Vec<(String, Vec<Field>)>,
        rule: Option<&Link>,
        at: &At,
    ) -> Shape {
        let mut shape = Shape { tag: Some(tag.to_owned()), ..reporting(ShapeKind::Tagged, rule) };
        for (name, fields) in variants {
            let object = self.object_of(tag, fields, rule, &at.key(&name));
            self.add_variant(&mut shape, &name, object, at);
        }
        shape
    }

    fn object_of(&mut self, tag: &str, fields: Vec<Field>, rule: Option<&Link>, at: &At) -> Shape {
        if fields.iter().any(|field| field.name == tag) {
            self.findings.add(at, format!("`{tag}` is the tag, so it cannot be a field too"));
        }
        Shape { fields, ..reporting(ShapeKind::Object, rule) }
    }

    pub(super) fn written_variants(
        &mut self,
        tag: &str,
        written: &spec::Shape,
        rule: Option<&Link>,
        at: &At,
    ) -> Shape {
        let mut shape = self.tagged(tag, Vec::new(), rule, at);
        for (name, fields) in &written.variants {
            let fields = self.fields(fields, rule, &at.key("variants").key(name));
            let mut object = self.object_of(tag, fields, rule, &at.key(name));
            object.unknown_rule = self.unknown_rule(written, at);
            self.add_variant(&mut shape, name, object, at);
        }
        for (name, variant) in &written.variant_shapes {
            let object = self.variant(variant, rule, &at.key("variant_shapes").key(name));
            self.add_variant(&mut shape, name, object, at);
        }
        shape
    }

    fn variant(&mut self, written: &spec::Shape, rule: Option<&Link>, at: &At) -> Shape {
        self.warn_of_field_keys(written, Position::Variant, at);
        self.build(written, rule, at)
    }

    fn add_variant(&mut self, shape: &mut Shape, name: &str, mut object: Shape, at: &At) {
        let (tag, at) = (shape.tag.clone().unwrap_or_default(), at.key(name));
        if object.kind != ShapeKind::Object {
            self.findings.add(&at, "a variant is an object");
        }
        if shape.variants.iter().any(|variant| variant.name == name) {
            self.findings.add(&at, "the variant is given twice");
        }
        let value = Shape {
            values: vec![name.to_owned()],
            ..reporting(ShapeKind::String, shape.rule.as_ref())
        };
        object.fields.retain(|field| field.name != tag);
        object.fields.insert(0, plain_field(&tag, self.store(value, &at), true));
        shape.variants.push(NamedShape { name: name.to_owned(), shape: self.store(object, &at) });
    }

    /// Adds what a named shape has and `shape` does not give itself.
    pub(super) fn include(&mut self, shape: &mut Shape, name: &str, rule: Option<&Link>, at: &At) {
        let mut other = self.named(name, rule, at);
        if (other.kind, &other.tag) != (shape.kind, &shape.tag) {
            self.findings.add(at, format!("`{name}` is not an object of the same kind and tag"));
        }
        other.fields.retain(|field| shape.fields.iter().all(|own| own.name != field.name));
        other.variants.retain(|variant| shape.variants.iter().all(|own| own.name != variant.name));
        other
            .features
            .retain(|tied| other.variants.iter().any(|variant| variant.name == tied.value));
        shape.fields.extend(other.fields);
        shape.variants.extend(other.variants);
        shape.features.extend(other.features);
        shape.refuses.extend(other.refuses);
        shape.refuses_rule = shape.refuses_rule.take().or(other.refuses_rule);
    }

    /// The rule for what the service may have added, by the file in which the shape is written.
    fn unknown_rule(&mut self, written: &spec::Shape, at: &At) -> Option<Link> {
        let (file, topic) = self.spec.topics.iter().find(|(file, _)| file.same_file(at))?;
        let rule = self.maybe_link(Table::Rule, &topic.unknown_rule, &file.key("unknown_rule"));
        if written.closed { None } else { rule }
    }

    /// Settles what each word means to the shape: a feature, a known mistake, or news.
    pub(super) fn tie_words(&mut self, shape: &mut Shape, written: &spec::Shape, at: &At) {
        if let Some(result) = &written.server_results {
            self.add_server_results(shape, result, at);
        }
        let words =
            strs(shape.values.iter().chain(shape.variants.iter().map(|variant| &variant.name)));
        self.among("value or variant", written.features.keys(), &words, &at.key("features"));
        shape.features.retain(|tied| !written.features.contains_key(&tied.value));
        for (value, feature) in &written.features {
            let feature = self.link(Table::Feature, feature, &at.key("features"));
            shape
                .features
                .extend(feature.map(|feature| ValueFeature { value: value.clone(), feature }));
        }

        let known = [words, strs(shape.fields.iter().map(|field| &field.name))].concat();
        shape.refuses.retain(|refused| !known.contains(&refused.word.as_str()));
        for (word, help) in &written.refuses {
            if known.contains(&word.as_str()) {
                self.findings
                    .add(&at.key("refuses"), format!("contradiction: the shape takes `{word}`"));
            }
            shape.refuses.insert(0, RefusedWord { word: word.clone(), help: help.clone() });
        }
        let rule = self.maybe_link(Table::Rule, &written.refuses_rule, &at.key("refuses_rule"));
        shape.refuses_rule = rule.or(shape.refuses_rule.take());

        let may_grow = match shape.kind {
            ShapeKind::Tagged => true,
            ShapeKind::Object => !shape.open,
            _ => shape.open,
        };
        if may_grow {
            shape.unknown_rule = self.unknown_rule(written, at);
        }
        if shape.kind == ShapeKind::String && shape.open && shape.unknown_rule.is_none() {
            self.findings.add(&at.key("open"), "an open string needs its file's `unknown_rule`");
        }
        self.note_sibling_keys(shape, at);
    }

    fn add_server_results(&mut self, shape: &mut Shape, result: &spec::Shape, at: &At) {
        let object = self.variant(result, shape.rule.as_ref(), &at.key("server_results"));
        for result in self.spec.families.iter().flat_map(|(_, file)| file.results.values()) {
            if shape.variants.iter().all(|variant| variant.name != result.block) {
                self.add_variant(shape, &result.block, object.clone(), at);
            }
        }
    }

    /// A key of another variant is a mistake, not one that the service has added since.
    fn note_sibling_keys(&mut self, shape: &mut Shape, at: &At) {
        let fields = shape.variants.iter().flat_map(|variant| &self.get(variant.shape).fields);
        let keys: IndexSet<String> = fields.map(|field| field.name.clone()).collect();
        for variant in &mut shape.variants {
            let mut object = self.get(variant.shape).clone();
            if object.unknown_rule.is_some() {
                let is_own = |key: &String| object.fields.iter().any(|field| field.name == *key);
                object.sibling_keys = keys.iter().filter(|key| !is_own(key)).cloned().collect();
                variant.shape = self.store(object, &at.key(&variant.name));
            }
        }
    }
}
