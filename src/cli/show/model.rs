//! A model on one platform: whether it is served, its limits, and the settings and tools it takes.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::sections::{self, Rows};
use crate::cli::args::Format;
use crate::cli::query::caveat;
use crate::cli::terminal::{json_line, plain};
use crate::export::{Answered, merged, object_of, parsed};
use crate::registry::{self, Answer, Deployment, Feature, Setting, Support, TargetLimit};

pub fn show(out: &mut dyn Write, format: Format, here: &Deployment<'_>) -> io::Result<()> {
    match format {
        Format::Json => json_line(out, &record(here)),
        Format::Human => describe(out, here),
    }
}

fn limits(here: &Deployment<'_>) -> Vec<(&'static TargetLimit, usize)> {
    let all = registry::limits().iter();
    all.filter_map(|&limit| Some((limit, limit.on(here.model, here.platform)?))).collect()
}

/// What depends on the model but is neither a tool nor a key of the request, such as a prefill.
fn features() -> impl Iterator<Item = &'static Feature> {
    registry::features().iter().copied().filter(|feature| {
        feature.support.claims.iter().any(|claim| !claim.models.is_empty())
            && !registry::settings().iter().any(|setting| setting.features.contains(feature))
    })
}

fn record(here: &Deployment<'_>) -> Value {
    let setting = |setting: &Setting| {
        let always_takes: Value = setting.always_takes.iter().map(|text| parsed(text)).collect();
        let keys = json!({"pointer": setting.pointer, "value": setting.value, "always_takes": always_takes});
        merged(keys, json!(Answered::from(here.setting(setting))))
    };
    let features = Vec::from_iter(features().map(|it| (it.id, here.answer(&it.support))));
    let tools =
        Vec::from_iter(registry::versions().iter().map(|it| (it.id, here.answer(&it.support))));
    let (model, platform) = (here.known_model(), here.platform);
    json!({
        "model": here.model_id(),
        "assumed_from": here.assumed_from(),
        "title": model.map(|model| model.title),
        "aliases": model.map_or(&[][..], |model| model.aliases),
        "platform": platform,
        "id_on_platform": model.and_then(|model| model.id_on(platform)),
        "unavailable": here.unavailable(),
        "restricted": model.is_some_and(|model| model.restricted),
        "deprecated": model.and_then(|model| model.deprecated),
        "retirement": model.and_then(|model| model.retirement_on(platform)),
        "default_effort": here.limits().default_effort,
        "limits": object_of(limits(here).into_iter()),
        "settings": registry::settings().iter().map(setting).collect::<Value>(),
        "features": supports(&features),
        "tools": supports(&tools),
        "assumed": {"features": assumptions(&features), "tools": assumptions(&tools)},
        "sources": model.map_or(&[][..], |model| model.sources),
    })
}

fn supports(answers: &[(&str, Answer)]) -> Value {
    object_of(answers.iter().map(|(id, answer)| (id, answer.support)))
}

fn assumptions(answers: &[(&str, Answer)]) -> Value {
    object_of(answers.iter().filter_map(|(id, answer)| Some((id, answer.assumed?.support))))
}

fn describe(out: &mut dyn Write, here: &Deployment<'_>) -> io::Result<()> {
    let title = match (here.known_model(), here.model) {
        (None, Some(like)) => format!("like {}", like.title),
        (model, _) => model.map_or("", |model| model.title).to_owned(),
    };
    let id = plain(here.model_id().unwrap_or_default());
    writeln!(out, "{id}: {title}, on {}", here.platform.title)?;
    if let Some(caveat) = caveat(here) {
        writeln!(out, "{caveat}.")?;
    }
    let limit =
        |(limit, value): (&TargetLimit, usize)| vec![limit.title.to_owned(), value.to_string()];
    let feature = |it: &Feature| vec![it.title.to_owned(), here.answer(&it.support).to_string()];
    let settings = registry::settings().iter().map(|setting| setting_row(here, setting));
    let tools = registry::versions().iter().map(|tool| (tool, here.answer(&tool.support)));
    let tools = tools.filter(|(_, answer)| answer.support != Support::No);
    let tools = tools.map(|(tool, answer)| vec![tool.to_string(), answer.to_string()]);
    sections::write(
        out,
        &[
            ("Model", facts(here)),
            ("Limits", limits(here).into_iter().map(limit).collect()),
            ("Settings (unknown: no source says)", settings.collect()),
            ("Other features", features().map(feature).collect()),
            ("Tools (it takes no other)", tools.collect()),
            ("Sources", sections::column(here.known_model().map_or(&[], |model| model.sources))),
        ],
    )
}

fn facts(here: &Deployment<'_>) -> Rows {
    let mut facts = vec![("default effort", here.limits().default_effort)];
    let aliases = here.known_model().map(|model| model.aliases.join(", "));
    if let Some(model) = here.known_model() {
        let id = if here.unavailable().is_none() { model.id_on(here.platform) } else { None };
        facts.extend([
            ("id there", id),
            ("aliases", aliases.as_deref().filter(|aliases| !aliases.is_empty())),
            ("access", model.restricted.then_some("by invitation")),
            ("deprecated", model.deprecated),
            ("retirement", model.retirement_on(here.platform)),
        ]);
    }
    facts
        .into_iter()
        .filter_map(|(label, fact)| Some(vec![label.to_owned(), fact?.to_owned()]))
        .collect()
}

fn setting_row(here: &Deployment<'_>, setting: &Setting) -> Vec<String> {
    let answer = here.setting(setting);
    let has_exceptions = !setting.always_takes.is_empty() && here.unavailable().is_none();
    let remark = if answer.likely() == Support::No && has_exceptions {
        format!("except {}", setting.always_takes.join(", "))
    } else {
        let claims = setting.features.iter().filter_map(|feature| here.claim(&feature.support));
        let mut deciding = claims.filter(|claim| claim.support == answer.support);
        deciding.find_map(|claim| claim.note).unwrap_or_default().to_owned()
    };
    vec![setting.to_string(), answer.to_string(), remark]
}
