//! What the service asks of single settings, beyond their shapes.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::params::STOP_SEQUENCES_LENGTH_MAX;
use crate::registry::generated::rules;
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    let part = cx.request.part;
    for number in [part.get("max_tokens"), part.get("top_k")].into_iter().flatten() {
        check_integer(cx, number, false);
    }
    if let Some(budget) = part.get("thinking").and_then(|it| it.get("budget_tokens")) {
        check_integer(cx, budget, true);
    }
    if let Some(sequences) = part.get("stop_sequences") {
        check_stop_sequences(cx, sequences);
    }
    if let Some(id) = part.get("metadata").and_then(|metadata| metadata.get("user_id")) {
        check_user_id(cx, id);
    }
}

#[inline]
fn check_integer<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, doubtful: bool) {
    if !node.is_float() || !node.is_integer() {
        return;
    }
    // A number too large for an integer is read as a float however it is written.
    let Ok(whole) = format!("{:.0}", node.as_f64().unwrap_or_default()).parse::<i64>() else {
        return;
    };
    let key = quote(node.key().unwrap_or_default());
    let write = [Edit::replace(node, Snippet::raw(whole.to_string()))];
    cx.report(rules::INTEGER_AS_FLOAT, node, format!("{key} is written as a float; write {whole}"))
        .doubtful_if(doubtful)
        .fix(Proposal::safe(format!("write {whole}"), write).converting([node]));
}

fn check_stop_sequences<'a>(cx: &mut Context<'_, 'a>, sequences: Node<'a>) {
    let texts = sequences.items().filter_map(Node::as_str);
    let characters: usize = texts.map(|text| text.chars().count()).sum();
    if characters > STOP_SEQUENCES_LENGTH_MAX {
        let message = format!(
            "the stop sequences have {characters} characters, and the limit is {STOP_SEQUENCES_LENGTH_MAX}"
        );
        cx.report(rules::STOP_SEQUENCES_LENGTH, sequences, message)
            .doubtful_if(sequences.len() <= STOP_SEQUENCES_LENGTH_MAX);
    }
}

fn check_user_id<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>) {
    let Some(id) = node.as_str().filter(|id| id.contains('@')) else { return };
    let is_in_address = |c: char| c.is_ascii_alphanumeric() || "@._%+-".contains(c);
    if let Some(address) = id.split(|c| !is_in_address(c)).find(|word| is_email_address(word)) {
        // The address is personal, so the message does not quote it.
        cx.report(rules::USER_ID_EMAIL, node, "the user's id holds an email address")
            .doubtful_if(address != id);
    }
}

fn is_email_address(word: &str) -> bool {
    let Some((user, host)) = word.split_once('@') else { return false };
    let Some((name, ending)) = host.rsplit_once('.') else { return false };
    let is_top_level_domain = ending.len() > 1 && ending.chars().all(|c| c.is_ascii_alphabetic());
    !user.is_empty() && !name.is_empty() && is_top_level_domain
}
