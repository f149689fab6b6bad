//! Models, the ways in which they are spelt, and their limits.

use super::super::findings::At;
use super::super::records::{
    LimitValue, Link, Model, PlatformId, Retirement, Spelling, Table, TargetLimit,
};
use super::super::spec;
use super::Resolver;

/// The limit that the models' own `max_output_tokens` make up.
pub const OUTPUT_LIMIT: &str = "output-tokens";

impl Resolver<'_> {
    pub(super) fn models(&mut self) -> Vec<Model> {
        let models = self.spec.all_models().into_iter();
        models.map(|(at, id, model)| self.model(id, model, &at)).collect()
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
            max_output_tokens: model.max_output_tokens,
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

    pub(super) fn target_limits(&mut self, models: &[Model]) -> Vec<TargetLimit> {
        let mut limits = vec![output_limit(models)];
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
}

fn output_limit(models: &[Model]) -> TargetLimit {
    let value = |model: &Model| {
        Some(LimitValue {
            value: model.max_output_tokens?,
            models: vec![Link(Table::Model, model.id.clone())],
            platforms: Vec::new(),
            sources: model.sources.clone(),
        })
    };
    TargetLimit {
        id: OUTPUT_LIMIT.to_owned(),
        title: "the output limit, in tokens".to_owned(),
        values: models.iter().filter_map(value).collect(),
    }
}
