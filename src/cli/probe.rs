//! `toolspec probe`.

use super::{Failure, Outcome};
use crate::config::Config;

#[derive(clap::Args)]
pub struct Args {}

pub(super) fn run(_: &Args, _: Config, _: &mut super::pipe::Pipe) -> Outcome {
    Err(Failure::Message("`probe` is not built yet".into()))
}
