//! Looks up the names that people type, and says what a wrong one may have meant.

use crate::check::Options;
use crate::registry::{
    self, ApiVersion, Beta, Deployment, Endpoint, Feature, Platform, Rule, ToolVersion,
};

/// The Jaro-Winkler similarity above which a name is suggested.
const MIN_LIKENESS: f64 = 0.8;

/// Says that a name is none of the known ones, and which is nearest.
///
/// This guesses more freely than `text::closest`, on which repairs rest, and also completes a name.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let (lowercase, mut best, mut hint) = (name.to_lowercase(), 0.0, String::new());
    for known in known {
        let likeness = strsim::jaro_winkler(&lowercase, known);
        if likeness > MIN_LIKENESS && likeness >= best {
            (best, hint) = (likeness, format!("; did you mean `{known}`?"));
        }
    }
    format!("unknown {what} `{name}`{hint}")
}

pub fn unknown_model(name: &str) -> String {
    unknown("model", name, registry::models().iter().map(|model| model.id))
}

/// Lets `alias` stand for a known or an added model, or for a new one of a known line.
pub fn add_alias(options: &mut Options, alias: &str, name: &str) -> Result<(), String> {
    let observations = &mut options.observations;
    if registry::model(name).is_none()
        && let Some((id, nearest)) = registry::plain_id(name)
    {
        observations.assume_model(&id, nearest);
    }
    observations.add_alias(alias, name);
    if let Some(model) = observations.find_model(name) {
        options.model_aliases.insert(alias.to_owned(), model);
    } else if !observations.adds_model(name) {
        return Err(unknown_model(name));
    }
    Ok(())
}

/// The model and platform of a query, or else the defaults of `options`.
pub fn deployment<'a>(
    options: &'a Options,
    model: Option<&'a str>,
    platform: Option<&'static Platform>,
) -> Result<Deployment<'a>, String> {
    let platform = platform.or(options.default_platform).unwrap_or(registry::default_platform());
    let Some(name) = model.or(options.default_model.as_deref()) else {
        return Ok(options.observations.at(None, None, platform));
    };
    match options.model_aliases.get(name) {
        Some(model) => Ok(options.observations.at(Some(name), Some(model), platform)),
        None => options.observations.deployment(name, platform).map_err(|_| unknown_model(name)),
    }
}

pub fn platform(name: &str) -> Result<&'static Platform, String> {
    let known = registry::platforms().iter().map(|platform| platform.id);
    registry::platform(name).ok_or_else(|| unknown("platform", name, known))
}

pub fn endpoint(name: &str) -> Result<&'static Endpoint, String> {
    let known = registry::endpoints().iter().map(|endpoint| endpoint.id);
    registry::endpoint(name).ok_or_else(|| unknown("endpoint", name, known))
}

pub fn version(name: &str) -> Result<&'static ToolVersion, String> {
    let known = registry::versions().iter().map(|version| version.id);
    registry::version(name).ok_or_else(|| unknown("version", name, known))
}

pub fn feature(name: &str) -> Result<&'static Feature, String> {
    registry::feature(name).ok_or_else(|| {
        let setting = registry::settings().iter().find(|setting| setting.to_string() == name);
        match setting.and_then(|setting| setting.features.last()) {
            Some(feature) => format!("the setting `{name}` goes by the feature `{feature}`"),
            None => unknown("feature", name, registry::features().iter().map(|it| it.id)),
        }
    })
}

pub fn beta(name: &str) -> Result<&'static Beta, String> {
    let known = registry::betas().iter().map(|beta| beta.id);
    registry::beta(name).ok_or_else(|| unknown("header", name, known))
}

pub fn rule(name: &str) -> Result<&'static Rule, String> {
    let known = registry::rules().iter().map(|rule| rule.id);
    registry::rule(name).ok_or_else(|| unknown("rule", name, known))
}

/// `None` for a date after every known version, which must not stop a check.
pub fn api_version(name: &str) -> Result<Option<&'static ApiVersion>, String> {
    if let Some(version) = registry::api_version(name) {
        return Ok(Some(version));
    }
    let known: Vec<&str> = registry::api_versions().iter().map(|version| version.id).collect();
    let is_date = name.split('-').map(str::len).eq([4, 2, 2])
        && name.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    if is_date && known.iter().all(|id| *id < name) {
        return Ok(None);
    }
    Err(format!("unknown API version `{name}`; write {}, or a later date", known.join(", ")))
}
