//! A new version is data, never code.

use std::fs;
use std::path::{Path, PathBuf};

use toolspec::registry;

use crate::{codegen, edited, in_project};

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(
            path.extension().is_some_and(|extension| extension == "rs").then(|| path.to_owned()),
        ),
    }
}

/// The dated types, headers and model ids in `source`, known to the registry or not, outside doc comments and tests.
fn facts_in(source: &str) -> Vec<String> {
    let code = source
        .split("#[cfg(test)]\nmod ")
        .next()
        .unwrap()
        .lines()
        .filter(|line| !["///", "//!"].iter().any(|doc| line.trim_start().starts_with(doc)));
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric() && !"_-".contains(c)));
    let is_fact = |word: &&str| {
        let outline: String = word
            .chars()
            .map(|c| {
                if c.is_ascii_digit() {
                    '9'
                } else if c.is_ascii_alphabetic() {
                    'a'
                } else {
                    c
                }
            })
            .collect();
        outline.starts_with('a')
            && (outline.contains("_99999999") || outline.contains("-9999-99-99"))
            || word.starts_with("claude-")
            || registry::model(word).is_some()
    };
    words.filter(is_fact).map(str::to_owned).collect()
}

#[test]
fn no_dated_type_header_or_model_is_written_in_rust() {
    let files: Vec<_> = ["build.rs", "src", "examples", "benches"]
        .iter()
        .flat_map(|path| rust_files(&in_project(path)))
        .collect();
    assert!(files.len() > 50);
    for file in files {
        assert_eq!(facts_in(&fs::read_to_string(&file).unwrap()), [""; 0], "in {}", file.display());
    }
}

#[test]
fn the_scan_sees_each_kind_of_fact() {
    let source = "/// bash_20250124\nf(\"new_20990101\", versions::BASH_20250124, \"a-beta-2099-01-01\", \"us.anthropic.claude-next\", 20_261_225);";
    assert_eq!(
        facts_in(source),
        ["new_20990101", "BASH_20250124", "a-beta-2099-01-01", "claude-next"]
    );
}

/// What is wrong with each rule that is no data, given the text of the checker's files.
fn unreported(spec: &[codegen::File], rust: &[String]) -> Vec<String> {
    let (registry, _) = codegen::registry_of(spec).unwrap();
    let of_shapes = registry.shapes.iter().flat_map(|(_, shape)| {
        [&shape.rule, &shape.stray_rule, &shape.unknown_rule, &shape.refuses_rule]
    });
    let of_features = registry.features.iter().map(|feature| &feature.rule);
    let named_in_spec: Vec<_> =
        of_shapes.chain(of_features).flatten().map(|link| &link.1).collect();
    let mut faults = Vec::new();
    for rule in
        registry.rules.iter().filter(|it| it.constraint.is_none() && it.conditions.is_empty())
    {
        let constant = format!("rules::{}", codegen::records::constant_name(&rule.id));
        let goes_on =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let naming: Vec<_> =
            rust.iter().filter(|file| !file.split(&constant).skip(1).all(goes_on)).collect();
        if naming.is_empty() && !named_in_spec.contains(&&rule.id) {
            faults.push(format!(
                "nothing reports `{}`; give it `when` or `relation`, or report `{constant}` in src/check/rules/",
                rule.id
            ));
        } else if rule.lifted_by.is_some()
            && !naming.iter().any(|file| file.contains(".is_lifted("))
        {
            faults.push(format!(
                "nothing reads the `lifted_by` of `{}`; write `only_for: {{without_headers: [...]}}`, or ask `is_lifted`",
                rule.id
            ));
        }
    }
    faults
}

#[test]
fn something_reports_every_rule() {
    let files = rust_files(&in_project("src/check"));
    let rust: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    assert_eq!(unreported(&codegen::read(&in_project("spec")).unwrap(), &rust), [""; 0]);
}

#[test]
fn a_rule_that_nothing_reports_or_lifts_is_noticed() {
    let rules = "{title: More, rules: {lifted: {severity: error, summary: S., explanation: E., source: manual, lifted_by: probe-2025-01-01, bad: {}, good: {}}}}";
    let spec = edited(&[("rules/more.yaml", "", rules)]);
    let faults = |rust: &str| unreported(&spec, &[rust.to_owned()]).concat();
    assert!(faults("rules::LIFTED_TOO").starts_with("nothing reports `lifted`"));
    assert!(faults("rules::LIFTED)").starts_with("nothing reads the `lifted_by`"));
    assert_eq!(faults("cx.is_lifted(rules::LIFTED)"), "");
}
