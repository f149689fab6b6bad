//! JSON values as they are spelt. A response is not held to the checker's limits, and may have
//! half of a surrogate pair in a string, so nothing is decoded until it is needed.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

/// The members of an object. Any other value has none.
pub struct Object<'t>(BTreeMap<String, &'t RawValue>);

impl<'t> Object<'t> {
    pub fn of(json: &'t str) -> Self {
        Self(serde_json::from_str(json).unwrap_or_default())
    }

    /// The text of the value under `key`.
    pub fn text(&self, key: &str) -> Option<&'t str> {
        self.0.get(key).map(|value| value.get())
    }

    pub fn get<T: Deserialize<'t>>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.text(key)?).ok()
    }

    pub fn object(&self, key: &str) -> Self {
        Self::of(self.text(key).unwrap_or_default())
    }

    pub fn items(&self, key: &str) -> impl Iterator<Item = Self> + use<'t> {
        let items: Vec<&RawValue> = self.get(key).unwrap_or_default();
        items.into_iter().map(|item| Self::of(item.get()))
    }

    pub fn is_one_of(&self, types: &[&str]) -> bool {
        self.get::<String>("type").is_some_and(|own| types.contains(&own.as_str()))
    }
}

/// Parts of one text, each with its replacement.
#[derive(Default)]
pub struct Splices<'t>(Vec<(&'t str, String)>);

impl<'t> Splices<'t> {
    pub fn replace(&mut self, part: &'t str, with: String) {
        if part != with {
            self.0.push((part, with));
        }
    }

    /// `None` if there is nothing to replace.
    pub fn apply(mut self, text: &str) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        self.0.sort_by_key(|(part, _)| part.as_ptr());
        let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
        for (part, with) in &self.0 {
            let start = part.as_ptr().addr() - text.as_ptr().addr();
            result.extend([&text[copied..start], with]);
            copied = start + part.len();
        }
        Some(result + &text[copied..])
    }
}

/// `text` as a JSON string.
pub fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// What is between the quotation marks of a JSON string.
pub fn inside(string: &str) -> Option<&str> {
    string.strip_prefix('"')?.strip_suffix('"')
}

/// The characters inside a JSON string, each with its spelling.
pub fn characters(mut inside: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let first = inside.chars().next()?;
        let length = match inside.as_bytes() {
            [b'\\', b'u', ..] => 6,
            [b'\\', ..] => 2,
            _ => first.len_utf8(),
        };
        let name_style;
        (name_style, inside) = inside.split_at_checked(length)?;
        let decoded = match first {
            '\\' => serde_json::from_str(&format!("\"{name_style}\"")).ok(),
            _ => Some(first),
        };
        Some((decoded.unwrap_or(char::REPLACEMENT_CHARACTER), name_style))
    })
}
