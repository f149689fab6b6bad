//! Where a request is sent: its platform, its model and its headers.

use std::collections::HashMap;

use super::headers::{BODY_KEY, Headers};
use super::part::Part;
use crate::json::Node;
use crate::registry::{
    self, ApiVersion, Claim, Deployment, Endpoint, Model, Observations, Platform, Support,
    SupportTable, endpoints,
};

/// What is known of a request's target from outside its body.
pub struct Hints<'a> {
    pub platform: Option<&'static Platform>,
    pub default_platform: Option<&'static Platform>,
    pub model: Option<&'a str>,
    pub default_model: Option<&'a str>,
    pub model_aliases: &'a HashMap<String, &'static Model>,
    pub observations: &'a Observations,
    pub betas: Option<&'a [String]>,
    pub api_version: Option<&'static ApiVersion>,
    pub endpoint: Option<&'static Endpoint>,
    pub claude_envelope: bool,
}

impl Hints<'_> {
    fn find_model(&self, name: &str) -> Option<&'static Model> {
        self.model_aliases.get(name).copied().or_else(|| self.observations.find_model(name))
    }
}

#[derive(Clone)]
pub struct Target<'a> {
    pub platform: &'static Platform,
    /// The platform whose form the request has: where its model, version and betas stand.
    pub envelope: &'static Platform,
    /// Other platforms that the body fits as well. Only what holds on them too is certain.
    pub other_platforms: Vec<&'static Platform>,
    /// The model as it is spelt, if one is named.
    pub model_name: Option<&'a str>,
    /// `None` if no model is named, or an unknown one.
    pub model: Option<&'static Model>,
    pub api_version: Option<&'static ApiVersion>,
    pub endpoint: Option<&'static Endpoint>,
    pub headers: Headers<'a>,
    /// The beta headers that are known from outside the body.
    betas: Option<&'a [String]>,
    observations: &'a Observations,
}

impl<'a> Target<'a> {
    pub fn of(part: Part<'a>, hints: &Hints<'a>) -> Self {
        let version = part.get("anthropic_version").and_then(Node::as_str);
        let model_name = hints
            .model
            .or_else(|| part.get("model").and_then(Node::as_str))
            .or(hints.default_model);
        let mut candidates = match version {
            Some(version) if hints.platform.is_none() => {
                platforms_of_body(part, version, model_name, hints.default_platform)
            }
            _ => Vec::new(),
        };
        let platform = (candidates.pop())
            .or(hints.platform)
            .or(hints.default_platform)
            .unwrap_or(registry::default_platform());
        let has_claude_form = hints.claude_envelope && part.get("model").is_some();
        let envelope = if has_claude_form { registry::default_platform() } else { platform };
        Self {
            platform,
            envelope,
            other_platforms: candidates,
            model_name,
            model: model_name.and_then(|name| hints.find_model(name)),
            // A platform that takes the version in the body reads no header for it.
            api_version: match version {
                Some(version) if envelope.body_version.is_some() => registry::api_version(version),
                _ => hints.api_version,
            },
            endpoint: part.batch_item.map(|_| endpoints::BATCHES).or(hints.endpoint),
            headers: Headers::of(part, hints.betas, envelope),
            betas: hints.betas,
            observations: hints.observations,
        }
    }

    pub fn with_model(&self, model: &'static Model) -> Self {
        Self { model: Some(model), model_name: Some(model.id), ..self.clone() }
    }

    /// The same target on another platform.
    pub fn on(&self, part: Part<'a>, platform: &'static Platform) -> Self {
        let envelope = if self.envelope == self.platform { platform } else { self.envelope };
        Self {
            platform,
            envelope,
            headers: Headers::of(part, self.betas, envelope),
            ..self.clone()
        }
    }

    /// The model on the platform. Ask it about support, since it knows the user's observations.
    pub fn deployment(&self) -> Deployment<'a> {
        self.observations.at(self.model_name, self.model, self.platform)
    }

    /// The claim that decides whether the table's subject works here.
    pub fn claim(&self, table: &SupportTable) -> Option<&'static Claim> {
        self.deployment().claim(table)
    }

    /// Whether the table is known to rule this target out.
    pub fn refuses(&self, table: &SupportTable) -> bool {
        self.claim(table).is_some_and(|claim| claim.support == Support::No)
    }
}

/// The platforms that a body with this `anthropic_version` may be meant for.
fn platforms_of_body(
    part: Part<'_>,
    version: &str,
    model_name: Option<&str>,
    default: Option<&Platform>,
) -> Vec<&'static Platform> {
    let model = model_name.and_then(|name| Some((name, registry::model(name)?)));
    let signs: [&dyn Fn(&Platform) -> bool; 4] = [
        &|platform| platform.body_version == Some(version),
        &|platform| model.is_some_and(|(name, model)| is_spelt_for(name, model, platform)),
        &|platform| platform.betas_in_body && part.get(BODY_KEY).is_some(),
        &|platform| default == Some(platform),
    ];
    let all = registry::platforms().iter().copied();
    let mut candidates: Vec<_> = all.filter(|platform| platform.body_version.is_some()).collect();
    for sign in signs {
        if candidates.iter().any(|platform| sign(platform)) {
            candidates.retain(|platform| sign(platform));
        }
    }
    candidates
}

/// Whether `name` spells the model in a way that points to the platform.
fn is_spelt_for(name: &str, model: &Model, platform: &Platform) -> bool {
    let by_gateway = registry::spellings()
        .iter()
        .any(|spelling| spelling.platform == Some(platform) && spelling.strip(name).is_some());
    // One platform's id may be the end of another's, so the longest that fits decides.
    let ids = model.platform_ids.iter().map(|own| own.id).filter(|id| name.ends_with(id));
    by_gateway || ids.max_by_key(|id| id.len()).is_some_and(|id| model.id_on(platform) == Some(id))
}
