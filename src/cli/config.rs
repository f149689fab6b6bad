//! `toolspec.toml` together with the flags.

use std::io;
use std::path::Path;

use crate::check::Options;
use crate::config::flags::TargetFlags;
use crate::config::{ConfigReader, names};
use crate::registry::Deployment;

use super::args::{Place, Target};
use super::{Failure, Outcome, files, terminal};

pub use crate::config::Config;

/// Reads the given file, or else the nearest one, if there is any.
pub(super) fn load(given: Option<&Path>) -> Outcome<Config> {
    let here = std::env::current_dir().unwrap_or_default();
    let Some(path) = given.map(Path::to_owned).or_else(|| Config::find(&here)) else {
        return Ok(Config::default());
    };
    let path = path.strip_prefix(&here).unwrap_or(&path);
    let read_file = |path: &Path| io::read_to_string(files::decode(files::open(path)?));
    let reader = ConfigReader { read_file, ..ConfigReader::default() };
    reader.load(path).map_err(|error| Failure::Message(error.to_string()))
}

impl Config {
    pub(super) fn with_flags(self, target: &Target) -> Outcome<Options> {
        let flags = TargetFlags {
            platform: target.place.platform,
            model: target.place.model.as_deref(),
            endpoint: target.endpoint,
            api_version: target.api_version.as_deref(),
            betas: target.gives_betas().then_some(&target.betas),
        };
        let options = flags.over(self.options).map_err(Failure::Message)?;
        if let (Some(name), None) = (flags.api_version, options.api_version) {
            terminal::note(&format!(
                "API version {name} is newer than this toolspec, so what depends on it is not checked"
            ));
        }
        Ok(options)
    }

    pub(super) fn deployment<'a>(&'a self, place: &'a Place) -> Outcome<Deployment<'a>> {
        names::deployment(&self.options, place.model.as_deref(), place.platform)
            .map_err(Failure::Message)
    }
}
