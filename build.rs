//! Turns `spec/` into the registry's tables, the checker's validators and conditions, and the tool types.

#[path = "src/codegen/mod.rs"]
mod codegen;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=spec");
    let out = env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?;
    match codegen::read(Path::new("spec")).and_then(|files| codegen::generate(&files)) {
        Ok(code) => {
            code.warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
            for (name, text) in code.files {
                fs::write(Path::new(&out).join(name), text)?;
            }
        }
        Err(findings) => findings.iter().for_each(|finding| println!("cargo::error={finding}")),
    }
    Ok(())
}
