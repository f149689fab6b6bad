//! The model that a request names.

use crate::check::conditions::holds_for;
use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::registry::{self, Support};
use crate::text::{closest, quote};

pub fn check(cx: &mut Context<'_, '_>) {
    let Some(name) = cx.target.model_name else { return };
    let part = cx.request.part;
    let node = part.get("model").filter(|node| node.as_str() == Some(name)).unwrap_or(part.node);
    let Some(model) = cx.target.model else { return unknown_model(cx, node, name) };
    let (platform, deployment) = (cx.target.platform, cx.target.deployment());
    if deployment.is_retired() {
        let message = format!("{} is retired on {}", model.title, platform.title);
        cx.report(rules::MODEL_RETIRED, node, message);
    } else if deployment.served() == Support::No {
        let message = format!("{} does not serve {}", platform.title, model.title);
        cx.report(rules::MODEL_NOT_SERVED, node, message);
    } else if holds_for(rules::MODEL_NEEDS_PROFILE, cx.target)
        && model.id_on(platform) == Some(name)
    {
        let message = format!("{} is a base id, which may not be served on demand", quote(name));
        cx.report(rules::MODEL_NEEDS_PROFILE, node, message);
    }
}

pub fn unknown_model<'a>(cx: &mut Context<'_, 'a>, node: Node<'a>, name: &str) {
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
