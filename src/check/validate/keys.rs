//! Faults of an object: the keys that it lacks, and those that it should not have.

use super::spelling::restyled;
use super::{Validator, fits, subject};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry::generated::rules;
use crate::registry::{Availability, Field, Rule, Shape, ToolVersion};
use crate::text::{closest, quote};

/// A longer list is no help with a key that may simply be new.
const MAX_LISTED_KEYS: usize = 12;

/// An object with more members is not searched for each stray key, which would cost their square.
const MAX_SEARCHED_MEMBERS: usize = 96;

impl<'a> Validator<'_, 'a> {
    #[cold]
    pub(super) fn needs_one(&mut self, object: Node<'a>, shape: &'static Shape) {
        let message = format!("one of `{}` is needed", shape.needs_one_of.join("` and `"));
        self.fault(shape.rule, rules::FIELD_MISSING, object, message);
    }

    #[cold]
    pub(super) fn missing_keys(&mut self, object: Node<'a>, shape: &'static Shape) {
        let is_missing = |field: &&Field| field.required && object.get(field.name).is_none();
        for field in shape.fields.iter().filter(is_missing) {
            if object.members().any(|(key, _)| is_refused_as_slip(key, field, shape)) {
                continue;
            }
            let message = format!("`{}` is missing", field.name);
            let finding = self.fault(shape.rule, rules::FIELD_MISSING, object, message);
            finding.help(format!("add `{}`: {}", field.name, field.shape)).missing = Some(field);
            if let [only] = field.shape.values {
                let add = Edit::set(object, field.name, *only);
                finding.fix(Proposal::safe(format!("add `{}`", field.name), [add]));
            }
        }
    }

    #[cold]
    pub(super) fn stray_key(&mut self, object: Node<'a>, value: Node<'a>, shape: &'static Shape) {
        let key = value.key().unwrap_or_default();
        let version = self.version.filter(|version| std::ptr::eq(version.shape, shape));
        if version.is_some_and(|version| self.unavailable_property(version, key, value)) {
            return;
        }
        let owner = version.map_or_else(|| owner_of(object, shape), |it| format!("`{it}`"));
        let message = format!("{owner} does not take the key {}", quote(key));
        let stray_rule = shape.stray_rule.unwrap_or(rules::FIELD_UNKNOWN);
        if let Some(refused) = shape.refuses.iter().find(|refused| refused.word == key) {
            let rule = shape.refuses_rule.unwrap_or(stray_rule);
            let finding = self.findings.report(rule, value, message);
            finding.at_key().ages(false).help(refused.help).fix(dropping_key(rule, value));
            return;
        }
        if let Some(field) = restyled(key, keys_of(shape)).and_then(|name| shape.field(name)) {
            let fix = if fits(field.shape, value) { renaming(value, field.name) } else { None };
            return self.restyled_key(value, field.name, shape, fix);
        }

        let unknown_rule =
            if shape.sibling_keys.contains(&key) { None } else { shape.unknown_rule };
        let (rule, message) = match unknown_rule {
            Some(rule) => {
                (rule, format!("{owner} has the key {}, which toolspec does not know", quote(key)))
            }
            None => (stray_rule, message),
        };
        if self.quiet {
            self.findings.report(rule, value, message);
            return;
        }
        let later = version.and_then(|version| later_version_with(version, key));
        let meant = if is_searched(object) { closest(key, keys_of(shape)) } else { None };
        let finding = self.findings.report(rule, value, message).at_key().ages(true);
        match meant {
            _ if value.is_null() => finding.fix(Proposal::safe(
                format!("remove the null {}", quote(key)),
                [Edit::remove(value)],
            )),
            // Dropping a key that was meant as another would give up what the user asked for.
            Some(_) => finding.decline_fixes(),
            None => finding.fix(dropping_key(rule, value)),
        };
        if let Some(later) = later {
            finding.help(format!("it came with `{later}`"));
        } else if meant.is_some_and(|meant| object.get(meant).is_none()) {
            finding.suggest(meant);
        } else if shape.fields.is_empty() {
            finding.help("it takes no keys");
        } else if unknown_rule.is_none() || shape.fields.len() <= MAX_LISTED_KEYS {
            let keys: Vec<_> = keys_of(shape).collect();
            finding.help(format!("its keys are: {}", keys.join(", ")));
        }
    }

    /// Reports a key that is `name` in another style. The service never adds such a key.
    pub(super) fn restyled_key(
        &mut self,
        value: Node<'a>,
        name: &str,
        shape: &Shape,
        fix: Option<Proposal>,
    ) {
        let key = value.key().unwrap_or_default();
        let fault = if key.bytes().any(|byte| byte.is_ascii_uppercase()) {
            "is in the wrong letter case"
        } else {
            "has the wrong separators"
        };
        let rule = shape.stray_rule.unwrap_or(rules::FIELD_UNKNOWN);
        let finding = self
            .findings
            .report(rule, value, format!("the key {} {fault}", quote(key)))
            .at_key()
            .ages(false)
            .help(format!("write `{name}`; the API's keys are in snake_case"));
        match fix {
            Some(fix) => finding.fix(fix),
            None => finding.decline_fixes(),
        };
    }

    /// Reports a common property on a version that does not take it; false if `key` is none.
    fn unavailable_property(&mut self, version: &ToolVersion, key: &str, value: Node<'a>) -> bool {
        let Some(used) = version.property(key) else { return false };
        let off = value.is_null() || value.as_bool() == Some(false);
        let rule = if used.tolerates_false && value.as_bool() == Some(false) {
            rules::PROPERTY_DISPUTED
        } else {
            rules::PROPERTY_UNAVAILABLE
        };
        let finding = self.findings.report(
            rule,
            value,
            format!("`{version}` does not take `{key}` on its entry"),
        );
        finding.at_key().help(match used.availability {
            Availability::PerMember => "set it on every enabled member, in `configs`",
            Availability::InMcpConfig => "set it in `default_config` or `configs`",
            _ => "leave the key out",
        });
        if off {
            finding.fix(
                Proposal::safe(format!("remove `{key}`, which is off"), [Edit::remove(value)])
                    .converting([value]),
            );
        }
        true
    }
}

