//! Finds the rule behind a generic text such as `Field required`, from the shape at its path.

use super::cause::{Cause, Evidence, GENERIC};
use super::path::{Path, body, named_shape};
use super::wording::Text;
use crate::registry::generated::rules;
use crate::registry::{self, Field, Rule, Shape, ShapeKind};

/// `body` leaves some parts open, such as a call, because the shape of that name checks them.
fn in_full(name: &str, shape: &'static Shape) -> &'static Shape {
    let is_left_open = shape.kind == ShapeKind::Any || shape.open && shape.fields.len() <= 1;
    if is_left_open { named_shape(name).unwrap_or(shape) } else { shape }
}

/// Puts the rules that the shape at `path` has in place of a generic one ahead of that.
pub fn add_specific(causes: &mut Vec<Cause>, path: Option<&Path>, text: &Text) {
    let worded = causes.iter().filter(|cause| cause.evidence == Evidence::Wording);
    let generic = worded.filter_map(|cause| cause.rule).find(|rule| GENERIC.contains(rule));
    let (Some(generic), Some(body)) = (generic, body()) else { return };
    // A top-level key that the spec does not know is not recognised as a path.
    let segments = path.map_or(&[][..], |path| &path.segments);
    let specific = End::of(body, segments).rules(generic, segments.last(), text);
    let is_displaced = |rule: &Rule| rule == generic || specific.contains(&rule);
    let position = causes.iter().take_while(|cause| !cause.rule.is_some_and(is_displaced)).count();
    let specific = specific.iter().map(|rule| Cause::behind_generic(rule));
    causes.splice(position..position, specific);
}

/// Where a path leads among the shapes.
#[derive(Clone, Copy)]
struct End {
    /// The deepest shape on the path.
    shape: &'static Shape,
    /// The field that the last segment names, and its object.
    field: Option<(&'static Field, &'static Shape)>,
    /// How many segments the shapes knew.
    known: usize,
}

impl End {
    fn of(shape: &'static Shape, segments: &[String]) -> Self {
        let Some((segment, rest)) = segments.split_first() else {
            return Self { shape, field: None, known: 0 };
        };
        let through = |next| {
            let end = Self::of(in_full(segment, next), rest);
            Self { known: end.known + 1, ..end }
        };
        if let Some(field) = shape.field(segment) {
            let end = through(field.shape);
            return Self { field: end.field.or(rest.is_empty().then_some((field, shape))), ..end };
        }
        let variant = shape.variants.iter().find(|variant| variant.name == segment.as_str());
        let version = || registry::version(segment).map(|version| version.shape);
        if let Some(next) = variant.map(|variant| variant.shape).or_else(version).or(shape.items) {
            return through(next);
        }
        // The service does not always name the variant, so the one that knows most of the path is it.
        let variants = shape.variants.iter().map(|variant| variant.shape);
        let choices = shape.alternatives.iter().copied().chain(variants);
        let best =
            choices.rev().map(|choice| Self::of(choice, segments)).max_by_key(|end| end.known);
        best.unwrap_or_else(|| Self::of(shape, rest))
    }

    /// `key` is the path's last segment.
    fn rules(self, generic: &Rule, key: Option<&String>, text: &Text) -> Vec<&'static Rule> {
        let shape = self.shape;
        let mut behind = Vec::new();
        let is_refused = shape.refuses.iter().any(|refused| text.has_word(refused.word));
        let refusing = if is_refused { shape.refuses_rule } else { None };
        match self.field {
            Some((_, object)) if generic == rules::FIELD_MISSING => behind.extend(object.rule),
            // A key that the spec has is extra only without its header, or where its feature is lacking.
            Some((field, _)) if generic == rules::FIELD_UNKNOWN => {
                if field.feature.is_none_or(|feature| !feature.headers.is_empty()) {
                    behind.push(rules::BETA_MISSING);
                }
                behind.extend(field.feature.and_then(|feature| feature.rule));
            }
            None if generic == rules::FIELD_UNKNOWN => {
                behind.extend(refusing);
                if !key.is_some_and(|key| shape.sibling_keys.contains(&key.as_str())) {
                    behind.extend(shape.unknown_rule);
                }
                behind.extend(shape.stray_rule);
            }
            _ if generic == rules::FIELD_VALUE && shape.tag.is_some() => {
                behind.extend([refusing, shape.unknown_rule, shape.rule].into_iter().flatten());
            }
            _ => behind.extend(shape.rule),
        }
        behind
    }
}
