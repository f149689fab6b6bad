//! Puts a request's own words into messages, and finds the word that was meant.

const MAX_QUOTED_CHARS: usize = 64;
const LETTERS_PER_SLIP: usize = 4;
const MAX_SLIPS: usize = 2;
/// A candidate that is longer than the word by more than this is not read.
const MAX_SEPARATORS: usize = 8;

/// `text` in backticks, cut short, with everything that could steer a terminal escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from("`");
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == MAX_QUOTED_CHARS => {
                quoted.push('…');
                break;
            }
            ' '..='~' => quoted.push(c),
            _ => quoted.extend(c.escape_debug()),
        }
    }
    quoted + "`"
}

/// The last place up to `offset` where `text` can be cut. `str::floor_char_boundary` needs Rust 1.91.
pub fn floor_boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// Whether a name is short enough to be copied once per finding. A longer one is a fault of its own.
pub fn is_copyable(name: &str) -> bool {
    name.len() <= 4 * MAX_QUOTED_CHARS
}

/// Whether the list has the key, whatever its case and its `_` or `-`.
pub fn is_listed(key: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| has_same_letters(listed.as_bytes(), key.as_bytes()))
}

fn has_same_letters(mut one: &[u8], mut other: &[u8]) -> bool {
    loop {
        match (one, other) {
            ([b'_' | b'-' | b' ', rest @ ..], _) => one = rest,
            (_, [b'_' | b'-' | b' ', rest @ ..]) => other = rest,
            ([a, one_rest @ ..], [b, other_rest @ ..]) if a.eq_ignore_ascii_case(b) => {
                (one, other) = (one_rest, other_rest);
            }
            _ => return one.is_empty() && other.is_empty(),
        }
    }
}

/// The one candidate that `word` is most likely a slip for.
pub fn closest<'c>(word: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    if word.len() > 2 * MAX_QUOTED_CHARS {
        return None;
    }
    let word = without_separators(word);
    let (mut best, mut is_tied): (Option<(usize, &str)>, bool) = (None, false);
    for candidate in candidates {
        let Some(distance) = slip_distance(&word, candidate) else { continue };
        match best {
            Some((least, _)) if distance > least => {}
            Some((least, other)) if distance == least => is_tied |= other != candidate,
            _ => (best, is_tied) = (Some((distance, candidate)), false),
        }
    }
    if is_tied { None } else { best.map(|(_, candidate)| candidate) }
}

fn without_separators(text: &str) -> String {
    text.replace(['_', '-', ' '], "").to_lowercase()
}

/// The number of slips between a word without separators and a candidate, if they are few enough.
fn slip_distance(word: &str, candidate: &str) -> Option<usize> {
    let allowed = (word.len() / LETTERS_PER_SLIP).min(MAX_SLIPS);
    if candidate.len().abs_diff(word.len()) > allowed + MAX_SEPARATORS {
        return None;
    }
    let candidate = without_separators(candidate);
    if candidate.chars().count().abs_diff(word.chars().count()) > allowed {
        return None;
    }
    let distance = strsim::osa_distance(word, &candidate);
    // Two more letters at the start are a prefix such as "un", which is no slip.
    let is_prefixed = distance == MAX_SLIPS && candidate.get(..1) != word.get(..1);
    (distance <= allowed && !is_prefixed).then_some(distance)
}

/// A `name_YYYYMMDD` type as its name and date.
pub fn split_dated_type(text: &str) -> Option<(&str, &str)> {
    text.rsplit_once('_').filter(|(stem, date)| {
        !stem.is_empty() && date.len() == 8 && date.bytes().all(|b| b.is_ascii_digit())
    })
}

/// A `name-YYYY-MM-DD` header as its name and date; the date is empty if there is none.
pub fn split_dated_header(text: &str) -> (&str, &str) {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    let date = &text[stem.len()..];
    (stem, if date.len() == "-YYYY-MM-DD".len() { date } else { "" })
}
