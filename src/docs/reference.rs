//! All about one family, as a section or a page of its own.

use crate::registry::{Availability, Direction, Family, PropertyUse, ToolVersion};

use super::markdown::{BREAK, blocks, code, link, section, text};
use super::options::Options;
use super::order::{families, latest_first};
use super::subject::Subject;
use super::{notes, parts, rules, support, usage, versions};

pub fn sections(options: &Options) -> String {
    let families = families().into_iter().filter(|family| !options.usable(family).is_empty());
    blocks(families.map(|family| family_section(options, family)))
}

fn family_section(options: &Options, family: &'static Family) -> String {
    let level = options.level.unwrap_or(2);
    let title = options.labels.family(family);
    let usable = latest_first(options.usable(family));
    let subjects = Vec::from_iter(usable.iter().copied().map(Subject::Version));
    let introduction = format!(
        "{} {}: {}\n",
        options.say(&format!("about.{}", family.execution)),
        options.say("guide"),
        link(title, &options.labels.guide(family.sources)),
    );
    let members = usable.iter().filter(|version| version.toolset.is_some()).map(|version| {
        format!("{}:\n\n{}", code(version), parts::toolset_members(options, version))
    });
    // The version that `resolve` would pick among these, or each of its variants.
    let best = options.deployment().best(&usable);
    let has_toolset = usable.iter().any(|version| version.toolset.is_some());
    let about_toolsets = if has_toolset { notes::list(options, "toolsets") } else { String::new() };
    let sections = [
        ("versions", versions::version_table(options, &usable)),
        ("entry", blocks(best.into_iter().map(|version| entry(options, version)))),
        ("fields", parts::family_fields(options, family)),
        ("properties", property_table(options, family)),
        ("members", blocks(members)),
        ("topic.toolsets", about_toolsets),
        ("inputs", parts::family_inputs(options, family)),
        ("results", parts::result_table(options, &[family])),
        ("advisors", support::advisor_table(options, &usable)),
        ("rules", rules::of_versions(options, &usable)),
        ("support", support_tables(options, &subjects)),
        ("moving", move_table(options, &usable)),
    ];
    let sections = sections.map(|(label, body)| section(level + 1, &options.say(label), &body));
    section(level, &text(title), &blocks([introduction].into_iter().chain(sections)))
}

fn support_tables(options: &Options, subjects: &[Subject]) -> String {
    let on_platform = options.say_of("by-model", &text(options.platform().title));
    let tables = [
        (on_platform, support::served_model_table(options, subjects)),
        (options.say("by-platform"), support::platform_table(options, "type", subjects)),
        (options.say("exceptions"), support::note_table(options, "type", subjects)),
    ];
    let filled = tables.into_iter().filter(|(_, table)| !table.is_empty());
    let captioned = filled.map(|(caption, table)| format!("{caption}\n\n{table}"));
    blocks(captioned.chain([options.say("silence") + "\n"]))
}

fn entry(options: &Options, version: &'static ToolVersion) -> String {
    let platform = options.platform();
    let entry = options.deployment().minimal_entry(version);
    let sample = usage::sample(version, &entry, platform);
    let header = sample.header.map(|line| format!("```http\n{line}\n```\n"));
    let placeholders: Vec<_> = usage::placeholders(version).map(code).collect();
    let replace = (!placeholders.is_empty())
        .then(|| format!("{}: {}\n", options.say("replace"), placeholders.join(", ")));
    blocks(header.into_iter().chain([format!("```json\n{}\n```\n", sample.body)]).chain(replace))
}

fn property_table(options: &Options, family: &Family) -> String {
    parts::shared_rows(options, family, &["property", "purpose", "where"], |version| {
        let taken = version.properties.iter().filter(|used| used.availability != Availability::No);
        let row = |used: &PropertyUse| {
            let place = usage::availability(&options.labels, used);
            vec![code(used.property), text(options.labels.property(used.property)), text(&place)]
        };
        taken.map(row).collect()
    })
}

fn move_table(options: &Options, usable: &[&'static ToolVersion]) -> String {
    let rows = usable.iter().flat_map(|&version| {
        let earlier = version.relations.iter().filter(|it| it.direction == Direction::Earlier);
        earlier.map(move |relation| {
            let steps = usage::steps(&options.labels, relation.target, version, options.platform());
            vec![
                code(relation.target),
                code(version),
                options.say(&format!("relation.{}", relation.kind)),
                steps.iter().map(|step| text(step)).collect::<Vec<_>>().join(BREAK),
            ]
        })
    });
    options.table(["from", "to", "which", "steps"], rows)
}
