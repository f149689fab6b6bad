//! Repairs a request in flight, where only what the response can undo may be renamed.

use super::answer::Objection;
use super::encoding::Encoding;
use super::judge::{Judge, errors, is_in_thread};
use super::notice::{self, Notice};
use super::options::{Mode, Options};
use super::redact::Sent;
use super::withhold;

use crate::check::repair::{Policy, Renaming};
use crate::check::{Diagnostic, NameStyle, Rename, RenameKind, Report};
use crate::fix::{self, Change};
use crate::json::Document;
use crate::registry::Rule;
use crate::registry::generated::HTTP;

/// The options that decide how far a repair goes.
#[derive(Debug, Clone, Copy)]
pub struct Leave {
    pub mode: Mode,
    allow_unsafe: bool,
    withhold: bool,
}

impl Leave {
    pub fn of(options: &Options) -> Self {
        Self { mode: options.mode, allow_unsafe: options.allow_unsafe, withhold: options.withhold }
    }

    /// Every leave that goes further, the least first, with the flags that give it.
    fn wider(self) -> Vec<(Self, String)> {
        let modes: &[Mode] = match self.mode {
            Mode::Fix => &[Mode::Fix, Mode::Retry],
            _ => &[Mode::Retry],
        };
        let mut wider = Vec::new();
        for (allow_unsafe, withhold) in [(false, false), (true, false), (false, true), (true, true)]
        {
            if self.allow_unsafe && !allow_unsafe || self.withhold && !withhold {
                continue;
            }
            for &mode in modes {
                let flags = [
                    (mode != self.mode).then_some("--mode retry"),
                    (allow_unsafe != self.allow_unsafe).then_some("--unsafe"),
                    (withhold != self.withhold).then_some("--withhold"),
                ];
                let flags = Vec::from_iter(flags.into_iter().flatten());
                if !flags.is_empty() {
                    wider.push((Self { mode, allow_unsafe, withhold }, flags.join(" ")));
                }
            }
        }
        wider
    }
}

/// A request to repair.
pub struct Faulty<'r> {
    pub text: &'r str,
    pub doc: &'r Document<'r>,
    pub judge: &'r Judge,
    pub report: &'r Report,
}

/// A request after its repair.
pub struct Repaired {
    /// `None` if the body stays as it is.
    pub text: Option<String>,
    /// Each replaces the headers of its name.
    pub headers: Vec<(&'static str, String)>,
    pub judge: Judge,
    pub report: Report,
    pub changes: Vec<Change>,
    pub renames: Vec<Rename>,
    pub withheld: Vec<String>,
    pub notices: Vec<Notice>,
    /// What the repair itself may have broken. It is worth saying only after a refusal.
    pub cautions: Vec<String>,
}

impl Repaired {
    pub fn is_changed(&self) -> bool {
        self.text.is_some() || !self.headers.is_empty()
    }

    pub fn removed(&self, finding: &Diagnostic) -> bool {
        let is_same =
            |left: &Diagnostic| left.rule == finding.rule && left.pointer == finding.pointer;
        !self.report.diagnostics.iter().any(is_same)
    }
}

impl<'r> Faulty<'r> {
    /// Reads the service's refusal of this request.
    pub fn objection(&self, response: &[u8]) -> Objection<'r> {
        let sent = Sent { body: self.text, envelope: &self.judge.target.envelope };
        Objection::read(response, sent, self.doc, self.report)
    }

    /// Repairs the errors, and the warnings of these rules. `None` if the request is signed.
    pub fn repair(&self, leave: Leave, warning_rules: Vec<&'static Rule>) -> Option<Repaired> {
        if self.judge.target.signed {
            return None;
        }
        let (mut judge, mut notices) = (self.judge.clone(), Vec::new());
        if is_in_thread(self.doc) {
            judge.checker.options.name_style = NameStyle::Reversible;
        }
        let is_batch = judge.target.is_batch();
        if is_batch {
            notices.extend(self.not_renamed());
        }
        let policy = Policy {
            allow_unsafe: leave.allow_unsafe,
            unsafe_rules: Vec::new(),
            retry_fixes: if leave.mode == Mode::Retry { HTTP.retry_fixes } else { &[] },
            warning_rules,
            renaming: if is_batch { Renaming::Never } else { Renaming::Undone },
            edits_header: true,
        };
        let (mut text, fixed) = fix::repair_with(self.text, &judge.checker, &policy).ok()?;
        let mut headers = Vec::from_iter(fixed.send_betas.map(|betas| judge.send_betas(betas)));
        notices.extend(notice::of_changes(&fixed.changes));

        let (mut report, mut withheld) = (fixed.report, Vec::new());
        let current = text.as_deref().unwrap_or(self.text);
        if leave.withhold
            && let Some(rest) = withhold::faulty_tools(current, &judge.checker, &policy, &report)
        {
            (text, report, withheld) = (Some(rest.text), rest.report, rest.names);
            notices.extend(rest.notices);
        }
        if text.is_some() && judge.target.encoding != Some(Encoding::Identity) {
            judge.target.encoding = Some(Encoding::Identity);
            headers.push(("content-encoding", String::new()));
        }
        let renames = if is_batch { Vec::new() } else { fixed.renames };
        if !renames.is_empty() {
            headers.push(("accept-encoding", "identity".into()));
        }
        let (changes, cautions) = (fixed.changes, fixed.notes);
        Some(Repaired {
            text,
            headers,
            judge,
            report,
            changes,
            renames,
            withheld,
            notices,
            cautions,
        })
    }

    /// Says which flags would have removed every error, and all that the service objected to.
    pub fn rescue(&self, leave: Leave, objection: Option<&Objection<'_>>) -> Option<Notice> {
        let confirmed = Vec::from_iter(objection.into_iter().flat_map(Objection::confirmed));
        if !self.report.has_errors() && confirmed.is_empty() {
            return None;
        }
        let rescues = |leave: Leave| {
            let warnings = match objection {
                Some(objection) if leave.mode == Mode::Retry => objection.confirmed_warnings(),
                _ => Vec::new(),
            };
            self.repair(leave, warnings).is_some_and(|repaired| {
                !repaired.report.has_errors() && confirmed.iter().all(|it| repaired.removed(it))
            })
        };
        // What was lacking is another sending, which no flag gives.
        if leave.mode == Mode::Retry && rescues(leave) {
            return None;
        }
        let (_, flags) = leave.wider().into_iter().find(|(leave, _)| rescues(*leave))?;
        Some(Notice::skipped(format!("the request was not repaired; with `{flags}` it would be")))
    }

    fn not_renamed(&self) -> Option<Notice> {
        let fixes = errors(self.report).flat_map(|error| &error.fix);
        let mut renames = fixes.flat_map(|fix| &fix.renames);
        let why = "nothing is renamed in a batch, since its results come in another exchange";
        renames.any(|rename| rename.kind != RenameKind::CallId).then(|| Notice::skipped(why))
    }
}
