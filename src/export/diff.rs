//! What changed between two exports.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::SECTIONS;
use super::breaks::{Newcomers, beyond, could_break};
use super::part::{Part, says_nothing};

/// Past this many bytes, a message does not quote the two values.
const MAX_QUOTED: usize = 240;

/// One difference between two exports.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// `added`, `changed` or `removed`.
    pub kind: &'static str,
    /// The keys that lead to it in the export.
    pub path: Vec<String>,
    /// What it is, in words.
    pub message: String,
    /// A request or program that was right before might not be now.
    pub could_break: bool,
}

/// Every difference between two values of [`registry`](super::registry()), in the order of their keys.
/// They may come from any releases that have the same [`FORMAT`](super::FORMAT).
pub fn diff(old: &Value, new: &Value) -> Vec<Change> {
    static EXPORT: Part = Part::Record(&[&SECTIONS]);
    let mut differ = Differ { newcomers: Newcomers::between(old, new), changes: Vec::new() };
    differ.compare(&Trail { may_break: true, ..Trail::default() }, EXPORT, old, new);
    differ.changes
}

/// The way down to a value of the export.
#[derive(Clone, Default)]
struct Trail {
    path: Vec<String>,
    words: Vec<String>,
    /// False inside what is about a newcomer, or about a rule that is no error.
    may_break: bool,
    /// The values and variants that the record around it has gained. Nobody has sent those yet.
    new_words: Vec<String>,
    /// The value here is a thing whose removal could break a user.
    is_relied_on: bool,
}

struct Differ<'a> {
    newcomers: Newcomers<'a>,
    changes: Vec<Change>,
}

/// The members of two objects or the items of two arrays, side by side.
fn pairs<'a>(old: &'a Value, new: &'a Value) -> BTreeMap<String, [&'a Value; 2]> {
    let mut pairs = BTreeMap::new();
    for (side, value) in [old, new].into_iter().enumerate() {
        let members = value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it));
        let items = value.as_array().into_iter().flatten().enumerate();
        for (key, inner) in members.chain(items.map(|(index, it)| (index.to_string(), it))) {
            pairs.entry(key).or_insert([&Value::Null; 2])[side] = inner;
        }
    }
    pairs
}

impl Differ<'_> {
    fn compare(&mut self, trail: &Trail, part: Part, old: &Value, new: &Value) {
        // An earlier release did not write the keys that came later.
        let is_new_key = old.is_null() && says_nothing(new) && !matches!(part, Part::AnyChange);
        if old == new || is_new_key {
            return;
        }
        match part {
            Part::Named(noun, item) | Part::Noted(noun, item) => {
                // A rule's first conditions say as data what its code did before.
                let is_restated = new.is_array() && says_nothing(old);
                for (name, [old, new]) in pairs(old, new) {
                    let mut inner = trail.step(&name, Some(format!("{noun} `{name}`")));
                    inner.may_break &= !is_restated
                        && !self.newcomers.include(&name)
                        && !trail.new_words.contains(&name);
                    inner.is_relied_on = matches!(part, Part::Named(..));
                    self.compare(&inner, *item, old, new);
                }
            }
            Part::Record(_) | Part::Harmless if old.is_object() && new.is_object() => {
                let new_words = new_words(old, new);
                let is_lenient =
                    new["severity"].as_str().is_some_and(|severity| severity != "error");
                for (key, [old, new]) in pairs(old, new) {
                    let part = part_under(part, &key);
                    let is_collection = matches!(part, Part::Named(..) | Part::Noted(..));
                    let mut inner =
                        trail.step(&key, (!is_collection).then(|| key.replace('_', " ")));
                    inner.may_break &= !is_lenient;
                    inner.new_words.clone_from(&new_words);
                    self.compare(&inner, part, old, new);
                }
            }
            _ => self.note(trail, part, old, new),
        }
    }

    fn note(&mut self, trail: &Trail, part: Part, old: &Value, new: &Value) {
        let (kind, what) = describe(part, old, new);
        let breaks =
            new.is_null() && trail.is_relied_on || could_break(part, old, new, &self.newcomers);
        self.changes.push(Change {
            kind,
            path: trail.path.clone(),
            message: format!("{}: {what}", trail.words.join(", ")),
            could_break: trail.may_break && breaks,
        });
    }
}

impl Trail {
    fn step(&self, key: &str, words: Option<String>) -> Self {
        let mut inner = Self { is_relied_on: false, new_words: Vec::new(), ..self.clone() };
        inner.path.push(key.to_owned());
        inner.words.extend(words);
        inner
    }
}

fn new_words(old: &Value, new: &Value) -> Vec<String> {
    let variants = pairs(&old["variants"], &new["variants"]).into_iter();
    let variants = variants.filter(|(_, [old, _])| old.is_null()).map(|(name, _)| name);
    variants.chain(beyond(&new["values"], &old["values"]).into_iter().map(str::to_owned)).collect()
}

/// A key that only a later release knows is taken to be harmless.
fn part_under(record: Part, key: &str) -> Part {
    let Part::Record(tables) = record else { return Part::Harmless };
    let mut keys = tables.iter().flat_map(|keys| keys.iter());
    keys.find(|(name, _)| *name == key).map_or(Part::Harmless, |(_, part)| *part)
}

/// The kind of a change, and what follows its subject in the message.
fn describe(part: Part, old: &Value, new: &Value) -> (&'static str, String) {
    let shown = |value: &Value| match (part, value) {
        (Part::Support, Value::Null) => "unknown".to_owned(),
        (_, Value::Null) => "unset".to_owned(),
        (Part::Headers, Value::Array(needs)) => {
            let need =
                |need: &Value| format!("{} {}", need["need"], need["any_of"]).replace('"', "");
            format!("[{}]", needs.iter().map(need).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    };
    let items: Vec<String> = [("added", beyond(new, old)), ("removed", beyond(old, new))]
        .into_iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(verb, items)| format!("{verb} {}", items.join(", ")))
        .collect();
    match (old, new) {
        (Value::Null, Value::Object(_)) => ("added", "added".to_owned()),
        (Value::Object(_), Value::Null) => ("removed", "removed".to_owned()),
        _ if !items.is_empty() => ("changed", items.join("; ")),
        _ => match (shown(old), shown(new)) {
            (old, new) if old == new || old.len() + new.len() > MAX_QUOTED => {
                ("changed", "changed".to_owned())
            }
            (old, new) => ("changed", format!("was {old}, now {new}")),
        },
    }
}
