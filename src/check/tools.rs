//! Each entry against its version and the target, and the entries' names against each other.

use super::context::Context;
use super::entry::{Entry, Form};
use super::repair::{self, Proposal, migrate};
use super::validate::Validator;
use super::{schema, types};
use crate::json::{Edit, Snippet};
use crate::registry::generated::{features, rules, shapes};
use crate::registry::{ToolKind, ToolVersion};
use crate::text::quote;

pub(super) fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    if let Some(tools) = request.part.get("tools").filter(|tools| !tools.is_array()) {
        cx.report(rules::FIELD_TYPE, tools, format!("`tools` cannot be {}", tools.type_name()))
            .help("expected array");
    }
    // Catalogues repeat one version thousands of times; its verdict is looked up once.
    let mut cleared = None;
    let mut fuel = schema::Fuel::default();
    for entry in &request.entries {
        match entry.form {
            Form::Known(version) => {
                Validator::for_settings(&mut cx.findings, Some(version))
                    .run(version.shape, entry.node);
                if cleared != Some(version) && check_version(cx, entry, version) {
                    cleared = Some(version);
                }
                cx.judge_features();
                check_callers(cx, entry, version);
                check_members(cx, entry);
            }
            Form::Unknown | Form::Invalid => types::check(cx, entry),
            Form::McpListed => cx.validate(shapes::MCP_LISTED_TOOL, entry.node),
            Form::OpenAi | Form::McpShaped => check_foreign(cx, entry),
        }
        schema::check(cx, entry, &mut fuel);
    }
    check_names(cx);
    check_all_deferred(cx);
}

fn check_foreign<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    if entry.form == Form::OpenAi {
        cx.report(rules::OPENAI_TOOL, entry.node, "this is OpenAI's form of a tool")
            .fix(repair::foreign::openai_tool(entry));
    } else {
        cx.report(rules::MCP_SHAPED_TOOL, entry.node, "this is MCP's form of a tool")
            .fix(repair::foreign::mcp_tool(entry));
    }
    entry.name_node.into_iter().for_each(|name| cx.validate(shapes::TOOL_NAME, name));
    entry.schema.into_iter().for_each(|schema| cx.validate(shapes::INPUT_SCHEMA, schema));
    cx.findings.features.extend(entry.strict.map(|strict| (features::STRICT, strict)));
    cx.judge_features();
}

/// Holds the version against the target; true if there is nothing to say.
fn check_version<'a>(
    cx: &mut Context<'_, 'a>,
    entry: &Entry<'a>,
    version: &'static ToolVersion,
) -> bool {
    let (request, target, node) = (cx.request, cx.target, entry.type_or_self());
    let what = || format!("`{version}`");
    if !cx.target.refuses(&version.support) {
        cx.needs_headers(version.headers, entry.node, what);
    }
    let finding = if let Some(finding) =
        cx.unsupported(&version.support, node, rules::MODEL_LACKS_TOOL, what)
    {
        finding
    } else if let Some(model) = target.model.filter(|model| !version.is_meant_for(model)) {
        cx.report(
            rules::VERSION_FOR_OTHER_MODELS,
            node,
            format!("`{version}` was not made for {}", model.title),
        )
    } else if version.is_outdated() {
        cx.report(rules::VERSION_OUTDATED, node, format!("`{version}` is {}", version.status))
    } else {
        return true;
    };
    if let Some(better) =
        migrate::replacement(entry, target).filter(|_| finding.rule != rules::SUPPORT_DISPUTED)
    {
        finding.help(format!("use `{better}`")).fix(migrate::to_version(request, entry, better));
    }
    false
}

fn check_callers<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>, version: &ToolVersion) {
    if !entry.callers.code || cx.target.refuses(&version.support) {
        return;
    }
    let direct_only = Proposal::lossy(
        "let only the model call it",
        "calls from code, and any filtering that they do",
        [Edit::set(entry.node, "allowed_callers", Snippet::array(["direct"]))],
    );
    let filters = version.default_callers.iter().any(|caller| caller.is_code);
    let rule = if filters { rules::FILTERING_NEEDS_DIRECT } else { rules::CALLER_MODEL };
    if let Some(finding) =
        cx.uses(features::PROGRAMMATIC_CALLING, entry.callers.listed.unwrap_or(entry.node), rule)
    {
        if entry.callers.listed.is_none() {
            finding.message += &format!(", which `{version}` uses by default");
        }
        finding.fix(direct_only);
    }
}

fn check_members<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    let Some(configs) = entry.toolset().and_then(|_| entry.node.present("configs")) else { return };
    let (deferred, loaded): (Vec<_>, Vec<_>) =
        entry.enabled_members().partition(|state| state.deferred);
    if let (Some(first), Some(other)) = (deferred.first(), loaded.first()) {
        let message = format!(
            "{} enabled members are deferred, such as `{}`, and {} are not, such as `{}`",
            deferred.len(),
            first.member.name,
            loaded.len(),
            other.member.name
        );
        let settings = deferred.iter().filter_map(|state| state.config?.get("defer_loading"));
        let fix = Proposal::lossy(
            "load every member",
            "the deferral of some members",
            settings.map(Edit::remove),
        );
        cx.report(rules::TOOLSET_MIXED_DEFERRAL, configs, message).fix(fix);
    } else if deferred.is_empty() && loaded.is_empty() {
        cx.report(rules::TOOLSET_ALL_DISABLED, configs, "every member is disabled");
    }
}

fn check_names(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    if !request.has_repeated_names() {
        return;
    }
    let mut reported_first = None;
    for entry in request.tools() {
        let Some((name, first)) = entry.name().and_then(|name| Some((name, request.named(name)?)))
        else {
            continue;
        };
        if first.node == entry.node {
            continue;
        }
        // The finding goes to the one of the two that could be renamed.
        let renamable = |entry: &Entry<'_>| entry.kind() == Some(ToolKind::UserDefined);
        let (culprit, other) =
            if renamable(first) && !renamable(entry) && reported_first != Some(first.node.index) {
                (first, entry)
            } else {
                (entry, first)
            };
        reported_first = Some(culprit.node.index);
        let place = other.node.pointer().unwrap_or_default();
        let node = culprit.name_node.unwrap_or(culprit.type_or_self());
        let (rule, message) = match (first.toolset(), entry.toolset()) {
            (Some(_), Some(_)) => {
                (rules::TOOLSET_DUPLICATE, format!("the toolset is already declared at {place}"))
            }
            (None, None) => {
                (rules::NAME_DUPLICATE, format!("the tool at {place} has the same name"))
            }
            _ => (
                rules::TOOLSET_NAME_CLASH,
                format!("the entry at {place} takes the name {} too", quote(name)),
            ),
        };
        cx.report(rule, node, message).fix(repair::removing_copy(culprit.node, other.node));
    }
}

fn check_all_deferred(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let tools = request.tools();
    if tools.is_empty()
        || !request.is_whole()
        || request.has_unseen_tools
        || !tools.iter().all(|entry| entry.deferred)
    {
        return;
    }
    let lifted = cx.is_lifted(rules::ALL_DEFERRED);
    if lifted != Some(false) && request.conversation.adds_tools() {
        return;
    }
    let first = tools.iter().find_map(|entry| entry.node.get("defer_loading"));
    cx.report(
        rules::ALL_DEFERRED,
        request.part.get("tools").unwrap_or(request.part.node),
        "every tool is deferred",
    )
    .doubtful_if(lifted != Some(false))
    .fix(first.map(|setting| Proposal::dropping(setting, "the deferral of the first tool")));
}
