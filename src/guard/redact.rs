//! Takes the user's own words out of a pointer or of the service's message.

use std::fmt;
use std::sync::{Arc, LazyLock};

use ahash::AHashSet;
use percent_encoding::percent_decode_str;

use crate::registry;
use crate::registry::generated::HTTP;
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
    prose
        .chain(keys)
        .filter(|word| word.starts_with(is_in_word) && !is_short_number(word))
        .collect()
});

/// The query and the headers' values. A gateway may take its credential from any of them.
#[derive(Clone)]
pub struct Envelope(Arc<str>);

impl Envelope {
    pub fn new(query: &str, headers: &[(&str, &str)]) -> Self {
        let public = [HTTP.beta_header, HTTP.version_header];
        let mut text = percent_decode_str(query).decode_utf8_lossy().into_owned();
        for (name, value) in headers {
            if !public.iter().any(|public| name.eq_ignore_ascii_case(public)) {
                text.extend(["\n", value]);
            }
        }
        Self(text.into())
    }
}

/// Leaves the text out.
impl fmt::Debug for Envelope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Envelope").finish_non_exhaustive()
    }
}

/// All of a request that a message could echo.
#[derive(Clone, Copy)]
pub struct Sent<'r> {
    pub body: &'r str,
    pub envelope: &'r Envelope,
}

impl Sent<'_> {
    fn contains(self, text: &str) -> bool {
        self.body.contains(text) || self.envelope.0.contains(text)
    }
}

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

fn is_short_number(word: &str) -> bool {
    (1..=MAX_POSITION_DIGITS).contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a step of a path is a position in one of the API's lists, which each have a key.
fn is_position(parent: &str, step: &str) -> bool {
    is_short_number(step) && VOCABULARY.contains(parent)
}

/// The pointer with `*` for each key that is not the API's. A key at the top level stays, since a
/// program wrote it.
pub fn pointer(pointer: &str) -> String {
    let mut shown: Vec<&str> = Vec::new();
    for key in pointer.split('/') {
        let is_shown = match shown[..] {
            [] | [_] => is_copyable(key),
            [.., parent] => VOCABULARY.contains(key) || is_position(parent, key),
        };
        shown.push(if is_shown { key } else { "*" });
    }
    shown.join("/")
}

/// Likewise, but the last key stays too if it is spelt as a program's are: it may be a new one of
/// the API's, or an old one in another letter case.
pub fn pointer_to_unknown_key(full: &str) -> String {
    let is_identifier =
        |key: &str| key.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    match full.rsplit_once('/') {
        Some((parent, key)) if is_identifier(key) && is_copyable(key) => {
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
/// A word of the body stays only if it is the API's too, outside quotation marks, and not part of
/// a phrase of the request. A word of the envelope never does. A position in a path always does.
pub fn message(message: &str, request: Sent<'_>) -> String {
    let enveloped = AHashSet::from_iter(pieces(&request.envelope.0));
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
        let is_in_path =
            matches!(pieces[..at], [.., parent, "." | "["] if is_position(parent, piece));
        let is_api = VOCABULARY.contains(piece) && !enveloped.contains(piece);
        let is_plain = piece.len() <= MAX_WORD
            && piece.starts_with(|c: char| c.is_ascii_alphabetic())
            && piece.bytes().skip(1).all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let is_the_services = (is_plain || is_short_number(piece)) && !request.contains(piece);
        let is_ours = !quoted && (is_in_path || is_api);
        let shown = !hidden[at] && (is_ours || is_the_services);
        redacted += if shown { piece } else { "*" };
    }
    redacted
}
