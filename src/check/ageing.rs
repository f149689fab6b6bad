//! Lowers the findings that rest on the registry being complete, if the request may be newer than it.

use ahash::AHashSet;

use super::findings::Finding;
use super::options::Options;
use crate::json::Node;
use crate::registry::generated::words::model_id;
use crate::registry::{self, Severity};
use crate::request::{Request, Target};
use crate::text::quote;

pub fn apply(
    request: &Request<'_>,
    target: &Target<'_>,
    options: &Options,
    list: &mut [Finding<'_>],
) {
    let is_ageing_error = |it: &Finding<'_>| it.ages && it.severity == Severity::Error;
    if !list.iter().any(is_ageing_error) {
        return;
    }
    let Some(sign) = sign(request, target, options) else { return };
    // An object of a new type has keys and bounds of its own.
    let new_tags = list.iter().filter(|it| is_ageing_error(it) && it.node.key() == Some("type"));
    let new_objects: AHashSet<usize> =
        new_tags.filter_map(|tag| Some(tag.node.parent()?.index)).collect();
    for finding in list.iter_mut().filter(|it| it.severity == Severity::Error) {
        let mut around = finding.node.ancestors();
        if !finding.ages && !around.any(|outer| new_objects.contains(&outer.index)) {
            continue;
        }
        finding.severity = Severity::Warning;
        finding.message += &format!(
            ", as far as toolspec knows; {sign}, so the request may be newer than its data"
        );
    }
}

/// What shows that the request may be newer than the registry.
fn sign(request: &Request<'_>, target: &Target<'_>, options: &Options) -> Option<String> {
    if let Some(header) = target.headers.sent.iter().find(|sent| is_new_header(sent.name)) {
        return Some(format!("it does not know the header {}", quote(header.name)));
    }
    if let Some(model) = target.model_name.filter(|name| is_new_model(name, options)) {
        return Some(format!("it does not know the model {}", quote(model)));
    }
    let in_body = request.part.get("anthropic_version").and_then(Node::as_str);
    let mut versions = in_body.into_iter().chain(options.newer_api_version.as_deref());
    let version = versions.find(|version| is_later_api_version(version))?;
    Some(format!("it does not know the API version {}", quote(version)))
}

/// A known name with an earlier date is a slip, and no sign.
fn is_new_header(header: &str) -> bool {
    let Some((name, day)) = split_dated(header) else { return false };
    let is_word = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let mut known = registry::betas().iter().filter_map(|beta| split_dated(beta.id));
    !name.is_empty()
        && name.chars().all(is_word)
        && !known.any(|(known_name, known_day)| known_name == name && known_day >= day)
}

/// A gateway's alias, such as `prod` or `claude-prod`, says nothing about time. Nor does a known
/// id with a dot in its number.
fn is_new_model(name: &str, options: &Options) -> bool {
    let Some((_, rest)) = name.split_once(model_id::LINE) else { return false };
    (rest.contains(|c: char| c.is_ascii_digit()) || rest.ends_with(model_id::PREVIEW))
        && registry::model(name).is_none()
        && registry::model(&name.replace('.', "-")).is_none()
        && !options.model_aliases.contains_key(name)
}

fn is_later_api_version(version: &str) -> bool {
    let day_of = |version| split_dated(version).map(|(_, day)| day);
    let newest = registry::api_versions().first().and_then(|newest| day_of(newest.id));
    registry::api_version(version).is_none() && day_of(version) > newest
}

/// The text ahead of a final `YYYY-MM-DD` or `YYYYMMDD`, and that day as a number.
fn split_dated(text: &str) -> Option<(&str, u32)> {
    ["0000-00-00", "00000000"].into_iter().find_map(|form| {
        let (name, date) = text.split_at_checked(text.len().checked_sub(form.len())?)?;
        let fits =
            |(c, wanted): (u8, u8)| if wanted == b'0' { c.is_ascii_digit() } else { c == wanted };
        if !date.bytes().zip(form.bytes()).all(fits) {
            return None;
        }
        let name = if name.is_empty() { name } else { name.strip_suffix('-')? };
        let day: u32 = date.replace('-', "").parse().ok()?;
        let is_a_day = (1..=12).contains(&(day / 100 % 100)) && (1..=31).contains(&(day % 100));
        is_a_day.then_some((name, day))
    })
}
