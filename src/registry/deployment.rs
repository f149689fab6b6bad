//! A model on a platform, and the questions that it answers.

use super::{
    Answer, Assumption, Bearing, Claim, Model, Observations, Platform, Support, SupportTable,
    UnknownName, limits, support_of,
};

/// A model on a platform: what it takes, its limits, and which version of a tool to use.
///
/// ```
/// use toolspec::registry::{Deployment, Support, platforms};
///
/// let here = Deployment::new("us.anthropic.claude-opus-4-8", platforms::BEDROCK)?;
/// assert_eq!(here.takes("temperature=0.2")?.support, Support::No);
/// assert_eq!(here.limits().output_tokens, Some(128_000));
///
/// // A model that came out after this release is answered for by the newest of its line.
/// let answer = Deployment::new("claude-opus-99", platforms::ANTHROPIC)?.takes("strict")?;
/// assert_eq!((answer.support, answer.likely()), (Support::Unknown, Support::Yes));
/// # Ok::<(), toolspec::registry::UnknownName>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Deployment<'a> {
    /// The model, or the known one that stands in for it. `None` for the platform as a whole.
    pub model: Option<&'static Model>,
    /// The platform.
    pub platform: &'static Platform,
    identity: Identity<'a>,
    observations: &'a Observations,
}

/// How the model that was named relates to [`Deployment::model`].
#[derive(Debug, Clone, Copy, PartialEq)]
enum Identity<'a> {
    Known,
    /// The observations say that the model with this id is like it.
    Added(&'a str),
    /// The model with this name is a later one of its line.
    Assumed(&'a str),
}

/// What a model can hold and write on a platform. `None` means that no source says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ModelLimits {
    /// In tokens.
    pub context_window: Option<usize>,
    /// The greatest `max_tokens`.
    pub output_tokens: Option<usize>,
    /// The shortest prompt that is cached.
    pub least_cacheable_tokens: Option<usize>,
    /// The effort of a request that sets none.
    pub default_effort: Option<&'static str>,
    /// The model whose figures these are, if they are only assumed.
    pub assumed_from: Option<&'static Model>,
}

impl Observations {
    /// As [`Deployment::new`], with these observations ahead of the compiled claims.
    pub fn deployment<'a>(
        &'a self,
        model: &'a str,
        platform: &'static Platform,
    ) -> Result<Deployment<'a>, UnknownName> {
        let here = self.at(Some(model), self.find_model(model), platform);
        if here.model.is_some() {
            return Ok(here);
        }
        let nearest = super::nearest_model(model)
            .ok_or_else(|| UnknownName::new("Model", model, super::models()))?;
        let identity = Identity::Assumed(model);
        Ok(Deployment { model: Some(nearest), platform, identity, observations: self })
    }

    /// The deployment of a model that has been looked up by `name`. It assumes nothing of a model
    /// that the observations do not name.
    pub fn at(
        &self,
        name: Option<&str>,
        model: Option<&'static Model>,
        platform: &'static Platform,
    ) -> Deployment<'_> {
        let (model, identity) = match name.and_then(|name| self.added_model(name)) {
            Some(added) if added.is_assumed => (Some(added.like), Identity::Assumed(&added.id)),
            Some(added) => (model, Identity::Added(&added.id)),
            None => (model, Identity::Known),
        };
        Deployment { model, platform, identity, observations: self }
    }
}

impl<'a> Deployment<'a> {
    /// The model with this name, in any [spelling](super::model()), on a platform. For a new model
    /// of a known line the answers are [assumed](Answer::assumed).
    pub fn new(model: &'a str, platform: &'static Platform) -> Result<Self, UnknownName> {
        Observations::none().deployment(model, platform)
    }

