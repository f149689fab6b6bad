//! Rewrites the keys of a stored spec that now have another spelling.

use std::mem::take;

use super::spec::{Spec, Spelling};

pub fn migrate(spec: &mut Spec) {
    for model in spec.models.1.models.values_mut() {
        for platform in take(&mut model.still_on) {
            model.retired_on.entry(platform).or_insert(None);
        }
    }
    for (id, platform) in &mut spec.platforms.1.platforms {
        let spellings = take(&mut platform.model_prefixes).into_iter().map(|prefix| Spelling {
            prefix,
            suffix: String::new(),
            dotted: false,
            region: true,
            platform: Some(id.clone()),
            source: platform.source.clone(),
        });
        spec.models.1.spellings.extend(spellings);
    }
}
