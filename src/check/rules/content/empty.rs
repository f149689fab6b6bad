//! Messages and text blocks that hold nothing, or only white space.

use ahash::AHashMap;

use crate::check::context::Context;
use crate::check::edits::blocks::FILLER;
use crate::check::proposal::Proposal;
use crate::check::rules::caching;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::rules;
use crate::registry::generated::words::role;
use crate::request::{Contents, Holder, Piece, Role, is_blank_or_empty, is_thought, text_of};

/// How many empty blocks a marker moves back over, so that a long run does not cost its square.
const MAX_PASSED_BLOCKS: usize = 64;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    if let Some(prompt) = cx.request.part.get("system") {
        check_system_prompt(cx, prompt);
    }
    check_empty_turns(cx);
    if contents.blank_texts.is_empty() {
        return;
    }
    let blocks = &cx.request.conversation.blocks;
    let together = |a: &Piece<'_>, b: &Piece<'_>| {
        (blocks[a.block].message.index, a.holder) == (blocks[b.block].message.index, b.holder)
    };
    let mut filled_turns = FilledTurns::default();
    for blanks in contents.blank_texts.chunk_by(together) {
        match blanks[0].holder {
            Holder::Message => check_blanks(cx, blanks, &mut filled_turns),
            _ => blanks.iter().for_each(|piece| check_nested(cx, piece)),
        }
    }
}

fn is_empty_block(block: Node<'_>) -> bool {
    text_of(block).is_some_and(Node::is_empty_text)
}

fn check_system_prompt<'a>(cx: &mut Context<'_, 'a>, prompt: Node<'a>) {
    let is_blank = |block| text_of(block).is_some_and(Node::is_blank);
    let has_only_blanks = prompt.is_array() && prompt.len() > 0 && prompt.items().all(is_blank);
    if prompt.is_blank() || has_only_blanks {
        cx.report(rules::TEXT_BLANK, prompt, "the system prompt is only white space")
            .fix(discarding("remove `system`", Edit::remove(prompt), prompt));
    }
    let mut previous = None;
    for block in prompt.items() {
        if is_empty_block(block) {
            report_empty(cx, block, removing(block, previous));
        } else {
            previous = Some(block);
        }
    }
}

/// The service merges a turn's messages before it asks for content.
fn check_empty_turns(cx: &mut Context<'_, '_>) {
    let conversation = &cx.request.conversation;
    for (index, turn) in conversation.turns.iter().enumerate() {
        let needs_content = match turn.role {
            Role::User => true,
            Role::Assistant => index + 1 < conversation.turns.len(),
            Role::System | Role::Other => false,
        };
        if let Some(content) = turn.empty_content()
            && needs_content
            && !conversation.is_foreign(turn.first_message)
        {
            cx.report(rules::MESSAGE_EMPTY, content, "the message has no content")
                .doubtful_if(turn.role == Role::Assistant)
                .fix(filling(content));
        }
    }
}

/// By turn, whether it holds more than blank texts. A long turn is searched only once.
type FilledTurns = AHashMap<usize, bool>;

/// Judges the blank texts of one message.
fn check_blanks<'a>(
    cx: &mut Context<'_, 'a>,
    blanks: &[Piece<'a>],
    filled_turns: &mut FilledTurns,
) {
    let conversation = &cx.request.conversation;
    let block = &conversation.blocks[blanks[0].block];
    let Some(content) = block.message.get("content") else { return };
    let is_all_blank = blanks.len() >= content.len();
    if is_all_blank && conversation.is_foreign(block.message) {
        return;
    }
    let may_be_emptied = is_last_answer(block.message);
    let mut needs_filler = is_all_blank && !may_be_emptied;
    for piece in blanks {
        let Some(text) = text_of(piece.node) else { continue };
        let earlier = conversation.blocks[..piece.block].iter().rev().take(MAX_PASSED_BLOCKS);
        if text.is_empty_text() {
            let previous = earlier.map(|block| block.node).find(|block| !is_empty_block(*block));
            // Without it the turn would end in thinking, which may be refused too.
            let ends_thought = !is_all_blank
                && piece.node.end() == content.end()
                && previous.is_some_and(is_thought);
            let fix = if needs_filler || ends_thought {
                filling(text)
            } else {
                removing(piece.node, previous)
            };
            needs_filler = false;
            report_empty(cx, piece.node, fix);
        } else if !is_all_blank && conversation.turns[block.turn].role == Role::System {
            cx.report(rules::TEXT_BLANK, text, "this text of a system message is only white space")
                .doubtful_if(true)
                .fix(discarding("remove the blank block", Edit::remove(piece.node), piece.node));
        }
    }
    if !is_all_blank || blanks.iter().any(|piece| is_empty_block(piece.node)) {
        return;
    }
    let fix = if may_be_emptied {
        Some(discarding("empty the message", Edit::replace(content, Snippet::raw("[]")), content))
    } else {
        text_of(blanks[0].node).map(filling)
    };
    let has_neighbour = *filled_turns.entry(block.turn).or_insert_with(|| {
        let mut texts = conversation.blocks_of(block.turn).iter().map(|other| text_of(other.node));
        texts.any(|text| text.is_none_or(|text| !is_blank_or_empty(text)))
    });
    cx.report(rules::TEXT_BLANK, content, "the message is only white space")
        .doubtful_if(has_neighbour)
        .fix(fix);
}

