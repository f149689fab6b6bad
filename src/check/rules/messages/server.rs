//! The blocks that the service wrote for the calls that it runs.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::rules::deferral;
use crate::json::Edit;
use crate::registry::generated::words::{block, code_output};
use crate::registry::generated::{features, rules};
use crate::registry::{self, Family, HeaderNeed, ServerResult};
use crate::request::{Block, BlockKind, Entry, PairedCall, family_of_call};
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    let mut asked = Vec::new();
    for block in &conversation.blocks {
        match (block.kind, block.call.map(|call| &conversation.calls[call])) {
            (BlockKind::ServerCall, Some(call)) => {
                if let Some(family) = call.name.and_then(family_of_call)
                    && family.history_needs_header
                    && !asked.contains(&family)
                {
                    asked.push(family);
                    check_header(cx, block, family);
                }
            }
            (BlockKind::ServerResult, call) => check_result(cx, block, call),
            _ => {}
        }
    }
    restore_empty_streams(cx);
}

/// Offers an empty text for a code result's missing stream. Any other key only the service can write.
fn restore_empty_streams(cx: &mut Context<'_, '_>) {
    for finding in &mut cx.findings.list {
        if let Some(field) = finding.missing.filter(|it| code_output::STREAMS.contains(&it.name)) {
            let title = format!("add an empty `{}`", field.name);
            let edits = [Edit::set(finding.node, field.name, "")];
            finding.fix(Proposal::lossy(
                title,
                "the model reads that the code wrote nothing there",
                edits,
            ));
        }
    }
}

/// The history does not say which version made a call, so the header of any one will do.
fn check_header<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, family: &'static Family) {
    let declared = cx.request.entries.iter().filter_map(Entry::version);
    let is_sent = |need: &HeaderNeed| cx.target.headers.meeting(need).is_some();
    let versions = family.versions.iter().copied();
    let provided_for = versions.clone().filter(|version| version.headers.iter().all(is_sent));
    let mut candidates = declared.chain(provided_for).chain(versions);
    if let Some(version) = candidates.find(|version| version.family == family) {
        cx.needs_headers(version.headers, block.node, || "its call in the history".to_owned());
    }
}

fn check_result<'a>(cx: &mut Context<'_, 'a>, block: &Block<'a>, call: Option<&PairedCall<'a>>) {
    if let Some(id) = block
        .id
        .filter(|id| id.is_string() && call.is_none() && !cx.request.conversation.continues_thread)
    {
        cx.report(
            rules::SERVER_RESULT_ORPHAN,
            id,
            format!("no earlier call has the id {}", quote(id.as_str().unwrap_or_default())),
        );
    }
    let kind = block.node.str_at("type").unwrap_or_default();
    let is_server_call = |call: &&PairedCall<'_>| {
        cx.request.conversation.blocks[call.block].kind == BlockKind::ServerCall
    };
    if let Some(expected) =
        call.filter(is_server_call).and_then(|call| registry::result_of_call(call.name?))
    {
        check_declared_result(cx, block, kind, expected);
    }
    let Some(content) = block.content else { return };
    content
        .items_at("tool_references")
        .for_each(|reference| deferral::check_reference(cx, reference));
    if kind == block::MCP_RESULT
        && let Some(image) =
            content.items().find(|inner| inner.str_at("type") == Some(block::IMAGE))
    {
        cx.uses(features::MCP_IMAGES, image, rules::MODEL_LACKS_TOOL);
    }
}

fn check_declared_result<'a>(
    cx: &mut Context<'_, 'a>,
    block: &Block<'a>,
    kind: &str,
    expected: &ServerResult,
) {
    if kind != expected.block {
        let message = format!(
            "a `{}` call is answered by a `{}` block, not by {}",
            expected.call,
            expected.block,
            quote(kind)
        );
        cx.report(rules::SERVER_RESULT_TYPE, block.node.get("type").unwrap_or(block.node), message)
            .doubtful_if(registry::result_of_block(kind).is_none());
    } else if let Some((node, code)) = block.content.and_then(|it| it.get("error_code")?.with_str())
        && !expected.error_codes.is_empty()
        && !expected.error_codes.contains(&code)
    {
        cx.report(
            rules::SERVER_ERROR_CODE,
            node,
            format!("{} is not a known error of this tool", quote(code)),
        )
        .help(format!("the codes are: {}", expected.error_codes.join(", ")));
    }
}
