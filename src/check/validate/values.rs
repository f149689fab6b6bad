//! Faults of a value: its type, its size and its spelling.

use super::keys::renaming;
use super::spelling::restyled;
use super::{Validator, subject};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::rules;
use crate::registry::{Shape, ShapeKind};
use crate::text::{closest, quote, split_dated_type};

impl<'a> Validator<'_, 'a> {
    #[cold]
    pub(super) fn wrong_type(&mut self, node: Node<'a>, shape: &'static Shape) {
        let needless_null = node.is_null() && self.optional == Some(node);
        let found = if node.is_number() && shape.kind == ShapeKind::Integer {
            "a fraction"
        } else {
            node.type_name()
        };
        let finding = self.fault(
            shape.rule,
            rules::FIELD_TYPE,
            node,
            format!("{} cannot be {found}", subject(node)),
        );
        if needless_null {
            finding.help("leave the key out").fix(Proposal::safe(
                format!("remove the null {}", subject(node)),
                [Edit::remove(node)],
            ));
        } else {
            finding.help(format!("expected {shape}")).expected = Some(shape);
        }
    }

    #[cold]
    pub(super) fn out_of_bounds(&mut self, node: Node<'a>, shape: &'static Shape) {
        let size = match (node.as_str(), node.as_f64()) {
            (Some(text), _) => format!("has {} characters", text.chars().count()),
            (_, Some(_)) => format!("is {}", node.to_text()),
            _ => format!("has {} items", node.len()),
        };
        self.fault(shape.rule, rules::FIELD_VALUE, node, format!("{} {size}", subject(node)))
            .help(format!("expected {shape}"));
    }

    #[cold]
    pub(super) fn illegal_char(&mut self, node: Node<'a>, illegal: char, shape: &'static Shape) {
        let message =
            format!("{} has the character {}", subject(node), quote(&illegal.to_string()));
        self.fault(shape.rule, rules::FIELD_VALUE, node, message).help(format!("expected {shape}"));
    }

    #[cold]
    pub(super) fn wrong_prefix(&mut self, node: Node<'a>, shape: &'static Shape) {
        let message =
            format!("{} does not start with `{}`", subject(node), shape.prefix.unwrap_or_default());
        self.fault(shape.rule, rules::FIELD_VALUE, node, message);
    }

    #[cold]
    pub(super) fn not_a_choice(&mut self, node: Node<'a>, shape: &'static Shape) {
        self.unknown_word(node, shape.values, shape);
    }

    fn unknown_word(&mut self, node: Node<'a>, choices: &[&'static str], shape: &'static Shape) {
        let write_a_choice = format!("write \"{}\"", choices.join("\" or \""));
        let Some(word) = node.as_str() else {
            let message = format!("{} cannot be {}", subject(node), node.type_name());
            self.fault(shape.rule, rules::FIELD_VALUE, node, message).help(write_a_choice);
            return;
        };
        let message = format!("{} cannot be {}", subject(node), quote(word));
        if let Some(refused) = shape.refuses.iter().find(|refused| refused.word == word) {
            let rule = shape.refuses_rule.or(shape.rule);
            self.fault(rule, rules::FIELD_VALUE, node, message).help(refused.help);
        } else if let Some(meant) = restyled(word, choices.iter().copied()) {
            let fix = Proposal::safe(format!("write `{meant}`"), [Edit::replace(node, meant)]);
            self.fault(shape.rule, rules::FIELD_VALUE, node, message)
                .help(format!("write \"{meant}\""))
                .fix(fix);
        } else if is_later_edition(word, choices) {
            let message = format!("{} is newer than the registry", quote(word));
            self.findings.report(rules::TYPE_UNKNOWN, node, message).help("update toolspec");
        } else if let Some(rule) = shape.unknown_rule {
            let message =
                format!("{} is {}, which toolspec does not know", subject(node), quote(word));
            let finding = self.findings.report(rule, node, message);
            if shape.kind == ShapeKind::String {
                finding.help(format!("the known values are \"{}\"", choices.join("\" and \"")));
            }
            finding.suggest(slip_for(word, choices));
        } else {
            // This alone of a value's faults rests on our list being complete, so it may age.
            let rule = shape.rule.unwrap_or(rules::FIELD_VALUE);
            let is_slip = slip_for(word, choices).is_some();
            let fix = if is_slip { None } else { self.dropping_field(rule) };
            self.findings.report(rule, node, message).help(write_a_choice).fix(fix);
        }
    }

    #[cold]
    pub(super) fn unknown_variant(&mut self, object: Node<'a>, shape: &'static Shape) {
        let tag = shape.tag.unwrap_or_default();
        let names: Vec<_> = shape.variants.iter().map(|variant| variant.name).collect();
        if let Some(value) = object.get(tag) {
            self.unknown_word(value, &names, shape);
        } else if let Some((_, value)) =
            object.members().find(|(key, _)| restyled(key, [tag]).is_some())
        {
            self.restyled_key(value, tag, shape, renaming(value, tag));
        } else {
            self.fault(shape.rule, rules::FIELD_MISSING, object, format!("`{tag}` is missing"))
                .help(format!("add it as \"{}\"", names.join("\" or \"")));
        }
    }
}

/// Whether `word` is one of the dated `choices`, with a date after them all.
fn is_later_edition(word: &str, choices: &[&str]) -> bool {
    let Some((stem, date)) = split_dated_type(word) else { return false };
    let editions = choices.iter().filter_map(|choice| split_dated_type(choice));
    let dates = editions.filter(|(known, _)| *known == stem).map(|(_, date)| date);
    dates.max().is_some_and(|newest| date > newest)
}

/// The choice that `word` looks like a slip for. Other digits are another version or lifetime.
fn slip_for(word: &str, choices: &[&'static str]) -> Option<&'static str> {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
    closest(word, choices.iter().copied()).filter(|meant| digits(meant) == digits(word))
}
