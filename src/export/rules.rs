//! The export of rules and refusals.

use serde_json::{Value, json};

use super::part::Part::*;
use super::part::{Keys, by_name, each, merged, terse, to_json};
use super::{catalogue, parsed};
use crate::registry::{Condition, Refusal, Rule, Scope};

exported! {
    pub fn rule(rule: Rule) with RULE {
        apart: no_pattern, id, constraint, yields_to, dropping_loses, fix, bad, good;
        keys:
            group: Harmless,
            severity: Becomes(&["error"]),
            ages: Harmless,
            summary: Harmless,
            explanation: Harmless,
            concerns: Harmless,
            help: Harmless,
            service_says: Harmless,
            limits: Noted("limit", &Falls) => by_name(limits, |it| (it.name, it.value)),
            lists: Noted("list", &Altered) => by_name(lists, |it| (it.name, it.words)),
            conditions: Noted("condition", &Record(&[&CONDITION])) => each(conditions, condition),
            only_for: Record(&[&SCOPE]) => only_for.as_ref().map(|it| terse(scope(it))),
            lifted_by: Harmless,
            sources: Harmless,
            evidence: Harmless => catalogue::evidence(evidence);
        derived:
            "applies_to": GainsItem => rule.applies_to(),
            "conflicting_header": Set => rule.conflicting_header();
    }

    fn scope(scope: Scope) with SCOPE {
        apart: ;
        keys:
            models: Widens,
            platforms: Widens,
            api_versions: Widens,
            endpoints: Widens,
            has: LosesItem,
            lacks: LosesItem,
            with_headers: Widens,
            without_headers: LosesItem;
    }

    pub fn refusal(refusal: Refusal) with REFUSAL {
        apart: no_pattern, id;
        keys:
            cause: Harmless,
            remedy: Harmless,
            service_says: Harmless,
            sources: Harmless,
            evidence: Harmless => catalogue::evidence(evidence);
    }
}

static CONDITION: Keys = &[
    ("when", AnyChange),
    ("unless", AnyChange),
    ("more_than", AnyChange),
    ("severity", Becomes(&["error"])),
    ("scope", Record(&[&SCOPE])),
];

/// The parts left out here are those that `written` has as the spec spells them.
fn condition(condition: &Condition) -> Value {
    let Condition {
        written,
        severity,
        scope,
        at: _,
        on_key: _,
        more_than: _,
        limit: _,
        message: _,
        fix: _,
    } = condition;
    let mut written = parsed(written);
    written["fix"] = terse(written["fix"].take());
    terse(merged(written, json!({"severity": severity, "scope": terse(self::scope(scope))})))
}
