//! `toolspec show`.

mod model;
mod sections;
mod version;

use std::io::Write;

use super::args::ShowArgs;
use super::config::Config;
use super::{Failure, Outcome, Status};
use crate::config::names;
use crate::registry;

pub(super) fn run(args: &ShowArgs, config: &Config, out: &mut dyn Write) -> Outcome {
    let here = config.deployment(&args.place)?;
    if let Some(version) = registry::version(&args.name) {
        let is_placed = here.model.is_some() || args.place.platform.is_some();
        version::show(out, args.output.format, version, is_placed.then_some(&here))?;
    } else if let Ok(named) =
        names::deployment(&config.options, Some(&args.name), Some(here.platform))
    {
        model::show(out, args.output.format, &named)?;
    } else {
        let types = registry::versions().iter().map(|version| version.id);
        let known = types.chain(registry::models().iter().map(|model| model.id));
        return Err(Failure::Message(names::unknown("tool type or model", &args.name, known)));
    }
    Ok(Status::Clean)
}
