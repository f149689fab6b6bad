//! What changed between two exports, and what of it could break a user.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct Change {
    /// `added`, `changed` or `removed`.
    pub kind: &'static str,
    /// The keys that lead to it in the export.
    pub path: Vec<String>,
    pub message: String,
    /// A request or program that was right before might not be now.
    pub could_break: bool,
}

/// Keys whose values are named things, each with the word for one such thing.
const COLLECTIONS: [(&str, &str); 19] = [
    ("versions", "version"),
    ("families", "family"),
    ("models", "model"),
    ("platforms", "platform"),
    ("betas", "header"),
    ("features", "feature"),
    ("properties", "property"),
    ("callers", "caller"),
    ("rules", "rule"),
    ("shapes", "shape"),
    ("disagreements", "disagreement"),
    ("fields", "field"),
    ("members", "member"),
    ("variants", "variant"),
    ("relations", "relation to"),
    ("capabilities", "capability"),
    ("limits", "limit"),
    ("lists", "list"),
    ("exceptions", "exception for"),
];

/// A step of a path: an attribute such as `status`, or a named thing such as a field.
#[derive(Clone, Copy)]
enum Step<'a> {
    Attribute(&'a str),
    Item { collection: &'a str, noun: &'a str, name: &'a str },
}

pub fn diff(old: &Value, new: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(&mut Vec::new(), old, new, &mut changes);
    changes
}

fn keys<'a>(old: &'a Value, new: &'a Value) -> BTreeSet<&'a str> {
    [old, new]
        .into_iter()
        .filter_map(Value::as_object)
        .flat_map(|object| object.keys())
        .map(String::as_str)
        .collect()
}

fn compare<'a>(
    path: &mut Vec<Step<'a>>,
    old: &'a Value,
    new: &'a Value,
    changes: &mut Vec<Change>,
) {
    if old == new {
        return;
    }
    if !old.is_object() || !new.is_object() {
        return changes.push(describe(path, old, new));
    }
    for key in keys(old, new) {
        let (old, new) = (&old[key], &new[key]);
        let collection = COLLECTIONS
            .iter()
            .find(|(name, _)| *name == key)
            .filter(|_| old.is_object() || new.is_object());
        let steps = match collection {
            Some(&(collection, noun)) => keys(old, new)
                .into_iter()
                .map(|name| (Step::Item { collection, noun, name }, &old[name], &new[name]))
                .collect(),
            None => vec![(Step::Attribute(key), old, new)],
        };
        for (step, old, new) in steps {
            path.push(step);
            compare(path, old, new, changes);
            path.pop();
        }
    }
}

/// The strings of `list` that `other` lacks.
fn beyond<'a>(list: &'a Value, other: &Value) -> Vec<&'a str> {
    let strings =
        |value: &'a Value| value.as_array().into_iter().flatten().filter_map(Value::as_str);
    let known: BTreeSet<&str> =
        other.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    strings(list).filter(|item| !known.contains(item)).collect()
}

