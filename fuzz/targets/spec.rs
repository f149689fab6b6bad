//! A small spec with one file replaced gives code or findings. The input's first line names the file.

#![no_main]

#[path = "../../src/codegen/mod.rs"]
mod codegen;

use std::path::Path;
use std::sync::LazyLock;

static SPEC: LazyLock<Vec<codegen::File>> = LazyLock::new(|| {
    codegen::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/codegen/format-1")).unwrap()
});

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((path, text)) = input.split_once('\n') else { return };
    let mut files: Vec<_> = SPEC.iter().filter(|file| file.path != path).cloned().collect();
    files.push(codegen::File { path: path.to_owned(), text: text.to_owned() });
    match codegen::generate(&files) {
        Ok(code) => assert!(!code.files.is_empty()),
        Err(findings) => assert!(!findings.is_empty()),
    }
});
