//! Tries the repair, so that a report offers only the fixes that it makes.

use ahash::{AHashMap, AHashSet};

use super::Draft;
use super::engine::{self, Effort};
use super::policy::Policy;
use super::survey::{Found, Survey, Wording};
use crate::check::options::Options;
use crate::check::report::Report;

const NEEDS_UNSAFE: &str = "it uncovers another error, which only an unsafe fix repairs";

/// `reports` and `survey` are those of `text`. A fix stays in them if `policy` would make it once unsafe fixes
/// are allowed, and it stays safe if that is not needed.
pub fn withdraw_declined_fixes(
    reports: &mut [Report],
    mut survey: Survey,
    text: &str,
    options: &Options,
    policy: &Policy,
) {
    let (mut faults, mut has_fix, mut has_safe_fix) = (Vec::new(), false, false);
    for found in reports.iter_mut().flat_map(|report| &mut report.diagnostics) {
        // With more findings than there is room for, a repair cannot tell progress and changes nothing.
        if survey.is_flooded || !policy.is_fault(found.rule, found.severity) {
            found.fix = None;
            continue;
        }
        has_fix |= found.fix.is_some();
        has_safe_fix |= found.fix.as_ref().is_some_and(|fix| fix.safe);
        faults.push(found);
    }
    if !has_fix {
        return;
    }
    let (mut draft, found, mut after_safe) =
        (Draft::new(text, options), survey.found.clone(), Vec::new());
    if has_safe_fix {
        survey = engine::settle(&mut draft, survey, policy.with_unsafe(false), Effort::Quick);
        if survey.faults.is_empty() {
            return;
        }
        after_safe.clone_from(&survey.found);
    }
    let after_unsafe =
        engine::settle(&mut draft, survey, policy.with_unsafe(true), Effort::Thorough).found;
    let [before, after_safe, after_unsafe] =
        [&found, &after_safe, &after_unsafe].map(|all| PointersByWording::of(all));
    for (fault, found) in faults.into_iter().zip(&found) {
        if after_unsafe.still_has(found, &before) {
            fault.fix = None;
        } else if after_safe.still_has(found, &before)
            && let Some(fix) = fault.fix.as_mut().filter(|fix| fix.safe)
        {
            (fix.safe, fix.loses) = (false, Some(NEEDS_UNSAFE.to_owned()));
        }
    }
}

/// The pointers of faults by their wording, since a repair moves those that it leaves.
#[derive(Default)]
struct PointersByWording<'f>(AHashMap<&'f Wording, AHashSet<&'f str>>);

impl<'f> PointersByWording<'f> {
    fn of(all: &'f [Found]) -> Self {
        let mut places = Self::default();
        for found in all {
            places.0.entry(&found.wording).or_default().insert(&found.pointer);
        }
        places
    }

    /// Whether the fault is at its old place, or as many of its kind are left as there were.
    fn still_has(&self, found: &Found, before: &Self) -> bool {
        let Some(left) = self.0.get(&found.wording) else { return false };
        let were = before.0.get(&found.wording).map_or(0, |pointers| pointers.len());
        left.contains(found.pointer.as_str()) || left.len() >= were
    }
}
