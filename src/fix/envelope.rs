//! Puts the model, the API version and streaming where a platform wants them.

use super::model_name;
use super::steps::Steps;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry;
use crate::request::{SDK_KEY, Target};
use crate::text::{is_listed, quote};

const VERSION_KEY: &str = "anthropic_version";

/// An SDK's arguments keep the Claude API's form; the SDK rewrites them. Its key counts in any
/// style, since the repair respells it.
fn is_on_the_wire(body: Node<'_>) -> bool {
    !body.members().any(|(key, _)| is_listed(key, &[SDK_KEY]))
}

pub fn has_model_in_url(body: Node<'_>, source: &Target<'_>, target: &Target<'_>) -> bool {
    let is_moved = source.platform != target.platform;
    target.platform.model_in_url
        && is_on_the_wire(body)
        && (is_moved || body.get("model").is_none())
}

/// `name` is the model as the target spells it.
pub fn move_model(
    body: Node<'_>,
    name: Option<&str>,
    source: &Target<'_>,
    target: &Target<'_>,
    steps: &mut Steps,
) {
    let old = body.get("model");
    let step = if has_model_in_url(body, source, target) {
        old.map(|old| Proposal::safe("move `model` to the URL", [Edit::remove(old)]))
    } else {
        let new = name.filter(|name| old.and_then(Node::as_str) != Some(name));
        new.map(|name| {
            Proposal::safe(
                format!("set `model` to {}", quote(name)),
                [Edit::set(body, "model", name)],
            )
        })
    };
    let Some(step) = step else { return };
    let at = old.unwrap_or(body);
    match source.model_name.and_then(model_name::region) {
        Some(region) if name.and_then(model_name::region) != Some(region) => {
            let effect = format!("the request is no longer kept in the region {}", quote(region));
            steps.add(at, Proposal::lossy(step.title, effect, step.edits));
        }
        _ => steps.add(at, step),
    }
}

pub fn move_version(body: Node<'_>, source: &Target<'_>, target: &Target<'_>, steps: &mut Steps) {
    if source.platform == target.platform || !is_on_the_wire(body) {
        return;
    }
    // Only the first version of the API has a spelling of its own on each platform.
    let dated =
        source.api_version.filter(|version| registry::api_versions().last() != Some(version));
    let wanted = target.platform.body_version.map(|own| dated.map_or(own, |version| version.id));
    match (body.get(VERSION_KEY), wanted) {
        (Some(old), None) => {
            steps.add(
                old,
                Proposal::safe(format!("move `{VERSION_KEY}` to a header"), [Edit::remove(old)]),
            );
        }
        (old, Some(wanted))
            if old.is_none_or(|old| old.as_str() == source.platform.body_version) =>
        {
            let edit = Edit::set(body, VERSION_KEY, wanted);
            steps.add(
                old.unwrap_or(body),
                Proposal::safe(format!("set `{VERSION_KEY}` to `{wanted}`"), [edit]),
            );
        }
        _ => {}
    }
}

/// A platform that takes the headers in the body has a URL of its own for streaming. True if the
/// request must now go to that.
pub fn move_stream(
    body: Node<'_>,
    source: &Target<'_>,
    target: &Target<'_>,
    steps: &mut Steps,
) -> bool {
    let is_in_url = target.platform.betas_in_body && has_model_in_url(body, source, target);
    let Some(stream) = body.get("stream").filter(|stream| is_in_url && stream.is_bool()) else {
        return false;
    };
    steps.add(stream, Proposal::safe("move `stream` to the URL", [Edit::remove(stream)]));
    stream.as_bool() == Some(true)
}
