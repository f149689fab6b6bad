//! Warns of a key that has no effect where it stands. The spec still builds, since a stored one must.

use crate::codegen::findings::At;
use crate::codegen::resolve::Resolver;
use crate::codegen::spec::{self, Kind};

/// Where a shape is written, other than as a field.
#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    /// Under `shapes`, from where `use` takes its `default` along.
    Named,
    /// Under `items` or `either`.
    Value,
    /// Under `variant_shapes` or `server_results`.
    Variant,
}

impl Resolver<'_> {
    /// The keys that speak of a field, on a shape that is none.
    pub fn warn_of_field_keys(&mut self, shape: &spec::Shape, position: Position, at: &At) {
        let keys = [
            ("required", shape.required),
            ("default", shape.default.is_some() && position != Position::Named),
            ("example", shape.example.is_some()),
            ("feature", shape.feature.is_some()),
            ("feature_unless", !shape.feature_unless.is_empty()),
            ("restricts", shape.restricts),
        ];
        for (key, _) in keys.into_iter().filter(|(_, is_given)| *is_given) {
            let remedy = match (position, key) {
                (Position::Variant, "feature") => "name it under the tag's `features`",
                _ => "write it on the field that has this shape",
            };
            self.findings.warn(&at.key(key), format!("this key has no effect here; {remedy}"));
        }
        if position == Position::Variant && shape.nullable {
            let message = "this key has no effect here; write it beside the `tag`";
            self.findings.warn(&at.key("nullable"), message);
        }
    }

    /// The keys that another key of the same shape leaves with nothing to do.
    pub(super) fn warn_of_overruled_keys(&mut self, shape: &spec::Shape, at: &At) {
        let is_any = shape.kind == Some(Kind::Any);
        let takes_other_keys =
            shape.kind == Some(Kind::Object) && (shape.open || shape.items.is_some());
        let has_no_strays = shape.open && shape.refuses.is_empty();
        let is_free_string = shape.kind == Some(Kind::String)
            && shape.values.is_empty()
            && !shape.callers
            && !shape.server_calls;
        let keys = [
            ("nullable", shape.nullable && is_any, "any value may be null"),
            ("rule", shape.rule.is_some() && is_any, "no value is a fault"),
            ("closed", shape.closed && takes_other_keys, "the object takes other keys"),
            ("stray_rule", shape.stray_rule.is_some() && has_no_strays, "no key is stray"),
            ("open", shape.open && is_free_string, "the string has no `values`"),
            ("example", shape.example.is_some() && !shape.required, "the field is not `required`"),
        ];
        for (key, _, reason) in keys.into_iter().filter(|(_, is_idle, _)| *is_idle) {
            self.findings.warn(&at.key(key), format!("this key has no effect, since {reason}"));
        }
    }

    /// The keys of a rule that each of its cases replaces with its own.
    pub fn warn_of_replaced_keys(&mut self, rule: &spec::Rule, at: &At) {
        if rule.when.is_some() || rule.cases.is_empty() {
            return;
        }
        let each = |has_own: fn(&spec::Case) -> bool| rule.cases.iter().all(has_own);
        let keys = [
            ("at", rule.at.is_some() && each(|case| case.at.is_some())),
            ("message", rule.message.is_some() && each(|case| case.message.is_some())),
            ("more_than", rule.more_than.is_some() && each(|case| case.more_than.is_some())),
            ("fix", rule.fix.is_some() && each(|case| case.fix.is_some())),
        ];
        for (key, _) in keys.into_iter().filter(|(_, is_idle)| *is_idle) {
            self.findings.warn(&at.key(key), "this key has no effect, since each case has its own");
        }
    }
}
