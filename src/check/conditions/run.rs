//! What one walk of a request knows: its target, the matches so far, and the names that it has met.

#![allow(dead_code, reason = "the spec decides which tests are in use")]

use std::cell::Cell;

use ahash::{AHashMap, AHashSet};

use super::value::Value;
use crate::json::Node;
use crate::registry::{
    Amount, Beta, Condition, Endpoint, Feature, Rule, Scope, Step, Support, TargetLimit,
};
use crate::request::Target;

/// A request has room for so many matches, and for one more with each `BYTES_PER_MATCH` of its size.
const ALWAYS_KEPT_MATCHES: usize = 20_000;
const BYTES_PER_MATCH: usize = 64;

/// Past that room, a match is kept only if none of so many last ones is of its rule.
const RECENT_MATCHES: usize = 256;

/// A place where a condition holds.
pub struct Match<'a> {
    pub rule: &'static Rule,
    pub case: usize,
    /// The body, then the item of each list.
    pub items: Vec<Node<'a>>,
    /// How many matches there are in all, under `more_than`.
    pub count: Option<usize>,
}

/// The matches of a condition with `more_than`.
struct MatchCount<'a> {
    rule: &'static Rule,
    case: usize,
    most: Option<f64>,
    count: usize,
    first_past: Option<Vec<Node<'a>>>,
}

/// A test of the generated code, and the index of the value from which it looks.
type Site = (usize, usize);

/// Keeps a test that reads a list from doing so again for each item of another.
#[derive(Default)]
struct ListsRead<'a> {
    met: AHashSet<(Site, &'a str)>,
    verdicts: AHashMap<Site, bool>,
    listed: AHashSet<Site>,
}

pub struct Run<'r, 'a> {
    target: &'r Target<'a>,
    matches: Vec<Match<'a>>,
    /// Matches past those that there can be room to report.
    pub omitted: usize,
    tallies: Vec<MatchCount<'a>>,
    memory: Option<ListsRead<'a>>,
    /// The cases of a rule ask for one limit in turn.
    last_limit: Cell<Option<(&'static TargetLimit, Option<f64>)>>,
}

impl<'r, 'a> Run<'r, 'a> {
    pub fn new(target: &'r Target<'a>) -> Self {
        Self {
            target,
            matches: Vec::new(),
            omitted: 0,
            tallies: Vec::new(),
            memory: None,
            last_limit: Cell::new(None),
        }
    }

    pub fn is_in_scope(&self, rule: &Rule, case: usize) -> bool {
        is_in(&rule.conditions[case].scope, self.target) && holds_for(rule, self.target)
    }

    pub fn is_sent_to(&self, endpoints: &[&Endpoint]) -> bool {
        self.target.endpoint.is_some_and(|endpoint| endpoints.contains(&endpoint))
    }

    pub fn sends(&self, betas: &[&Beta]) -> bool {
        betas.iter().any(|beta| self.target.headers.covers(beta))
    }

    pub fn limit(&self, limit: &'static TargetLimit) -> Option<f64> {
        let amount = match self.last_limit.get() {
            Some((last, amount)) if last == limit => amount,
            _ => amount_of_limit(limit, self.target),
        };
        self.last_limit.set(Some((limit, amount)));
        amount
    }

    /// Whether an earlier item of `list` had this string.
    pub fn repeats(&mut self, test: usize, list: Node<'a>, value: Value<'a>) -> bool {
        if list.len() < 2 {
            return false;
        }
        let Some(text) = value.text() else { return false };
        !self.memory.get_or_insert_default().met.insert(((test, list.index), text))
    }

    /// Whether the string is one of those that `steps` lead to.
    pub fn is_among(
        &mut self,
        test: usize,
        from: Node<'a>,
        steps: &[Step],
        value: Value<'a>,
    ) -> Option<bool> {
        let (text, site) = (value.text()?, (test, from.index));
        let ListsRead { met, listed, .. } = self.memory.get_or_insert_default();
        if listed.insert(site) {
            Value::of(from)
                .visit(steps, &mut |name| met.extend(name.text().map(|name| (site, name))));
        }
        Some(met.contains(&(site, text)))
    }

