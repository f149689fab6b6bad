//! Picks the version of a family to use.

use std::{error::Error, fmt};

use super::{
    Assumption, Beta, Deployment, Family, Feature, Model, Observations, Platform, Status, Support,
    ToolKind, ToolVersion,
};

/// The version to use, and how to send it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Resolution {
    /// The version.
    pub version: &'static ToolVersion,
    /// How well the sources confirm it. Never [`Support::No`], and for a retired model never
    /// [`Support::Yes`].
    pub support: Support,
    /// What an earlier model's answer suggests, where `support` is unknown.
    pub assumed: Option<Assumption>,
    /// The day on which the platform retired the model, if it has.
    pub model_retired: Option<&'static str>,
    /// The headers to send.
    pub betas: Vec<&'static Beta>,
    /// A minimal entry for `tools`, as JSON text.
    pub entry: String,
    /// The keys of `entry` whose values are placeholders.
    pub placeholders: Vec<&'static str>,
    /// The other versions that are confirmed to work. None is retired or made for other models.
    pub alternatives: Vec<&'static ToolVersion>,
}

/// Why no one version can be picked.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum ResolveError {
    /// No version of the family has this capability.
    UnknownCapability(&'static Family, String),
    /// The platform does not serve the model.
    ModelNotServed(&'static Model, &'static Platform),
    /// Each version is ruled out, for the reason beside it.
    NoVersion(Vec<(&'static ToolVersion, String)>),
    /// These variants would all do. Ask for a capability that only one has.
    Ambiguous(Vec<&'static ToolVersion>),
}

impl fmt::Display for ResolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids = |capabilities: &[&super::Capability]| {
            let ids: Vec<_> = capabilities.iter().map(|capability| capability.id).collect();
            if ids.is_empty() { "none".to_owned() } else { ids.join(", ") }
        };
        match self {
            Self::UnknownCapability(family, name) => {
                write!(
                    f,
                    "{family} has no capability {name:?}; it has: {}",
                    ids(family.capabilities)
                )
            }
            Self::ModelNotServed(model, platform) => write!(f, "{platform} does not serve {model}"),
            Self::NoVersion(reasons) => {
                f.write_str("no version will do:")?;
                reasons.iter().try_for_each(|(version, why)| write!(f, "\n  {version}: {why}"))
            }
            Self::Ambiguous(variants) => {
                f.write_str("these variants would all do; choose one by its capability:")?;
                variants.iter().try_for_each(|version| {
                    write!(f, "\n  {version}: {}", ids(version.capabilities))
                })
            }
        }
    }
}

impl Error for ResolveError {}

/// Picks the version of `family` that has `capabilities` and suits the model and platform.
///
/// A version that was made for the model comes first, then one that is confirmed for it, then a
/// current one. Among equals, the one that follows the others wins. Variants are never chosen between.
///
/// ```
/// use toolspec::registry::{self, platforms};
///
/// let computer = registry::family("computer").unwrap();
/// let model = registry::model("claude-sonnet-4-6").unwrap();
/// let found = registry::resolve(computer, model, platforms::BEDROCK, &["zoom"])?;
/// assert_eq!(found.version.id, "computer_20251124");
/// assert_eq!(found.betas[0].id, "computer-use-2025-11-24");
/// # Ok::<(), registry::ResolveError>(())
/// ```
pub fn resolve(
    family: &'static Family,
    model: &'static Model,
    platform: &'static Platform,
    capabilities: &[&str],
) -> Result<Resolution, ResolveError> {
    Observations::none().at(None, Some(model), platform).resolve(family, capabilities)
}

/// The versions that nothing else among `usable` beats.
#[cfg(feature = "check")]
pub(crate) fn best(
    usable: &[&'static ToolVersion],
    model: Option<&'static Model>,
    platform: &'static Platform,
) -> Vec<&'static ToolVersion> {
    Observations::none().at(None, model, platform).best(usable)
}

/// What speaks against a version, from the gravest down. The least wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_for_other_models: bool,
    is_unconfirmed: bool,
    /// Where the platform's support is unknown, the model's own still tells versions apart.
    is_unlikely_for_model: bool,
    is_assumed_refused: bool,
    is_outdated: bool,
    support: Support,
}

