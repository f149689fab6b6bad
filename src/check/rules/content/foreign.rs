//! Roles and blocks as other APIs write them.

use super::keys;
use crate::check::context::Context;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::content::text_block;
use crate::check::rules::system;
use crate::json::{Edit, Node, Snippet};
use crate::registry::Severity;
use crate::registry::generated::words::{block, role, source};
use crate::registry::generated::{params, rules};
use crate::request::{Contents, image};

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    for block in contents.images.iter().map(|piece| piece.node).filter(|it| is_mcp_image(*it)) {
        cx.report(rules::FOREIGN_BLOCK, block, "the image is in MCP's form, with no `source`")
            .help("write `source` with `type`, `media_type` and `data`")
            .fix(from_mcp(block));
    }
}

fn is_mcp_image(block: Node<'_>) -> bool {
    // The size comes first, so that many stray keys do not each search a large object.
    block.len() < 10
        && block.str_at("type") == Some(block::IMAGE)
        && block.get("source").is_none()
        && block.get("data").is_some()
}

/// Whether a finding of the shapes is a symptom of a form that another finding names as a whole.
pub fn is_reported_as_foreign(cx: &Context<'_, '_>, finding: &Finding<'_>) -> bool {
    let (node, conversation) = (finding.node, &cx.request.conversation);
    let Some(parent) = node.parent() else { return false };
    let in_openai_message = match node.key() {
        None => conversation.is_foreign(node),
        Some(key) => {
            matches!(key, "role" | "content" | "tool_calls") && conversation.is_foreign(parent)
        }
    };
    in_openai_message || is_mcp_image(node) || is_mcp_image(parent)
}

/// Adds a fix to a finding of the shapes inside `messages` or `system`.
pub fn add_fix(cx: &Context<'_, '_>, finding: &mut Finding<'_>) {
    let node = finding.node;
    if finding.rule == rules::FOREIGN_BLOCK {
        finding.fix(node.parent().and_then(|block| from_openai(block, node)));
    } else if let Some(fix) = as_text_block(node) {
        finding.fix(fix);
    } else if finding.on_key && finding.fix.as_ref().is_some_and(|fix| !fix.is_safe()) {
        // The offer is to drop the key, and with it what somebody wrote.
        if finding.fix(keys::keeping(node)).fix.is_none() && finding.severity == Severity::Error {
            // Unlike the rule on unknown keys, this one does not drop a key as its last resort.
            finding.rule = rules::MESSAGE_SHAPE;
        }
    } else if node.is_null()
        && let Some(fix) = keys::filling_null(node)
    {
        finding.fix(fix);
    } else if finding.rule == rules::MESSAGE_SHAPE
        && node.key() == Some("role")
        && let Some(fix) = renaming_role(cx, node)
    {
        finding.fix(fix);
    }
}

/// A bare string in a list of blocks, or a block that has only a `text`.
fn as_text_block(item: Node<'_>) -> Option<Proposal> {
    let list = item.parent().filter(|list| list.is_array())?;
    let text = if item.len() == 1 { item.get("text")? } else { item };
    if !text.is_string() || !matches!(list.key(), Some("content" | "system")) {
        return None;
    }
    let with = text_block(text);
    Some(Proposal::safe("write a `text` block", [Edit::replace(item, with)]))
}

fn renaming_role(cx: &Context<'_, '_>, role: Node<'_>) -> Option<Proposal> {
    let (name, message) = (role.as_str()?, role.parent()?);
    let roles = [
        (params::MESSAGE_SHAPE_USER, role::USER),
        (params::MESSAGE_SHAPE_ASSISTANT, role::ASSISTANT),
        (params::MESSAGE_SHAPE_SYSTEM, role::SYSTEM),
    ];
    let (_, meant) = roles.into_iter().find(|(names, _)| names.contains(&name))?;
    if meant == role::SYSTEM && message.parent()?.items().next()?.index == message.index {
        return system::moving_to_top_level(cx.request.part.body()?, &[message]);
    }
    Some(Proposal::safe(format!("write `{meant}`"), [Edit::replace(role, meant)]))
}

/// The block in this API's form. `kind` is its `type`.
pub fn from_openai(block: Node<'_>, kind: Node<'_>) -> Option<Proposal> {
    let name = kind.as_str()?;
    if params::FOREIGN_BLOCK_TEXT.contains(&name) {
        return Some(Proposal::safe("write a `text` block", [Edit::replace(kind, block::TEXT)]));
    }
    if !params::FOREIGN_BLOCK_IMAGE.contains(&name) {
        return None;
    }
    let address = block.get("image_url")?;
    let url = address.get("url").unwrap_or(address);
    let by_url = || Snippet::object([("type", source::URL.into()), ("url", url.into())]);
    let mut fix = as_image(block, inline_source(url.as_str()?).unwrap_or_else(by_url));
    if address.present("detail").or(block.present("detail")).is_some() {
        fix = fix.losing(address.present("detail").or(block.present("detail")));
    }
    Some(fix)
}

fn from_mcp(block: Node<'_>) -> Option<Proposal> {
    let data = block.get("data")?;
    let declared = ["mimeType", "mime_type", "media_type"].iter().find_map(|key| block.str_at(key));
    let media_type = image::media_type_of(data.as_str()?).or(declared)?;
    Some(as_image(block, base64_source(media_type, data.into())))
}

fn as_image(block: Node<'_>, source: Snippet) -> Proposal {
    let marker = block.present("cache_control").map(|marker| ("cache_control", marker.into()));
    let members = [("type", block::IMAGE.into()), ("source", source)];
    let image = Snippet::object(members.into_iter().chain(marker));
    Proposal::safe("write an `image` block with a `source`", [Edit::replace(block, image)])
}

/// The `source` for the image in a data URL.
pub fn inline_source(url: &str) -> Option<Snippet> {
    let (declared, data) = url.strip_prefix("data:")?.split_once(";base64,")?;
    Some(base64_source(image::media_type_of(data).unwrap_or(declared), data.into()))
}

fn base64_source(media_type: &str, data: Snippet) -> Snippet {
    let kind = source::INLINE.into();
    Snippet::object([("type", kind), ("media_type", media_type.into()), ("data", data)])
}
