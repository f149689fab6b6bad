//! Rewrites the keys of a stored spec that now have another spelling.

use std::mem::take;

use serde_yaml::Mapping;

use super::spec::{Fix, Spec, Spelling};

/// The text of a file without the keys that mean nothing any more, if it has any.
pub fn without_retired_keys(path: &str, text: &str) -> Option<String> {
    if path != "types.yaml" {
        return None;
    }
    let mut file: Mapping = serde_yaml::from_str(text).ok()?;
    file.shift_remove("kept")?;
    serde_yaml::to_string(&file).ok()
}

pub fn migrate(spec: &mut Spec) {
    for model in spec.models.1.models.values_mut() {
        for platform in take(&mut model.still_on) {
            model.retired_on.entry(platform).or_insert(None);
        }
    }
    for rule in spec.rules.iter_mut().flat_map(|(_, file)| file.rules.values_mut()) {
        if let Some(effect) = rule.drop.take() {
            rule.fix.get_or_insert(Fix { drop: true, effect: Some(effect), ..Fix::default() });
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
