//! `toolspec explain`.

mod excerpt;

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::args::{Format, Output, Target};
use super::terminal::{json_line, plain, table};
use super::{Failure, Outcome, Status, config, files, input, unknown};
use crate::check::Checker;
use crate::json::Document;
use crate::registry::{self, Evidence, Example, Refusal, Rule};
use crate::{explain, export};

#[derive(clap::Args)]
pub struct ExplainArgs {
    /// The name of a rule, or of a refusal that --error has named
    #[arg(conflicts_with = "error")]
    pub rule: Option<String>,
    /// An error message of the service, bare or as a log has it; `-` is standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub error: Option<String>,
    /// The request that drew the error, to name the culprit; the options below say where it went
    #[arg(long, value_name = "FILE", requires = "error")]
    pub request: Option<PathBuf>,
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub output: Output,
    #[arg(from_global)]
    pub config: Option<PathBuf>,
}

pub(super) fn run(args: &ExplainArgs, out: &mut dyn Write) -> Outcome {
    match (&args.error, &args.rule) {
        (Some(message), _) => explain_error(message, args, out)?,
        (None, Some(name)) => explain_name(name, args.output.format, out)?,
        (None, None) => list(args.output.format, out)?,
    }
    Ok(Status::Clean)
}

fn explain_error(message: &str, args: &ExplainArgs, out: &mut dyn Write) -> Outcome<()> {
    let is_piped = files::is_stdin(Path::new(message));
    if is_piped && args.request.as_deref().is_some_and(files::is_stdin) {
        return Err(Failure::Message("--error and --request cannot both be standard input".into()));
    }
    let message = if is_piped { &files::read_text(Path::new(message))? } else { message };
    let explanation = match &args.request {
        None => explain::error(message),
        Some(path) => {
            let options = config::load(args.config.as_deref())?.with_flags(&args.target)?;
            let unreadable = |error| Failure::at(files::name(path), error);
            let (body, options) =
                input::one_request(files::read_text(path)?, options, &args.target)
                    .map_err(unreadable)?;
            explain::error_in(message, &body, &Checker::new(options)).map_err(unreadable)?
        }
    };
    if args.output.format == Format::Json {
        return Ok(json_line(out, &explanation)?);
    }
    for line in explanation.to_string().lines() {
        writeln!(out, "{}", plain(line))?;
    }
    if args.request.is_none() && (explanation.path.is_some() || !explanation.is_known()) {
        writeln!(out, "\nGive the request with --request FILE to look for the fault in it.")?;
    }
    Ok(())
}

fn explain_name(name: &str, format: Format, out: &mut dyn Write) -> Outcome<()> {
    match (registry::rule(name), registry::refusal(name), format) {
        (Some(rule), _, Format::Human) => describe(out, rule),
        (Some(rule), _, Format::Json) => Ok(json_line(out, &record(rule))?),
        (None, Some(refusal), _) => describe_refusal(out, refusal, format),
        (None, None, _) => {
            let refusals = registry::refusals().iter().map(|refusal| refusal.id);
            let known = registry::rules().iter().map(|rule| rule.id).chain(refusals);
            Err(Failure::Message(unknown("rule", name, known)))
        }
    }
}

fn list(format: Format, out: &mut dyn Write) -> Outcome<()> {
    let rules = registry::rules().iter().copied();
    let row =
        |rule: &Rule| [rule.id, rule.severity.as_str(), rule.summary].map(String::from).into();
    match format {
        Format::Human => table(out, "", &rules.map(row).collect::<Vec<_>>())?,
        Format::Json => json_line(out, &rules.map(record).collect::<Value>())?,
    }
    Ok(())
}

fn record(rule: &Rule) -> Value {
    let example = |example: &Example| {
        let repeat = example
            .repeat
            .as_ref()
            .map(|repeat| serde_json::json!({"at": repeat.at, "times": repeat.times}));
        serde_json::json!({"request": export::parsed(example.request), "platform": example.platform.id, "repeat": repeat,
            "api_version": example.api_version.map(|version| version.id), "endpoint": example.endpoint.map(|endpoint| endpoint.id)})
    };
    let mut record = export::rule(rule);
    (record["rule"], record["bad"], record["good"]) =
        (rule.id.into(), example(&rule.bad), example(&rule.good));
    record
}

fn row(name: &str, value: impl ToString) -> Vec<String> {
    vec![name.to_owned(), value.to_string()]
}

fn evidence_rows(service_says: &[&str], evidence: &[&Evidence]) -> Vec<Vec<String>> {
    let wordings = service_says.iter().map(|pattern| row("service says", pattern));
    let sources = evidence.iter().map(|source| row("source", source));
    wordings.chain(sources).chain([row("data as of", registry::VERIFIED)]).collect()
}

fn describe_refusal(out: &mut dyn Write, refusal: &Refusal, format: Format) -> Outcome<()> {
    let Refusal { id, cause, remedy, service_says, evidence, .. } = refusal;
    if format == Format::Json {
        let mut record = export::refusal(refusal);
        record["refusal"] = (*id).into();
        return Ok(json_line(out, &record)?);
    }
    writeln!(out, "{id} (cannot be told from a request)\n\n{cause} {remedy}\n")?;
    Ok(table(out, "  ", &evidence_rows(service_says, evidence))?)
}

fn describe(out: &mut dyn Write, rule: &Rule) -> Outcome<()> {
    writeln!(out, "{rule} ({})\n\n{} {}\n", rule.severity, rule.summary, rule.explanation)?;
    let mut rows: Vec<Vec<String>> = rule.help.iter().map(|help| row("instead", help)).collect();
    rows.extend(rule.limits.iter().map(|limit| row(limit.name, limit.value)));
    rows.extend(rule.lists.iter().map(|list| row(list.name, list.words.join(", "))));
    rows.extend(rule.lifted_by.map(|beta| row("lifted by", beta)));
    rows.extend(evidence_rows(rule.service_says, rule.evidence));
    table(out, "  ", &rows)?;

    let parse = |example: &Example| {
        Document::parse(example.request).map_err(|error| Failure::at(rule, error))
    };
    let (bad, good) = (parse(&rule.bad)?, parse(&rule.good)?);
    for (title, example, request, other) in
        [("Bad", &rule.bad, &bad, &good), ("Good", &rule.good, &good, &bad)]
    {
        let lines = excerpt::lines(request.root(), other.root());
        let colon = if lines.is_empty() { "." } else { ":" };
        writeln!(out, "\n{title}{}{colon}", circumstances(example))?;
        lines.iter().try_for_each(|line| writeln!(out, "{}", plain(line)))?;
    }
    Ok(())
}

/// What an example depends on besides its body, each part after a comma.
fn circumstances(example: &Example) -> String {
    let is_elsewhere = example.platform != registry::default_platform();
    let parts = [
        is_elsewhere.then(|| format!(", on {}", example.platform)),
        example.api_version.map(|version| format!(", under API version {version}")),
        example.endpoint.map(|endpoint| format!(", at the endpoint {endpoint}")),
        (example.repeat.as_ref())
            .map(|repeat| format!(", with the end of {} repeated to {}", repeat.at, repeat.times)),
    ];
    parts.into_iter().flatten().collect()
}
