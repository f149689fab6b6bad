//! How to send a version and how to move to it, for the reference sections and the page.

use serde_json::value::RawValue;

use crate::export::ids;
use crate::registry::{self, Availability, Feature, Platform, Property, PropertyUse, ToolVersion};

use super::labels::Labels;

/// The parts of a request that one tool needs.
pub struct Sample {
    /// The HTTP header's line, unless none is needed or the platform reads betas from the body.
    pub header: Option<String>,
    /// A JSON object of top-level keys.
    pub body: String,
}

pub fn sample(version: &ToolVersion, entry: &str, platform: &'static Platform) -> Sample {
    let betas = ids(version.headers_on(platform));
    let in_body = platform.betas_in_body && !betas.is_empty();
    let in_header = !platform.betas_in_body && !betas.is_empty();
    let mut keys = Vec::new();
    if in_body {
        keys.push(format!("  \"anthropic_beta\": {}", serde_json::json!(betas)));
    }
    let fields: Vec<_> =
        members(entry).iter().map(|(key, value)| format!("    \"{key}\": {value}")).collect();
    keys.push(format!("  \"tools\": [{{\n{}\n  }}]", fields.join(",\n")));
    for (key, value) in members(version.alongside.unwrap_or("{}")) {
        keys.push(format!("  \"{key}\": {value}"));
    }
    Sample {
        header: in_header.then(|| format!("anthropic-beta: {}", betas.join(","))),
        body: format!("{{\n{}\n}}", keys.join(",\n")),
    }
}

/// The members of one of the registry's JSON objects, in the order of its text.
fn members(object: &str) -> Vec<(&str, &str)> {
    let members: std::collections::BTreeMap<&str, &RawValue> =
        serde_json::from_str(object).expect("the generator writes JSON objects");
    let mut members: Vec<_> = members.into_iter().map(|(key, value)| (key, value.get())).collect();
    // Each value is a slice of `object`, so its address is its place.
    members.sort_by_key(|(_, value)| value.as_ptr());
    members
}

/// The required fields, whose values in a minimal entry are only examples.
pub fn placeholders(version: &ToolVersion) -> impl Iterator<Item = &'static str> {
    let fields = version.shape.fields.iter();
    fields.filter(|field| field.required && field.example.is_some()).map(|field| field.name)
}

/// The feature that setting a common property uses.
pub fn property_feature(property: &Property) -> Option<&'static Feature> {
    registry::versions().iter().find_map(|version| version.shape.field(property.id)?.feature)
}

/// Where a version takes a common property, as prose.
pub fn availability(labels: &Labels, used: &PropertyUse) -> String {
    let say = |key| labels.get(key).unwrap_or(key).to_owned();
    match used.availability {
        Availability::Yes => say("in-entry"),
        Availability::No => say("nowhere"),
        Availability::OnlyValues => format!("{}: {}", say("only-values"), quoted(used.values)),
        other => say(other.as_str()),
    }
}

/// What to change in a request to go from one version to another, as prose.
pub fn steps(
    labels: &Labels,
    from: &ToolVersion,
    to: &ToolVersion,
    platform: &'static Platform,
) -> Vec<String> {
    let keys = |version: &ToolVersion| ids(version.shape.fields.iter().map(|field| field.name));
    let headers = |version: &ToolVersion| ids(version.headers_on(platform));
    let commands = |version: &ToolVersion| {
        let commands = version.input.iter().flat_map(|input| input.variants).map(|it| it.name);
        let members = version.toolset.iter().flat_map(|toolset| toolset.members).map(|it| it.name);
        ids(commands.chain(members))
    };
    let callers = |version: &ToolVersion| ids(version.default_callers);
    let is_moved = |key: &String| to.availability(key) == Availability::PerMember;
    let (moved, removed) = only_in(keys(from), keys(to)).into_iter().partition(is_moved);
    // A single tool that becomes a toolset.
    let toolset = if from.toolset.is_none() { to.toolset.as_ref() } else { None };
    let switches = if toolset.is_some() { from.command_switches } else { &[] };
    let new_name = if to.name == from.name { None } else { to.name };
    let changes = [
        ("step.type", vec![to.id.to_owned()]),
        ("step.name", ids(new_name)),
        ("step.remove", removed),
        ("step.move", moved),
        ("step.switch", ids(switches.iter().map(|it| it.command))),
        ("step.new-fields", only_in(keys(to), keys(from))),
        ("step.drop-header", only_in(headers(from), headers(to))),
        ("step.add-header", only_in(headers(to), headers(from))),
        ("step.members", ids(toolset.map(|toolset| toolset.name))),
        ("step.new-commands", only_in(commands(to), commands(from))),
        ("step.gone-commands", only_in(commands(from), commands(to))),
        ("step.callers", only_in(callers(to), callers(from))),
    ];
    let steps = changes
        .into_iter()
        .filter(|(_, words)| !words.is_empty())
        .map(|(key, words)| labels.get(key).unwrap_or(key).replace("%s", &quoted(&words)));
    let note = to.migration.as_ref().map(|migration| {
        labels.get(&format!("migration.{to}")).unwrap_or(migration.note).to_owned()
    });
    steps.chain(note).collect()
}

fn only_in(mut these: Vec<String>, those: Vec<String>) -> Vec<String> {
    these.retain(|word| !those.contains(word));
    these
}

fn quoted(words: &[impl std::fmt::Display]) -> String {
    words.iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}
