//! The keys of `toolspec.toml`, and their meaning as options.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Config, Docs, names};
use crate::check::{Options, Severity};
use crate::registry;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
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
    docs: Docs,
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
}

pub struct Fault {
    pub offset: usize,
    pub message: String,
}

fn look_up<N, T>(
    name: &Spanned<N>,
    find: impl FnOnce(&N) -> Result<T, String>,
) -> Result<T, Fault> {
    find(name.get_ref()).map_err(|message| Fault { offset: name.span().start, message })
}

pub fn parse(text: &str) -> Result<Config, Fault> {
    let file: File = toml::from_str(text).map_err(|error| Fault {
        offset: error.span().map_or(0, |span| span.start),
        message: error.message().to_owned(),
    })?;
    let mut options = Options {
        betas: file.betas,
        allowed_types: file.allow.types,
        allowed_betas: file.allow.betas,
        ..Options::default()
    };
    for (name, level) in file.rules {
        let rule = look_up(&name, |name| names::rule(name))?;
        let severity = match level {
            Level::Off => None,
            Level::Note => Some(Severity::Note),
            Level::Warning => Some(Severity::Warning),
            Level::Error => Some(Severity::Error),
        };
        options.severities.insert(rule, severity);
    }
    for (alias, name) in file.models {
        let model =
            look_up(&name, |name| registry::model(name).ok_or_else(|| names::unknown_model(name)))?;
        options.model_aliases.insert(alias, model);
    }
    if let Some(name) = file.platform {
        options.default_platform = Some(look_up(&name, |name| names::platform(name))?);
    }
    if let Some(name) = file.model {
        look_up(&name, |name| options.find_model(name).ok_or_else(|| names::unknown_model(name)))?;
        options.default_model = Some(name.into_inner());
    }
    if let Some(version) = file.api_version {
        options.api_version = look_up(&version, |version| match version {
            Value::String(name) => names::api_version(name),
            Value::Datetime(date) => names::api_version(&date.to_string()),
            other => Err(format!("`api_version` is a date, not a {}", other.type_str())),
        })?;
    }
    if let Some(name) = file.endpoint {
        options.endpoint = Some(look_up(&name, |name| names::endpoint(name))?);
    }
    Ok(Config { options, docs: file.docs, ..Config::default() })
}
