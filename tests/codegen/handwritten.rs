//! A new version is data, never code.

use std::fs;
use std::path::{Path, PathBuf};

use toolspec::registry;

use crate::in_project;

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
