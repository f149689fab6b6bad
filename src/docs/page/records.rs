//! What the page says whatever the model and platform. `script/data.js` has the types.

use serde_json::{Value, json};

use super::conditions;
use crate::docs::labels::Labels;
use crate::docs::subject::{self, Subject};
use crate::docs::{families, latest_first, usage, words};
use crate::export::ids;
use crate::registry::{
    self, Direction, Evidence, Example, HeaderNeed, Model, Need, Platform, Refusal, Relation, Rule,
    Support, ToolVersion,
};

/// The rows of the grids.
pub fn subjects() -> Vec<Subject> {
    let versions = families().into_iter().flat_map(|family| latest_first(family.versions.to_vec()));
    versions
        .map(Subject::Version)
        .chain(subject::tool_features())
        .chain(subject::settings())
        .collect()
}

pub fn all(subjects: &[Subject]) -> Value {
    let limits = (registry::limits().iter())
        .map(|limit| json!({"title": limit.title, "keys": conditions::bounded_by(limit)}));
    let families = families().into_iter().map(|family| {
        json!({"id": family.id, "title": family.title, "execution": family.execution.as_str()})
    });
    let rules = registry::rules().iter().map(|it| rule(it));
    let refusals = registry::refusals().iter().map(|it| refusal(it));
    json!({
        "defaultPlatform": registry::default_platform().id,
        "models": registry::models().iter().map(|it| model(it)).collect::<Value>(),
        "platforms": registry::platforms().iter().map(|it| platform(it)).collect::<Value>(),
        "families": families.collect::<Value>(),
        "subjects": subjects.iter().copied().map(subject).collect::<Value>(),
        "limits": limits.collect::<Value>(),
        "causes": rules.chain(refusals).collect::<Value>(),
    })
}

pub fn evidence(sources: &[&Evidence]) -> Value {
    let record = |it: &&Evidence| json!({"kind": it.kind.as_str(), "date": it.date, "url": it.url, "title": it.title});
    sources.iter().map(record).collect()
}

fn platform(platform: &Platform) -> Value {
    let spellings = registry::spellings().iter();
    let regions = spellings.filter(|it| it.region && it.platform == Some(platform));
    json!({
        "id": platform.id,
        "title": platform.title,
        "modelInUrl": platform.model_in_url,
        "regions": regions.map(|it| it.prefix).collect::<Value>(),
    })
}

fn model(model: &Model) -> Value {
    let own = model.platform_ids.iter().map(|own| own.id).filter(|id| *id != model.id);
    let mut names: Vec<_> =
        model.aliases.iter().chain(model.other_ids).copied().chain(own).collect();
    names.dedup();
    json!({
        "id": model.id,
        "title": model.title,
        "short": words::short_title(model),
        "names": names,
        "restricted": model.restricted,
    })
}

fn subject(subject: Subject) -> Value {
    let mut record = match subject {
        Subject::Version(it) => json!({"id": it.id, "sources": it.sources, "version": version(it)}),
        Subject::Feature(it) => json!({"id": format!("feature-{it}"), "sources": it.sources}),
        Subject::Setting(setting) => {
            let mut sources: Vec<_> = setting.features.iter().flat_map(|it| it.sources).collect();
            sources.dedup();
            json!({
                "id": format!("setting-{setting}").replace(": ", "-"),
                "sources": sources,
                "setting": {
                    "features": setting.features.iter().map(|it| it.title).collect::<Value>(),
                    "alwaysTakes": setting.always_takes,
                },
            })
        }
    };
    record["title"] = subject.title().into();
    record["view"] = if subject.topic().is_some() { "settings" } else { "support" }.into();
    record["group"] = match subject {
        Subject::Version(version) => version.family.title,
        _ => subject.topic().unwrap_or("Features of tools"),
    }
    .into();
    let offers = registry::platforms().iter().filter(|platform| {
        let works = |model: &&Model| {
            matches!(subject.on(model, platform), Support::Yes | Support::Disputed)
        };
        subject.support(|table| table.on_platform(platform)) == Support::Yes
            || registry::models().iter().any(works)
    });
    let (former, current): (Vec<_>, Vec<_>) =
        subject.headers().into_iter().partition(|need| need.need == Need::Former);
    let names = |needs: Vec<&HeaderNeed>| {
        let mut names = ids(needs.iter().flat_map(|need| need.any_of));
        names.dedup();
        names
    };
    record["offeredOn"] = ids(offers).into();
    record["headers"] = names(current).into();
    record["formerHeaders"] = names(former).into();
    record
}

fn version(version: &'static ToolVersion) -> Value {
    let labels = Labels::default();
    let members = version.toolset.iter().flat_map(|toolset| toolset.members).map(|member| {
        let result = labels.get(&format!("result.{}", member.result));
        json!([member.name, member.enabled, words::input(member.input), result])
    });
    let capabilities = version.capabilities.iter().map(|capability| {
        json!([capability.id, capability.summary, version.adds.contains(capability)])
    });
    let relation = |relation: &Relation| {
        json!({
            "target": relation.target.id,
            "direction": relation.direction.as_str(),
            "advice": labels.get(&format!("relation.{}", relation.kind)),
        })
    };
    let is_first = version.relations.iter().all(|it| it.direction != Direction::Earlier);
    let properties = (version.properties.iter())
        .map(|used| json!([used.property.id, usage::availability(&labels, used)]));
    json!({
            "family": version.family.id,
            "status": version.status.as_str(),
            "aliases": version.aliases,
            "first": is_first,
            "capabilities": capabilities.collect::<Value>(),
            "relations": version.relations.iter().map(relation).collect::<Value>(),
            "fields": words::fields(version),
            "properties": properties.collect::<Value>(),
            "members": members.collect::<Value>(),
            "commands": words::commands(version),
    })
}

fn rule(rule: &Rule) -> Value {
    let example = |example: &Example| {
        let repeat = example.repeat.as_ref().map(|repeat| json!([repeat.at, repeat.times]));
        let target = [
            (example.platform != registry::default_platform()).then_some(example.platform.title),
            example.api_version.map(|version| version.id),
            example.endpoint.map(|endpoint| endpoint.title),
        ];
        let target: Vec<_> = target.into_iter().flatten().collect();
        json!({"request": example.request, "target": target, "repeat": repeat})
    };
    let limits = rule.limits.iter().map(|limit| json!([limit.name, [limit.value.to_string()]]));
    let lists = rule.lists.iter().map(|list| json!([list.name, list.words]));
    json!({
        "id": rule.id,
        "terms": limits.chain(lists).collect::<Value>(),
        "group": rule.group,
        "severity": rule.severity.as_str(),
        "summary": rule.summary,
        "explanation": rule.explanation,
        "help": rule.help,
        "says": rule.service_says,
        "examples": [example(&rule.bad), example(&rule.good)],
        "evidence": evidence(rule.evidence),
    })
}

fn refusal(refusal: &Refusal) -> Value {
    json!({
        "id": refusal.id,
        "group": "Refusals that the request does not show",
        "severity": "refusal",
        "summary": refusal.cause,
        "explanation": "",
        "help": refusal.remedy,
        "says": refusal.service_says,
        "examples": [],
        "evidence": evidence(refusal.evidence),
    })
}
