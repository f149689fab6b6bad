//! Rules, and their constraints on entries.

use super::super::findings::At;
use super::super::records::{
    Condition, Constraint, ConstraintKind, Limit, Link, Rule, RuleFix, Scope, Selector, Table,
    ToolVersion, WordList,
};
use super::super::spec;
use super::{Resolver, reachable, strs};

/// A rule's conditions, its own fix and its scope. Only the checker and the export read them.
type Logic = (Vec<Condition>, Option<RuleFix>, Option<Scope>);

impl Resolver<'_> {
    pub(super) fn rules(&mut self, versions: &[ToolVersion]) -> Vec<Rule> {
        let mut rules = Vec::new();
        let all = self.spec.all_rules();
        for (at, file) in &self.spec.rules {
            for (at, id, rule) in spec::named(at, "rules", &file.rules) {
                let stronger = |id: &str| {
                    let rule = all.iter().find(|(_, known, _)| *known == id);
                    rule.map_or(Vec::new(), |(.., rule)| strs(&rule.yields_to))
                };
                if reachable(id, stronger).contains(&id) {
                    self.findings.add(&at.key("yields_to"), "cycle: the rule yields to itself");
                }
                rules.push(self.rule(id, file, rule, versions, &at));
            }
        }
        rules
    }

    fn rule(
        &mut self,
        id: &str,
        file: &spec::RulesFile,
        rule: &spec::Rule,
        versions: &[ToolVersion],
        at: &At,
    ) -> Rule {
        let constraint = rule
            .constraint
            .as_ref()
            .map(|written| self.constraint(written, versions, &at.key("relation")));
        let (conditions, fix, only_for) = self.logic(id, rule, at);
        let concerns = match (rule.concerns.as_ref().or(file.concerns.as_ref()), &constraint) {
            (Some(tools), _) => self.selector(tools, versions, &at.key("concerns")).versions,
            (None, Some(constraint)) if picks_tools(rule) => constraint.tools.versions.clone(),
            (None, _) => Vec::new(),
        };
        let [bad, good] = self.examples(rule, at);
        Rule {
            id: id.to_owned(),
            group: file.title.clone(),
            severity: rule.severity,
            ages: rule.ages,
            summary: rule.summary.clone(),
            explanation: rule.explanation.clone(),
            concerns,
            help: rule.help.clone(),
            service_says: rule.service_says.clone(),
            limits: limits_of(rule)
                .into_iter()
                .map(|(name, value)| Limit { name, value })
                .collect(),
            lists: rule
                .lists
                .clone()
                .into_iter()
                .map(|(name, words)| WordList { name, words })
                .collect(),
            constraint,
            lifted_by: self.maybe_link(Table::Beta, &rule.lifted_by, &at.key("lifted_by")),
            yields_to: self.links(Table::Rule, &rule.yields_to, &at.key("yields_to")),
            dropping_loses: rule
                .fix
                .as_ref()
                .filter(|fix| fix.drop)
                .and_then(|fix| fix.effect.clone()),
            conditions,
            only_for,
            fix,
            bad,
            good,
            sources: self.sources(&rule.source, at),
            evidence: self.evidence(&rule.source, at),
        }
    }

    #[cfg(any(feature = "check", feature = "export"))]
    fn logic(&mut self, id: &str, rule: &spec::Rule, at: &At) -> Logic {
        let (conditions, fix) = self.conditions(id, rule, at);
        let only_for = rule.only_for.as_ref().map(|scope| self.scope(scope, &at.key("only_for")));
        (conditions, fix, only_for)
    }

    #[cfg(not(any(feature = "check", feature = "export")))]
    fn logic(&mut self, _: &str, _: &spec::Rule, _: &At) -> Logic {
        (Vec::new(), None, None)
    }

    fn constraint(
        &mut self,
        written: &spec::Constraint,
        versions: &[ToolVersion],
        at: &At,
    ) -> Constraint {
        let mut new =
            |kind, tools, other: Option<&spec::Selector>, field: Option<&String>| Constraint {
                kind,
                tools: self.selector(tools, versions, at),
                other: other.map(|other| self.selector(other, versions, at)),
                at: field.cloned(),
                fields: Vec::new(),
                header: None,
                max: 0,
                once: false,
            };
        let constraint = match written {
            spec::Constraint::Forbidden { tools, at } => {
                new(ConstraintKind::Forbidden, tools, None, at.as_ref())
            }
            spec::Constraint::ExclusiveFields { tools, fields } => Constraint {
                fields: fields.clone(),
                ..new(ConstraintKind::ExclusiveFields, tools, None, None)
            },
            spec::Constraint::NeedsOneField { tools, at, fields } => Constraint {
                fields: fields.clone(),
                ..new(ConstraintKind::NeedsOneField, tools, None, Some(at))
            },
            spec::Constraint::NotEmpty { tools, fields } => Constraint {
                fields: fields.clone(),
                ..new(ConstraintKind::NotEmpty, tools, None, None)
            },
            spec::Constraint::NeedsCompanion { tools, companion, at, once } => Constraint {
                once: *once,
                ..new(ConstraintKind::NeedsCompanion, tools, Some(companion), at.as_ref())
            },
            spec::Constraint::ConflictsWithTool { tools, other, at } => {
                new(ConstraintKind::ConflictsWithTool, tools, Some(other), at.as_ref())
            }
            spec::Constraint::ConflictsWithHeader { tools, header } => {
                let constraint = new(ConstraintKind::ConflictsWithHeader, tools, None, None);
                Constraint {
                    header: self.link(Table::Beta, header, &at.key("header")),
                    ..constraint
                }
            }
            spec::Constraint::AtMost { tools, max } => {
                Constraint { max: *max, ..new(ConstraintKind::AtMost, tools, None, None) }
            }
        };
        let known = self.field_names();
        self.among("field", constraint.at.iter().chain(&constraint.fields), &strs(&known), at);
        constraint
    }

    fn field_names(&self) -> Vec<String> {
        self.shapes.keys().flat_map(|shape| &shape.fields).map(|field| field.name.clone()).collect()
    }

    /// Settles at build time which versions can match, leaving only the entry's own state to test.
    fn selector(
        &mut self,
        selector: &spec::Selector,
        versions: &[ToolVersion],
        at: &At,
    ) -> Selector {
        let families = self.links(Table::Family, &selector.families, at);
        let except = self.links(Table::Family, &selector.except_families, at);
        let capabilities =
            strs(self.spec.families.iter().flat_map(|(_, file)| file.capabilities.keys()));
        self.among(
            "capability",
            selector.capability.iter().chain(&selector.lacks_capability),
            &capabilities,
            at,
        );
        self.among("field", &selector.set, &strs(&self.field_names()), at);
        let can_match = |version: &&ToolVersion| {
            let has = |name: &String| {
                version.capabilities.iter().any(|link| link.1.ends_with(&format!("__{name}")))
            };
            let runs_on = |wanted| {
                (self.spec.families.iter())
                    .any(|(_, file)| file.family == version.family.1 && file.runs_on == wanted)
            };
            let fields = &self.get(version.shape).fields;
            (families.is_empty() || families.contains(&version.family))
                && !except.contains(&version.family)
                && selector.runs_on.is_none_or(runs_on)
                && (selector.kinds.is_empty() || selector.kinds.contains(&version.kind))
                && selector.capability.as_ref().is_none_or(has)
                && !selector.lacks_capability.as_ref().is_some_and(has)
                && selector.set.iter().all(|name| fields.iter().any(|field| field.name == *name))
        };
        Selector {
            versions: versions
                .iter()
                .filter(can_match)
                .map(|version| Link(Table::ToolVersion, version.id.clone()))
                .collect(),
            deferred: selector.deferred,
            inline: selector.inline,
            callers: selector.callers,
            set: selector.set.clone(),
        }
    }
}

/// The rule's `limits`, and the `max` of its constraint.
pub(super) fn limits_of(rule: &spec::Rule) -> spec::Map<usize> {
    let mut limits = rule.limits.clone();
    if let Some(spec::Constraint::AtMost { max, .. }) = rule.constraint {
        limits.insert("max".to_owned(), max);
    }
    limits
}

/// Whether the rule's relation picks its entries by kind, family or capability.
fn picks_tools(rule: &spec::Rule) -> bool {
    rule.constraint.as_ref().map(spec::Constraint::tools).is_some_and(|tools| {
        !tools.kinds.is_empty() || !tools.families.is_empty() || tools.capability.is_some()
    })
}
