//! The guard through its public API, with no I/O.

#![cfg(feature = "check")]

mod deciding;
mod logging;
mod restoring;
mod retrying;
mod targets;

use serde_json::{Value, json};
use toolspec::guard::{Exchange, Guard, Mode, Options};

fn options(mode: Mode) -> Options {
    let mut options = Options::default();
    options.mode = mode;
    options
}

fn request(tools: Value) -> Value {
    json!({"model": "claude-opus-4-8", "max_tokens": 64, "tools": tools,
           "messages": [{"role": "user", "content": "Hello"}]})
}

fn tool(name: &str, parameter: &str) -> Value {
    json!({"name": name, "input_schema": {"type": "object", "properties": {parameter: {}}}})
}

/// Its tool becomes `files_open`, with the parameter `file_name`.
fn misnamed() -> Value {
    request(json!([tool("files.open", "file name")]))
}

fn post(options: Options, url: &str, headers: &[(&str, &str)], body: &Value) -> Exchange {
    Guard::new(options).request("POST", url, headers, body.to_string().as_bytes())
}

fn send(mode: Mode, body: &Value) -> Exchange {
    post(options(mode), "/v1/messages", &[], body)
}

fn is_untouched(exchange: &Exchange) -> bool {
    exchange.refusal.is_none()
        && exchange.body.is_none()
        && exchange.headers.is_empty()
        && exchange.restorer(200, "application/json").is_none()
}

fn error_body(message: &str) -> Vec<u8> {
    let error = json!({"type": "invalid_request_error", "message": message});
    json!({"type": "error", "error": error}).to_string().into()
}

/// A tool whose repair changes behaviour.
fn either_or(name: &str) -> Value {
    let branch = |key: &str| json!({"properties": {key: {"type": "string"}}, "required": [key]});
    json!({"name": name, "input_schema": {"type": "object", "anyOf": [branch("$filter"), branch("id")]}})
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}
