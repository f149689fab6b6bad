//! Tells a word that is only written in another style from one that is merely similar.
//!
//! The first has one reading, so it is repaired. The second may mean something else, as `min_uses`
//! does beside `max_uses`, so it only gets a hint.

/// The one of `known` that `word` is, apart from letter case and separators.
pub fn restyled<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    known.into_iter().find(|known| letters(known).eq(letters(word)))
}

fn letters(word: &str) -> impl Iterator<Item = u8> {
    let is_separator = |byte: &u8| matches!(byte, b'_' | b'-' | b' ');
    word.bytes().filter(move |byte| !is_separator(byte)).map(|byte| byte.to_ascii_lowercase())
}
