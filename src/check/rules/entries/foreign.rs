//! Tools in OpenAI's or MCP's form.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{features, params, rules, shapes};
use crate::request::{Entry, EntryForm};

pub fn check<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    if entry.form == EntryForm::OpenAi {
        cx.report(rules::OPENAI_TOOL, entry.node, "this is OpenAI's form of a tool")
            .fix(openai_tool(entry));
    } else {
        cx.report(rules::MCP_SHAPED_TOOL, entry.node, "this is MCP's form of a tool")
            .fix(mcp_tool(entry));
    }
    entry.name_node.into_iter().for_each(|name| cx.validate(shapes::TOOL_NAME, name));
    entry.schema.into_iter().for_each(|schema| cx.validate(shapes::INPUT_SCHEMA, schema));
    cx.findings.features.extend(entry.strict.map(|strict| (features::STRICT, strict)));
    cx.judge_features();
}

fn openai_tool(entry: &Entry<'_>) -> Proposal {
    let function = entry.openai_function();
    let is_outer =
        |(key, value): &(&str, Node<'_>)| *value != function && function.get(key).is_none();
    let mut members: Vec<(&str, Snippet)> = (function
        .members()
        .chain(entry.node.members().filter(is_outer)))
    .filter(|(key, value)| *key != "type" && !value.is_null())
    .filter(|(key, value)| *key != "input_schema" || Some(*value) == entry.schema)
    .map(|(key, value)| (if key == "parameters" { "input_schema" } else { key }, value.into()))
    .collect();
    if entry.schema.is_none() {
        // There, a function without `parameters` takes none.
        members.push((
            "input_schema",
            Snippet::object([("type", "object".into()), ("properties", Snippet::raw("{}"))]),
        ));
    }
    Proposal::safe("rewrite the tool", [Edit::replace(entry.node, Snippet::object(members))])
        .converting(entry.type_node)
}

/// MCP's other keys are for the client; the model never sees them.
fn mcp_tool(entry: &Entry<'_>) -> Proposal {
    let is_extra = |key, value: Node<'_>| {
        params::MCP_SHAPED_TOOL_OTHER_KEYS.contains(&key) || key == "description" && value.is_null()
    };
    let extras = entry.node.members().filter(|(key, value)| is_extra(*key, *value));
    let extras: Vec<_> = extras.map(|(_, value)| value).collect();
    let renaming = entry.schema.map(|schema| Edit::rename_key(schema, "input_schema"));
    let edits = extras.iter().copied().map(Edit::remove).chain(renaming);
    Proposal::safe("rewrite the tool", edits).losing(extras)
}
