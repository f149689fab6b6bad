//! The entries of client toolsets.

pub mod members;

use crate::check::context::Context;
use crate::check::edits::rename::owns_name;
use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};
use crate::registry;
use crate::registry::generated::rules;
use crate::request::{Entry, Request};
use crate::text::{closest, quote};

pub fn check_entry<'a>(cx: &mut Context<'_, 'a>, entry: &Entry<'a>) {
    let Some(configs) = entry.toolset().and_then(|_| entry.node.present("configs")) else { return };
    let (deferred, loaded): (Vec<_>, Vec<_>) =
        entry.enabled_members().partition(|state| state.deferred);
    if let (Some(first), Some(other)) = (deferred.first(), loaded.first()) {
        let message = format!(
            "the enabled member `{}` is deferred, and `{}` is not",
            first.member.name, other.member.name
        );
        let settings = deferred.iter().filter_map(|state| state.config?.get("defer_loading"));
        let fix = Proposal::lossy(
            "load every member",
            "no member is deferred any more",
            settings.map(Edit::remove),
        );
        cx.report(rules::TOOLSET_MIXED_DEFERRAL, configs, message).fix(fix);
    } else if deferred.is_empty() && loaded.is_empty() {
        let fix = removing_unused(cx.request, entry);
        cx.report(rules::TOOLSET_ALL_DISABLED, configs, "every member is disabled").fix(fix);
    }
}

/// Removes a toolset that offers nothing, unless the history has calls of it.
fn removing_unused(request: &Request<'_>, entry: &Entry<'_>) -> Option<Proposal> {
    let is_called = || request.conversation.calls.iter().any(|call| call.toolset == entry.name());
    let is_listed = entry.node.parent().is_some_and(Node::is_array);
    (is_listed && owns_name(request, entry) && !is_called()).then(|| {
        let effect = "the model is not told of the toolset";
        Proposal::lossy("leave the toolset out", effect, [Edit::remove(entry.node)])
    })
}

/// Moves a member's settings from the entry itself to its `configs`.
pub fn member_into_configs(entry: &Entry<'_>, settings: Node<'_>) -> Option<Proposal> {
    let name = entry.toolset()?.member(settings.key()?)?.name;
    let has_room = |configs: Node<'_>| configs.is_object() && configs.get(name).is_none();
    entry.node.present("configs").is_none_or(has_room).then(|| {
        let edits = Edit::extend(entry.node, "configs", vec![(name, settings.into())]);
        let title = format!("move `{name}` into `configs`");
        Proposal::safe(title, edits.into_iter().chain([Edit::remove(settings)]))
    })
}

/// Removes the settings for a member that only an undeclared toolset has, which limit nothing here.
pub fn removing_foreign_member(
    request: &Request<'_>,
    entry: &Entry<'_>,
    settings: Node<'_>,
) -> Option<Proposal> {
    if settings.parent() != entry.node.get("configs") {
        return None;
    }
    let name = settings.key()?;
    let own = entry.toolset()?.members.iter().map(|member| member.name);
    let mut toolsets = registry::versions().iter().filter_map(|version| version.toolset.as_ref());
    let other = toolsets.find(|toolset| toolset.member(name).is_some())?;
    (!request.is_member_name(name) && closest(name, own).is_none()).then(|| {
        let effect =
            format!("the setting is gone; only the `{}` toolset has that member", other.name);
        Proposal::dropping(settings, &effect).keeping_restrictions()
    })
}

/// Reports `culprit`, which has the name of `other`, if either is a toolset.
pub fn report_clash<'c, 'a>(
    cx: &'c mut Context<'_, 'a>,
    node: Node<'a>,
    culprit: &Entry<'a>,
    other: &Entry<'a>,
) -> &'c mut Finding<'a> {
    let place = other.node.pointer().unwrap_or_default();
    if culprit.toolset().is_some() && other.toolset().is_some() {
        let message = format!("the toolset is already declared at {place}");
        return cx.report(rules::TOOLSET_DUPLICATE, node, message);
    }
    let name = quote(other.name().unwrap_or_default());
    cx.report(
        rules::TOOLSET_NAME_CLASH,
        node,
        format!("the entry at {place} takes the name {name} too"),
    )
}
