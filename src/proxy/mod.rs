//! Puts a [`Guard`](crate::guard::Guard) on the path of HTTP requests to one upstream.

mod forward;
mod guarded;
mod intake;
mod log;
mod outgoing;
mod relay;
mod server;
mod upstream;
mod workers;

pub use log::{Event, Events, Totals};
pub use server::{Server, Settings};
pub use upstream::Upstream;
