//! Runs the rules that are conditions in the spec.
//!
//! `build.rs` compiles their tests to one walk of the request. It only notes the matches, and the
//! findings are worded afterwards, so a valid request pays for a few comparisons and no more.

mod report;
mod run;
mod value;

use super::context::Context;
use super::findings::Finding;
use super::proposal::Proposal;
use crate::json::Node;
use crate::request::Target;
use run::Run;
pub use run::holds_for;

#[allow(
    clippy::all,
    unused,
    non_snake_case,
    reason = "emitted from the spec, one form for every test"
)]
mod generated {
    use super::run::Run;
    use super::value::{Cursor, Value};
    use crate::json::Node;
    use crate::registry::Step;
    use crate::registry::generated::*;
    include!(concat!(env!("OUT_DIR"), "/conditions.rs"));
}

/// Reports every condition that the request meets.
pub fn check(cx: &mut Context<'_, '_>) {
    let Some(body) = cx.request.part.body() else { return };
    let mut run = Run::new(cx.target);
    generated::walk(&mut run, body);
    let omitted = run.omitted;
    report::matches(cx, run.into_matches());
    cx.findings.omitted += omitted;
}

/// Applies each rule's `only_for` to the findings, whatever reported them.
/// It must run after every rule.
pub fn settle(cx: &mut Context<'_, '_>) {
    let target = cx.target;
    cx.findings.list.retain(|finding| holds_for(finding.rule, target));
}

/// The fix that the finding's rule has in its YAML.
pub fn declared_fix<'a>(
    finding: &Finding<'a>,
    body: Node<'a>,
    target: &Target<'_>,
) -> Option<Proposal> {
    report::proposal(finding.rule.fix.as_ref()?, finding.node, body, target)
}
