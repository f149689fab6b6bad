//! The examples of the error rules, as requests that test the rules themselves.

use serde_json::{Map, Value};

use super::question::{ChosenModel, Envelope, Question};
use crate::collect::data::PROBES;
use crate::registry::{self, Example, Platform, Rule, Severity, endpoints};
use crate::request::{BODY_KEY, SDK_KEY};

/// An example that was grown to a limit would be billed for all its input if the limit has moved.
const MAX_EXAMPLE_BYTES: usize = 16 << 10;

/// Both examples of each rule that still shows the rule on one of the models, with one output token.
pub fn questions(models: &[ChosenModel], platform: &'static Platform) -> Vec<Question> {
    let mut questions = Vec::new();
    for rule in registry::rules().iter().filter(|rule| rule.severity == Severity::Error) {
        let pair = models.iter().find_map(|model| pair(rule, model, models, platform));
        for question in pair.into_iter().flatten() {
            if !questions.contains(&question) {
                questions.push(question);
            }
        }
    }
    questions
}

fn pair(
    rule: &'static Rule,
    model: &ChosenModel,
    chosen: &[ChosenModel],
    platform: &'static Platform,
) -> Option<[Question; 2]> {
    let bad = question(&rule.bad, model, platform)?;
    let errors = bad.errors();
    if errors.is_empty() || errors.iter().any(|error| error.rule != rule) {
        return None;
    }
    // Where the rule is about the model, the good example needs another one.
    let mut good =
        [model].into_iter().chain(chosen).filter_map(|m| question(&rule.good, m, platform));
    Some([bad, good.find(|good| good.errors().is_empty())?])
}

fn question(
    example: &Example,
    model: &ChosenModel,
    platform: &'static Platform,
) -> Option<Question> {
    let endpoint = example.endpoint.unwrap_or(endpoints::MESSAGES);
    let repeats = example.repeat.as_ref().map_or(1, |repeat| repeat.times);
    if endpoint == endpoints::BATCHES || repeats > MAX_EXAMPLE_BYTES {
        return None;
    }
    let text = example.text();
    if text.len() > MAX_EXAMPLE_BYTES {
        return None;
    }
    let mut body: Map<String, Value> = serde_json::from_str(&text).ok()?;
    if needs_something_real(&Value::Object(body.clone())) || !body.contains_key("messages") {
        return None;
    }
    let listed = [body.remove(SDK_KEY), body.remove(BODY_KEY)].into_iter().flatten().next();
    let betas: Vec<String> = listed.map_or(Ok(Vec::new()), serde_json::from_value).ok()?;
    let api_version = example.api_version.map_or(PROBES.api_version.as_str(), |version| version.id);
    Some(Question::new(body, &Envelope { model, platform, endpoint, api_version, betas: &betas }))
}

fn needs_something_real(value: &Value) -> bool {
    match value {
        Value::String(text) => PROBES.not_sent.contains(text),
        Value::Array(items) => items.iter().any(needs_something_real),
        Value::Object(members) => (members.iter())
            .any(|(key, value)| PROBES.not_sent.contains(key) || needs_something_real(value)),
        _ => false,
    }
}
