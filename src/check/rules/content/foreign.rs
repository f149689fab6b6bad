//! Roles and blocks as other APIs write them.

use super::keys;
use crate::check::context::Context;
use crate::check::edits::blocks::text_block;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::system;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words::{block, media_type, role, source};
use crate::registry::generated::{params, rules};
use crate::request::{Contents, image};

/// An image in MCP's form has no more keys. A larger object is not searched once for each of them.
const MOST_MCP_KEYS: usize = 9;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    for block in contents.images.iter().map(|piece| piece.node).filter(|it| is_mcp_image(*it)) {
        cx.report(rules::FOREIGN_BLOCK, block, "the image is in MCP's form, with no `source`")
            .help("write `source` with `type`, `media_type` and `data`")
            .fix(from_mcp(block));
    }
}

fn is_mcp_image(block: Node<'_>) -> bool {
    block.len() <= MOST_MCP_KEYS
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
    let would_drop_key = match &finding.fix {
        Some(fix) => finding.on_key && !fix.is_safe(),
        None => finding.on_key && finding.rule == rules::FIELD_UNKNOWN,
    };
    if finding.rule == rules::FOREIGN_BLOCK {
        finding.fix(node.parent().and_then(|block| from_openai(block, node)));
    } else if let Some(fix) = as_text_block(node) {
        finding.fix(fix);
    } else if would_drop_key {
        // With the key would go what somebody wrote.
        match keys::keeping(node) {
            Some(fix) => finding.fix(fix),
            None => finding.decline_fixes(),
        };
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
        let edits = [Edit::replace(kind, block::TEXT)];
        return Some(Proposal::safe("write a `text` block", edits));
    }
    if !params::FOREIGN_BLOCK_IMAGE.contains(&name) {
        return None;
    }
    let address = block.get("image_url")?;
    let url = address.get("url").unwrap_or(address);
    let image_source = match url.as_str()? {
        text if text.starts_with(source::SCHEME) => {
            Snippet::object([("type", source::URL.into()), ("url", url.into())])
        }
        text => inline_source(text)?,
    };
    let edits = [as_image(block, image_source)];
    let fix = match address.present("detail").or(block.present("detail")) {
        Some(detail) => Proposal::lossy(AS_IMAGE, "the image's size alone sets its cost", edits)
            .losing([detail]),
        None => Proposal::safe(AS_IMAGE, edits),
    };
    Some(fix.converting([kind, url]))
}

fn from_mcp(block: Node<'_>) -> Option<Proposal> {
    let data = block.get("data")?;
    let label = ["mimeType", "mime_type", "media_type"].iter().find_map(|key| block.get(key));
    let media_type = image::media_type_of(data.as_str()?).or(label.and_then(Node::as_str))?;
    let edits = [as_image(block, base64_source(media_type, data.into()))];
    let notes = params::BLOCK_EXTRA_KEY_BOOKKEEPING.iter().filter_map(|key| block.present(key));
    let notes: Vec<_> = notes.collect();
    let fix = if notes.is_empty() {
        Proposal::safe(AS_IMAGE, edits)
    } else {
        Proposal::lossy(AS_IMAGE, "the service never sees the other keys", edits).losing(notes)
    };
    Some(fix.converting(label))
}

const AS_IMAGE: &str = "write an `image` block with a `source`";

fn as_image(block: Node<'_>, source: Snippet) -> Edit {
    let marker = block.present("cache_control").map(|marker| ("cache_control", marker.into()));
    let members = [("type", block::IMAGE.into()), ("source", source)];
    Edit::replace(block, Snippet::object(members.into_iter().chain(marker)))
}

/// The `source` for a data URL, if its bytes are an image or a PDF that the service takes.
pub fn inline_source(url: &str) -> Option<Snippet> {
    let (_, data) = url.strip_prefix("data:")?.split_once(";base64,")?;
    let actual = if image::is_pdf(data) { media_type::PDF } else { image::media_type_of(data)? };
    Some(base64_source(actual, data.into()))
}

fn base64_source(media_type: &str, data: Snippet) -> Snippet {
    let kind = source::INLINE.into();
    Snippet::object([("type", kind), ("media_type", media_type.into()), ("data", data)])
}
