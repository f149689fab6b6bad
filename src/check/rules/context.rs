//! The compaction blocks of the history, and threads.

use crate::check::context::Context;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::words::compacting;
use crate::registry::generated::{features, rules};
use crate::request::Contents;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    let Some(first) = contents.summaries.first() else { return };
    // One without content stands for a compaction that failed, and the service ignores it.
    let summaries = || contents.summaries.iter().filter(|it| it.node.present("content").is_some());
    let Some(signed) = summaries().find(|it| it.node.present("signature").is_some()) else {
        let what = || "a compaction block".to_owned();
        cx.needs_headers(features::COMPACTION_THRESHOLD.headers, first.node, what);
        if let Some(unsigned) = summaries().next() {
            check_edit(cx, unsigned.node);
        }
        return;
    };
    if let Some(last) = summaries().skip(1).last() {
        let message = "a request with a signed summary may have no second summary";
        cx.report(rules::COMPACTION_BLOCK, last.node, message);
    } else if signed.block > 0 {
        let message = "the signed summary is not the conversation's first block";
        cx.report(rules::COMPACTION_BLOCK, signed.node, message);
    }
}

fn check_edit<'a>(cx: &mut Context<'_, 'a>, summary: Node<'a>) {
    let mut kinds = cx.request.part.context_edits().filter_map(|edit| edit.str_at("type"));
    if !kinds.any(|kind| kind.starts_with(compacting::EDIT)) {
        let message = "the summary has no `signature`, and the request has no edit that compacts";
        cx.report(rules::COMPACTION_WITHOUT_EDIT, summary, message);
    }
}

/// Settles the fix of a finding of the shapes, if it is about a thread or a summary.
pub fn add_fix(cx: &Context<'_, '_>, finding: &mut Finding<'_>) {
    if finding.rule == rules::THREAD_CONFLICT && cx.request.conversation.continues_thread {
        // Without `thread`, the request would have only the newest messages.
        finding.decline_fixes();
    } else if finding.rule == rules::COMPACTION_BLOCK {
        finding.fix(removing_empty_summary(finding.node));
    }
}

fn removing_empty_summary(content: Node<'_>) -> Option<Proposal> {
    let block = content.parent()?;
    let fix = Proposal::safe("remove the block, which holds nothing", [Edit::remove(block)]);
    content.is_empty_text().then(|| fix.converting(block.get("type")))
}
