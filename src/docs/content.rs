//! Whether two pieces of Markdown show the same, however a formatter has laid them out.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use serde_json::Value;

#[derive(PartialEq)]
enum Inline {
    /// The start of an element, without what only concerns its looks.
    Start(TagEnd),
    End,
    Address(String),
    Prose(String),
    Code(String),
    /// A block of JSON, which Prettier lays out anew.
    Json(Value),
    Other(String),
}

pub fn is_same(a: &str, b: &str) -> bool {
    pieces(a) == pieces(b)
}

fn pieces(markdown: &str) -> Vec<Inline> {
    let (mut pieces, mut text, mut is_json) = (Vec::new(), String::new(), false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match &event {
            Event::Text(part) => text += part,
            Event::SoftBreak => text.push(' '),
            _ => {
                if !text.is_empty() {
                    pieces.push(text_piece(&std::mem::take(&mut text), is_json));
                }
                is_json = matches!(
                    &event,
                    Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if &**language == "json"
                );
                pieces.extend(markup_pieces(event));
            }
        }
    }
    pieces
}

fn text_piece(text: &str, is_json: bool) -> Inline {
    match serde_json::from_str(text) {
        Ok(value) if is_json => Inline::Json(value),
        _ => Inline::Prose(text.split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}

fn markup_pieces(event: Event<'_>) -> Vec<Inline> {
    match event {
        Event::Start(Tag::Link { dest_url, .. }) => vec![Inline::Address(dest_url.into_string())],
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
            vec![Inline::Start(TagEnd::CodeBlock), Inline::Other(language.into_string())]
        }
        Event::Start(tag) => vec![Inline::Start(tag.to_end())],
        Event::End(_) => vec![Inline::End],
        Event::Code(code) => vec![Inline::Code(code.into_string())],
        Event::Html(html) | Event::InlineHtml(html) => vec![Inline::Other(html.into_string())],
        other => vec![Inline::Other(format!("{other:?}"))],
    }
}
