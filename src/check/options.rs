//! What the checker knows besides the request.

use std::collections::HashMap;

use crate::registry::{self, ApiVersion, Endpoint, Model, Observations, Platform, Rule, Severity};

/// Where requests are sent, and how to judge them. Set the fields that you know; `toolspec.toml`
/// holds the same.
///
/// ```
/// use toolspec::check::{Checker, Options};
/// use toolspec::registry::{self, platforms};
///
/// let mut options = Options::default()
///     .with_platform(platforms::FOUNDRY)
///     .with_no_betas()
///     .with_model_alias("prod", registry::model("claude-haiku-4-5").unwrap());
/// options.set_api_version("2023-06-01");
/// options.allowed_keys.push("gateway_route".to_owned());
///
/// let request = r#"{"model": "prod", "messages": [], "tools": [{"type": "browser_toolset_20260801"}]}"#;
/// assert!(Checker::new(options).check(request)?.has_errors());
/// # Ok::<(), toolspec::check::InputError>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The platform, whatever the body suggests.
    pub platform: Option<&'static Platform>,
    /// The platform of a body that does not show its own.
    pub default_platform: Option<&'static Platform>,
    /// The model, whatever the body says.
    pub model: Option<String>,
    /// The model of a body that names none.
    pub default_model: Option<String>,
    /// The `anthropic-beta` values sent, besides those in the body. `None` means not known.
    pub betas: Option<Vec<String>>,
    /// The `anthropic-version` header. `None` means not known.
    pub api_version: Option<&'static ApiVersion>,
    /// That header, if the registry lacks it. A later date shows that the request may be newer
    /// than the data.
    pub newer_api_version: Option<String>,
    /// Where the body is sent. `None` means not known, so what a stub leaves out is no error.
    pub endpoint: Option<&'static Endpoint>,
    /// Another severity for a rule, or `None` to turn it off.
    pub severities: HashMap<&'static Rule, Option<Severity>>,
    /// The models behind a gateway's or a deployment's names.
    pub model_aliases: HashMap<String, &'static Model>,
    /// Tool types to let through although the registry lacks them.
    pub allowed_types: Vec<String>,
    /// Beta headers to let through although the registry lacks them.
    pub allowed_betas: Vec<String>,
    /// Keys to let through wherever they stand, although the registry lacks them.
    pub allowed_keys: Vec<String>,
    /// Values and variants to let through although the registry lacks them.
    pub allowed_values: Vec<String>,
    /// The rules whose unsafe fixes a repair makes without being told to make them all.
    pub unsafe_fixes: Vec<&'static Rule>,
    /// What the service was seen to do. It wins over the compiled claims.
    pub observations: Observations,
    /// How a repair spells the new names of tools and parameters.
    pub(crate) name_style: NameStyle,
    /// The request has the Claude API's form, whatever its platform, since something will rewrite it.
    pub(crate) claude_envelope: bool,
    /// Whether to note each feature that the request uses.
    pub(crate) records_features: bool,
    /// The text is of bodies that were moved to another platform, which may have taken their `model`.
    pub(crate) holds_moved_bodies: bool,
}

/// How new names are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum NameStyle {
    /// Only the list of renames leads back to the old name.
    #[default]
    Short,
    /// `names::old_name` leads back from the name alone. A name too long for that only gets a checksum.
    Reversible,
}

impl Options {
    /// Sets the platform, whatever the body suggests.
    #[must_use]
    pub fn with_platform(mut self, platform: &'static Platform) -> Self {
        self.platform = Some(platform);
        self
    }

    /// Says that no `anthropic-beta` header is sent.
    #[must_use]
    pub fn with_no_betas(mut self) -> Self {
        self.betas = Some(Vec::new());
        self
    }

    /// Says which model stands behind a gateway's or a deployment's name.
    #[must_use]
    pub fn with_model_alias(mut self, alias: impl Into<String>, model: &'static Model) -> Self {
        self.model_aliases.insert(alias.into(), model);
        self
    }

    /// Sets the API version from the header's text, which may be newer than the registry.
    pub fn set_api_version(&mut self, version: &str) {
        self.api_version = registry::api_version(version);
        self.newer_api_version = self.api_version.is_none().then(|| version.to_owned());
    }

    /// Takes a name out of the beta header, one of whose values may hold several.
    pub(crate) fn stop_sending(&mut self, beta: &str) {
        let Some(values) = &self.betas else { return };
        let names = values.iter().flat_map(|value| value.split(',')).map(str::trim);
        self.betas = Some(names.filter(|name| *name != beta).map(str::to_owned).collect());
    }

    /// The model that a name stands for, through the aliases, the observations or the registry.
    pub fn find_model(&self, name: &str) -> Option<&'static Model> {
        self.model_aliases.get(name).copied().or_else(|| self.observations.find_model(name))
    }
}
