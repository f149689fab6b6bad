//! Whatever can be checked can be fixed: no more errors, and nothing left for a second run.

#![no_main]

use toolspec::check::{Checker, Report, Severity};
use toolspec::{fix, registry};

fn errors(report: &Report) -> usize {
    report.diagnostics.iter().filter(|found| found.severity == Severity::Error).count()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (checker, mut options) = (Checker::default(), fix::Options::default());
    let Ok(before) = checker.check(text) else { return };
    options.allow_unsafe = !text.len().is_multiple_of(4);
    let fixed = fix::fix(text, &checker, &options).unwrap();
    assert!(errors(&fixed.report) < errors(&before) || fixed.text == text);
    assert_eq!(fix::fix(&fixed.text, &checker, &options).unwrap().text, fixed.text);

    options.to_model =
        Some(registry::models()[text.len() % registry::models().len()].id.to_owned());
    options.to_platform = Some(registry::platforms()[text.len() % registry::platforms().len()]);
    fix::fix(text, &checker, &options).unwrap();
});
