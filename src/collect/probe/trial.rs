//! The smallest request that uses one version or feature.

use serde_json::{Map, Value, json};

use super::question::{ChosenModel, Envelope, Question};
use crate::collect::data::PROBES;
use crate::collect::subject::Subject;
use crate::registry::{self, Endpoint, Feature, Observations, Platform, ToolVersion, endpoints};

#[derive(Clone)]
pub struct Trial {
    pub subject: Subject,
    pub model: ChosenModel,
    pub platform: &'static Platform,
    body: Map<String, Value>,
    betas: Vec<String>,
}

impl Trial {
    /// `None` for a feature that no request can show without something real, such as a file.
    pub fn new(subject: Subject, model: &ChosenModel, platform: &'static Platform) -> Option<Self> {
        let mut betas: Vec<String> =
            subject.needs(platform).map(|need| need.preferred().id.to_owned()).collect();
        let mut body = match subject {
            Subject::Version(version) => with_entry(version, model, platform)?,
            Subject::Feature(feature) => match PROBES.features.get(feature.id) {
                Some(probe) => {
                    betas.extend(probe.betas.iter().cloned());
                    probe.request.clone()
                }
                None => with_setting(feature)?,
            },
            Subject::Header(_) => return None,
        };
        body.entry("messages").or_insert_with(|| PROBES.messages.clone());
        Some(Self { subject, model: model.clone(), platform, body, betas })
    }

    pub fn question(&self, endpoint: &'static Endpoint) -> Question {
        let Self { model, platform, betas, .. } = self;
        let envelope =
            Envelope { model, platform, endpoint, api_version: &PROBES.api_version, betas };
        Question::new(self.body.clone(), &envelope)
    }

    /// False if counting would refuse it for a reason of its own.
    pub fn can_be_counted(&self) -> bool {
        if self.platform.model_in_url {
            return false;
        }
        let as_message = self.question(endpoints::MESSAGES).errors();
        let as_count = self.question(endpoints::COUNT_TOKENS).errors();
        as_count.iter().all(|error| as_message.iter().any(|other| other.rule == error.rule))
    }
}

fn with_entry(
    version: &ToolVersion,
    model: &ChosenModel,
    platform: &'static Platform,
) -> Option<Map<String, Value>> {
    let entry =
        Observations::none().at(None, Some(model.known.like), platform).minimal_entry(version);
    let entry: Value = serde_json::from_str(&entry).ok()?;
    let mut body: Map<String, Value> =
        serde_json::from_str(version.alongside.unwrap_or("{}")).ok()?;
    body.insert("tools".into(), json!([entry]));
    Some(body)
}

/// The first setting that is one value of one key and needs the feature.
fn with_setting(feature: &Feature) -> Option<Map<String, Value>> {
    let mut own = registry::settings().iter().filter(|it| it.features.last() == Some(&feature));
    let (pointer, value) = own.find_map(|setting| Some((setting.pointer, setting.value?)))?;
    let keys = pointer.trim_start_matches('/').rsplit('/');
    let nested = keys.fold(json!(value), |inner, key| json!({key: inner}));
    nested.as_object().cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::{Checker, Options};
    use crate::registry::{Support, default_platform};

    #[test]
    fn each_trial_is_valid_where_its_subject_is_and_uses_it() {
        let platform = default_platform();
        let mut faults = Vec::new();
        for subject in super::super::plan::subjects() {
            let takes =
                |model: &&&registry::Model| subject.support(Some(model), platform) == Support::Yes;
            let Some(model) = registry::models().iter().find(takes) else { continue };
            let chosen = ChosenModel::named(model.id, platform, &Options::default()).unwrap();
            let Some(trial) = Trial::new(subject, &chosen, platform) else { continue };
            let question = trial.question(endpoints::MESSAGES);
            let errors = question.errors().into_iter();
            faults.extend(errors.map(|error| format!("{} on {model}: {error}", subject.id())));
            if let Subject::Feature(feature) = subject {
                let used = Checker::new(question.options()).features_used(&question.body.unwrap());
                if !used.unwrap().iter().any(|(used, _)| *used == feature) {
                    faults.push(format!("{feature} is not used"));
                }
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
