//! The registry's answers, held to laws over all its data, so that a corrected fact fails nothing.

use toolspec::registry::{
    self, Deployment, Direction, Model, Observations, Platform, Resolution, ResolveError, Status,
    Support, SupportTable, ToolVersion, models, platforms, versions,
};

fn model(name: &str) -> &'static registry::Model {
    registry::model(name).unwrap()
}

fn pairs() -> impl Iterator<Item = (&'static Model, &'static Platform)> {
    let models = registry::models().iter();
    models.flat_map(|&model| registry::platforms().iter().map(move |&platform| (model, platform)))
}

fn tables() -> impl Iterator<Item = &'static SupportTable> {
    let of_versions = registry::versions().iter().map(|version| &version.support);
    of_versions.chain(registry::features().iter().map(|feature| &feature.support))
}

fn deployment(model: &'static Model, platform: &'static Platform) -> Deployment<'static> {
    Deployment::new(model.id, platform).unwrap()
}

/// Every answer of `resolve` that asks for no capability.
fn resolutions() -> impl Iterator<Item = (&'static Model, &'static Platform, Resolution)> {
    pairs().flat_map(|(model, platform)| {
        let found = registry::families()
            .iter()
            .filter_map(move |family| registry::resolve(family, model, platform, &[]).ok());
        found.map(move |found| (model, platform, found))
    })
}

#[test]
fn every_name_of_a_model_finds_it_in_every_spelling() {
    for &known in registry::models() {
        let own_ids = known.platform_ids.iter().map(|own| &own.id);
        for name in [&known.id].into_iter().chain(known.aliases).chain(own_ids) {
            assert_eq!(model(name), known);
            for spelling in registry::spellings() {
                assert_eq!(model(&format!("{}{name}{}", spelling.prefix, spelling.suffix)), known);
            }
        }
    }
}

#[test]
fn spellings_nest() {
    let spellings = [
        "anthropic/claude-opus-4.8",
        "anthropic/claude-opus-4-8[1m]",
        "bedrock/us-gov.anthropic.claude-opus-4-8",
        "vertex_ai/claude-opus-4-8@default",
        "bedrock/arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-8",
    ];
    assert_eq!(spellings.map(model), [models::CLAUDE_OPUS_4_8; 5]);
    let profile = "arn:aws:bedrock:us-east-1:1:application-inference-profile/abc";
    let others = ["anthropic/", "claude-opus-4.8", "anthropic/gpt", "arn:", profile];
    assert_eq!(others.map(registry::model), [None; 5]);
}

#[test]
fn a_pair_overrules_its_model_and_its_platform_and_else_the_worse_decides() {
    let mut overruled = 0;
    for (table, (model, platform)) in tables().flat_map(|table| pairs().map(move |it| (table, it)))
    {
        let mut claims = table.claims.iter();
        let of_pair =
            claims.find(|it| it.models.contains(&model) && it.platforms.contains(&platform));
        let worse = table.on_model(model).max(table.on_platform(platform));
        let is_placed =
            platform.serves.claims.is_empty() || platform.serves.on_model(model) == Support::Yes;
        let expected = match of_pair {
            Some(claim) => claim.support,
            None if is_placed => worse,
            None => worse.max(Support::Unknown),
        };
        assert_eq!(table.on(model, platform), expected, "{model} on {platform}");
        assert_eq!(deployment(model, platform).support(table), expected);
        overruled += usize::from(expected != worse);
    }
    assert!(overruled > 0);
}

#[test]
fn relations_run_both_ways() {
    for &version in registry::versions() {
        for relation in version.relations {
            let back =
                relation.target.relations.iter().find(|back| back.target == version).unwrap();
            let opposite = match relation.direction {
                Direction::Earlier => Direction::Later,
                Direction::Later => Direction::Earlier,
                peer => peer,
            };
            assert_eq!((back.kind, back.direction), (relation.kind, opposite));
            assert_eq!(version.follows(relation.target), relation.direction == Direction::Earlier);
        }
    }
}

