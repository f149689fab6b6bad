//! Images and documents. Only the first bytes of an image are read.

use super::content::inline_source;
use crate::check::context::Context;
use crate::check::edits::blocks::marked_text_block;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::words::{block, media_type, oversized, source};
use crate::registry::generated::{limits, params, rules};
use crate::request::Contents;
use crate::request::image::{self, Size};
use crate::text::quote;

/// The two readings of a megabyte.
const DECIMAL_MB: usize = 1_000_000;
const BINARY_MB: usize = 1 << 20;

pub fn check<'a>(cx: &mut Context<'_, 'a>, contents: &Contents<'a>) {
    let conversation = &cx.request.conversation;
    for piece in contents.images.iter().chain(&contents.documents) {
        check_source(cx, piece.node);
    }
    let count = contents.images.len();
    if count == 0 {
        return;
    }
    // No source says whether the images that the service clears or sums up are counted.
    let may_be_fewer =
        cx.request.part.get("context_management").or(conversation.compaction).is_some();
    if let Some(most) = limits::IMAGE_COUNT.on(cx.target.model, cx.target.platform)
        && let Some(first_surplus) = contents.images.get(most)
    {
        let message = format!("the request has {count} images, and the model takes {most}");
        cx.report(rules::IMAGE_COUNT, first_surplus.node, message).doubtful_if(may_be_fewer);
    }
    let platforms = params::IMAGE_MANY_DIMENSIONS_DOCUMENTS_COUNT_ON;
    let documents_count = platforms.contains(&cx.target.platform.id);
    let among = count + if documents_count { contents.documents.len() } else { 0 };
    for piece in &contents.images {
        let inline =
            piece.node.get("source").filter(|it| it.str_at("type") == Some(source::INLINE));
        let Some(data) = inline.and_then(|it| it.get("data")).filter(|it| it.is_string()) else {
            continue;
        };
        check_bytes(cx, data);
        if let Some(size) = Size::of(data) {
            check_size(cx, piece.node, size, among, may_be_fewer);
        }
    }
}

fn check_source<'a>(cx: &mut Context<'_, 'a>, block: Node<'a>) {
    let Some(source) = block.get("source") else { return };
    let text_at = |key| source.get(key).filter(|text| text.is_string());
    match (source.str_at("type"), text_at("data"), text_at("url")) {
        (Some(source::INLINE), Some(data), _) => check_data(cx, block, source, data),
        (Some(source::URL), _, Some(url)) => check_url(cx, source, url),
        _ => {}
    }
}

fn check_url<'a>(cx: &mut Context<'_, 'a>, source: Node<'a>, url: Node<'a>) {
    let start = image::start_of(url);
    let scheme = start.trim_start().split_once(':').map(|(scheme, _)| scheme);
    let message = match scheme {
        Some(scheme) if scheme.eq_ignore_ascii_case(source::SCHEME) => return,
        Some(scheme) => {
            format!("the URL has the scheme {}, not `{}`", quote(scheme), source::SCHEME)
        }
        None => format!("the URL does not start with `{}://`", source::SCHEME),
    };
    cx.report(rules::SOURCE_URL, url, message)
        .doubtful_if(scheme.is_none())
        .fix(unpacking(source, url));
}

/// Writes the `source` anew from the data URL in it.
fn unpacking(source: Node<'_>, url: Node<'_>) -> Option<Proposal> {
    let edits = [Edit::replace(source, inline_source(url.as_str()?)?)];
    let rewritten = [Some(url), source.get("type"), source.get("media_type")];
    Some(
        Proposal::safe("send the data as base64", edits)
            .converting(rewritten.into_iter().flatten()),
    )
}

fn check_data<'a>(cx: &mut Context<'_, 'a>, block: Node<'a>, source: Node<'a>, data: Node<'a>) {
    let start = image::start_of(data);
    if start.is_empty() {
        cx.report(rules::IMAGE_DATA, data, "`data` is empty").fix(noting_empty(block, source));
        return;
    }
    if start.starts_with("data:") {
        cx.report(rules::IMAGE_DATA, data, "`data` is a data URL")
            .help("keep only what follows the comma")
            .fix(unpacking(source, data));
        return;
    }
    // A media type that the block does not take has its own rule.
    let Some((label, declared)) = source.get("media_type").and_then(Node::with_str) else { return };
    match block.str_at("type") {
        Some(block::IMAGE) if image::is_taken(declared) => match image::media_type_of(&start) {
            Some(actual) if actual == declared => {}
            Some(actual) => {
                let message = format!(
                    "the image is declared as {}, and its bytes are `{actual}`",
                    quote(declared)
                );
                cx.report(rules::IMAGE_TYPE_MISMATCH, label, message)
                    .help(format!("write \"{actual}\""))
                    .fix(with_true_type(source));
            }
            None => {
                cx.report(
                    rules::IMAGE_DATA,
                    data,
                    "`data` is no image in a format that the service takes",
                )
                .doubtful_if(!image::shows_format(&start))
                .fix(with_true_type(source));
            }
        },
        Some(block::DOCUMENT) if declared == media_type::PDF && !image::is_pdf(&start) => {
            cx.report(rules::IMAGE_DATA, data, "`data` does not start as a PDF")
                .doubtful_if(true)
                .fix(with_true_type(source));
        }
        _ => {}
    }
}

