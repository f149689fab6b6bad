//! Sorts the differences between two sets of facts into those that fail and those that do not.

use std::fmt;

use serde::Deserialize;

use crate::facts::Facts;

const IS_MISSING: &str = " is not in spec/";

/// An entry of `accepted.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accepted {
    /// As the report prints it. One `*` may stand for any text.
    pub difference: String,
    pub reason: String,
}

impl Accepted {
    fn covers(&self, difference: &str) -> bool {
        match self.difference.split_once('*') {
            Some((start, end)) => {
                difference.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
            }
            None => difference == self.difference,
        }
    }
}

#[derive(Default)]
pub struct Report {
    /// What spec/ lacks or contradicts.
    pub drift: Vec<String>,
    /// The paths among those that spec/ lacks altogether.
    pub missing: Vec<String>,
    /// Accepted differences that no longer occur.
    pub stale: Vec<String>,
    /// What only spec/ has. It may well be newer, or older, than anything in the SDK.
    pub spec_only: Vec<String>,
    /// How many differences were accepted.
    pub accepted: usize,
}

impl Report {
    pub fn passes(&self) -> bool {
        self.drift.is_empty() && self.stale.is_empty()
    }
}

pub fn compare(sdk: &Facts, spec: &Facts, accepted: &[Accepted]) -> Report {
    let mut report = Report::default();
    report.drift.extend(missing(sdk, spec).map(|path| format!("{path}{IS_MISSING}")));
    report.spec_only.extend(missing(spec, sdk).cloned());
    for (path, theirs) in &sdk.0 {
        let Some(ours) = spec.0.get(path) else { continue };
        for word in theirs.difference(ours) {
            report.drift.push(format!("{path} is {word} only in the SDK"));
        }
        for word in ours.difference(theirs) {
            // A new version can add a value, such as a caller, to the enums of older ones.
            if word.starts_with('\'') {
                report.spec_only.push(format!("{path} {word}"));
            } else {
                report.drift.push(format!("{path} is {word} only in spec/"));
            }
        }
    }
    for entry in accepted {
        let covered = report.drift.extract_if(.., |difference| entry.covers(difference)).count();
        if covered == 0 {
            report.stale.push(format!("{} ({})", entry.difference, entry.reason));
        }
        report.accepted += covered;
    }
    let lacking = report.drift.iter().filter_map(|line| line.strip_suffix(IS_MISSING));
    report.missing = lacking.map(str::to_owned).collect();
    report
}

/// The paths of `these` that `those` lack, leaving out what lies beneath one.
fn missing<'a>(these: &'a Facts, those: &'a Facts) -> impl Iterator<Item = &'a String> {
    let is_missing = |path: &str| these.has(path) && !those.has(path);
    these.0.keys().filter(move |path| {
        is_missing(path) && !path.rsplit_once('/').is_some_and(|(parent, _)| is_missing(parent))
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections = [
            ("Add to spec/, correct there, or explain in tests/drift/accepted.yaml", &self.drift),
            ("No longer needed in tests/drift/accepted.yaml", &self.stale),
            ("Only in spec/, which is no failure", &self.spec_only),
        ];
        for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(f, "{title}:\n  {}\n", lines.join("\n  "))?;
        }
        let [drift, stale, spec_only] = sections.map(|(_, lines)| lines.len());
        let accepted = self.accepted;
        writeln!(
            f,
            "{drift} to resolve, {stale} stale, {accepted} accepted, {spec_only} only in spec/"
        )
    }
}
