//! One HTTP request in the form that its platform takes, without the key.

use serde_json::{Map, Value};

use super::reply::Reply;
use crate::check::{Checker, Diagnostic, Options, Report, Severity};
use crate::collect::Exchanged;
use crate::collect::data::PROBES;
use crate::collect::subject::{ModelId, Sighting, Witness};
use crate::guard::Target;
use crate::json::Document;
use crate::registry::generated::HTTP;
use crate::registry::{Endpoint, Platform, endpoints};
use crate::request::BODY_KEY;

#[derive(Clone, PartialEq)]
pub struct Question {
    /// Below the upstream's URL, with the query.
    pub path: String,
    pub headers: Vec<(&'static str, String)>,
    /// `None` for a GET.
    pub body: Option<String>,
    platform: &'static Platform,
    model: Option<ChosenModel>,
}

/// A model to probe, and the id to send for it.
#[derive(Clone, PartialEq)]
pub struct ChosenModel {
    pub(super) known: ModelId,
    pub(super) sent_as: String,
}

impl ChosenModel {
    /// An id of the Claude API becomes the platform's own. Any other, such as that of an inference
    /// profile or a name under `[models]`, is sent as it is.
    pub fn named(name: &str, platform: &Platform, options: &Options) -> Option<Self> {
        let known = ModelId::configured(name, options)?;
        let is_plain = known.like.id == name || known.like.aliases.contains(&name);
        let own = if is_plain && platform.own_models { known.like.id_on(platform) } else { None };
        Some(Self { sent_as: own.unwrap_or(name).to_owned(), known })
    }

    /// Tells a checker which model the id that is sent stands for.
    fn introduce(&self, options: &mut Options) {
        let ModelId { id, like } = &self.known;
        if self.known.is_new() {
            options.observations.assume_model(id, like);
            options.observations.add_alias(&self.sent_as, id);
        } else {
            options.model_aliases.insert(self.sent_as.clone(), like);
        }
    }
}

/// Where a body is going.
pub struct Envelope<'a> {
    pub model: &'a ChosenModel,
    pub platform: &'static Platform,
    pub endpoint: &'static Endpoint,
    pub api_version: &'a str,
    pub betas: &'a [String],
}

impl Question {
    /// `None` where the platform has no such API.
    pub(super) fn for_models(platform: &'static Platform) -> Option<Self> {
        let api = &PROBES.models_api;
        (!platform.own_models).then(|| Self {
            path: format!("{}?{}", api.path, api.query),
            headers: vec![(HTTP.version_header, PROBES.api_version.clone())],
            body: None,
            platform,
            model: None,
        })
    }

    pub(super) fn new(mut body: Map<String, Value>, envelope: &Envelope<'_>) -> Self {
        let Envelope { model, platform, endpoint, api_version, betas } = *envelope;
        let id = model.sent_as.as_str();
        let mut headers = vec![("content-type", "application/json".to_owned())];

        let route = HTTP.routes.iter().find(|route| {
            route.platform == Some(platform) && route.endpoint == endpoint && platform.model_in_url
        });
        let path = route.map_or(endpoint.paths[0], |route| route.path);
        if path.contains("{model}") {
            body.remove("model");
        } else {
            body.insert("model".into(), id.into());
        }
        match platform.body_version {
            Some(own) => {
                let version = if api_version == PROBES.api_version { own } else { api_version };
                body.insert("anthropic_version".into(), version.into());
            }
            None => headers.push((HTTP.version_header, api_version.to_owned())),
        }
        if !betas.is_empty() && platform.betas_in_body {
            body.insert(BODY_KEY.into(), betas.into());
        } else if !betas.is_empty() {
            headers.push((HTTP.beta_header, betas.join(",")));
        }
        // This bounds the bill of every request, and leaves no room for a call.
        let is_small = |tokens: u64| tokens <= PROBES.max_tokens;
        if endpoint == endpoints::COUNT_TOKENS {
            body.remove("max_tokens");
        } else if !body.get("max_tokens").and_then(Value::as_u64).is_some_and(is_small) {
            body.insert("max_tokens".into(), PROBES.max_tokens.into());
        }
        let body = Some(Value::Object(body).to_string());
        Self {
            path: path.replace("{model}", id),
            headers,
            body,
            platform,
            model: Some(model.clone()),
        }
    }

    /// The target as `observe` will read it from the recording.
    pub(super) fn options(&self) -> Options {
        let headers: Vec<_> = self.headers.iter().map(|(name, value)| (*name, &**value)).collect();
        let mut options = Options { platform: Some(self.platform), ..Options::default() };
        if let Some(target) = Target::of(&self.path, &headers) {
            target.apply(&mut options);
        }
        if let Some(model) = &self.model {
            model.introduce(&mut options);
        }
        options
    }

    pub(super) fn sightings(&self, reply: &Reply) -> Vec<Sighting> {
        let Some(request) = &self.body else { return Vec::new() };
        let (options, status, answer) = (self.options(), reply.status, &*reply.body);
        Exchanged { options, request, status, answer }.lesson().unwrap_or_default().sightings
    }

    /// Whether this is a message whose reply shows what a model takes. The free requests can
    /// succeed for an account that can send none.
    pub fn is_decided_by(&self, reply: &Reply) -> bool {
        self.sightings(reply).iter().any(|sighting| sighting.witness == Witness::Message)
    }

    pub(super) fn errors(&self) -> Vec<Diagnostic> {
        let body = Document::parse(self.body.as_deref().unwrap_or_default());
        let reports = body.and_then(|body| Checker::new(self.options()).reports(&body));
        let mut findings = Report::merge(reports.unwrap_or_default()).diagnostics;
        findings.retain(|finding| finding.severity == Severity::Error);
        findings
    }
}
