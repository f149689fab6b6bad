//! Leaves out the tools that a repair has left faulty.

use std::collections::BTreeMap;

use super::judge::errors;
use super::notice::{Notice, NoticeKind};
use crate::check::repair::{Faults, Policy};
use crate::check::{Checker, Diagnostic, Report, Severity};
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
    let mut first_errors = BTreeMap::new();
    for error in errors(report) {
        if let Some(position) = position_in_tools(error) {
            first_errors.entry(position).or_insert(error);
        }
    }
    if first_errors.is_empty() {
        return None;
    }
    let doc = Document::parse(text).ok()?;
    let faulty: Vec<(Node<'_>, &Diagnostic)> = (doc.root().items_at("tools").enumerate())
        .filter_map(|(position, tool)| Some((tool, *first_errors.get(&position)?)))
        .collect();
    let without = |tools: &[(Node<'_>, &Diagnostic)], to_beat: &Report| {
        let edits = Vec::from_iter(tools.iter().map(|(tool, _)| Edit::remove(*tool)));
        let text = json::apply(&doc, &edits);
        let report = Report::merge(checker.check_for(&text, policy).ok()?);
        if !Faults::of(&report).is_better_than(&Faults::of(to_beat)) {
            return None;
        }
        let (names, notices) = tools.iter().map(|(tool, error)| announce(*tool, error)).unzip();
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

fn position_in_tools(error: &Diagnostic) -> Option<usize> {
    error.pointer.strip_prefix("/tools/")?.split('/').next()?.parse().ok()
}

fn announce(tool: Node<'_>, error: &Diagnostic) -> (String, Notice) {
    let name = tool.str_at("name").or(tool.str_at("type")).unwrap_or_default();
    let why =
        if error.fix.is_some() { "its repair needs `--unsafe`" } else { "it cannot be repaired" };
    let message = format!("the model is not offered {}, as {why}", quote(name));
    let notice = Notice::new(NoticeKind::Withheld, Severity::Warning, message);
    (name.to_owned(), notice.about(Some(error.rule), &error.pointer))
}
