//! The options of every call.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Error;
use crate::check::{self, Checker};
use crate::config::flags::TargetFlags;
use crate::config::{ConfigReader, names};
use crate::text::quote;
use crate::{fix, guard};

/// The options that a caller gave. Each call reads those that concern it.
#[derive(Default)]
pub struct Settings {
    platform: Option<String>,
    model: Option<String>,
    betas: Option<Vec<String>>,
    api_version: Option<String>,
    endpoint: Option<String>,
    config: Option<String>,
    config_path: Option<PathBuf>,
    observations: Option<String>,
    allow_unsafe: bool,
    to_model: Option<String>,
    to_platform: Option<String>,
    mode: Option<String>,
    withhold: bool,
    pub(super) capabilities: Vec<String>,
}

impl Settings {
    /// Reads a JSON object, whose keys are spelled as in Python or as in JavaScript.
    pub fn parse(json: &[u8]) -> Result<Self, Error> {
        let given: Map<String, Value> = serde_json::from_slice(json)
            .map_err(|_| Error::option("the options must be an object"))?;
        let mut settings = Self::default();
        for (name, value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
            match name.as_str() {
                "platform" => set(&mut settings.platform, value),
                "model" => set(&mut settings.model, value),
                "betas" => set(&mut settings.betas, value),
                "api_version" | "apiVersion" => set(&mut settings.api_version, value),
                "endpoint" => set(&mut settings.endpoint, value),
                "config" => set(&mut settings.config, value),
                "config_path" => set(&mut settings.config_path, value),
                "observations" => set(&mut settings.observations, value),
                "unsafe" => set(&mut settings.allow_unsafe, value),
                "to_model" | "toModel" => set(&mut settings.to_model, value),
                "to_platform" | "toPlatform" => set(&mut settings.to_platform, value),
                "mode" => set(&mut settings.mode, value),
                "withhold" => set(&mut settings.withhold, value),
                "capabilities" => set(&mut settings.capabilities, value),
                _ => return Err(Error::option(format!("unknown option {}", quote(&name)))),
            }
            .map_err(|error| Error::option(format!("option `{name}`: {error}")))?;
        }
        Ok(settings)
    }

    /// A checker for the target. The options win over the body, and the body over the configuration.
    pub fn checker(&self) -> Result<Checker, Error> {
        self.check_options().map(Checker::new)
    }

    pub(super) fn check_options(&self) -> Result<check::Options, Error> {
        let reader =
            ConfigReader { observations: self.observations.as_deref(), ..ConfigReader::default() };
        let options = match (&self.config_path, self.config.as_deref(), reader.observations) {
            (Some(path), ..) => reader.load(path).map(|config| config.options),
            (None, None, None) => Ok(check::Options::default()),
            (None, text, _) => {
                reader.parse(text.unwrap_or_default(), Path::new("")).map(|config| config.options)
            }
        };
        let options = options.map_err(|error| Error::option(format!("config: {error}")))?;
        let flags = TargetFlags {
            platform: look_up(&self.platform, names::platform)?,
            model: self.model.as_deref(),
            endpoint: look_up(&self.endpoint, names::endpoint)?,
            api_version: self.api_version.as_deref(),
            betas: self.betas.as_deref(),
        };
        flags.over(options).map_err(Error::option)
    }

    pub(super) fn fix_options(&self) -> Result<fix::Options, Error> {
        Ok(fix::Options {
            allow_unsafe: self.allow_unsafe,
            to_model: self.to_model.clone(),
            to_platform: look_up(&self.to_platform, names::platform)?,
            ..fix::Options::default()
        })
    }

    pub(super) fn guard_options(&self) -> Result<guard::Options, Error> {
        let mode = |name: &str| name.parse::<guard::Mode>().map_err(|error| error.to_string());
        Ok(guard::Options {
            mode: look_up(&self.mode, mode)?.unwrap_or_default(),
            allow_unsafe: self.allow_unsafe,
            withhold: self.withhold,
            check: self.check_options()?,
            ..guard::Options::default()
        })
    }
}

fn set<T: DeserializeOwned>(field: &mut T, value: Value) -> serde_json::Result<()> {
    *field = serde_json::from_value(value)?;
    Ok(())
}

fn look_up<T>(
    name: &Option<String>,
    find: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, Error> {
    name.as_deref().map(find).transpose().map_err(Error::option)
}
