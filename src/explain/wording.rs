//! Compares a message with the service's known wording.
//!
//! Both are read as lower-case words. Quotes, escapes and other punctuation fall away, so a message
//! reads the same however many layers of JSON or Python `repr` lie around it.

use ahash::{AHashMap, AHashSet};

/// The most words that one `*` of a pattern stands for. Without a bound, a pattern would find its
/// parts in unrelated lines of a log.
const MAX_GAP: usize = 24;

/// A longer text shares words with any pattern by chance.
const MAX_RESEMBLING_WORDS: usize = 300;

/// The part of a pattern's weight that a text must hold to resemble it.
const MIN_SHARE: f64 = 0.6;

/// Less than the whole of a pattern counts only from this weight on.
const MIN_PARTIAL_WEIGHT: f64 = 1.5;

/// Keeps the start of a pattern below a whole pattern of the same words.
const CUT_DISCOUNT: f64 = 0.9;

/// No HTML entity or colour code that a log holds is longer.
const MAX_ESCAPE_BYTES: usize = 12;

/// The word that stands where the text was cut off.
const CUT: &str = "…";

/// `text` without the escapes that would glue letters or digits to a word: `\n`, `\u0060`, `&#39;`.
pub fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['\\', '&', '\x1b']) {
        plain.extend([&rest[..start], " "]);
        rest = &rest[start + escape_length(&rest.as_bytes()[start..])..];
    }
    plain + rest
}

fn escape_length(escape: &[u8]) -> usize {
    let run = |from: usize, test: fn(&u8) -> bool| {
        escape[from..].iter().take(MAX_ESCAPE_BYTES).take_while(|byte| test(byte)).count()
    };
    match escape {
        [b'\\', b'u', ..] if run(2, u8::is_ascii_hexdigit) >= 4 => 6,
        [b'\\', b'x', ..] if run(2, u8::is_ascii_hexdigit) >= 2 => 4,
        [b'\\', b'n' | b'r' | b't', ..] => 2,
        [b'\x1b', b'[', ..] => {
            let end = 2 + run(2, |byte| byte.is_ascii_digit() || *byte == b';');
            end + usize::from(escape.get(end) == Some(&b'm'))
        }
        [b'&', ..] => {
            let end = 1 + run(1, |byte| byte.is_ascii_alphanumeric() || *byte == b'#');
            if escape.get(end) == Some(&b';') { end + 1 } else { 1 }
        }
        _ => 1,
    }
}

fn words(text: &str) -> Vec<String> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    text.split(is_separator).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// A message, as words.
#[derive(Clone)]
pub struct Text {
    /// [`CUT`] stands for each ellipsis, and at the end.
    words: Vec<String>,
}

impl Text {
    pub fn new(unescaped: &str) -> Self {
        let pieces = unescaped.split("...").flat_map(|piece| piece.split(CUT));
        let marked = pieces.flat_map(|piece| words(piece).into_iter().chain([CUT.to_owned()]));
        Self { words: marked.collect() }
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|own| own.eq_ignore_ascii_case(word))
    }

    /// Up to `count` words just ahead of the place where `pattern` starts; none if it is absent.
    pub fn ahead_of(&self, pattern: &Pattern, count: usize) -> &[String] {
        let Some(phrase) = pattern.phrases.first() else { return &[] };
        let start = self.words.windows(phrase.len()).position(|words| words == phrase);
        start.map_or(&[], |start| &self.words[start.saturating_sub(count)..start])
    }
}

/// One wording: the phrases between its `*`s.
pub struct Pattern {
    phrases: Vec<Vec<String>>,
}

impl Pattern {
    pub fn new(pattern: &str) -> Self {
        let phrases = pattern.split('*').map(words);
        Self { phrases: phrases.filter(|phrase| !phrase.is_empty()).collect() }
    }

    fn words(&self) -> impl Iterator<Item = &String> {
        self.phrases.iter().flatten()
    }

    /// How many of its words the start of `text` spells: all, or those ahead of a cut, or none.
    fn spelled_by(&self, mut text: &[String]) -> usize {
        let mut spelled = 0;
        for (index, phrase) in self.phrases.iter().enumerate() {
            let gaps = 0..text.len().min(if index == 0 { 1 } else { MAX_GAP + 1 });
            if let Some(gap) = gaps.clone().find(|gap| text[*gap..].starts_with(phrase)) {
                text = &text[gap + phrase.len()..];
                spelled += phrase.len();
                continue;
            }
            let ahead = gaps.map(|gap| words_ahead_of_cut(phrase, &text[gap..])).max();
            return ahead.filter(|count| *count > 0).map_or(0, |count| spelled + count);
        }
        spelled
    }
}

/// How many words of `phrase` start `text`, if it is cut off after them or inside the next one.
fn words_ahead_of_cut(phrase: &[String], text: &[String]) -> usize {
    let same = phrase.iter().zip(text).take_while(|(ours, theirs)| ours == theirs).count();
    match (&phrase[same..], &text[same..]) {
        (_, [next, ..]) if next == CUT => same,
        ([whole, ..], [start, next, ..]) if next == CUT && whole.starts_with(start) => same + 1,
        _ => 0,
    }
}

/// How much each word tells: 1 if only one cause uses it, falling to 0 if all do.
pub struct Weights(AHashMap<String, f64>);

impl Weights {
    /// Takes the patterns of each cause.
    pub fn new<'p>(
        causes: impl ExactSizeIterator<Item = impl Iterator<Item = &'p Pattern>>,
    ) -> Self {
        let total = causes.len().max(2) as f64;
        let mut users: AHashMap<String, f64> = AHashMap::new();
        for patterns in causes {
            for word in patterns.flat_map(Pattern::words).collect::<AHashSet<_>>() {
                *users.entry(word.clone()).or_default() += 1.0;
            }
        }
        users.values_mut().for_each(|count| *count = 1.0 - count.ln() / total.ln());
        Self(users)
    }

    fn sum<'w>(&self, words: impl Iterator<Item = &'w String>) -> f64 {
        words.filter_map(|word| self.0.get(word)).sum()
    }

    /// The weight of the words that `text` spells, if it holds the pattern whole or up to a cut.
    pub fn of_match(&self, pattern: &Pattern, text: &Text) -> Option<f64> {
        let first = pattern.words().next()?;
        let starts = (0..text.words.len()).filter(|start| text.words[*start] == *first);
        let spelled = starts.map(|start| pattern.spelled_by(&text.words[start..])).max()?;
        let weight = self.sum(pattern.words().take(spelled));
        if spelled == pattern.words().count() {
            return Some(weight);
        }
        (weight >= MIN_PARTIAL_WEIGHT).then_some(weight * CUT_DISCOUNT)
    }

    /// The weight of the words that they share, if `text` has most of the pattern's in any order.
    pub fn of_resemblance(&self, pattern: &Pattern, text: &Text) -> Option<f64> {
        if text.words.len() > MAX_RESEMBLING_WORDS {
            return None;
        }
        let shared = self.sum(pattern.words().filter(|word| text.words.contains(word)));
        let share = shared / self.sum(pattern.words());
        (share >= MIN_SHARE && shared >= MIN_PARTIAL_WEIGHT).then_some(shared * share)
    }
}
