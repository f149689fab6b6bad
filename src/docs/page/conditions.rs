//! What the rules' conditions say about the rows of the grids.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use crate::registry::{
    self, Condition, Deployment, Feature, Rule, Setting, Severity, Support, TargetLimit,
};

struct Refused {
    rule: &'static Rule,
    condition: &'static Condition,
    /// The test of each value, by its pointer.
    tests: Map<String, Value>,
}

static REFUSED: LazyLock<Vec<Refused>> = LazyLock::new(|| {
    let of_rule = |&rule: &&'static Rule| {
        let errors = rule.conditions.iter().filter(|it| it.severity == Severity::Error);
        errors.map(move |condition| {
            let written: Value = serde_json::from_str(condition.written).unwrap_or_default();
            let tests = written["when"].as_object().cloned().unwrap_or_default();
            Refused { rule, condition, tests }
        })
    };
    registry::rules().iter().flat_map(of_rule).collect()
});

/// The rules that refuse a setting beside some other value here, but not on every model.
pub fn restricting(setting: &Setting, here: &Deployment<'_>) -> Vec<&'static Rule> {
    let names_setting = |test: &Value| match setting.value {
        Some(value) => {
            test == value || test.as_array().is_some_and(|any| any.contains(&value.into()))
        }
        None => test != "absent",
    };
    let restricts = |refused: &&Refused| {
        let has_setting = refused.tests.get(setting.pointer).is_some_and(names_setting);
        has_setting && refused.tests.len() > 1 && is_particular_to(refused.condition, here)
    };
    let mut rules = Vec::from_iter(REFUSED.iter().filter(restricts).map(|refused| refused.rule));
    rules.dedup();
    rules
}

fn is_particular_to(condition: &Condition, here: &Deployment<'_>) -> bool {
    let scope = &condition.scope;
    let all_are = |features: &[&Feature], support| {
        features.iter().all(|feature| here.model_support(&feature.support) == support)
    };
    let names_models = scope.models.len() + scope.has.len() + scope.lacks.len() > 0;
    let covers_model =
        scope.models.is_empty() || here.model.is_some_and(|model| scope.models.contains(&model));
    let covers_platform = scope.platforms.is_empty() || scope.platforms.contains(&here.platform);
    let fits_features = all_are(scope.has, Support::Yes) && all_are(scope.lacks, Support::No);
    names_models && covers_model && covers_platform && fits_features
}

/// The pointers of the values that a limit bounds.
pub fn bounded_by(limit: &TargetLimit) -> Vec<&'static str> {
    let tests = REFUSED.iter().flat_map(|refused| &refused.tests);
    let bounded = tests.filter(|(_, test)| test["above"] == limit.id);
    let mut pointers = Vec::from_iter(bounded.map(|(pointer, _)| pointer.as_str()));
    pointers.dedup();
    pointers
}
