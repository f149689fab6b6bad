//! Runs the rules that are wholly data: those with a `relation` in the spec.

use once_cell::sync::Lazy;

use super::conditions;
use super::context::Context;
use super::edits::migrate;
use super::findings::Finding;
use super::proposal::Proposal;
use crate::json::Node;
use crate::registry::{self, Callers, Constraint, ConstraintKind, Rule, Selector, ToolVersion};
use crate::request::{Entry, family_of_type};
use crate::text::quote;

pub fn check(cx: &mut Context<'_, '_>) {
    // Skip a rule if no kind of entry in this request can match it.
    let (mut kinds, mut version_bits) = (Vec::new(), 0);
    for kind in cx.request.entries.iter().filter_map(EntryKind::of) {
        if !kinds.contains(&kind) {
            version_bits |= version_bit(kind.version);
            kinds.push(kind);
        }
    }
    for relation in RELATIONS.iter() {
        if relation.version_bits & version_bits != 0
            && kinds.iter().any(|kind| kind.matches(&relation.constraint.tools))
            && conditions::holds_for(relation.rule, cx.target)
        {
            apply(cx, relation.rule, relation.constraint);
        }
    }
}

struct Relation {
    rule: &'static Rule,
    constraint: &'static Constraint,
    /// Those of the versions that the constraint's `tools` can be.
    version_bits: u64,
}

static RELATIONS: Lazy<Vec<Relation>> = Lazy::new(|| {
    let relation = |&rule: &&'static Rule| {
        let constraint = rule.constraint.as_ref()?;
        let version_bits =
            constraint.tools.versions.iter().fold(0, |bits, it| bits | version_bit(it));
        Some(Relation { rule, constraint, version_bits })
    };
    registry::rules().iter().filter_map(relation).collect()
});

/// One bit for a version, which few others share.
fn version_bit(version: &ToolVersion) -> u64 {
    1 << (version.shape.index % u64::BITS as usize)
}

/// What a selector can ask of an entry without looking into it.
#[derive(PartialEq)]
struct EntryKind {
    version: &'static ToolVersion,
    deferred: bool,
    inline: bool,
    /// Whether callers are listed, and whether they are direct, code and legacy.
    callers: [bool; 4],
}

impl EntryKind {
    fn of(entry: &Entry<'_>) -> Option<Self> {
        let callers = [
            entry.callers.listed.is_some(),
            entry.callers.direct,
            entry.callers.code,
            entry.callers.legacy,
        ];
        Some(Self {
            version: entry.version()?,
            deferred: entry.deferred,
            inline: entry.inline,
            callers,
        })
    }

    fn matches(&self, selector: &Selector) -> bool {
        let [listed, direct, code, legacy] = self.callers;
        selector.deferred.is_none_or(|deferred| deferred == self.deferred)
            && selector.inline.is_none_or(|inline| inline == self.inline)
            && selector.callers.is_none_or(|callers| match callers {
                Callers::Listed => listed,
                Callers::Code => code,
                Callers::ListedCode => listed && code,
                Callers::DirectAndCode => direct && code,
                Callers::Legacy => legacy,
            })
            && selector.versions.contains(&self.version)
    }
}

fn selects(selector: &Selector, entry: &Entry<'_>) -> bool {
    let is_set = |key: &&str| {
        entry.keys.may_have(key)
            && entry.node.present(key).is_some_and(|value| value.as_bool() != Some(false))
    };
    selector.set.iter().all(is_set)
        && EntryKind::of(entry).is_some_and(|kind| kind.matches(selector))
}

/// Whether an entry of an unknown type might be what the selector asks for.
fn might_select(selector: &Selector, entry: &Entry<'_>) -> bool {
    let family = || entry.type_node.and_then(Node::as_str).and_then(family_of_type);
    entry.kind().is_none()
        && family()
            .is_none_or(|family| selector.versions.iter().any(|version| version.family == family))
}

