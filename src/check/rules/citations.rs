//! Citations, and the search results that they cite.

use ahash::AHashSet;

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words::{block, citation};
use crate::registry::generated::{params, rules};
use crate::request::{BlockKind, Contents, Piece, Role};

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    check_alike(cx, &contents.documents, "document");
    if contents.search_results.iter().any(|piece| is_cited(piece.node)) {
        check_alike(cx, &contents.search_results, "search result");
    } else if let Some(first) = contents.search_results.first() {
        check_beside_web_search(cx, first.node);
    }
    if !contents.citations.is_empty() {
        check_sources_are_held(cx, contents);
    }
}

fn switch_of(source: Node<'_>) -> Option<bool> {
    source.path(&["citations", "enabled"])?.as_bool()
}

fn is_cited(source: Node<'_>) -> bool {
    switch_of(source) == Some(true)
}

fn check_alike<'a>(cx: &mut Context<'_, 'a>, sources: &[Piece<'a>], what: &str) {
    let Some(first) = sources.first().map(|piece| is_cited(piece.node)) else { return };
    if let Some(odd) = sources.iter().find(|piece| is_cited(piece.node) != first) {
        let (here, before) = if first { ("off", "on") } else { ("on", "off") };
        let message = format!("citations are {here} for this {what}, and {before} for the first");
        cx.report(rules::CITATIONS_MIXED, odd.node, message).fix(enabling_all(sources));
    }
}

/// `None` if one of them turns citations off explicitly.
fn enabling_all(sources: &[Piece<'_>]) -> Option<Proposal> {
    let uncited = sources.iter().map(|piece| piece.node).filter(|source| !is_cited(*source));
    if uncited.clone().any(|source| switch_of(source).is_some()) {
        return None;
    }
    let enabled = || Snippet::object([("enabled", true.into())]);
    let edits = uncited.map(|source| Edit::set(source, "citations", enabled()));
    Some(Proposal::lossy("enable them on all", "the answer may cite every one", edits))
}

fn check_beside_web_search<'a>(cx: &mut Context<'_, 'a>, uncited: Node<'a>) {
    let mut versions = cx.request.entries.iter().filter_map(|entry| entry.version());
    if versions.any(|it| params::CITATIONS_WITH_WEB_SEARCH_FAMILIES.contains(&it.family.id)) {
        let message = "the search result has citations off, and the request has web search";
        cx.report(rules::CITATIONS_WITH_WEB_SEARCH, uncited, message);
    }
}

/// Each of the assistant's citations names something that the request still holds.
fn check_sources_are_held<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    let conversation = &cx.request.conversation;
    if conversation.continues_thread || conversation.compaction.is_some() {
        return;
    }
    let results_of = |kind: &'static str| {
        let results = conversation.blocks.iter().filter(|it| it.kind == BlockKind::ServerResult);
        results.filter(move |result| result.node.str_at("type") == Some(kind))
    };
    let hits = results_of(block::WEB_SEARCH_RESULT).flat_map(|it| it.node.items_at("content"));
    let pages: AHashSet<&str> = hits.filter_map(|hit| hit.str_at("url")).collect();
    let documents = contents.documents.len() + results_of(block::WEB_FETCH_RESULT).count();
    let search_results = contents.search_results.len() + pages.len();

    let is_assistants = |list: &&Piece<'_>| {
        conversation.turns[conversation.blocks[list.block].turn].role == Role::Assistant
    };
    for cited in contents.citations.iter().filter(is_assistants).flat_map(|list| list.node.items())
    {
        let is_beyond =
            |key, count: usize| cited.get(key).and_then(Node::as_f64) >= Some(count as f64);
        let lacks_page = cited.str_at("type") == Some(citation::WEB_PAGE)
            && cited.str_at("url").is_some_and(|url| !pages.contains(url));
        let message = if lacks_page {
            "no web search result in the request has the page that this cites"
        } else if is_beyond("document_index", documents) {
            "the request has no document with the index that this cites"
        } else if is_beyond("search_result_index", search_results) {
            "the request has no search result with the index that this cites"
        } else {
            continue;
        };
        let fix = Proposal::dropping(cited, "the model no longer sees what the text cites");
        cx.report(rules::CITATION_UNRESOLVED, cited, message).fix(fix);
    }
}
