//! A tool version: its fields, relations, headers and support.

use std::io::{self, Write};

use super::sections::{self, Rows};
use crate::cli::args::Format;
use crate::cli::query::name_of;
use crate::cli::terminal::json_line;
use crate::docs::words;
use crate::export::{self, ids};
use crate::registry::{Deployment, Member, Relation, ToolVersion};

pub fn show(
    out: &mut dyn Write,
    format: Format,
    version: &'static ToolVersion,
    here: Option<&Deployment<'_>>,
) -> io::Result<()> {
    let answer = here.map(|here| here.answer(&version.support));
    let unavailable = here.and_then(Deployment::unavailable);
    if format == Format::Json {
        let mut record = export::version(version);
        record["type"] = version.id.into();
        record["supported"] = answer.map(|answer| answer.support.as_str()).into();
        record["unavailable"] = unavailable.into();
        if let Some(assumed) = answer.and_then(|answer| answer.assumed) {
            record["assumed"] = assumed.support.as_str().into();
            record["assumed_from"] = assumed.from.id.into();
        }
        return json_line(out, &record);
    }
    let family = version.family;
    writeln!(
        out,
        "{version}: {}, {}, runs on the {}",
        family.title, version.status, family.execution
    )?;
    if let Some((here, answer)) = here.zip(answer) {
        let claimed = here.claim(&version.support).and_then(|claim| claim.note);
        let note = unavailable.as_deref().or(claimed).unwrap_or_default();
        writeln!(out, "{}", format!("{}: {answer}. {note}", name_of(here)).trim_end())?;
    }
    describe(out, version)
}

fn describe(out: &mut dyn Write, version: &'static ToolVersion) -> io::Result<()> {
    let pairs = |pairs: Vec<(String, String)>| pairs.into_iter().map(|(a, b)| vec![a, b]).collect();
    let members = version.toolset.iter().flat_map(|toolset| toolset.members);
    let capabilities = version.capabilities.iter().map(|has| ids([has.id, has.summary]));
    let claims = version.support.claims.iter();
    let claims = claims.map(|claim| vec![claim.support.to_string(), words::covered(claim)]);
    sections::write(
        out,
        &[
            ("Aliases", sections::column(version.aliases)),
            ("Fields", fields(version)),
            ("Properties", properties(version)),
            ("Members", members.map(member).collect()),
            ("Input", pairs(words::commands(version))),
            ("Capabilities", capabilities.collect()),
            ("Relations", version.relations.iter().map(relation).collect()),
            ("Headers", version.headers.iter().map(|need| vec![words::header(need)]).collect()),
            ("Support (anything else is unknown)", claims.collect()),
            ("Sources", sections::column(version.sources)),
        ],
    )
}

/// A meaning has a line of its own, since a type can be as long as the terminal is wide.
fn fields(version: &ToolVersion) -> Rows {
    let rows = words::fields(version).into_iter().flat_map(|(path, holds)| {
        let meaning = words::meaning(version, &path);
        [vec![path, holds], vec![String::new(), meaning]]
    });
    rows.filter(|row| !row.concat().is_empty()).collect()
}

fn properties(version: &ToolVersion) -> Rows {
    let mut rows = Vec::from_iter(version.properties.iter().map(|used| {
        vec![used.property.to_string(), format!("{} {}", used.availability, used.values.join(", "))]
    }));
    if !version.default_callers.is_empty() {
        rows.push(vec!["default callers".to_owned(), ids(version.default_callers).join(", ")]);
    }
    rows
}

fn member(member: &Member) -> Vec<String> {
    ids([member.name, if member.enabled { "on" } else { "off" }, &words::input(member.input)])
}

fn relation(relation: &Relation) -> Vec<String> {
    vec![relation.target.to_string(), format!("{}, {}", relation.direction, relation.kind)]
}
