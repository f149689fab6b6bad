//! Which requests a probe sends, and in what order.

use std::collections::HashMap;
use std::fmt;

use super::examples;
use super::question::{ChosenModel, Question};
use super::trial::Trial;
use crate::check::Options;
use crate::collect::subject::{Class, Subject};
use crate::registry::{self, Platform, Support};

/// With fewer cells to count, the controls would cost about what counting saves.
const MIN_CELLS_TO_COUNT: usize = 12;

/// One known refusal may be out of date, and then shows nothing of counting.
const REFUSED_CONTROLS: usize = 3;

pub struct Plan {
    pub(super) models_api: Option<Question>,
    /// Unknown and disputed cells first.
    pub(super) trials: Vec<Trial>,
    /// Known cells that are both counted and sent, to see whether counting judges their class.
    pub(super) controls: HashMap<Class, Vec<Trial>>,
    pub(super) examples: Vec<Question>,
    models: Vec<ChosenModel>,
    platform: &'static Platform,
    open_cells: usize,
    max_requests: usize,
}

pub(super) fn subjects() -> impl Iterator<Item = Subject> {
    let versions = registry::versions().iter().copied().map(Subject::Version);
    versions.chain(registry::features().iter().copied().map(Subject::Feature))
}

impl Plan {
    /// Without `models`, it takes each one that the platform serves to anybody.
    pub fn new(
        mut models: Vec<ChosenModel>,
        platform: &'static Platform,
        options: &Options,
        max_requests: usize,
    ) -> Self {
        if models.is_empty() {
            let is_offered = |model: &&'static registry::Model| {
                let is_served = platform.serves.on_model(model) != Support::No;
                let has_id = model.id_on(platform).is_some();
                is_served && has_id && !model.restricted && !model.is_retired_on(platform)
            };
            let offered = registry::models().iter().copied().filter(is_offered);
            models.extend(
                offered.filter_map(|model| ChosenModel::named(model.id, platform, options)),
            );
        }
        let support = |trial: &Trial| {
            let deployment = options.observations.at(
                Some(&trial.model.known.id),
                Some(trial.model.known.like),
                platform,
            );
            let table = trial.subject.table();
            // A guess will do for choosing the controls.
            match deployment.assumed_from() {
                Some(_) => deployment.answer(table).likely(),
                None => deployment.support(table),
            }
        };
        let is_known = |trial: &Trial| {
            !trial.model.known.is_new() && matches!(support(trial), Support::Yes | Support::No)
        };
        let mut trials = Vec::new();
        for model in &models {
            trials.extend(subjects().filter_map(|subject| Trial::new(subject, model, platform)));
        }
        trials.sort_by_key(is_known);

        let models_api = Question::for_models(platform);
        let within_budget = trials.len().min(max_requests - usize::from(models_api.is_some()));
        let mut countable: HashMap<Class, usize> = HashMap::new();
        for trial in trials[..within_budget].iter().filter(|trial| trial.can_be_counted()) {
            *countable.entry(trial.subject.class()).or_default() += 1;
        }
        let mut controls = HashMap::new();
        for (class, _) in countable.into_iter().filter(|(_, cells)| *cells >= MIN_CELLS_TO_COUNT) {
            let known = |wanted: Support| {
                let of_class = trials.iter().filter(move |trial| trial.subject.class() == class);
                of_class.filter(move |trial| support(trial) == wanted && trial.can_be_counted())
            };
            let mut chosen: Vec<Trial> =
                known(Support::No).take(REFUSED_CONTROLS).cloned().collect();
            if !chosen.is_empty() {
                chosen.extend(known(Support::Yes).next().cloned());
                controls.insert(class, chosen);
            }
        }
        let open_cells = trials.iter().filter(|trial| !is_known(trial)).count();
        let examples = Vec::new();
        Self { models_api, trials, controls, examples, models, platform, open_cells, max_requests }
    }

    /// Also sends the examples of the error rules.
    pub fn add_rules(&mut self) {
        self.examples = examples::questions(&self.models, self.platform);
    }

    /// How many requests it sends, if none has to be repeated.
    pub fn requests(&self) -> usize {
        let listing = usize::from(self.models_api.is_some());
        let planned = listing + self.trials.len() + self.control_count() + self.examples.len();
        planned.min(self.max_requests)
    }

    fn control_count(&self) -> usize {
        self.controls.values().map(Vec::len).sum()
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let models: Vec<&str> = self.models.iter().map(|model| model.sent_as.as_str()).collect();
        writeln!(
            f,
            "{} requests to {} for {}",
            self.requests(),
            self.platform.title,
            models.join(", ")
        )?;
        let cells =
            format!("versions and features; {} unknown or disputed go first", self.open_cells);
        for (number, what) in [
            (usize::from(self.models_api.is_some()), "the Models API"),
            (self.trials.len(), cells.as_str()),
            (
                self.control_count(),
                "controls, to see where counting tokens, which is free, will do",
            ),
            (self.examples.len(), "examples of rules"),
        ] {
            if number > 0 {
                writeln!(f, "{number:6}  {what}")?;
            }
        }
        if self.requests() == self.max_requests {
            writeln!(f, "It stops at the limit of {}.", self.max_requests)?;
        }
        let billed = self.requests().min(self.trials.len() + self.examples.len());
        writeln!(f, "At most {billed} are billed, each for its input and one output token.")
    }
}
