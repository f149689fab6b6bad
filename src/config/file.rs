//! The keys of `toolspec.toml`, and their meaning as options.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Docs, names};
use crate::check::{Options, Severity};
use crate::registry::Observations;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ConfigFile {
    platform: Option<Spanned<String>>,
    model: Option<Spanned<String>>,
    /// Without quotation marks, TOML reads a version as a date.
    #[serde(alias = "api-version")]
    api_version: Option<Spanned<Value>>,
    endpoint: Option<Spanned<String>>,
    betas: Option<Vec<String>>,
    rules: BTreeMap<Spanned<String>, Level>,
    models: BTreeMap<String, Spanned<String>>,
    allow: Allow,
    fix: FixTable,
    pub observations: Vec<Spanned<PathBuf>>,
    pub docs: Docs,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Off,
    Note,
    Warning,
    Error,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Allow {
    types: Vec<String>,
    betas: Vec<String>,
    keys: Vec<String>,
    values: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FixTable {
    allow_unsafe: Vec<Spanned<String>>,
}

pub struct BadKey {
    pub offset: usize,
    pub message: String,
}

impl BadKey {
    pub fn at<T>(value: &Spanned<T>, message: String) -> Self {
        Self { offset: value.span().start, message }
    }
}

fn look_up<T>(
    name: &Spanned<String>,
    find: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, BadKey> {
    find(name.get_ref()).map_err(|message| BadKey::at(name, message))
}

impl Level {
    fn severity(self) -> Option<Severity> {
        match self {
            Self::Off => None,
            Self::Note => Some(Severity::Note),
            Self::Warning => Some(Severity::Warning),
            Self::Error => Some(Severity::Error),
        }
    }
}

impl ConfigFile {
    pub fn parse(text: &str) -> Result<Self, BadKey> {
        toml::from_str(text).map_err(|error| BadKey {
            offset: error.span().map_or(0, |span| span.start),
            message: error.message().to_owned(),
        })
    }

    /// A model's name may be one that the observations add.
    pub fn into_options(self, observations: Observations) -> Result<Options, BadKey> {
        let mut options = Options {
            betas: self.betas,
            allowed_types: self.allow.types,
            allowed_betas: self.allow.betas,
            allowed_keys: self.allow.keys,
            allowed_values: self.allow.values,
            observations,
            ..Options::default()
        };
        for (name, level) in self.rules {
            options.severities.insert(look_up(&name, names::rule)?, level.severity());
        }
        for name in self.fix.allow_unsafe {
            options.unsafe_fixes.push(look_up(&name, names::rule)?);
        }
        for (alias, name) in self.models {
            look_up(&name, |name| names::add_alias(&mut options, &alias, name))?;
        }
        if let Some(name) = self.platform {
            options.default_platform = Some(look_up(&name, names::platform)?);
        }
        if let Some(name) = self.model {
            look_up(&name, |name| names::deployment(&options, Some(name), None).map(drop))?;
            options.default_model = Some(name.into_inner());
        }
        if let Some(version) = self.api_version {
            let name = match version.get_ref() {
                Value::String(name) => name.clone(),
                Value::Datetime(date) => date.to_string(),
                other => {
                    let message = format!("`api_version` is a date, not a {}", other.type_str());
                    return Err(BadKey::at(&version, message));
                }
            };
            names::api_version(&name).map_err(|message| BadKey::at(&version, message))?;
            options.set_api_version(&name);
        }
        if let Some(name) = self.endpoint {
            options.endpoint = Some(look_up(&name, names::endpoint)?);
        }
        Ok(options)
    }
}
