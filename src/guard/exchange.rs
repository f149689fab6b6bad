//! One sending of a request: what a guard decided, and what it makes of the answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use super::answer::{self, Objection, REFUSED, is_success};
use super::judge::{Judge, errors, is_in_thread};
use super::memory::{Fault, Lesson, Memory};
use super::notice::{self, Notice, NoticeKind};
use super::options::Mode;
use super::refusal;
use super::repair::{Faulty, Leave, Repaired};
use super::restore::Restorer;
use super::undo::Undo;
use crate::check::{Diagnostic, Rename, Report, Severity};
use crate::fix::Change;
use crate::json::Document;
use crate::registry::generated::HTTP;

/// One request and its response. The default forwards both as they are.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Exchange {
    /// Send nothing, and answer with this JSON and status 400.
    pub refusal: Option<String>,
    /// Send this body instead.
    #[serde(skip)]
    pub body: Option<String>,
    /// Send each of these headers in place of all of that name. An empty value removes them.
    pub headers: Vec<(&'static str, String)>,
    /// The model, as the request names it.
    pub model: Option<String>,
    /// The verdict on what is sent or refused. `None` if the request was not judged.
    pub report: Option<Report>,
    /// The repairs that were made.
    pub changes: Vec<Change>,
    /// The names that the [`restorer`](Self::restorer) maps back.
    pub renames: Vec<Rename>,
    /// The tools that were left out.
    pub withheld: Vec<String>,
    /// All of the above for a log. Unlike the report, these never quote the conversation.
    pub notices: Vec<Notice>,
    /// An earlier request of the same thread may have renamed tools that this one does not show.
    #[serde(skip)]
    pub(super) in_thread: bool,
    #[serde(skip)]
    flight: Option<Flight>,
}

/// What is needed to understand the answer.
#[derive(Debug, Clone)]
pub(super) struct Flight {
    judge: Judge,
    leave: Leave,
    memory: Arc<Memory>,
    stage: Stage,
    /// The findings of the request as it came. Empty if there was nothing in memory to match them.
    faults: BTreeSet<Fault>,
    /// See [`Repaired::cautions`].
    cautions: Vec<String>,
}

#[derive(Debug, Clone)]
enum Stage {
    /// It is sent once, whatever the answer.
    Only,
    /// It is sent as it came. Its findings wait for the answer, since a repair may yet remove them.
    AsItCame,
    /// It is sent with a remembered repair.
    Recalled(Arc<Original>),
    /// It is sent again, repaired, with what the answer would teach.
    Second(Option<Lesson>),
    /// It is sent again as it came, since the remembered repair was refused.
    Reverted,
}

/// What a remembered repair replaced.
#[derive(Debug)]
struct Original {
    /// Gives the body without its encoding. `None` if the repair left the body alone.
    undo: Option<Undo>,
    judge: Judge,
    report: Report,
}

impl Flight {
    pub fn new(judge: Judge, leave: Leave, memory: Arc<Memory>) -> Self {
        let stage = if leave.mode == Mode::Retry { Stage::AsItCame } else { Stage::Only };
        Self { judge, leave, memory, stage, faults: BTreeSet::new(), cautions: Vec::new() }
    }

    /// Judges the request. Unless it `is_unsent`, it is too late for a remembered repair.
    pub fn begin(self, body: &[u8], is_unsent: bool) -> Exchange {
        let judge = self.judge.clone();
        let decided = judge.read(body, |text, doc| {
            let report = judge.check(doc)?;
            Ok(self.decide(&Faulty { text, doc, judge: &judge, report: &report }, is_unsent))
        });
        decided.unwrap_or_else(Exchange::skipped)
    }

    fn decide(mut self, request: &Faulty<'_>, is_unsent: bool) -> Exchange {
        let (report, mode) = (request.report, self.leave.mode);
        if !self.memory.is_empty() {
            self.faults = self.judge.faults(request.doc, &report.diagnostics);
        }
        if is_unsent && let Some(exchange) = self.repair_from_memory(request) {
            return exchange;
        }
        if mode == Mode::Fix
            && report.has_errors()
            && let Some(repaired) = request.repair(self.leave, Vec::new())
        {
            return self.sending(request.doc, repaired);
        }
        let mut exchange =
            Exchange { report: Some(report.clone()), ..self.clone().about(request.doc) };
        if mode != Mode::Retry {
            exchange.notices = self.findings(report);
        }
        if mode == Mode::Refuse && report.has_errors() {
            exchange.refusal = Some(refusal::of(report));
            exchange.notices.extend(request.rescue(self.leave, None));
        }
        exchange
    }

