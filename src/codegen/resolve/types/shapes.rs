//! The type of each kind of shape.

use super::super::super::records::{self, Shape, ShapeId, ShapeKind};
use super::names::{Names, pascal_case, snake_case};
use super::{Alternative, Body, Field, Fixed, Label, Lowering, Object, Type, Variant, docs};

/// The key whose values a family lists as `error_codes`.
const ERROR_CODE: &str = "error_code";

/// A variant's word, the shape of its object if it has one, and its doc comment.
pub(super) type Case = (String, Option<ShapeId>, String);

impl Lowering<'_, '_> {
    /// Whether the shape becomes a struct or an enum.
    pub(super) fn needs_item(&self, id: ShapeId) -> bool {
        let shape = self.resolver.get(id);
        match shape.kind {
            ShapeKind::String => !shape.values.is_empty(),
            ShapeKind::Tagged | ShapeKind::Either => true,
            // A free object, such as a JSON Schema, is easier to write as JSON.
            ShapeKind::Object if shape.open || shape.items.is_some() => {
                shape.fields.iter().any(|field| !self.is_fixed(field))
            }
            ShapeKind::Object => true,
            _ => false,
        }
    }

    fn is_fixed(&self, field: &records::Field) -> bool {
        field.required && self.resolver.get(field.shape).values.len() == 1
    }

    /// The type of the value at `path`, apart from null.
    fn value_type(&mut self, id: ShapeId, path: &str) -> Type {
        if self.needs_item(id) {
            return Type::Item(self.item(id, path));
        }
        let shape = self.shape(id);
        let mut items = || Box::new(self.item_type(shape.items, path));
        match shape.kind {
            ShapeKind::Boolean => Type::Bool,
            ShapeKind::Integer => Type::Integer,
            ShapeKind::Number => Type::Number,
            ShapeKind::String => Type::String,
            ShapeKind::Array => match shape.max.and_then(|max| usize::try_from(max).ok()) {
                Some(length) if shape.min == shape.max => Type::Array(items(), length),
                _ => Type::List(items()),
            },
            ShapeKind::Object if shape.items.is_some() => {
                Type::Map(Box::new(Type::String), items())
            }
            _ => Type::Json,
        }
    }

    /// The type of a value that cannot be left out, and so must hold its own null.
    fn nullable_type(&mut self, id: ShapeId, path: &str) -> Type {
        let ty = self.value_type(id, path);
        if self.resolver.get(id).nullable { Type::Nullable(Box::new(ty)) } else { ty }
    }

    pub(super) fn item_type(&mut self, items: Option<ShapeId>, path: &str) -> Type {
        items.map_or(Type::Json, |id| self.nullable_type(id, path))
    }

    /// The name of the shared type for this shape, or of a new one for `path` alone.
    fn item(&mut self, id: ShapeId, path: &str) -> String {
        if let Some(name) = self.shared.get(&self.outline(id)) {
            return name.clone();
        }
        let name = self.names.claim(self.rust_name(&pascal_case(path)));
        let (owner, key) = path.split_once('.').unwrap_or((path, path));
        let summary = self.file.summaries.get(&name).cloned();
        let summary = summary.unwrap_or_else(|| format!("A value for `{key}` of [`{owner}`]."));
        self.declare(&name, id, summary);
        name
    }

    pub(super) fn declare(&mut self, name: &str, id: ShapeId, summary: String) {
        let shape = self.shape(id);
        let body = self.body(name, &shape, true);
        self.add(name, vec![summary, docs::object(&shape)], body);
    }

