//! Reads a file of observations into the registry's [`Observations`].

mod format;
mod line;
#[cfg(feature = "cli")]
mod write;

use std::str::FromStr;

#[allow(unused_imports, reason = "only the command writes observations")]
pub use format::{AddedModel, Observation, ObservationsFile, Verdict};

use super::{ConfigError, names};
use crate::registry::{self, Observations, SupportTable};
use format::{FORMAT, Observed, check_date};

/// What is wrong with the value that `path` leads to.
struct BadValue {
    path: Vec<String>,
    message: String,
}

fn bad_value(path: &[&str], message: impl Into<String>) -> BadValue {
    BadValue { path: path.iter().map(|&step| step.to_owned()).collect(), message: message.into() }
}

impl FromStr for Observations {
    type Err = ConfigError;

    fn from_str(yaml: &str) -> Result<Self, ConfigError> {
        let mut observations = Self::default();
        read(yaml, &mut observations)?;
        Ok(observations)
    }
}

/// Adds what a file says to `all`, whose models and headers it may name.
pub fn read(yaml: &str, all: &mut Observations) -> Result<(), ConfigError> {
    let yaml = yaml.trim_start_matches('\u{feff}');
    let file: Option<ObservationsFile> = serde_yaml::from_str(yaml).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        ConfigError::new(error.location().map(|place| place.line()), cause)
    })?;
    // A shell empties the file before `toolspec observe`, which is to fill it, reads it.
    add_file(&file.unwrap_or_default(), all)
        .map_err(|bad| ConfigError::new(line::line_of(yaml, &bad.path), bad.message))
}

fn add_file(file: &ObservationsFile, all: &mut Observations) -> Result<(), BadValue> {
    if file.format != FORMAT {
        let message =
            format!("this toolspec reads observations of format {FORMAT}, not {}", file.format);
        return Err(bad_value(&["format"], message));
    }
    for (id, model) in &file.models {
        let like = registry::model(&model.like)
            .ok_or_else(|| bad_value(&["models", id, "like"], names::unknown_model(&model.like)))?;
        if model.assumed {
            all.assume_model(id, like);
        } else {
            all.add_model(id, like);
        }
    }
    for name in &file.headers {
        all.add_header(name);
    }
    for (index, observation) in file.observations.iter().enumerate() {
        add_observation(observation, all).map_err(|mut bad| {
            bad.path.splice(0..0, ["observations".to_owned(), index.to_string()]);
            bad
        })?;
    }
    Ok(())
}

fn add_observation(observation: &Observation, all: &mut Observations) -> Result<(), BadValue> {
    let Observation { model, platform, is, date, .. } = observation;
    let table = table_of(observation, all)?;
    let platform =
        names::platform(platform).map_err(|message| bad_value(&["platform"], message))?;
    if let Some(name) = model
        && registry::model(name).is_none()
        && !all.adds_model(name)
    {
        let message = format!("{} (a new one goes under `models`)", names::unknown_model(name));
        return Err(bad_value(&["model"], message));
    }
    if let Some(date) = date {
        check_date(date).map_err(|message| bad_value(&["date"], message))?;
    }
    if let Some(table) = table {
        all.add(table, model.as_deref(), platform, *is == Verdict::Accepted, date.as_deref());
    }
    Ok(())
}

/// `None` for an added header, which has no claims to correct.
fn table_of(
    observation: &Observation,
    all: &Observations,
) -> Result<Option<&'static SupportTable>, BadValue> {
    let table = match observation.subject().map_err(|message| bad_value(&[], message))? {
        Observed::Version(name) => {
            &names::version(name).map_err(|message| bad_value(&["version"], message))?.support
        }
        Observed::Feature(name) => {
            &names::feature(name).map_err(|message| bad_value(&["feature"], message))?.support
        }
        Observed::Header(name) => match names::beta(name) {
            Ok(beta) => &beta.support,
            Err(_) if all.adds_header(name) => return Ok(None),
            Err(message) => {
                let message = format!("{message} (a new one goes under `headers`)");
                return Err(bad_value(&["header"], message));
            }
        },
    };
    Ok(Some(table))
}
