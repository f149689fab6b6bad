//! Why a value does not fit a type, and why a field cannot be set.

use std::{error::Error, fmt};

use serde_json::Value;

/// Why a JSON value does not fit a type, such as `/coordinate/0: expected an integer, found a string`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReadError {
    /// Where in the value, as a JSON pointer.
    pub pointer: String,
    /// What is wrong there.
    pub message: String,
}

impl ReadError {
    pub(super) fn new(message: String) -> Self {
        Self { pointer: String::new(), message }
    }

    pub(super) fn missing(key: &str) -> Self {
        Self::new(format!("the required key `{key}` is missing"))
    }

    pub(super) fn mismatch(expected: &str, found: &Value) -> Self {
        let found = match found {
            Value::String(_) => "a string".to_owned(),
            Value::Array(_) => "an array".to_owned(),
            Value::Object(_) => "an object".to_owned(),
            short => short.to_string(),
        };
        Self::new(format!("expected {expected}, found {found}"))
    }

    /// The same error, as seen from the object or array that has the value under `key`.
    pub(super) fn inside(mut self, key: &str) -> Self {
        self.pointer = format!("/{}{}", key.replace('~', "~0").replace('/', "~1"), self.pointer);
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.pointer.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{}", self.pointer, self.message)
    }
}

impl Error for ReadError {}

/// Why a field was not set, such as `` `web_search_20250305` has no `response_inclusion` ``.
/// The entry is as it was.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct FieldError {
    /// The field's key.
    pub field: &'static str,
    /// Why this entry does not take it.
    pub message: String,
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for FieldError {}
