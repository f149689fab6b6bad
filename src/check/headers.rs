//! Beta headers: which are sent, and which the request needs.

use super::Options;
use super::context::{Context, Need};
use super::input::Part;
use super::repair::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::rules;
use crate::registry::{self, Beta, HeaderNeed, Platform, Support};
use crate::text::{quote, split_dated_header};

/// The SDKs' argument, and the body key of the platforms that take no header.
pub const SDK_KEY: &str = "betas";
pub const BODY_KEY: &str = "anthropic_beta";

pub struct Sent<'a> {
    pub name: &'a str,
    /// The body's value that names it.
    pub node: Option<Node<'a>>,
    /// It travels as an HTTP header, whatever the platform.
    in_http_header: bool,
}

pub struct Headers<'a> {
    pub known: bool,
    pub sent: Vec<Sent<'a>>,
    /// The registry's among `sent`, once each, so that asking never depends on the request's size.
    recognised: Vec<&'static Beta>,
    /// The body and its key that holds, or would hold, the headers.
    carrier: Option<(Node<'a>, &'static str)>,
}

impl<'a> Headers<'a> {
    pub fn of(part: Part<'a>, options: &'a Options, platform: &Platform) -> Self {
        let mut sent = Vec::new();
        let mut add = |text: &'a str, node, in_http_header| {
            let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
            sent.extend(names.map(|name| Sent { name, node, in_http_header }));
        };
        let mut carrier =
            part.body().filter(|_| platform.betas_in_body).map(|body| (body, BODY_KEY));
        let mut known = options.betas.is_some() || carrier.is_some();
        for key in [BODY_KEY, SDK_KEY] {
            let Some(list) = part.get(key) else { continue };
            known = true;
            carrier = list.is_array().then_some((part.node, key));
            for node in list.items().chain([list]) {
                add(node.as_str().unwrap_or_default(), Some(node), false);
            }
        }
        for (_, node) in part
            .body()
            .into_iter()
            .flat_map(|body| body.members_at("extra_headers"))
            .filter(|(key, _)| key.eq_ignore_ascii_case("anthropic-beta"))
        {
            add(node.as_str().unwrap_or_default(), Some(node), true);
        }
        options.betas.iter().flatten().for_each(|text| add(text, None, true));
        let mut recognised = Vec::new();
        for beta in sent.iter().filter_map(|sent| registry::beta(sent.name)) {
            if !recognised.contains(&beta) {
                recognised.push(beta);
            }
        }
        Self { known, sent, recognised, carrier }
    }

    pub fn has(&self, beta: &Beta) -> bool {
        self.recognised.contains(&beta)
    }

    /// The first of the need's headers that is sent.
    pub fn meeting(&self, need: &HeaderNeed) -> Option<&'static Beta> {
        need.any_of.iter().copied().find(|beta| self.has(beta))
    }

    /// Whether `beta` is sent, or a header that stands in for it.
    pub fn covers(&self, beta: &Beta) -> bool {
        self.recognised.iter().any(|sent| *sent == beta || sent.includes.contains(&beta))
    }

    /// Whether an unknown header might be a later edition of `beta`.
    pub fn has_newer_unknown(&self, beta: &Beta) -> bool {
        let (stem, date) = split_dated_header(beta.id);
        self.sent.iter().filter(|sent| registry::beta(sent.name).is_none()).any(|sent| {
            let (other_stem, other_date) = split_dated_header(sent.name);
            other_stem == stem && other_date > date
        })
    }

    fn adding(&self, beta: &Beta) -> Option<Proposal> {
        let (body, key) = self.carrier?;
        Some(Proposal::safe(format!("add `{beta}` to `{key}`"), [Edit::append(body, key, beta.id)]))
    }

    /// The edits that take `beta` out, unless it is also sent in a way that no edit reaches.
    pub fn removing(&self, beta: &Beta) -> Option<Vec<Edit>> {
        (self.sent.iter().filter(|sent| sent.name == beta.id))
            .map(|sent| sent.node.filter(|node| node.as_str() == Some(beta.id)).map(Edit::remove))
            .collect()
    }
}

pub(super) fn check(cx: &mut Context<'_, '_>) {
    check_sent(cx);
    let needs = std::mem::take(&mut cx.needs);
    let headers = &cx.target.headers;
    let chosen = |need: &Need<'_>| headers.meeting(need.header).unwrap_or(need.header.preferred());
    for need in &needs {
        let beta = chosen(need);
        let outranked = needs.iter().any(|other| chosen(other).includes.contains(&beta));
        if !outranked && !cx.findings.required_betas.contains(&beta) {
            cx.findings.required_betas.push(beta);
            if !headers.has(beta)
                && !need.header.any_of.iter().any(|beta| headers.has_newer_unknown(beta))
            {
                report_missing(cx, need);
            }
        }
    }
}

fn report_missing<'a>(cx: &mut Context<'_, 'a>, need: &Need<'a>) {
    let (beta, headers) = (need.header.preferred(), &cx.target.headers);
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
        .fix(headers.adding(beta));
}

fn check_sent(cx: &mut Context<'_, '_>) {
    let (headers, platform) = (&cx.target.headers, cx.target.platform);
    let mut judged: Vec<&Beta> = Vec::new();
    // The body's come first, so a header that is also in the body is judged there.
    for sent in &headers.sent {
        let node = sent.node.unwrap_or(cx.request.part.node);
        let (rule, message) = match registry::beta(sent.name) {
            Some(beta) if judged.contains(&beta) => continue,
            Some(beta) => {
                judged.push(beta);
                match beta.support.deciding_claim(None, platform) {
                    Some(claim) if claim.support >= Support::Disputed => {
                        let message = format!(
                            "{} may refuse `{beta}`. {}",
                            platform.title,
                            claim.note.unwrap_or_default()
                        );
                        (rules::SUPPORT_DISPUTED, message.trim_end().to_owned())
                    }
                    _ if sent.in_http_header
                        && platform.betas_in_body
                        && cx.request.part.body().is_some() =>
                    {
                        (
                            rules::BETA_WRONG_CARRIER,
                            format!("{} does not read `{beta}` from a header", platform.title),
                        )
                    }
                    _ => continue,
                }
            }
            None => {
                let stem = split_dated_header(sent.name).0;
                let kin =
                    registry::betas().iter().rfind(|beta| split_dated_header(beta.id).0 == stem);
                let Some(kin) =
                    kin.filter(|_| !cx.options.allowed_betas.iter().any(|name| name == sent.name))
                else {
                    continue;
                };
                (
                    rules::BETA_UNKNOWN,
                    format!("header {} is unknown; the newest known is `{kin}`", quote(sent.name)),
                )
            }
        };
        cx.report(rule, node, message).on_header = true;
    }
}
