//! The helpers that the generated validators call to explain a fault.

mod keys;
mod spelling;
mod values;

use super::findings::{Finding, Findings};
use super::proposal::Proposal;
use crate::json::Node;
use crate::registry::{Feature, Rule, Shape, ToolVersion};
use crate::text::quote;

#[allow(clippy::all, unused, reason = "emitted from the spec, one form for every shape")]
mod generated {
    use super::{Validator, ascii_table};
    use crate::json::Node;
    use crate::registry::generated::*;
    include!(concat!(env!("OUT_DIR"), "/validators.rs"));
}

pub struct Validator<'f, 'a> {
    findings: &'f mut Findings<'a>,
    /// The version, when the value is an entry of `tools`.
    version: Option<&'static ToolVersion>,
    /// Settings may be dropped to fix them; the content of a conversation may not.
    may_drop: bool,
    /// The nearest optional field around the value being checked.
    optional: Option<Node<'a>>,
    /// Only the verdict is wanted, so nothing is suggested.
    quiet: bool,
}

/// Whether `node` has no fault as a `shape`.
pub fn fits(shape: &'static Shape, node: Node<'_>) -> bool {
    let mut findings = Findings::default();
    Validator { quiet: true, ..Validator::new(&mut findings) }.run(shape, node);
    findings.list.is_empty()
}

/// The faults of `node` as a `shape`, to be reported in some other way.
pub fn faults<'a>(shape: &'static Shape, node: Node<'a>) -> Vec<Finding<'a>> {
    let mut findings = Findings::default();
    Validator::new(&mut findings).run(shape, node);
    findings.list
}

/// How to refer to a value: by its key, or as an item of its array.
fn subject(node: Node<'_>) -> String {
    match (node.key(), node.parent().and_then(Node::key)) {
        (Some(key), _) => quote(key),
        (None, Some(array)) => format!("an item of {}", quote(array)),
        (None, None) => "the value".to_owned(),
    }
}

impl<'f, 'a> Validator<'f, 'a> {
    pub fn new(findings: &'f mut Findings<'a>) -> Self {
        Self { findings, version: None, may_drop: false, optional: None, quiet: false }
    }

    pub fn for_settings(
        findings: &'f mut Findings<'a>,
        version: Option<&'static ToolVersion>,
    ) -> Self {
        Self { version, may_drop: true, ..Self::new(findings) }
    }

    #[inline]
    pub fn run(&mut self, shape: &'static Shape, node: Node<'a>) {
        generated::VALIDATORS[shape.index](self, node);
    }

    #[inline]
    fn optional(&mut self, value: Node<'a>, check: impl Fn(&mut Self, Node<'a>)) {
        let outer = self.optional.replace(value);
        check(self, value);
        self.optional = outer;
    }

    fn uses(&mut self, feature: &'static Feature, value: Node<'a>) {
        self.findings.features.push((feature, value));
    }

    /// Reports a fault that no later addition to the API would explain.
    fn fault(
        &mut self,
        rule: Option<&'static Rule>,
        fallback: &'static Rule,
        node: Node<'a>,
        message: String,
    ) -> &mut Finding<'a> {
        let rule = rule.unwrap_or(fallback);
        let fix = self.dropping_field(rule);
        self.findings.report(rule, node, message).ages(false).fix(fix)
    }

    /// The last resort, unless the rule has one in the spec: to do without the optional field around a fault.
    fn dropping_field(&self, rule: &Rule) -> Option<Proposal> {
        if !self.may_drop || rule.fix.is_some() {
            return None;
        }
        Some(Proposal::dropping(self.optional?, "the default applies in place of the setting"))
    }
}

/// For each byte, whether it is ASCII and has its bit in `mask`.
const fn ascii_table(mask: u128) -> [bool; 256] {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 128 {
        table[byte] = mask >> byte & 1 == 1;
        byte += 1;
    }
    table
}
