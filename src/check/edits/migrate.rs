//! Moves an entry to another version, by what the spec says of the two.

use super::rename::{claim_name, owns_name};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Snippet};
use crate::registry::{self, Support, ToolVersion, Toolset};
use crate::request::{Entry, Request, Target};

/// The best of `versions` that the target takes and the entry has the required fields for.
pub fn pick(
    versions: impl Iterator<Item = &'static ToolVersion>,
    entry: &Entry<'_>,
    target: &Target<'_>,
) -> Option<&'static ToolVersion> {
    let is_confirmed = |version: &ToolVersion| {
        target.model.is_some()
            && target.deployment().support(&version.support) == Support::Yes
            && !version.is_outdated()
    };
    let mut taken: Vec<_> = versions.filter(|version| is_taken(version, target)).collect();
    // Support that is unknown is never chosen while some version's is confirmed, even if the entry
    // lacks a field for that one.
    if taken.iter().any(|version| is_confirmed(version)) {
        taken.retain(|version| is_confirmed(version));
    }
    taken.retain(|version| has_required_fields(entry, version));
    match registry::best(&taken, target.model, target.platform)[..] {
        [version] => Some(version),
        _ => None,
    }
}

/// Whether nothing is known against sending the version to the target.
pub fn is_taken(version: &ToolVersion, target: &Target<'_>) -> bool {
    !target.refuses(&version.support)
        && target.model.is_none_or(|model| version.is_meant_for(model))
}

fn has_required_fields(entry: &Entry<'_>, version: &ToolVersion) -> bool {
    let mut wanted =
        version.shape.fields.iter().filter(|field| field.required && field.example.is_some());
    wanted.all(|field| entry.node.get(field.name).is_some())
}

/// The version to move to, along the entry's relations, if that is an improvement. Never a variant.
pub fn replacement(entry: &Entry<'_>, target: &Target<'_>) -> Option<&'static ToolVersion> {
    let from = entry.version()?;
    let on_platform = |version: &ToolVersion| version.support.on_platform(target.platform);
    let related = from
        .family
        .versions
        .iter()
        .copied()
        .filter(|other| *other == from || other.follows(from) || from.follows(other))
        // A platform that lacks one version is not assumed to have another.
        .filter(|other| on_platform(from) != Support::No || on_platform(other) == Support::Yes);
    pick(related, entry, target).filter(|to| {
        *to != from
            && (to.follows(from)
                || !to.is_outdated()
                || target.deployment().model_support(&to.support) == Support::Yes)
    })
}

/// Fields that `to` lacks and the spec does not drop are left in place, to be reported.
pub fn to_version(
    request: &Request<'_>,
    entry: &Entry<'_>,
    to: &'static ToolVersion,
) -> Option<Proposal> {
    let from = entry.version();
    let mut proposal = Proposal::lossy(
        format!("use `{to}`"),
        effect(from, to),
        [Edit::set(entry.node, "type", to.id)],
    );
    let switches = match from {
        Some(from) if to.toolset.is_some() => from.command_switches,
        _ => &[],
    };
    let switches = switches.iter().map(|switch| switch.field);
    let dropped = to
        .migration
        .iter()
        .flat_map(|migration| migration.drops)
        .copied()
        .chain(switches)
        .chain(to.name.is_none().then_some("name"));
    proposal.edits.extend(
        dropped
            .filter(|key| to.shape.field(key).is_none())
            .filter_map(|key| entry.node.get(key))
            .map(Edit::remove),
    );
    if let Some(name) = to.name {
        proposal = claim_name(request, entry, name, proposal)?;
    }
    if let Some((from, toolset)) =
        from.filter(|from| from.toolset.is_none()).zip(to.toolset.as_ref())
    {
        proposal.edits.extend(member_settings(entry, from, toolset));
        proposal.edits.extend(member_calls(request, entry, from, toolset));
        let settings = from.command_switches.iter().map(|it| it.field).chain(["defer_loading"]);
        proposal = proposal.converting(settings.filter_map(|key| entry.node.get(key)));
    }
    Some(proposal)
}

fn effect(from: Option<&ToolVersion>, to: &ToolVersion) -> String {
    let Some(from) = from else { return "the tool is sent in this version".to_owned() };
    let lost = from.capabilities.iter().filter(|had| !to.capabilities.contains(had));
    let lost: Vec<_> = lost.map(|had| had.id).collect();
    let mut text = format!("the tool may behave differently from `{from}`");
    if !lost.is_empty() {
        text += &format!(", and no longer has: {}", lost.join(", "));
    }
    match &to.migration {
        Some(migration) if from.toolset.is_none() => format!("{text}. {}", migration.note),
        _ => text,
    }
}

/// `configs` that offer what the single tool offered, deferred as it was.
fn member_settings(entry: &Entry<'_>, from: &ToolVersion, toolset: &Toolset) -> Vec<Edit> {
    let was_off = |name: &str| {
        let switch = from
            .family
            .versions
            .iter()
            .flat_map(|version| version.command_switches)
            .find(|switch| switch.command == name);
        switch.is_some_and(|switch| entry.node.bool_at(switch.field) != Some(true))
    };
    let settings = toolset.members.iter().filter(|member| member.enabled).filter_map(|member| {
        let setting = if was_off(member.name) {
            ("enabled", false.into())
        } else {
            entry.deferred.then(|| ("defer_loading", true.into()))?
        };
        Some((member.name, Snippet::object([setting])))
    });
    let settings: Vec<_> = settings.collect();
    let configs =
        (!settings.is_empty()).then(|| Edit::set(entry.node, "configs", Snippet::object(settings)));
    configs.into_iter().chain(entry.node.get("defer_loading").map(Edit::remove)).collect()
}

/// Rewrites the history's calls of the single tool as calls of the members.
fn member_calls(
    request: &Request<'_>,
    entry: &Entry<'_>,
    from: &ToolVersion,
    toolset: &Toolset,
) -> Vec<Edit> {
    let (conversation, references, mut edits) =
        (&request.conversation, request.references(), Vec::new());
    let Some((name, tag)) = entry.name().zip(from.input.and_then(|input| input.tag)) else {
        return edits;
    };
    if !owns_name(request, entry) {
        return edits;
    }
    for &number in references.calls_of(name) {
        let call = conversation.blocks[conversation.calls[number].block].node;
        let Some(action) = call
            .path(&["input", tag])
            .filter(|action| action.as_str().is_some_and(|name| toolset.member(name).is_some()))
        else {
            continue;
        };
        edits.extend([Edit::set(call, "name", action), Edit::remove(action)]);
        let results =
            references.results_of(number).iter().map(|&result| conversation.blocks[result].node);
        edits.extend(
            results.chain([call]).map(|block| Edit::set(block, "toolset_name", toolset.name)),
        );
    }
    edits
}
