//! Places diagnostics in the text that was checked.

use std::ops::Range;

use super::{Diagnostic, InputError};
use crate::json::{Document, Node, Spans};
use crate::registry::generated::params::SECRET_KEYS;

/// A checked text, ready to be quoted from.
///
/// ```
/// use toolspec::check::{Checker, Source};
///
/// let text = r#"[{"type": "bash_20250124", "name": "shell"}]"#;
/// let report = Checker::default().check(text)?;
/// let source = Source::new(text)?;
/// assert_eq!(&source.masked()[source.span(&report.diagnostics[0])], r#""shell""#);
/// # Ok::<(), toolspec::check::InputError>(())
/// ```
pub struct Source {
    masked: String,
    spans: Spans,
}

impl Source {
    /// Reads the text again, which costs more than checking it. Do so only to show findings.
    pub fn new(text: &str) -> Result<Self, InputError> {
        let (doc, spans) = (Document::parse(text)?, Spans::of(text));
        let mut secrets = Vec::new();
        find_secrets(doc.root(), false, &mut secrets);
        let mut masked = String::with_capacity(text.len());
        for secret in secrets {
            let span = spans.get(secret);
            masked += &text[masked.len()..=span.start];
            masked.extend(std::iter::repeat_n('*', span.len() - 2));
        }
        masked += &text[masked.len()..];
        Ok(Self { masked, spans })
    }

    /// The text with tokens, keys and MCP server URLs starred out. Every byte keeps its offset.
    pub fn masked(&self) -> &str {
        &self.masked
    }

    /// The bytes of the value at fault, for a diagnostic of this text.
    pub fn span(&self, diagnostic: &Diagnostic) -> Range<usize> {
        self.spans.get(diagnostic.value)
    }
}

fn find_secrets(node: Node<'_>, inside: bool, secrets: &mut Vec<usize>) {
    if inside && node.is_string() {
        secrets.push(node.index);
    }
    node.items().for_each(|item| find_secrets(item, inside, secrets));
    for (key, value) in node.members() {
        let secret = inside || SECRET_KEYS.iter().any(|secret| secret.eq_ignore_ascii_case(key));
        find_secrets(value, secret && !matches!(key, "type" | "name" | "anthropic-beta"), secrets);
    }
}
