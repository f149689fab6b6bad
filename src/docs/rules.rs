//! The tables of the checker's rules, of the refusals that it cannot predict, and of where the sources conflict.

use crate::registry::generated::rules::{FIELD_VALUE, PROPERTY_UNAVAILABLE};
use crate::registry::{self, Availability, PropertyUse, Rule, ToolVersion};

use super::labels::Labels;
use super::markdown::{BREAK, blocks, code, codes, section, sources, text};
use super::options::Options;

/// What the rule finds and why, as prose.
pub fn about(labels: &Labels, rule: &Rule) -> String {
    match labels.get(&format!("rule.{rule}")) {
        Some(translated) => translated.to_owned(),
        None => format!("{} {}", rule.summary, rule.explanation),
    }
}

/// What the rule finds, and then a line for each of `values`.
fn finds(options: &Options, rule: &Rule, values: impl Iterator<Item = String>) -> String {
    let header = rule.conflicting_header();
    let header = header.map(|beta| format!("{}: {}", options.say("beta-header"), code(beta)));
    let lines = [text(&about(&options.labels, rule))].into_iter().chain(header);
    lines.chain(values).collect::<Vec<_>>().join(BREAK)
}

/// Every limit and list, under its name in the spec, for the reference of the rules.
fn named_values(rule: &Rule) -> impl Iterator<Item = String> {
    let limits = rule.limits.iter().map(|limit| format!("{}: {}", text(limit.name), limit.value));
    let lists =
        rule.lists.iter().map(|list| format!("{}: {}", text(list.name), codes(list.words, ", ")));
    limits.chain(lists)
}

/// The limits that have a label, for readers of a tool's page.
fn worded_limits(options: &Options, rule: &Rule) -> impl Iterator<Item = String> {
    rule.limits.iter().filter_map(|limit| {
        let label = options.labels.get(&format!("bound.{}", limit.name))?;
        Some(text(&label.replace("%s", &limit.value.to_string())))
    })
}

fn row(options: &Options, rule: &Rule, finds: String) -> Vec<String> {
    let severity = options.say(&format!("severity.{}", rule.severity));
    vec![code(rule), severity, finds, sources(rule.sources)]
}

pub fn rules(options: &Options) -> String {
    if options.picks_tools() {
        return of_versions(options, &options.versions());
    }
    blocks(registry::rules().chunk_by(|a, b| a.group == b.group).map(|rules| {
        let rows =
            rules.iter().map(|rule| row(options, rule, finds(options, rule, named_values(rule))));
        let body = options.table(["rule", "severity", "finds", "sources"], rows);
        section(options.level.unwrap_or(3), &text(rules[0].group), &body)
    }))
}

/// The common properties that these versions refuse, and then the rules that are particular to them.
pub fn of_versions(options: &Options, versions: &[&'static ToolVersion]) -> String {
    let mut found: Vec<(&Rule, String, Vec<&ToolVersion>)> = Vec::new();
    for &version in versions {
        for (rule, what) in version.properties.iter().filter_map(|used| refusal(options, used)) {
            match found.iter_mut().find(|(_, known, _)| *known == what) {
                Some((.., refusers)) => refusers.push(version),
                None => found.push((rule, what, vec![version])),
            }
        }
    }
    for &rule in registry::rules() {
        let concerned = versions.iter().copied().filter(|version| rule.concerns.contains(version));
        let concerned: Vec<_> = concerned.collect();
        if !concerned.is_empty() {
            found.push((rule, finds(options, rule, worded_limits(options, rule)), concerned));
        }
    }
    let rows = found.into_iter().map(|(rule, what, concerned)| {
        let is_all = concerned.len() == versions.len();
        let mut row = row(options, rule, what);
        row.insert(row.len() - 1, if is_all { options.say("all") } else { codes(concerned, ", ") });
        row
    });
    options.table(["rule", "severity", "finds", "versions", "sources"], rows)
}

/// The rule that reports a property where a version does not take it, and what it finds.
fn refusal(options: &Options, used: &PropertyUse) -> Option<(&'static Rule, String)> {
    let key = used.property.id;
    Some(match used.availability {
        Availability::Yes => return None,
        Availability::No => {
            let written =
                if used.tolerates_false { format!("{key}: true") } else { key.to_owned() };
            (PROPERTY_UNAVAILABLE, options.say_of("refused.key", &code(written)))
        }
        Availability::OnlyValues => {
            let what = options.say_of("refused.values", &code(key));
            (FIELD_VALUE, format!("{what} {}", codes(used.values, ", ")))
        }
        Availability::PerMember | Availability::InMcpConfig => {
            (PROPERTY_UNAVAILABLE, options.say_of("refused.place", &code(key)))
        }
    })
}

pub fn refusals(options: &Options) -> String {
    let rows = registry::refusals().iter().map(|refusal| {
        vec![code(refusal.id), text(refusal.cause), text(refusal.remedy), sources(refusal.sources)]
    });
    options.table(["refusal", "cause", "remedy", "sources"], rows)
}

pub fn disagreements(options: &Options) -> String {
    let rows = registry::disagreements().iter().map(|item| {
        vec![text(item.subject), text(item.conflict), text(item.decision), sources(item.sources)]
    });
    options.table(["point", "conflict", "decision", "sources"], rows)
}
