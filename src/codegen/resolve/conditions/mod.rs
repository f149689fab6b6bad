//! Conditions. Each gives a record of what to report, and a check for the emitter to compile.

mod outcome;
mod paths;
mod values;

use serde::de::DeserializeOwned;
use serde_yaml::Value;

pub use paths::List;
pub use values::{Scalar, Test};

use super::Resolver;
use crate::codegen::findings::At;
use crate::codegen::records::{Amount, Condition, Link, Path, Piece, RuleFix, Scope, Table};
use crate::codegen::spec::{self, Case, Map, When};
use paths::Written;

/// The tests of one condition.
pub struct Check {
    pub rule: Link,
    /// Its place among the rule's conditions.
    pub case: usize,
    /// What it ranges over, from the outside in. A path's level counts these.
    pub lists: Vec<List>,
    pub when: Vec<(Path, Test)>,
    pub unless: Vec<Exemption>,
}

pub struct Exemption {
    pub endpoints: Vec<Link>,
    pub with_headers: Vec<Link>,
    pub tests: Vec<(Path, Test)>,
}

/// Reads the parts of one condition.
struct ConditionReader<'r, 'a> {
    resolver: &'r mut Resolver<'a>,
    limits: &'r Map<usize>,
    lists: Vec<List>,
}

impl Resolver<'_> {
    /// A rule's conditions, and its own fix if it has no conditions.
    pub(super) fn conditions(
        &mut self,
        id: &str,
        rule: &spec::Rule,
        at: &At,
    ) -> (Vec<Condition>, Option<RuleFix>) {
        self.warn_of_replaced_keys(rule, at);
        let cases = cases_of(rule, at);
        let mut reader =
            ConditionReader { resolver: self, limits: &rule.limits, lists: Vec::new() };
        if !cases.is_empty() {
            let read = |(index, (at, case))| reader.condition(id, index, rule, &case, &at);
            return (cases.into_iter().enumerate().map(read).collect(), None);
        }
        let fix = rule.fix.as_ref().and_then(|fix| reader.fix(fix, &at.key("fix")));
        if rule.at.is_some()
            || rule.message.is_some()
            || rule.more_than.is_some()
            || !rule.unless.is_empty()
        {
            self.findings
                .add(at, "`at`, `message`, `more_than` and `unless` need `when` or `cases`");
        }
        (Vec::new(), fix)
    }

    pub(super) fn scope(&mut self, scope: &spec::Scope, at: &At) -> Scope {
        let spec::Scope {
            models,
            except,
            platforms,
            api_versions,
            endpoints,
            has,
            lacks,
            with_headers,
            without_headers,
        } = scope;
        Scope {
            models: self.models_except(models, except, at),
            platforms: self.platform_list(platforms, &at.key("platforms")),
            api_versions: self.links(Table::ApiVersion, api_versions, &at.key("api_versions")),
            endpoints: self.links(Table::Endpoint, endpoints, &at.key("endpoints")),
            has: self.links(Table::Feature, has, &at.key("has")),
            lacks: self.links(Table::Feature, lacks, &at.key("lacks")),
            with_headers: self.links(Table::Beta, with_headers, &at.key("with_headers")),
            without_headers: self.links(Table::Beta, without_headers, &at.key("without_headers")),
        }
    }

    fn typed<T: DeserializeOwned>(&mut self, value: Value, at: &At) -> Option<T> {
        serde_yaml::from_value(value).map_err(|error| self.findings.add(at, error)).ok()
    }
}

/// The rule's `when` and its `cases`, each with what it takes from the rule.
fn cases_of(rule: &spec::Rule, at: &At) -> Vec<(At, Case)> {
    let own = rule.when.clone().map(|when| {
        let (unless, severity) = (Vec::new(), None);
        (
            at.clone(),
            Case { when, unless, at: None, more_than: None, message: None, fix: None, severity },
        )
    });
    let listed = rule.cases.iter().enumerate();
    let listed = listed.map(|(index, case)| (at.key("cases").key(index), case.clone()));
    let fill = |(at, case): (At, Case)| {
        let case = Case {
            unless: [case.unless, rule.unless.clone()].concat(),
            at: case.at.or(rule.at.clone()),
            more_than: case.more_than.or(rule.more_than.clone()),
            message: case.message.or(rule.message.clone()),
            fix: case.fix.or(rule.fix.clone()),
            ..case
        };
        (at, case)
    };
    own.into_iter().chain(listed).map(fill).collect()
}

fn paths(when: &When) -> impl Iterator<Item = (&String, &Value)> {
    when.iter().filter(|(key, _)| key.starts_with('/')).map(|(key, value)| (key, &value.0))
}

fn other_keys(when: &When) -> Value {
    let keys = when.iter().filter(|(key, _)| !key.starts_with('/'));
    Value::Mapping(keys.map(|(key, value)| (key.as_str().into(), value.0.clone())).collect())
}

