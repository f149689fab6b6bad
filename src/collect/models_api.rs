//! What an answer of the Models API shows.

use serde_json::Value;

use super::data::PROBES;
use super::subject::{Cell, ModelId, Sighting, Subject, Witness};
use crate::config::observations::Verdict;
use crate::registry::{Platform, limits};

#[derive(Default)]
pub struct Catalogue {
    pub sightings: Vec<Sighting>,
    /// Limits and retirements that differ from the registry's. No observation can hold those.
    pub differences: Vec<String>,
}

/// Whether the URL asks for the list of models, or for one of them.
pub fn is_asked_by(url: &str) -> bool {
    let path = url.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
    let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
    [path, parent].iter().any(|path| path.ends_with(&PROBES.models_api.path))
}

pub fn read(answer: &str, platform: &'static Platform) -> serde_json::Result<Catalogue> {
    let answer: Value = serde_json::from_str(answer)?;
    let listed = answer["data"].as_array().map_or(std::slice::from_ref(&answer), Vec::as_slice);
    let mut catalogue = Catalogue::default();
    for info in listed {
        let Some(model) = info["id"].as_str().and_then(ModelId::named) else { continue };
        let is_retired = info["lifecycle"] == PROBES.models_api.retired.as_str();
        if !is_retired {
            catalogue.sightings.extend(capabilities(info, &model, platform));
        }
        if !model.is_new() {
            catalogue.differences.extend(differences(info, &model, is_retired, platform));
        }
    }
    Ok(catalogue)
}

fn capabilities(info: &Value, model: &ModelId, platform: &'static Platform) -> Vec<Sighting> {
    let mut sightings = Vec::new();
    for (pointer, names) in &PROBES.models_api.capabilities {
        let capability = info["capabilities"].pointer(pointer);
        let verdict = match capability.and_then(|capability| capability["supported"].as_bool()) {
            Some(true) => Verdict::Accepted,
            Some(false) => Verdict::Refused,
            None => continue,
        };
        for subject in names.iter().filter_map(|name| Subject::named(name)) {
            let cell = Cell { subject, model: Some(model.clone()), platform };
            sightings.push(Sighting { cell, verdict, witness: Witness::ModelsApi });
        }
    }
    sightings
}

fn differences(
    info: &Value,
    model: &ModelId,
    is_retired: bool,
    platform: &Platform,
) -> Vec<String> {
    let model = model.like;
    let mut differences = Vec::new();
    for (key, limit) in
        [("max_tokens", limits::OUTPUT_TOKENS), ("max_input_tokens", limits::CONTEXT_WINDOW)]
    {
        let ours = limit.on(Some(model), platform);
        if let Some(theirs) = info[key].as_u64()
            && ours.map(|ours| ours as u64) != Some(theirs)
        {
            let ours = ours.map_or("none".to_owned(), |ours| ours.to_string());
            differences.push(format!("{model}: `{key}` is {theirs}; the registry has {ours}"));
        }
    }
    let retires_at = info["retires_at"].as_str().and_then(|time| time.split('T').next());
    let is_day = |day: &&str| day.chars().all(|c| c.is_ascii_digit() || c == '-');
    if is_retired && !model.is_retired_on(platform) {
        differences.push(format!("{model}: it is retired; the registry has it served"));
    } else if let Some(day) = retires_at.filter(is_day)
        && !is_retired
        && model.retirement_on(platform) != Some(day)
    {
        differences.push(format!("{model}: it retires on {day}, which the registry lacks"));
    }
    differences
}
