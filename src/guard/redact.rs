//! Takes the user's own words out of a pointer or of the service's message.

use std::sync::LazyLock;

use ahash::AHashSet;

use crate::registry;
use crate::text::is_copyable;

/// A message is cut after so many words and characters between them.
const MAX_PIECES: usize = 200;
/// Anything longer is more likely an id or a token than a word.
const MAX_WORD: usize = 16;
/// A longer number is more likely the user's than a position in a list.
const MAX_POSITION_DIGITS: usize = 4;
/// So many words in a row that are also in the request are taken for a quotation from it.
const QUOTATION_WORDS: usize = 3;

/// The API's own words: those of the rules' texts, and the keys in their examples.
static VOCABULARY: LazyLock<AHashSet<&'static str>> = LazyLock::new(|| {
    let rules = registry::rules().iter();
    let prose = rules.clone().flat_map(|rule| [rule.summary, rule.explanation]).flat_map(pieces);
    let examples = rules.map(|rule| rule.good.request);
    let keys =
        examples.flat_map(|json| json.split("\":").filter_map(|part| part.rsplit('"').next()));
    prose.chain(keys).collect()
});

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-') || !c.is_ascii()
}

/// The words of `text`, and each character between them.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(
            text.find(|c| !is_in_word(c)).unwrap_or(text.len()).max(usize::from(!text.is_empty())),
        );
        (!piece.is_empty()).then_some(piece)
    })
}

fn is_position(word: &str) -> bool {
    word.len() <= MAX_POSITION_DIGITS && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The pointer with `*` for each key that is not the API's. A key at the top level stays, since a
/// program wrote it.
pub fn pointer(pointer: &str) -> String {
    let shown = |(depth, key)| {
        let is_top_level = depth == 1 && is_copyable(key);
        if is_top_level || is_position(key) || VOCABULARY.contains(key) { key } else { "*" }
    };
    Vec::from_iter(pointer.split('/').enumerate().map(shown)).join("/")
}

/// Likewise, but the last key stays too if it is spelt as the API's are, since it may be a new one.
pub fn pointer_to_unknown_key(full: &str) -> String {
    let is_snake_case =
        |key: &str| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    match full.rsplit_once('/') {
        Some((parent, key)) if is_snake_case(key) && is_copyable(key) => {
            format!("{}/{key}", pointer(parent))
        }
        _ => pointer(full),
    }
}

/// A fix's title with `*` for each quotation that is more than one word of the API's.
pub fn title(title: &str) -> String {
    let mut parts = Vec::from_iter(title.split('`'));
    let last = parts.len() - 1;
    for (position, part) in parts.iter_mut().enumerate().take(last).skip(1) {
        let is_quotation = position % 2 == 1;
        // A backtick in the user's text puts some of it between two quotations.
        let is_ours = if is_quotation {
            is_api_word(part)
        } else {
            pieces(part).all(|piece| !piece.starts_with(is_in_word) || is_api_word(piece))
        };
        if !is_ours {
            *part = "*";
        }
    }
    parts.join("`")
}

fn is_api_word(word: &str) -> bool {
    VOCABULARY.contains(word) || registry::beta(word).is_some()
}

/// The service's message with `*` for each word that could have come from the request.
///
/// A word of the request stays only if it is the API's too, outside quotation marks, and not
/// part of a phrase of the request.
pub fn message(message: &str, request: &str) -> String {
    let pieces = Vec::from_iter(pieces(message).take(MAX_PIECES));
    let words = Vec::from_iter((0..pieces.len()).filter(|&at| pieces[at].starts_with(is_in_word)));
    let mut hidden = vec![false; pieces.len()];
    for phrase in words.windows(QUOTATION_WORDS) {
        if request.contains(&pieces[phrase[0]..=phrase[QUOTATION_WORDS - 1]].concat()) {
            phrase.iter().for_each(|&at| hidden[at] = true);
        }
    }
    let mut quoted = false;
    let mut redacted = String::new();
    for (at, &piece) in pieces.iter().enumerate() {
        if !piece.starts_with(is_in_word) {
            let inside_a_word = at > 0 && words.contains(&(at - 1)) && words.contains(&(at + 1));
            quoted ^= matches!(piece, "'" | "\"") && !inside_a_word;
            redacted += if piece.starts_with(char::is_control) { " " } else { piece };
            continue;
        }
        let is_api = !quoted && (VOCABULARY.contains(piece) || is_position(piece));
        let is_plain = piece.len() <= MAX_WORD
            && piece.starts_with(|c: char| c.is_ascii_alphabetic())
            && piece.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let shown = !hidden[at] && (is_api || is_plain && !request.contains(piece));
        redacted += if shown { piece } else { "*" };
    }
    redacted
}
