//! `toolspec cache`.

use std::io::{self, Write};
use std::path::Path;

use crate::cache::{Comparison, Outcome as Fate, Prefix, Tool};
use crate::registry::CacheLevel;

use super::args::{CacheArgs, Format};
use super::terminal::{json_line, plain, table};
use super::{Failure, Outcome, Status, files};

/// A longer name or lifetime is faulty, and would stretch its whole column.
const MAX_NAME_CHARS: usize = 128;
const MAX_TTL_CHARS: usize = 16;

pub(super) fn run(args: &CacheArgs, out: &mut dyn Write) -> Outcome {
    let read = |path: &Path| {
        Prefix::of(&files::read_text(path)?).map_err(|error| Failure::at(files::name(path), error))
    };
    let first = read(&args.first)?;
    let comparison =
        args.second.as_deref().map(read).transpose()?.map(|second| first.compare(&second));
    match (args.output.format, &comparison) {
        (Format::Json, None) => json_line(out, &first)?,
        (Format::Json, Some(comparison)) => json_line(out, comparison)?,
        (Format::Human, None) => describe(out, &first)?,
        (Format::Human, Some(comparison)) => describe_change(out, comparison)?,
    }
    Ok(Status::Clean)
}

fn describe(out: &mut dyn Write, prefix: &Prefix) -> io::Result<()> {
    let tool_row = |tool: &Tool| {
        let level = if tool.level == CacheLevel::Tools {
            String::new()
        } else {
            format!("counts toward the {} level", tool.level)
        };
        vec![tool.pointer.clone(), tool.name.chars().take(MAX_NAME_CHARS).collect(), level]
    };
    let breakpoints = prefix.breakpoints.iter().map(|point| {
        vec![
            point.pointer.clone(),
            point.ttl.chars().take(MAX_TTL_CHARS).collect(),
            point.falls.clone(),
        ]
    });
    let sections: [(&str, Vec<_>); 3] = [
        ("In the prefix", prefix.loaded.iter().map(tool_row).collect()),
        ("Deferred", prefix.deferred.iter().map(tool_row).collect()),
        ("Breakpoints", breakpoints.collect()),
    ];
    for (title, rows) in sections {
        writeln!(out, "{title}: {}", rows.len())?;
        table(out, "  ", &rows)?;
    }
    Ok(())
}

fn describe_change(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let verdict = match comparison.tools_prefix {
        Fate::Survives => "The tools prefix survives.",
        Fate::Breaks => "The tools prefix breaks, and the whole cache with it.",
        _ => "No source says whether the tools prefix survives.",
    };
    writeln!(out, "{verdict}")?;
    if let Some(change) = &comparison.first_change {
        writeln!(out, "  {}", plain(&format!("{}: {}", change.pointer, change.message)))?;
    }
    if comparison.tools_prefix == Fate::Breaks {
        return Ok(());
    }
    for change in &comparison.later_changes {
        writeln!(
            out,
            "The cache is lost from the {} level on: {}.",
            change.level,
            plain(&change.message)
        )?;
    }
    Ok(())
}
