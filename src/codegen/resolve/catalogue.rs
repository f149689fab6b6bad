//! The records that need no more than their references followed.

use super::super::records::{
    Beta, Caller, Disagreement, Feature, Label, Link, Locale, Platform, Property, Table,
};
use super::super::spec::{BASE_LANGUAGE, language_of};
use super::Resolver;

impl Resolver<'_> {
    pub(super) fn platforms(&mut self) -> Vec<Platform> {
        let mut platforms = Vec::new();
        for (at, id, platform) in self.spec.all_platforms() {
            platforms.push(Platform {
                id: id.to_owned(),
                title: platform.title.clone(),
                own_models: platform.own_models,
                model_in_url: platform.model_in_url,
                body_version: platform.body_version.clone(),
                betas_in_body: platform.betas_in_body,
                max_request_mb: platform.max_request_mb,
                disputed_request_mb: platform.disputed_request_mb,
                serves: self.support(
                    &Link(Table::Platform, id.to_owned()),
                    &platform.serves,
                    &at.key("serves"),
                ),
                sources: self.sources(&platform.source, &at),
            });
        }
        platforms
    }

    pub(super) fn betas(&mut self) -> Vec<Beta> {
        let mut betas = Vec::new();
        for (at, id, beta) in self.spec.all_betas() {
            self.links(Table::Beta, &beta.includes, &at.key("includes"));
            let included = self.included_betas(id);
            if included.contains(&id) {
                self.findings.add(&at.key("includes"), "cycle: the header includes itself");
            }
            betas.push(Beta {
                id: id.to_owned(),
                status: beta.status,
                summary: beta.summary.clone(),
                includes: included.iter().map(|&name| Link(Table::Beta, name.to_owned())).collect(),
                support: self.support(
                    &Link(Table::Beta, id.to_owned()),
                    &beta.support,
                    &at.key("support"),
                ),
                sources: self.sources(&beta.source, &at),
                evidence: self.evidence(&beta.source, &at),
            });
        }
        betas.sort_by(|a, b| a.id.cmp(&b.id));
        betas
    }

    pub(super) fn features(&mut self) -> Vec<Feature> {
        let mut features = Vec::new();
        for (at, id, feature) in self.spec.all_features() {
            features.push(Feature {
                id: id.to_owned(),
                title: feature.title.clone(),
                topic: at.stem_in("request/").map(str::to_owned),
                rule: self.maybe_link(Table::Rule, &feature.rule, &at.key("rule")),
                headers: self.headers(&feature.headers, &feature.source, &at),
                support: self.support(
                    &Link(Table::Feature, id.to_owned()),
                    &feature.support,
                    &at.key("support"),
                ),
                sources: self.sources(&feature.source, &at),
            });
        }
        features
    }

    pub(super) fn properties(&mut self) -> Vec<Property> {
        let mut properties = Vec::new();
        for (at, id, property) in self.spec.all_properties() {
            properties.push(Property {
                id: id.to_owned(),
                summary: property.summary.clone(),
                shape: self.shape(&property.shape, None, &at.key("shape")),
                sources: self.sources(&property.source, &at),
            });
        }
        properties
    }

    pub(super) fn callers(&mut self) -> Vec<Caller> {
        let all = self.spec.all_callers();
        let mut callers = Vec::new();
        for (at, id, caller) in &all {
            let same_as = self.maybe_link(Table::Caller, &caller.same_as, &at.key("same_as"));
            let target = all.iter().find(|other| Some(other.1) == caller.same_as.as_deref());
            if let Some(further) = target.and_then(|target| target.2.same_as.as_ref()) {
                self.findings.add(
                    &at.key("same_as"),
                    format!("that caller is itself the same as `{further}`"),
                );
            }
            callers.push(Caller {
                id: (*id).to_owned(),
                summary: caller.summary.clone(),
                is_code: caller.is_code,
                is_direct: !caller.is_code
                    && self.spec.properties.1.default_callers.iter().any(|own| own == id),
                legacy: caller.legacy,
                same_as,
                sources: self.sources(&caller.source, at),
            });
        }
        callers
    }

    pub(super) fn disagreements(&mut self) -> Vec<Disagreement> {
        let (at, file) = &self.spec.disagreements;
        (file.disagreements.iter().enumerate())
            .map(|(index, item)| Disagreement {
                subject: item.subject.clone(),
                conflict: item.conflict.clone(),
                decision: item.decision.clone(),
                sources: self.sources(&item.source, &at.key("disagreements").key(index)),
            })
            .collect()
    }

    pub(super) fn locales(&mut self) -> Vec<Locale> {
        let mut locales = Vec::new();
        for (at, file) in &self.spec.locales {
            let language = language_of(at);
            let mut labels = file.labels.clone();
            if language == BASE_LANGUAGE {
                let summaries = self.spec.types.1.summaries.iter();
                labels.extend(summaries.map(|(key, text)| (format!("field.{key}"), text.clone())));
            }
            locales.push(Locale {
                order: self.links(Table::Family, &file.order, &at.key("order")),
                language: language.to_owned(),
                labels: labels.into_iter().map(|(key, text)| Label { key, text }).collect(),
            });
        }
        locales
    }
}
