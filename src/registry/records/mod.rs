//! Every type of record, declared once.
//!
//! The registry and the generator both compile these files, each with its own `vocabulary!`,
//! `identified!`, `records!` and `choices!`. In the registry a record is `static` data; in the
//! generator it owns its parts and writes itself out as that data.

#![allow(dead_code, reason = "the features and the spec decide which parts are read")]

mod api;
mod beta;
mod condition;
mod evidence;
mod limit;
mod model;
mod prose;
mod rule;
mod setting;
mod shape;
mod support;
mod tool;

pub use api::*;
pub use beta::*;
pub(crate) use condition::*;
pub use evidence::*;
pub use limit::*;
pub use model::*;
pub use prose::*;
pub use rule::*;
pub use setting::*;
pub use shape::*;
pub use support::*;
pub use tool::*;
