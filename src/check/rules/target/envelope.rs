//! What a cloud's own form of the body needs, and what it leaves to the URL.

use crate::check::conditions::holds_for;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::{endpoints, params, rules};
use crate::registry::{self, Platform};
use crate::request::Part;
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    let (part, platform) = (cx.request.part, cx.target.envelope);
    let Some(own_version) = platform.body_version else { return };
    // A cloud's count wraps the request in a form of its own.
    if cx.target.endpoint == Some(endpoints::COUNT_TOKENS) {
        return;
    }
    match part.get("anthropic_version") {
        Some(version) => {
            check_version(cx, version, own_version);
            check_keys(cx);
        }
        None => check_missing_version(cx, own_version),
    }
}

/// Whether these are the arguments of an SDK, which builds the envelope from them.
fn is_for_sdk(part: Part<'_>) -> bool {
    ["betas", "extra_body", "extra_headers"].iter().any(|key| part.get(key).is_some())
}

/// A platform that reads headers may take the version from there, and no refusal of its is quoted.
fn reads_headers(platform: &Platform) -> bool {
    !platform.betas_in_body
}

fn check_missing_version(cx: &mut Context<'_, '_>, own_version: &str) {
    let (part, platform) = (cx.request.part, cx.target.envelope);
    let is_sent = cx.target.endpoint.is_some();
    let is_whole = part.get("max_tokens").is_some() && cx.request.is_whole();
    if part.get("model").is_some() || is_for_sdk(part) || !(is_sent || is_whole) {
        return;
    }
    let message = format!("`anthropic_version` is missing, which {} needs", platform.title);
    cx.report(rules::ENVELOPE_VERSION, part.node, message)
        .doubtful_if(!is_sent || reads_headers(platform))
        .help(format!("add it as \"{own_version}\""));
}

fn check_version<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, own_version: &str) {
    let Some(version) = node.as_str() else { return };
    // A date after those that we know may be a newer version.
    let is_current = registry::api_versions().iter().all(|known| version >= known.id);
    if version == own_version || (version.starts_with(|c: char| c.is_ascii_digit()) && is_current) {
        return;
    }
    let platform = cx.target.envelope;
    let message = format!("{} has no API version {}", platform.title, quote(version));
    let stem = own_version.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    cx.report(rules::ENVELOPE_VERSION, node, message)
        .ages(version.starts_with(stem))
        .doubtful_if(reads_headers(platform))
        .help(format!("write \"{own_version}\""));
}

fn check_keys(cx: &mut Context<'_, '_>) {
    let part = cx.request.part;
    if !holds_for(rules::ENVELOPE_KEY, cx.target) || is_for_sdk(part) {
        return;
    }
    for key in params::ENVELOPE_KEY_IN_URL {
        let Some(value) = part.get(key) else { continue };
        let is_default = value.as_bool() == Some(false);
        let fix = if is_default {
            Proposal::safe(format!("remove `{key}`, which is off"), [Edit::remove(value)])
                .converting([value])
        } else {
            Proposal::dropping(value, "the URL must say it instead")
        };
        let message = format!("{} does not take `{key}` in the body", cx.target.envelope.title);
        cx.report(rules::ENVELOPE_KEY, value, message).at_key().fix(fix);
    }
}
