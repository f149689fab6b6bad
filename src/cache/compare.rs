//! Whether one request can read the tools prefix that another wrote.

use std::collections::BTreeMap;

use ahash::AHashSet;

use serde::Serialize;

use super::{Prefix, Tool};
use crate::check::as_text;
use crate::json::child_pointer;
use crate::registry::CacheLevel;
use crate::registry::generated::params::CACHE_DEFINING_KEYS;
use crate::text::quote;

/// What becomes of the tools prefix.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The loaded tools are the same.
    Survives,
    /// They differ, so the whole cache is lost.
    Breaks,
    /// They differ in a way whose effect no source gives.
    Unknown,
}

/// The cost of going from one request to another.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// What becomes of the tools prefix.
    pub tools_prefix: Outcome,
    /// The first change that breaks it, or else the first whose effect is unknown.
    pub first_change: Option<Difference>,
    /// Changed settings that void a later level. The messages themselves are not compared.
    pub later_changes: Vec<Difference>,
}

/// One difference between two requests.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The first level of the cache that it concerns.
    #[serde(serialize_with = "as_text")]
    pub level: CacheLevel,
    /// Where it is in the second request, or in the first for what was removed.
    pub pointer: String,
    /// What changed.
    pub message: String,
}

impl Prefix {
    /// What it costs to send `next` after this request, to the same model.
    pub fn compare(&self, next: &Self) -> Comparison {
        let (tools_prefix, first_change) = self.compare_tools(next);
        let switched_off = self
            .switched(next)
            .map(|tool| tool.difference(CacheLevel::System, None, "was switched off"));
        let switched_on = next
            .switched(self)
            .map(|tool| tool.difference(CacheLevel::System, None, "was switched on"));
        let toggled = switched_off.chain(switched_on);
        let changed = self
            .settings
            .iter()
            .zip(&next.settings)
            .filter(|(before, after)| before.value != after.value);
        let settings = changed.map(|(setting, _)| Difference {
            level: setting.level,
            pointer: setting.pointer.to_owned(),
            message: format!("`{}` changed", setting.pointer[1..].replace('/', ".")),
        });
        Comparison { tools_prefix, first_change, later_changes: toggled.chain(settings).collect() }
    }

    fn compare_tools(&self, next: &Self) -> (Outcome, Option<Difference>) {
        let (before, after) = (self.staying(next), next.staying(self));
        let mut unknown = None;
        for position in 0..before.len().max(after.len()) {
            let difference = match (before.get(position), after.get(position)) {
                (Some(old), Some(new)) if old.name == new.name => edit(old, new),
                (old, new) => self
                    .displacement(next, old.copied(), new.copied())
                    .map(|difference| (Outcome::Breaks, difference)),
            };
            match difference {
                Some((Outcome::Breaks, difference)) => return (Outcome::Breaks, Some(difference)),
                Some((_, difference)) => unknown = unknown.or(Some(difference)),
                None => {}
            }
        }
        (if unknown.is_some() { Outcome::Unknown } else { Outcome::Survives }, unknown)
    }

    /// The tools that `other` lacks and whose switching on or off spares the tools level.
    fn switched<'p>(&'p self, other: &'p Self) -> impl Iterator<Item = &'p Tool> {
        let others: AHashSet<&str> = other.loaded.iter().map(|tool| tool.name.as_str()).collect();
        self.loaded.iter().filter(move |tool| {
            tool.level != CacheLevel::Tools && !others.contains(tool.name.as_str())
        })
    }

    fn staying<'p>(&'p self, other: &'p Self) -> Vec<&'p Tool> {
        let switched: AHashSet<&str> =
            self.switched(other).map(|tool| tool.name.as_str()).collect();
        self.loaded.iter().filter(|tool| !switched.contains(tool.name.as_str())).collect()
    }

    /// Why two different tools, or a tool and none, stand at one position.
    fn displacement(
        &self,
        next: &Self,
        old: Option<&Tool>,
        new: Option<&Tool>,
    ) -> Option<Difference> {
        let has = |tools: &[Tool], tool: &Tool| tools.iter().any(|other| other.name == tool.name);
        let (gone, come) =
            (old.filter(|old| !has(&next.loaded, old)), new.filter(|new| !has(&self.loaded, new)));
        let (tool, what) = match (gone, come) {
            (Some(old), _) if has(&next.deferred, old) => (old, "is now deferred".to_owned()),
            (_, Some(new)) if has(&self.deferred, new) => (new, "is no longer deferred".to_owned()),
            (Some(old), Some(new)) => (new, format!("stands in place of {}", quote(&old.name))),
            (Some(old), None) => (old, "was removed".to_owned()),
            (None, Some(new)) => (new, "was added".to_owned()),
            (None, None) => (new.or(old)?, "has moved".to_owned()),
        };
        Some(tool.difference(CacheLevel::Tools, None, &what))
    }
}

impl Tool {
    fn difference(&self, level: CacheLevel, key: Option<&str>, what: &str) -> Difference {
        Difference {
            level,
            pointer: key.into_iter().fold(self.pointer.clone(), child_pointer),
            message: format!("{} {what}", quote(&self.name)),
        }
    }
}

/// The gravest difference between two definitions of one name.
fn edit(old: &Tool, new: &Tool) -> Option<(Outcome, Difference)> {
    if old.members != new.members {
        return Some((
            Outcome::Breaks,
            new.difference(CacheLevel::Tools, Some("configs"), "has other members enabled"),
        ));
    }
    let mut pairs = BTreeMap::<&str, [_; 2]>::new();
    for (side, tool) in [old, new].into_iter().enumerate() {
        tool.keys.iter().for_each(|(key, value, text)| {
            pairs.entry(key).or_insert([None, None])[side] = Some((value, text))
        });
    }
    let mut unknown = None;
    for (key, [before, after]) in pairs.into_iter().filter(|(_, [before, after])| before != after) {
        let is_reordered = before.map(|(value, _)| value) == after.map(|(value, _)| value);
        let what = if is_reordered {
            format!("has the keys of its {} in another order", quote(key))
        } else {
            format!("has another {}", quote(key))
        };
        let difference = new.difference(CacheLevel::Tools, Some(key), &what);
        if !is_reordered && CACHE_DEFINING_KEYS.contains(&key) {
            return Some((Outcome::Breaks, difference));
        }
        unknown.get_or_insert((Outcome::Unknown, difference));
    }
    unknown
}