#[test]
fn a_property_is_a_field_exactly_where_it_is_available_on_the_entry() {
    use registry::Availability::{OnlyValues, Yes};
    for version in registry::versions() {
        for property in registry::properties() {
            let is_on_entry = matches!(version.availability(property.id), Yes | OnlyValues);
            assert_eq!(
                version.shape.field(property.id).is_some(),
                is_on_entry,
                "{version} {property}"
            );
        }
    }
}

#[test]
fn resolve_gives_an_entry_with_its_headers_and_offers_only_confirmed_alternatives() {
    for (model, platform, found) in resolutions() {
        let support = |version: &ToolVersion| version.support.on(model, platform);
        assert_ne!(support(found.version), Support::No);
        for other in &found.alternatives {
            assert_eq!(
                [support(other), found.support],
                [Support::Yes; 2],
                "{other}, {model}, {platform}"
            );
            assert_ne!(other.status, Status::Retired);
        }
        assert_eq!(found.model_retired.is_some(), model.is_retired_on(platform));
        assert!(found.model_retired.is_none() || found.support != Support::Yes);
        assert_eq!(found.betas, Vec::from_iter(found.version.headers_on(platform)));
        let entry: serde_json::Value = serde_json::from_str(&found.entry).unwrap();
        assert!(found.version.name.is_none_or(|name| entry["name"] == name));
        assert!(found.placeholders.iter().all(|key| !entry[key].is_null()));
    }
    assert!(resolutions().any(|(.., found)| found.model_retired.is_some()));
    assert!(resolutions().any(|(.., found)| !found.alternatives.is_empty()));
}

#[test]
fn resolve_says_why_there_is_no_version() {
    let (family, platform) = (versions::WEB_SEARCH_20260209.family, registry::default_platform());
    let why = |seen: &Observations, capabilities| {
        let here = seen.deployment("claude-opus-4-8", platform).unwrap();
        here.resolve(family, capabilities).unwrap_err().to_string()
    };
    let mut seen = Observations::default();
    assert!(why(&seen, &["zoom"]).contains("no capability"));
    let needed = &registry::features::PROGRAMMATIC_CALLING.support;
    seen.add(needed, Some("claude-opus-4-8"), platform, false, None);
    assert!(why(&seen, &["dynamic_filtering"]).contains("needs programmatic tool calling"));
    family.versions.iter().for_each(|it| seen.add(&it.support, None, platform, false, None));
    assert!(why(&seen, &[]).contains("web_search_20260209: not offered on anthropic"));

    for (model, platform) in pairs().filter(|(model, it)| it.serves.on_model(model) == Support::No)
    {
        let answer = registry::resolve(family, model, platform, &[]);
        assert!(matches!(answer, Err(ResolveError::ModelNotServed(..))));
    }
}

#[test]
fn resolve_never_picks_between_variants() {
    let here = deployment(models::CLAUDE_OPUS_4_8, platforms::ANTHROPIC);
    let search = |capabilities| here.resolve(registry::families::TOOL_SEARCH, capabilities);
    assert!(matches!(search(&[]), Err(ResolveError::Ambiguous(variants)) if variants.len() >= 2));
    assert!(search(&["bm25"]).unwrap().version.has_capability("bm25"));
}

#[test]
fn one_call_says_whether_a_setting_is_taken() {
    for (model, platform) in pairs() {
        let here = deployment(model, platform);
        let is_available = here.unavailable().is_none();
        for setting in registry::settings() {
            let expected = if is_available { setting.on(model, platform) } else { Support::No };
            let name = setting.to_string();
            assert_eq!(here.takes(&name.replace(": ", "=")).unwrap().support, expected, "{name}");
            for value in setting.always_takes {
                let answer = here.takes(&format!("{name}={value}")).unwrap();
                assert_eq!(answer.support == Support::Yes, is_available, "{name}");
            }
        }
    }
    let here = deployment(models::CLAUDE_OPUS_4_8, platforms::ANTHROPIC);
    assert_eq!(here.takes("temperature=1.0"), here.takes("temperature: 1"));
    assert_eq!(here.takes("strict"), Ok(here.answer(&registry::features::STRICT.support)));
    assert!(here.takes("thinking.type=deep").is_err() && here.takes("colour").is_err());
}

