//! What the Python and JavaScript packages share: options in and results out, both as JSON text.
//!
//! It is no stable API.

mod error;
mod guard;
mod lookup;
mod paste;
mod settings;

use serde::Serialize;

pub use error::Error;
pub use guard::{Exchange, Guard};
pub use lookup::*;
pub use paste::read_pasted;
pub use settings::Settings;

use crate::check::{InputError, InputErrorKind};
use crate::{explain, fix};

/// The library's version.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A result, with the text that its own JSON leaves out.
#[derive(Serialize)]
struct WithText<'a, T> {
    #[serde(flatten)]
    result: &'a T,
    text: Option<&'a str>,
}

/// The report on a request.
pub fn check(request: &[u8], settings: &Settings) -> Result<String, Error> {
    Ok(json(&settings.checker()?.check_bytes(request)?))
}

/// What was repaired, with the request as `text` if it has changed.
pub fn fix(request: &[u8], settings: &Settings) -> Result<String, Error> {
    let (changed, fixed) =
        fix::fix_without_copy(text(request)?, &settings.checker()?, &settings.fix_options()?)?;
    Ok(json(&WithText { result: &fixed, text: changed.as_deref() }))
}

/// What a message of the service means, with its printed form as `text`.
pub fn explain(
    message: &str,
    request: Option<&[u8]>,
    settings: &Settings,
) -> Result<String, Error> {
    let checker = settings.checker()?;
    let explanation = match request {
        Some(request) => explain::error_in(message, text(request)?, &checker)?,
        None => explain::error(message),
    };
    Ok(json(&WithText { result: &explanation, text: Some(&explanation.to_string()) }))
}

fn text(bytes: &[u8]) -> Result<&str, InputError> {
    simdutf8::compat::from_utf8(bytes)
        .map_err(|error| InputError::new(InputErrorKind::Syntax, format!("not UTF-8: {error}")))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a result is a string")
}
