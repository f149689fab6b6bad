//! One reading of a draft: its faults, and their fixes, from which each attempt takes its own.

use super::claims::Claims;
use super::log::Log;
use super::policy::Policy;
use crate::check::findings::{Finding, Findings};
use crate::check::options::Options;
use crate::check::proposal::Proposal;
use crate::check::report::Report;
use crate::check::room::Room;
use crate::json::{Document, InputError};
use crate::registry::{Beta, Rule, Severity};
use crate::request::Request;
use crate::text::quote;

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
    /// The text has more findings than there is room for, so progress cannot be told.
    pub is_flooded: bool,
    /// Each fault, in the order of the reports.
    pub found: Vec<Found>,
    /// The fixes of the faults, the unsafe ones too.
    offers: Vec<Offer>,
}

#[derive(Clone)]
pub struct Found {
    pub wording: Wording,
    pub pointer: String,
}

/// What is the same about a fault wherever a repair moves it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wording {
    batch_position: usize,
    rule: &'static Rule,
    tool: Option<String>,
    message: String,
}

/// A fault's fix, with what a pass needs to know of its request.
struct Offer {
    rule: &'static Rule,
    fix: Proposal,
    /// The fault's place in `found`, and the index of its value.
    found: usize,
    node: usize,
    is_retry_fix: bool,
    voids_thinking: bool,
}

impl Survey {
    pub fn of(text: &str, options: &Options, policy: &Policy) -> Result<Self, InputError> {
        let (doc, mut survey) = (Document::parse(text)?, Self::default());
        let mut room = Room::for_input(&doc);
        for part in options.parts(&doc)? {
            let request = options.read(part);
            survey.add(&request, options.findings(&request, &mut room), options, policy);
            if survey.is_flooded {
                break;
            }
        }
        Ok(survey)
    }

    /// The survey, and the reports from the same reading.
    pub fn with_reports(
        doc: &Document<'_>,
        options: &Options,
        policy: &Policy,
    ) -> Result<(Self, Vec<Report>), InputError> {
        let mut survey = Self::default();
        let mut add = |request: &Request<'_>, findings: Findings<'_>| {
            survey.add(request, findings, options, policy)
        };
        let reports = options.reports_then(doc, &mut add)?;
        Ok((survey, reports))
    }

    fn add(
        &mut self,
        request: &Request<'_>,
        findings: Findings<'_>,
        options: &Options,
        policy: &Policy,
    ) {
        self.is_flooded |= findings.omitted > 0 || findings.room.bytes() == 0;
        if self.is_flooded {
            (self.found, self.offers) = (Vec::new(), Vec::new());
            return;
        }
        for finding in findings.list {
            if !policy.is_fault(finding.rule, finding.severity) {
                continue;
            }
            self.faults.add(finding.rule);
            let (pointer, is_retry_fix) = (finding.pointer(request), policy.is_retry_fix(&finding));
            let Finding { rule, node, message, fix, .. } = finding;
            if let Some(fix) = fix {
                let voids_thinking =
                    fix.edits.iter().any(|edit| request.precedes_signed_thinking(edit));
                let (found, node) = (self.found.len(), node.index);
                self.offers.push(Offer {
                    rule,
                    fix: *fix,
                    found,
                    node,
                    is_retry_fix,
                    voids_thinking,
                });
            }
            let (batch_position, tool) =
                (request.part.batch_position, request.tool_around(node).map(quote));
            self.found
                .push(Found { wording: Wording { batch_position, rule, tool, message }, pointer });
        }
        if options.betas.is_none() || findings.required_betas.is_empty() {
            return;
        }
        let headers = options.target(request.part).headers;
        for beta in findings.required_betas {
            if headers.carrier.is_none() && !headers.has(beta) && !self.unsent_betas.contains(&beta)
            {
                self.unsent_betas.push(beta);
            }
        }
    }

    /// One pass over `text`, which this is the survey of. It makes the fixes that are allowed and
    /// `wanted`, and that do not overlap. `None` if there are none.
    pub fn edit(
        &self,
        text: &str,
        options: &Options,
        policy: &Policy,
        wanted: &mut dyn FnMut(&Rule) -> bool,
        log: &mut Log,
    ) -> Option<String> {
        let mut chosen = Vec::new();
        for offer in &self.offers {
            if policy.allows(offer.rule, &offer.fix, offer.is_retry_fix, options)
                && wanted(offer.rule)
            {
                chosen.push(offer);
            }
        }
        if chosen.is_empty() {
            return None;
        }
        let doc = Document::parse(text).ok()?;
        let mut claims = Claims::new(&doc);
        log.start_pass();
        for offer in chosen {
            if claims.take(&offer.fix) {
                let (node, pointer) = (doc.node(offer.node), &self.found[offer.found].pointer);
                log.record(Some(offer.rule), node, pointer, &offer.fix);
                log.voids_thinking |= offer.voids_thinking;
            }
        }
        claims.finish()
    }
}