fn apply<'a>(cx: &mut Context<'_, 'a>, rule: &'static Rule, constraint: &Constraint) {
    let (request, target) = (cx.request, cx.target);
    let lifted = rule.lifted_by.map_or(Some(false), |_| cx.is_lifted(rule));
    if lifted == Some(true) {
        return;
    }
    let mut selected = request.entries.iter().filter(|entry| selects(&constraint.tools, entry));
    let place =
        |entry: &Entry<'a>| constraint.at.and_then(|key| entry.node.get(key)).unwrap_or(entry.node);
    let mut reporter = Reporter { cx, rule, doubtful: lifted.is_none() };
    match constraint.kind {
        ConstraintKind::Forbidden => selected.for_each(|entry| _ = reporter.at(place(entry), "")),
        ConstraintKind::ExclusiveFields => {
            for entry in selected {
                let set = constraint.fields.iter().filter_map(|key| entry.node.present(key));
                set.skip(1).for_each(|value| _ = reporter.at(value, ""));
            }
        }
        ConstraintKind::NeedsOneField => {
            let objects = selected
                .filter_map(|entry| entry.node.get(constraint.at?))
                .filter(|value| value.is_object());
            objects
                .filter(|object| constraint.fields.iter().all(|key| object.present(key).is_none()))
                .for_each(|object| _ = reporter.at(object, ""));
        }
        ConstraintKind::NotEmpty => {
            let values = selected
                .flat_map(|entry| constraint.fields.iter().filter_map(|key| entry.node.get(key)));
            values
                .filter(|value| value.is_array() && value.len() == 0)
                .for_each(|value| _ = reporter.at(value, ""));
        }
        ConstraintKind::NeedsCompanion => {
            let Some(companion) = &constraint.other else { return };
            let is_companion = |entry| selects(companion, entry) || might_select(companion, entry);
            if request.part.body().is_some()
                && !request.conversation.hides_tools
                && !request.entries.iter().any(is_companion)
            {
                selected
                    .take(if constraint.once { 1 } else { usize::MAX })
                    .for_each(|entry| _ = reporter.at(place(entry), ""));
            }
        }
        ConstraintKind::ConflictsWithTool => {
            let Some(selector) = &constraint.other else { return };
            let others: Vec<_> =
                request.entries.iter().filter(|entry| selects(selector, entry)).take(2).collect();
            for entry in selected {
                let Some(other) = others.iter().find(|other| other.node != entry.node) else {
                    continue;
                };
                let allowed = entry
                    .version()
                    .into_iter()
                    .flat_map(|version| version.family.versions)
                    .copied();
                let better = migrate::pick(
                    allowed.filter(|version| !constraint.tools.versions.contains(version)),
                    entry,
                    target,
                );
                reporter
                    .at(
                        place(entry),
                        &format!(" (the other is {})", quote(other.label().unwrap_or_default())),
                    )
                    .fix(better.and_then(|version| migrate::to_version(request, entry, version)));
            }
        }
        ConstraintKind::ConflictsWithHeader => {
            if let Some((beta, entry)) =
                constraint.header.filter(|beta| target.headers.has(beta)).zip(selected.next())
            {
                let fix = target
                    .headers
                    .removing(beta)
                    .map(|edits| Proposal::dropping_header(beta, edits));
                reporter.at(entry.node, &format!(" (`{beta}`)")).fix(fix);
            }
        }
        ConstraintKind::AtMost if request.entries.len() > constraint.max => {
            if let Some(entry) = selected.nth(constraint.max) {
                let count = constraint.max + 1 + selected.count();
                reporter.at(entry.node, &format!(" ({count}; the limit is {})", constraint.max));
            }
        }
        ConstraintKind::AtMost => {}
    }
}

struct Reporter<'c, 'r, 'a> {
    cx: &'c mut Context<'r, 'a>,
    rule: &'static Rule,
    doubtful: bool,
}

impl<'a> Reporter<'_, '_, 'a> {
    /// Reports the rule's summary as the message.
    fn at(&mut self, node: Node<'a>, detail: &str) -> &mut Finding<'a> {
        let mut summary = self.rule.summary.trim_end_matches('.').to_owned();
        summary.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        self.cx.report(self.rule, node, summary + detail).doubtful_if(self.doubtful)
    }
}
