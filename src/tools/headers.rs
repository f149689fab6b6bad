//! The beta headers that a list of entries needs.

use serde_json::Value;

use super::Tool;
use crate::registry::{Beta, HeaderNeed, Platform, Shape};

/// The beta headers to send with these tools on a platform, each once.
///
/// They are those of the versions and of the fields that are set. An entry of an unknown type
/// adds none, and neither does anything outside `tools`.
///
/// ```
/// use toolspec::registry::platforms;
/// use toolspec::tools::{self, Bash20250124, Computer20251124, Tool};
///
/// let tools: [Tool; 2] = [Bash20250124::new().into(), Computer20251124::new(1280, 800).into()];
/// let names: Vec<_> = tools::headers(&tools, platforms::BEDROCK).iter().map(|it| it.id).collect();
/// assert_eq!(names.join(","), "computer-use-2025-11-24");
/// ```
pub fn headers<'a>(
    tools: impl IntoIterator<Item = &'a Tool>,
    platform: &Platform,
) -> Vec<&'static Beta> {
    let mut needs = Vec::new();
    for tool in tools {
        if let Some(version) = tool.version() {
            needs.extend(version.headers);
            add_needs_of_fields(version.shape, &tool.to_json(), &mut needs);
        }
    }
    needs.retain(|need| need.applies_on(platform));

    let mut betas: Vec<&'static Beta> = Vec::new();
    for need in needs {
        if !need.any_of.iter().any(|beta| betas.contains(beta)) {
            // A later edition of a header is sent in place of the earlier one.
            let beta = need.preferred();
            betas.retain(|earlier| !beta.includes.contains(earlier));
            betas.push(beta);
        }
    }
    betas
}

fn add_needs_of_fields(shape: &Shape, value: &Value, needs: &mut Vec<&'static HeaderNeed>) {
    let tag = shape.tag.and_then(|tag| value[tag].as_str());
    let feature = tag.or(value.as_str()).and_then(|word| shape.feature_of(word));
    needs.extend(feature.iter().flat_map(|feature| feature.headers));

    let variant = shape.variants.iter().find(|variant| Some(variant.name) == tag);
    for form in variant.iter().map(|it| it.shape).chain(shape.alternatives.iter().copied()) {
        add_needs_of_fields(form, value, needs);
    }
    for field in shape.fields {
        let value = &value[field.name];
        let is_off = matches!(value, Value::Null | Value::Bool(false))
            || field.feature_unless.iter().any(|exempt| value.to_string().eq(exempt));
        if !is_off {
            needs.extend(field.feature.iter().flat_map(|feature| feature.headers));
            add_needs_of_fields(field.shape, value, needs);
        }
    }
    if let Some(items) = shape.items {
        let members = value.as_object().into_iter().flat_map(|object| object.values());
        for item in value.as_array().into_iter().flatten().chain(members) {
            add_needs_of_fields(items, item, needs);
        }
    }
}