#[test]
fn the_limits_are_those_of_the_model_and_unknown_without_one() {
    for &model in registry::models() {
        let limits = deployment(model, platforms::ANTHROPIC).limits();
        let sizes = [limits.least_cacheable_tokens, limits.output_tokens, limits.context_window];
        assert!(sizes.iter().flatten().is_sorted(), "{model}");
        if let Some(effort) = limits.default_effort {
            let setting = registry::settings().iter().find(|it| it.value == Some(effort)).unwrap();
            assert_ne!(setting.on_model(model), Support::No, "{model}");
        }
    }
    assert_eq!(registry::limits::OUTPUT_TOKENS.on(None, platforms::ANTHROPIC), None);
}

#[test]
fn a_new_model_is_answered_for_by_the_newest_of_its_line() {
    let newest = |line| registry::models().iter().copied().find(|it| it.id.starts_with(line));
    for name in
        ["claude-opus-99", "eu.anthropic.claude-opus-99-1-v1:0", "claude-opus-99.1@20990101"]
    {
        assert_eq!(registry::nearest_model(name), newest("claude-opus-"), "{name}");
    }
    assert_eq!(registry::nearest_model("claude-haiku-99"), newest("claude-haiku-"));
    assert_eq!(registry::nearest_model("claude-opus-4-99"), newest("claude-opus-4-"));
    let strangers =
        ["prod", "claude-opus", "claude-opus-latest", "claude-ode-9", "claude-9", "gpt-9"];
    assert_eq!(strangers.map(registry::nearest_model), [None; 6]);

    for &platform in registry::platforms() {
        let new = Deployment::new("claude-opus-99", platform).unwrap();
        assert_eq!(new.limits().assumed_from, newest("claude-opus-"));
        for table in tables() {
            let (answer, known) = (new.answer(table), table.on(new.model.unwrap(), platform));
            match answer.support {
                Support::Unknown => assert!(known == Support::Unknown || answer.likely() == known),
                stated => assert_eq!(stated, table.on_platform(platform)),
            }
        }
    }
}

#[test]
fn an_assumption_is_an_earlier_models_answer_and_never_makes_an_error() {
    let mut assumptions = 0;
    for (table, (model, platform)) in tables().flat_map(|table| pairs().map(move |it| (table, it)))
    {
        let answer = deployment(model, platform).answer(table);
        let Some(assumed) = answer.assumed else { continue };
        assert_eq!(
            (answer.support, assumed.support),
            (Support::Unknown, table.on(assumed.from, platform))
        );
        assumptions += 1;
    }
    assert!(assumptions > 0);

    let (family, platform) = (registry::families::MEMORY, registry::default_platform());
    let mut seen = Observations::default();
    let known = registry::nearest_model("claude-opus-99").unwrap();
    family
        .versions
        .iter()
        .for_each(|it| seen.add(&it.support, Some(known.id), platform, false, None));
    let found = seen.deployment("claude-opus-99", platform).unwrap().resolve(family, &[]).unwrap();
    assert_eq!(
        (found.support, found.assumed.map(|it| it.support)),
        (Support::Unknown, Some(Support::No))
    );
}

#[test]
fn records_and_words_stand_in_a_config_struct() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Config {
        model: &'static Model,
        platform: &'static Platform,
        tools: Vec<&'static ToolVersion>,
        least: Support,
    }
    let text = r#"{"model":"claude-opus-4-8","platform":"vertex","tools":["bash_20250124"],"least":"yes"}"#;
    let config: Config = serde_json::from_str(text).unwrap();
    assert_eq!((config.platform, config.tools[0]), (platforms::VERTEX, versions::BASH_20250124));
    assert_eq!(serde_json::to_string(&config).unwrap(), text);

    let error = serde_json::from_str::<Config>(&text.replace("bash_2", "bash_1")).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with(r#"unknown tool version "bash_10250124"; expected one such as"#)
    );
    assert_eq!(
        "sure".parse::<Support>().unwrap_err().to_string(),
        r#"unknown support "sure"; expected one of yes, unknown, disputed, no"#
    );
}
