//! What every rule is handed, and the judgements that many of them share.

use super::edits::rename::Renamer;
use super::findings::{Finding, Findings};
use super::options::Options;
use super::proposal::Proposal;
use super::room::Room;
use super::validate::Validator;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::registry::{Beta, Feature, HeaderNeed, Rule, Shape, Support, SupportTable};
use crate::request::{Request, Target};

pub struct Context<'r, 'a> {
    pub request: &'r Request<'a>,
    pub target: &'r Target<'a>,
    pub options: &'r Options,
    pub findings: Findings<'a>,
    pub needs: Vec<Need<'a>>,
    /// The headers without which a rule would refuse the request as it stands.
    pub lifting_betas: Vec<&'static Beta>,
    /// Shared, so that no two fixes hand out the same name.
    pub renamer: Renamer<'r, 'a>,
}

/// A header that the request needs, and the first thing that needs it.
pub struct Need<'a> {
    pub header: &'static HeaderNeed,
    pub node: Node<'a>,
    pub what: String,
}

impl<'r, 'a> Context<'r, 'a> {
    pub fn new(
        request: &'r Request<'a>,
        target: &'r Target<'a>,
        options: &'r Options,
        room: Room,
    ) -> Self {
        Self {
            request,
            target,
            options,
            findings: Findings::within(room),
            needs: Vec::new(),
            lifting_betas: Vec::new(),
            renamer: Renamer::new(request).spelled(options.name_style),
        }
    }

    pub fn report(
        &mut self,
        rule: &'static Rule,
        node: Node<'a>,
        message: impl Into<String>,
    ) -> &mut Finding<'a> {
        self.findings.report(rule, node, message)
    }

    /// Runs the generated validator of a part of the request outside `tools`.
    pub fn validate(&mut self, shape: &'static Shape, node: Node<'a>) {
        Validator::new(&mut self.findings).run(shape, node);
    }

    /// Runs `check`, and lets `fix` offer a better fix for each of its findings.
    #[inline]
    pub fn with_fixes(
        &mut self,
        check: impl FnOnce(&mut Self),
        mut fix: impl FnMut(&mut Renamer<'r, 'a>, &mut Finding<'a>) -> Option<Proposal>,
    ) {
        let earlier = self.findings.list.len();
        check(self);
        for finding in &mut self.findings.list[earlier..] {
            if self.findings.room.bytes() > 0
                && let Some(better) = fix(&mut self.renamer, finding)
            {
                self.findings.room.take_edits(&better.edits);
                finding.fix(better);
            }
        }
    }

    pub fn needs_headers(
        &mut self,
        headers: &'static [HeaderNeed],
        node: Node<'a>,
        what: impl Fn() -> String,
    ) {
        for header in headers.iter().filter(|header| header.applies_on(self.target.platform)) {
            if !self.needs.iter().any(|need| std::ptr::eq(need.header, header)) {
                self.needs.push(Need { header, node, what: what() });
            }
        }
    }

    /// Whether the model is known not to have the feature.
    pub fn model_lacks(&self, feature: &Feature) -> bool {
        self.target.deployment().model_support(&feature.support) == Support::No
    }

    /// Judges the use of a feature. A target that lacks it is reported under the feature's own rule,
    /// or else under `model_rule` if it is the model that lacks it.
    pub fn uses(
        &mut self,
        feature: &'static Feature,
        node: Node<'a>,
        model_rule: &'static Rule,
    ) -> Option<&mut Finding<'a>> {
        let what = || feature.title.to_owned();
        if self.options.records_features && !is_off(node) {
            self.findings.used_features.push((feature, node));
        }
        if !self.target.refuses(&feature.support) {
            self.needs_headers(feature.headers, node, what);
        }
        let rules = feature.rule.map_or([model_rule, rules::PLATFORM_LACKS_TOOL], |own| [own; 2]);
        self.unsupported(&feature.support, node, rules, what)
    }

    /// Judges the features that the fields validated so far use.
    pub fn judge_features(&mut self) {
        while let Some((feature, value)) = self.findings.features.pop() {
            let claim = || self.target.claim(&feature.support);
            if is_off(value) && !claim().is_some_and(|claim| claim.even_when_off) {
                continue;
            }
            let Some(finding) = self.uses(feature, value, rules::MODEL_LACKS_TOOL) else {
                continue;
            };
            // An object cannot do without its tag, and a rule's own YAML knows better.
            if value.key().is_some_and(|key| key != "type") && finding.rule.fix.is_none() {
                let effect = format!("the request goes without {}", feature.title);
                finding.fix(Proposal::dropping(value, &effect));
            }
        }
    }

    /// Reports that the target lacks something, or that the sources disagree on it.
    pub fn unsupported(
        &mut self,
        table: &SupportTable,
        node: Node<'a>,
        [model_rule, platform_rule]: [&'static Rule; 2],
        what: impl Fn() -> String,
    ) -> Option<&mut Finding<'a>> {
        let claim = self.target.claim(table).filter(|claim| claim.support >= Support::Disputed)?;
        let platform = self.target.platform.title;
        let model = self.target.deployment().model_title().unwrap_or("the model");
        let (rule, who) = match (claim.models.is_empty(), claim.platforms.is_empty()) {
            (true, _) => (platform_rule, platform.to_owned()),
            (_, true) => (model_rule, model.to_owned()),
            _ => (model_rule, format!("{model} on {platform}")),
        };
        let (rule, verb) = if claim.support == Support::No {
            (rule, "does not take")
        } else {
            (rules::SUPPORT_DISPUTED, "may not take")
        };
        let finding = self.report(rule, node, format!("{who} {verb} {}", what()));
        finding.doubtful_if(claim.no_refusal_known).help = claim.note.map(str::to_owned);
        Some(finding)
    }

    /// Whether the header that lifts `rule` is sent. `None` if the headers are unknown.
    pub fn is_lifted(&self, rule: &Rule) -> Option<bool> {
        let headers = &self.target.headers;
        headers.known.then(|| rule.lifted_by.is_some_and(|beta| headers.covers(beta)))
    }

    /// Notes that the request is valid only under the header that lifts `rule`.
    pub fn needs_lifted(&mut self, rule: &Rule) {
        let new = rule.lifted_by.filter(|beta| !self.lifting_betas.contains(beta));
        self.lifting_betas.extend(new);
    }
}

fn is_off(value: Node<'_>) -> bool {
    value.as_bool() == Some(false) || value.is_null()
}
