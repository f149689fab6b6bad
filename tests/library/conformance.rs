//! Runs `tests/conformance/*.jsonl`, whose README describes them.

use std::collections::BTreeMap;
use std::fs;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use toolspec::check::{Checker, Options, Severity};
use toolspec::{fix, registry};

use crate::schema::Validator;
use crate::support::*;

/// Fails with every case of the file for which `fault` gives a reason.
fn run<Case: DeserializeOwned>(file: &str, fault: impl Fn(Case) -> Option<String>) {
    let path = format!("{}/tests/conformance/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(path).unwrap();
    let faults: Vec<_> =
        text.lines().filter_map(|line| fault(serde_json::from_str(line).unwrap())).collect();
    assert!(!text.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

#[derive(Deserialize)]
struct Verdict {
    id: String,
    request: Box<RawValue>,
    platform: String,
    model: Option<String>,
    betas: Option<Vec<String>>,
    api_version: Option<String>,
    endpoint: Option<String>,
    expect: String,
    at: Option<Vec<String>>,
}

fn wrong_verdict(case: Verdict) -> Option<String> {
    let platform = registry::platform(&case.platform).unwrap();
    let mut options = Options::default().with_platform(platform);
    if let Some(version) = &case.api_version {
        options.set_api_version(version);
    }
    options.model = case.model;
    options.endpoint = case.endpoint.map(|id| registry::endpoint(&id).unwrap());
    options.betas = if platform.betas_in_body { None } else { case.betas };
    let (checker, request) = (Checker::new(options), case.request.get());
    let report = checker.check(request).unwrap();

    let least = if case.expect == "flag" { Severity::Warning } else { Severity::Error };
    let places = case.at.unwrap_or(vec![String::new()]);
    let is_in_place = |pointer: &str| {
        places.iter().any(|at| format!("{pointer}/").starts_with(&format!("{at}/")))
    };
    let is_right = match case.expect.as_str() {
        "accept" => {
            !report.has_errors()
                && fix::fix(request, &checker, &fix_options(true)).unwrap().text == request
        }
        _ => report.diagnostics.iter().any(|it| it.severity >= least && is_in_place(&it.pointer)),
    };
    (!is_right).then(|| format!("{} should {}: {report}", case.id, case.expect))
}

#[test]
fn the_statements_of_the_docs_hold() {
    run("reference", wrong_verdict);
    run("statements", wrong_verdict);
}

#[test]
fn reported_refusals_are_found_and_their_corrections_pass() {
    run("reports", wrong_verdict);
}

#[test]
fn verdicts_agree_with_live_probes() {
    run("probes", wrong_verdict);
}

#[test]
fn what_the_api_may_add_is_no_error() {
    run("newer", wrong_verdict);
}

#[derive(Deserialize)]
struct Repair {
    id: String,
    request: Box<RawValue>,
    flags: Vec<String>,
    #[serde(default)]
    want: BTreeMap<String, Value>,
    #[serde(default)]
    has: BTreeMap<String, String>,
    #[serde(default)]
    gone: Vec<String>,
    #[serde(default)]
    may_stay: bool,
}

#[test]
fn a_repair_keeps_what_the_request_meant() {
    run("repairs", |case: Repair| {
        let flag = |name: &str| case.flags.iter().skip_while(|flag| *flag != name).nth(1);
        let (mut target, mut options) =
            (Options::default(), fix_options(case.flags.contains(&"--unsafe".into())));
        target.platform = flag("--platform").map(|id| registry::platform(id).unwrap());
        target.betas = flag("--beta").map(|beta| vec![beta.clone()]);
        options.to_model = flag("--to-model").cloned();
        let fixed = fix::fix(case.request.get(), &Checker::new(target), &options).unwrap();
        let result: Value = serde_json::from_str(&fixed.text).unwrap();
        let is_right = if fixed.report.has_errors() {
            case.may_stay && fixed.text == case.request.get()
        } else {
            case.want.iter().all(|(at, value)| result.pointer(at) == Some(value))
                && case.has.iter().all(|(at, text)| {
                    result.pointer(at).is_some_and(|it| it.to_string().contains(text))
                })
                && case.gone.iter().all(|at| result.pointer(at).is_none())
        };
        (!is_right).then(|| format!("{}: {result}\n{}", case.id, fixed.report))
    });
}

#[derive(Deserialize)]
struct Schema {
    id: String,
    schema: Value,
    valid: Vec<Value>,
}

fn renamed(input: &Value, fixed: &fix::Fixed) -> Value {
    let new_name = |key: &String| {
        fixed.renames.iter().find(|it| it.from == *key).map_or(key, |it| &it.to).clone()
    };
    match input {
        Value::Object(members) => {
            members.iter().map(|(key, value)| (new_name(key), renamed(value, fixed))).collect()
        }
        Value::Array(items) => items.iter().map(|item| renamed(item, fixed)).collect(),
        other => other.clone(),
    }
}

#[test]
fn what_fitted_a_schema_still_fits() {
    run("schemas", |case: Schema| {
        [false, true].into_iter().find_map(|strict| {
            let tool = json!({"name": "t", "input_schema": case.schema, "strict": strict});
            let messages = json!([{"role": "user", "content": "Hi"}]);
            let request = json!({"model": "claude-opus-5-5", "max_tokens": 99, "messages": messages, "tools": [tool]});
            let fixed = fix_and_verify(&request.to_string(), &Checker::default(), true);
            if fixed.report.has_errors() {
                return None;
            }
            let mut schema = serde_json::from_str::<Value>(&fixed.text).unwrap()["tools"][0]["input_schema"].take();
            // The service reads every schema as draft 2020-12.
            schema.as_object_mut().unwrap().remove("$schema");
            let schema = Validator::new(schema);
            let lost = case.valid.iter().find(|input| !schema.is_valid(&renamed(input, &fixed)))?;
            Some(format!("{}: {lost} no longer fits {}", case.id, fixed.text))
        })
    });
}
