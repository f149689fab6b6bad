//! The one pass that gives each finding its fix, and holds that fix to the laws of repair.

mod departures;
mod promotion;
mod restrictions;
mod written;

use super::conditions;
use super::edits::convert;
use super::findings::Finding;
use super::proposal::{Effect, Proposal};
use crate::json::Node;
use crate::request::{Request, Target};
use crate::text::quote;
use departures::{Departure, Fate};

/// An effect names this many keys, and counts the rest.
const MAX_NAMED_KEYS: usize = 20;

/// Asks for the rule's own fix, then a conversion, then the fix in the rule's YAML. The first lawful
/// one that is safe is taken, or else the first lawful one.
pub fn attach(request: &Request<'_>, target: &Target<'_>, finding: &mut Finding<'_>) {
    let own = finding.fix.take().map(|fix| *fix);
    if finding.is_declined {
        return;
    }
    let converted = finding.expected.and_then(|shape| convert::to_shape(finding.node, shape));
    let declared = conditions::declared_fix(finding, request.part.node, target);
    let mut first_unsafe = None;
    for offer in [own, converted, declared].into_iter().flatten() {
        match lawful(request, offer) {
            Some(fix) if fix.is_safe() => {
                finding.fix(fix);
                return;
            }
            fix => first_unsafe = first_unsafe.or(fix),
        }
    }
    finding.fix(first_unsafe);
}

/// The fix with all that it drops named in its effect. `None` if it loses a value without saying
/// so, lifts a restriction, or gives text more authority than it had.
pub fn lawful(request: &Request<'_>, mut fix: Proposal) -> Option<Proposal> {
    if fix.edits.is_empty() {
        return None;
    }
    let departures = departures::of(request.part.node.document(), &fix);
    let is_unlawful = |departure: &Departure<'_>| {
        departure.fate == Fate::Lost
            || !fix.keeps_restrictions && restrictions::is_lifted(request, departure)
    };
    if departures.iter().any(is_unlawful) || promotion::occurs(request, &fix, &departures) {
        return None;
    }
    let dropped = departures.iter().filter_map(|departure| match departure.fate {
        Fate::Dropped { with } if !departure.is_empty() => Some(with),
        _ => None,
    });
    name_in_effect(&mut fix.effect, dropped);
    Some(fix)
}

fn name_in_effect<'a>(effect: &mut Effect, dropped: impl Iterator<Item = Node<'a>>) {
    let mut dropped: Vec<Node<'_>> = dropped.collect();
    dropped.dedup();
    let mut seen = ahash::AHashSet::new();
    let mut names: Vec<String> = dropped.into_iter().map(name_of).collect();
    names.retain(|name| seen.insert(name.clone()));
    if names.is_empty() {
        return;
    }
    if names.len() > MAX_NAMED_KEYS {
        let more = names.len() - MAX_NAMED_KEYS;
        names.splice(MAX_NAMED_KEYS.., [format!("{more} more")]);
    }
    let names = names.join(", ");
    *effect = Effect::Changes(match effect.text() {
        Some(text) => format!("{text} (drops {names})"),
        None => format!("it drops {names}"),
    });
}

fn name_of(value: Node<'_>) -> String {
    match (value.key(), value.ancestors().find_map(Node::key)) {
        (Some(key), _) => quote(key),
        (None, Some(list)) => format!("an item of {}", quote(list)),
        (None, None) => "an item".to_owned(),
    }
}
