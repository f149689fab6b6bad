//! `tool_choice`.

use super::{callers, deferral};
use crate::check::context::Context;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::validate::Validator;
use crate::json::{Edit, Node, Snippet};
use crate::registry;
use crate::registry::generated::words::choice;
use crate::registry::generated::{features, rules, shapes};
use crate::request::Entry;
use crate::text::{closest, quote};

pub fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let Some(choice) = request.part.get("tool_choice") else { return };
    let (kind, name) = read(cx, choice);
    callers::check_choice(cx, choice);
    if kind.and_then(|kind| shapes::TOOL_CHOICE.feature_of(kind))
        != Some(features::FORCED_TOOL_CHOICE)
    {
        return;
    }
    if request.entries.is_empty() && !request.has_mcp && !request.has_unseen_tools {
        cx.report(
            rules::CHOICE_WITHOUT_TOOLS,
            choice,
            "`tool_choice` forces a call, and the request has no tools",
        );
        return;
    }
    name.into_iter().for_each(|name| check_name(cx, choice, name));
}

/// The choice's type and the name that it forces, in whichever vendor's form it is written.
fn read<'a>(cx: &mut Context<'_, 'a>, choice: Node<'a>) -> (Option<&'a str>, Option<Node<'a>>) {
    let (kind, name) = match (choice.as_str(), choice.str_at("type")) {
        (Some("required"), _) | (_, Some("required")) => (choice::ANY, None),
        (Some(word), _)
            if shapes::TOOL_CHOICE.variants.iter().any(|it| it.name == word)
                && word != choice::NAMED =>
        {
            (word, None)
        }
        (_, Some("function")) => {
            (choice::NAMED, choice.path(&["function", "name"]).or(choice.get("name")))
        }
        (_, kind) => {
            let validate = |cx: &mut Context<'_, 'a>| {
                Validator::for_settings(&mut cx.findings, None).run(shapes::TOOL_CHOICE, choice);
                cx.judge_features();
            };
            let is_forcing =
                |fault: &Finding<'_>| Some(fault.rule) == features::FORCED_TOOL_CHOICE.rule;
            let names_tool = choice.as_str().is_some_and(|name| cx.request.named(name).is_some());
            cx.with_fixes(validate, |_, fault| {
                if is_forcing(fault) {
                    fault.node = choice;
                    return Some(relaxing(choice));
                }
                names_tool.then(|| {
                    let members = [("type", choice::NAMED.into()), ("name", choice.into())];
                    Proposal::safe(
                        "write it as an object",
                        [Edit::replace(choice, Snippet::object(members))],
                    )
                })
            });
            return (kind, choice.get("name").filter(|_| kind == Some(choice::NAMED)));
        }
    };
    let kept = choice
        .members()
        .filter(|(key, _)| !matches!(*key, "type" | "function" | "name"))
        .map(|(key, value)| (key, value.into()));
    let members = [("type", kind.into())]
        .into_iter()
        .chain(name.map(|name| ("name", name.into())))
        .chain(kept);
    let with_name = if kind == choice::NAMED { r#", "name": ..."# } else { "" };
    cx.report(rules::OPENAI_CHOICE, choice, "this is OpenAI's form of `tool_choice`")
        .help(format!(r#"write `{{"type": "{kind}"{with_name}}}`"#))
        .fix(Proposal::safe(
            "rewrite the choice",
            [Edit::replace(choice, Snippet::object(members))],
        ));
    if let Some(feature) = shapes::TOOL_CHOICE.feature_of(kind)
        && let Some(finding) = cx.uses(feature, choice, rules::MODEL_LACKS_TOOL)
    {
        finding.fix(relaxing(choice));
    }
    (Some(kind), name)
}

fn check_name<'a>(cx: &mut Context<'_, 'a>, choice: Node<'a>, node: Node<'a>) {
    let (request, Some(name)) = (cx.request, node.as_str()) else { return };
    let finding = match request.named(name) {
        Some(entry) if entry.toolset().is_some() => cx.report(
            rules::CHOICE_TOOLSET,
            node,
            format!("{} is a toolset, which cannot be forced", quote(name)),
        ),
        Some(entry) if !entry.callers.direct && lists_known_caller(entry) => {
            let message = format!("the model may not call {} itself", quote(name));
            cx.report(rules::CHOICE_NOT_DIRECT, node, message)
        }
        None if request.is_member_name(name) => cx.report(
            rules::CHOICE_TOOLSET,
            node,
            format!("{} is a toolset's member, which cannot be forced", quote(name)),
        ),
        None if request.lacks_tool(name) => {
            let names = request.entries.iter().filter_map(|entry| entry.name());
            let meant = closest(name, names.clone()).or_else(|| {
                names.clone().find(|other| name.ends_with(other) || other.ends_with(name))
            });
            cx.report(rules::CHOICE_UNKNOWN_TOOL, node, format!("no tool is named {}", quote(name)))
                .suggest(meant)
        }
        _ => return deferral::check_stored_name(cx, rules::CHOICE_UNKNOWN_TOOL, node),
    };
    finding.fix(relaxing(choice));
}

fn lists_known_caller(entry: &Entry<'_>) -> bool {
    let listed = entry.callers.listed.into_iter().flat_map(Node::items);
    listed.filter_map(Node::as_str).any(|name| registry::caller(name).is_some())
}

fn relaxing(choice: Node<'_>) -> Proposal {
    let serial = choice
        .get("disable_parallel_tool_use")
        .map(|value| ("disable_parallel_tool_use", value.into()));
    let auto = Snippet::object([("type", choice::AUTO.into())].into_iter().chain(serial));
    Proposal::lossy(
        "let the model choose",
        "the model may answer without a call",
        [Edit::replace(choice, auto)],
    )
}
