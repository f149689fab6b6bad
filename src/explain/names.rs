//! Tells apart causes with one wording by what the registry knows of the name in the message.

use super::cause::{Cause, Evidence};
use super::path::Path;
use super::wording::{Pattern, Text};
use crate::registry::generated::rules;
use crate::registry::{self, HeaderNeed, Need, Rule, Shape};
use crate::text::split_dated_header;

/// How far ahead of the complaint a tag stands, as in `'x' found using 'type' does not match`.
const TAG_DISTANCE: usize = 4;

/// A refused tag that the registry knows lacks its header, or else is not offered on the platform.
pub fn rank_by_tag(causes: &mut Vec<Cause>, path: Option<&Path>, text: &Text) {
    if !text.has_word("tag") {
        return;
    }
    let complaints = rules::FIELD_VALUE.service_says.iter().map(|wording| Pattern::new(wording));
    let mut words = complaints.flat_map(|complaint| text.ahead_of(&complaint, TAG_DISTANCE));
    let is_on_path = |word: &String| path.is_some_and(|path| path.segments.contains(word));
    let Some(rule) = words.find_map(|word| if is_on_path(word) { None } else { rule_for(word) })
    else {
        // No source knows the tag, so neither a header nor another platform will help.
        move_behind(
            causes,
            rules::TYPE_INVALID,
            &[rules::BETA_MISSING, rules::PLATFORM_LACKS_TOOL],
        );
        return;
    };
    let known = causes.iter().position(|cause| cause.rule == Some(rule));
    let cause = known.map_or_else(|| Cause::behind_generic(rule), |index| causes.remove(index));
    causes.insert(0, cause);
}

/// A refused header that the registry knows is one that the platform does not take.
pub fn rank_by_header(causes: &mut Vec<Cause>, message: &str) {
    let tokens = message.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let headers: Vec<&str> =
        tokens.filter(|token| !split_dated_header(token).1.is_empty()).collect();
    if !headers.is_empty() && headers.iter().all(|name| registry::beta(name).is_some()) {
        let unknown = causes.iter().position(|cause| cause.rule == Some(rules::BETA_UNKNOWN));
        let unknown = unknown.map(|index| causes.remove(index));
        causes.extend(unknown);
    }
}

/// Moves the rules `later` behind `first`, if the message has its wording.
fn move_behind(causes: &mut Vec<Cause>, first: &Rule, later: &[&Rule]) {
    let is_first = |cause: &Cause| cause.rule == Some(first) && cause.evidence == Evidence::Wording;
    let Some(index) = causes.iter().position(is_first) else { return };
    let is_later = |cause: &mut Cause| cause.rule.is_some_and(|rule| later.contains(&rule));
    let moved: Vec<Cause> = causes.extract_if(..index, is_later).collect();
    let behind = index - moved.len() + 1;
    causes.splice(behind..behind, moved);
}

fn rule_for(tag: &str) -> Option<&'static Rule> {
    match registry::version(tag) {
        Some(version) if is_gated(version.headers) => Some(rules::BETA_MISSING),
        Some(_) => Some(rules::PLATFORM_LACKS_TOOL),
        None => {
            let mut shapes = registry::request_shapes().iter();
            shapes.any(|named| gates(named.shape, tag)).then_some(rules::BETA_MISSING)
        }
    }
}

fn is_gated(headers: &[HeaderNeed]) -> bool {
    headers.iter().any(|header| header.need != Need::Former && header.platforms.is_empty())
}

/// Whether `tag` selects, at or below `shape`, a variant that needs a header.
fn gates(shape: &Shape, tag: &str) -> bool {
    let is_own = shape.tag.is_some()
        && shape.features.iter().any(|tied| tied.value == tag && is_gated(tied.feature.headers));
    let fields = shape.fields.iter().map(|field| field.shape);
    let variants = shape.variants.iter().map(|variant| variant.shape);
    let mut inner = fields.chain(variants).chain(shape.items).chain(shape.alternatives.to_vec());
    is_own || inner.any(|inner| gates(inner, tag))
}
