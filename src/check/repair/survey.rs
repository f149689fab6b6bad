//! One reading of a draft: counts its faults, and makes the fixes that are wanted.

use super::claims::Claims;
use super::log::Log;
use super::policy::Policy;
use crate::check::options::Options;
use crate::check::report::Report;
use crate::check::room::Room;
use crate::json::{Document, InputError};
use crate::registry::{Beta, Rule, Severity};

/// How many findings of each rule are to be repaired.
#[derive(Default)]
pub struct Faults(Vec<(&'static Rule, usize)>);

impl Faults {
    /// The errors of a report.
    pub fn of(report: &Report) -> Self {
        let mut faults = Self::default();
        let errors = report.diagnostics.iter().filter(|found| found.severity == Severity::Error);
        errors.for_each(|error| faults.add(error.rule));
        faults
    }

    fn add(&mut self, rule: &'static Rule) {
        match self.0.iter_mut().find(|(known, _)| *known == rule) {
            Some((_, count)) => *count += 1,
            None => self.0.push((rule, 1)),
        }
    }

    pub fn count(&self, rule: &Rule) -> usize {
        self.0.iter().find(|(known, _)| *known == rule).map_or(0, |(_, count)| *count)
    }

    pub fn total(&self) -> usize {
        self.0.iter().map(|(_, count)| count).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether there are fewer in all, and more of no rule. This is the one meaning of "better".
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.total() < other.total()
            && self.0.iter().all(|(rule, count)| other.count(rule) >= *count)
    }
}

#[derive(Default)]
pub struct Survey {
    pub faults: Faults,
    /// The headers that the text needs, and that no edit to it can add.
    pub unsent_betas: Vec<&'static Beta>,
    /// The faults with a fix that may be made.
    pub fixable: Faults,
    /// The text after the fixes that were wanted, if there were any.
    pub edited: Option<String>,
}

impl Survey {
    /// Only counts.
    pub fn of(text: &str, options: &Options, policy: &Policy) -> Result<Option<Self>, InputError> {
        Self::fixing(text, options, policy, &mut |_| false, &mut Log::default())
    }

    /// Also makes the `wanted` fixes that do not overlap. `None` if the text has more findings
    /// than there is room for, so that progress cannot be told.
    pub fn fixing(
        text: &str,
        options: &Options,
        policy: &Policy,
        wanted: &mut dyn FnMut(&Rule) -> bool,
        log: &mut Log,
    ) -> Result<Option<Self>, InputError> {
        let doc = Document::parse(text)?;
        let (mut survey, mut claims) = (Self::default(), Claims::new(&doc));
        let mut room = Room::for_input(&doc);
        log.start_pass();
        for part in options.parts(&doc)? {
            let request = options.read(part);
            let findings = options.findings(&request, &mut room);
            if findings.omitted > 0 || room.bytes() == 0 {
                return Ok(None);
            }
            for finding in findings.list.iter().filter(|it| policy.is_fault(it.rule, it.severity)) {
                survey.faults.add(finding.rule);
                let Some(fix) = policy.fix_of(finding, options) else { continue };
                survey.fixable.add(finding.rule);
                if wanted(finding.rule) && claims.take(fix) {
                    log.record(Some(finding.rule), finding.node, finding.pointer(&request), fix);
                    log.note_thinking(&request, fix);
                }
            }
            let headers = options.target(part).headers;
            if headers.carrier.is_none() && options.betas.is_some() {
                for beta in findings.required_betas {
                    if !headers.has(beta) && !survey.unsent_betas.contains(&beta) {
                        survey.unsent_betas.push(beta);
                    }
                }
            }
        }
        survey.edited = claims.finish();
        Ok(Some(survey))
    }
}
