//! Which findings a repair takes up, and which of their fixes it may make.

use crate::check::edits::names::old_name;
use crate::check::findings::Finding;
use crate::check::options::{NameStyle, Options};
use crate::check::proposal::{Effect, Proposal, RenameKind};
use crate::registry::{RetryFix, Rule, Severity};

#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub allow_unsafe: bool,
    /// Their unsafe fixes are made in any case, as are those of [`Options::unsafe_fixes`].
    pub unsafe_rules: Vec<&'static Rule>,
    /// So are these, except in a tool that sets the key which each names.
    pub retry_fixes: &'static [RetryFix],
    /// Their warnings are repaired as errors are.
    pub warning_rules: Vec<&'static Rule>,
    pub renaming: Renaming,
    /// The caller will send the beta header as the repair leaves it. Otherwise a header is added
    /// only if the repair itself makes it necessary.
    pub edits_header: bool,
}

/// When tools and parameters may be renamed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Renaming {
    /// As any other fix, by whether it is safe.
    #[default]
    AsUnsafe,
    /// Whenever the caller can map the names back in the response. Under [`NameStyle::Reversible`],
    /// it has only the new name to go by.
    Undone,
    Never,
}

impl Policy {
    pub fn with_unsafe(&self, allow_unsafe: bool) -> Self {
        Self { allow_unsafe, ..self.clone() }
    }

    pub fn is_fault(&self, rule: &Rule, severity: Severity) -> bool {
        severity == Severity::Error
            || severity == Severity::Warning && self.warning_rules.contains(&rule)
    }

    pub fn allows_unsafe(&self, rule: &Rule, options: &Options) -> bool {
        self.allow_unsafe
            || self.unsafe_rules.contains(&rule)
            || options.unsafe_fixes.contains(&rule)
    }

    pub fn is_retry_fix(&self, finding: &Finding<'_>) -> bool {
        let is_set = |key| finding.node.ancestors().any(|node| node.bool_at(key) == Some(true));
        let mut of_rule = self.retry_fixes.iter().filter(|allowed| allowed.rule == finding.rule);
        of_rule.any(|allowed| !allowed.unless.is_some_and(is_set))
    }

    /// Whether this fix of a finding of `rule` may be made.
    pub fn allows(
        &self,
        rule: &Rule,
        fix: &Proposal,
        is_retry_fix: bool,
        options: &Options,
    ) -> bool {
        let mut renames = fix.renames.iter().filter(|rename| rename.kind != RenameKind::CallId);
        let are_names_allowed = match self.renaming {
            Renaming::AsUnsafe => true,
            Renaming::Undone if options.name_style == NameStyle::Reversible => {
                renames.all(|rename| old_name(&rename.to).as_ref() == Some(&rename.from))
            }
            Renaming::Undone => renames.all(|rename| !rename.is_of_twin),
            Renaming::Never => renames.next().is_none(),
        };
        let is_effect_allowed = match fix.effect {
            Effect::None => true,
            Effect::Renames if self.renaming != Renaming::AsUnsafe => true,
            _ => is_retry_fix || self.allows_unsafe(rule, options),
        };
        are_names_allowed && is_effect_allowed
    }
}
