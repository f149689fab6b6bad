//! What a condition reports: its message and its fix.

use super::ConditionReader;
use crate::codegen::findings::At;
use crate::codegen::records::{Action, Path, Piece, RuleFix};
use crate::codegen::spec;

const PLACEHOLDERS: [&str; 6] = ["value", "key", "limit", "count", "model", "platform"];

impl ConditionReader<'_, '_> {
    /// Splits a message at its placeholders. Other braces, as in a piece of JSON, stay text.
    pub(super) fn message(&mut self, text: &str, place: &Path, at: &At) -> Vec<Piece> {
        let is_placeholder = |(name, _): &(&str, &str)| {
            name.starts_with('/')
                || !name.is_empty() && name.bytes().all(|b| b.is_ascii_lowercase())
        };
        let mut parts = text.split('{');
        let mut pieces = vec![Piece::Text(parts.next().unwrap_or_default().to_owned())];
        for part in parts {
            let Some((name, rest)) = part.split_once('}').filter(is_placeholder) else {
                pieces.push(Piece::Text(format!("{{{part}")));
                continue;
            };
            pieces.push(match name {
                "value" => Piece::Value(place.clone()),
                "key" => Piece::Key,
                "limit" => Piece::Limit,
                "count" => Piece::Count,
                "model" => Piece::Model,
                "platform" => Piece::Platform,
                _ if name.starts_with('/') => Piece::Value(self.one_value(name, at)),
                _ => {
                    self.resolver.findings.dangling(at, "placeholder", name, &PLACEHOLDERS);
                    continue;
                }
            });
            pieces.push(Piece::Text(rest.to_owned()));
        }
        pieces.retain(|piece| *piece != Piece::Text(String::new()));
        pieces
    }

    pub(super) fn fix(&mut self, fix: &spec::Fix, at: &At) -> Option<RuleFix> {
        let actions = [
            fix.drop.then_some(Action::Drop),
            fix.set.as_ref().map(|value| Action::Set(self.resolver.json(&value.0, at))),
            fix.set_to.as_ref().map(|amount| Action::SetTo(self.amount(amount, at))),
            fix.rename.clone().map(Action::Rename),
        ];
        if actions.iter().flatten().count() != 1 {
            self.resolver
                .findings
                .add(at, "give exactly one of `drop`, `set`, `set_to` and `rename`");
        }
        if fix.safe == fix.effect.is_some() {
            self.resolver.findings.add(at, "give either the fix's `effect` or `safe: true`");
        }
        Some(RuleFix {
            at: fix.at.as_ref().map(|path| self.one_value(path, &at.key("at"))),
            action: actions.into_iter().flatten().next()?,
            effect: fix.effect.clone(),
        })
    }
}

/// A summary as a message: it starts in lower case and has no full stop.
pub fn as_message(summary: &str) -> Vec<Piece> {
    let mut text = summary.trim_end_matches('.').to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    vec![Piece::Text(text)]
}
