//! Turns the matches of conditions into findings, each with its message and its fix.

use ahash::AHashSet;

use super::run::{Match, amount};
use super::value::Value;
use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::{Action, Condition, Path, Piece, RuleFix, Step};
use crate::request::Target;
use crate::text::quote;

pub fn matches<'a>(cx: &mut Context<'_, 'a>, mut matches: Vec<Match<'a>>) {
    if matches.is_empty() {
        return;
    }
    // Where two cases of a rule point at one place, the earlier case is reported.
    matches.sort_by_key(|found| found.case);
    let (target, mut reported) = (cx.target, AHashSet::new());
    for found in &matches {
        let condition = &found.rule.conditions[found.case];
        let node = nearest(&condition.at, &found.items);
        // Keys that one object lacks are different places, although all point at the object.
        let is_absent = value_at(&condition.at, &found.items).0.is_none();
        let absent_key = if is_absent { last_key(&condition.at) } else { None };
        if reported.insert((found.rule, node.index, absent_key)) {
            let fix = condition.fix.as_ref().and_then(|fix| {
                edit(fix, fix.at.as_ref().unwrap_or(&condition.at), &found.items, target)
            });
            let finding = cx.report(found.rule, node, message(condition, found, target));
            finding.fix(fix).severity = condition.severity;
            finding.on_key = condition.on_key && node.key().is_some();
        }
    }
}

fn value_at<'a>(path: &Path, items: &[Node<'a>]) -> Value<'a> {
    Value::of(items[path.level]).follow(path.steps)
}

/// The value at `path`, or else the innermost value on the way to it.
fn nearest<'a>(path: &Path, items: &[Node<'a>]) -> Node<'a> {
    let mut node = items[path.level];
    for step in path.steps {
        let Some(inner) = Value::of(node).step(step).0 else { break };
        node = inner;
    }
    node
}

fn last_key(path: &Path) -> Option<&'static str> {
    if let Some(Step::Key(key)) = path.steps.last() { Some(key) } else { None }
}

fn shown(value: Value<'_>) -> String {
    match value.0 {
        None => "absent".to_owned(),
        Some(node) if node.is_array() || node.is_object() => node.type_name().to_owned(),
        Some(node) => node.as_str().map_or_else(|| node.to_text(), quote),
    }
}

fn message(condition: &Condition, found: &Match<'_>, target: &Target<'_>) -> String {
    let length = || value_at(&condition.at, &found.items).length();
    let limit = || amount(condition.limit.as_ref()?, &found.items, target);
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => (*text).to_owned(),
        Piece::Value(path) => shown(value_at(path, &found.items)),
        Piece::Key => last_key(&condition.at).map_or("the item".to_owned(), quote),
        Piece::Limit => limit().unwrap_or_default().to_string(),
        Piece::Count => found.count.or_else(length).unwrap_or_default().to_string(),
        Piece::Model => target.deployment().model_title().unwrap_or("the model").to_owned(),
        Piece::Platform => target.platform.title.to_owned(),
    };
    condition.message.iter().map(piece).collect()
}

/// The fix of a finding at `node` that no condition made.
pub fn proposal<'a>(
    fix: &RuleFix,
    node: Node<'a>,
    body: Node<'a>,
    target: &Target<'_>,
) -> Option<Proposal> {
    let own_place = Path { level: 1, steps: &[] };
    edit(fix, fix.at.as_ref().unwrap_or(&own_place), &[body, node], target)
}

fn edit(fix: &RuleFix, path: &Path, items: &[Node<'_>], target: &Target<'_>) -> Option<Proposal> {
    let node = value_at(path, items).0;
    let key = last_key(path).or_else(|| node?.key());
    let subject = key.map_or("the item".to_owned(), quote);
    let set = |json: String| {
        let title = format!("set {subject} to `{json}`");
        let Some(node) = node else {
            let outer = Path { level: path.level, steps: path.steps.split_last()?.1 };
            let object = value_at(&outer, items).0.filter(|object| object.is_object())?;
            return Some((title, Edit::set(object, key?, Snippet::raw(json))));
        };
        Some((title, Edit::replace(node, Snippet::raw(json))))
    };
    let (title, edit) = match &fix.action {
        Action::Drop => {
            let inside_body = node.filter(|node| *node != items[0])?;
            (format!("remove {subject}"), Edit::remove(inside_body))
        }
        Action::Set(json) => set((*json).to_owned())?,
        Action::SetTo(number) => set(amount(number, items, target)?.to_string())?,
        Action::Rename(to) => {
            let is_free = |node: &Node<'_>| {
                node.parent().is_some_and(|object| object.is_object() && object.get(to).is_none())
            };
            (format!("rename {subject} to `{to}`"), Edit::rename_key(node.filter(is_free)?, to))
        }
    };
    Some(match fix.effect {
        Some(effect) => {
            Proposal::lossy(title, effect, [edit]).losing(node.filter(|node| node.len() > 0))
        }
        // Its author says that the request means the same without the value.
        None => Proposal::safe(title, [edit]).converting(node),
    })
}
