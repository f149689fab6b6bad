//! An entry's version against the model and the platform.

use crate::check::context::Context;
use crate::check::edits::migrate;
use crate::registry::ToolVersion;
use crate::registry::generated::rules;
use crate::request::Entry;

/// Judges the version for the model and the platform. True if there is nothing to report.
pub fn check<'a>(
    cx: &mut Context<'_, 'a>,
    entry: &Entry<'a>,
    version: &'static ToolVersion,
) -> bool {
    let (request, target, node) = (cx.request, cx.target, entry.type_or_self());
    let what = || format!("`{version}`");
    if !version.headers.is_empty() && !cx.target.refuses(&version.support) {
        cx.needs_headers(version.headers, entry.node, what);
    }
    let finding = if let Some(finding) = cx.unsupported(
        &version.support,
        node,
        [rules::MODEL_LACKS_TOOL, rules::PLATFORM_LACKS_TOOL],
        what,
    ) {
        finding
    } else if let Some(model) = target.model.filter(|model| !version.is_meant_for(model)) {
        cx.report(
            rules::VERSION_FOR_OTHER_MODELS,
            node,
            format!(
                "`{version}` was not made for {}",
                cx.target.deployment().model_title().unwrap_or(model.title)
            ),
        )
    } else if version.is_outdated() {
        cx.report(rules::VERSION_OUTDATED, node, format!("`{version}` is {}", version.status))
    } else {
        return true;
    };
    if finding.rule != rules::SUPPORT_DISPUTED
        && let Some(better) = migrate::replacement(entry, target)
    {
        finding.help(format!("use `{better}`")).fix(migrate::to_version(request, entry, better));
    }
    false
}
