//! Carries a request over to another model or platform: its envelope, then its tools and headers.

use super::headers::MovingHeaders;
use super::steps::{self, Steps};
use super::{envelope, model_name};
use crate::check::edits::migrate;
use crate::check::repair::{self, Draft, Policy, Survey};
use crate::check::{Diagnostic, InputError, Options, Severity, offers};
use crate::json::Document;
use crate::registry::generated::rules;
use crate::registry::{self, Platform, Rule};
use crate::request::{Part, Request, Target};

/// A move and the repairs call for each other only so many times in any real request.
const MAX_ROUNDS: usize = 8;

const STREAM_IN_URL: &str = "the request streams, so send it to the platform's URL for streaming";

#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub model: Option<&'a str>,
    pub platform: Option<&'static Platform>,
}

pub enum Move {
    Made {
        send_model: Option<String>,
        send_betas: Option<Vec<String>>,
        notes: Vec<String>,
    },
    /// It would lose a model or its region, so nothing was changed.
    Blocked(Diagnostic),
}

/// Where the requests of a text go.
struct Route {
    options: Options,
    /// For each request, the model as the new platform spells it.
    names: Vec<Option<String>>,
    model_in_url: Option<String>,
}

pub fn retarget(
    draft: &mut Draft<'_>,
    to: Destination<'_>,
    policy: &Policy,
) -> Result<Move, InputError> {
    let from = draft.options.clone();
    let route = match route(&Document::parse(&draft.text)?, &from, to)? {
        Ok(route) => route,
        Err(obstacle) => return Ok(Move::Blocked(obstacle)),
    };
    let mut headers = MovingHeaders::before_move(draft)?;
    let mut streams = false;
    steps::make(draft, |position, part, steps| {
        let Some(body) = part.body() else { return };
        let (source, target) = (from.target(part), route.options.target(part));
        envelope::move_model(body, route.names[position].as_deref(), &source, &target, steps);
        envelope::move_version(body, &source, &target, steps);
        streams |= envelope::move_stream(body, &source, &target, steps);
    })?;
    draft.options = route.options;
    draft.options.default_model = route.model_in_url.clone().or(from.default_model);

    // A repair can make a move possible, as when it corrects a field that the other version needs,
    // and either can make a header necessary or needless.
    let policy = with_headers(policy);
    for _ in 0..MAX_ROUNDS {
        let (changes, options) = (draft.log.changes.len(), draft.options.clone());
        steps::make(draft, |_, part, steps| {
            move_tools(&options.read(part), &options.target(part), steps)
        })?;
        headers.carry(draft)?;
        let survey = Survey::of(&draft.text, &draft.options, &policy)?;
        repair::repair(draft, survey, &policy);
        if draft.log.changes.len() == changes {
            break;
        }
    }
    Ok(Move::Made {
        send_model: route.model_in_url,
        send_betas: headers.outside_body,
        notes: Vec::from_iter(streams.then(|| STREAM_IN_URL.to_owned())),
    })
}

/// A move reports the headers to send, so it adds those in doubt and drops those that conflict.
fn with_headers(policy: &Policy) -> Policy {
    let conflicts = registry::rules().iter().filter(|rule| rule.conflicting_header().is_some());
    Policy {
        edits_header: true,
        warning_rules: vec![rules::BETA_MISSING],
        unsafe_rules: conflicts.copied().collect(),
        ..policy.clone()
    }
}

fn route(
    doc: &Document<'_>,
    from: &Options,
    to: Destination<'_>,
) -> Result<Result<Route, Diagnostic>, InputError> {
    let mut route = Route { options: from.clone(), names: Vec::new(), model_in_url: None };
    route.options.model = to.model.map(str::to_owned).or(from.model.clone());
    for part in from.parts(doc)? {
        let source = from.target(part);
        let settled = source.other_platforms.is_empty().then_some(source.platform);
        route.options.platform = to.platform.or(settled);
        route.options.api_version = source.api_version;
        route.options.holds_moved_bodies = part.body().is_some();
        let target = route.options.target(part);
        let name = match model_name::after_move(&source, &target, to.platform.is_none()) {
            Ok(name) => name,
            Err(cause) => {
                let help =
                    "to move it all the same, name the model to move to, as the platform spells it";
                return Ok(Err(obstacle(rules::MODEL_NOT_SERVED, part, &cause, help)));
            }
        };
        if part.body().is_some_and(|body| envelope::has_model_in_url(body, &source, &target)) {
            if route.model_in_url.is_some() && route.model_in_url != name {
                let cause = format!(
                    "the requests name several models, and {} takes one, in the URL",
                    target.platform.title
                );
                return Ok(Err(obstacle(
                    rules::PLATFORM_LACKS_TOOL,
                    part,
                    &cause,
                    "split the batch by model",
                )));
            }
            route.model_in_url.clone_from(&name);
        }
        route.names.push(name);
    }
    Ok(Ok(route))
}

fn obstacle(rule: &'static Rule, part: Part<'_>, cause: &str, help: &str) -> Diagnostic {
    let node = part.get("model").unwrap_or(part.node);
    Diagnostic {
        rule,
        severity: Severity::Error,
        pointer: node.pointer().unwrap_or_else(|nearest| nearest),
        message: format!("nothing was moved: {cause}"),
        help: Some(help.to_owned()),
        fix: None,
        value: node.index,
    }
}

fn move_tools(request: &Request<'_>, target: &Target<'_>, steps: &mut Steps) {
    for entry in &request.entries {
        let Some(version) = entry.version() else { continue };
        let is_for_others = target.model.is_some_and(|model| !version.is_meant_for(model));
        if (target.refuses(&version.support) || is_for_others)
            && let Some(replacement) = migrate::replacement(entry, target)
            && let Some(step) = migrate::to_version(request, entry, replacement)
            && let Some(step) = offers::lawful(request, step)
        {
            steps.add(entry.node, step);
        }
    }
}
