//! Applies fixes, checks again, and keeps the result only if it is better.
//!
//! An attempt counts when it lowers the number of faults and raises that of no rule. So a repair
//! settles, adds no error, and finds nothing to do on its own output.

use super::Draft;
use super::log::Log;
use super::policy::Policy;
use super::survey::Survey;
use crate::check::options::Options;
use crate::registry::{self, Beta, Rule};

/// The passes of one attempt. Overlapping edits wait for the next, and one fix can call for another.
const MAX_PASSES: usize = 12;
/// No request comes near this; it bounds the time that a contrived one can take.
const MAX_ROUNDS: usize = 32;
/// Trying findings one by one reads the text again for each. These bound that, for each round.
const MAX_SINGLE_ATTEMPTS: usize = 64;
const MAX_SINGLE_ATTEMPT_BYTES: usize = 2 << 20;
/// With more faults than this, a quick repair tries none of them on its own.
const MAX_FAULTS_TRIED_QUICKLY: usize = 8;

/// How hard a repair looks for the fixes that help among those that do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Quick,
    Thorough,
}

/// The fixes that an attempt starts with. It goes on to whatever those bring up.
#[derive(Clone, Copy)]
enum Start {
    All,
    Rule(&'static Rule),
    /// One of the rule's findings that have a fix, by its number among those.
    Finding(&'static Rule, usize),
}

#[derive(PartialEq)]
enum Attempt {
    Kept,
    Declined,
    NothingToTry,
}

/// Repairs the draft, which `survey` is of. The safe fixes settle first, so that the unsafe ones
/// never cost what those keep.
pub fn repair(draft: &mut Draft<'_>, mut survey: Survey, policy: &Policy) {
    if policy.allow_unsafe {
        survey = settle(draft, survey, policy.with_unsafe(false), Effort::Quick);
    }
    settle(draft, survey, policy.clone(), Effort::Thorough);
}

/// Makes the fixes that `policy` allows until none helps. Gives the survey of the result.
pub fn settle(draft: &mut Draft<'_>, state: Survey, policy: Policy, effort: Effort) -> Survey {
    let mut run = Repair { draft, state, policy, effort };
    run.settle();
    run.state
}

struct Repair<'d, 't> {
    draft: &'d mut Draft<'t>,
    /// The survey of the draft as it stands.
    state: Survey,
    policy: Policy,
    effort: Effort,
}

impl Repair<'_, '_> {
    fn settle(&mut self) {
        for _ in 0..MAX_ROUNDS {
            if self.state.is_flooded || self.state.faults.is_empty() {
                return;
            }
            // A header comes first, so that nothing is dropped from the body for the lack of one.
            let helped = self.add_headers() || self.fix_body() || self.remove_headers();
            if !helped {
                return;
            }
        }
    }

    /// All at once is the usual way. If one fix spoils that, the attempts narrow.
    fn fix_body(&mut self) -> bool {
        match self.attempt(Start::All) {
            Attempt::Kept => true,
            Attempt::Declined => self.attempt_each_rule() || self.attempt_each_finding(),
            Attempt::NothingToTry => false,
        }
    }

    fn attempt_each_rule(&mut self) -> bool {
        let mut helped = false;
        for &rule in registry::rules() {
            if self.state.faults.count(rule) > 0 {
                helped |= self.attempt(Start::Rule(rule)) == Attempt::Kept;
            }
        }
        helped
    }

    fn attempt_each_finding(&mut self) -> bool {
        if self.effort == Effort::Quick && self.state.faults.total() > MAX_FAULTS_TRIED_QUICKLY {
            return false;
        }
        let affordable = MAX_SINGLE_ATTEMPT_BYTES / self.draft.text.len().max(1);
        let (mut left, mut helped) = (affordable.min(MAX_SINGLE_ATTEMPTS), false);
        for &rule in registry::rules() {
            let mut declined = 0;
            while left > 0 && self.state.faults.count(rule) > 1 {
                left -= 1;
                match self.attempt(Start::Finding(rule, declined)) {
                    Attempt::Kept => helped = true,
                    Attempt::Declined => declined += 1,
                    Attempt::NothingToTry => break,
                }
            }
        }
        helped
    }

    fn attempt(&mut self, start: Start) -> Attempt {
        let mut log = Log::default();
        let Some(mut text) = self.first_pass(start, &mut log) else { return Attempt::NothingToTry };
        let mut options = self.draft.options.clone();
        let follows = |rule: &Rule| match start {
            Start::All => true,
            Start::Rule(only) if only == rule => true,
            _ => self.state.faults.count(rule) == 0,
        };
        let mut added: Vec<&Beta> = Vec::new();
        for pass in 1.. {
            let mut wanted = |rule: &Rule| pass < MAX_PASSES && follows(rule);
            let Some(after) = self.survey(&text, &options) else { break };
            // A header that only the repair makes necessary is part of the repair.
            let is_new =
                |beta: &&Beta| !self.state.unsent_betas.contains(beta) && !added.contains(beta);
            if let Some(edited) = after.edit(&text, &options, &self.policy, &mut wanted, &mut log) {
                text = edited;
            } else if let Some(beta) = after.unsent_betas.iter().copied().find(is_new) {
                added.push(beta);
                send(beta, &mut options, &mut log);
            } else if after.faults.is_better_than(&self.state.faults) {
                self.draft.text = text.into();
                self.keep(after, options, log);
                return Attempt::Kept;
            } else {
                break;
            }
        }
        Attempt::Declined
    }

    /// `None` for a result that is never kept: one that does not parse, or that cannot be counted.
    fn survey(&self, text: &str, options: &Options) -> Option<Survey> {
        Survey::of(text, options, &self.policy).ok().filter(|survey| !survey.is_flooded)
    }

    /// The text after the fixes that an attempt starts with. `None` if there are none.
    fn first_pass(&self, start: Start, log: &mut Log) -> Option<String> {
        let mut met = 0;
        let mut wanted = |rule: &Rule| match start {
            Start::All => true,
            Start::Rule(only) => only == rule,
            Start::Finding(only, number) => {
                met += usize::from(only == rule);
                only == rule && met == number + 1
            }
        };
        self.state.edit(&self.draft.text, &self.draft.options, &self.policy, &mut wanted, log)
    }

    fn add_headers(&mut self) -> bool {
        let mut helped = false;
        if self.policy.edits_header {
            for beta in self.state.unsent_betas.clone() {
                helped |= self.attempt_header(|options, log| send(beta, options, log));
            }
        }
        helped
    }

    /// Stops sending the headers that conflict with a tool.
    fn remove_headers(&mut self) -> bool {
        if !self.policy.edits_header {
            return false;
        }
        let mut helped = false;
        for &rule in registry::rules() {
            if let Some(beta) = rule.conflicting_header()
                && self.state.faults.count(rule) > 0
                && self.policy.allows_unsafe(rule, &self.draft.options)
            {
                helped |= self.attempt_header(|options, log| {
                    options.stop_sending(beta.id);
                    log.record_removed_header(rule, beta);
                });
            }
        }
        helped
    }

    /// Keeps a change of the header if it removes a fault. So one that is only in doubt is not made.
    fn attempt_header(&mut self, change: impl FnOnce(&mut Options, &mut Log)) -> bool {
        let (mut options, mut log) = (self.draft.options.clone(), Log::default());
        change(&mut options, &mut log);
        match self.survey(&self.draft.text, &options) {
            Some(after) if after.faults.is_better_than(&self.state.faults) => {
                self.keep(after, options, log);
                true
            }
            _ => false,
        }
    }

    fn keep(&mut self, state: Survey, options: Options, log: Log) {
        (self.state, self.draft.options) = (state, options);
        self.draft.log.append(log);
    }
}

fn send(beta: &Beta, options: &mut Options, log: &mut Log) {
    options.betas.get_or_insert_default().push(beta.id.to_owned());
    log.record_added_header(beta);
}
