//! Counts findings, and sums a run up.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::checked::Checked;
use crate::check::{Diagnostic, Severity};
use crate::cli::terminal::{count, table};

#[derive(Default)]
pub struct Tally {
    requests: usize,
    pub unreadable: usize,
    omitted: usize,
    by_severity: BTreeMap<Severity, usize>,
    by_rule: BTreeMap<(&'static str, Severity), usize>,
    errors_with_safe_fix: usize,
    errors_with_unsafe_fix: usize,
    /// The findings now counted are in a recording, which `fix` leaves alone.
    is_recording: bool,
}

/// Says that the checker counted findings that it did not describe.
pub fn omission(omitted: usize) -> String {
    format!("{} only counted; mend these and check again", count(omitted, "further finding"))
}

impl Tally {
    /// Call this ahead of `add` for the same reports.
    pub fn requests(&mut self, Checked { origin, reports, .. }: &Checked<'_>) {
        self.is_recording = origin.is_recorded;
        self.requests += reports.len();
        self.omitted += reports.iter().map(|report| report.omitted).sum::<usize>();
    }

    /// Counts a diagnostic, and gives the number of its severity so far.
    pub fn add(&mut self, diagnostic: &Diagnostic) -> usize {
        *self.by_rule.entry((diagnostic.rule.id, diagnostic.severity)).or_default() += 1;
        if let (Some(fix), Severity::Error) = (&diagnostic.fix, diagnostic.severity)
            && !self.is_recording
        {
            if fix.safe {
                self.errors_with_safe_fix += 1;
            } else {
                self.errors_with_unsafe_fix += 1;
            }
        }
        let seen = self.by_severity.entry(diagnostic.severity).or_default();
        *seen += 1;
        *seen
    }

    /// How many are not seen if only `shown` of each severity are.
    pub fn beyond(&self, shown: usize) -> usize {
        self.by_severity.values().map(|seen| seen.saturating_sub(shown)).sum()
    }

    /// The count of each rule is given if there were several requests, or some findings are hidden.
    pub fn write(&self, out: &mut dyn Write, hides_some: bool) -> io::Result<()> {
        if !self.by_rule.is_empty() && (self.requests > 1 || hides_some) {
            let mut rules: Vec<_> = self.by_rule.iter().collect();
            rules.sort_by_key(|((_, severity), seen)| std::cmp::Reverse((*severity, **seen)));
            let row = |((rule, severity), seen): (&(&str, Severity), &usize)| {
                vec![(*rule).to_owned(), severity.to_string(), seen.to_string()]
            };
            table(out, "", &rules.into_iter().map(row).collect::<Vec<_>>())?;
            writeln!(out)?;
        }
        if self.requests == 0 {
            return Ok(());
        }
        let severities = self.by_severity.iter().rev();
        let mut parts: Vec<_> =
            severities.map(|(kind, seen)| count(*seen, kind.as_str())).collect();
        if parts.is_empty() && self.omitted == 0 {
            parts.push("no findings".to_owned());
        }
        parts.extend(
            (self.unreadable > 0).then(|| format!("{} more could not be read", self.unreadable)),
        );
        parts.extend((self.omitted > 0).then(|| omission(self.omitted)));
        writeln!(out, "Checked {}: {}.", count(self.requests, "request"), parts.join(", "))?;
        match [self.errors_with_safe_fix, self.errors_with_unsafe_fix] {
            [0, 0] => Ok(()),
            [safe, 0] => writeln!(out, "`toolspec fix` has a fix for {safe}."),
            [0, other] => writeln!(out, "`toolspec fix --unsafe` has a fix for {other}."),
            [safe, other] => writeln!(
                out,
                "`toolspec fix` has a fix for {safe}, and with `--unsafe` for {other} more."
            ),
        }
    }
}