fn describe(path: &[Step<'_>], old: &Value, new: &Value) -> Change {
    let words = path.iter().map(|step| match step {
        Step::Attribute(name) => name.replace('_', " "),
        Step::Item { noun, name, .. } => format!("{noun} `{name}`"),
    });
    let subject = words.collect::<Vec<_>>().join(", ");
    let in_support = path.iter().any(|step| matches!(step, Step::Attribute("support" | "serves")));
    let shown = |value: &Value| match value {
        Value::Null => if in_support { "unknown" } else { "unset" }.to_owned(),
        Value::Array(needs) if matches!(path.last(), Some(Step::Attribute("headers"))) => {
            format!(
                "[{}]",
                needs
                    .iter()
                    .map(|need| format!("{} {}", need["need"], need["any_of"]).replace('"', ""))
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        other => other.to_string(),
    };
    let (gained, lost) = (beyond(new, old), beyond(old, new));
    let (kind, message) = match (old, new) {
        (Value::Null, Value::Object(_)) => ("added", format!("{subject}: added")),
        (Value::Object(_), Value::Null) => ("removed", format!("{subject}: removed")),
        _ if !gained.is_empty() || !lost.is_empty() => {
            let parts = [("added", gained), ("removed", lost)]
                .into_iter()
                .filter(|(_, items)| !items.is_empty());
            (
                "changed",
                format!(
                    "{subject}: {}",
                    parts
                        .map(|(verb, items)| format!("{verb} {}", items.join(", ")))
                        .collect::<Vec<_>>()
                        .join("; ")
                ),
            )
        }
        _ if shown(old) == shown(new) || shown(old).len() + shown(new).len() > 240 => {
            ("changed", format!("{subject}: changed"))
        }
        _ => ("changed", format!("{subject}: was {}, now {}", shown(old), shown(new))),
    };
    let keys = path.iter().flat_map(|step| match *step {
        Step::Attribute(name) => vec![name],
        Step::Item { collection, name, .. } => vec![collection, name],
    });
    Change {
        kind,
        path: keys.map(String::from).collect(),
        message,
        could_break: could_break(path, in_support, old, new),
    }
}

fn could_break(path: &[Step<'_>], in_support: bool, old: &Value, new: &Value) -> bool {
    let rises = |low: &Value, high: &Value| {
        high.as_f64().is_some_and(|high| low.as_f64().is_none_or(|low| high > low))
    };
    let falls = new.as_f64().is_some_and(|new| old.as_f64().is_none_or(|old| new < old));
    match path.last() {
        Some(Step::Item { .. }) if in_support => {
            *new == "no" || *new == "disputed" && *old != "no" || *old == "yes"
        }
        Some(Step::Item { collection: "disagreements" | "relations", .. }) | None => false,
        Some(Step::Item { collection: "limits", .. }) => falls,
        Some(Step::Item { collection: "rules", .. }) if old.is_null() => new["severity"] == "error",
        Some(Step::Item { collection: "properties", .. }) if old.is_string() => {
            *new != "yes" && *old != "no"
        }
        Some(Step::Item { .. }) if old.is_null() => new["required"] == true,
        Some(Step::Item { .. }) => true,
        Some(Step::Attribute(name)) => match *name {
            "required" | "legacy" | "history_needs_header" => *new == true,
            "nullable" | "open" => *new != true,
            "min" => rises(old, new),
            "max" | "max_request_mb" | "max_output_tokens" => falls,
            "severity" => *new == "error",
            "status" => ["legacy", "retired", "deprecated"].iter().any(|status| new == status),
            "values" => !new.is_null() && (old.is_null() || !beyond(old, new).is_empty()),
            "aliases" | "other_ids" | "capabilities" | "includes" | "still_on"
            | "result_blocks" | "model_prefixes" => !beyond(old, new).is_empty(),
            "not_meant_for" | "never" | "applies_to" => !beyond(new, old).is_empty(),
            "headers" => new
                .as_array()
                .into_iter()
                .flatten()
                .any(|need| need["need"] != "former" && !was_needed(need, old)),
            "retired" | "chars" | "prefix" | "needs_one_of" | "feature" => !new.is_null(),
            "name" | "type" | "kind" | "tag" | "default" | "default_callers" | "enabled"
            | "halt_text" | "execution" | "tiers" | "same_as" => true,
            _ => false,
        },
    }
}

/// Whether whatever met one of the `old` needs still meets `need`.
fn was_needed(need: &Value, old: &Value) -> bool {
    let same = |earlier: &Value| ["need", "platforms"].iter().all(|key| earlier[key] == need[key]);
    old.as_array()
        .into_iter()
        .flatten()
        .any(|earlier| same(earlier) && beyond(&earlier["any_of"], &need["any_of"]).is_empty())
}
