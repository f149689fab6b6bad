//! What the library's tests and the property tests share.

#![allow(dead_code, reason = "each test crate uses a part")]

pub mod laws;

pub use laws::{fix_and_verify, fix_options};
use serde_json::Value;
use toolspec::check::{Checker, Options, Report};
use toolspec::registry::Platform;

pub fn checker_on(platform: &'static Platform) -> Checker {
    Checker::new(Options::default().with_platform(platform))
}

pub fn check(value: &Value) -> Report {
    Checker::default().check_value(value).unwrap()
}

/// Each finding as "severity rule pointer".
pub fn lines(report: &Report) -> Vec<String> {
    let line = |found: &toolspec::check::Diagnostic| {
        format!("{} {} {}", found.severity, found.rule, found.pointer).trim_end().to_owned()
    };
    report.diagnostics.iter().map(line).collect()
}

pub fn errors(report: &Report) -> Vec<String> {
    lines(report).into_iter().filter(|line| line.starts_with("error")).collect()
}

/// The request after one diagnostic's RFC 6902 operations, as an independent library applies them.
pub fn patched(text: &str, fix: &toolspec::check::Fix) -> Value {
    let mut request: Value = serde_json::from_str(text).unwrap();
    let patch: json_patch::Patch =
        serde_json::from_str(&serde_json::to_string(&fix.patch).unwrap()).unwrap();
    json_patch::patch(&mut request, &patch)
        .unwrap_or_else(|error| panic!("{error} in {:?}", fix.patch));
    request
}

/// Repeats the string, or the last item of the array or object, at `pointer`.
pub fn grow(request: &mut Value, pointer: &str, times: usize) {
    let numbered = |text: &str, number: usize| text.replace('#', &number.to_string());
    match request.pointer_mut(pointer).expect("the pointer leads somewhere") {
        Value::String(text) => *text = text.repeat(times),
        Value::Array(items) => {
            let last = items.pop().unwrap().to_string();
            items
                .extend((0..times).map(|number| {
                    serde_json::from_str::<Value>(&numbered(&last, number)).unwrap()
                }));
        }
        Value::Object(members) => {
            let key = members.keys().find(|key| key.contains('#')).unwrap().clone();
            let value = members.remove(&key).unwrap();
            members.extend((0..times).map(|number| (numbered(&key, number), value.clone())));
        }
        other => panic!("cannot repeat {other}"),
    }
}
