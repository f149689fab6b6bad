//! Queries of the registry.

use std::sync::LazyLock;

use serde_json::Value;

use super::{Error, Settings, json};
use crate::check::Options;
use crate::config::names;
use crate::export::{self, Answered, Resolved, ids};
use crate::registry::{self, Deployment, ResolveError, Support};

/// The records of one table of the export, in the registry's order, each with its `id`.
pub fn records(table: &str) -> String {
    static EXPORT: LazyLock<Value> = LazyLock::new(export::registry);
    let order = match table {
        "versions" => ids(registry::versions()),
        "families" => ids(registry::families()),
        "models" => ids(registry::models()),
        "platforms" => ids(registry::platforms()),
        "betas" => ids(registry::betas()),
        "features" => ids(registry::features()),
        "rules" => ids(registry::rules()),
        "api_versions" => ids(registry::api_versions()),
        "endpoints" => ids(registry::endpoints()),
        _ => Vec::new(),
    };
    let record = |id: String| {
        let mut record = EXPORT[table][&id].clone();
        record["id"] = id.into();
        record
    };
    json(&Value::from_iter(order.into_iter().map(record)))
}

/// The id of the record that goes by `name` in a table.
pub fn find(table: &str, name: &str) -> Option<&'static str> {
    Some(match table {
        "versions" => registry::version(name)?.id,
        "families" => registry::family(name)?.id,
        "models" => registry::model(name)?.id,
        "platforms" => registry::platform(name)?.id,
        "betas" => registry::beta(name)?.id,
        "features" => registry::feature(name)?.id,
        "rules" => registry::rule(name)?.id,
        _ => return None,
    })
}

/// Whether a version, feature or beta header works on the platform, and with the model if one is set.
///
/// For a new model of a known line it is `assumed-yes` or `assumed-no`, where there is an assumption.
pub fn support(subject: &str, settings: &Settings) -> Result<&'static str, Error> {
    let table = registry::support_table(subject)
        .ok_or_else(|| unknown_subject("version, feature or beta header", subject, &[]))?;
    let options = settings.check_options()?;
    let here = deployment(&options)?;
    let assumed = here.assumed_from().and(here.answer(table).assumed);
    Ok(match assumed.map(|assumed| assumed.support) {
        Some(Support::Yes) => "assumed-yes",
        Some(Support::No) => "assumed-no",
        _ => here.support(table).as_str(),
    })
}

/// Whether the model takes a setting, a version, a feature or a beta header.
pub fn takes(name: &str, settings: &Settings) -> Result<String, Error> {
    let options = settings.check_options()?;
    let answer = deployment_of_model(&options)?.takes(name);
    let answer =
        answer.map_err(|_| unknown_subject("setting", name, &ids(registry::settings())))?;
    Ok(json(&Answered::from(answer)))
}

/// The model's limits on the platform.
pub fn limits(settings: &Settings) -> Result<String, Error> {
    Ok(json(&deployment_of_model(&settings.check_options()?)?.limits()))
}

/// The version of a family to use, or why there is none.
pub fn resolve(family: &str, settings: &Settings) -> Result<String, Error> {
    let known = registry::families().iter().map(|family| family.id);
    let family = registry::family(family)
        .ok_or_else(|| Error::option(names::unknown("family", family, known)))?;
    let capabilities = Vec::from_iter(settings.capabilities.iter().map(String::as_str));
    match deployment_of_model(&settings.check_options()?)?.resolve(family, &capabilities) {
        Err(error @ ResolveError::UnknownCapability(..)) => Err(Error::option(error)),
        answer => Ok(json(&Resolved::of(&answer))),
    }
}

fn deployment(options: &Options) -> Result<Deployment<'_>, Error> {
    names::deployment(options, options.model.as_deref(), options.platform).map_err(Error::option)
}

fn deployment_of_model(options: &Options) -> Result<Deployment<'_>, Error> {
    let here = deployment(options)?;
    if here.model.is_none() {
        return Err(Error::option("the option `model` is needed"));
    }
    Ok(here)
}

fn unknown_subject(what: &str, name: &str, other_names: &[String]) -> Error {
    let subjects = [ids(registry::versions()), ids(registry::features()), ids(registry::betas())];
    let known = other_names.iter().chain(subjects.iter().flatten());
    Error::option(names::unknown(what, name, known.map(String::as_str)))
}