/// The last resort for a stray key, unless its rule has one in the spec.
fn dropping_key(rule: &Rule, value: Node<'_>) -> Option<Proposal> {
    let effect = "whatever the key was meant to do is not done";
    rule.fix.is_none().then(|| Proposal::dropping(value, effect))
}

fn keys_of(shape: &Shape) -> impl Iterator<Item = &'static str> {
    shape.fields.iter().map(|field| field.name)
}

fn is_searched(object: Node<'_>) -> bool {
    object.len() <= MAX_SEARCHED_MEMBERS
}

/// How to refer to an object that is no tool's entry.
fn owner_of(object: Node<'_>, shape: &Shape) -> String {
    if shape.field("type").is_some()
        && is_searched(object)
        && let Some(tag) = object.str_at("type")
    {
        format!("type {}", quote(tag))
    } else if object.parent().is_none() {
        "the request".to_owned()
    } else {
        subject(object)
    }
}

fn later_version_with(version: &ToolVersion, key: &str) -> Option<&'static ToolVersion> {
    let mut versions = version.family.versions.iter().copied();
    versions.find(|other| other.shape.field(key).is_some() && other.follows(version))
}

/// Whether `key` draws an error of its own that already names the missing field.
fn is_refused_as_slip(key: &str, missing: &Field, shape: &Shape) -> bool {
    if shape.open || shape.field(key).is_some() {
        return false;
    }
    restyled(key, [missing.name]).is_some()
        || (shape.unknown_rule.is_none() && closest(key, keys_of(shape)) == Some(missing.name))
}

/// Gives a member the key `name`, unless another has it.
pub(super) fn renaming(value: Node<'_>, name: &str) -> Option<Proposal> {
    let object = value.parent()?;
    if !is_searched(object) || object.get(name).is_some() {
        return None;
    }
    let title = format!("rename {} to `{name}`", quote(value.key()?));
    Some(Proposal::safe(title, [Edit::rename_key(value, name)]))
}
