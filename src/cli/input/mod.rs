//! From bytes to the JSON texts that the library judges, and the place of each in its file.
//!
//! A `stream` is cut into `pieces`: its lines, or all of it. A piece that the library does not
//! take whole may have `parts`, or be in one of the forms that `crate::pasted` reads.

mod origin;
mod parts;
mod pieces;
mod recording;
mod stream;
mod target;
mod yaml;

pub use crate::pasted::{Exchange, Position};
pub use origin::{Locator, Number, Origin, Unreadable, offset_in};
pub use parts::{Parts, PartsKind};
pub use pieces::{Piece, Pieces};
pub use recording::{RecordedAnswer, each_exchange};
pub use stream::Stream;
pub use target::{one_request, options_of, under_flags};
pub use yaml::{cassette_as_json, is_cassette};
