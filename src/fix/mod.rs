//! Repairs a request, or retargets it to another model or platform.
//!
//! Only errors are fixed. Every byte outside the edits stays as it was, since prompt caching
//! depends on that, and a result never has more errors of any rule than the input had.
//!
//! ```
//! use toolspec::{check::Checker, fix};
//!
//! let tools = r#"[{"type": "bash_20250124", "name": "shell"}]"#;
//! let fixed = fix::fix(tools, &Checker::default(), &fix::Options::default())?;
//! assert_eq!(fixed.text, r#"[{"type": "bash_20250124", "name": "bash"}]"#);
//! assert!(!fixed.report.has_errors());
//! # Ok::<(), toolspec::check::InputError>(())
//! ```

mod envelope;
mod headers;
mod model_name;
mod retarget;
mod steps;

use std::borrow::Cow;

use serde::Serialize;

pub use crate::check::repair::Change;
pub(crate) use crate::check::repair::rule_name;
use crate::check::repair::{self, Draft, Policy, Survey};
use crate::check::{self, Checker, InputError, Rename, Report};
use crate::json::Document;
use crate::registry::generated::features;
use crate::registry::{Platform, Support};
use crate::request::ExtraBody;
use retarget::{Destination, Move};

/// What [`fix`] may do.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Also make the fixes that change behaviour.
    pub allow_unsafe: bool,
    /// Carry the request over to this model.
    pub to_model: Option<String>,
    /// Carry the request over to this platform.
    pub to_platform: Option<&'static Platform>,
}

/// A request after [`fix`]. All but `text` serializes as `--format json` prints it.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Fixed {
    /// The request. It equals the input if nothing was changed.
    #[serde(skip)]
    pub text: String,
    /// What was done, in order.
    pub changes: Vec<Change>,
    /// Every rewritten name and id, from its first spelling to its last.
    pub renames: Vec<Rename>,
    /// The `anthropic-beta` values to send, if the body does not carry them: after retargeting, and
    /// after a repair that changes them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub send_betas: Option<Vec<String>>,
    /// After retargeting: the model id for the URL, if the body does not carry it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub send_model: Option<String>,
    /// What to know before sending it, such as that an edit may void a signed thinking block.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The verdict on `text`, which includes whatever could not be carried over. An error has a
    /// `fix` only if [`Options::allow_unsafe`] would make it.
    #[serde(flatten)]
    pub report: Report,
}

const VOIDED_THINKING: &str = "a change comes before a signed thinking block. Models that bind \
    thinking to what precedes it refuse the block, unless every earlier turn was sent with the same \
    change. If the service reports an invalid `signature`, leave the thinking blocks out";

/// Repairs `text`, which `checker` describes: where it is sent now, and with which headers.
pub fn fix(text: &str, checker: &Checker, options: &Options) -> Result<Fixed, InputError> {
    let (changed, fixed) = fix_without_copy(text, checker, options)?;
    Ok(Fixed { text: changed.unwrap_or_else(|| text.to_owned()), ..fixed })
}

/// Gives the new text apart from the rest, and only if there is one. Copying a request full of
/// images takes longer than checking it.
pub(crate) fn fix_without_copy(
    text: &str,
    checker: &Checker,
    options: &Options,
) -> Result<(Option<String>, Fixed), InputError> {
    let policy = Policy { allow_unsafe: options.allow_unsafe, ..Policy::default() };
    let to = Destination { model: options.to_model.as_deref(), platform: options.to_platform };
    let doc = Document::parse(text)?;
    let Some(extra) = ExtraBody::of(&doc) else { return fix_body(doc, text, checker, policy, to) };

    let merged = extra.merged();
    let (changed, mut fixed) = fix_body(Document::parse(&merged)?, &merged, checker, policy, to)?;
    fixed.changes.iter_mut().for_each(|change| extra.relocate(&mut change.pointer));
    let result = changed.as_deref().map(|changed| extra.with_changes(changed)).transpose()?;
    let arguments = Document::parse(result.as_deref().unwrap_or(text))?;
    if let Some(extra) = ExtraBody::of(&arguments) {
        let body = Document::parse(changed.as_deref().unwrap_or(&merged))?;
        fixed.report.diagnostics.iter_mut().for_each(|found| found.relocate(extra, &body));
    }
    Ok((result, fixed))
}

/// Repairs a body as it is sent. `send_betas` is then the whole new header, if that has changed.
pub(crate) fn repair_with(
    text: &str,
    checker: &Checker,
    policy: &Policy,
) -> Result<(Option<String>, Fixed), InputError> {
    repair_surveyed(text, Survey::of(text, &checker.options, policy)?, checker, policy)
}

fn repair_surveyed(
    text: &str,
    survey: Survey,
    checker: &Checker,
    policy: &Policy,
) -> Result<(Option<String>, Fixed), InputError> {
    let mut draft = Draft::new(text, &checker.options);
    repair::repair(&mut draft, survey, policy);
    let betas = &draft.options.betas;
    let send_betas = if *betas == checker.options.betas { None } else { betas.clone() };
    finish(draft, text, policy, Fixed { send_betas, ..Fixed::default() })
}

fn fix_body(
    doc: Document<'_>,
    text: &str,
    checker: &Checker,
    policy: Policy,
    to: Destination<'_>,
) -> Result<(Option<String>, Fixed), InputError> {
    let (survey, reports) = Survey::with_reports(&doc, &checker.options, &policy)?;
    let mut report = Report::merge(reports);
    drop(doc);
    if to.model.is_some() || to.platform.is_some() {
        let mut draft = Draft::new(text, &checker.options);
        return match retarget::retarget(&mut draft, to, &policy)? {
            Move::Made { send_model, send_betas, notes } => finish(
                draft,
                text,
                &policy,
                Fixed { send_model, send_betas, notes, ..Fixed::default() },
            ),
            Move::Blocked(obstacle) => {
                report.diagnostics.insert(0, obstacle);
                Ok(unchanged(report))
            }
        };
    }
    if report.has_errors() && report.omitted == 0 {
        return repair_surveyed(text, survey, checker, &policy);
    }
    Ok(unchanged(report))
}

fn unchanged(mut report: Report) -> (Option<String>, Fixed) {
    report.diagnostics.iter_mut().for_each(|found| found.fix = None);
    (None, Fixed { report, ..Fixed::default() })
}

/// Completes `fixed` with what was done to the draft, and the verdict on it.
fn finish(
    draft: Draft<'_>,
    original: &str,
    policy: &Policy,
    mut fixed: Fixed,
) -> Result<(Option<String>, Fixed), InputError> {
    let Draft { text, options, mut log } = draft;
    if log.voids_thinking && may_bind_thinking(&text, &options)? {
        fixed.notes.push(VOIDED_THINKING.to_owned());
    }
    fixed.report = Report::merge(Checker::new(options).check_for(&text, policy)?);
    (fixed.renames, fixed.changes) = (log.take_renames(), log.changes);
    match text {
        Cow::Owned(text) if text != original => Ok((Some(text), fixed)),
        _ => Ok((None, fixed)),
    }
}

/// False if each request goes to a model that is known to take thinking after a changed prompt.
fn may_bind_thinking(text: &str, options: &check::Options) -> Result<bool, InputError> {
    let (doc, binding) = (Document::parse(text)?, &features::THINKING_BOUND_TO_PREFIX.support);
    let mut targets = options.parts(&doc)?.into_iter().map(|part| options.target(part));
    Ok(targets.any(|target| target.deployment().model_support(binding) != Support::No))
}