    /// Whether `holds` is true of one of the values that `steps` lead to.
    pub fn holds_for_some(
        &mut self,
        test: usize,
        from: Node<'a>,
        steps: &[Step],
        holds: impl Fn(Value<'a>) -> bool,
    ) -> bool {
        let verdicts = &mut self.memory.get_or_insert_default().verdicts;
        *verdicts.entry((test, from.index)).or_insert_with(|| {
            let mut found = false;
            Value::of(from).visit(steps, &mut |value| found = found || holds(value));
            found
        })
    }

    #[cold]
    pub fn matched(&mut self, rule: &'static Rule, case: usize, items: &[Node<'a>]) {
        let Condition { more_than: Some(most), .. } = &rule.conditions[case] else {
            let room = ALWAYS_KEPT_MATCHES + items[0].document().least_size() / BYTES_PER_MATCH;
            if self.matches.len() > room && self.has_recent_match(rule) {
                self.omitted += 1;
                return;
            }
            return self.matches.push(Match { rule, case, items: items.to_vec(), count: None });
        };
        let known = self.tallies.iter().position(|tally| (tally.rule, tally.case) == (rule, case));
        let index = known.unwrap_or_else(|| {
            let most = amount(most, items, self.target);
            self.tallies.push(MatchCount { rule, case, most, count: 0, first_past: None });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        tally.count += 1;
        if tally.most.is_some_and(|most| tally.count as f64 > most) {
            tally.first_past.get_or_insert_with(|| items.to_vec());
        }
    }

    fn has_recent_match(&self, rule: &Rule) -> bool {
        self.matches.iter().rev().take(RECENT_MATCHES).any(|earlier| earlier.rule == rule)
    }

    pub fn into_matches(mut self) -> Vec<Match<'a>> {
        for MatchCount { rule, case, count, first_past, .. } in self.tallies {
            self.matches.extend(first_past.map(|items| Match {
                rule,
                case,
                items,
                count: Some(count),
            }));
        }
        self.matches
    }
}

fn amount_of_limit(limit: &TargetLimit, target: &Target<'_>) -> Option<f64> {
    limit.on(target.model, target.platform).map(|value| value as f64)
}

pub fn amount(amount: &Amount, items: &[Node<'_>], target: &Target<'_>) -> Option<f64> {
    match amount {
        Amount::Number(number) => Some(*number),
        Amount::Limit(limit) => amount_of_limit(limit, target),
        Amount::At(path) => Value::of(items[path.level]).follow(path.steps).number(),
    }
}

/// Whether the target is one of those that the rule's `only_for` names.
pub fn holds_for(rule: &Rule, target: &Target<'_>) -> bool {
    rule.only_for.as_ref().is_none_or(|scope| is_in(scope, target))
}

/// Whether the target is known to be in the scope.
fn is_in(scope: &Scope, target: &Target<'_>) -> bool {
    fn allows<T: PartialEq>(listed: &[T], own: Option<T>) -> bool {
        listed.is_empty() || own.is_some_and(|own| listed.contains(&own))
    }
    let all_are = |features: &[&Feature], support| {
        features.iter().all(|it| target.deployment().model_support(&it.support) == support)
    };
    let sends = |betas: &[&Beta]| betas.iter().any(|beta| target.headers.covers(beta));
    // A header that is unknown to us may be a later edition of one that lifts the rule.
    let may_send = |betas: &[&Beta]| {
        !target.headers.known
            || sends(betas)
            || betas.iter().any(|beta| target.headers.has_newer_unknown(beta))
    };
    allows(scope.models, target.model)
        && allows(scope.platforms, Some(target.platform))
        && allows(scope.api_versions, target.api_version)
        && allows(scope.endpoints, target.endpoint)
        && all_are(scope.has, Support::Yes)
        && all_are(scope.lacks, Support::No)
        && (scope.with_headers.is_empty() || sends(scope.with_headers))
        && (scope.without_headers.is_empty() || !may_send(scope.without_headers))
}
