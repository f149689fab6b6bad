//! Puts a request's own words into messages, and finds the word that was meant.

const MAX_QUOTED_CHARS: usize = 64;

/// `text` in backticks, cut short, with everything that could steer a terminal escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from("`");
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == MAX_QUOTED_CHARS => {
                quoted.push('…');
                break;
            }
            '"' | '\'' | '\\' => quoted.push(c),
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
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes().filter(|b| !matches!(b, b'_' | b'-' | b' ')).map(|b| b.to_ascii_lowercase())
    }
    list.iter().any(|listed| letters(listed).eq(letters(key)))
}

/// The one candidate that `word` is most likely a slip for.
pub fn closest<'c>(word: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    if word.len() > 2 * MAX_QUOTED_CHARS {
        return None;
    }
    let plain = |text: &str| text.replace(['_', '-', ' '], "").to_lowercase();
    let word = plain(word);
    let allowed = (word.len() / 4).min(2);
    let mut near: Vec<(usize, &str)> = (candidates.into_iter())
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= allowed + 8)
        .map(|candidate| (strsim::osa_distance(&word, &plain(candidate)), candidate))
        // Two more letters at the start are a prefix such as "un", which is no slip.
        .filter(|(distance, candidate)| {
            *distance <= allowed && (*distance < 2 || plain(candidate).get(..1) == word.get(..1))
        })
        .collect();
    near.sort_unstable();
    near.dedup();
    match near[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => near.first().map(|(_, candidate)| *candidate),
    }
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