fn noting_empty(block: Node<'_>, source: Node<'_>) -> Option<Proposal> {
    let (kind, name) = block.get("type")?.with_str()?;
    let note =
        marked_text_block(format!("(empty {name})").as_str(), block.present("cache_control"));
    let effect = format!("the model reads a note in place of the {name}");
    let edits = [Edit::replace(block, note)];
    Some(Proposal::lossy("say so in a text", effect, edits).converting([kind, source]))
}

fn check_bytes<'a>(cx: &mut Context<'_, 'a>, data: Node<'a>) {
    let platform = cx.target.platform;
    let Some(most) = limits::IMAGE_MB.on(cx.target.model, platform) else { return };
    let (least_bytes, most_bytes) = (most * DECIMAL_MB, most * BINARY_MB);
    // The bound costs nothing, while the length may need the text unescaped.
    if data.max_text_len() <= least_bytes {
        return;
    }
    let bytes = data.as_bytes().len();
    if bytes > least_bytes {
        let message = format!(
            "the image has {bytes} bytes of base64, and {} takes {most} MB",
            platform.title
        );
        cx.report(rules::IMAGE_BYTES, data, message).doubtful_if(bytes <= most_bytes);
    }
}

fn check_size<'a>(
    cx: &mut Context<'_, 'a>,
    image: Node<'a>,
    size: Size,
    among: usize,
    may_be_fewer: bool,
) {
    let edge = size.long_edge();
    if edge > params::IMAGE_DIMENSIONS_EDGE {
        let message =
            format!("the image is {size}; no side may exceed {}", params::IMAGE_DIMENSIONS_EDGE);
        cx.report(rules::IMAGE_DIMENSIONS, image, message);
    } else if among > params::IMAGE_MANY_DIMENSIONS_IMAGES
        && edge > params::IMAGE_MANY_DIMENSIONS_EARLIER_EDGE
    {
        let (most, earlier) =
            (params::IMAGE_MANY_DIMENSIONS_EDGE, params::IMAGE_MANY_DIMENSIONS_EARLIER_EDGE);
        let limit = match edge > most {
            true => format!("no side may exceed {most}"),
            false => format!("a side above {earlier} was refused until recently"),
        };
        let doubtful = edge <= most || may_be_fewer;
        let message = format!("the image is {size}; among {among} images, {limit}");
        cx.report(rules::IMAGE_MANY_DIMENSIONS, image, message).doubtful_if(doubtful);
    } else if let Some(setting) = image.path(&["transformations", "oversized_image"])
        && setting.as_str() == Some(oversized::REFUSE)
        && let Some(message) = excess(cx, size)
    {
        cx.report(rules::IMAGE_OVERSIZED_ERROR, image, message + ", and it may not be scaled down");
    }
}

/// Says how an image exceeds what the model takes unscaled. `None` if it fits, or if that is unknown.
pub fn excess(cx: &Context<'_, '_>, size: Size) -> Option<String> {
    let (model, platform) = (cx.target.model, cx.target.platform);
    let edge = limits::IMAGE_EDGE.on(model, platform)?;
    let most = limits::IMAGE_TOKENS.on(model, platform)?;
    let tokens = size.squares(params::IMAGE_OVERSIZED_ERROR_TOKEN_EDGE);
    if size.long_edge() <= edge && tokens <= most {
        return None;
    }
    Some(format!(
        "the image is {size}, {tokens} visual tokens; the model's limits are {edge} pixels and {most} tokens"
    ))
}

/// Adds a fix to a finding of the shapes, if it is about an image or a document.
pub fn add_fix(finding: &mut Finding<'_>) {
    let (rule, node) = (finding.rule, finding.node);
    if rule == rules::MEDIA_TYPE || finding.missing.is_some_and(|field| field.name == "media_type")
    {
        let source = if node.is_object() { Some(node) } else { node.parent() };
        if let Some(fix) = source.and_then(with_true_type) {
            finding.fix(fix);
        }
    } else if rule == rules::DOCUMENT_FIELDS && node.is_empty_text() {
        finding.fix(Proposal::safe("remove the empty key", [Edit::remove(node)]));
    } else if rule == rules::SOURCE_PLATFORM {
        finding.fix(None);
    }
}

/// Declares what the data is, and makes the block the kind that holds such data.
fn with_true_type(source: Node<'_>) -> Option<Proposal> {
    let kind = source.parent()?.get("type")?;
    let start = image::start_of(source.get("data")?);
    let (media_type, holder) = match image::media_type_of(&start) {
        Some(media_type) => (media_type, block::IMAGE),
        None if image::is_pdf(&start) => (media_type::PDF, block::DOCUMENT),
        None => return None,
    };
    let retyping = (kind.as_str() != Some(holder)).then(|| Edit::replace(kind, holder));
    let edits = retyping.into_iter().chain([Edit::set(source, "media_type", media_type)]);
    Some(Proposal::safe(format!("declare it as `{media_type}`"), edits))
}
