//! The WebAssembly module: hands bytes to the library, and JSON text back.
//!
//! Bad input is thrown as a JSON string, from which `src/call.ts` makes an `InputError`.

mod guard;
mod spans;

use toolspec::bindings::{self, Error, Settings};
use wasm_bindgen::prelude::*;

fn run<T>(settings: &str, work: impl FnOnce(&Settings) -> Result<T, Error>) -> Result<T, String> {
    let result = Settings::parse(settings.as_bytes()).and_then(|settings| work(&settings));
    result.map_err(|error| error.to_json())
}

#[wasm_bindgen]
pub fn version() -> String {
    bindings::VERSION.to_owned()
}

#[wasm_bindgen]
pub fn verified() -> String {
    toolspec::registry::VERIFIED.to_owned()
}

#[wasm_bindgen]
pub fn check(request: &[u8], settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::check(request, settings))
}

#[wasm_bindgen]
pub fn read_pasted(text: &str) -> Result<Option<String>, String> {
    bindings::read_pasted(text).map_err(|error| error.to_json())
}

#[wasm_bindgen]
pub fn locate(request: &str, settings: &str) -> Result<String, String> {
    run(settings, |settings| spans::locate(request, &settings.checker()?))
}

#[wasm_bindgen]
pub fn fix(request: &[u8], settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::fix(request, settings))
}

#[wasm_bindgen]
pub fn explain(message: &str, request: Option<Vec<u8>>, settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::explain(message, request.as_deref(), settings))
}

#[wasm_bindgen]
pub fn resolve(family: &str, settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::resolve(family, settings))
}

#[wasm_bindgen]
pub fn support(subject: &str, settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::support(subject, settings).map(str::to_owned))
}

#[wasm_bindgen]
pub fn takes(name: &str, settings: &str) -> Result<String, String> {
    run(settings, |settings| bindings::takes(name, settings))
}

#[wasm_bindgen]
pub fn limits(settings: &str) -> Result<String, String> {
    run(settings, bindings::limits)
}

#[wasm_bindgen]
pub fn records(table: &str) -> String {
    bindings::records(table)
}

#[wasm_bindgen]
pub fn find(table: &str, name: &str) -> Option<String> {
    bindings::find(table, name).map(str::to_owned)
}
