//! The tables of models, platforms, and what each of them takes.

use crate::registry::{self, Claim, Model, Support, ToolVersion};

use super::markdown::{BREAK, code, codes, sources, table, text};
use super::options::{Options, ShownModel};
use super::order::families;
use super::subject::{self, Subject};
use super::words;

/// The answers that a table by model lists. The other models are unknown.
const ANSWERS: [Support; 3] = [Support::Yes, Support::Disputed, Support::No];

pub fn models(options: &Options) -> String {
    let rows = options.models().into_iter().map(|shown| {
        let model = shown.record;
        if shown.is_added() {
            let is_assumed = options.is_assumed(&shown);
            let like =
                options.say_of(if is_assumed { "assumed-like" } else { "like" }, &code(model));
            return vec![like, code(&shown.id), String::new(), String::new(), String::new()];
        }
        let own_ids = model
            .platform_ids
            .iter()
            .filter(|own| own.id != model.id && options.platforms().contains(&own.platform))
            .map(|own| format!("{}: {}", own.platform, code(own.id)));
        let others: Vec<_> =
            model.aliases.iter().chain(model.other_ids).map(code).chain(own_ids).collect();
        let cells =
            [text(model.title), code(model), others.join(BREAK), retirement(options, model)];
        cells.into_iter().chain([sources(model.sources)]).collect()
    });
    options.table(["model", "id", "other-spellings", "retirement", "sources"], rows)
}

fn retirement(options: &Options, model: &Model) -> String {
    let mut lines = Vec::from_iter(model.retired.map(str::to_owned));
    let mut still_on = Vec::new();
    for &platform in registry::platforms() {
        match model.retirement_on(platform) {
            day if day == model.retired => {}
            Some(day) => lines.push(format!("{}: {day}", code(platform))),
            None => still_on.push(platform),
        }
    }
    if !still_on.is_empty() {
        lines.push(options.say_of("still-on", &codes(still_on, ", ")));
    }
    lines.join(BREAK)
}

pub fn platforms(options: &Options) -> String {
    let rows = options.platforms().into_iter().map(|platform| {
        vec![
            code(platform),
            text(platform.title),
            options.say(if platform.model_in_url { "in-url" } else { "in-body" }),
            options.say(if platform.betas_in_body { "in-body" } else { "in-header" }),
            platform
                .max_request_mb
                .map_or(options.say("support.unknown"), |size| format!("{size} MB")),
            sources(platform.sources),
        ]
    });
    options.table(["id", "platform", "model-in", "betas-in", "largest-request", "sources"], rows)
}

/// Here "no" is an answer too, so a model or platform picks the columns and drops no row.
fn subjects(options: &Options) -> Vec<Subject> {
    let versions = families().into_iter().flat_map(|family| options.picked(family));
    let mut subjects: Vec<_> = versions.map(Subject::Version).collect();
    if !options.picks_tools() {
        subjects.extend(subject::tool_features());
    }
    subjects
}

/// The settings have a table by model of their own, but share the others.
fn with_settings(options: &Options) -> Vec<Subject> {
    let mut subjects = subjects(options);
    if !options.picks_tools() {
        subjects.extend(subject::settings());
    }
    subjects
}

pub fn by_model(options: &Options) -> String {
    model_table(options, "subject", &subjects(options), |subject| {
        models_by_answer(options, subject)
    })
}

pub fn by_platform(options: &Options) -> String {
    platform_table(options, "subject", &with_settings(options))
}

pub fn notes(options: &Options) -> String {
    note_table(options, "subject", &with_settings(options))
}

/// Unless a platform is named, it leaves aside what a platform says of all its models.
pub fn answer(options: &Options, subject: Subject, model: &ShownModel) -> Support {
    let here = options.at(Some(model), options.platform());
    match options.platform {
        Some(_) => subject.support(|table| here.support(table)),
        None => subject.support(|table| here.model_support(table)),
    }
}

pub fn answer_titles(options: &Options) -> [String; 3] {
    ANSWERS.map(|support| options.say(&format!("support.{support}")))
}

/// The cells under [`answer_titles`].
pub fn models_by_answer(options: &Options, subject: Subject) -> [String; 3] {
    ANSWERS.map(|wanted| {
        let models = options.models().into_iter();
        let models = models.filter(|model| answer(options, subject, model) == wanted);
        ShownModel::titles(models)
    })
}

