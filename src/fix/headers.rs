//! Takes the beta headers along on a move. Adding one, or dropping one that conflicts, is a repair.

use ahash::AHashSet;

use super::steps::{self, Steps};
use crate::check::proposal::Proposal;
use crate::check::repair::Draft;
use crate::check::room::Room;
use crate::check::{InputError, Options};
use crate::json::{Document, Edit, Node, Snippet};
use crate::registry::{self, Beta, Support};
use crate::request::{BODY_KEY, Part, SDK_KEY, Target};

pub struct MovingHeaders {
    /// For each request, the headers that it needed before the move or at some step of it.
    once_needed: Vec<Vec<&'static Beta>>,
    /// Nobody said which headers the request is sent with, so it is taken to have those it needs.
    are_assumed: bool,
    /// The names for the HTTP header, if some request's body does not carry them.
    pub outside_body: Option<Vec<String>>,
}

impl MovingHeaders {
    pub fn before_move(draft: &Draft<'_>) -> Result<Self, InputError> {
        let (doc, options) = (Document::parse(&draft.text)?, &draft.options);
        let parts = options.parts(&doc)?;
        Ok(Self {
            once_needed: parts.iter().map(|part| needed(options, *part)).collect(),
            are_assumed: parts.iter().any(|part| !options.target(*part).headers.known),
            outside_body: None,
        })
    }

    /// Leaves out the headers that lost their use or are refused, and puts the rest where the
    /// platform reads them.
    pub fn carry(&mut self, draft: &mut Draft<'_>) -> Result<(), InputError> {
        let options = draft.options.clone();
        let (mut outside, mut are_known) = (None::<Vec<String>>, options.betas.is_some());
        steps::make(draft, |position, part, steps| {
            let target = options.target(part);
            let names = self.names_after(position, part, &target, &needed(&options, part), steps);
            if !write_into_body(part, &target, &names, steps) {
                are_known |= part.get(BODY_KEY).is_some();
                outside.get_or_insert_default().extend(names);
            }
        })?;
        let mut seen = AHashSet::new();
        outside.iter_mut().for_each(|names| names.retain(|name| seen.insert(name.clone())));
        draft.options.betas = if are_known { outside.clone() } else { None };
        self.are_assumed &= outside.is_some() && !are_known;
        self.outside_body = outside;
        Ok(())
    }

    fn names_after(
        &mut self,
        position: usize,
        part: Part<'_>,
        target: &Target<'_>,
        needed: &[&'static Beta],
        steps: &mut Steps,
    ) -> Vec<String> {
        let once_needed = &mut self.once_needed[position];
        let mut names: Vec<&str> = target.headers.sent.iter().map(|sent| sent.name).collect();
        if self.are_assumed {
            // Once the body carries the headers, one that lifts a rule is needed only if it is there.
            let lifting =
                once_needed.iter().filter(|beta| target.headers.known && lifts_a_rule(beta));
            names.extend(lifting.chain(needed).map(|beta| beta.id));
        }
        let mut seen = AHashSet::new();
        names.retain(|name| seen.insert(*name));
        names.retain(|name| {
            let Some(beta) = registry::beta(name).filter(|beta| target.headers.has(beta)) else {
                return true;
            };
            let is_refused = target.deployment().support(&beta.support) >= Support::Disputed;
            let goes = !needed.contains(&beta) && (once_needed.contains(&beta) || is_refused);
            if goes {
                steps.add(part.node, Proposal::safe(format!("stop sending `{beta}`"), []));
            }
            !goes
        });
        once_needed.extend(needed);
        names.into_iter().map(str::to_owned).collect()
    }
}

fn needed(options: &Options, part: Part<'_>) -> Vec<&'static Beta> {
    options.findings(&options.read(part), &mut Room::none()).required_betas
}

fn lifts_a_rule(beta: &Beta) -> bool {
    registry::rules().iter().any(|rule| rule.lifted_by == Some(beta))
}

/// False if the headers travel outside the body.
fn write_into_body(
    part: Part<'_>,
    target: &Target<'_>,
    names: &[String],
    steps: &mut Steps,
) -> bool {
    let Some(body) = part.body() else { return false };
    let key = if body.get(SDK_KEY).is_some() {
        SDK_KEY
    } else if target.platform.betas_in_body {
        BODY_KEY
    } else {
        if let Some(list) = body.get(BODY_KEY) {
            steps.add(
                list,
                Proposal::safe(format!("move `{BODY_KEY}` to a header"), [Edit::remove(list)]),
            );
        }
        return false;
    };
    let names = names.iter().map(String::as_str);
    if !body.items_at(key).map(Node::as_str).eq(names.clone().map(Some)) {
        let edit = Edit::set(body, key, Snippet::array(names));
        steps.add(body, Proposal::safe(format!("update `{key}`"), [edit]));
    }
    true
}
