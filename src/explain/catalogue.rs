//! Every cause that the registry knows, ranked against a message.

use std::sync::LazyLock;

use super::cause::{Cause, Evidence, GENERIC};
use super::path::Path;
use super::wording::{Pattern, Text, Weights};
use crate::registry;

/// More guesses than this would be noise.
const MAX_RESEMBLING: usize = 3;

struct KnownCause {
    cause: Cause,
    service_says: &'static [&'static str],
    patterns: Vec<Pattern>,
    /// Stands in for the wording where the service's own is not known, or has changed.
    summary: Pattern,
}

impl KnownCause {
    fn new(cause: Cause, service_says: &'static [&'static str]) -> Self {
        let patterns = service_says.iter().map(|pattern| Pattern::new(pattern)).collect();
        Self { summary: Pattern::new(cause.summary), service_says, patterns, cause }
    }

    fn patterns_and_summary(&self) -> impl Iterator<Item = &Pattern> {
        self.patterns.iter().chain([&self.summary])
    }
}

static ENTRIES: LazyLock<Vec<KnownCause>> = LazyLock::new(|| {
    let of_rule =
        |rule| KnownCause::new(Cause::of_rule(rule, Evidence::Wording), rule.service_says);
    let of_refusal = |refusal| KnownCause::new(Cause::of_refusal(refusal), refusal.service_says);
    let refusals = registry::refusals().iter().copied().map(of_refusal);
    registry::rules().iter().copied().map(of_rule).chain(refusals).collect()
});

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(ENTRIES.iter().map(KnownCause::patterns_and_summary)));

/// The causes whose wording the text holds, or failing that resembles, likeliest first.
pub fn causes(text: &Text, path: Option<&Path>) -> Vec<Cause> {
    let weigh = |(pattern, written): (&Pattern, &&str)| {
        let is_ruled_out = path.is_some_and(|path| path.rules_out(written));
        if is_ruled_out { None } else { WEIGHTS.of_match(pattern, text) }
    };
    let worded = ranked(&|entry| best(entry.patterns.iter().zip(entry.service_says).map(weigh)));
    if worded.is_empty() {
        return resembling(text);
    }
    // A match that says no more than a generic rule's does is as generic.
    let generic = worded.iter().find(|(_, cause)| cause.rule.is_some_and(|r| GENERIC.contains(&r)));
    let is_generic = |score: &Score| generic.is_some_and(|(most, _)| score.weight <= most.weight);
    let marked = |(score, cause): &(Score, &Cause)| Cause {
        is_generic: is_generic(score),
        ..Cause::clone(cause)
    };
    worded.iter().map(marked).collect()
}

fn resembling(text: &Text) -> Vec<Cause> {
    let resembling = ranked(&|entry| {
        best(entry.patterns_and_summary().map(|pattern| WEIGHTS.of_resemblance(pattern, text)))
    });
    let guess = |(_, cause): (Score, &Cause)| Cause { evidence: Evidence::Resemblance, ..*cause };
    resembling.into_iter().take(MAX_RESEMBLING).map(guess).collect()
}

#[derive(Clone, Copy)]
struct Score {
    weight: f64,
    /// Of two causes with one wording, the one that lists it earlier is the more usual.
    position: usize,
}

impl Score {
    fn best_first(self, other: Self) -> std::cmp::Ordering {
        other.weight.total_cmp(&self.weight).then(self.position.cmp(&other.position))
    }
}

fn best(weights: impl Iterator<Item = Option<f64>>) -> Option<Score> {
    let score =
        |(position, weight): (usize, Option<f64>)| Some(Score { weight: weight?, position });
    weights.enumerate().filter_map(score).min_by(|a, b| a.best_first(*b))
}

fn ranked(score: &dyn Fn(&KnownCause) -> Option<Score>) -> Vec<(Score, &'static Cause)> {
    let mut scored: Vec<(Score, &Cause)> =
        ENTRIES.iter().filter_map(|entry| Some((score(entry)?, &entry.cause))).collect();
    scored.sort_by(|a, b| a.0.best_first(b.0));
    scored
}