    fn repair_from_memory(&self, request: &Faulty<'_>) -> Option<Exchange> {
        if !self.memory.recalls(&self.faults) {
            return None;
        }
        let warnings = self.memory.warnings(&self.faults);
        let repaired = request.repair(self.leave, warnings).filter(Repaired::is_changed)?;
        let original = Original {
            undo: repaired.text.as_ref().map(|text| Undo::between(request.text, text)),
            judge: self.judge.clone(),
            report: request.report.clone(),
        };
        let flight = Self { stage: Stage::Recalled(Arc::new(original)), ..self.clone() };
        Some(flight.sending(request.doc, repaired))
    }

    fn repair_after(&self, objection: &Objection<'_>, request: &Faulty<'_>) -> Option<Exchange> {
        let mut warnings = objection.confirmed_warnings();
        warnings.extend(self.memory.warnings(&self.faults));
        let repaired = request.repair(self.leave, warnings).filter(Repaired::is_changed)?;
        let stage = Stage::Second(lesson(objection, request, &repaired));
        let mut exchange = Self { stage, ..self.clone() }.sending(request.doc, repaired);
        exchange.notices.insert(0, objection.notice(Severity::Warning));
        Some(exchange)
    }

    /// Takes back a remembered repair that was refused, since the service may take the original.
    fn revert(
        &self,
        original: &Original,
        objection: &Objection<'_>,
        request: &Faulty<'_>,
    ) -> Option<Exchange> {
        let body = match &original.undo {
            Some(undo) => Some(undo.original(request.text)?),
            None => None,
        };
        if objection.is_foreseeable() {
            self.memory.forget(&self.faults);
        }
        let mut notices = self.explain(objection, request);
        notices.push(Notice::skipped(
            "the request was refused with a remembered repair, so it is sent again as it came",
        ));
        let mut judge = original.judge.clone();
        judge.target.encoding = self.judge.target.encoding;
        let mut headers = Vec::new();
        if judge.target.betas != self.judge.target.betas {
            headers.push((HTTP.beta_header, judge.target.betas.join(",")));
        }
        let flight = Self { judge, stage: Stage::Reverted, cautions: Vec::new(), ..self.clone() };
        Some(Exchange {
            body,
            headers,
            report: Some(original.report.clone()),
            notices,
            ..flight.about(request.doc)
        })
    }

    fn about(self, doc: &Document<'_>) -> Exchange {
        Exchange {
            model: self.judge.model(doc),
            in_thread: self.leave.mode.repairs() && is_in_thread(doc),
            flight: Some(self),
            ..Exchange::default()
        }
    }

    fn sending(self, doc: &Document<'_>, mut repaired: Repaired) -> Exchange {
        repaired.notices.extend(notice::of_findings(&repaired.report, true));
        Exchange {
            body: repaired.text,
            headers: repaired.headers,
            report: Some(repaired.report),
            changes: repaired.changes,
            renames: repaired.renames,
            withheld: repaired.withheld,
            notices: repaired.notices,
            ..Self { judge: repaired.judge, cautions: repaired.cautions, ..self }.about(doc)
        }
    }

    /// The findings of a request that was not repaired, and why not if the mode would.
    fn findings(&self, report: &Report) -> Vec<Notice> {
        let mut notices = notice::of_findings(report, false);
        let (target, mode) = (&self.judge.target, self.leave.mode);
        if report.has_errors() && mode.repairs() && target.signed {
            notices.push(Notice::skipped("the request is signed, so it was not repaired"));
        } else if report.has_errors() && mode == Mode::Retry && target.is_batch() {
            notices.push(Notice::skipped(
                "the requests of a batch fail later, too late for `retry`; `--mode fix` repairs them first",
            ));
        }
        notices
    }

    /// The last answer is a refusal. If it confirms a warning, the next repair takes that up too.
    fn refused(&self, response: &[u8], request: &Faulty<'_>) -> Vec<Notice> {
        let objection = request.objection(response);
        let warnings = objection.confirmed_warnings();
        if let Stage::Second(Some(lesson)) = &self.stage
            && !warnings.is_empty()
        {
            self.memory.learn(lesson.clone().with_warnings(warnings));
        }
        self.explain(&objection, request)
    }

    fn accepted(&self) {
        match &self.stage {
            Stage::Second(Some(lesson)) => self.memory.learn(lesson.clone().rescued()),
            Stage::AsItCame | Stage::Reverted => self.memory.forget(&self.faults),
            Stage::Only | Stage::Recalled(_) | Stage::Second(None) => {}
        }
    }

