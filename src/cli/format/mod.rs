//! The forms of `check`'s output, one to a file.

mod checked;
mod github;
mod human;
mod json;
mod sarif;
mod tally;

pub use checked::{Checked, Format};
pub use github::Github;
pub use human::Human;
pub use json::Json;
pub use sarif::Sarif;
