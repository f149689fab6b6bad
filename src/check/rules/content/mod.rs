//! Messages and their text.

mod empty;
mod foreign;
mod keys;

pub use foreign::{add_fix, from_openai, inline_source, is_reported_as_foreign};

use crate::check::context::Context;
use crate::request::Contents;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    empty::check(cx, contents);
    foreign::check(cx, contents);
}