impl ConditionReader<'_, '_> {
    fn condition(
        &mut self,
        id: &str,
        index: usize,
        rule: &spec::Rule,
        case: &Case,
        at: &At,
    ) -> Condition {
        let when_at = at.key("when");
        let lists = paths(&case.when).map(|(path, _)| self.written(path, &when_at.key(path)).lists);
        self.lists = lists.max_by_key(Vec::len).unwrap_or_default();
        let when = self.path_tests(&case.when, false, &when_at);
        let unless =
            case.unless.iter().map(|when| self.exemption(when, &at.key("unless"))).collect();

        let mut scope: spec::Scope =
            self.resolver.typed(other_keys(&case.when), &when_at).unwrap_or_default();
        scope.without_headers.extend(rule.lifted_by.clone());
        let place = match case.at.as_ref().or(paths(&case.when).last().map(|(path, _)| path)) {
            Some(path) => self.one_value(path, &at.key("at")),
            None => Path::default(),
        };
        let more_than = case.more_than.as_ref().map(|amount| self.amount(amount, at));
        if matches!(more_than, Some(Amount::At(_))) {
            self.resolver.findings.add(&at.key("more_than"), "give a number or a limit");
        }
        let limit =
            more_than.clone().or(when.iter().rev().find_map(|(_, test)| test.amount().cloned()));
        let message = match &case.message {
            Some(text) => self.message(text, &place, &at.key("message")),
            None => outcome::as_message(&rule.summary),
        };
        if limit.is_none() && message.contains(&Piece::Limit) {
            self.resolver
                .findings
                .add(&at.key("message"), "`{limit}` needs a test against a number");
        }
        if case.severity > Some(rule.severity) {
            self.resolver
                .findings
                .add(&at.key("severity"), "a case cannot be graver than its rule");
        }
        let on_key =
            when.iter().any(|(path, test)| *path == place && matches!(test, Test::Present(true)));
        let (rule_link, lists) = (Link(Table::Rule, id.to_owned()), self.lists.clone());
        self.resolver.checks.push(Check { rule: rule_link, case: index, lists, when, unless });
        Condition {
            written: self.written_case(case, at),
            severity: case.severity.unwrap_or(rule.severity),
            scope: self.resolver.scope(&scope, &when_at),
            at: place,
            on_key,
            more_than,
            limit,
            message,
            fix: case.fix.as_ref().and_then(|fix| self.fix(fix, &at.key("fix"))),
        }
    }

    /// The case as JSON, for the export. That has the scope apart, with its groups spelt out.
    fn written_case(&mut self, case: &Case, at: &At) -> String {
        let mut case = case.clone();
        case.when.retain(|key, _| key.starts_with('/'));
        self.resolver.json(&case, at)
    }

    fn exemption(&mut self, when: &When, at: &At) -> Exemption {
        let scope: spec::Scope = self.resolver.typed(other_keys(when), at).unwrap_or_default();
        if when.is_empty()
            || when
                .keys()
                .any(|key| !key.starts_with('/') && key != "endpoints" && key != "with_headers")
        {
            self.resolver
                .findings
                .add(at, "an exemption has only paths, `endpoints` and `with_headers`");
        }
        Exemption {
            endpoints: self.resolver.links(Table::Endpoint, &scope.endpoints, at),
            with_headers: self.resolver.links(Table::Beta, &scope.with_headers, at),
            tests: self.path_tests(when, true, at),
        }
    }

    fn path_tests(&mut self, when: &When, exempts: bool, at: &At) -> Vec<(Path, Test)> {
        let mut all = Vec::new();
        for (text, written) in paths(when) {
            let at = at.key(text);
            let path = if exempts {
                self.written(text, &at).bind(&self.lists)
            } else {
                self.one_value(text, &at)
            };
            for test in self.tests(written, &at) {
                let fault = match test {
                    Test::Repeats if exempts || path.level == 0 => {
                        "`repeats` is for a list of `when`"
                    }
                    Test::First(_) | Test::Last(_) if !path.steps.is_empty() => {
                        "`first` and `last` are for a path that ends in a `*` of `when`"
                    }
                    _ if path.ranges() && !test.stands_alone() => {
                        "this test is only for the lists that `when` ranges over"
                    }
                    _ => {
                        all.push((path.clone(), test));
                        continue;
                    }
                };
                self.resolver.findings.add(&at, fault);
            }
        }
        all
    }

    fn written(&mut self, text: &str, at: &At) -> Written {
        Written::read(text)
            .map_err(|error| self.resolver.findings.add(at, error))
            .unwrap_or_default()
    }

    /// A path that leads to one value for each match.
    fn one_value(&mut self, text: &str, at: &At) -> Path {
        let path = self.written(text, at).bind(&self.lists);
        if path.ranges() {
            let message =
                format!("`{text}` ranges over a list that the longest path of `when` does not");
            self.resolver.findings.add(at, message);
        }
        path
    }

    fn amount(&mut self, amount: &spec::Amount, at: &At) -> Amount {
        match amount {
            spec::Amount::Number(number) if number.is_finite() => Amount::Number(*number),
            spec::Amount::Number(_) => {
                self.resolver.findings.add(at, "the number must be finite");
                Amount::Number(0.0)
            }
            spec::Amount::Named(path) if path.starts_with('/') => {
                Amount::At(self.one_value(path, at))
            }
            spec::Amount::Named(name) => match self.limits.get(name) {
                Some(&own) => Amount::Number(own as f64),
                None => {
                    let limit = self.resolver.link(Table::TargetLimit, name, at);
                    limit.map_or(Amount::Number(0.0), Amount::Limit)
                }
            },
        }
    }
}
