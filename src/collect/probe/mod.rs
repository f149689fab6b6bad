//! Asks the service about each cell, as cheaply as its answers allow.

mod examples;
mod plan;
mod question;
mod reply;
mod trial;

pub use plan::Plan;
pub use question::{ChosenModel, Question};
pub use reply::Reply;

use std::collections::HashSet;

use super::data::PROBES;
use super::subject::Class;
use super::{Ledger, is_success};
use crate::explain;
use crate::registry::{Endpoint, Platform, endpoints};
use trial::Trial;

const UNAUTHORIZED: u16 = 401;
const FORBIDDEN: u16 = 403;

/// Why a probe ends before its plan does.
pub enum Stop {
    /// As many requests were sent as the user allowed.
    Budget,
    Failed(String),
}

/// The environment variable that holds the key.
pub fn key_variable() -> &'static str {
    &PROBES.key_variable
}

/// The name and the value of the header that carries `key`.
pub fn key_header(platform: &Platform, key: &str) -> (&'static str, String) {
    let header = if platform.model_in_url { &PROBES.cloud_key_header } else { &PROBES.key_header };
    (&header.name, format!("{}{key}", header.prefix))
}

/// Puts the plan's questions to `send`, and gives the models that the service does not offer.
pub fn run(
    plan: &Plan,
    send: &mut dyn FnMut(&Question) -> Result<Reply, Stop>,
) -> Result<Vec<String>, Stop> {
    let mut run = Run {
        send,
        ledger: Ledger::default(),
        was_admitted: false,
        asked: HashSet::new(),
        missing_models: Vec::new(),
    };
    if let Some(question) = &plan.models_api {
        run.ask(question)?;
    }
    let mut controlled: HashSet<Class> = HashSet::new();
    for trial in &plan.trials {
        let class = trial.subject.class();
        let controls = plan.controls.get(&class);
        if controlled.insert(class) {
            for control in controls.into_iter().flatten() {
                run.try_at(control, endpoints::COUNT_TOKENS)?;
                run.try_at(control, endpoints::MESSAGES)?;
            }
        }
        let may_count = controls.is_some()
            && run.ledger.counting_judges(class, trial.platform)
            && trial.can_be_counted();
        let is_settled = may_count && run.try_at(trial, endpoints::COUNT_TOKENS)?;
        if !is_settled {
            run.try_at(trial, endpoints::MESSAGES)?;
        }
    }
    for example in &plan.examples {
        run.ask(example)?;
    }
    Ok(run.missing_models)
}

struct Run<'s> {
    send: &'s mut dyn FnMut(&Question) -> Result<Reply, Stop>,
    ledger: Ledger,
    /// The key has opened something, so a 403 is about one model or feature.
    was_admitted: bool,
    /// A control is also a trial of the plan, and is not paid for twice.
    asked: HashSet<(String, String)>,
    missing_models: Vec<String>,
}

impl Run<'_> {
    fn ask(&mut self, question: &Question) -> Result<Reply, Stop> {
        let reply = (self.send)(question)?;
        if reply.status == UNAUTHORIZED || reply.status == FORBIDDEN && !self.was_admitted {
            return Err(Stop::Failed(format!("the service refused the key ({})", reply.status)));
        }
        if is_success(reply.status) {
            self.was_admitted = true;
        } else if let Some(cause) = explain::error(&reply.body).causes.first()
            && PROBES.stops_at.iter().any(|name| name == cause.name)
        {
            return Err(Stop::Failed(cause.summary.to_owned()));
        }
        Ok(reply)
    }

    /// Whether nothing is left to ask about the trial's cell.
    fn try_at(&mut self, trial: &Trial, endpoint: &'static Endpoint) -> Result<bool, Stop> {
        let question = trial.question(endpoint);
        let request = question.body.as_deref().unwrap_or_default();
        if self.missing_models.contains(&trial.model.sent_as)
            || !self.asked.insert((question.path.clone(), request.to_owned()))
        {
            return Ok(true);
        }
        let reply = self.ask(&question)?;
        if reply.says_not_found() && endpoint == endpoints::MESSAGES {
            self.missing_models.push(trial.model.sent_as.clone());
        }
        let sightings = question.sightings(&reply);
        let is_settled = sightings.iter().any(|sighting| sighting.cell.subject == trial.subject);
        self.ledger.add(sightings, None);
        Ok(is_settled)
    }
}
