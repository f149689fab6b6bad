//! The tables of the settings and limits that depend on the model.

use crate::registry::{self, Support};

use super::markdown::{BREAK, codes, table, text};
use super::options::{Options, ShownModel};
use super::subject::{self, Subject};
use super::{headers, support};

/// Its name as a cell, with the values that every model takes.
fn name(options: &Options, subject: Subject) -> String {
    match subject {
        Subject::Setting(setting) if !setting.always_takes.is_empty() => {
            let exempt = options.say_of("other-than", &codes(setting.always_takes, ", "));
            format!("{} {exempt}", text(&subject.title()))
        }
        _ => text(&subject.title()),
    }
}

pub fn settings(options: &Options) -> String {
    let rows = subject::settings().into_iter().map(|subject| {
        let answers = match &options.model {
            Some(model) => {
                vec![options.answer_cell(subject, support::answer(options, subject, model))]
            }
            None => support::models_by_answer(options, subject).into(),
        };
        let headers = headers::needed_by(options, subject);
        [name(options, subject)].into_iter().chain(answers).chain([headers]).collect()
    });
    let answers = match &options.model {
        Some(model) => vec![text(model.title())],
        None => support::answer_titles(options).into(),
    };
    table(
        [options.say("setting")].into_iter().chain(answers).chain([options.say("beta-header")]),
        rows,
    )
}

pub fn limits(options: &Options) -> String {
    let platform = options.platform();
    let mut models = options.models();
    models.retain(|model| options.at(Some(model), platform).served() != Support::No);
    // Among the others, nothing would mark an assumed model's limits as such.
    models.retain(|model| options.model.is_some() || !options.is_assumed(model));
    let rows = registry::limits().iter().filter_map(|limit| {
        let value_of = |model: &ShownModel| limit.on(Some(model.record), platform);
        let mut values: Vec<_> = models.iter().filter_map(value_of).collect();
        values.sort_unstable_by(|a, b| b.cmp(a));
        values.dedup();
        let line = |value: &usize| {
            let having = models.iter().filter(|model| value_of(model) == Some(*value));
            if having.clone().count() == models.len() {
                value.to_string()
            } else {
                format!("{value}: {}", ShownModel::titles(having.cloned()))
            }
        };
        let lines: Vec<_> = values.iter().map(line).collect();
        (!lines.is_empty()).then(|| vec![text(limit.title), lines.join(BREAK)])
    });
    table([options.say("limit"), options.say_of("limit-on", &text(platform.title))], rows)
}