    fn explain(&self, objection: &Objection<'_>, request: &Faulty<'_>) -> Vec<Notice> {
        let model = self.judge.model(request.doc);
        let caution = |text: &String| Notice::new(NoticeKind::Finding, Severity::Warning, text);
        let mut notices = vec![objection.notice(Severity::Error)];
        notices.extend(self.cautions.iter().map(caution));
        notices.extend(request.rescue(self.leave, Some(objection)));
        notices.extend(objection.contradicting(request.report, &self.judge, model.as_deref()));
        notices
    }
}

/// What it shows if the service takes the repaired request.
///
/// An error that is repaired beside the cause may be a false one, which must not change a request
/// on its own. So the lesson is what the message confirms, or else all the errors together.
fn lesson(objection: &Objection<'_>, request: &Faulty<'_>, repaired: &Repaired) -> Option<Lesson> {
    if request.judge.target.is_batch() || !objection.is_foreseeable() {
        return None;
    }
    let mut causes: Vec<&Diagnostic> =
        objection.confirmed().filter(|it| repaired.removed(it)).collect();
    let is_confirmed = !causes.is_empty();
    if !is_confirmed {
        causes.extend(errors(request.report));
    }
    let lesson = Lesson::new(request.judge.faults(request.doc, causes), is_confirmed)?;
    Some(lesson.with_warnings(objection.confirmed_warnings()))
}

impl Exchange {
    /// In [`Mode::Retry`], what to send after the service has refused the body `sent`: its
    /// repair, or the request as it came if `sent` had a remembered repair.
    ///
    /// Its `body` and `headers` amend the request as it was sent. Tell it of the next answer in
    /// place of this exchange. If that is a 400 too, give the client the first one.
    pub fn retry(&self, status: u16, response: &[u8], sent: &[u8]) -> Option<Self> {
        let (flight, report) = (self.flight.as_ref()?, self.report.as_ref()?);
        if status != REFUSED || !matches!(flight.stage, Stage::AsItCame | Stage::Recalled(_)) {
            return None;
        }
        let judge = &flight.judge;
        let second = judge.read(sent, |text, doc| {
            let request = Faulty { text, doc, judge, report };
            let objection = request.objection(response);
            if let Some(mut second) = flight.repair_after(&objection, &request) {
                second.renames.extend(self.renames.iter().cloned());
                return Ok(Some(second));
            }
            let Stage::Recalled(original) = &flight.stage else { return Ok(None) };
            Ok(flight.revert(original, &objection, &request))
        });
        second.ok().flatten()
    }

    /// Takes the service's last answer. It explains a refusal, says if the answer contradicts the
    /// verdict, and in [`Mode::Retry`] remembers a repair that worked.
    ///
    /// The bodies, of the response and of the request as it was sent, are read only for status 400.
    pub fn answered(&self, status: u16, response: &[u8], sent: &[u8]) -> Vec<Notice> {
        let (Some(flight), Some(report)) = (&self.flight, &self.report) else { return Vec::new() };
        let judge = &flight.judge;
        let mut notices = match flight.stage {
            Stage::AsItCame | Stage::Reverted => flight.findings(report),
            _ => Vec::new(),
        };
        if status == REFUSED {
            let explained = judge.read(sent, |text, doc| {
                Ok(flight.refused(response, &Faulty { text, doc, judge, report }))
            });
            notices.extend(explained.unwrap_or_default());
        } else if is_success(status) && !judge.target.is_batch() {
            flight.accepted();
            notices.extend(answer::accepted(report, judge, self.model.as_deref()));
        }
        notices
    }

    /// What undoes the renames in the response. `None` if it can pass untouched.
    pub fn restorer(&self, status: u16, content_type: &str) -> Option<Restorer> {
        if !self.needs_restoring(status) {
            return None;
        }
        Restorer::new(&self.renames, self.in_thread, content_type)
    }

    pub(crate) fn needs_restoring(&self, status: u16) -> bool {
        is_success(status) && (self.in_thread || !self.renames.is_empty())
    }

    /// Whether its `body` and `headers` take a repair back.
    #[cfg(feature = "proxy")]
    pub(crate) fn is_reverted(&self) -> bool {
        self.flight.as_ref().is_some_and(|flight| matches!(flight.stage, Stage::Reverted))
    }

    pub(crate) fn skipped(why: Notice) -> Self {
        Self { notices: vec![why], ..Self::default() }
    }
}
