//! Tells a word that is only written in another style from one that is merely similar.
//!
//! The first has one reading, so it is repaired. The second may mean something else, as `min_uses`
//! does beside `max_uses`, so it only gets a hint.

use crate::text::is_listed;

/// The one of `known` that `word` is, apart from letter case and separators.
pub fn restyled<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    known.into_iter().find(|known| is_listed(word, &[known]))
}
