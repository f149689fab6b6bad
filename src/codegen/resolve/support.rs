//! Groups of models and platforms, claims of support, and headers.

use std::collections::HashMap;

use super::super::findings::At;
use super::super::records::{Claim, HeaderNeed, Link, SupportTable, Table};
use super::super::spec::{self, Map, Sources};
use super::{Resolver, reachable, strs};

/// The names, and everything in those that are groups.
fn expand<'a>(names: &'a [String], groups: &'a Map<Vec<String>>) -> Vec<&'a str> {
    let mut all = strs(names);
    for name in names {
        all.append(&mut members(name, groups));
    }
    all
}

fn members<'a>(name: &'a str, groups: &'a Map<Vec<String>>) -> Vec<&'a str> {
    reachable(name, |group| strs(groups.get(group).into_iter().flatten()))
}

impl<'a> Resolver<'a> {
    pub(super) fn check_groups(&mut self) {
        let (models, platforms) = (&self.spec.models, &self.spec.platforms);
        for (at, _, names) in spec::named(&models.0, "groups", &models.1.groups) {
            self.model_list(names, &at);
        }
        for (at, _, names) in spec::named(&platforms.0, "groups", &platforms.1.groups) {
            self.platform_list(names, &at);
        }
        self.implied_platforms();
        for (at, groups) in [(&models.0, &models.1.groups), (&platforms.0, &platforms.1.groups)] {
            for name in groups.keys().filter(|name| members(name, groups).contains(&name.as_str()))
            {
                self.findings.add(&at.key("groups").key(name), "cycle: the group contains itself");
            }
        }
    }

    /// The models that these ids, aliases and groups name, in the order of `models.yaml`.
    pub(super) fn model_list(&mut self, names: &[String], at: &At) -> Vec<Link> {
        let file = &self.spec.models.1;
        let aliases = file.models.values().flat_map(|model| &model.aliases);
        self.among(
            "model",
            names,
            &strs(file.models.keys().chain(aliases).chain(file.groups.keys())),
            at,
        );
        let wanted = expand(names, &file.groups);
        (file.models.iter())
            .filter(|(id, model)| {
                model.aliases.iter().chain([*id]).any(|name| wanted.contains(&name.as_str()))
            })
            .map(|(id, _)| Link(Table::Model, id.clone()))
            .collect()
    }

    pub(super) fn platform_list(&mut self, names: &[String], at: &At) -> Vec<Link> {
        let file = &self.spec.platforms.1;
        self.among("platform", names, &strs(file.platforms.keys().chain(file.groups.keys())), at);
        let wanted = expand(names, &file.groups);
        (file.platforms.keys())
            .filter(|id| wanted.contains(&id.as_str()))
            .map(|id| Link(Table::Platform, id.clone()))
            .collect()
    }

    /// The written claims about a record, with what they imply and what was observed.
    pub(super) fn support(&mut self, of: &Link, claims: &[spec::Claim], at: &At) -> SupportTable {
        let claims = claims.iter().enumerate().map(|(i, claim)| self.claim(claim, &at.key(i)));
        let mut table = SupportTable { claims: claims.collect() };
        self.contradictions(&table.claims, at);
        if of.0 != Table::Platform {
            self.add_implied(&mut table.claims);
        }
        self.merge_observations(of, &mut table);
        table
    }

    /// The keys `models` and `except` under `at`.
    pub(super) fn models_except(
        &mut self,
        models: &[String],
        except: &[String],
        at: &At,
    ) -> Vec<Link> {
        let mut models = self.model_list(models, &at.key("models"));
        let except = self.model_list(except, &at.key("except"));
        let named_models = !models.is_empty();
        if !named_models && !except.is_empty() {
            self.findings.add(at, "`except` needs `models`");
        }
        models.retain(|model| !except.contains(model));
        if named_models && models.is_empty() {
            self.findings.add(at, "`except` leaves none of the `models`");
        }
        models
    }

    fn claim(&mut self, claim: &spec::Claim, at: &At) -> Claim {
        let models = self.models_except(&claim.models, &claim.except, at);
        if claim.models.is_empty() && claim.platforms.is_empty() {
            self.findings.add(at, "the claim covers nothing; give `models`, `platforms` or both");
        }
        if claim.no_refusal_known && claim.is != spec::Support::No {
            self.findings.add(&at.key("no_refusal_known"), "this key goes with `is: no`");
        }
        Claim {
            support: claim.is,
            models,
            platforms: self.platform_list(&claim.platforms, &at.key("platforms")),
            even_when_off: claim.even_when_off,
            no_refusal_known: claim.no_refusal_known,
            note: claim.note.clone(),
            sources: self.sources(&claim.source, at),
            evidence: self.evidence(&claim.source, at),
        }
    }

    fn contradictions(&mut self, claims: &[Claim], at: &At) {
        fn axis(links: &[Link]) -> Vec<&str> {
            if links.is_empty() {
                vec![""]
            } else {
                links.iter().map(|link| link.1.as_str()).collect()
            }
        }
        let mut cells: HashMap<(&str, &str), usize> = HashMap::new();
        for (index, claim) in claims.iter().enumerate() {
            for model in axis(&claim.models) {
                for platform in axis(&claim.platforms) {
                    let first = *cells.entry((model, platform)).or_insert(index);
                    let cell = format!("{model} {platform}");
                    if claims[first].support != claim.support && !cell.trim().is_empty() {
                        let message = format!(
                            "contradiction: claim {first} says otherwise of `{}`",
                            cell.trim()
                        );
                        self.findings.add(&at.key(index), message);
                    }
                }
            }
        }
    }

    /// The earlier headers that `name` can be sent in place of.
    pub(super) fn included_betas(&self, name: &'a str) -> Vec<&'a str> {
        reachable(name, |name| {
            let beta = self.beta_definitions.iter().find(|(_, id, _)| *id == name);
            beta.map_or(Vec::new(), |(.., beta)| strs(&beta.includes))
        })
    }

    pub(super) fn headers(
        &mut self,
        headers: &[spec::Header],
        owner: &Sources,
        at: &At,
    ) -> Vec<HeaderNeed> {
        let mut needs = Vec::new();
        for (index, header) in headers.iter().enumerate() {
            let here = at.key("headers").key(index);
            let mut any_of = Vec::from_iter(self.link(Table::Beta, &header.name, &here));
            for &later in &self.names[&Table::Beta] {
                if self.included_betas(later).contains(&header.name.as_str()) {
                    any_of.push(Link(Table::Beta, later.to_owned()));
                }
            }
            any_of.extend(self.links(Table::Beta, &header.or, &here.key("or")));
            needs.push(HeaderNeed {
                any_of,
                need: header.need.unwrap_or(spec::Need::Required),
                platforms: self.platform_list(&header.platforms, &here.key("platforms")),
                note: header.note.clone(),
                sources: match &header.source {
                    Some(own) => self.sources(own, &here),
                    None => self.sources(owner, at),
                },
            });
        }
        needs
    }
}
