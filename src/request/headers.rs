//! The beta headers that a request is sent with.

use super::part::Part;
use crate::json::{Edit, Node};
use crate::registry::{self, Beta, HeaderNeed, Platform};
use crate::text::split_dated_header;

/// The SDKs' argument, and the body key of the platforms that take no header.
pub const SDK_KEY: &str = "betas";
pub const BODY_KEY: &str = "anthropic_beta";

#[derive(Clone)]
pub struct Sent<'a> {
    pub name: &'a str,
    /// The body's value that names it.
    pub node: Option<Node<'a>>,
    /// It travels as an HTTP header, whatever the platform.
    pub in_http_header: bool,
}

#[derive(Clone)]
pub struct Headers<'a> {
    pub known: bool,
    pub sent: Vec<Sent<'a>>,
    /// The registry's among `sent`, once each, so that asking never depends on the request's size.
    recognised: Vec<&'static Beta>,
    /// The body and its key that holds, or would hold, the headers.
    pub carrier: Option<(Node<'a>, &'static str)>,
}

impl<'a> Headers<'a> {
    pub fn of(part: Part<'a>, given: Option<&'a [String]>, platform: &Platform) -> Self {
        let mut sent = Vec::new();
        let mut add = |text: &'a str, node, in_http_header| {
            let names = text.split(',').map(str::trim).filter(|name| !name.is_empty());
            sent.extend(names.map(|name| Sent { name, node, in_http_header }));
        };
        let mut carrier =
            if platform.betas_in_body { part.body().zip(Some(BODY_KEY)) } else { None };
        let mut known = given.is_some() || carrier.is_some();
        for key in [BODY_KEY, SDK_KEY] {
            let Some(list) = part.get(key) else { continue };
            known = true;
            carrier = list.is_array().then_some((part.node, key));
            for node in list.items().chain([list]) {
                add(node.as_str().unwrap_or_default(), Some(node), false);
            }
        }
        for (_, node) in part
            .get("extra_headers")
            .into_iter()
            .flat_map(Node::members)
            .filter(|(key, _)| key.eq_ignore_ascii_case("anthropic-beta"))
        {
            add(node.as_str().unwrap_or_default(), Some(node), true);
        }
        given.into_iter().flatten().for_each(|text| add(text, None, true));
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

    /// The edits that take `beta` out, unless it is also sent in a way that no edit reaches.
    pub fn removing(&self, beta: &Beta) -> Option<Vec<Edit>> {
        (self.sent.iter().filter(|sent| sent.name == beta.id))
            .map(|sent| sent.node.filter(|node| node.as_str() == Some(beta.id)).map(Edit::remove))
            .collect()
    }
}
