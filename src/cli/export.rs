//! `toolspec export` and `diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::args::{Format, Output};
use super::terminal::{count, json_line, plain};
use super::{Failure, Outcome, Status, files};
use crate::export;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// Print the JSON Schema of the `tools` array instead
    #[arg(long)]
    pub schema: bool,
}

#[derive(clap::Args)]
pub struct DiffArgs {
    /// An earlier export
    pub old: PathBuf,
    /// A later one [default: this program's registry]
    pub new: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

pub(super) fn export(args: &ExportArgs, out: &mut dyn Write) -> Outcome {
    let value = if args.schema { export::tools_schema() } else { export::registry() };
    out.write_all(export::pretty(value).as_bytes())?;
    Ok(Status::Clean)
}

pub(super) fn diff(args: &DiffArgs, out: &mut dyn Write) -> Outcome {
    let old = read(&args.old)?;
    let changes =
        export::diff(&old, &args.new.as_deref().map_or_else(|| Ok(export::registry()), read)?);
    if args.output.format == Format::Json {
        json_line(out, &changes)?;
        return Ok(Status::Clean);
    }
    for change in &changes {
        writeln!(out, "{} {}", if change.could_break { "!" } else { " " }, plain(&change.message))?;
    }
    let breaking = changes.iter().filter(|change| change.could_break).count();
    writeln!(
        out,
        "{}; {breaking} could break a user (marked `!`).",
        count(changes.len(), "change")
    )?;
    Ok(Status::Clean)
}

fn read(path: &Path) -> Outcome<Value> {
    let name = files::name(path);
    let value: Value = serde_json::from_str(&files::read_text(path)?)
        .map_err(|error| Failure::at(&name, format!("not JSON: {error}")))?;
    let format = if value["versions"].is_object() { value["format"].as_u64() } else { None };
    match format {
        Some(export::FORMAT) => Ok(value),
        Some(other) => Err(Failure::at(
            name,
            format!("this toolspec reads exports of format {}, not {other}", export::FORMAT),
        )),
        None => Err(Failure::at(name, "this is not the output of `toolspec export`")),
    }
}
