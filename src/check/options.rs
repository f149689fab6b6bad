//! What the checker knows besides the request.

use std::collections::HashMap;

use crate::registry::{self, Model, Platform, Rule, Severity};

/// Where requests are sent, and how to judge them. `toolspec.toml` holds the same.
///
/// ```
/// use toolspec::check::{Checker, Options};
/// use toolspec::registry::{self, platforms};
///
/// let mut options = Options::default();
/// options.platform = Some(platforms::FOUNDRY);
/// options.betas = Some(vec![]);
/// options.model_aliases.insert("prod".into(), registry::model("claude-haiku-4-5").unwrap());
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
    /// Another severity for a rule, or `None` to turn it off.
    pub severities: HashMap<&'static Rule, Option<Severity>>,
    /// The models behind a gateway's or a deployment's names.
    pub model_aliases: HashMap<String, &'static Model>,
    /// Tool types to let through although the registry lacks them.
    pub allowed_types: Vec<String>,
    /// Beta headers to let through although the registry lacks them.
    pub allowed_betas: Vec<String>,
}

impl Options {
    /// The model that a name stands for, through the aliases or the registry.
    pub fn find_model(&self, name: &str) -> Option<&'static Model> {
        self.model_aliases.get(name).copied().or_else(|| registry::model(name))
    }
}
