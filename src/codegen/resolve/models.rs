//! Models, the ways in which they are spelt, and their limits.

use super::super::findings::At;
use super::super::records::{
    LimitValue, Link, Model, PlatformId, Retirement, Spelling, Table, TargetLimit,
};
use super::super::spec;
use super::{Resolver, reachable, strs};

/// The limit that the models' own `max_output_tokens` make up.
pub const OUTPUT_LIMIT: &str = "output-tokens";

impl Resolver<'_> {
    pub(super) fn models(&mut self) -> Vec<Model> {
        let written = self.spec.all_models();
        let models =
            Vec::from_iter(written.iter().map(|(at, id, model)| self.model(id, model, at)));
        let predecessor = |id: &str| {
            let model = models.iter().find(|model| model.id == id);
            strs(model.and_then(|model| Some(&model.predecessor.as_ref()?.1)))
        };
        for (at, id, _) in
            written.iter().filter(|(_, id, _)| reachable(id, predecessor).contains(id))
        {
            self.findings.add(&at.key("predecessor"), format!("cycle: `{id}` precedes itself"));
        }
        models
    }

    fn model(&mut self, id: &str, model: &spec::Model, at: &At) -> Model {
        let (mut retired_on, mut still_on) = (Vec::new(), Vec::new());
        for (platform, day) in self.by_platform(&model.retired_on, &at.key("retired_on")) {
            match day {
                Some(day) => retired_on.push(Retirement { platform, day }),
                None => still_on.push(platform),
            }
        }
        let platform_ids = self.by_platform(&model.ids, &at.key("ids")).into_iter();
        Model {
            id: id.to_owned(),
            title: model.title.clone(),
            aliases: model.aliases.clone(),
            platform_ids: platform_ids.map(|(platform, id)| PlatformId { platform, id }).collect(),
            other_ids: model.other_ids.clone(),
            restricted: model.restricted,
            default_effort: model.default_effort.clone(),
            deprecated: model.deprecated.clone(),
            retired: model.retired.clone(),
            still_on,
            retired_on,
            predecessor: self
                .model_list(model.predecessor.as_slice(), &at.key("predecessor"))
                .pop(),
            sources: self.sources(&model.source, at),
        }
    }

    fn by_platform<T: Clone>(&mut self, values: &spec::Map<T>, at: &At) -> Vec<(Link, T)> {
        let mut pairs = Vec::new();
        for (name, value) in values {
            let platforms = self.platform_list(std::slice::from_ref(name), at);
            pairs.extend(platforms.into_iter().map(|platform| (platform, value.clone())));
        }
        pairs
    }

    pub(super) fn spellings(&mut self) -> Vec<Spelling> {
        let (at, file) = &self.spec.models;
        (file.spellings.iter().enumerate())
            .map(|(index, spelling)| {
                let at = at.key("spellings").key(index);
                if spelling.prefix.is_empty() && spelling.suffix.is_empty() {
                    self.findings.add(&at, "give `prefix`, `suffix` or both");
                }
                Spelling {
                    prefix: spelling.prefix.clone(),
                    suffix: spelling.suffix.clone(),
                    dotted: spelling.dotted,
                    region: spelling.region,
                    platform: self.maybe_link(Table::Platform, &spelling.platform, &at),
                    sources: self.sources(&spelling.source, &at),
                }
            })
            .collect()
    }

    pub(super) fn target_limits(&mut self) -> Vec<TargetLimit> {
        let mut limits = vec![self.output_limit()];
        for (at, id, limit) in self.spec.all_limits() {
            if id == OUTPUT_LIMIT {
                self.findings.add(&at, "this limit is made from each model's `max_output_tokens`");
            }
            let values = (limit.values.iter().enumerate())
                .map(|(index, value)| self.limit_value(value, &at.key("values").key(index)))
                .collect();
            limits.push(TargetLimit { id: id.to_owned(), title: limit.title.clone(), values });
        }
        limits
    }

    fn limit_value(&mut self, value: &spec::LimitValue, at: &At) -> LimitValue {
        LimitValue {
            value: value.is,
            models: self.models_except(&value.models, &value.except, at),
            platforms: self.platform_list(&value.platforms, &at.key("platforms")),
            sources: self.sources(&value.source, at),
        }
    }

    fn output_limit(&mut self) -> TargetLimit {
        let mut values = Vec::new();
        for (at, id, model) in self.spec.all_models() {
            let Some(value) = model.max_output_tokens else { continue };
            values.push(LimitValue {
                value,
                models: vec![Link(Table::Model, id.to_owned())],
                platforms: Vec::new(),
                sources: self.sources(&model.source, &at),
            });
        }
        let title = "the output limit, in tokens".to_owned();
        TargetLimit { id: OUTPUT_LIMIT.to_owned(), title, values }
    }
}
