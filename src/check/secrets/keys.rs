//! Tells from the keys above a string whether it is a secret.

use std::sync::LazyLock;

use crate::registry::generated::params::{PUBLIC_KEYS, SECRET_KEYS};

/// A longer key is not read, and counts as a secret's.
const MAX_KEY_BYTES: usize = 1024;

/// The secret words in lower case and without separators.
static WORDS_BY_LAST_BYTE: LazyLock<Vec<Vec<Vec<u8>>>> = LazyLock::new(|| {
    let mut lists = vec![Vec::new(); 1 << u8::BITS];
    for word in SECRET_KEYS {
        let word = word.replace(['_', '-'], "").to_lowercase().into_bytes();
        lists[usize::from(word.last().copied().unwrap_or_default())].push(word);
    }
    lists
});

/// What the keys down to a value say about it.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Public,
    Secret,
    /// A schema's map of names, in which `password` describes a secret and does not hold one.
    Names,
    /// The schema under such a name. Only its sample values are secret.
    SchemaOfSecret,
}

impl Scope {
    /// The scope of the value under `key`. The items of an array keep the array's scope.
    pub fn under(self, key: &str) -> Self {
        match (self, key) {
            (Self::Secret, _) if PUBLIC_KEYS.iter().any(|open| open.eq_ignore_ascii_case(key)) => {
                Self::Public
            }
            (Self::Secret, _) => Self::Secret,
            (Self::Names, _) if names_a_secret(key) => Self::SchemaOfSecret,
            (Self::Names, _) => Self::Public,
            (Self::SchemaOfSecret, "default" | "const" | "enum" | "example" | "examples") => {
                Self::Secret
            }
            (_, "properties" | "patternProperties" | "$defs" | "definitions") => Self::Names,
            _ if names_a_secret(key) => Self::Secret,
            _ => Self::Public,
        }
    }

    pub fn hides_strings(self) -> bool {
        matches!(self, Self::Secret | Self::SchemaOfSecret)
    }
}

/// Whether one of the secret words ends where a word of the key ends, in any case and with any
/// separators. So `X-Api-Key`, `apiKeyV2` and `AUTHTOKEN` do, and `author` does not.
pub fn names_a_secret(key: &str) -> bool {
    // It would be read again for each finding under it.
    if key.len() > MAX_KEY_BYTES {
        return true;
    }
    let (key, mut letters) = (key.as_bytes(), Vec::with_capacity(key.len()));
    for (at, byte) in key.iter().enumerate() {
        if !byte.is_ascii_alphabetic() {
            continue;
        }
        let last = byte.to_ascii_lowercase();
        letters.push(last);
        let words = &WORDS_BY_LAST_BYTE[usize::from(last)];
        if ends_word(&key[at..]) && words.iter().any(|word| letters.ends_with(word)) {
            return true;
        }
    }
    false
}

/// Whether the first letter is the last of its word.
fn ends_word(letters: &[u8]) -> bool {
    match letters {
        [_, b'a'..=b'z', ..] => false,
        // As in `JWTValue`, but not in `JWTS`.
        [b'A'..=b'Z', b'A'..=b'Z', rest @ ..] => rest.first().is_some_and(u8::is_ascii_lowercase),
        _ => true,
    }
}
