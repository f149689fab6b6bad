//! A request that was taken out of another notation.

use std::fmt;
use std::ops::Range;

use super::head::Head;
use super::position::Position;
use crate::check::{InputError, InputErrorKind, Options};

pub type Reading = Result<Pasted, InputError>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PastedForm {
    Curl,
    SdkLog,
    SdkOptions,
    Python,
    Quoted,
    /// Only [`last`](super::last) gives it.
    Exchange,
}

impl fmt::Display for PastedForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Curl => "a curl command",
            Self::SdkLog => "the SDK's debug log",
            Self::SdkOptions => "the SDK's request options",
            Self::Python => "a Python literal",
            Self::Quoted => "JSON in a string",
            Self::Exchange => "a recorded exchange",
        })
    }
}

#[derive(Debug)]
pub struct Pasted {
    pub form: PastedForm,
    /// As JSON text, unless what was sent is none.
    pub body: String,
    pub head: Option<Head>,
    /// Where the body starts in the text, or else what holds it.
    pub start: Position,
    /// The body's lines are those of the text, from `start` on.
    pub is_in_place: bool,
    /// The bytes of the text that lead up to it and hold it, if the form allows other text.
    pub extent: Option<Range<usize>>,
}

impl Pasted {
    pub(super) fn new(form: PastedForm, body: String) -> Self {
        Self { form, body, head: None, start: Position::START, is_in_place: false, extent: None }
    }

    /// `given`, with what the URL and the headers say.
    pub fn options(&self, given: &Options) -> Result<Options, InputError> {
        let Some(head) = &self.head else { return Ok(given.clone()) };
        head.options(given).ok_or_else(|| {
            let message = format!("{} is no request of the Messages API", head.describe());
            InputError::new(InputErrorKind::Form, message)
        })
    }

    /// Whether it goes to another service or endpoint.
    pub fn is_foreign(&self) -> bool {
        self.options(&Options::default()).is_err()
    }
}
