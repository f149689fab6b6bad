//! Toolset settings, `resolve`, equivalent spellings and the cached prefix.

use proptest::prelude::*;
use proptest::{collection, option, sample};
use serde_json::{Value, json};
use toolspec::cache::{Outcome, Prefix};
use toolspec::calls::Router;
use toolspec::registry::{self, Severity};

use crate::for_all;
use crate::shapes::valid;
use crate::support::*;

#[test]
fn configs_agree_with_a_model_of_the_reference_page() {
    let setting =
        |usual: Option<bool>| prop_oneof![30 => Just(usual), 1 => option::of(any::<bool>())];
    for version in registry::versions() {
        let Some(members) = version.toolset.as_ref().map(|toolset| toolset.members) else {
            continue;
        };
        let settings =
            any::<(Option<bool>, Option<bool>)>().prop_flat_map(|(enabled, deferred)| {
                collection::vec((setting(enabled), setting(deferred)), members.len())
            });
        for_all(256, settings, |settings| {
            let effective = members.iter().zip(&settings).map(|(member, (enabled, deferred))| {
                (member.name, enabled.unwrap_or(member.enabled), deferred.unwrap_or(false))
            });
            let on: Vec<_> = effective.clone().filter(|(_, enabled, _)| *enabled).collect();
            let expected = match on.iter().filter(|(.., deferred)| *deferred).count() {
                _ if on.is_empty() => vec!["error toolset-all-disabled /0/configs"],
                deferred if deferred > 0 && deferred < on.len() => {
                    vec!["error toolset-mixed-deferral /0/configs"]
                }
                _ => vec![],
            };
            let given =
                |(enabled, deferred): &(Option<bool>, Option<bool>)| -> serde_json::Map<_, _> {
                    [("enabled", enabled), ("defer_loading", deferred)]
                        .into_iter()
                        .filter_map(|(key, value)| Some((key.to_owned(), json!((*value)?))))
                        .collect()
                };
            let with_empty = members
                .iter()
                .zip(&settings)
                .map(|(member, setting)| (member.name, given(setting)));
            let spellings: [Value; 3] = [
                with_empty.clone().filter(|(_, config)| !config.is_empty()).collect(),
                with_empty.collect(),
                effective
                    .map(|(name, enabled, deferred)| {
                        (name, json!({"enabled": enabled, "defer_loading": deferred}))
                    })
                    .collect(),
            ];
            for configs in spellings {
                let tools = json!([{"type": version.id, "configs": configs}]);
                assert_eq!(errors(&check(&tools)), expected);
                let router = Router::new(&tools).unwrap();
                assert!(
                    router
                        .toolsets()
                        .next()
                        .unwrap()
                        .members
                        .iter()
                        .map(|member| member.name)
                        .eq(on.iter().map(|(name, ..)| *name))
                );
            }
        });
    }
}

#[test]
fn whatever_resolve_returns_checks_clean() {
    let mut resolved = std::collections::BTreeSet::new();
    let places = registry::models()
        .iter()
        .flat_map(|&model| registry::platforms().iter().map(move |&platform| (model, platform)));
    for (model, platform) in places {
        for &family in registry::families() {
            for wanted in
                family.capabilities.iter().map(|capability| vec![capability.id]).chain([vec![]])
            {
                let Ok(found) = registry::resolve(family, model, platform, &wanted) else {
                    continue;
                };
                let mut request: Value =
                    serde_json::from_str(found.version.alongside.unwrap_or("{}")).unwrap();
                (request["model"], request["messages"]) = (model.id.into(), json!([]));
                request["betas"] = found.betas.iter().map(|beta| beta.id).collect();
                request["tools"] = json!([serde_json::from_str::<Value>(&found.entry).unwrap()]);
                let report = checker_on(platform).check_value(&request).unwrap();
                assert!(
                    report.diagnostics.iter().all(|found| found.severity != Severity::Error
                        && found.rule.id != "beta-missing"),
                    "{request} on {platform}: {:?}",
                    lines(&report)
                );
                assert!(
                    wanted.iter().all(|name| found.version.has_capability(name))
                        && report.required_betas == found.betas
                );
                resolved.insert(family.id);
            }
        }
    }
    assert_eq!(resolved.len(), registry::families().len());
}

#[test]
fn equivalent_callers_and_aliases_change_no_verdict() {
    let entry =
        prop::strategy::Union::new(registry::versions().iter().map(|version| valid(version.shape)));
    let strategy = (
        collection::vec(entry, 1..5),
        sample::select(registry::models()),
        sample::select(registry::platforms()),
    );
    for_all(512, strategy, |(tools, model, platform)| {
        let mut respelt = tools.clone();
        for entry in &mut respelt {
            if let Some(version) = entry["type"].as_str().and_then(registry::version) {
                entry["type"] = version
                    .aliases
                    .iter()
                    .find(|alias| entry["type"] != **alias)
                    .unwrap_or(&version.id)
                    .to_owned()
                    .into();
            }
            for item in
                entry.get_mut("allowed_callers").and_then(Value::as_array_mut).into_iter().flatten()
            {
                let caller = registry::caller(item.as_str().unwrap()).unwrap();
                let twin = registry::callers().iter().find(|other| {
                    **other != caller && other.response_tag() == caller.response_tag()
                });
                *item = twin.unwrap_or(&caller).id.into();
            }
        }
        let verdict = |tools| {
            lines(
                &checker_on(platform)
                    .check_value(
                        &json!({"model": model.id, "betas": [], "messages": [], "tools": tools}),
                    )
                    .unwrap(),
            )
        };
        assert_eq!(verdict(&tools), verdict(&respelt));
    });
}

fn catalogue() -> impl Strategy<Value = Vec<Value>> {
    let tool = |(number, (description, marked)): (usize, (String, bool))| json!({"name": format!("tool_{number}"), "description": description, "input_schema": {"type": "object"}, "cache_control": marked.then(|| json!({"type": "ephemeral"}))});
    collection::vec(("[a-c]{0,2}", any::<bool>()), 2..8)
        .prop_map(move |tools| tools.into_iter().enumerate().map(tool).collect())
}

fn outcome(before: &[Value], after: &[Value]) -> Outcome {
    let prefix = |tools| Prefix::of(&json!(tools).to_string()).unwrap();
    prefix(before).compare(&prefix(after)).tools_prefix
}

#[test]
fn adding_a_deferred_tool_never_changes_the_prefix() {
    let deferrable = registry::versions()
        .iter()
        .filter(|version| version.availability("defer_loading") == registry::Availability::Yes);
    let entry = prop::strategy::Union::new(deferrable.map(|version| valid(version.shape)));
    for_all(256, (catalogue(), entry, any::<sample::Index>()), |(before, mut entry, place)| {
        entry["defer_loading"] = true.into();
        let mut after = before.clone();
        after.insert(place.index(before.len() + 1), entry);
        assert_eq!(outcome(&before, &after), Outcome::Survives);
    });
}

#[test]
fn changing_a_loaded_tool_always_does() {
    for_all(256, (catalogue(), any::<sample::Index>(), 0..4), |(before, place, change)| {
        let (mut after, place) = (before.clone(), place.index(before.len()));
        match change {
            0 => after[place]["name"] = "other".into(),
            1 => after[place]["description"] = "other".into(),
            2 => after[place]["input_schema"]["required"] = json!(["other"]),
            _ => after.swap(place, (place + 1) % before.len()),
        }
        assert_eq!(outcome(&before, &after), Outcome::Breaks);
    });
}
