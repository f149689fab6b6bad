//! The words of the tables: a user's own, then those of `spec/locales`, then the English ones.

use std::collections::BTreeMap;

use crate::registry::{self, Capability, Family, Locale, Property};

pub const BASE_LANGUAGE: &str = "en";

#[derive(Default)]
pub struct Labels {
    own: BTreeMap<String, String>,
    compiled: Option<&'static Locale>,
}

fn locale(language: &str) -> Option<&'static Locale> {
    registry::locales().iter().find(|locale| locale.language == language)
}

pub fn english() -> Option<&'static Locale> {
    locale(BASE_LANGUAGE)
}

pub fn english_keys() -> impl Iterator<Item = &'static str> {
    english().into_iter().flat_map(|locale| locale.labels).map(|label| label.key)
}

/// The topics that have notes.
pub fn topics() -> Vec<&'static str> {
    english_keys().filter_map(|key| key.strip_prefix("topic.")).collect()
}

impl Labels {
    /// `None` if the language is neither compiled in nor given by `own`.
    pub fn of(language: &str, own: Option<&BTreeMap<String, String>>) -> Option<Self> {
        match (own, locale(language)) {
            (None, None) => None,
            (own, compiled) => Some(Self { own: own.cloned().unwrap_or_default(), compiled }),
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        if let Some(own) = self.own.get(key) {
            return Some(own);
        }
        self.compiled.and_then(|locale| locale.label(key)).or_else(|| english()?.label(key))
    }

    pub fn family(&self, family: &Family) -> &str {
        self.get(&format!("family.{family}")).unwrap_or(family.title)
    }

    pub fn capability(&self, family: &Family, capability: &Capability) -> &str {
        self.get(&format!("capability.{family}.{capability}")).unwrap_or(capability.summary)
    }

    pub fn property(&self, property: &Property) -> &str {
        self.get(&format!("property.{property}")).unwrap_or(property.summary)
    }

    /// What the field means that `words::fields` lists under this path.
    pub fn field(&self, family: &Family, path: &str) -> Option<&str> {
        match field_label(family, path) {
            Some(label) => self.get(&label),
            None => Some(self.property(registry::property(keys_of(path).next()?)?)),
        }
    }

    /// The first of `sources`, in this language's edition if it is a page of the docs site.
    pub fn guide(&self, sources: &[&str]) -> String {
        let url = sources.first().copied().unwrap_or_default();
        let translated = || {
            let page = url.strip_prefix(english()?.label("site")?)?;
            Some(format!("{}/{page}", self.get("site")?.trim_end_matches('/')))
        };
        translated().unwrap_or_else(|| url.to_owned())
    }
}

/// The label of a field's meaning: under its parent, or else in its family, or else anywhere.
pub fn field_label(family: &Family, path: &str) -> Option<String> {
    let mut keys = keys_of(path);
    let (key, english) = (keys.next()?, english()?);
    let scoped = keys.next().into_iter().chain([family.id]);
    let mut labels =
        scoped.map(|scope| format!("field.{scope}.{key}")).chain([format!("field.{key}")]);
    labels.find(|label| english.label(label).is_some())
}

/// The keys of a path such as `url_sources.client_tool_results(only).tools[].name`, from the last.
fn keys_of(path: &str) -> impl Iterator<Item = &str> {
    path.rsplit('.').filter_map(|step| step.split(['[', '(']).next())
}
