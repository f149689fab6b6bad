//! Writes observations one to a line, so that a person can read, edit and compare them.

use super::format::{Observation, ObservationsFile, Verdict};

impl ObservationsFile {
    pub fn to_yaml(&self) -> String {
        let models = self.models.iter().map(|(id, model)| {
            let mark = if model.assumed { ", assumed: true" } else { "" };
            format!("{}: {{like: {}{mark}}}", scalar(id), scalar(&model.like))
        });
        let headers = self.headers.iter().map(|name| format!("- {}", scalar(name)));
        let observations = self.observations.iter().map(|it| format!("- {}", mapping(it)));
        [
            format!("format: {}\n", self.format),
            section("models", models),
            section("headers", headers),
            section("observations", observations),
        ]
        .concat()
    }
}

fn section(key: &str, lines: impl Iterator<Item = String>) -> String {
    let body: String = lines.map(|line| format!("  {line}\n")).collect();
    if body.is_empty() { body } else { format!("{key}:\n{body}") }
}

fn mapping(observation: &Observation) -> String {
    let Observation { version, feature, header, model, platform, is, date, source } = observation;
    let verdict = if *is == Verdict::Accepted { "accepted" } else { "refused" };
    let members = [
        ("version", version.as_deref().map(scalar)),
        ("feature", feature.as_deref().map(scalar)),
        ("header", header.as_deref().map(scalar)),
        ("model", model.as_deref().map(scalar)),
        ("platform", Some(scalar(platform))),
        ("is", Some(verdict.to_owned())),
        ("date", date.as_deref().map(scalar)),
        ("source", source.as_deref().map(scalar)),
    ];
    let given = members.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)));
    format!("{{{}}}", Vec::from_iter(given).join(", "))
}

/// A name as it is, and any other text as a JSON string, which is YAML too.
fn scalar(text: &str) -> String {
    let is_name = text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    let reads_as_text =
        || serde_yaml::from_str::<serde_yaml::Value>(text).is_ok_and(|it| it.is_string());
    if is_name && reads_as_text() {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string()
    }
}
