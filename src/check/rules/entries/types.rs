//! Judges a `type` that the registry does not have.

use crate::check::context::Context;
use crate::check::edits::migrate;
use crate::check::proposal::Proposal;
use crate::registry::generated::rules;
use crate::registry::{self, ToolVersion};
use crate::request::{Entry, EntryForm, Target, family_of, stem};
use crate::text::{closest, quote, split_dated_type};

pub fn check<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    let node = entry.type_or_self();
    let (true, Some(text)) = (entry.node.is_object(), node.as_str()) else {
        let message = match entry.type_node {
            Some(_) => format!("`type` cannot be {}", node.type_name()),
            None => format!("a tool is an object, not {}", node.type_name()),
        };
        cx.report(rules::FIELD_TYPE, node, message);
        return;
    };
    if cx.options.allowed_types.iter().any(|name| name == text) {
        return;
    }
    let kin = versions_like(text);
    let same_date = kin.iter().copied().find(|version| {
        split_dated_type(version.id).zip(split_dated_type(text)).is_some_and(|(a, b)| a.1 == b.1)
    });
    let meant = same_date
        .or_else(|| nearest_by_date(&kin, text, cx.target))
        .or_else(|| migrate::pick(kin.iter().copied(), entry, cx.target));
    if entry.form == EntryForm::Unknown {
        let finding = cx.report(
            rules::TYPE_UNKNOWN,
            node,
            format!("type {} is unknown, so the entry is not checked", quote(text)),
        );
        finding.suggest(
            same_date
                .or(meant.filter(|meant| split_dated_type(meant.id).is_none()))
                .map(|version| version.id),
        );
        return;
    }
    let shown = meant.or(kin.last().copied());
    let fix = match meant {
        Some(version) if is_written_as(entry, version) => {
            migrate::to_version(cx.request, entry, version)
        }
        None if kin.is_empty() && has_own_schema(entry) => {
            Some(Proposal::dropping(node, "it is sent as a tool that the application runs"))
        }
        _ => None,
    };
    cx.report(rules::TYPE_INVALID, node, format!("there is no type {}", quote(text)))
        .ages(kin.is_empty())
        .suggest(shown.map(|version| version.id))
        .fix(fix);
}

/// The versions that `text` names but for its date or a slip, or else all of their family.
fn versions_like(text: &str) -> Vec<&'static ToolVersion> {
    let stems = registry::versions().iter().map(|version| stem(version.id));
    let word = match family_of(stem(text)) {
        Some(_) => Some(stem(text)),
        None => closest(stem(text), stems),
    };
    let Some(family) = word.and_then(family_of) else { return Vec::new() };
    let is_named = |version: &&ToolVersion| Some(stem(version.id)) == word || version.name == word;
    let named: Vec<_> = family.versions.iter().copied().filter(is_named).collect();
    if named.is_empty() { family.versions.to_vec() } else { named }
}

/// Whether all of the entry is of the provided tool. A name, a description or parameters of its own
/// may be those of the application's tool, whose `type` only happens to read alike.
fn is_written_as(entry: &Entry<'_>, version: &ToolVersion) -> bool {
    let versions = version.family.versions;
    let is_fixed_name = |name: &str| versions.iter().any(|it| it.name == Some(name));
    let is_field = |key: &str| versions.iter().any(|it| it.shape.field(key).is_some());
    entry.name().is_none_or(is_fixed_name)
        && entry.node.members().all(|(key, value)| is_field(key) || value.is_null())
}

fn has_own_schema(entry: &Entry<'_>) -> bool {
    ["input_schema", "properties"].iter().any(|key| entry.node.get(key).is_some())
}

/// The version whose date is closest to that of `text`, since a wrong date is most often a slip.
fn nearest_by_date(
    kin: &[&'static ToolVersion],
    text: &str,
    target: &Target<'_>,
) -> Option<&'static ToolVersion> {
    let date = split_dated_type(text)?.1;
    let rough_day = |date: &str| {
        let number: u32 = date.parse().unwrap_or_default();
        let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
        (year * 12 + month) * 31 + day
    };
    let dated = kin.iter().filter_map(|&version| Some((version, split_dated_type(version.id)?.1)));
    let usable =
        dated.filter(|(version, _)| migrate::is_taken(version, target) && !version.is_outdated());
    let distance = |other: &str| {
        (strsim::osa_distance(date, other) > 1, rough_day(date).abs_diff(rough_day(other)))
    };
    usable.min_by_key(|(_, other)| distance(other)).map(|(version, _)| version)
}
