//! `tool_choice`.

use super::{callers, deferral};
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::Validator;
use crate::json::{Edit, Node, Snippet};
use crate::registry::ToolVersion;
use crate::registry::generated::words::choice;
use crate::registry::generated::{features, rules, shapes};
use crate::request::Entry;
use crate::text::{closest, quote};

pub fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let Some(choice) = request.part.get_or_null("tool_choice") else { return };
    if choice.is_null() {
        cx.report(rules::CHOICE_SHAPE, choice, "`tool_choice` cannot be null")
            .help("leave the key out")
            .ages(false)
            .fix(Proposal::safe("remove the null", [Edit::remove(choice)]));
        return;
    }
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
    if let Some(name) = name {
        check_name(cx, choice, name);
    }
}

/// The choice's type and the name that it forces, in whichever vendor's form it is written.
fn read<'a>(cx: &mut Context<'_, 'a>, choice: Node<'a>) -> (Option<&'a str>, Option<Node<'a>>) {
    if let Some((kind, name)) = read_openai_form(choice) {
        report_openai_form(cx, choice, kind, name);
        return (Some(kind), name);
    }
    let validate = |cx: &mut Context<'_, 'a>| {
        Validator::for_settings(&mut cx.findings, None).run(shapes::TOOL_CHOICE, choice);
        cx.judge_features();
    };
    let names_tool = choice.as_str().is_some_and(|name| cx.request.named(name).is_some());
    cx.with_fixes(validate, |_, fault| {
        if Some(fault.rule) == features::FORCED_TOOL_CHOICE.rule {
            fault.node = choice;
            return Some(relaxing(choice));
        }
        let object = Snippet::object([("type", choice::NAMED.into()), ("name", choice.into())]);
        names_tool.then(|| Proposal::safe("write it as an object", [Edit::replace(choice, object)]))
    });
    match choice.str_at("type") {
        Some(choice::NAMED) => (Some(choice::NAMED), choice.get("name")),
        kind => (kind, None),
    }
}

fn read_openai_form(choice: Node<'_>) -> Option<(&str, Option<Node<'_>>)> {
    let needs_no_name = |word: &str| {
        word != choice::NAMED && shapes::TOOL_CHOICE.variants.iter().any(|it| it.name == word)
    };
    match (choice.as_str(), choice.str_at("type")) {
        (Some("required"), _) | (_, Some("required")) => Some((choice::ANY, None)),
        (Some(word), _) if needs_no_name(word) => Some((word, None)),
        (_, Some("function")) => {
            Some((choice::NAMED, choice.path(&["function", "name"]).or(choice.get("name"))))
        }
        _ => None,
    }
}

fn report_openai_form<'a>(
    cx: &mut Context<'_, 'a>,
    choice: Node<'a>,
    kind: &str,
    name: Option<Node<'a>>,
) {
    let mut members = vec![("type", kind.into())];
    members.extend(name.map(|name| ("name", name.into())));
    let others = choice.members().filter(|(key, _)| !matches!(*key, "type" | "function" | "name"));
    members.extend(others.map(|(key, value)| (key, value.into())));
    let fix =
        Proposal::safe("rewrite the choice", [Edit::replace(choice, Snippet::object(members))])
            .converting([tag_of(choice)]);
    let with_name = if kind == choice::NAMED { r#", "name": ..."# } else { "" };
    cx.report(rules::OPENAI_CHOICE, choice, "this is OpenAI's form of `tool_choice`")
        .help(format!(r#"write `{{"type": "{kind}"{with_name}}}`"#))
        .fix(fix);
    if let Some(feature) = shapes::TOOL_CHOICE.feature_of(kind)
        && let Some(finding) = cx.uses(feature, choice, rules::MODEL_LACKS_TOOL)
    {
        finding.fix(relaxing(choice));
    }
}

fn check_name<'a>(cx: &mut Context<'_, 'a>, choice: Node<'a>, node: Node<'a>) {
    let (request, Some(name)) = (cx.request, node.as_str()) else { return };
    let (rule, fault) = match request.named(name) {
        Some(entry) if entry.toolset().is_some() => {
            (rules::CHOICE_TOOLSET, "is a toolset, which cannot be forced")
        }
        Some(entry) if is_for_code_alone(cx, entry) => {
            (rules::CHOICE_NOT_DIRECT, "may be called only from code, so it cannot be forced")
        }
        None if request.is_member_name(name) => {
            (rules::CHOICE_TOOLSET, "is a toolset's member, which cannot be forced")
        }
        None if request.lacks_tool(name) => return report_unknown(cx, node, name),
        _ => return deferral::check_stored_name(cx, rules::CHOICE_UNKNOWN_TOOL, node),
    };
    cx.report(rule, node, format!("{} {fault}", quote(name))).fix(relaxing(choice));
}

/// Only a name with the same letters as one tool's is mended. Any other may be of a tool that is
/// yet to be declared.
fn report_unknown<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, name: &str) {
    let mut names = cx.request.entries.iter().filter_map(Entry::name);
    let letters = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    let wanted = letters(name);
    let alike: Vec<&str> = names.clone().filter(|other| letters(other) == wanted).collect();
    let fix = match alike[..] {
        [only] => {
            Some(Proposal::safe(format!("write {}", quote(only)), [Edit::replace(node, only)]))
        }
        _ => None,
    };
    let meant = closest(name, names.clone())
        .or_else(|| names.find(|other| name.ends_with(other) || other.ends_with(name)));
    cx.report(rules::CHOICE_UNKNOWN_TOOL, node, format!("no tool is named {}", quote(name)))
        .suggest(meant)
        .fix(fix);
}

fn is_for_code_alone(cx: &Context<'_, '_>, entry: &Entry<'_>) -> bool {
    // Where the target cannot use a version's default caller, that is the one fault.
    let is_usable = |version: &ToolVersion| {
        !cx.target.refuses(&version.support)
            && !cx.target.refuses(&features::PROGRAMMATIC_CALLING.support)
    };
    let callers = entry.callers;
    callers.code
        && !callers.direct
        && (callers.listed.is_some() || entry.version().is_some_and(is_usable))
}

fn relaxing(choice: Node<'_>) -> Proposal {
    let serial = choice.get("disable_parallel_tool_use");
    let serial = serial.map(|value| ("disable_parallel_tool_use", value.into()));
    let auto = Snippet::object([("type", choice::AUTO.into())].into_iter().chain(serial));
    let effect = "the model may answer without a call";
    Proposal::lossy("let the model choose", effect, [Edit::replace(choice, auto)])
        .converting([tag_of(choice)])
        .losing(choice.get("name").or(choice.get("function")))
}

/// The value that says which kind of choice it is. In OpenAI's form that may be all of it.
fn tag_of(choice: Node<'_>) -> Node<'_> {
    choice.get("type").unwrap_or(choice)
}
