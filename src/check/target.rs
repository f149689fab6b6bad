//! Where a request is sent: its platform, its model and its headers.

use super::Options;
use super::context::Context;
use super::headers::Headers;
use super::input::Part;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::registry::{self, Model, Platform, Support, SupportTable};
use crate::text::{closest, quote};

pub struct Target<'a> {
    pub platform: &'static Platform,
    /// The model as it is spelt, if one is named.
    pub model_name: Option<&'a str>,
    /// Nothing if no model is named, or an unknown one.
    pub model: Option<&'static Model>,
    pub headers: Headers<'a>,
}

impl<'a> Target<'a> {
    pub fn of(part: Part<'a>, options: &'a Options) -> Self {
        let version = part.get("anthropic_version").and_then(Node::as_str);
        let of_body = || {
            registry::platforms()
                .iter()
                .copied()
                .find(|platform| version.is_some() && platform.body_version == version)
        };
        let platform = options
            .platform
            .or_else(of_body)
            .or(options.default_platform)
            .unwrap_or(registry::default_platform());
        let model_name = (options.model.as_deref())
            .or(part.get("model").and_then(Node::as_str))
            .or(options.default_model.as_deref());
        Self {
            platform,
            model_name,
            model: model_name.and_then(|name| options.find_model(name)),
            headers: Headers::of(part, options, platform),
        }
    }

    /// Whether the table is known to rule this target out.
    pub fn refuses(&self, table: &SupportTable) -> bool {
        let claim = table.deciding_claim(self.model, self.platform);
        claim.is_some_and(|claim| claim.support == Support::No)
    }
}

pub(super) fn check(cx: &mut Context<'_, '_>) {
    let Some(name) = cx.target.model_name else { return };
    let part = cx.request.part;
    let node = part.get("model").filter(|node| node.as_str() == Some(name)).unwrap_or(part.node);
    let platform = cx.target.platform;
    match cx.target.model {
        None => unknown_model(cx, node, name),
        Some(model) if model.is_retired_on(platform) => {
            cx.report(
                rules::MODEL_RETIRED,
                node,
                format!("{} is retired on {}", model.title, platform.title),
            );
        }
        Some(_) => {}
    }
}

pub(super) fn unknown_model<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, name: &str) {
    let known = registry::models().iter().map(|model| model.id);
    // A router's prefix is the usual reason; a near miss in the digits is more likely a new model.
    let behind_prefix =
        name.rsplit_once('/').and_then(|(_, id)| registry::model(id)).map(|model| model.id);
    let same_digits = |id: &&str| {
        id.bytes().filter(u8::is_ascii_digit).eq(name.bytes().filter(u8::is_ascii_digit))
    };
    let meant = behind_prefix.or_else(|| closest(name, known.filter(same_digits)));
    let message = format!("model {} is unknown, so what depends on it is not checked", quote(name));
    cx.report(rules::MODEL_UNKNOWN, node, message).suggest(meant);
}
