//! Learns from the service's answers, and plans the requests that ask for more. It does no I/O.
//!
//! One exchange becomes [`Sighting`]s, and a [`Ledger`] weighs them and writes the observations.
//! A probe keeps a ledger too, so it trusts token counting exactly when `observe` later will.

mod answer;
mod data;
mod exchange;
mod ledger;
pub mod models_api;
#[cfg(feature = "proxy")]
pub mod probe;
mod subject;

pub use answer::is_success;
pub use exchange::Exchanged;
pub use ledger::Ledger;
