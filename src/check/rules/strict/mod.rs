//! Strict tools and output formats: the subset of JSON Schema that they may use, and their budgets.
//!
//! A repair first decides whether a tool can stay strict. If it can, its schema is cut to fit. If
//! it cannot, only `strict` goes.

mod budget;
mod compiled;
mod merge;
mod pattern;
mod remedy;
mod subset;

use ahash::AHashSet;

use crate::check::context::Context;
use crate::registry::generated::{endpoints, features};
use crate::registry::{Severity, Support};
use compiled::{Compiled, Outlook, dropping_strict};
use remedy::Remedies;

pub fn check(cx: &mut Context<'_, '_>) {
    let request = cx.request;
    let formats = [
        request.part.get("output_config").and_then(|it| it.get("format")),
        request.part.get("output_format"),
    ];
    let formats =
        formats.into_iter().filter_map(|format| Some((format?.get("schema")?, None, true)));
    let tools = request
        .entries
        .iter()
        .filter_map(|entry| Some((entry.schema?, Some(entry.strict?), !entry.inline)));
    let schemas: Vec<_> = formats.chain(tools).collect();
    // Counting tokens compiles no schema.
    if schemas.is_empty() || cx.target.endpoint == Some(endpoints::COUNT_TOKENS) {
        return;
    }
    let (in_doubt, rewritten) = (subset_in_doubt(cx), schemas_to_be_rewritten(cx));
    // A rewrite changes a schema's share of the budgets, and so which other tools have room.
    let waits = schemas.iter().any(|(schema, ..)| rewritten.contains(&schema.index));
    let mut all = Vec::new();
    for (schema, switch, is_counted) in schemas {
        let faults = subset::faults(cx, schema, switch.is_some(), in_doubt);
        let remedies = Remedies::new(schema, &faults);
        let cuts: Vec<_> = faults.iter().map(|fault| remedies.for_fault(fault)).collect();
        let faults: Vec<_> = faults.into_iter().zip(cuts).collect();
        let mut errors = faults.iter().filter(|(fault, _)| fault.is_error()).peekable();
        let outlook = if switch.is_some() && cx.target.refuses(&features::STRICT.support) {
            Outlook::CannotFit
        } else if waits {
            Outlook::Undecided
        } else if errors.peek().is_none() {
            Outlook::Fits
        } else if errors.all(|(_, cut)| cut.is_some()) {
            Outlook::FitsOnceCut
        } else {
            Outlook::CannotFit
        };
        all.push(Compiled { schema, switch, is_counted, faults, outlook });
    }
    budget::check(cx, &mut all, in_doubt);
    all.into_iter().for_each(|compiled| report(cx, compiled));
}

fn report<'a>(cx: &mut Context<'_, 'a>, compiled: Compiled<'a>) {
    for (fault, cut) in compiled.faults {
        let turning_off = || compiled.switch.map(|switch| dropping_strict(&[switch]));
        let fix = match compiled.outlook {
            _ if !fault.prevents_compiling => None,
            Outlook::Fits | Outlook::FitsOnceCut => cut.or_else(turning_off),
            Outlook::Undecided => None,
            Outlook::CannotFit => turning_off(),
        };
        cx.report(fault.rule, fault.node, fault.message).doubtful_if(fault.in_doubt).fix(fix);
    }
}

/// Whether the documented subset may not be the target's. A tool on its own is held to it,
/// since it may be sent to any model.
fn subset_in_doubt(cx: &Context<'_, '_>) -> bool {
    match cx.target.model {
        Some(_) => {
            cx.target.deployment().model_support(&features::STRICT_SUBSET.support) != Support::Yes
        }
        None => cx.target.model_name.is_some() || cx.request.is_whole(),
    }
}

/// The schemas for which another rule has offered a fix that changes more than names.
fn schemas_to_be_rewritten(cx: &Context<'_, '_>) -> AHashSet<usize> {
    let errors = cx.findings.list.iter().filter(|finding| finding.severity == Severity::Error);
    let fixable =
        errors.filter(|error| error.fix.as_ref().is_some_and(|fix| fix.renames.is_empty()));
    let schema_around =
        |node| cx.request.entry_around(node)?.schema.filter(|it| it.extent().contains(&node.index));
    fixable.filter_map(|error| schema_around(error.node)).map(|schema| schema.index).collect()
}
