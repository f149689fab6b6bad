//! Rewrites other vendors' forms of tools, calls and results.

use super::Proposal;
use crate::check::entry::Entry;
use crate::json::{Document, Edit, MAX_DEPTH, Node, Snippet};
use crate::registry::generated::params::MCP_SHAPED_TOOL_OTHER_KEYS;

pub fn openai_tool(entry: &Entry<'_>) -> Proposal {
    let function = entry.openai_function();
    let outer = entry.node.members().filter(|(key, _)| {
        function != entry.node && *key != "function" && function.get(key).is_none()
    });
    let mut members: Vec<(&str, Snippet)> = (function.members().chain(outer))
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
}

/// MCP's other keys are for the client; the model never sees them.
pub fn mcp_tool(entry: &Entry<'_>) -> Proposal {
    let is_extra = |key, value: Node<'_>| {
        MCP_SHAPED_TOOL_OTHER_KEYS.contains(&key) || key == "description" && value.is_null()
    };
    let extra = entry
        .node
        .members()
        .filter(|(key, value)| is_extra(key, *value))
        .map(|(_, value)| Edit::remove(value));
    Proposal::safe(
        "rewrite the tool",
        extra.chain(entry.schema.map(|schema| Edit::rename_key(schema, "input_schema"))),
    )
}

pub fn openai_result(message: Node<'_>) -> Option<Proposal> {
    let content = message.present("content");
    let content = match message.get("tool_call_id") {
        Some(id) => {
            let result = [("type", "tool_result".into()), ("tool_use_id", id.into())];
            Snippet::array([Snippet::object(
                result.into_iter().chain(content.map(|content| ("content", content.into()))),
            )])
        }
        None => content
            .filter(|content| {
                content.items().any(|block| block.str_at("type") == Some("tool_result"))
            })?
            .into(),
    };
    let known = message
        .members()
        .all(|(key, _)| matches!(key, "role" | "content" | "tool_call_id" | "name"));
    known.then(|| {
        Proposal::safe(
            "rewrite the message",
            [Edit::replace(
                message,
                Snippet::object([("role", "user".into()), ("content", content)]),
            )],
        )
    })
}

pub fn openai_calls(message: Node<'_>, calls: Node<'_>) -> Option<Proposal> {
    if calls.len() == 0 {
        return Some(Proposal::safe("remove the empty `tool_calls`", [Edit::remove(calls)]));
    }
    let content = message.present("content");
    let text = content.filter(|content| content.as_str().is_some_and(|text| !text.is_empty()));
    let mut blocks = Vec::from_iter(
        text.map(|text| Snippet::object([("type", "text".into()), ("text", text.into())])),
    );
    blocks.extend(content.into_iter().flat_map(Node::items).map(Snippet::from));
    for call in calls.children() {
        let function = call.get("function")?;
        let input = input_object(function.get("arguments")?)?;
        blocks.push(Snippet::object([
            ("type", "tool_use".into()),
            ("id", call.get("id")?.into()),
            ("name", function.get("name")?.into()),
            ("input", input),
        ]));
    }
    let plain = content.is_none_or(|content| content.is_string() || content.is_array());
    plain.then(|| {
        Proposal::safe(
            "rewrite the calls as blocks",
            [Edit::set(message, "content", Snippet::array(blocks)), Edit::remove(calls)],
        )
    })
}

pub fn parsing_input(input: Node<'_>) -> Option<Proposal> {
    Some(Proposal::safe(
        "parse the input",
        [Edit::replace(input, input_object(input).filter(|_| input.is_string())?)],
    ))
}

/// A call's input, from an object or the JSON text of one.
fn input_object(input: Node<'_>) -> Option<Snippet> {
    match input.as_str().map(|text| text.trim_start_matches('\u{feff}').trim_ascii()) {
        Some("") => Some(Snippet::raw("{}")),
        Some(text) => {
            let fits = Document::parse(text)
                .is_ok_and(|doc| doc.root().is_object() && doc.root().depth() < MAX_DEPTH / 2);
            // On one line, so that a line of JSON Lines stays one.
            fits.then(|| Snippet::raw(text.replace(['\n', '\r'], "")))
        }
        None => input.is_object().then(|| input.into()),
    }
}
