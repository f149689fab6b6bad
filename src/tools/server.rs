//! The ways between a [`ServerBlock`] and JSON, and the parts that several blocks have.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::json::{Json, Source, Word, serde_through_json};
use super::{OrderedValue, ReadError, ServerBlock, ServerInput};

impl ServerBlock {
    /// The block, as JSON.
    #[inline]
    pub fn to_value(&self) -> Value {
        self.to_json().into()
    }

    /// The code of a failed result, whichever tool wrote it. Each result's own type gives an enum.
    #[inline]
    pub fn error_code(&self) -> Option<String> {
        error_code(&self.to_json())
    }
}

impl From<Value> for ServerBlock {
    #[inline]
    fn from(block: Value) -> Self {
        let block = OrderedValue::from(block);
        Self::from_json(Source::of(&block)).unwrap_or(Self::Other(block))
    }
}

impl From<ServerBlock> for Value {
    #[inline]
    fn from(block: ServerBlock) -> Self {
        block.to_value()
    }
}

serde_through_json!(ServerBlock);

impl ServerInput {
    /// Reads the `name` and the `input` of a server call.
    ///
    /// It fails if the input lacks a required key, as it does until a streamed call is complete,
    /// or has a value of the wrong JSON type. An unknown name, command or key is no failure.
    #[inline]
    pub fn read(name: &str, input: &Value) -> Result<Self, ReadError> {
        Self::read_case(name, name, input)
    }
}

impl Serialize for ServerInput {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

#[inline]
pub(super) fn input(call: &Value) -> Result<ServerInput, ReadError> {
    ServerInput::read(call["name"].as_str().unwrap_or_default(), &call["input"])
}

pub(super) fn error_code<T: Word>(result: &Value) -> Option<T> {
    result["content"]["error_code"].as_str().map(T::from_word)
}
