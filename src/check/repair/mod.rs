//! Makes the fixes of a request's findings, and keeps those that make it better.

mod claims;
mod engine;
mod log;
mod policy;
mod survey;
mod trial;

use std::borrow::Cow;

pub use claims::Claims;
pub use engine::repair;
pub use log::{Change, Log, rule_name};
pub use policy::{Policy, Renaming};
pub use survey::{Faults, Survey};
pub use trial::withdraw_declined_fixes;

use super::options::Options;

/// A request on its way through the passes.
pub struct Draft<'t> {
    pub text: Cow<'t, str>,
    /// Describes the request as it stands now, with the headers that travel outside its body.
    pub options: Options,
    pub log: Log,
}

impl<'t> Draft<'t> {
    pub fn new(text: &'t str, options: &Options) -> Self {
        Self { text: Cow::Borrowed(text), options: options.clone(), log: Log::default() }
    }
}
