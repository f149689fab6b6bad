//! A message as it was read, and which findings it speaks of.

use std::fmt;

use super::cause::{Cause, Evidence};
use super::path::{Path, Reach};
use super::wording::{self, Text};
use super::{catalogue, names, shapes};
use crate::check::{Diagnostic, Severity};
use crate::registry::Rule;
use crate::registry::generated::rules;

#[derive(Clone)]
pub struct Message {
    pub unescaped: String,
    text: Text,
    pub path: Option<Path>,
    /// What the message alone suggests, likeliest first.
    pub causes: Vec<Cause>,
}

/// Leaves the text out, since a secret may stand in it.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Message").finish_non_exhaustive()
    }
}

impl Message {
    pub fn read(message: &str) -> Self {
        let unescaped = wording::unescape(message);
        let (text, path) = (Text::new(&unescaped), Path::find(&unescaped));
        let mut causes = catalogue::causes(&text, path.as_ref());
        shapes::add_specific(&mut causes, path.as_ref(), &text);
        names::rank_by_tag(&mut causes, path.as_ref(), &text);
        names::rank_by_header(&mut causes, &unescaped);
        Self { unescaped, text, path, causes }
    }

    pub fn has_index(&self) -> bool {
        self.path.as_ref().is_some_and(Path::has_index)
    }

    pub fn is_worded(&self) -> bool {
        self.causes.first().is_some_and(|cause| cause.evidence == Evidence::Wording)
    }

    pub fn wording_of(&self, rule: &Rule) -> Option<&Cause> {
        // While the headers are unknown, a missing one is reported as a note.
        let rule = if rule == rules::BETA_NEEDED { rules::BETA_MISSING } else { rule };
        let mut worded = self.causes.iter().filter(|cause| cause.evidence == Evidence::Wording);
        worded.find(|cause| cause.rule == Some(rule))
    }

    pub fn reach(&self, pointer: &str) -> Reach {
        self.path.as_ref().map_or(Reach::Elsewhere, |path| path.reach(pointer))
    }

    pub fn points_at(&self, finding: &Diagnostic) -> bool {
        self.reach(&finding.pointer) != Reach::Elsewhere
    }

    pub fn confirms(&self, finding: &Diagnostic) -> bool {
        match self.wording_of(finding.rule) {
            Some(cause) if cause.is_generic => self.generic_wording_fits(finding),
            Some(_) => true,
            None => self.path_alone_fits(finding),
        }
    }

    /// Any key can draw a generic wording, so the message must not be about another one.
    fn generic_wording_fits(&self, finding: &Diagnostic) -> bool {
        let Some(path) = &self.path else {
            // A top-level key that the spec does not know is not recognised as a path.
            let key = finding.pointer.rsplit('/').next().unwrap_or_default();
            return self.text.has_word(key) || finding.severity == Severity::Error;
        };
        match path.reach(&finding.pointer) {
            Reach::Same | Reach::Inside | Reach::Around => true,
            // The path of a missing key leads to the object that lacks it, here the body.
            Reach::Elsewhere => finding.pointer.is_empty() && !path.has_index(),
            Reach::Beside => false,
        }
    }

    fn path_alone_fits(&self, finding: &Diagnostic) -> bool {
        let known = self.causes.first().filter(|cause| cause.evidence == Evidence::Wording);
        if known.is_some_and(|cause| !cause.predictable) {
            return false;
        }
        let names_other_fault = known.is_some_and(|cause| !cause.is_generic);
        match (self.reach(&finding.pointer), finding.severity) {
            (Reach::Elsewhere, _) | (_, Severity::Note) => false,
            (Reach::Same, Severity::Error) => true,
            // A log has words such as `model:` too, so a doubtful finding needs more than one key.
            (Reach::Same, _) => !names_other_fault && (known.is_some() || self.has_index()),
            (_, Severity::Error) => known.is_none() && self.has_index(),
            _ => false,
        }
    }
}
