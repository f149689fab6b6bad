//! `toolspec run`.

use super::{Failure, Outcome};
use crate::config::Config;

#[derive(clap::Args)]
pub struct Args {}

pub(super) fn run(_: &Args, _: Config) -> Outcome {
    Err(Failure::Message("`run` is not built yet".into()))
}
