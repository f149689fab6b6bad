//! Reads from a URL and its headers where a request is going.

use std::collections::BTreeSet;

use percent_encoding::percent_decode_str;

use super::encoding::Encoding;
use super::redact::Envelope;
use crate::check;
use crate::registry::generated::HTTP;
use crate::registry::{self, ApiVersion, Endpoint, Platform, endpoints};

/// What the URL and the headers of a request say about it.
///
/// ```
/// use toolspec::guard::Target;
/// use toolspec::registry::platforms;
///
/// let url = "https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-sonnet-4-6/invoke";
/// let target = Target::of(url, &[]).unwrap();
/// assert_eq!(target.platform, Some(platforms::BEDROCK));
/// assert_eq!(target.model.as_deref(), Some("us.anthropic.claude-sonnet-4-6"));
/// assert!(Target::of("https://example.com/v1/chat/completions", &[]).is_none());
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Target {
    /// The endpoint.
    pub endpoint: &'static Endpoint,
    /// `None` if neither the host nor the path shows it, as with a gateway.
    pub platform: Option<&'static Platform>,
    /// The model, on the platforms that name it in the URL.
    pub model: Option<String>,
    /// `None` if no header names a known version, or the platform reads it from the body.
    pub api_version: Option<&'static ApiVersion>,
    /// The names in the beta headers.
    pub betas: Vec<String>,
    /// A signature covers the request, so any change would void it.
    pub signed: bool,
    /// `None` if the body has an encoding that is not read.
    pub(super) encoding: Option<Encoding>,
    pub(super) envelope: Envelope,
    host: String,
    /// The version as a header names it, known or not.
    version_name: Option<String>,
    /// The path is the Claude API's own, and so is the form of the request, on any platform.
    has_claude_path: bool,
}

impl Target {
    /// `None` for another service or another path. `url` may be a bare path.
    pub fn of(url: &str, headers: &[(&str, &str)]) -> Option<Self> {
        let (host, path, query) = split(url);
        let path = percent_decode_str(path.trim_end_matches('/')).decode_utf8_lossy();
        let (route, model) =
            HTTP.routes.iter().find_map(|route| Some((route, model_in(&path, route.path)?)))?;
        if route.models.zip(model).is_some_and(|(models, model)| !matches(models, model)) {
            return None;
        }
        let values = |name: &'static str| {
            let named = headers.iter().filter(move |(key, _)| key.eq_ignore_ascii_case(name));
            named.flat_map(|(_, value)| value.split(',')).map(str::trim).filter(|v| !v.is_empty())
        };
        let version_in_body = route.platform.is_some_and(|own| own.body_version.is_some());
        let version = if version_in_body { None } else { values(HTTP.version_header).next() };
        Some(Self {
            endpoint: route.endpoint,
            platform: route.platform.or_else(|| Self::platform_of_host(url)),
            model: model.map(str::to_owned),
            api_version: version.and_then(registry::api_version),
            betas: values(HTTP.beta_header).map(str::to_owned).collect(),
            signed: Self::is_signed(url, headers),
            encoding: Encoding::named(&String::from_iter(values("content-encoding"))),
            envelope: Envelope::new(query, headers),
            host: host.to_owned(),
            version_name: version.map(str::to_owned),
            has_claude_path: route.platform.is_none(),
        })
    }

    /// The platform whose own host this is, whatever the path.
    pub(crate) fn platform_of_host(url: &str) -> Option<&'static Platform> {
        let host = split(url).0.to_ascii_lowercase();
        HTTP.hosts.iter().find(|known| matches(known.host, &host)).map(|known| known.platform)
    }

    /// The spec's pattern for this path, if it leads to a model in a form that is not checked.
    pub(super) fn unchecked_path(url: &str) -> Option<&'static str> {
        let path = split(url).1.trim_end_matches('/');
        HTTP.unchecked_paths.iter().copied().find(|end| matches(&format!("*{end}"), path))
    }

    /// Tells a checker's options about this target.
    ///
    /// A platform or a model that they set stays, and their betas count as sent too.
    pub fn apply(&self, options: &mut check::Options) {
        options.platform = options.platform.or(self.platform);
        options.model = options.model.take().or_else(|| self.model.clone());
        options.endpoint = Some(self.endpoint);
        options.claude_envelope = self.has_claude_path;
        if let Some(version) = &self.version_name {
            options.set_api_version(version);
        }
        options.betas.get_or_insert_default().extend_from_slice(&self.betas);
    }

    /// All outside the body that the service's verdict may depend on, apart from the model.
    pub(super) fn destination(&self) -> String {
        let platform = self.platform.map(|platform| platform.id);
        let betas = BTreeSet::from_iter(&self.betas);
        format!("{:?}", (&self.host, platform, self.endpoint.id, &self.version_name, betas))
    }

    pub(super) fn is_batch(&self) -> bool {
        self.endpoint == endpoints::BATCHES
    }

    pub(crate) fn is_signed(url: &str, headers: &[(&str, &str)]) -> bool {
        HTTP.signatures.iter().any(|signature| {
            let fits = |pattern, text: &str| matches(pattern, &text.to_ascii_lowercase());
            match signature.split_once(": ") {
                Some((name, pattern)) => (headers.iter())
                    .any(|(key, value)| key.eq_ignore_ascii_case(name) && fits(pattern, value)),
                None => split(url).2.split('&').any(|parameter| fits(signature, parameter)),
            }
        })
    }
}

/// The host, the path and the query.
fn split(url: &str) -> (&str, &str, &str) {
    let url = url.split('#').next().unwrap_or_default();
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let host = authority.rsplit('@').next().and_then(|host| host.split(':').next());
    (host.unwrap_or_default(), path, query)
}

/// If `path` ends as `route` does, what stands for its `{model}`, if it has one.
fn model_in<'p>(path: &'p str, route: &str) -> Option<Option<&'p str>> {
    match route.split_once("{model}") {
        Some((before, after)) => Some(Some(path.strip_suffix(after)?.rsplit_once(before)?.1)),
        None => path.ends_with(route).then_some(None),
    }
}

/// Whether `text` is `pattern`, in which `*` stands for anything.
fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inside = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    middle.split('*').fold(inside, |left, piece| Some(left?.split_once(piece)?.1)).is_some()
}
