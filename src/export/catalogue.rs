//! The export of models, platforms, headers, features and the API itself.

use std::fmt::Display;

use serde_json::{Value, json};

use super::parsed;
use super::part::Part::*;
use super::part::{Keys, Part, by_name, each, terse, to_json};
use crate::registry::limits::{CONTEXT_WINDOW, OUTPUT_TOKENS};
use crate::registry::{
    self, ApiVersion, Beta, Claim, Disagreement, Endpoint, Evidence, Feature, HeaderNeed,
    LimitValue, Model, Platform, Setting, Spelling, SupportTable, TargetLimit,
};

pub const OUTDATED: Part = Becomes(&["legacy", "retired", "deprecated"]);

exported! {
    pub fn model(model: Model) with MODEL {
        apart: no_pattern, id;
        keys:
            title: Harmless,
            aliases: LosesItem,
            platform_ids: Harmless => by_name(platform_ids, |own| (own.platform, own.id)),
            other_ids: LosesItem,
            restricted: Harmless,
            default_effort: Altered,
            deprecated: Harmless,
            retired: Set,
            still_on: LosesItem,
            retired_on: Noted("retirement on", &Set) => by_name(retired_on, |own| (own.platform, own.day)),
            predecessor: Harmless,
            sources: Harmless;
        derived:
            "max_output_tokens": Falls => OUTPUT_TOKENS.on(Some(model), registry::default_platform()),
            "context_window": Harmless => CONTEXT_WINDOW.on(Some(model), registry::default_platform());
    }

    pub fn platform(platform: Platform) with PLATFORM {
        apart: no_pattern, id;
        keys:
            title: Harmless,
            own_models: Harmless,
            model_in_url: Harmless,
            body_version: Harmless,
            betas_in_body: Harmless,
            max_request_mb: Falls,
            disputed_request_mb: Harmless,
            serves: Record(&[&SUPPORT]) => support(serves),
            sources: Harmless;
        derived: "model_prefixes": LosesItem => profile_prefixes(platform);
    }

    pub fn spelling(spelling: Spelling) with SPELLING {
        apart: ;
        keys: prefix: Harmless, suffix: Harmless, dotted: TurnedOff, region: Harmless, platform: Harmless, sources: Harmless;
    }

    pub fn beta(beta: Beta) with BETA {
        apart: no_pattern, id;
        keys:
            status: OUTDATED,
            summary: Harmless,
            includes: LosesItem,
            support: Record(&[&SUPPORT]) => self::support(support),
            sources: Harmless,
            evidence: Harmless => self::evidence(evidence);
    }

    pub fn feature(feature: Feature) with FEATURE {
        apart: no_pattern, id;
        keys:
            title: Harmless,
            topic: Harmless,
            rule: Harmless,
            headers: Headers => self::headers(headers),
            support: Record(&[&SUPPORT]) => self::support(support),
            sources: Harmless;
    }

    pub fn setting(setting: Setting) with SETTING {
        apart: ;
        keys:
            pointer: Harmless,
            value: Harmless,
            features: Harmless,
            always_takes: Harmless => each(always_takes, |json| parsed(json));
        derived: "models": Noted("model", &Support) => cells(registry::models(), |model| setting.on_model(model));
    }

    pub fn support(table: SupportTable) with SUPPORT {
        apart: ;
        keys: claims: Harmless => each(claims, |it| terse(claim(it)));
        derived:
            "models": Noted("model", &Support) => cells(registry::models(), |model| table.on_model(model)),
            "platforms": Noted("platform", &Support) => cells(registry::platforms(), |it| table.on_platform(it)),
            "exceptions": Noted("exception for", &Support) => exceptions(table);
    }

    pub fn limit(limit: TargetLimit) with LIMIT {
        apart: no_pattern, id;
        keys: title: Harmless, values: Harmless => each(values, limit_value);
        derived: "models": Noted("model", &Falls) => limit_by_model(limit);
    }

    pub fn api_version(version: ApiVersion) with API_VERSION {
        apart: no_pattern, id;
        keys: summary: Harmless, aliases: LosesItem, sources: Harmless;
    }

    pub fn endpoint(endpoint: Endpoint) with ENDPOINT {
        apart: no_pattern, id;
        keys: title: Harmless, paths: LosesItem, sources: Harmless;
    }

    pub fn disagreement(disagreement: Disagreement) with DISAGREEMENT {
        apart: subject;
        keys: conflict: Harmless, decision: Harmless, sources: Harmless;
    }
}

/// The cells that follow from the claims say what could break, so the claims need no keys for `diff`.
fn claim(claim: &Claim) -> Value {
    let Claim {
        support,
        models,
        platforms,
        even_when_off,
        no_refusal_known,
        note,
        sources,
        evidence,
    } = claim;
    json!({
        "support": support,
        "models": models,
        "platforms": platforms,
        "even_when_off": even_when_off,
        "no_refusal_known": no_refusal_known,
        "note": note,
        "sources": sources,
        "evidence": self::evidence(evidence),
    })
}

pub fn evidence(all: &'static [&'static Evidence]) -> Value {
    each(all, |Evidence { kind, date, url, title }| {
        terse(json!({"kind": kind, "date": date, "url": url, "title": title}))
    })
}

/// The prefixes that are part of the platform's own ids, and no gateway's.
fn profile_prefixes(platform: &Platform) -> Vec<&'static str> {
    let own = registry::spellings().iter().filter(|it| it.region && it.platform == Some(platform));
    own.map(|spelling| spelling.prefix).collect()
}

fn header_need(header: &HeaderNeed) -> Value {
    let HeaderNeed { any_of, need, platforms, note, sources } = header;
    json!({"any_of": any_of, "need": need, "platforms": platforms, "note": note, "sources": sources})
}

pub fn headers(needs: &'static [HeaderNeed]) -> Value {
    each(needs, header_need)
}

fn limit_value(limit: &LimitValue) -> Value {
    let LimitValue { value, models, platforms, sources } = limit;
    terse(json!({"value": value, "models": models, "platforms": platforms, "sources": sources}))
}

/// The limit of each model on the default platform.
fn limit_by_model(limit: &TargetLimit) -> Value {
    terse(by_name(registry::models(), |model| {
        (model, limit.on(Some(model), registry::default_platform()))
    }))
}

/// The support of each record, unless it is unknown.
fn cells<T: Display>(
    records: &'static [&'static T],
    support: impl Fn(&T) -> registry::Support,
) -> Value {
    let known = |record| Some(support(record)).filter(|it| *it != registry::Support::Unknown);
    terse(by_name(records, |&record| (record, known(record))))
}

fn exceptions(table: &SupportTable) -> Value {
    let mut pairs = serde_json::Map::new();
    // The first claim about a pair holds, so it is written last.
    for claim in table.claims.iter().rev() {
        for platform in claim.platforms {
            let pair = |model| (format!("{model} on {platform}"), to_json(claim.support));
            pairs.extend(claim.models.iter().map(pair));
        }
    }
    pairs.into()
}
