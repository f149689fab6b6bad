//! Tries the repair, so that a report offers only the fixes that it makes.

use ahash::{AHashMap, AHashSet};

use super::Draft;
use super::engine::{self, Effort};
use super::policy::Policy;
use super::survey::Survey;
use crate::check::options::Options;
use crate::check::report::{Diagnostic, Report};
use crate::json::{Document, InputError};
use crate::registry::Rule;

const NEEDS_UNSAFE: &str = "it uncovers another error, which only an unsafe fix repairs";

/// `reports` and `survey` are those of `text`. A fix stays in them if `policy` would make it once unsafe fixes
/// are allowed, and it stays safe if that is not needed.
pub fn withdraw_declined_fixes(
    reports: &mut [Report],
    mut survey: Survey,
    text: &str,
    options: &Options,
    policy: &Policy,
) -> Result<(), InputError> {
    // With more findings than there is room for, a repair cannot tell progress and changes nothing.
    let is_flooded = reports.iter().any(|report| report.omitted > 0);
    let (mut has_fix, mut has_safe_fix) = (false, false);
    for found in reports.iter_mut().flat_map(|report| &mut report.diagnostics) {
        if is_flooded || !policy.is_fault(found.rule, found.severity) {
            found.fix = None;
        }
        has_fix |= found.fix.is_some();
        has_safe_fix |= found.fix.as_ref().is_some_and(|fix| fix.safe);
    }
    if !has_fix {
        return Ok(());
    }
    let (mut draft, mut after_safe) = (Draft::new(text, options), Vec::new());
    if has_safe_fix {
        survey = engine::settle(&mut draft, survey, policy.with_unsafe(false), Effort::Quick);
        if survey.is_clean() {
            return Ok(());
        }
        after_safe = what_is_left(&draft, &survey)?;
    }
    survey = engine::settle(&mut draft, survey, policy.with_unsafe(true), Effort::Thorough);
    let after_unsafe = what_is_left(&draft, &survey)?;
    let before = FindingsByWording::of(reports);
    let (after_safe, after_unsafe) =
        (FindingsByWording::of(&after_safe), FindingsByWording::of(&after_unsafe));
    for (request, report) in reports.iter_mut().enumerate() {
        for found in &mut report.diagnostics {
            if after_unsafe.still_has(request, found, &before) {
                found.fix = None;
            } else if after_safe.still_has(request, found, &before)
                && let Some(fix) = found.fix.as_mut().filter(|fix| fix.safe)
            {
                (fix.safe, fix.loses) = (false, Some(NEEDS_UNSAFE.to_owned()));
            }
        }
    }
    Ok(())
}

/// The reports after a repair, or none if it leaves no fault.
fn what_is_left(draft: &Draft<'_>, survey: &Survey) -> Result<Vec<Report>, InputError> {
    if survey.is_clean() {
        return Ok(Vec::new());
    }
    draft.options.reports(&Document::parse(&draft.text)?)
}

/// A request's position in its batch, a rule, and a message.
type Wording = (usize, &'static Rule, String);

/// Findings by their wording, since a repair moves those that it leaves.
#[derive(Default)]
struct FindingsByWording(AHashMap<Wording, AHashSet<String>>);

impl FindingsByWording {
    fn of(reports: &[Report]) -> Self {
        let mut tally = Self::default();
        for (request, report) in reports.iter().enumerate() {
            for found in &report.diagnostics {
                tally.0.entry(wording(request, found)).or_default().insert(found.pointer.clone());
            }
        }
        tally
    }

    /// Whether the finding is at its old place, or as many of its kind are left as there were.
    fn still_has(&self, request: usize, found: &Diagnostic, before: &Self) -> bool {
        let wording = wording(request, found);
        let were = before.0.get(&wording).map_or(0, |pointers| pointers.len());
        self.0.get(&wording).is_some_and(|left| left.contains(&found.pointer) || left.len() >= were)
    }
}

fn wording(request: usize, found: &Diagnostic) -> Wording {
    (request, found.rule, found.message.clone())
}
