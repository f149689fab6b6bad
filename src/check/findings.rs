//! Findings as the rules make them, before they get pointers and names.

use std::cmp::Reverse;

use ahash::AHashSet;

use super::options::Options;
use super::proposal::Proposal;
use super::room::Room;
use crate::json::Node;
use crate::registry::generated::rules;
use crate::registry::{Beta, Feature, Field, Rule, Severity, Shape};
use crate::request::Request;
use crate::text::quote;

pub struct Finding<'a> {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub node: Node<'a>,
    pub message: String,
    pub help: Option<String>,
    pub fix: Option<Box<Proposal>>,
    /// The required field that `node` lacks.
    pub missing: Option<&'static Field>,
    /// What `node` should have been, if its type is wrong.
    pub expected: Option<&'static Shape>,
    /// The key is at fault, not its value.
    pub on_key: bool,
    /// It is about a header on its own, wherever `node` is.
    pub on_header: bool,
    /// It rests on the registry being complete, so a request that may be newer lowers it.
    pub ages: bool,
    /// Its rule knows that any fix would guess, so none is asked for.
    pub is_declined: bool,
}

impl Finding<'_> {
    pub fn pointer(&self, request: &Request<'_>) -> String {
        if self.on_header {
            let body = request.part.body().map_or(Ok(String::new()), Node::pointer);
            return body.unwrap_or_default() + "/betas";
        }
        self.node.pointer().unwrap_or_else(|nearest| nearest)
    }

    /// Whether it is about a key or value that the user lets through.
    fn is_allowed(&self, options: &Options) -> bool {
        let is_in =
            |list: &[String], word: Option<&str>| list.iter().any(|it| Some(it.as_str()) == word);
        if self.on_key {
            return is_in(&options.allowed_keys, self.node.key());
        }
        let is_about_unknown = self.ages || self.rule == rules::UNKNOWN_TO_REGISTRY;
        is_about_unknown && is_in(&options.allowed_values, self.node.as_str())
    }

    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn at_key(&mut self) -> &mut Self {
        self.on_key = true;
        self
    }

    pub fn suggest(&mut self, meant: Option<&str>) -> &mut Self {
        if let Some(meant) = meant {
            self.help(format!("did you mean {}?", quote(meant)));
        }
        self
    }

    /// Lowers an error to a warning where the sources leave the outcome in doubt.
    pub fn doubtful_if(&mut self, doubtful: bool) -> &mut Self {
        if doubtful {
            self.severity = self.severity.min(Severity::Warning);
        }
        self
    }

    pub fn ages(&mut self, ages: bool) -> &mut Self {
        self.ages = ages;
        self
    }

    /// Leaves the error standing: no conversion and no fix of the YAML is offered either, unless a
    /// later call of [`fix`](Self::fix) gives one.
    pub fn decline_fixes(&mut self) -> &mut Self {
        self.is_declined = true;
        self
    }

    /// Offers the rule's own fix.
    pub fn fix(&mut self, fix: impl Into<Option<Proposal>>) -> &mut Self {
        self.fix = fix.into().map(Box::new);
        self.is_declined &= self.fix.is_none();
        self
    }
}

#[derive(Default)]
pub struct Findings<'a> {
    pub list: Vec<Finding<'a>>,
    pub omitted: usize,
    pub required_betas: Vec<&'static Beta>,
    /// Features that validated fields use, for the caller to judge against the target.
    pub features: Vec<(&'static Feature, Node<'a>)>,
    /// Those that are in use, if [`Options::records_features`].
    pub used_features: Vec<(&'static Feature, Node<'a>)>,
    pub room: Room,
    /// The rules that have a finding in `list`.
    reported: Vec<&'static Rule>,
    discarded: Option<Box<Finding<'a>>>,
}

impl<'a> Findings<'a> {
    pub fn within(room: Room) -> Self {
        Self { room, ..Self::default() }
    }

    /// Once the room is used up, a finding is only counted, unless it is its rule's first.
    #[cold]
    pub fn report(
        &mut self,
        rule: &'static Rule,
        node: Node<'a>,
        message: impl Into<String>,
    ) -> &mut Finding<'a> {
        let message = message.into();
        let finding = Finding {
            rule,
            severity: rule.severity,
            node,
            message,
            help: None,
            fix: None,
            missing: None,
            expected: None,
            on_key: false,
            on_header: false,
            ages: rule.ages,
            is_declined: false,
        };
        // A finding gets its fix after it is reported, so each is paid for at the next.
        if self.omitted == 0
            && let Some(fix) = self.list.last().and_then(|it| it.fix.as_ref())
        {
            self.room.take_edits(&fix.edits);
        }
        let fits = self.room.take_finding(|| finding.message.len() + node.pointer_bytes());
        if !self.reported.contains(&rule) {
            self.reported.push(rule);
        } else if !fits {
            self.omitted += 1;
            return self.discarded.insert(Box::new(finding));
        }
        let index = self.list.len();
        self.list.push(finding);
        &mut self.list[index]
    }

    /// Applies the user's severities, keeps one finding per cause, and sorts by place.
    pub fn settle(&mut self, request: &Request<'_>, options: &Options) {
        if self.list.is_empty() {
            return;
        }
        self.list.retain(|finding| !finding.is_allowed(options));
        self.list.retain_mut(|finding| match options.severities.get(finding.rule) {
            Some(Some(severity)) => {
                finding.severity = *severity;
                true
            }
            Some(None) => false,
            None => true,
        });
        self.keep_one_per_cause(request.part.node);
        self.list.sort_by_key(|finding| finding.node.index);
    }

    /// Drops a finding if a rule that it yields to has one in the same section of the request.
    fn keep_one_per_cause(&mut self, body: Node<'_>) {
        let (mut in_section, mut under_key) = (AHashSet::new(), AHashSet::new());
        for finding in &self.list {
            let section = Section::around(finding.node, body);
            in_section.insert((finding.rule, section));
            under_key.insert((finding.rule, section.top));
        }
        self.list.retain(|finding| {
            let section = Section::around(finding.node, body);
            let is_reported_here = |&rule: &&'static Rule| match section.item {
                Some(_) => [section, Section { item: None, ..section }]
                    .iter()
                    .any(|it| in_section.contains(&(rule, *it))),
                None => under_key.contains(&(rule, section.top)),
            };
            !finding.rule.yields_to.iter().any(is_reported_here)
        });
    }

    /// For a request whose batch has used up the room. One finding still gives its verdict.
    pub fn keep_gravest(&mut self) {
        let list = std::mem::take(&mut self.list);
        self.omitted += list.len().saturating_sub(1);
        let gravest = list.into_iter().min_by_key(|finding| Reverse(finding.severity));
        self.list = gravest.map_or_else(Vec::new, |finding| vec![finding]);
    }
}

/// A top-level setting, or one item of a top-level list, such as a message or a tool.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Section {
    top: usize,
    item: Option<usize>,
}

impl Section {
    fn around(node: Node<'_>, body: Node<'_>) -> Self {
        let (mut top, mut item) = (node, None);
        while let Some(parent) = top.parent().filter(|parent| top != body && *parent != body) {
            (top, item) = (parent, parent.is_array().then_some(top.index));
        }
        Self { top: top.index, item }
    }
}
