//! Holds each rule's two examples against the checker, for whoever has edited the spec.

use super::{Checker, Diagnostic, Severity};
use crate::registry::{self, Example, Rule};

/// One sentence for each way in which a rule's examples no longer hold.
///
/// A bad example must break its rule and draw no other error. A good one must keep its rule and
/// draw no error at all.
pub fn stale_examples() -> Vec<String> {
    let faults = |&rule: &&'static Rule| {
        [("bad", &rule.bad, true), ("good", &rule.good, false)].into_iter().filter_map(
            move |(name, example, breaks)| {
                Some(format!("the `{name}` example of `{rule}` {}", fault(rule, example, breaks)?))
            },
        )
    };
    registry::rules().iter().flat_map(faults).collect()
}

fn fault(rule: &Rule, example: &Example, breaks: bool) -> Option<String> {
    let found = match Checker::new(example.options()).check(&example.text()) {
        Ok(report) => report.diagnostics,
        Err(error) => return Some(format!("cannot be read: {error}")),
    };
    let is_wrong = |found: &&Diagnostic| match found.rule == rule {
        true => !breaks,
        false => found.severity == Severity::Error,
    };
    if let Some(wrong) = found.iter().find(is_wrong) {
        return Some(format!("breaks `{}` at `{}`: {}", wrong.rule, wrong.pointer, wrong.message));
    }
    let shows_rule =
        found.iter().any(|found| found.rule == rule && found.severity == rule.severity);
    (breaks && !shows_rule).then(|| format!("no longer draws the rule's {}", rule.severity))
}

#[cfg(test)]
mod tests {
    use super::fault;
    use crate::registry::generated::rules::{NAME_FIXED, NAME_PATTERN};

    #[test]
    fn an_example_that_no_longer_holds_is_told_with_its_finding() {
        let told = |example, breaks| fault(NAME_FIXED, example, breaks).unwrap();
        assert_eq!(told(&NAME_FIXED.good, true), "no longer draws the rule's error");
        assert!(
            told(&NAME_FIXED.bad, false).starts_with("breaks `name-fixed` at `/tools/0/name`: ")
        );
        assert!(told(&NAME_PATTERN.bad, true).starts_with("breaks `name-pattern`"));
    }
}
