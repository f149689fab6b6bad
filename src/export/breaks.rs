//! Whether a change could break a user: a request or program that was right before might not be now.

use std::collections::HashSet;

use serde_json::Value;

use super::part::{Part, says_nothing};

/// The names of the records that only the later export has. Nobody can have relied on those.
pub struct Newcomers<'a>(HashSet<&'a str>);

impl<'a> Newcomers<'a> {
    pub fn between(old: &Value, new: &'a Value) -> Self {
        let is_new = |section: &str, name: &str| {
            old[section].is_object() && old[section].get(name).is_none()
        };
        let names = ["versions", "models", "platforms", "betas", "api_versions", "endpoints"]
            .into_iter()
            .flat_map(|section| {
                let names = new[section].as_object().into_iter().flat_map(|records| records.keys());
                names.map(String::as_str).filter(move |name| is_new(section, name))
            });
        Self(names.collect())
    }

    /// Whether `name` is one of them, or is a pair such as `MODEL on PLATFORM` with one in it.
    pub fn include(&self, name: &str) -> bool {
        name.split(" on ").any(|name| self.0.contains(name))
    }

    fn are_all(&self, names: Vec<&str>) -> bool {
        names.iter().all(|name| self.include(name))
    }

    /// A value without the newcomers in its lists.
    fn removed_from(&self, value: &Value) -> Value {
        let Some(items) = value.as_array() else { return value.clone() };
        let is_old = |item: &&Value| item.as_str().is_none_or(|name| !self.include(name));
        let kept = items.iter().filter(is_old).map(|item| self.removed_from(item));
        kept.filter(|item| item.as_array().is_none_or(|list| !list.is_empty())).collect()
    }
}

/// The strings of `list` that `other` lacks.
pub fn beyond<'a>(list: &'a Value, other: &Value) -> Vec<&'a str> {
    fn strings(value: &Value) -> impl Iterator<Item = &str> {
        value.as_array().into_iter().flatten().filter_map(Value::as_str)
    }
    let known: HashSet<&str> = strings(other).collect();
    strings(list).filter(|item| !known.contains(item)).collect()
}

pub fn could_break(part: Part, old: &Value, new: &Value, newcomers: &Newcomers<'_>) -> bool {
    let moves = |is_tighter: fn(&f64, &f64) -> bool| {
        new.as_f64().is_some_and(|new| old.as_f64().is_none_or(|old| is_tighter(&new, &old)))
    };
    let loses = || !beyond(old, new).is_empty();
    let gains = || !newcomers.are_all(beyond(new, old));
    match part {
        Part::Harmless | Part::Named(..) | Part::Noted(..) => false,
        // The whole record came or went.
        Part::Record(_) => new["required"] == true || new["severity"] == "error",
        Part::AnyChange => newcomers.removed_from(old) != newcomers.removed_from(new),
        Part::Altered => !old.is_null(),
        Part::TurnedOn => *new == true,
        Part::TurnedOff => *new != true,
        Part::Set => !says_nothing(new),
        Part::Rises => moves(f64::gt),
        Part::Falls => moves(f64::lt),
        Part::LosesItem => loses(),
        Part::GainsItem => gains(),
        Part::Narrows => !says_nothing(new) && (says_nothing(old) || loses()),
        Part::Widens => !says_nothing(old) && (says_nothing(new) || gains()),
        Part::Becomes(words) => words.iter().any(|word| new == word),
        Part::Support => *new == "no" || *new == "disputed" && *old != "no" || *old == "yes",
        Part::Availability => old.is_string() && *new != "yes" && *old != "no",
        Part::Headers => (new.as_array().into_iter().flatten())
            .any(|need| need["need"] != "former" && !was_needed(need, old)),
    }
}

/// Whether whatever met one of the `old` needs still meets `need`.
fn was_needed(need: &Value, old: &Value) -> bool {
    let same = |earlier: &Value| ["need", "platforms"].iter().all(|key| earlier[key] == need[key]);
    (old.as_array().into_iter().flatten())
        .any(|earlier| same(earlier) && beyond(&earlier["any_of"], &need["any_of"]).is_empty())
}
