//! Expands named shapes, passes rules down, and stores equal shapes once.

mod idle_keys;

use indexmap::IndexSet;

pub use idle_keys::Position;

use super::super::findings::At;
use super::super::records::{Field, Link, Shape, ShapeId, ShapeKind, Table};
use super::super::spec::{self, Kind, Map};
use super::{Resolver, strs};

impl Resolver<'_> {
    pub(super) fn get(&self, id: ShapeId) -> &Shape {
        self.shapes.get_index(id.0).expect("ids come from `store`").0
    }

    pub(super) fn store(&mut self, shape: Shape, at: &At) -> ShapeId {
        let entry = self.shapes.entry(shape);
        let id = ShapeId(entry.index());
        entry.or_insert_with(|| at.to_string());
        id
    }

    /// Resolves a shape that reports its faults under `rule` unless it names its own.
    pub(super) fn shape(&mut self, shape: &spec::Shape, rule: Option<&Link>, at: &At) -> ShapeId {
        if self.shape_definitions.iter().any(|(defined_at, ..)| defined_at == at) {
            self.warn_of_field_keys(shape, Position::Named, at);
        }
        let built = self.build(shape, rule, at);
        self.store(built, at)
    }

    /// Resolves a shape that is no field.
    fn value(&mut self, shape: &spec::Shape, rule: Option<&Link>, at: &At) -> ShapeId {
        self.warn_of_field_keys(shape, Position::Value, at);
        self.shape(shape, rule, at)
    }

    pub(super) fn named(&mut self, name: &str, rule: Option<&Link>, at: &At) -> Shape {
        let definition = self.shape_definitions.iter().find(|shape| shape.1 == name).cloned();
        let Some((defined_at, name, definition)) = definition else {
            let known: Vec<&str> = self.shape_definitions.iter().map(|shape| shape.1).collect();
            self.findings.dangling(at, "shape", name, &known);
            return Shape::default();
        };
        if self.expanding.contains(&name) {
            self.findings.add(&defined_at, "cycle: the shape uses itself");
            return Shape::default();
        }
        self.parts.insert(name);
        self.expanding.push(name);
        let shape = self.build(definition, rule, &defined_at);
        self.expanding.pop();
        shape
    }

    pub(super) fn build(&mut self, written: &spec::Shape, rule: Option<&Link>, at: &At) -> Shape {
        self.check_keys(written, at);
        self.warn_of_overruled_keys(written, at);
        let own_rule = self.maybe_link(Table::Rule, &written.rule, &at.key("rule"));
        let rule = own_rule.as_ref().or(rule);
        let mut shape = match &written.base {
            Some(name) => self.named(name, rule, &at.key("use")),
            None => self.build_own(written, rule, at),
        };
        shape.nullable |= written.nullable;
        shape.min = written.min.or(shape.min);
        shape.max = written.max.or(shape.max);
        let sized = matches!(shape.kind, ShapeKind::String | ShapeKind::Array);
        let numeric = matches!(shape.kind, ShapeKind::Integer | ShapeKind::Number);
        let is_sensible = |bound: &i64| numeric || (sized && *bound >= 0);
        if shape.max.is_some() && shape.min > shape.max {
            self.findings.add(at, "contradiction: `min` is above `max`");
        } else if !shape.min.iter().chain(&shape.max).all(is_sensible) {
            self.findings.add(at, "`min` and `max` bound a number, or a length from 0 up");
        }
        shape
    }

    fn build_own(&mut self, written: &spec::Shape, rule: Option<&Link>, at: &At) -> Shape {
        let stray_rule = self.maybe_link(Table::Rule, &written.stray_rule, &at.key("stray_rule"));
        let mut shape = Shape {
            kind: match written.kind {
                Some(Kind::Any) => ShapeKind::Any,
                Some(Kind::Boolean) => ShapeKind::Boolean,
                Some(Kind::Integer) => ShapeKind::Integer,
                Some(Kind::Number) => ShapeKind::Number,
                Some(Kind::String) => ShapeKind::String,
                Some(Kind::Array) => ShapeKind::Array,
                Some(Kind::Object) => ShapeKind::Object,
                None => ShapeKind::Either,
            },
            values: written.values.clone(),
            prefix: written.prefix.clone(),
            chars: written.chars.clone(),
            items: written.items.as_ref().map(|items| self.value(items, rule, &at.key("items"))),
            fields: self.fields(&written.fields, rule, &at.key("fields")),
            open: written.open,
            needs_one_of: written.needs_one_of.clone(),
            alternatives: (written.either.iter().enumerate())
                .map(|(index, shape)| self.value(shape, rule, &at.key("either").key(index)))
                .collect(),
            rule: rule.cloned(),
            stray_rule: stray_rule.or(rule.cloned()),
            ..Shape::default()
        };
        if let Some(tag) = &written.tag {
            shape = self.written_variants(tag, written, rule, at);
        }
        if written.callers {
            shape.values = self.names[&Table::Caller].iter().map(|&name| name.to_owned()).collect();
        }
        if written.server_calls {
            let calls = self.spec.families.iter().flat_map(|(_, file)| file.server_calls());
            let all: IndexSet<&str> = calls.chain(strs(&written.values)).collect();
            shape.values = all.into_iter().map(str::to_owned).collect();
        }
        for name in &written.include {
            self.include(&mut shape, name, rule, &at.key("include"));
        }
        self.tie_words(&mut shape, written, at);
        let fields = strs(shape.fields.iter().map(|field| &field.name));
        self.among("field", &written.needs_one_of, &fields, &at.key("needs_one_of"));
        self.check_alternatives(&shape.alternatives, at);
        shape
    }

    pub(super) fn fields(
        &mut self,
        fields: &Map<spec::Shape>,
        rule: Option<&Link>,
        at: &At,
    ) -> Vec<Field> {
        fields.iter().map(|(name, shape)| self.field(name, shape, rule, &at.key(name))).collect()
    }

    pub(super) fn field(
        &mut self,
        name: &str,
        shape: &spec::Shape,
        rule: Option<&Link>,
        at: &At,
    ) -> Field {
        if shape.required && shape.default.is_some() {
            self.findings.add(at, "contradiction: a required field has no default");
        }
        let is_plain = |value: &spec::Json| {
            value.0.is_string() || value.0.as_f64().is_some_and(f64::is_finite)
        };
        if shape.feature_unless.iter().any(|value| shape.feature.is_none() || !is_plain(value)) {
            self.findings.add(at, "`feature_unless` lists numbers or strings, beside a `feature`");
        }
        let default = if shape.required { None } else { self.default_of(shape) };
        Field {
            name: name.to_owned(),
            shape: self.shape(shape, rule, at),
            required: shape.required,
            default: default.map(|value| self.json(&value.0, at)),
            example: shape.example.as_ref().map(|value| self.json(&value.0, at)),
            feature: self.maybe_link(Table::Feature, &shape.feature, &at.key("feature")),
            feature_unless: shape
                .feature_unless
                .iter()
                .map(|value| self.json(&value.0, at))
                .collect(),
            restricts: shape.restricts,
        }
    }

    /// The shape's own `default`, or else that of the named shape which it starts from.
    fn default_of(&self, shape: &spec::Shape) -> Option<spec::Json> {
        let definition = |name: &str| {
            let found = self.shape_definitions.iter().find(|(_, known, _)| *known == name);
            found.map(|(.., definition)| *definition)
        };
        let chain = std::iter::successors(Some(shape), |shape| definition(shape.base.as_ref()?));
        // A longer chain is a cycle, which `named` reports.
        chain.take(self.shape_definitions.len() + 1).find_map(|shape| shape.default.clone())
    }

    /// Reports keys that the shape's kind would silently ignore.
    fn check_keys(&mut self, shape: &spec::Shape, at: &At) {
        let forms = [
            shape.kind.is_some(),
            shape.base.is_some(),
            shape.tag.is_some(),
            !shape.either.is_empty(),
        ];
        if forms.iter().filter(|given| **given).count() != 1 {
            return self.findings.add(at, "give exactly one of `type`, `use`, `tag` and `either`");
        }
        let is = |kind| shape.kind == Some(kind);
        let (tagged, has_keys) = (shape.tag.is_some(), shape.tag.is_some() || is(Kind::Object));
        let has_variants = !(shape.variants.is_empty()
            && shape.variant_shapes.is_empty()
            && shape.include.is_empty());
        let keys = [
            ("server_calls", shape.server_calls, is(Kind::String)),
            ("features", !shape.features.is_empty(), tagged || is(Kind::String)),
            ("variant_shapes", !shape.variant_shapes.is_empty(), tagged),
            ("server_results", shape.server_results.is_some(), tagged),
            ("include", !shape.include.is_empty(), has_keys),
            ("refuses", !shape.refuses.is_empty(), has_keys),
            ("refuses_rule", shape.refuses_rule.is_some(), !shape.refuses.is_empty()),
            ("closed", shape.closed, has_keys),
            ("values", !shape.values.is_empty(), is(Kind::String)),
            ("callers", shape.callers, is(Kind::String)),
            ("prefix", shape.prefix.is_some(), is(Kind::String)),
            ("chars", shape.chars.is_some(), is(Kind::String)),
            ("items", shape.items.is_some(), is(Kind::Array) || is(Kind::Object) && !shape.open),
            ("fields", !shape.fields.is_empty(), is(Kind::Object)),
            ("open", shape.open, is(Kind::Object) || is(Kind::String)),
            ("needs_one_of", !shape.needs_one_of.is_empty(), is(Kind::Object)),
            ("stray_rule", shape.stray_rule.is_some(), is(Kind::Object)),
            ("variants", !shape.variants.is_empty(), shape.tag.is_some()),
            ("tag", tagged, has_variants),
        ];
        for (key, ..) in keys.iter().filter(|(_, given, applies)| *given && !applies) {
            self.findings.add(&at.key(key), "this key does not apply to a shape of this kind");
        }
        if let Some(class) = &shape.chars
            && spec::char_ranges(class).is_none()
        {
            self.findings.add(
                &at.key("chars"),
                "write characters and rising ranges, without `[`, `]` or `\\`",
            );
        }
    }

    fn check_alternatives(&mut self, alternatives: &[ShapeId], at: &At) {
        let mut seen = Vec::new();
        for &id in alternatives {
            let kind = match self.get(id).kind {
                ShapeKind::Integer => ShapeKind::Number,
                ShapeKind::Tagged => ShapeKind::Object,
                kind => kind,
            };
            if seen.contains(&kind)
                || matches!(kind, ShapeKind::Any | ShapeKind::Either)
                || self.get(id).nullable
            {
                self.findings
                    .add(&at.key("either"), "each alternative has one JSON type of its own");
            }
            seen.push(kind);
        }
    }
}

pub(super) fn plain_field(name: &str, shape: ShapeId, required: bool) -> Field {
    Field {
        name: name.to_owned(),
        shape,
        required,
        default: None,
        example: None,
        feature: None,
        feature_unless: Vec::new(),
        restricts: false,
    }
}
