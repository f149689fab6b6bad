//! The library's answers for every model on every platform. `script/data.js` has the types.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{conditions, records};
use crate::docs::labels::Labels;
use crate::docs::subject::Subject;
use crate::docs::{families, usage};
use crate::export::ids;
use crate::registry::features::PROGRAMMATIC_CALLING;
use crate::registry::{
    self, Availability, Claim, Deployment, Direction, Family, Feature, Model, Need, Observations,
    Platform, Resolution, ResolveError, Rule, Support, SupportTable, ToolVersion,
};

/// Most answers hold for many pairs, so each is stored once and named by its index.
#[derive(Default)]
struct Pool {
    values: Vec<Value>,
    indexes: HashMap<String, usize>,
}

impl Pool {
    fn add(&mut self, value: impl Into<Value>) -> usize {
        let value = value.into();
        *self.indexes.entry(value.to_string()).or_insert_with(|| {
            self.values.push(value);
            self.values.len() - 1
        })
    }
}

/// The pairs by model and then by platform, and the pool that they refer to.
pub fn all(subjects: &[Subject], observations: &Observations) -> (Value, Value) {
    let (mut pool, mut pairs) = (Pool::default(), Vec::new());
    for &model in registry::models() {
        for &platform in registry::platforms() {
            let here = observations.at(None, Some(model), platform);
            pairs.push(Pair { model, platform, here, pool: &mut pool }.record(subjects));
        }
    }
    (pairs.into(), pool.values.into())
}

struct Pair<'a> {
    model: &'static Model,
    platform: &'static Platform,
    here: Deployment<'a>,
    pool: &'a mut Pool,
}