    pub(super) fn body(&mut self, name: &str, shape: &Shape, with_constructors: bool) -> Body {
        match (shape.kind, &shape.tag) {
            (ShapeKind::String, _) => {
                let words = shape.values.iter().map(|it| (it.clone(), None, format!("`{it}`")));
                Body::Words(self.variants(name, None, words.collect()))
            }
            (ShapeKind::Either, _) => {
                let alternatives = shape.alternatives.iter().map(|&id| {
                    let kind = self.resolver.get(id).kind;
                    let usual = if kind == ShapeKind::Tagged { ShapeKind::Object } else { kind };
                    let path = format!("{name}.{usual:?}");
                    let chosen = self.file.names.get(&path).map(|name| pascal_case(name));
                    Alternative {
                        name: chosen.unwrap_or_else(|| format!("{usual:?}")),
                        json_type: json_type(kind),
                        ty: self.value_type(id, &path),
                    }
                });
                Body::Either(alternatives.collect())
            }
            (_, Some(tag)) => {
                let cases = shape.variants.iter().map(|variant| {
                    let doc = format!("`\"{tag}\": \"{}\"`", variant.name);
                    (variant.name.clone(), Some(variant.shape), doc)
                });
                let mut variants = self.variants(name, Some(tag), cases.collect());
                if with_constructors {
                    let mut names = Names::of_constructors();
                    for variant in &mut variants {
                        variant.constructor = Some(names.claim(snake_case(&variant.label.key)));
                    }
                }
                Body::Tagged(tag.clone(), variants)
            }
            _ => Body::Struct(self.object(name, shape)),
        }
    }

    pub(super) fn variants(
        &mut self,
        owner: &str,
        tag: Option<&String>,
        cases: Vec<Case>,
    ) -> Vec<Variant> {
        let mut names = Names::of_variants();
        let variants = cases.into_iter().map(|(key, id, doc)| {
            let mut shape = id.map(|id| self.shape(id)).unwrap_or_default();
            shape.fields.retain(|field| Some(&field.name) != tag);
            let name = names.claim(self.rust_name(&key));
            Variant {
                object: self.object(&format!("{owner}.{key}"), &shape),
                label: Label { key, name, docs: vec![doc, docs::object(&shape)] },
                constructor: None,
            }
        });
        variants.collect()
    }

    pub(super) fn object(&mut self, owner: &str, shape: &Shape) -> Object {
        let (mut object, mut names) = (Object::default(), Names::of_fields());
        for field in &shape.fields {
            let path = format!("{owner}.{}", field.name);
            if self.is_fixed(field) {
                let values = self.shape(field.shape).values;
                object.fixed.push(Fixed { key: field.name.clone(), values, required: true });
                continue;
            }
            let ty = match &self.error_codes {
                Some(codes) if field.name == ERROR_CODE => Type::Item(codes.clone()),
                _ if field.required => self.nullable_type(field.shape, &path),
                // A null reads as `None`, so the type survives a change of `nullable`.
                _ => self.value_type(field.shape, &path),
            };
            let label = self.field_label(owner, field, &mut names);
            object.fields.push(Field { label, ty, required: field.required });
        }
        object
    }

    pub(super) fn field_label(
        &self,
        owner: &str,
        field: &records::Field,
        names: &mut Names,
    ) -> Label {
        let docs =
            docs::field(field, self.resolver.get(field.shape), self.meaning(owner, &field.name));
        Label { key: field.name.clone(), name: names.claim(snake_case(&field.name)), docs }
    }

    /// What the field means in this type, or else in this scope, or else anywhere.
    fn meaning(&self, owner: &str, key: &str) -> Option<&String> {
        let within = |place: &str| {
            self.file.summaries.iter().find_map(|(written, summary)| {
                let prefix = written.strip_suffix(key)?.strip_suffix('.')?;
                (pascal_case(prefix) == pascal_case(place)).then_some(summary)
            })
        };
        let property = self.resolver.spec.properties.1.properties.get(key);
        within(owner.split('.').next().unwrap_or(owner))
            .or_else(|| within(&self.scope))
            .or(self.file.summaries.get(key))
            .or(property.map(|property| &property.summary))
    }

    /// The Rust name for this type or value: the one in `names`, if it has one.
    fn rust_name(&self, written: &str) -> String {
        pascal_case(self.file.names.get(written).map_or(written, String::as_str))
    }
}

/// The variant of `serde_json::Value` that holds a value of this kind.
fn json_type(kind: ShapeKind) -> &'static str {
    match kind {
        ShapeKind::Boolean => "Bool",
        ShapeKind::Integer | ShapeKind::Number => "Number",
        ShapeKind::String => "String",
        ShapeKind::Array => "Array",
        _ => "Object",
    }
}
