//! A page that names no model speaks of all models of its date, and the same goes for platforms.

use super::super::records::{Claim, EvidenceKind, Link, Support, Table};
use super::Resolver;

impl Resolver<'_> {
    /// Where pages say yes of platforms and none lists models, or the other way round, adds a yes
    /// for the rest of the side that they leave out.
    pub(super) fn add_implied(&mut self, claims: &mut Vec<Claim>) {
        let is_from_page = |claim: &&Claim| {
            claim.evidence.iter().any(|link| self.evidence_at(link).kind == EvidenceKind::Page)
        };
        let mut lists =
            claims.iter().filter(|claim| claim.support == Support::Yes).filter(is_from_page);
        let of_models = lists.clone().find(|claim| claim.platforms.is_empty());
        let of_platforms = lists.find(|claim| claim.models.is_empty());
        let implied = match (of_models, of_platforms) {
            (None, Some(claim)) => {
                let mut models = self.models_of_its_date(claim);
                for other in claims.iter().filter(|other| other.platforms.is_empty()) {
                    models.retain(|model| !other.models.contains(model));
                }
                Claim { models, platforms: vec![], note: None, ..claim.clone() }
            }
            (Some(claim), None) => {
                let mut platforms = self.implied_platforms();
                for other in claims.iter().filter(|other| other.models.is_empty()) {
                    platforms.retain(|platform| !other.platforms.contains(platform));
                }
                Claim { models: vec![], platforms, note: None, ..claim.clone() }
            }
            _ => return,
        };
        if !implied.models.is_empty() || !implied.platforms.is_empty() {
            claims.push(implied);
        }
    }

    /// A source without a date is as old as the spec's last verification.
    fn models_of_its_date(&self, claim: &Claim) -> Vec<Link> {
        let verified = &self.spec.meta.1.verified;
        let dates = claim.evidence.iter().map(|link| self.evidence_at(link).date.as_ref());
        let date = dates.map(|date| date.unwrap_or(verified)).max();
        (self.spec.models.1.models.iter())
            .filter(|(_, model)| model.released.as_ref() <= date)
            .map(|(id, _)| Link(Table::Model, id.clone()))
            .collect()
    }

    pub(super) fn implied_platforms(&mut self) -> Vec<Link> {
        let (at, file) = &self.spec.platforms;
        self.platform_list(&file.implied, &at.key("implied"))
    }
}
