//! Renders the registry as tables that are both Markdown and MDX, and as one HTML page.

mod content;
mod headers;
mod labels;
mod markdown;
mod markers;
mod notes;
mod options;
mod order;
mod overview;
mod page;
mod parts;
mod reference;
mod rules;
mod settings;
mod subject;
mod support;
mod tables;
mod template;
mod usage;
mod versions;
pub mod words;

pub use markers::{Dialect, rewrite};
pub use options::{Options, Site};
use order::{families, latest_first};
pub use page::page;
pub use tables::Table;
pub use template::{read_language, template};
