//! The tables that a marker can name, and the options that each takes.

use crate::registry::BetaStatus;

use super::markdown::{blocks, text};
use super::options::{Options, Site};
use super::{headers, notes, overview, parts, reference, rules, settings, support, versions};

/// What one marker can stand for.
pub struct Table {
    name: &'static str,
    /// The options that change it, besides `lang`.
    keys: &'static [&'static str],
    render: fn(&Options) -> String,
}

const NARROWED: &[&str] = &["execution", "family", "status", "model", "platform"];
const HEADED: &[&str] = &["level", "execution", "family", "status", "model", "platform"];
const PLACED: &[&str] = &["model", "platform"];

/// The one table whose `status` may be that of a header.
const BETAS: &str = "betas";

const TABLES: &[Table] = &[
    Table { name: "tools", keys: NARROWED, render: overview::tools },
    Table { name: "properties", keys: NARROWED, render: overview::properties },
    Table { name: "callers", keys: NARROWED, render: overview::callers },
    Table { name: "notes", keys: &["level", "topic"], render: notes::notes },
    Table { name: "reference", keys: HEADED, render: reference::sections },
    Table { name: "versions", keys: NARROWED, render: versions::versions },
    Table { name: "relations", keys: NARROWED, render: versions::relations },
    Table { name: "relation-kinds", keys: &[], render: versions::relation_kinds },
    Table { name: "graph", keys: NARROWED, render: versions::graph },
    Table { name: "fields", keys: HEADED, render: parts::fields },
    Table { name: "members", keys: HEADED, render: parts::members },
    Table { name: "inputs", keys: HEADED, render: parts::inputs },
    Table { name: "results", keys: NARROWED, render: parts::results },
    Table { name: "advisors", keys: PLACED, render: support::advisors },
    Table { name: BETAS, keys: NARROWED, render: headers::betas },
    Table { name: "models", keys: PLACED, render: support::models },
    Table { name: "platforms", keys: PLACED, render: support::platforms },
    Table { name: "model-support", keys: NARROWED, render: support::by_model },
    Table { name: "platform-support", keys: NARROWED, render: support::by_platform },
    Table { name: "support-notes", keys: NARROWED, render: support::notes },
    Table { name: "settings", keys: PLACED, render: settings::settings },
    Table { name: "limits", keys: PLACED, render: settings::limits },
    Table {
        name: "rules",
        keys: &["level", "execution", "family", "status"],
        render: rules::rules,
    },
    Table { name: "refusals", keys: &[], render: rules::refusals },
    Table { name: "disagreements", keys: &[], render: rules::disagreements },
];

impl Table {
    pub fn named(name: &str) -> Result<&'static Self, String> {
        TABLES.iter().find(|table| table.name == name).ok_or_else(|| {
            let names: Vec<_> = TABLES.iter().map(|table| table.name).collect();
            format!("unknown table `{name}`; the tables are: {}", names.join(", "))
        })
    }

    /// Fails, with the reason, if the table has no use for this option.
    pub fn takes(&self, key: &str, value: &str) -> Result<(), String> {
        if key != "lang" && !self.keys.contains(&key) {
            let keys = [&["lang"], self.keys].concat().join(", ");
            return Err(format!("`{}` has no option `{key}`; it takes: {keys}", self.name));
        }
        match value.split(',').find(|word| word.parse::<BetaStatus>().is_ok()) {
            Some(word) if key == "status" && self.name != BETAS => {
                Err(format!("`{word}` is a status of headers, which only `{BETAS}` takes"))
            }
            _ => Ok(()),
        }
    }

    pub fn render(&self, written: &[(&str, &str)], site: &Site) -> Result<String, String> {
        let options = Options::parse(written, site)?;
        for (key, value) in written {
            self.takes(key, value)?;
        }
        let mut parts = vec![(self.render)(&options)];
        if parts[0].is_empty() {
            parts.push(options.say("nothing") + "\n");
        }
        let here = options.deployment();
        if let Some(model) = here.model
            && here.is_retired()
        {
            let pair = format!("{}, {}", model.title, here.platform.title);
            parts.push(options.say_of("retired", &text(&pair)) + "\n");
        }
        if let Some(known) = here.assumed_from() {
            parts.push(options.say_of("assumed-from", &text(known.title)) + "\n");
        }
        Ok(blocks(parts))
    }
}
