//! Runs the rules once for each target that a request may reach, and joins the findings.

use ahash::{AHashMap, AHashSet};

use super::context::Context;
use super::findings::{Finding, Findings};
use super::options::Options;
use super::room::Room;
use super::{ageing, rules};
use crate::json::Node;
use crate::registry::Severity;
use crate::request::{Request, Target};

pub fn judge<'a>(
    request: &Request<'a>,
    target: &Target<'a>,
    options: &Options,
    room: Room,
) -> Findings<'a> {
    let run = |judged: &Target<'a>| {
        let mut cx = Context::new(request, judged, options, room);
        rules::check(&mut cx);
        ageing::apply(request, target, options, &mut cx.findings.list);
        cx.findings
    };
    let mut findings = run(target);
    findings.omitted += request.unread_entries;
    if !findings.list.is_empty() {
        for &platform in &target.other_platforms {
            keep_common(&mut findings, run(&target.on(request.part, platform)));
        }
    }
    for fallback in rules::fallbacks(request, options) {
        let known: AHashSet<usize> = errors(&findings).map(|error| error.node.index).collect();
        let theirs = run(&target.with_model(fallback.model));
        let new = errors(&theirs).filter(|error| !known.contains(&error.node.index));
        new.for_each(|error| fallback.report(&mut findings, error));
    }
    findings
}

fn errors<'f, 'a>(findings: &'f Findings<'a>) -> impl Iterator<Item = &'f Finding<'a>> {
    findings.list.iter().filter(|finding| finding.severity == Severity::Error)
}

/// Keeps what holds on both platforms: at each place that both find fault with, the milder finding.
fn keep_common<'a>(findings: &mut Findings<'a>, other: Findings<'a>) {
    findings.required_betas.retain(|beta| other.required_betas.contains(beta));
    let place = |node: Node<'_>| node.index;
    let own: AHashSet<_> = findings.list.iter().map(|it| (place(it.node), it.rule)).collect();
    // A rule that both report is matched with itself, and any other by its place alone.
    let mut theirs: AHashMap<_, Vec<Finding<'a>>> = AHashMap::new();
    for finding in other.list.into_iter().rev() {
        let rule = Some(finding.rule).filter(|rule| own.contains(&(place(finding.node), rule)));
        theirs.entry((place(finding.node), rule)).or_default().push(finding);
    }
    findings.list.retain_mut(|finding| {
        let keys = [Some(finding.rule), None].map(|rule| (place(finding.node), rule));
        let Some(twin) = keys.iter().find_map(|key| theirs.get_mut(key)?.pop()) else {
            return false;
        };
        let edits = |finding: &Finding<'_>| finding.fix.as_ref().map(|fix| fix.edits.clone());
        let same_fix = edits(finding) == edits(&twin);
        if twin.severity < finding.severity {
            *finding = twin;
        }
        if !same_fix {
            finding.decline_fixes();
        }
        true
    });
}