/// Judges a blank text inside a tool result, a document or a search result.
fn check_nested<'a>(cx: &mut Context<'_, 'a>, piece: &Piece<'a>) {
    let Some(text) = text_of(piece.node).filter(|text| text.is_empty_text()) else { return };
    let outer = cx.request.conversation.blocks[piece.block].node;
    if let Some(marker) = piece.node.present("cache_control") {
        report_marker(cx, marker, caching::moving_outward(marker, outer));
    }
    if piece.holder == Holder::Source {
        cx.report(rules::TEXT_EMPTY, text, "the text is empty")
            .doubtful_if(true)
            .fix(removing(piece.node, None));
    }
}

/// Reports an empty text block, and the marker on it. The one fix mends both.
fn report_empty<'a>(cx: &mut Context<'_, 'a>, block: Node<'a>, fix: Proposal) {
    if let Some(marker) = block.present("cache_control") {
        report_marker(cx, marker, fix.clone());
    }
    cx.report(rules::TEXT_EMPTY, text_of(block).unwrap_or(block), "the text is empty").fix(fix);
}

fn report_marker<'a>(cx: &mut Context<'_, 'a>, marker: Node<'a>, fix: Proposal) {
    let message = "an empty text block cannot have `cache_control`";
    cx.report(rules::CACHE_UNCACHEABLE_BLOCK, marker, message).fix(fix);
}

/// Whether the conversation ends with this message, and it is the assistant's.
pub fn is_last_answer(message: Node<'_>) -> bool {
    message.str_at("role") == Some(role::ASSISTANT)
        && message.parent().is_some_and(|messages| messages.end() == message.end())
}

pub fn filling(text: Node<'_>) -> Proposal {
    let (title, edits) = (format!("write \"{FILLER}\""), [Edit::replace(text, FILLER)]);
    Proposal::lossy(title, "the model reads words that nobody wrote", edits)
}

/// Removes an empty block. Its marker goes to the block before it, where the same prefix ends.
fn removing(block: Node<'_>, previous: Option<Node<'_>>) -> Proposal {
    let (title, removal) = ("remove the empty block", Edit::remove(block));
    let heir = previous.filter(|previous| previous.is_object() && !is_thought(*previous));
    let Some((marker, heir)) = block.present("cache_control").zip(heir) else {
        return discarding(title, removal, block);
    };
    match heir.present("cache_control") {
        None => {
            let edits = [removal, Edit::set(heir, "cache_control", marker)];
            Proposal::safe("remove the empty block, and mark the one before it", edits)
                .converting(block.get("type"))
        }
        Some(own) if own.is_copy_of(marker) => Proposal::safe(title, [removal])
            .converting(block.get("type").into_iter().chain([marker]))
            .relying_on([own]),
        Some(_) => discarding(title, removal, block),
    }
}

/// A fix whose edit discards `blank`: a text, a text block or a list of those, with no words in it.
fn discarding(title: &str, edit: Edit, blank: Node<'_>) -> Proposal {
    let blocks: Vec<_> = if blank.is_array() { blank.items().collect() } else { vec![blank] };
    let markers: Vec<_> = blocks.iter().filter_map(|it| it.present("cache_control")).collect();
    let fix = if markers.is_empty() {
        Proposal::safe(title, [edit])
    } else {
        Proposal::lossy(title, "the prompt is no longer cached up to here", [edit]).losing(markers)
    };
    fix.converting(blocks.into_iter().flat_map(|it| [it.get("type"), text_of(it)]).flatten())
}
