//! `spec/probes.yaml`, whose comments say what each key means.

#![cfg_attr(not(feature = "proxy"), allow(dead_code, reason = "only `probe` reads most keys"))]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value};

pub static PROBES: LazyLock<Probes> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../spec/probes.yaml"))
        .expect("`cargo test` reads spec/probes.yaml")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Probes {
    pub key_variable: String,
    pub key_header: KeyHeader,
    pub cloud_key_header: KeyHeader,
    pub api_version: String,
    pub max_tokens: u64,
    pub messages: Value,
    pub answers: Answers,
    pub stops_at: Vec<String>,
    pub offers: Vec<String>,
    pub features: BTreeMap<String, FeatureProbe>,
    pub not_sent: Vec<String>,
    pub models_api: ModelsApi,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    pub message_type: String,
    pub count_key: String,
    pub stream_marks: Vec<String>,
    pub not_found_type: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeyHeader {
    pub name: String,
    pub prefix: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatureProbe {
    pub request: Map<String, Value>,
    #[serde(default)]
    pub betas: Vec<String>,
    #[serde(default)]
    pub says: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModelsApi {
    pub path: String,
    pub query: String,
    pub retired: String,
    pub capabilities: BTreeMap<String, Vec<String>>,
}

#[cfg(test)]
mod tests {
    use super::super::subject::Subject;
    use super::PROBES;
    use crate::registry;

    #[test]
    fn every_name_is_one_of_the_registry() {
        assert!(registry::api_version(&PROBES.api_version).is_some());
        assert!(PROBES.stops_at.iter().all(|name| registry::refusal(name).is_some()));
        for (name, probe) in &PROBES.features {
            assert!(registry::feature(name).is_some(), "no feature `{name}`");
            assert!(probe.betas.iter().all(|beta| registry::beta(beta).is_some()), "{name}");
        }
        for name in PROBES.models_api.capabilities.values().flatten() {
            assert!(Subject::named(name).is_some(), "no version or feature `{name}`");
        }
    }
}
