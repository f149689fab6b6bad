//! Every example that `explain` prints runs here.

use toolspec::check::{Checker, Diagnostic, Severity};
use toolspec::registry;

use crate::support::*;

#[test]
fn each_bad_example_breaks_its_rule_alone_and_each_good_one_keeps_it() {
    let mut stale = Vec::new();
    for &rule in registry::rules() {
        let [bad, good] = [&rule.bad, &rule.good]
            .map(|example| Checker::new(example.options()).check(&example.text()).unwrap());
        let is_own = |found: &Diagnostic| found.rule == rule;
        let is_error = |found: &Diagnostic| found.severity == Severity::Error;
        let breaks = bad.diagnostics.iter().any(|it| is_own(it) && it.severity == rule.severity);
        if !breaks || bad.diagnostics.iter().any(|it| is_error(it) && !is_own(it)) {
            stale.push(format!("the bad example of {rule}: {bad}"));
        }
        if good.diagnostics.iter().any(|it| is_error(it) || is_own(it)) {
            stale.push(format!("the good example of {rule}: {good}"));
        }
    }
    assert!(stale.is_empty(), "{}", stale.join("\n"));
}

#[test]
fn fixing_any_bad_example_keeps_the_promises() {
    for rule in registry::rules()
        .iter()
        .filter(|rule| rule.bad.repeat.as_ref().is_none_or(|repeat| repeat.times < 1000))
    {
        let (text, checker) = (rule.bad.text(), Checker::new(rule.bad.options()));
        let has_fix = checker
            .check(&text)
            .unwrap()
            .diagnostics
            .iter()
            .any(|found| found.fix.is_some() && found.severity == Severity::Error);
        assert_eq!(fix_and_verify(&text, &checker, true).text != text, has_fix, "{rule}");
    }
}
