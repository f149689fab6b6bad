//! What a rule's data says of it.

use super::{Beta, Rule, ToolVersion};

impl Rule {
    /// The versions that it concerns, if it is a constraint on entries.
    pub fn applies_to(&self) -> Option<&'static [&'static ToolVersion]> {
        Some(self.constraint.as_ref()?.tools.versions)
    }

    /// The header that it forbids beside those versions.
    pub fn conflicting_header(&self) -> Option<&'static Beta> {
        self.constraint.as_ref()?.header
    }
}
