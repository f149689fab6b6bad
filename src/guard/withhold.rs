//! Leaves out the tools that a repair has left faulty.

use std::collections::{BTreeMap, HashSet};

use super::judge::errors;
use super::notice::{Notice, NoticeKind};
use crate::check::repair::{Faults, Policy};
use crate::check::{Checker, Diagnostic, Report, Severity};
use crate::fix;
use crate::json::{self, Document, Edit, Node};
use crate::text::quote;

/// The most tools that are tried one by one, each at the cost of a check.
const MAX_SINGLE_TRIES: usize = 32;

/// The request without them.
pub struct Rest {
    pub text: String,
    pub report: Report,
    pub names: Vec<String>,
    pub notices: Vec<Notice>,
}

/// `None` if leaving out no tool would help. One that the request names elsewhere has to stay.
pub fn faulty_tools(
    text: &str,
    checker: &Checker,
    policy: &Policy,
    report: &Report,
) -> Option<Rest> {
    errors(report).find_map(position_in_tools)?;
    let doc = Document::parse(text).ok()?;
    let faulty = with_first_errors(&doc, report);
    let beyond_repair = beyond_repair(text, checker, policy)?;
    let without = |tools: &[(Node<'_>, &Diagnostic)], to_beat: &Report| {
        let edits = Vec::from_iter(tools.iter().map(|(tool, _)| Edit::remove(*tool)));
        let text = json::apply(&doc, &edits);
        let report = Report::merge(checker.check_for(&text, policy).ok()?);
        if !Faults::of(&report).is_better_than(&Faults::of(to_beat)) {
            return None;
        }
        let announced = tools.iter().map(|(tool, error)| announce(*tool, error, &beyond_repair));
        let (names, notices) = announced.unzip();
        Some(Rest { text, report, names, notices })
    };
    without(&faulty, report).or_else(|| {
        let (mut chosen, mut best) = (Vec::new(), None::<Rest>);
        for tool in faulty.iter().take(MAX_SINGLE_TRIES) {
            chosen.push(*tool);
            match without(&chosen, best.as_ref().map_or(report, |best| &best.report)) {
                Some(rest) => best = Some(rest),
                None => chosen.truncate(chosen.len() - 1),
            }
        }
        best
    })
}

/// Each tool that has an error, with the first of them.
fn with_first_errors<'d, 'r>(
    doc: &'d Document<'d>,
    report: &'r Report,
) -> Vec<(Node<'d>, &'r Diagnostic)> {
    let mut first_errors = BTreeMap::new();
    for error in errors(report) {
        if let Some(position) = position_in_tools(error) {
            first_errors.entry(position).or_insert(error);
        }
    }
    (doc.root().items_at("tools").enumerate())
        .filter_map(|(position, tool)| Some((tool, *first_errors.get(&position)?)))
        .collect()
}

/// The names of the tools that the unsafe fixes leave faulty too. Only trying them tells, since
/// one fix can remove several errors, or one error of several.
fn beyond_repair(text: &str, checker: &Checker, policy: &Policy) -> Option<HashSet<String>> {
    let (repaired, fixed) = fix::repair_with(text, checker, &policy.with_unsafe(true)).ok()?;
    let doc = Document::parse(repaired.as_deref().unwrap_or(text)).ok()?;
    let faulty = with_first_errors(&doc, &fixed.report);
    Some(faulty.into_iter().map(|(tool, _)| name_of(tool).to_owned()).collect())
}

fn name_of(tool: Node<'_>) -> &str {
    tool.str_at("name").or(tool.str_at("type")).unwrap_or_default()
}

fn position_in_tools(error: &Diagnostic) -> Option<usize> {
    error.pointer.strip_prefix("/tools/")?.split('/').next()?.parse().ok()
}

fn announce(
    tool: Node<'_>,
    error: &Diagnostic,
    beyond_repair: &HashSet<String>,
) -> (String, Notice) {
    let name = name_of(tool);
    let why = if beyond_repair.contains(name) {
        "it cannot be repaired"
    } else {
        "its repair needs `--unsafe`"
    };
    let message = format!("the model is not offered {}, as {why}", quote(name));
    let notice = Notice::new(NoticeKind::Withheld, Severity::Warning, message);
    (name.to_owned(), notice.about(Some(error.rule), &error.pointer))
}
