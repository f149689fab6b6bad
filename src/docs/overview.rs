//! The three tables that mirror the Tool reference page.

use crate::registry::{self, Availability, Execution, Family, Property, ToolKind, ToolVersion};

use super::markdown::{BREAK, code, codes, link, text};
use super::options::Options;
use super::order::families;
use super::subject::Subject;
use super::{headers, usage};

fn offered_families(options: &Options) -> Vec<&'static Family> {
    families().into_iter().filter(|family| !options.offered(family).is_empty()).collect()
}

/// One line for each version, or a single one if they are all the same.
fn lined_up(mut lines: Vec<String>) -> String {
    if lines.iter().all(|line| *line == lines[0]) {
        lines.truncate(1);
    }
    lines.join(BREAK)
}

pub fn tools(options: &Options) -> String {
    let provided = offered_families(options).into_iter().filter(|family| {
        family.versions.iter().all(|version| version.kind != ToolKind::UserDefined)
    });
    let rows = provided.map(|family| {
        let versions = options.offered(family);
        let mut row = vec![
            link(options.labels.family(family), &options.labels.guide(family.sources)),
            codes(&versions, BREAK),
            options.say(family.execution.as_str()),
            lined_up(
                versions
                    .iter()
                    .map(|version| headers::needed_by(options, Subject::Version(version)))
                    .collect(),
            ),
        ];
        let answers: Option<_> =
            versions.iter().map(|version| options.support_cell(version)).collect();
        row.extend(answers.map(lined_up));
        row
    });
    let header = ["tool", "type", "runs-on", "beta-header"];
    let header = header.into_iter().chain(options.is_placed().then_some("support"));
    options.table(header, rows)
}

/// Names the offered versions that pass `test` briefly: all server tools, whole families, or single types.
fn naming(options: &Options, test: impl Fn(&ToolVersion) -> bool) -> Vec<String> {
    let (servers, clients): (Vec<_>, Vec<_>) = offered_families(options)
        .into_iter()
        .partition(|family| family.execution == Execution::Server);
    let all_servers =
        servers.len() > 1 && servers.iter().flat_map(|family| options.offered(family)).all(&test);
    let (mut names, unnamed) = if all_servers {
        (vec![options.say("server-tools")], clients)
    } else {
        (Vec::new(), [servers, clients].concat())
    };
    for family in unnamed {
        let versions = options.offered(family);
        let is_plain = |version: &ToolVersion| {
            matches!(version.kind, ToolKind::UserDefined | ToolKind::Provided)
        };
        if versions.iter().all(|version| test(version) && is_plain(version)) {
            names.push(text(options.labels.family(family)));
        } else {
            names.extend(versions.iter().filter(|version| test(version)).map(code));
        }
    }
    names
}

/// `None` if no offered version takes the property.
fn availability(options: &Options, property: &Property) -> Option<String> {
    let with = |availability| {
        naming(options, move |version| version.availability(property.id) == availability)
    };
    let takers = naming(options, |version| version.availability(property.id) != Availability::No);
    let refusers = with(Availability::No);
    match &takers[..] {
        [] => return None,
        [only] if !refusers.is_empty() && with(Availability::Yes) == takers => {
            return Some(format!("{}: {only}", options.say("only-on")));
        }
        _ => {}
    }
    let uses = registry::versions()
        .iter()
        .flat_map(|version| version.properties)
        .filter(|used| used.property == property);
    let values = uses.map(|used| used.values).find(|values| !values.is_empty()).unwrap_or_default();
    let on_entry = naming(options, |version| {
        version.toolset.is_some() && version.availability(property.id) == Availability::Yes
    });
    let exceptions = [
        (options.say("not-on"), refusers),
        (
            format!("{} ({})", options.say("only-values"), codes(values, ", ")),
            with(Availability::OnlyValues),
        ),
        (options.say("on-entry"), on_entry),
        (options.say("per-member"), with(Availability::PerMember)),
        (options.say("in-mcp-config"), with(Availability::InMcpConfig)),
    ];
    let exceptions = exceptions
        .into_iter()
        .filter(|(_, names)| !names.is_empty())
        .map(|(label, names)| format!("{label}: {}", names.join(", ")));
    Some([options.say("all-tools")].into_iter().chain(exceptions).collect::<Vec<_>>().join(BREAK))
}

pub fn properties(options: &Options) -> String {
    let rows = registry::properties().iter().filter_map(|property| {
        let feature = usage::property_feature(property);
        let support = feature.and_then(|feature| options.support(&feature.support));
        let doubt = match support {
            Some(registry::Support::No) => return None,
            None | Some(registry::Support::Yes) => String::new(),
            Some(doubt) => format!(
                "{BREAK}{}: {}",
                options.say("support"),
                options.say(&format!("support.{doubt}"))
            ),
        };
        let guide = options.labels.guide(property.sources);
        Some(vec![
            code(property),
            text(options.labels.property(property)),
            availability(options, property)? + &doubt,
            link(options.labels.get(&format!("guide.{property}")).unwrap_or(property.id), &guide),
        ])
    });
    options.table(["property", "purpose", "available-on", "guide"], rows)
}

pub fn callers(options: &Options) -> String {
    let rows = registry::callers().iter().map(|caller| {
        let default_for = if caller.is_code {
            naming(options, |version| version.default_callers.contains(caller)).join(", ")
        } else {
            options.say("other-tools")
        };
        let meaning = options.labels.get(&format!("caller.{caller}")).unwrap_or(caller.summary);
        vec![code(caller), text(meaning), default_for]
    });
    options.table(["caller", "meaning", "default-for"], rows)
}
