//! An entry's fields.

use super::user_defined;
use crate::check::context::Context;
use crate::check::edits::rename::{Renamer, claim_name};
use crate::check::edits::{convert, migrate, synonyms};
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::{callers, mcp, toolsets};
use crate::check::validate::Validator;
use crate::json::{Edit, Node, Snippet};
use crate::registry::{Availability, Shape, ShapeKind, ToolKind, ToolVersion};
use crate::request::{Entry, Request, Target};
use crate::text::is_listed;

/// A larger object is not searched for a fix, or many stray keys would cost their square.
const MAX_KEYS: usize = 32;

/// Runs the version's generated validator.
pub fn check<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, version: &'static ToolVersion) {
    Validator::for_settings(&mut cx.findings, Some(version)).run(version.shape, entry.node);
}

/// A fix for a fault in the entry that needs more than the value at fault.
pub fn fix<'a>(
    request: &Request<'a>,
    target: &Target<'_>,
    renamer: &mut Renamer<'_, 'a>,
    entry: &Entry<'a>,
    fault: &mut Finding<'a>,
) -> Option<Proposal> {
    if entry.node.len() <= MAX_KEYS && may_be_own_tool(entry) {
        fault.decline_fixes();
        return None;
    }
    let lacks_name =
        fault.node == entry.node && fault.missing.is_some_and(|field| field.name == "name");
    if lacks_name || Some(fault.node) == entry.name_node {
        return (mcp::adding_type(entry))
            .or_else(|| fixed_name(request, entry))
            .or_else(|| renamer.tool(entry));
    }
    // The validator's own safe fix stands, but for a missing key it cannot know what else is meant.
    let is_settled = fault.missing.is_none() && fault.fix.as_ref().is_some_and(|it| it.is_safe());
    if is_settled || entry.node.len() > MAX_KEYS {
        return None;
    }
    let (node, is_own_key) = (fault.node, fault.on_key && fault.node.parent() == Some(entry.node));
    let own = if entry.kind() == Some(ToolKind::UserDefined) {
        let fix = mcp::adding_type(entry).or_else(|| user_defined::fix(entry, fault));
        if fix.is_none() && user_defined::has_no_one_reading(entry, fault) {
            fault.decline_fixes();
        }
        fix
    } else if is_own_key {
        deferral_into_configs(entry, node)
            .or_else(|| toolsets::member_into_configs(entry, node))
            .or_else(|| mcp::filter_into_configs(entry, node))
            .or_else(|| moving_to_version_with(request, target, entry, node))
    } else {
        toolsets::removing_foreign_member(request, entry, node)
    };
    own.or_else(|| callers::narrowing(fault)).or_else(|| respelling(entry, fault))
}

/// Whether an entry of a provided type has a name and parameters of its own, as the application's
/// tool under a wrong `type` would.
fn may_be_own_tool(entry: &Entry<'_>) -> bool {
    let Some(version) = entry.version() else { return false };
    let is_fixed_name = |name| version.family.versions.iter().any(|it| it.name == Some(name));
    version.kind == ToolKind::Provided
        && entry.name().is_some_and(|name| !is_fixed_name(name))
        && ["input_schema", "parameters"].iter().any(|key| entry.node.present(key).is_some())
}

/// Corrects the case or separators of a key whose value needs mending too.
/// The validator corrects one whose value fits.
fn respelling(entry: &Entry<'_>, fault: &Finding<'_>) -> Option<Proposal> {
    let value = fault.node;
    let object = value.parent().filter(|object| fault.on_key && object.len() <= MAX_KEYS)?;
    let shape = shape_of(entry, object)?;
    let key = value.key()?;
    let field = shape.fields.iter().find(|field| is_listed(key, &[field.name]))?;
    let can_fit = value.is_object() && field.shape.kind == ShapeKind::Object
        || convert::to_shape(value, field.shape).is_some();
    (can_fit && object.get(field.name).is_none()).then(|| synonyms::renaming(value, field.name))
}

fn shape_of(entry: &Entry<'_>, node: Node<'_>) -> Option<&'static Shape> {
    if node == entry.node {
        return Some(entry.version()?.shape);
    }
    let outer = shape_of(entry, node.parent()?)?;
    node.key().and_then(|key| outer.field(key)).map(|field| field.shape).or(outer.items)
}

/// The earliest later version that has the setting, so that it need not be dropped.
fn moving_to_version_with(
    request: &Request<'_>,
    target: &Target<'_>,
    entry: &Entry<'_>,
    setting: Node<'_>,
) -> Option<Proposal> {
    let (from, key) = (entry.version()?, setting.key()?);
    if setting.is_null() || from.property(key).is_some() {
        return None;
    }
    let has_it = |to: &&&ToolVersion| {
        to.follows(from) && to.shape.field(key).is_some() && migrate::is_taken(to, target)
    };
    let to = from.family.versions.iter().find(has_it)?;
    migrate::to_version(request, entry, to)
}

/// Gives a provided tool the name that its version fixes.
fn fixed_name(request: &Request<'_>, entry: &Entry<'_>) -> Option<Proposal> {
    let name = entry.version()?.name?;
    claim_name(request, entry, name, Proposal::safe(format!("name it `{name}`"), []))
}

/// Moves `defer_loading: true` from a toolset's entry to where the toolset takes it.
fn deferral_into_configs(entry: &Entry<'_>, setting: Node<'_>) -> Option<Proposal> {
    let key = setting.key()?;
    // A faulty config may be a switch, which would be lost. One that has the key has its own say.
    let is_open = |config: Node<'_>| {
        config.is_null() || config.is_object() && config.bool_at(key) != Some(false)
    };
    let maps = ["configs", "default_config"].into_iter().filter_map(|it| entry.node.get(it));
    let mut configs = maps.chain(entry.node.members_at("configs").map(|(_, config)| config));
    if setting.as_bool() != Some(true) || !configs.all(is_open) {
        return None;
    }
    let only = || Snippet::object([(key, true.into())]);
    let set_in =
        |parent: Node<'_>, name: &str| match parent.get(name).filter(|config| config.is_object()) {
            Some(config) => Edit::set(config, key, true),
            None => Edit::set(parent, name, only()),
        };
    let enabled = entry.enabled_members().map(|state| state.member.name);
    let edits = match (
        entry.version()?.availability(key),
        entry.node.get("configs").filter(|configs| configs.is_object()),
    ) {
        (Availability::PerMember, Some(configs)) => {
            enabled.map(|name| set_in(configs, name)).collect()
        }
        (Availability::PerMember, None) => vec![Edit::set(
            entry.node,
            "configs",
            Snippet::object(enabled.map(|name| (name, only()))),
        )],
        (Availability::InMcpConfig, _) => vec![set_in(entry.node, "default_config")],
        _ => return None,
    };
    Some(
        Proposal::safe(
            format!("move `{key}` to the toolset's tools"),
            edits.into_iter().chain([Edit::remove(setting)]),
        )
        .converting([setting]),
    )
}
