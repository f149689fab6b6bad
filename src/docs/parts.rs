//! The tables of what a version is made of: fields, members, inputs and results.

use crate::registry::{Family, ToolVersion};

use super::markdown::{blocks, code, codes, section, text};
use super::options::Options;
use super::order::families;
use super::words;

/// The rows of a family's versions, each row once, with the versions that have it.
///
/// A row's first cell is its name, and rows with one name stand together.
pub fn shared_rows(
    options: &Options,
    family: &Family,
    header: &[&str],
    rows_of: impl Fn(&ToolVersion) -> Vec<Vec<String>>,
) -> String {
    let mut rows: Vec<(Vec<String>, Vec<&ToolVersion>)> = Vec::new();
    for version in options.usable(family) {
        for row in rows_of(version) {
            match rows.iter_mut().find(|(known, _)| *known == row) {
                Some((_, versions)) => versions.push(version),
                None => {
                    let namesake = rows.iter().rposition(|(known, _)| known[0] == row[0]);
                    rows.insert(namesake.map_or(rows.len(), |at| at + 1), (row, vec![version]));
                }
            }
        }
    }
    let rows = rows.into_iter().map(|(mut cells, versions)| {
        let is_all = versions.len() == family.versions.len();
        cells.push(if is_all { options.say("all") } else { codes(versions, ", ") });
        cells
    });
    options.table(header.iter().copied().chain(["versions"]), rows)
}

pub fn family_fields(options: &Options, family: &Family) -> String {
    let row = |(path, holds): (String, String)| {
        let meaning = options.labels.field(family, &path).unwrap_or_default();
        vec![code(&path), text(meaning), text(&holds)]
    };
    shared_rows(options, family, &["field", "meaning", "holds"], |version| {
        words::fields(version).into_iter().map(row).collect()
    })
}

pub fn family_inputs(options: &Options, family: &Family) -> String {
    let row = |(name, input): (String, String)| {
        vec![if name.is_empty() { name } else { code(name) }, text(&input)]
    };
    shared_rows(options, family, &["command", "input"], |version| {
        words::commands(version).into_iter().map(row).collect()
    })
}

pub fn toolset_members(options: &Options, version: &ToolVersion) -> String {
    let Some(toolset) = &version.toolset else { return String::new() };
    let rows = toolset.members.iter().map(|member| {
        vec![
            code(member.name),
            options.say(if member.enabled { "enabled" } else { "disabled" }),
            text(&words::input(member.input)),
            options.say(&format!("result.{}", member.result)),
        ]
    });
    let table = options.table(["member", "default", "input", "result"], rows);
    blocks([options.say_of("client-toolset", &code(toolset.name)) + "\n", table])
}

fn by_family(options: &Options, body: fn(&Options, &Family) -> String) -> String {
    blocks(families().into_iter().map(|family| {
        let title = text(options.labels.family(family));
        section(options.level.unwrap_or(3), &title, &body(options, family))
    }))
}

pub fn fields(options: &Options) -> String {
    by_family(options, family_fields)
}

pub fn inputs(options: &Options) -> String {
    by_family(options, family_inputs)
}

pub fn members(options: &Options) -> String {
    blocks(options.versions().into_iter().map(|version| {
        section(options.level.unwrap_or(3), &code(version), &toolset_members(options, version))
    }))
}

pub fn results(options: &Options) -> String {
    let usable = families().into_iter().filter(|family| !options.usable(family).is_empty());
    result_table(options, &usable.collect::<Vec<_>>())
}

pub fn result_table(options: &Options, families: &[&Family]) -> String {
    let rows = families
        .iter()
        .flat_map(|family| family.results)
        .map(|result| vec![code(result.call), code(result.block), codes(result.error_codes, ", ")]);
    options.table(["call", "result-block", "error-codes"], rows)
}
