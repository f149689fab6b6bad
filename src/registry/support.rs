//! Finds the claim that decides whether something works for a model on a platform.

use super::{Bearing, Claim, Model, Platform, Support, SupportTable, support_of};

impl SupportTable {
    /// Support for a model on a platform: a claim about the pair, or else the worse of the two.
    ///
    /// It is no yes for a model that the platform's list of models leaves out.
    pub fn on(&self, model: &Model, platform: &Platform) -> Support {
        support_of(self.deciding_claim(Some(model), platform))
    }

    /// Support for a model, leaving aside the platform.
    pub fn on_model(&self, model: &Model) -> Support {
        support_of(self.bearing(Some(model), None).of_model)
    }

    /// Support on a platform, leaving aside the model.
    pub fn on_platform(&self, platform: &Platform) -> Support {
        support_of(self.bearing(None, Some(platform)).of_platform)
    }

    /// The claim behind [`on`](Self::on), or without a model, [`on_platform`](Self::on_platform).
    /// There is none when silence decides.
    pub fn deciding_claim(
        &self,
        model: Option<&Model>,
        platform: &Platform,
    ) -> Option<&'static Claim> {
        let bearing = self.bearing(model, Some(platform));
        match model {
            Some(model) => bearing.deciding_if_placed(|| platform.places(model)),
            None => bearing.of_platform,
        }
    }

    pub(super) fn bearing(
        &self,
        model: Option<&Model>,
        platform: Option<&Platform>,
    ) -> Bearing<'static> {
        Bearing::among(
            self.claims,
            |claim| model.is_some_and(|model| claim.models.contains(&model)),
            |claim| platform.is_some_and(|platform| claim.platforms.contains(&platform)),
        )
    }
}

impl Bearing<'static> {
    /// A yes of the model and a yes of the platform make none for a model that may not be there.
    pub(super) fn deciding_if_placed(
        &self,
        is_placed: impl FnOnce() -> bool,
    ) -> Option<&'static Claim> {
        let claim = self.deciding()?;
        let is_combined_yes = claim.support == Support::Yes && self.of_pair.is_none();
        if is_combined_yes && !is_placed() { None } else { Some(claim) }
    }
}

impl Platform {
    /// A platform without a list of models has those of the Claude API.
    pub(super) fn places(&self, model: &Model) -> bool {
        self.serves.claims.is_empty() || self.serves.on_model(model) == Support::Yes
    }
}
