//! The answers of queries as JSON.

use serde::Serialize;
use serde_json::value::RawValue;

use super::ids;
use crate::registry::{Answer, Assumption, Model, Resolution, ResolveError, Support};

/// The version to use, or why there is none. `type` is null in the second case.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Resolved<'a> {
    Found {
        r#type: &'a str,
        support: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        model_retired: Option<&'a str>,
        #[serde(flatten)]
        assumed: Option<Assumed>,
        betas: Vec<String>,
        entry: &'a RawValue,
        placeholders: &'a [&'a str],
        alongside: Option<&'a RawValue>,
        alternatives: Vec<String>,
    },
    None {
        reason: String,
        r#type: (),
        variants: Vec<String>,
    },
}

impl<'a> Resolved<'a> {
    pub fn of(answer: &'a Result<Resolution, ResolveError>) -> Self {
        let raw = |text| serde_json::from_str(text).unwrap_or(RawValue::NULL);
        match answer {
            Ok(found) => Self::Found {
                r#type: found.version.id,
                support: found.support.as_str(),
                assumed: found.assumed.map(Assumed::from),
                model_retired: found.model_retired,
                betas: ids(&found.betas),
                entry: raw(&found.entry),
                placeholders: &found.placeholders,
                alongside: found.version.alongside.map(raw),
                alternatives: ids(&found.alternatives),
            },
            Err(error) => Self::None {
                reason: error.to_string(),
                r#type: (),
                variants: match error {
                    ResolveError::Ambiguous(variants) => ids(variants),
                    _ => Vec::new(),
                },
            },
        }
    }
}

/// The keys that mark an answer as assumed.
#[derive(Serialize)]
pub struct Assumed {
    assumed: Support,
    assumed_from: &'static Model,
}

impl From<Assumption> for Assumed {
    fn from(assumption: Assumption) -> Self {
        Self { assumed: assumption.support, assumed_from: assumption.from }
    }
}

/// `support`, and the keys of an assumption if there is one.
#[derive(Serialize)]
pub struct Answered {
    support: Support,
    #[serde(flatten)]
    assumed: Option<Assumed>,
}

impl From<Answer> for Answered {
    fn from(answer: Answer) -> Self {
        Self { support: answer.support, assumed: answer.assumed.map(Assumed::from) }
    }
}