impl Pair<'_> {
    fn record(&mut self, subjects: &[Subject]) -> Value {
        let (model, platform) = (self.model, self.platform);
        let retirement = model.retirement_on(platform);
        let served = self.here.served();
        if served == Support::No {
            return json!({"closed": "unserved"});
        }
        if model.is_retired_on(platform) {
            return json!({"closed": "retired", "retirement": retirement});
        }
        let cells: Vec<_> = subjects.iter().map(|subject| self.subject_cell(*subject)).collect();
        let uses: Vec<_> = subjects.iter().map(|subject| self.usage(*subject)).collect();
        let picks: Vec<_> = families().into_iter().map(|family| self.pick(family)).collect();
        let limits: Vec<_> =
            registry::limits().iter().map(|limit| limit.on(Some(model), platform)).collect();
        json!({
            "modelId": model.id_on(platform),
            "retirement": retirement,
            // A platform without any such claim has no list that could leave a model out.
            "unconfirmed": served != Support::Yes && !platform.serves.claims.is_empty(),
            "cells": self.pool.add(cells),
            "uses": self.pool.add(uses),
            "picks": self.pool.add(picks),
            "limits": self.pool.add(limits),
        })
    }

    fn subject_cell(&mut self, subject: Subject) -> usize {
        let rules = match subject {
            Subject::Setting(setting) => conditions::restricting(setting, &self.here),
            _ => Vec::new(),
        };
        self.cell(&subject.tables(), &rules)
    }

    /// The answer for what needs all of `tables`: the worst, and of equals the last.
    /// `restricting` are the rules that put a condition on a yes.
    fn cell(&mut self, tables: &[&SupportTable], restricting: &[&Rule]) -> usize {
        let answers = tables.iter().map(|table| (table, self.here.answer(table)));
        let Some((table, answer)) = answers.max_by_key(|(_, it)| (it.support, it.likely())) else {
            return self.pool.add(json!({"support": Support::Unknown.as_str()}));
        };
        let mut cell = json!({"support": answer.support.as_str()});
        if let Some(assumed) = answer.assumed {
            cell["assumed"] =
                json!({"model": assumed.from.id, "support": assumed.support.as_str()});
        } else if answer.support == Support::Unknown {
            let takes = |table: &&SupportTable| self.here.model_support(table) == Support::Yes;
            cell["modelTakes"] = tables.iter().all(takes).into();
        } else if let Some(claim) = self.here.claim(table) {
            cell["evidence"] = self.pool.add(records::evidence(claim.evidence)).into();
            cell["note"] = self.note(claim, tables).into();
        }
        if answer.support == Support::Yes && !restricting.is_empty() {
            cell["unless"] = restricting.iter().map(|rule| rule.id).collect();
        }
        self.pool.add(cell)
    }

    /// A yes rests on several claims, and any of them may have a condition.
    fn note(&self, deciding: &Claim, tables: &[&SupportTable]) -> Option<String> {
        let bears = |claim: &&Claim| {
            let of_model = claim.models.is_empty() || claim.models.contains(&self.model);
            let of_platform =
                claim.platforms.is_empty() || claim.platforms.contains(&self.platform);
            of_model
                && of_platform
                && (claim.support, deciding.support) == (Support::Yes, Support::Yes)
        };
        let others = tables.iter().flat_map(|table| table.claims).filter(bears);
        let mut notes = Vec::from_iter(deciding.note);
        for note in others.filter_map(|claim| claim.note) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        (!notes.is_empty()).then(|| notes.join(" "))
    }

    fn usage(&mut self, subject: Subject) -> usize {
        let needs = subject.headers().into_iter().filter(|need| need.applies_on(self.platform));
        let headers = needs.map(|need| {
            json!({"anyOf": ids(need.any_of), "disputed": need.need == Need::Disputed, "note": need.note})
        });
        let mut usage = json!({
            "headers": headers.collect::<Value>(),
            "inBody": self.platform.betas_in_body,
        });
        if let Subject::Version(version) = subject {
            let entry = self.here.minimal_entry(version);
            usage["sample"] = self.sample(version, &entry).into();
            usage["properties"] = self.properties(version).into();
            let needs = version.capabilities.iter().map(|capability| capability.needs);
            let cells: Vec<_> = needs.map(|feature| self.within(version, feature)).collect();
            usage["capabilities"] = cells.into();
            usage["steps"] = self.steps(version).into();
        }
        self.pool.add(usage)
    }

    fn sample(&mut self, version: &ToolVersion, entry: &str) -> usize {
        let sample = usage::sample(version, entry, self.platform);
        let placeholders: Vec<_> = usage::placeholders(version).collect();
        self.pool.add(
            json!({"header": sample.header, "body": sample.body, "placeholders": placeholders}),
        )
    }

    /// The answer for a part of a version that also needs `feature`.
    fn within(&mut self, version: &ToolVersion, feature: Option<&Feature>) -> usize {
        let tables = [Some(&version.support), feature.map(|feature| &feature.support)];
        self.cell(&Vec::from_iter(tables.into_iter().flatten()), &[])
    }

    /// For each property its cell, and for one that takes callers, the cell of a caller that is code.
    fn properties(&mut self, version: &ToolVersion) -> usize {
        let mut cells = Vec::new();
        for used in version.properties {
            let values = used.property.shape.items.map_or(&[][..], |items| items.values);
            let takes_code = used.availability == Availability::Yes
                && values.iter().any(|value| registry::caller(value).is_some_and(|it| it.is_code));
            let cell = match used.availability {
                Availability::No => self.pool.add(json!({"support": Support::No.as_str()})),
                _ => self.within(version, usage::property_feature(used.property)),
            };
            let code = takes_code.then(|| self.within(version, Some(PROGRAMMATIC_CALLING)));
            cells.push(json!([cell, code]));
        }
        self.pool.add(cells)
    }

    /// For each relation, the steps from the earlier of its versions to the later.
    fn steps(&mut self, version: &ToolVersion) -> Vec<usize> {
        let steps = version.relations.iter().map(|relation| {
            let (from, to) = match relation.direction {
                Direction::Earlier => (relation.target, version),
                _ => (version, relation.target),
            };
            self.pool.add(usage::steps(&Labels::default(), from, to, self.platform))
        });
        steps.collect()
    }

    /// What `resolve` says. Where it leaves the choice between variants, it is asked for each.
    fn pick(&mut self, family: &'static Family) -> usize {
        let resolve = |wanted: &[&str]| self.here.resolve(family, wanted);
        let (found, reasons) = match resolve(&[]) {
            Ok(found) => (vec![found], Vec::new()),
            Err(ResolveError::Ambiguous(variants)) => {
                let found = variants.iter().filter_map(|variant| {
                    resolve(&variant.adds.iter().map(|adds| adds.id).collect::<Vec<_>>()).ok()
                });
                (found.collect(), Vec::new())
            }
            Err(ResolveError::NoVersion(reasons)) => {
                (Vec::new(), reasons.into_iter().map(|(it, why)| json!([it.id, why])).collect())
            }
            Err(other) => (Vec::new(), vec![json!([null, other.to_string()])]),
        };
        let choices: Vec<_> = found.iter().map(|found| self.choice(found)).collect();
        self.pool.add(json!({"choices": choices, "reasons": reasons}))
    }

    fn choice(&mut self, found: &Resolution) -> Value {
        json!({
            "version": found.version.id,
            "sample": self.sample(found.version, &found.entry),
            "alternatives": ids(&found.alternatives),
        })
    }
}
