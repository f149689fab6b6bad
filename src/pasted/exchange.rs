//! The request of one HTTP exchange, as HAR, the VCR libraries, logs and the SDKs' options write it.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::head::Head;
use super::position::Position;
use super::request::{Pasted, PastedForm, Reading};
use crate::json::{Document, Node, Spans};

/// The body in the Python SDK's options, and what `extra_body` lays over it.
pub(super) const SDK_BODY_KEYS: [&str; 2] = ["json_data", "extra_json"];
pub(super) const BODY_KEYS: [&str; 4] = ["parsed_body", "body", SDK_BODY_KEYS[0], "json"];

pub struct Exchange<'t> {
    pub head: Head,
    /// `None` if no body was recorded, which is the default of R's vcr.
    pub body: Result<Option<StoredBody<'t>>, &'static str>,
    /// It is what an SDK was about to send, and no recording.
    pub is_sdk_options: bool,
    json: &'t str,
}

pub struct StoredBody<'t> {
    /// The value in the recording that holds it.
    pub stored: &'t str,
    /// Borrowed if it stands there as JSON, and owned if it was decoded or put together.
    pub text: Cow<'t, str>,
}

impl<'t> Exchange<'t> {
    /// Reads an object with a URL, or one that has such an object under `request`.
    pub fn of(json: &'t str) -> Option<Self> {
        let doc = Document::parse(json).ok()?;
        let mut candidates = doc.root().get("request").into_iter().chain([doc.root()]);
        let (request, url) = candidates.find_map(|request| Some((request, url_of(request)?)))?;
        // Older cassettes of Ruby hold a symbol.
        let method = request.str_at("method").map(|word| word.trim_start_matches(':'));
        let head = Head {
            method: method.map(str::to_ascii_uppercase),
            url: url.to_owned(),
            headers: headers_of(request),
            has_unread_headers: false,
        };
        let is_sdk_options =
            request.get(SDK_BODY_KEYS[0]).is_some() || first(request, &["url", "uri"]).is_none();
        let spans = Spans::of(json);
        let body = body_of(request, &|node| &json[spans.get(node.index)]);
        Some(Self { head, body, is_sdk_options, json })
    }

    /// `None` if it has no body.
    pub(super) fn pasted(self, form: PastedForm) -> Option<Reading> {
        let body = match self.body.transpose()? {
            Ok(body) => body,
            Err(message) => return Some(Err(Position::START.error(message))),
        };
        let offset = body.stored.as_ptr().addr() - self.json.as_ptr().addr();
        Some(Ok(Pasted {
            form,
            head: Some(self.head),
            start: Position::START.after(&self.json[..offset]),
            is_in_place: matches!(body.text, Cow::Borrowed(_)),
            body: body.text.into_owned(),
            extent: None,
        }))
    }
}

/// The value of the first of the keys that has one.
fn first<'d>(object: Node<'d>, keys: &[&str]) -> Option<Node<'d>> {
    keys.iter().find_map(|key| object.present(key))
}

fn url_of(request: Node<'_>) -> Option<&str> {
    first(request, &["method", "headers"]).or_else(|| first(request, &BODY_KEYS))?;
    // The TypeScript SDK's options have a `path`, as have many objects that are no request.
    let path = || request.present("method").and(request.present("body")).and(request.get("path"));
    first(request, &["url", "uri"]).or_else(path)?.as_str()
}

/// From a map to strings or lists of them, or from a list of pairs or of `{name, value}`.
fn headers_of(request: Node<'_>) -> Vec<(String, String)> {
    let header = |name: &str, value: Node<'_>| {
        let values = std::iter::once(value).chain(value.items()).filter_map(Node::as_str);
        let values = Vec::from_iter(values.map(header_text));
        (!values.is_empty()).then(|| (header_text(name), values.join(",")))
    };
    let listed = request.items_at("headers").filter_map(|pair| {
        let name = pair.get("name").or_else(|| pair.items().next())?;
        header(name.as_str()?, pair.get("value").or_else(|| pair.items().nth(1))?)
    });
    let mapped = request.members_at("headers").filter_map(|(name, value)| header(name, value));
    mapped.chain(listed).collect()
}

fn header_text(stored: &str) -> String {
    let decoded = String::from_utf8(stored_bytes(stored).into_owned());
    decoded.unwrap_or_else(|_| stored.to_owned())
}

/// Decodes a string if it is base64, as YAML's `!!binary` and HAR write bytes.
///
/// No JSON object, version or beta header is valid base64, so what marks it need not be read.
pub fn stored_bytes(stored: &str) -> Cow<'_, [u8]> {
    if stored.trim_start().starts_with('{') {
        return stored.as_bytes().into();
    }
    let decoded = STANDARD.decode(String::from_iter(stored.split_ascii_whitespace()));
    decoded.map_or(stored.as_bytes().into(), Cow::Owned)
}

/// `source` gives a value's own text.
fn body_of<'t>(
    request: Node<'_>,
    source: &dyn Fn(Node<'_>) -> &'t str,
) -> Result<Option<StoredBody<'t>>, &'static str> {
    let of_har = || request.path(&["postData", "text"]);
    let Some(outer) = first(request, &BODY_KEYS).or_else(of_har) else { return Ok(None) };
    if first(outer, &["raw_gzip", "on_disk"]).is_some() {
        return Err("the body is compressed or in another file; record it as text");
    }
    let value = first(outer, &["base64_string", "string"]).unwrap_or(outer);
    let is_wrapper_key = |(key, _)| matches!(key, "encoding" | "string");
    let text: Cow<'t, str> = match (value.as_str(), request.present(SDK_BODY_KEYS[1])) {
        (Some(string), _) => String::from_utf8(stored_bytes(string).into_owned())
            .map_err(|_| "the body is not UTF-8 text")?
            .into(),
        (None, Some(extra)) if extra.len() > 0 => overlaid(value, extra, source).into(),
        _ if value.is_null() || value.is_array() && value.len() == 0 => return Ok(None),
        _ if value.is_object() && value.members().all(is_wrapper_key) => return Ok(None),
        _ => source(value).into(),
    };
    Ok((!text.is_empty()).then(|| StoredBody { stored: source(value), text }))
}

/// The members of both objects, with those of `extra` winning.
fn overlaid<'t>(body: Node<'_>, extra: Node<'_>, source: &dyn Fn(Node<'_>) -> &'t str) -> String {
    let kept = body.members().filter(|(key, _)| extra.get(key).is_none());
    let member =
        |(_, value): (&str, Node<'_>)| format!("{}: {}", source(value.key_node()), source(value));
    format!("{{{}}}", Vec::from_iter(kept.chain(extra.members()).map(member)).join(", "))
}
