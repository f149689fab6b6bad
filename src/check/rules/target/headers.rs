//! The beta headers that are sent, against those that the request needs.

use crate::check::context::{Context, Need};
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::Edit;
use crate::registry::generated::rules;
use crate::registry::{self, Beta, Rule, Support};
use crate::request::{Headers, Sent};
use crate::text::{quote, split_dated_header};

pub fn check(cx: &mut Context<'_, '_>) {
    check_sent(cx);
    let (needs, lifting) = (std::mem::take(&mut cx.needs), std::mem::take(&mut cx.lifting_betas));
    let headers = &cx.target.headers;
    let chosen = |need: &Need<'_>| {
        let lifts = || lifting.iter().copied().find(|beta| need.header.any_of.contains(beta));
        headers.meeting(need.header).or_else(lifts).unwrap_or(need.header.preferred())
    };
    // Whether the header for `other` makes one for `need` needless.
    let serves = |other: &Need<'_>, need: &Need<'_>| {
        let (theirs, choices) = (chosen(other), need.header.any_of);
        let has_less_choice = other.header.any_of.len() < choices.len();
        theirs.includes.contains(&chosen(need)) || (has_less_choice && choices.contains(&theirs))
    };
    for need in &needs {
        let beta = chosen(need);
        let is_served = needs.iter().any(|other| serves(other, need));
        if is_served || cx.findings.required_betas.contains(&beta) {
            continue;
        }
        cx.findings.required_betas.push(beta);
        let may_be_sent = |beta: &&Beta| headers.has(beta) || headers.has_newer_unknown(beta);
        if !need.header.any_of.iter().any(may_be_sent) {
            report_missing(cx, need, beta);
        }
    }
    for beta in lifting {
        if !cx.findings.required_betas.contains(&beta) {
            cx.findings.required_betas.push(beta);
        }
    }
}

fn report_missing<'a>(cx: &mut Context<'_, 'a>, need: &Need<'a>, beta: &Beta) {
    let headers = &cx.target.headers;
    let disputed = need.header.need == registry::Need::Disputed;
    let verb = if disputed { "may need" } else { "needs" };
    let later = if need.header.any_of.iter().any(|other| other.includes.contains(&beta)) {
        " or a later one"
    } else {
        ""
    };
    let message = format!("{} {verb} the beta header `{beta}`{later}", need.what);
    if !headers.known {
        cx.report(rules::BETA_NEEDED, need.node, message);
        return;
    }
    let place = headers
        .carrier
        .map_or("the `anthropic-beta` header".to_owned(), |(_, key)| format!("`{key}`"));
    let note = need.header.note.map(|note| format!(". {note}")).unwrap_or_default();
    cx.report(rules::BETA_MISSING, need.node, message)
        .doubtful_if(disputed)
        .help(format!("add `{beta}` to {place}{note}"))
        .fix(adding(headers, beta));
}

fn adding(headers: &Headers<'_>, beta: &Beta) -> Option<Proposal> {
    let (body, key) = headers.carrier?;
    Some(Proposal::safe(format!("add `{beta}` to `{key}`"), [Edit::append(body, key, beta.id)]))
}

fn check_sent(cx: &mut Context<'_, '_>) {
    let mut judged: Vec<&Beta> = Vec::new();
    // The body's come first, so a header that is also in the body is judged there.
    for sent in &cx.target.headers.sent {
        match registry::beta(sent.name) {
            Some(beta) if judged.contains(&beta) => {}
            Some(beta) => {
                judged.push(beta);
                check_known(cx, sent, beta);
            }
            None => check_unknown(cx, sent),
        }
    }
}

fn report_header<'c, 'a>(
    cx: &'c mut Context<'_, 'a>,
    rule: &'static Rule,
    sent: &Sent<'a>,
    message: String,
) -> &'c mut Finding<'a> {
    let finding = cx.report(rule, sent.node.unwrap_or(cx.request.part.node), message);
    finding.on_header = true;
    finding
}

fn check_known<'a>(cx: &mut Context<'_, 'a>, sent: &Sent<'a>, beta: &'static Beta) {
    let (target, title) = (cx.target, cx.target.platform.title);
    let is_unread =
        sent.in_http_header && target.envelope.betas_in_body && cx.request.part.body().is_some();
    let claim = target.claim(&beta.support);
    match claim.filter(|claim| claim.support >= Support::Disputed) {
        Some(claim) if claim.support == Support::No && !claim.no_refusal_known && !is_unread => {
            let edits = target.headers.removing(beta);
            report_header(cx, rules::BETA_PLATFORM, sent, format!("{title} refuses `{beta}`"))
                .fix(edits.map(|edits| Proposal::dropping_header(beta, edits)));
        }
        Some(claim) => {
            let message = format!("{title} may refuse `{beta}`");
            report_header(cx, rules::SUPPORT_DISPUTED, sent, message).help =
                claim.note.map(str::to_owned);
        }
        None if is_unread => {
            let message = format!("{title} does not read `{beta}` from a header");
            report_header(cx, rules::BETA_WRONG_CARRIER, sent, message);
        }
        None => {}
    }
}

/// Reports a header that has the name of a known one and another date.
fn check_unknown<'a>(cx: &mut Context<'_, 'a>, sent: &Sent<'a>) {
    let is_allowed = cx.options.allowed_betas.iter().any(|name| name == sent.name);
    if is_allowed || cx.options.observations.adds_header(sent.name) {
        return;
    }
    let stem = split_dated_header(sent.name).0;
    let editions = registry::betas().iter().filter(|beta| split_dated_header(beta.id).0 == stem);
    if let Some(newest) = editions.max_by_key(|beta| beta.id) {
        let message =
            format!("header {} is unknown; the newest known is `{newest}`", quote(sent.name));
        report_header(cx, rules::BETA_UNKNOWN, sent, message);
    }
}
