//! Checks of the spec's names and dates. References are checked as `resolve` follows them.

use std::collections::HashMap;

use super::findings::{At, Findings};
use super::records::constant_name;
use super::spec::observed::is_day;
use super::spec::{BASE_LANGUAGE, Spec, language_of, named, names_of, strs};

const FORMAT: u32 = 1;

pub fn lint(spec: &Spec, findings: &mut Findings) {
    let (at, meta) = &spec.meta;
    if meta.format != FORMAT {
        findings.add(&at.key("format"), format!("this generator reads format {FORMAT}"));
    }
    names(spec, findings);
    model_spellings(spec, findings);
    source_names(spec, findings);
    dates(spec, findings);
    locales(spec, findings);
}

fn names(spec: &Spec, findings: &mut Findings) {
    let mut types = names_of(&spec.all_versions());
    for (at, _, version) in spec.all_versions() {
        types.extend(version.aliases.iter().map(|alias| (at.key("aliases"), alias.as_str())));
    }
    let families = spec.families.iter().map(|(at, file)| (at.key("family"), file.family.as_str()));
    let models = names_of(&named(&spec.models.0, "groups", &spec.models.1.groups));
    let platforms = names_of(&named(&spec.platforms.0, "groups", &spec.platforms.1.groups));
    let mut namespaces = vec![
        types,
        families.collect(),
        [names_of(&spec.all_models()), models].concat(),
        [names_of(&spec.all_platforms()), platforms].concat(),
        names_of(&spec.all_betas()),
        names_of(&spec.all_callers()),
        names_of(&spec.all_features()),
        names_of(&spec.all_properties()),
        names_of(&spec.all_shapes()),
        [names_of(&spec.all_rules()), names_of(&spec.all_refusals())].concat(),
        names_of(&spec.all_endpoints()),
        names_of(&spec.all_limits()),
    ];
    for (at, file) in &spec.families {
        namespaces.push(names_of(&named(at, "capabilities", &file.capabilities)));
    }
    for (at, _, rule) in spec.all_rules() {
        let limits = names_of(&named(&at, "limits", &rule.limits));
        namespaces.push([limits, names_of(&named(&at, "lists", &rule.lists))].concat());
    }
    let groups = spec.all_words();
    namespaces.push(groups.keys().map(|name| (spec.words.0.key(name), name.as_str())).collect());
    for group in groups.values() {
        namespaces.push(names_of(group));
    }
    for namespace in namespaces {
        let mut seen: HashMap<String, At> = HashMap::new();
        for (at, name) in namespace {
            let legal = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.');
            if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(legal) {
                findings
                    .add(&at, "a name starts with a-z and goes on with a-z, 0-9, `_`, `-` or `.`");
            } else if let Some(first) = seen.insert(constant_name(name), at.clone()) {
                findings.add(&at, format!("`{name}` is already defined at {first}"));
            }
        }
    }
}

fn model_spellings(spec: &Spec, findings: &mut Findings) {
    let mut owners: HashMap<&str, &str> = HashMap::new();
    for (at, id, model) in spec.all_models() {
        for spelling in model.other_names().chain([id]) {
            if let Some(owner) = owners.insert(spelling, id).filter(|owner| *owner != id) {
                findings.add(&at, format!("`{spelling}` also stands for `{owner}`"));
            }
        }
    }
}

fn source_names(spec: &Spec, findings: &mut Findings) {
    let mut seen = HashMap::new();
    for (at, name, source) in spec.all_sources() {
        if let Some((first, _)) =
            seen.insert(name, (at.clone(), source)).filter(|(_, old)| *old != source)
        {
            findings.add(&at, format!("`{name}` stands for another source at {first}"));
        }
    }
}

fn dates(spec: &Spec, findings: &mut Findings) {
    let mut check = |at: At, date: &str| {
        if !is_day(date) {
            findings.add(&at, format!("`{date}` is not a day of the calendar, as YYYY-MM-DD"));
        }
    };
    check(spec.meta.0.key("verified"), &spec.meta.1.verified);
    for (at, id, _) in spec.all_versions() {
        if let Some(date) = compact_date(id) {
            check(at, &date);
        }
    }
    for (at, id, _) in spec.all_api_versions() {
        check(at, id);
    }
    for (at, name, _) in spec.all_betas() {
        let end = name.get(name.len().saturating_sub("YYYY-MM-DD".len())..).unwrap_or(name);
        check(at, compact_date(name).as_deref().unwrap_or(end));
    }
    for (at, _, model) in spec.all_models() {
        for (key, date) in [
            ("released", &model.released),
            ("deprecated", &model.deprecated),
            ("retired", &model.retired),
        ] {
            date.iter().for_each(|date| check(at.key(key), date));
        }
        model.retired_on.values().flatten().for_each(|date| check(at.key("retired_on"), date));
    }
    for (at, _, model) in spec.all_models() {
        if model.retired.is_some() && model.deprecated > model.retired {
            findings.add(&at, "it is retired before it is deprecated");
        }
    }
}

/// The `YYYYMMDD` at the end of a name, with dashes. It may be cut short or run over.
fn compact_date(name: &str) -> Option<String> {
    let digits = name.rsplit(['_', '-']).next()?;
    let (year, rest) = digits.split_at_checked("YYYY".len())?;
    if rest.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (month, day) = rest.split_at("MM".len().min(rest.len()));
    Some(format!("{year}-{month}-{day}"))
}

fn locales(spec: &Spec, findings: &mut Findings) {
    let known = known_labels(spec);
    for (at, file) in &spec.locales {
        for key in file.labels.keys().filter(|key| !known.contains(key)) {
            findings.dangling(&at.key("labels"), "label", key, &strs(&known));
        }
    }
}

/// The labels of the base language, and one for each text of the spec that a locale may translate.
fn known_labels(spec: &Spec) -> Vec<String> {
    let mut known = Vec::new();
    for (at, file) in &spec.locales {
        if language_of(at) == BASE_LANGUAGE {
            known.extend(file.labels.keys().cloned());
        }
    }
    for (_, file) in &spec.families {
        known.push(format!("family.{}", file.family));
        for id in file.capabilities.keys() {
            known.push(format!("capability.{}.{id}", file.family));
        }
    }
    for key in spec.types.1.summaries.keys() {
        known.push(format!("field.{key}"));
    }
    let properties = names_of(&spec.all_properties());
    for (prefix, names) in [
        ("property", &properties),
        ("guide", &properties),
        ("caller", &names_of(&spec.all_callers())),
        ("rule", &names_of(&spec.all_rules())),
        ("migration", &names_of(&spec.all_versions())),
    ] {
        for (_, name) in names {
            known.push(format!("{prefix}.{name}"));
        }
    }
    known
}
