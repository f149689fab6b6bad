//! The tables of versions, and of how they relate.

use crate::registry::{Direction, Relation, RelationKind, ToolVersion};

use super::headers;
use super::markdown::{BREAK, code, text};
use super::options::{Options, ShownModel};
use super::order::{families, latest_first};
use super::subject::Subject;

pub fn versions(options: &Options) -> String {
    let all = families().into_iter().flat_map(|family| latest_first(options.usable(family)));
    version_table(options, &all.collect::<Vec<_>>())
}

pub fn version_table(options: &Options, versions: &[&'static ToolVersion]) -> String {
    let rows = versions.iter().map(|version| {
        let mut row = vec![
            code(version),
            options.say(&format!("status.{}", version.status)),
            headers::needed_by(options, Subject::Version(version)),
            particulars(options, version),
        ];
        row.extend(options.support_cell(version));
        row
    });
    let header = ["type", "status", "beta-header", "particulars"];
    options.table(header.into_iter().chain(options.is_placed().then_some("support")), rows)
}

/// What sets a version apart from the others of its family, as a cell.
fn particulars(options: &Options, version: &ToolVersion) -> String {
    let mut lines = Vec::new();
    if version.relations.iter().all(|relation| relation.direction != Direction::Earlier) {
        lines.push(options.say("first-version"));
    }
    if let Some(toolset) = &version.toolset {
        lines.push(options.say_of("client-toolset", &code(toolset.name)));
    }
    lines.extend(version.adds.iter().map(|adds| {
        format!("{}: {}", code(adds), text(options.labels.capability(version.family, adds)))
    }));
    for (label, models) in [("made-for", version.made_for), ("not-for", version.not_for)] {
        if !models.is_empty() {
            lines.push(
                options.say_of(
                    label,
                    &ShownModel::titles(models.iter().copied().map(ShownModel::known)),
                ),
            );
        }
    }
    lines.join(BREAK)
}

/// Each relation of the usable versions once, from the later of its two.
fn relations_once(options: &Options) -> Vec<(&'static ToolVersion, &'static Relation)> {
    let mut found = Vec::new();
    for version in options.versions() {
        let starts_here = |relation: &&Relation| match relation.direction {
            Direction::Earlier => true,
            Direction::Peer => version.id < relation.target.id,
            Direction::Later => false,
        };
        found.extend(version.relations.iter().filter(starts_here).map(|it| (version, it)));
    }
    found
}

pub fn relations(options: &Options) -> String {
    let rows = relations_once(options).into_iter().map(|(version, relation)| {
        vec![
            code(version),
            options.say(&format!("status.{}", version.status)),
            options.say(&format!("kind.{}", relation.kind)),
            code(relation.target),
            particulars(options, version),
        ]
    });
    options.table(["version", "status", "relation", "related-to", "particulars"], rows)
}

pub fn relation_kinds(options: &Options) -> String {
    let rows = RelationKind::ALL.iter().map(|kind| {
        vec![options.say(&format!("kind.{kind}")), options.say(&format!("relation.{kind}"))]
    });
    options.table(["relation", "which"], rows)
}

pub fn graph(options: &Options) -> String {
    let edge = |(version, relation): (&ToolVersion, &Relation)| {
        let arrow = if relation.direction == Direction::Peer { "<-->" } else { "-->" };
        let kind = options.labels.get(&format!("kind.{}", relation.kind)).unwrap_or_default();
        // Mermaid reads most punctuation as its own syntax.
        let kind =
            kind.replace(|c: char| c.is_control() || (c.is_ascii_punctuation() && c != '-'), " ");
        format!("    {} {arrow}|{kind}| {version}\n", relation.target)
    };
    let edges: String = relations_once(options).into_iter().map(edge).collect();
    if edges.is_empty() { edges } else { format!("```mermaid\nflowchart LR\n{edges}```\n") }
}
