//! Each entry of `tools` on its own: its form, its fields and its version.

mod fields;
mod foreign;
mod types;
mod user_defined;
mod version;

use super::{callers, schemas, toolsets};
use crate::check::context::Context;
use crate::check::edits::convert;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{rules, shapes};
use crate::request::{Entry, EntryForm};

pub fn check(cx: &mut Context<'_, '_>) {
    let (request, target) = (cx.request, cx.target);
    if let Some(tools) = request.part.get_or_null("tools")
        && !tools.is_array()
    {
        cx.report(rules::FIELD_TYPE, tools, format!("`tools` cannot be {}", tools.type_name()))
            .help("expected array")
            .fix(listing(tools));
    }
    // A catalogue repeats one version thousands of times, so a clean verdict on it is kept.
    let mut cleared = None;
    let mut fuel = schemas::Fuel::default();
    for entry in &request.entries {
        cx.with_fixes(
            |cx| check_fields(cx, entry),
            |renamer, fault| fields::fix(request, target, renamer, entry, fault),
        );
        if let Some(version) = entry.version() {
            if cleared != Some(version) && version::check(cx, entry, version) {
                cleared = Some(version);
            }
            cx.judge_features();
            callers::check_entry(cx, entry, version);
            toolsets::check_entry(cx, entry);
        }
        schemas::check(cx, entry, &mut fuel);
    }
    callers::check_container(cx);
}

fn check_fields<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    match entry.form {
        EntryForm::Known(version) => fields::check(cx, entry, version),
        EntryForm::Unknown | EntryForm::Invalid => types::check(cx, entry),
        EntryForm::McpListed => cx.validate(shapes::MCP_LISTED_TOOL, entry.node),
        EntryForm::OpenAi | EntryForm::McpShaped => foreign::check(cx, entry),
    }
}

/// Mends what stands where the list should: null, the list as JSON text, or one entry.
fn listing(tools: Node<'_>) -> Option<Proposal> {
    if tools.is_null() {
        return Some(Proposal::safe("remove the null", [Edit::remove(tools)]));
    }
    let list = match tools.as_str() {
        Some(text) => Snippet::raw(convert::embedded_json(text)?),
        None if tools.str_at("name").or(tools.str_at("type")).is_some() => Snippet::array([tools]),
        None => return None,
    };
    Some(Proposal::safe("write it as an array", [Edit::replace(tools, list)]))
}
