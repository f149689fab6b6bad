//! A user's language file: every label that it may have, and how it is read.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::config::names;
use crate::registry;

use super::labels::{Labels, english, field_label};
use super::{rules, words};

/// Every label's key, with its text in English.
fn every_label() -> Vec<(String, String)> {
    let shown_fields: BTreeSet<_> = (registry::versions().iter())
        .flat_map(|version| {
            let paths = words::fields(version).into_iter();
            paths.filter_map(|(path, _)| field_label(version.family, &path))
        })
        .collect();
    let mut all = Vec::new();
    let mut add = |key: String, text: &str| all.push((key, text.to_owned()));
    for label in english().iter().flat_map(|locale| locale.labels) {
        if !label.key.starts_with("field.") || shown_fields.contains(label.key) {
            add(label.key.to_owned(), label.text);
        }
    }
    for family in registry::families() {
        add(format!("family.{family}"), family.title);
        for capability in family.capabilities {
            add(format!("capability.{family}.{capability}"), capability.summary);
        }
    }
    for property in registry::properties() {
        add(format!("property.{property}"), property.summary);
    }
    for caller in registry::callers() {
        add(format!("caller.{caller}"), caller.summary);
    }
    for version in registry::versions() {
        if let Some(migration) = &version.migration {
            add(format!("migration.{version}"), migration.note);
        }
    }
    for rule in registry::rules() {
        add(format!("rule.{rule}"), &rules::about(&Labels::default(), rule));
    }
    all
}

/// A language file with every label, to translate.
pub fn template(labels: &Labels) -> String {
    let lines = every_label().into_iter().map(|(key, english)| {
        // A JSON string is a YAML one too.
        let text = serde_json::Value::from(labels.get(&key).unwrap_or(&english));
        format!("  {key}: {text}\n")
    });
    format!("labels:\n{}", lines.collect::<String>())
}

/// The labels of a language file. An error names its line.
pub fn read_language(yaml: &str) -> Result<BTreeMap<String, String>, serde_yaml::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields, expecting = "a file with the key `labels`")]
    struct LanguageFile {
        #[serde(deserialize_with = "known_labels")]
        labels: BTreeMap<String, String>,
    }
    serde_yaml::from_str(yaml).map(|file: LanguageFile| file.labels)
}

fn known_labels<'de, D: Deserializer<'de>>(from: D) -> Result<BTreeMap<String, String>, D::Error> {
    let known: Vec<_> = every_label().into_iter().map(|(key, _)| key).collect();
    from.deserialize_map(KnownLabels(&known))
}

struct KnownLabels<'a>(&'a [String]);

impl<'de> Visitor<'de> for KnownLabels<'_> {
    type Value = BTreeMap<String, String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("labels, each with its text")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut labels = BTreeMap::new();
        while let Some(key) = access.next_key_seed(KnownKey(self.0))? {
            // A label without a text is not translated yet.
            if let Some(text) = access.next_value()? {
                labels.insert(key, text);
            }
        }
        Ok(labels)
    }
}

/// Fails while the key is being read, so that the error has that key's line.
struct KnownKey<'a>(&'a [String]);

impl<'de> DeserializeSeed<'de> for KnownKey<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<String, D::Error> {
        from.deserialize_str(self)
    }
}

impl Visitor<'_> for KnownKey<'_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the key of a label")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<String, E> {
        if self.0.iter().any(|known| known == key) {
            return Ok(key.to_owned());
        }
        Err(E::custom(names::unknown("label", key, self.0.iter().map(String::as_str))))
    }
}
