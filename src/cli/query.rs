//! `toolspec list` and `resolve`.

use std::io::Write;

use serde_json::{Value, json};

use super::args::{Format, ListArgs, ResolveArgs};
use super::config::Config;
use super::terminal::{json_line, note, plain, table};
use super::{Failure, Outcome, Status};
use crate::config::names::unknown;
use crate::export::{Answered, Resolved, ids, merged};
use crate::registry::{self, Answer, Deployment, Resolution, ResolveError, ToolVersion};

pub(super) fn list(args: &ListArgs, config: &Config, out: &mut dyn Write) -> Outcome {
    let here = config.deployment(&args.place)?;
    let capabilities = registry::families().iter().flat_map(|family| family.capabilities);
    let known: Vec<&str> = capabilities.map(|capability| capability.id).collect();
    if let Some(name) = args.capabilities.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(Failure::Message(unknown("capability", name, known)));
    }
    let versions = registry::versions().iter().filter(|version| {
        args.family.is_none_or(|family| version.family == family)
            && args.execution.is_none_or(|execution| version.family.execution == execution)
            && args.status.is_none_or(|status| version.status == status)
            && args.capabilities.iter().all(|name| version.has_capability(name))
    });
    if let Some(caveat) = caveat(&here) {
        note(&caveat);
    }
    let is_placed = here.model.is_some() || args.place.platform.is_some();
    let answer = |version: &ToolVersion| is_placed.then(|| here.answer(&version.support));
    if args.output.format == Format::Json {
        let items = versions.map(|version| item(version, &here, answer(version)));
        json_line(out, &items.collect::<Value>())?;
    } else {
        let headings = ["TYPE", "FAMILY", "RUNS ON", "STATUS"].into_iter();
        let headings = headings.chain(is_placed.then_some("SUPPORT")).chain(["HEADER"]);
        let mut rows = vec![headings.map(String::from).collect()];
        rows.extend(versions.map(|version| row(version, &here, answer(version))));
        table(out, "", &rows)?;
    }
    Ok(Status::Clean)
}

/// What a reader of any answer about the model must know.
pub(super) fn caveat(here: &Deployment<'_>) -> Option<String> {
    match (here.model_id(), here.assumed_from()) {
        (Some(name), Some(known)) => Some(format!(
            "{} is not in the registry, so its answers are assumed from {known}",
            plain(name)
        )),
        _ => here.unavailable(),
    }
}

/// As in `claude-opus-5 on vertex`, or the platform alone.
pub(super) fn name_of(here: &Deployment<'_>) -> String {
    match here.model_id() {
        Some(model) => format!("{} on {}", plain(model), here.platform),
        None => here.platform.to_string(),
    }
}

fn item(version: &ToolVersion, here: &Deployment<'_>, answer: Option<Answer>) -> Value {
    let item = json!({
        "type": version.id,
        "aliases": version.aliases,
        "family": version.family,
        "execution": version.family.execution,
        "status": version.status,
        "name": version.name,
        "capabilities": version.capabilities,
        "betas": ids(version.headers_on(here.platform)),
        "support": null,
    });
    merged(item, json!(answer.map(Answered::from)))
}

fn row(version: &ToolVersion, here: &Deployment<'_>, answer: Option<Answer>) -> Vec<String> {
    let family = version.family;
    let mut cells =
        ids([version.id, family.id, family.execution.as_str(), version.status.as_str()]);
    cells.extend(answer.map(|answer| answer.to_string()));
    cells.push(ids(version.headers_on(here.platform)).join(", "));
    cells
}

pub(super) fn resolve(args: &ResolveArgs, config: &Config, out: &mut dyn Write) -> Outcome {
    let here = config.deployment(&args.place)?;
    if here.model.is_none() {
        let message =
            "the version depends on the model: give --model, or set `model` in toolspec.toml";
        return Err(Failure::Message(message.to_owned()));
    }
    let capabilities: Vec<&str> = args.capabilities.iter().map(String::as_str).collect();
    let answer = here.resolve(args.family, &capabilities);
    if let Some(caveat) = here.assumed_from().and(caveat(&here)) {
        note(&caveat);
    }
    match (&answer, args.output.format) {
        (Err(error @ ResolveError::UnknownCapability(..)), _) => {
            return Err(Failure::Message(error.to_string()));
        }
        (_, Format::Json) => json_line(out, &Resolved::of(&answer))?,
        (Ok(found), Format::Human) => table(out, "", &describe(found, &here))?,
        (Err(error), Format::Human) => writeln!(out, "{error}")?,
    }
    Ok(if answer.is_ok() { Status::Clean } else { Status::Faulty })
}

fn describe(found: &Resolution, here: &Deployment<'_>) -> Vec<Vec<String>> {
    let support = match here.unavailable() {
        Some(reason) => format!("none: {reason}"),
        None => format!("{} ({})", found.support, name_of(here)),
    };
    let assumed = found.assumed.map(|it| format!("{}, as for {}", it.support, it.from));
    let headers =
        if found.betas.is_empty() { "none".to_owned() } else { ids(&found.betas).join(",") };
    let rows = [
        ("version", found.version.id.to_owned()),
        ("support", support),
        ("assumed", assumed.unwrap_or_default()),
        ("headers", headers),
        ("entry", found.entry.clone()),
        ("fill in", found.placeholders.join(", ")),
        ("alongside", found.version.alongside.unwrap_or_default().to_owned()),
        ("also usable", ids(&found.alternatives).join(", ")),
    ];
    let filled = rows.into_iter().filter(|(_, value)| !value.is_empty());
    filled.map(|(label, value)| vec![label.to_owned(), value]).collect()
}