/// The models that a request can name today on the platform, or else the one that is asked for.
pub fn served_model_table(options: &Options, subjects: &[Subject]) -> String {
    let here = |model: &ShownModel| options.at(Some(model), options.platform());
    let mut models = options.models();
    models.retain(|model| options.model.is_some() || here(model).unavailable().is_none());
    model_table(options, "type", subjects, |subject| {
        ANSWERS.map(|wanted| {
            let answer = |model: &ShownModel| subject.support(|table| here(model).support(table));
            ShownModel::titles(models.iter().filter(|model| answer(model) == wanted).cloned())
        })
    })
}

fn model_table(
    options: &Options,
    first_label: &str,
    subjects: &[Subject],
    cells_of: impl Fn(Subject) -> [String; 3],
) -> String {
    let rows = subjects.iter().filter_map(|&subject| {
        let cells = cells_of(subject);
        let is_silent = cells.iter().all(String::is_empty);
        (!is_silent).then(|| [text(&subject.title())].into_iter().chain(cells).collect())
    });
    table([options.say(first_label)].into_iter().chain(answer_titles(options)), rows)
}

pub fn platform_table(options: &Options, first_label: &str, subjects: &[Subject]) -> String {
    let platforms = options.platforms();
    let rows = subjects.iter().filter_map(|subject| {
        let answers: Vec<_> = (platforms.iter())
            .map(|platform| options.at(options.model.as_ref(), platform))
            .map(|here| subject.support(|table| here.support(table)))
            .collect();
        let is_silent = answers.iter().all(|answer| *answer == Support::Unknown);
        let cells = answers.iter().map(|answer| options.say(&format!("support.{answer}")));
        (!is_silent).then(|| [text(&subject.title())].into_iter().chain(cells).collect())
    });
    table([options.say(first_label)].into_iter().chain(platforms.iter().map(code)), rows)
}

pub fn note_table(options: &Options, first_label: &str, subjects: &[Subject]) -> String {
    let is_notable = |claim: &&Claim| {
        let on_platform = |it| claim.platforms.is_empty() || claim.platforms.contains(&it);
        !claim.models.is_empty()
            && (claim.note.is_some() || !claim.platforms.is_empty())
            && options.model.as_ref().is_none_or(|model| claim.models.contains(&model.record))
            && options.platform.is_none_or(on_platform)
    };
    let rows = subjects.iter().flat_map(|subject| {
        subject.tables().into_iter().flat_map(|table| table.claims).filter(is_notable).map(
            |claim| {
                vec![
                    text(&subject.title()),
                    options.say(&format!("support.{}", claim.support)),
                    text(&words::covered(claim)),
                    sources(claim.sources),
                ]
            },
        )
    });
    options.table([first_label, "support", "for", "sources"], rows)
}

pub fn advisors(options: &Options) -> String {
    advisor_table(options, &options.versions())
}

/// Which models may advise which. Models with the same advisors share a row.
pub fn advisor_table(options: &Options, versions: &[&'static ToolVersion]) -> String {
    let mut rows = Vec::new();
    for &version in versions {
        let Some(advisors) = &version.advisors else { continue };
        let mut by_advisors: Vec<(Vec<&Model>, Vec<ShownModel>)> = Vec::new();
        for executor in options.models() {
            let may_advise = |it: &&Model| advisors.pair(executor.record, it) == Support::Yes;
            let allowed = advisors.tiers.iter().copied().flatten().copied().filter(may_advise);
            let allowed: Vec<_> = allowed.collect();
            let is_refused = answer(options, Subject::Version(version), &executor) == Support::No;
            match by_advisors.iter_mut().find(|(known, _)| *known == allowed) {
                _ if allowed.is_empty() || is_refused => {}
                Some((_, executors)) => executors.push(executor),
                None => by_advisors.push((allowed, vec![executor])),
            }
        }
        by_advisors.sort_by_key(|(allowed, _)| allowed.len());
        rows.extend(by_advisors.into_iter().map(|(allowed, executors)| {
            let allowed = ShownModel::titles(allowed.into_iter().map(ShownModel::known));
            vec![code(version), ShownModel::titles(executors), allowed]
        }));
    }
    options.table(["type", "executor", "may-consult"], rows)
}
