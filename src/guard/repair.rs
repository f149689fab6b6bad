//! Repairs a request's body and its beta headers together.

use super::{Notice, NoticeKind, Options, Target, withhold};
use crate::check::{Checker, Diagnostic, Rename, RenameKind, Report, Severity};
use crate::fix::{self, Change, Renaming};
use crate::json::Document;
use crate::registry::generated::{HTTP, rules};
use crate::registry::{Beta, Rule};

pub fn errors(report: &Report) -> impl Iterator<Item = &Diagnostic> {
    report.diagnostics.iter().filter(|finding| finding.severity == Severity::Error)
}

/// Whether there are fewer errors after than before, and none of a new rule.
pub fn improves(before: &Report, after: &Report) -> bool {
    let known: ahash::AHashSet<&Rule> = errors(before).map(|error| error.rule).collect();
    errors(after).count() < errors(before).count()
        && errors(after).all(|error| known.contains(error.rule))
}

/// A request as it stands after each step, with the verdict on it.
pub struct Repair {
    pub text: String,
    /// The names for the beta header.
    pub betas: Vec<String>,
    pub checker: Checker,
    pub report: Report,
    pub changes: Vec<Change>,
    pub renames: Vec<Rename>,
    pub withheld: Vec<String>,
    pub notices: Vec<Notice>,
}

impl Repair {
    pub fn run(
        text: &str,
        target: &Target,
        checker: &Checker,
        report: &Report,
        options: &Options,
    ) -> Self {
        let mut repair = Self {
            text: text.to_owned(),
            betas: target.betas.clone(),
            checker: checker.clone(),
            report: report.clone(),
            changes: Vec::new(),
            renames: Vec::new(),
            withheld: Vec::new(),
            notices: Vec::new(),
        };
        // Headers come first, so that nothing is dropped from the body for the lack of one.
        repair.add_betas();
        if repair.report.has_errors() {
            repair.fix_body(target, options.allow_unsafe);
        }
        if options.allow_unsafe {
            repair.remove_conflicting_betas();
        }
        if options.withhold
            && let Some(rest) =
                withhold::faulty_tools(&repair.text, &repair.checker, &repair.report)
        {
            (repair.text, repair.report, repair.withheld) = (rest.text, rest.report, rest.names);
            repair.notices.extend(rest.notices);
        }
        repair
    }

    fn betas_in_body(&self) -> bool {
        let options = &self.checker.options;
        options.platform.or(options.default_platform).is_some_and(|platform| platform.betas_in_body)
    }

    fn fix_body(&mut self, target: &Target, allow_unsafe: bool) {
        let stateful = target.is_batch() || stores_tools(&self.text);
        let would_rename = |error: &Diagnostic| {
            let mut renames = error.fix.iter().flat_map(|fix| &fix.renames);
            renames.any(|rename| rename.kind != RenameKind::CallId)
        };
        if stateful && errors(&self.report).any(would_rename) {
            let why = "nothing was renamed, since the names would come back in another exchange";
            self.notices.push(Notice::new(NoticeKind::Skipped, Severity::Warning, why));
        }
        let renaming = if stateful { Renaming::Never } else { Renaming::Undone };
        let policy = crate::check::repair::Policy { allow_unsafe, renaming, ..Default::default() };
        let Ok((text, fixed)) = fix::repair_with(&self.text, &self.checker, &policy) else {
            return;
        };
        let sent = self.checker.options.betas.get_or_insert_default();
        for beta in fixed.send_betas.into_iter().flatten() {
            if !sent.contains(&beta) {
                self.betas.push(beta.clone());
                sent.push(beta);
            }
        }
        self.text = text.unwrap_or_else(|| self.text.clone());
        self.report = fixed.report;
        self.changes.extend(fixed.changes);
        let warning = |note| Notice::new(NoticeKind::Finding, Severity::Warning, note);
        self.notices.extend(fixed.notes.into_iter().map(warning));
        if !target.is_batch() {
            self.renames = fixed.renames;
        }
    }

    fn add_betas(&mut self) {
        if self.betas_in_body() {
            return;
        }
        for beta in self.report.required_betas.clone() {
            if self.report.has_errors() && !self.sends(beta) {
                let title = format!("add `{beta}` to the `{}` header", HTTP.beta_header);
                let change = header_change(rules::BETA_MISSING, title, None);
                self.try_betas(change, |betas| betas.push(beta.id.to_owned()));
            }
        }
    }

    fn remove_conflicting_betas(&mut self) {
        let rules = errors(&self.report).map(|error| error.rule);
        let conflicts = rules.filter_map(|rule| Some((rule, rule.conflicting_header()?)));
        for (rule, beta) in Vec::from_iter(conflicts) {
            if self.sends(beta) {
                let title = format!("remove `{beta}` from the `{}` header", HTTP.beta_header);
                let change = header_change(rule, title, Some("what that header turns on".into()));
                self.try_betas(change, |betas| betas.retain(|name| name != beta.id));
            }
        }
    }

    fn sends(&self, beta: &Beta) -> bool {
        self.betas.iter().any(|name| name == beta.id)
    }

    /// Edits the header if that removes an error. So one that is only in doubt is never added.
    fn try_betas(&mut self, change: Change, edit: impl Fn(&mut Vec<String>)) {
        let mut checker = self.checker.clone();
        edit(checker.options.betas.get_or_insert_default());
        if let Ok(report) = checker.check(&self.text)
            && improves(&self.report, &report)
        {
            edit(&mut self.betas);
            (self.checker, self.report) = (checker, report);
            self.changes.push(change);
        }
    }
}

/// Its pointer is the one that findings about a header have.
fn header_change(rule: &'static Rule, title: String, loses: Option<String>) -> Change {
    Change { rule: Some(rule), pointer: "/betas".into(), title, loses }
}

/// Whether the service keeps the tools for later requests, which then do not show the renames.
fn stores_tools(text: &str) -> bool {
    Document::parse(text)
        .is_ok_and(|doc| HTTP.storing_keys.iter().any(|key| doc.root().present(key).is_some()))
}
