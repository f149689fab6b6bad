//! Merges the files under `spec/observed/` with the claims, by the order of evidence.

use indexmap::IndexMap;

use super::super::findings::At;
use super::super::records::{
    Bearing, Claim, Evidence, EvidenceKind, Link, Support, SupportTable, Table, support_of,
};
use super::super::spec::observed::{FORMAT, Observation, Observed, Verdict, check_date};
use super::sources::is_url;
use super::{Resolver, strs};

/// A model, or with `None` all of them, on a platform.
type Cell = (Option<Link>, Link);

/// The latest answer in each cell, by the record that it is about.
pub(super) type Sightings = IndexMap<Link, IndexMap<Cell, Sighting>>;

#[derive(Clone)]
pub(super) struct Sighting {
    verdict: Verdict,
    evidence: Evidence,
}

impl Resolver<'_> {
    pub(super) fn read_observations(&mut self) {
        for (at, file) in &self.spec.observed {
            if file.format != FORMAT {
                self.findings
                    .add(&at.key("format"), format!("this generator reads format {FORMAT}"));
            }
            if !file.models.is_empty() {
                self.findings.add(&at.key("models"), "add these to models.yaml instead");
            }
            if !file.headers.is_empty() {
                self.findings.add(&at.key("headers"), "add these to betas.yaml instead");
            }
            for (index, observation) in file.observations.iter().enumerate() {
                self.read_observation(observation, &at.key("observations").key(index));
            }
        }
    }

    fn read_observation(&mut self, observation: &Observation, at: &At) {
        let subject = self.observed_record(observation, at);
        let platform = self.link(Table::Platform, &observation.platform, &at.key("platform"));
        let model =
            observation.model.as_ref().and_then(|name| self.one_model(name, &at.key("model")));
        if let Some(Err(message)) = observation.date.as_deref().map(check_date) {
            self.findings.add(&at.key("date"), message);
        }
        let Some(source) = observation.source.clone() else {
            return self.findings.add(at, "`source` is missing; give a URL or a title");
        };
        let (Some(subject), Some(platform)) = (subject, platform) else { return };
        let (url, title) =
            if is_url(&source) { (Some(source), None) } else { (None, Some(source)) };
        let evidence =
            Evidence { kind: EvidenceKind::Answer, date: observation.date.clone(), url, title };
        let answer = Sighting { verdict: observation.is, evidence };
        if answer.verdict == Verdict::Accepted && model.is_some() {
            self.keep_later(platform.clone(), (model.clone(), platform.clone()), answer.clone());
        }
        self.keep_later(subject, (model, platform), answer);
    }

    fn observed_record(&mut self, observation: &Observation, at: &At) -> Option<Link> {
        match observation.subject().map_err(|message| self.findings.add(at, message)).ok()? {
            Observed::Feature(name) => self.link(Table::Feature, name, &at.key("feature")),
            Observed::Header(name) => self.link(Table::Beta, name, &at.key("header")),
            Observed::Version(name) => {
                let versions = self.spec.all_versions();
                let aliased =
                    versions.iter().find(|(.., it)| it.aliases.iter().any(|alias| alias == name));
                let id = aliased.map_or(name, |(_, id, _)| id);
                self.link(Table::ToolVersion, id, &at.key("version"))
            }
        }
    }

    /// The model with this id, alias or platform's id.
    fn one_model(&mut self, name: &str, at: &At) -> Option<Link> {
        let models = self.spec.all_models();
        let found = models
            .iter()
            .find(|(_, id, model)| *id == name || model.other_names().any(|it| it == name));
        if found.is_none() {
            self.findings.dangling(at, "model", name, &strs(self.spec.models.1.models.keys()));
        }
        found.map(|(_, id, _)| Link(Table::Model, (*id).to_owned()))
    }

    fn keep_later(&mut self, subject: Link, cell: Cell, new: Sighting) {
        let cells = self.sightings.entry(subject).or_default();
        let is_later =
            |old: &Sighting| (&new.evidence.date, new.verdict) > (&old.evidence.date, old.verdict);
        if cells.get(&cell).is_none_or(is_later) {
            cells.insert(cell, new);
        }
    }

    /// Puts what the observations change ahead of the written claims, since the first one holds.
    pub(super) fn merge_observations(&mut self, subject: &Link, table: &mut SupportTable) {
        // A platform without a list of models must not get one that has only the observed.
        let is_model_list = subject.0 == Table::Platform;
        if is_model_list && table.claims.is_empty() {
            return;
        }
        let mut merged: Vec<Claim> = Vec::new();
        for ((model, platform), answer) in self.sightings.get(subject).cloned().unwrap_or_default()
        {
            let bearing = Bearing::among(
                &table.claims,
                |claim| model.as_ref().is_some_and(|model| claim.models.contains(model)),
                |claim| claim.platforms.contains(&platform),
            );
            let written = match model {
                None => bearing.of_platform,
                Some(_) if is_model_list => bearing.of_model,
                Some(_) => bearing.deciding(),
            };
            let Some(mut claim) = self.weigh(written, answer) else { continue };
            claim.platforms = if is_model_list { vec![] } else { vec![platform] };
            let is_alike = |other: &&mut Claim| {
                !other.models.is_empty() && Claim { models: vec![], ..(**other).clone() } == claim
            };
            match (merged.iter_mut().find(is_alike), model) {
                (Some(alike), Some(model)) => alike.models.push(model),
                (_, model) => merged.push(Claim { models: Vec::from_iter(model), ..claim }),
            }
        }
        table.claims.splice(0..0, merged);
    }

    /// The claim that an answer makes of a cell. `None` if the written one stands.
    fn weigh(&mut self, written: Option<&Claim>, answer: Sighting) -> Option<Claim> {
        let seen = if answer.verdict == Verdict::Accepted { Support::Yes } else { Support::No };
        let cited = written.map_or(&[][..], |claim| &claim.evidence);
        let rivals: Vec<&Evidence> = cited.iter().map(|link| self.evidence_at(link)).collect();
        let date = &answer.evidence.date;
        let is_later = |rival: &&Evidence| date.is_some() && rival.date > *date;
        let is_earlier = |rival: &&Evidence| rival.date.is_some() && rival.date < *date;
        let is_answer = |rival: &&Evidence| rival.kind == EvidenceKind::Answer;
        let is_outranked = |rival: &&Evidence| match rival.kind {
            EvidenceKind::Answer | EvidenceKind::Client => is_earlier(rival),
            EvidenceKind::Report | EvidenceKind::Page => date.is_some() && !is_later(rival),
        };
        let is_unconfirmed = written.is_some_and(|claim| claim.no_refusal_known);
        let support = match support_of(written) {
            Support::Unknown => seen,
            Support::Disputed if rivals.iter().all(is_outranked) => seen,
            Support::Disputed => return None,
            Support::No if seen == Support::No && is_unconfirmed => seen,
            said if said == seen => return None,
            _ if rivals.iter().any(|rival| is_answer(rival) && is_later(rival)) => return None,
            _ if rivals.iter().all(|rival| is_answer(rival) && is_earlier(rival)) => seen,
            _ => Support::Disputed,
        };
        let mut claim = Claim {
            support,
            models: Vec::new(),
            platforms: Vec::new(),
            even_when_off: false,
            no_refusal_known: false,
            note: None,
            sources: Vec::from_iter(answer.evidence.url.clone()),
            evidence: vec![self.store_evidence(answer.evidence)],
        };
        if let (Support::Disputed, Some(written)) = (support, written) {
            let verb = if seen == Support::Yes { "accept" } else { "refuse" };
            claim.note =
                Some(format!("The service was seen to {verb} it, against the other sources."));
            claim.sources.extend(written.sources.clone());
            claim.evidence.extend(written.evidence.clone());
        }
        Some(claim)
    }
}
