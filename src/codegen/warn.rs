//! What is probably a slip in the spec. It still builds, since a stored spec must.

use super::findings::{At, Finding, Findings};
use super::records::{Link, Need, Registry, Status, constant_name};
use super::spec::Spec;

/// A rule that does nothing, or not all that it says, unless handwritten code sees to it.
#[derive(Debug, PartialEq)]
pub struct HandwrittenRule {
    at: At,
    id: String,
    /// A shape or a feature reports it too.
    is_named_in_spec: bool,
    is_lifted: bool,
}

pub fn about_versions(spec: &Spec, findings: &mut Findings) {
    for (at, _, version) in spec.all_versions() {
        let needs_header = version.headers.iter().any(|header| header.need != Some(Need::Former));
        if version.status == Status::Beta && !needs_header {
            let message = "a beta version needs a header; give `headers`, or another `status`";
            findings.warn(&at.key("status"), message);
        }
        if let Some(base) = version.extends.as_ref().filter(|_| version.follows.is_empty()) {
            let message = format!(
                "without `follows`, `resolve` and `fix` cannot tell how it relates to `{base}`"
            );
            findings.warn(&at.key("extends"), message);
        }
    }
}

pub fn handwritten_rules(spec: &Spec, registry: &Registry) -> Vec<HandwrittenRule> {
    let of_shapes = registry.shapes.iter().flat_map(|(_, shape)| {
        [&shape.rule, &shape.stray_rule, &shape.unknown_rule, &shape.refuses_rule]
    });
    let of_features = registry.features.iter().map(|feature| &feature.rule);
    let named: Vec<&Link> = of_shapes.chain(of_features).flatten().collect();
    (spec.all_rules().into_iter().zip(&registry.rules))
        .filter(|(_, rule)| rule.constraint.is_none() && rule.conditions.is_empty())
        .map(|((at, ..), rule)| HandwrittenRule {
            at,
            id: rule.id.clone(),
            is_named_in_spec: named.iter().any(|link| link.1 == rule.id),
            is_lifted: rule.lifted_by.is_some(),
        })
        .collect()
}

impl HandwrittenRule {
    /// What the checker's source files leave undone.
    pub fn warning(&self, rust: &[String]) -> Option<Finding> {
        let constant = format!("rules::{}", constant_name(&self.id));
        let goes_on =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let naming: Vec<_> =
            rust.iter().filter(|file| !file.split(&constant).skip(1).all(goes_on)).collect();
        if naming.is_empty() && !self.is_named_in_spec {
            let message = format!(
                "nothing reports this rule; give it `when` or `relation`, or report `{constant}` in src/check/rules/"
            );
            return Some(Finding::new(&self.at, message));
        }
        let is_read = naming.iter().any(|file| file.contains(".is_lifted("));
        let message = "nothing reads it; write `only_for: {without_headers: [...]}`, or ask `is_lifted` in the rule's code";
        (self.is_lifted && !is_read).then(|| Finding::new(&self.at.key("lifted_by"), message))
    }
}