    /// The model's id, or the name that was given if the registry lacks it.
    pub fn model_id(&self) -> Option<&'a str> {
        match self.identity {
            Identity::Known => self.model.map(|model| model.id),
            Identity::Added(name) | Identity::Assumed(name) => Some(name),
        }
    }

    /// The model's name for people, which is its id if the registry lacks it.
    pub fn model_title(&self) -> Option<&'a str> {
        self.known_model().map(|model| model.title).or(self.model_id())
    }

    /// The model's own record, which an added or an assumed model lacks.
    pub fn known_model(&self) -> Option<&'static Model> {
        if self.identity == Identity::Known { self.model } else { None }
    }

    /// The known model that answers for a new one, if the model is new.
    pub fn assumed_from(&self) -> Option<&'static Model> {
        if matches!(self.identity, Identity::Assumed(_)) { self.model } else { None }
    }

    /// Whether the platform serves the model. Unknown on a platform that lists no models.
    pub fn served(&self) -> Support {
        let serves = &self.platform.serves;
        match (self.observations.claim(serves, self.model_id(), self.platform), self.known_model())
        {
            (Some(seen), _) => seen.support,
            (None, Some(model)) => serves.on_model(model),
            (None, None) => Support::Unknown,
        }
    }

    /// Whether the platform has retired the model.
    pub fn is_retired(&self) -> bool {
        self.known_model().is_some_and(|model| model.is_retired_on(self.platform))
    }

    /// Why no request can be sent, if the model is retired or not served.
    pub fn unavailable(&self) -> Option<String> {
        let (model, platform) = (self.known_model()?, self.platform);
        if self.served() == Support::No {
            return Some(format!("{platform} does not serve {model}"));
        }
        if !self.is_retired() {
            return None;
        }
        Some(format!("{model} was retired on {platform} on {}", model.retirement_on(platform)?))
    }

    /// The claim that decides on a version, feature or header. There is none when silence decides.
    pub fn claim(&self, table: &SupportTable) -> Option<&'static Claim> {
        let bearing = self.bearing(table);
        let Some(model) = self.model else {
            return self.observations.any_acceptance(table, self.platform).or(bearing.of_platform);
        };
        bearing.deciding_if_placed(|| self.platform.places(model) || self.served() == Support::Yes)
    }

    /// What the sources and the observations say of a version, feature or header.
    pub fn support(&self, table: &SupportTable) -> Support {
        support_of(self.claim(table))
    }

    /// The same of the model alone, leaving aside what the platform says of all its models.
    pub fn model_support(&self, table: &SupportTable) -> Support {
        let bearing = self.bearing(table);
        support_of(bearing.of_pair.or(bearing.of_model))
    }

    /// [`support`](Self::support), with an assumption where that is unknown. A model that is
    /// [`unavailable`](Self::unavailable) takes nothing.
    pub fn answer(&self, table: &SupportTable) -> Answer {
        if self.is_retired() || self.served() == Support::No {
            return Answer::stated(Support::No);
        }
        self.answer_if_served(table)
    }

    /// The model's limits here.
    pub fn limits(&self) -> ModelLimits {
        ModelLimits {
            context_window: limits::CONTEXT_WINDOW.on(self.model, self.platform),
            output_tokens: limits::OUTPUT_TOKENS.on(self.model, self.platform),
            least_cacheable_tokens: limits::LEAST_CACHEABLE_TOKENS.on(self.model, self.platform),
            default_effort: self.model.and_then(|model| model.default_effort),
            assumed_from: self.assumed_from(),
        }
    }

    pub(super) fn answer_if_served(&self, table: &SupportTable) -> Answer {
        let support = self.support(table);
        let assumed = if support == Support::Unknown { self.assume(table) } else { None };
        Answer { support, assumed }
    }

    fn assume(&self, table: &SupportTable) -> Option<Assumption> {
        let mut earlier = self.assumed_from().or(self.model?.predecessor);
        let mut here = *self;
        // Where only the platform is in doubt, another model's answer would mislead.
        while here.model_support(table) != Support::Yes {
            let from = earlier?;
            here = self.observations.at(None, Some(from), self.platform);
            match here.support(table) {
                Support::Unknown => earlier = from.predecessor,
                support => return Some(Assumption { support, from }),
            }
        }
        None
    }

    /// The compiled claims, with the observations in place of those that they speak of.
    fn bearing(&self, table: &SupportTable) -> Bearing<'static> {
        let model = if self.assumed_from().is_some() { None } else { self.model };
        let mut bearing = table.bearing(model, Some(self.platform));
        if self.observations.is_silent_on(table) {
            return bearing;
        }
        let seen = |id| self.observations.claim(table, id, self.platform);
        if let Some(of_platform) = seen(None) {
            bearing.of_platform = Some(of_platform);
            if of_platform.support == Support::No {
                bearing.of_pair = None;
            }
        }
        let ids = [self.model_id(), model.map(|model| model.id)];
        let of_pair = ids.into_iter().flatten().find_map(|id| seen(Some(id)));
        bearing.of_pair = of_pair.or(bearing.of_pair);
        bearing
    }
}