impl Deployment<'_> {
    /// As [`resolve`], for this model and platform. An assumption ranks versions, but rules none out.
    pub fn resolve(
        &self,
        family: &'static Family,
        capabilities: &[&str],
    ) -> Result<Resolution, ResolveError> {
        let is_known = |name: &str| family.capabilities.iter().any(|known| known.is_named(name));
        if let Some(name) = capabilities.iter().find(|name| !is_known(name)) {
            return Err(ResolveError::UnknownCapability(family, (*name).to_owned()));
        }
        if let (Some(model), Support::No) = (self.model, self.served()) {
            return Err(ResolveError::ModelNotServed(model, self.platform));
        }
        let (mut usable, mut reasons) = (Vec::new(), Vec::new());
        for &version in family.versions {
            match self.obstacle(version, capabilities) {
                Some(why) => reasons.push((version, why)),
                None => usable.push(version),
            }
        }
        match self.best(&usable)[..] {
            [] => Err(ResolveError::NoVersion(reasons)),
            [version] => Ok(self.resolution(version, usable)),
            ref variants => Err(ResolveError::Ambiguous(variants.to_vec())),
        }
    }

    fn resolution(
        &self,
        version: &'static ToolVersion,
        mut others: Vec<&'static ToolVersion>,
    ) -> Resolution {
        others.retain(|&other| {
            let is_current = other.status != Status::Retired && self.suits(other);
            other != version && is_current && self.answer(&other.support).support == Support::Yes
        });
        let mut answer = self.answer_if_served(&version.support);
        let mut model_retired = None;
        if self.is_retired() {
            model_retired = self.model.and_then(|model| model.retirement_on(self.platform));
            // What the sources confirmed while the model was served says nothing of today.
            (answer.support, answer.assumed) = (answer.support.max(Support::Unknown), None);
        }
        let required = version.shape.fields.iter().filter(|field| field.required);
        let placeholders = required.filter(|field| field.example.is_some());
        Resolution {
            version,
            support: answer.support,
            assumed: answer.assumed,
            model_retired,
            betas: version.headers_on(self.platform).collect(),
            entry: self.minimal_entry(version),
            placeholders: placeholders.map(|field| field.name).collect(),
            alternatives: others,
        }
    }

    /// The versions that nothing else among `usable` beats.
    pub(crate) fn best(&self, usable: &[&'static ToolVersion]) -> Vec<&'static ToolVersion> {
        let least = usable.iter().map(|version| self.drawbacks(version)).min();
        let mut equals = usable.to_vec();
        equals.retain(|version| Some(self.drawbacks(version)) == least);
        let is_followed = |version: &ToolVersion| equals.iter().any(|other| other.follows(version));
        equals.iter().copied().filter(|version| !is_followed(version)).collect()
    }

    fn drawbacks(&self, version: &ToolVersion) -> Drawbacks {
        let answer = self.answer_if_served(&version.support);
        let is_likely = answer.likely() == Support::Yes;
        let model_takes_it = self.model_support(&version.support) == Support::Yes;
        Drawbacks {
            is_for_other_models: !self.suits(version),
            is_unconfirmed: answer.support != Support::Yes,
            is_unlikely_for_model: !is_likely && !model_takes_it,
            is_assumed_refused: answer.likely() == Support::No,
            is_outdated: version.is_outdated(),
            support: answer.support,
        }
    }

    fn suits(&self, version: &ToolVersion) -> bool {
        self.model.is_none_or(|model| version.is_meant_for(model))
    }

    fn obstacle(&self, version: &ToolVersion, wanted: &[&str]) -> Option<String> {
        let (model, platform) = (self.model_id().unwrap_or("any model"), self.platform);
        if let Some(claim) = self.claim(&version.support)
            && claim.support == Support::No
        {
            return Some(match (claim.models.is_empty(), claim.platforms.is_empty()) {
                (true, _) => format!("not offered on {platform}"),
                (_, true) => format!("not taken by {model}"),
                _ => format!("not taken by {model} on {platform}"),
            });
        }
        for name in wanted {
            let Some(capability) = version.capabilities.iter().find(|has| has.is_named(name))
            else {
                return Some(format!("lacks {name}"));
            };
            if let Some(feature) = capability.needs
                && self.support(&feature.support) == Support::No
            {
                let title = feature.title;
                return Some(format!("{name} needs {title}, which {model} on {platform} lacks"));
            }
        }
        None
    }

    /// The shortest entry of `version` that works here, as JSON text.
    pub(crate) fn minimal_entry(&self, version: &ToolVersion) -> String {
        let mut members = Vec::new();
        if version.kind != ToolKind::UserDefined {
            members.push(format!(r#""type":"{version}""#));
        }
        members.extend(version.name.map(|name| format!(r#""name":{name:?}"#)));
        for field in version.shape.fields.iter().filter(|field| field.required) {
            members.extend(field.example.map(|example| format!("{:?}:{example}", field.name)));
        }
        let lacks =
            |feature: &Feature| self.answer_if_served(&feature.support).likely() == Support::No;
        if version.default_callers.iter().any(|caller| caller.is_code)
            && version.capabilities.iter().any(|capability| capability.needs.is_some_and(lacks))
            && let Some(direct) = super::callers().iter().find(|caller| caller.is_direct)
        {
            members.push(format!(r#""allowed_callers":["{direct}"]"#));
        }
        format!("{{{}}}", members.join(","))
    }
}
