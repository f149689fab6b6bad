//! The generator, compiled here as `build.rs` compiles it.

#[path = "../../src/codegen/mod.rs"]
mod codegen;
mod evidence;
mod handwritten;
mod migration;
mod random;
#[path = "../support/schema.rs"]
mod schema;
mod spec_schema;

use std::path::{Path, PathBuf};

use codegen::File;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn small_spec() -> Vec<File> {
    codegen::read(&in_project("tests/codegen/format-1")).unwrap()
}

/// The small spec with a text replaced in each file, or with a new file.
fn edited(edits: &[(&str, &str, &str)]) -> Vec<File> {
    let mut files = small_spec();
    for &(path, old, new) in edits {
        match files.iter_mut().find(|file| file.path == path) {
            Some(file) => {
                assert!(file.text.contains(old), "{path} has no {old}");
                file.text = file.text.replacen(old, new, 1);
            }
            None => files.push(File { path: path.to_owned(), text: new.to_owned() }),
        }
    }
    files
}

#[test]
fn a_spec_of_format_1_is_read_and_flattened() {
    let code = codegen::generate(&small_spec()).unwrap();
    assert!(code.files["tables.rs"].contains("pub const PROBE_20250601: &ToolVersion"));
    let second = code.files["validators.rs"].split("fn entry_probe_20250601").nth(1).unwrap();
    assert!(
        ["type", "name", "reach", "label", "strict"]
            .iter()
            .all(|key| second.contains(&format!("b\"{key}\" =>")))
    );
}

#[test]
fn the_spec_draws_no_warning() {
    let (_, warnings) = codegen::registry_of(&codegen::read(&in_project("spec")).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(warnings.iter().map(ToString::to_string)), [""; 0]);
}

#[test]
fn files_as_windows_saves_them_give_the_same_code() {
    let resave = |file: File| File {
        text: format!("\u{feff}{}", file.text.replace("\r\n", "\n").replace('\n', "\r\n")),
        ..file
    };
    assert_eq!(
        codegen::generate(&small_spec().into_iter().map(resave).collect::<Vec<_>>()),
        codegen::generate(&small_spec())
    );
}

#[test]
fn each_lint_names_the_file_the_place_and_the_likely_value() {
    #[derive(serde::Deserialize)]
    struct Break {
        name: String,
        edit: (String, String, String),
    }
    let mut told = String::new();
    for Break { name, edit: (path, old, new) } in
        serde_yaml::from_str::<Vec<Break>>(include_str!("lints.yaml")).unwrap()
    {
        let files = edited(&[(&path, &old, &new)]);
        let (label, findings) = match codegen::generate(&files) {
            Ok(code) => (" (builds)", code.warnings),
            Err(findings) => ("", findings),
        };
        assert!(!findings.is_empty(), "{name} passed");
        told += &format!(
            "{name}{label}\n{}",
            findings.iter().map(|finding| format!("  {finding}\n")).collect::<String>()
        );
    }
    snapbox::assert_data_eq!(
        told,
        snapbox::Data::read_from(&in_project("tests/codegen/lints.txt"), None).raw()
    );
}

#[test]
fn findings_of_several_files_come_at_once() {
    let break_source =
        |file: File| File { text: file.text.replace("source: manual", "sorce: manual"), ..file };
    let findings =
        codegen::generate(&small_spec().into_iter().map(break_source).collect::<Vec<_>>())
            .unwrap_err();
    assert_eq!(
        findings.len(),
        small_spec().iter().map(|file| file.text.matches("source: manual").count()).sum::<usize>()
    );
}
