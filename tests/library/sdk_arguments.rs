//! `extra_body` is part of the body, and what is found or repaired in it stays there.

use serde_json::json;
use toolspec::check::{Checker, Source};
use toolspec::fix;

use crate::support::*;

const ARGUMENTS: &str = r#"{
  "model": "claude-opus-4-8", "max_tokens": 4096, "messages": [{"role": "user", "content": "Hi"}],
  "extra_body": {
    "tools": [{"type": "bash_20250124",  "name": "shell"}]
  }
}"#;

#[test]
fn a_finding_and_its_patch_point_into_it() {
    let report = Checker::default().check(ARGUMENTS).unwrap();
    assert_eq!(lines(&report), ["error name-fixed /extra_body/tools/0/name"]);
    let found = &report.diagnostics[0];
    assert_eq!(&ARGUMENTS[Source::new(ARGUMENTS).unwrap().span(found)], r#""shell""#);
    let result = patched(ARGUMENTS, found.fix.as_ref().unwrap());
    assert_eq!(result["extra_body"]["tools"][0]["name"], "bash");
    assert_eq!(lines(&check(&serde_json::from_str(ARGUMENTS).unwrap())), lines(&report));
}

#[test]
fn a_repair_keeps_every_other_byte() {
    let fixed = fix_and_verify(ARGUMENTS, &Checker::default(), false);
    assert_eq!(fixed.text, ARGUMENTS.replace("shell", "bash"));
    assert_eq!(fixed.changes[0].pointer, "/extra_body/tools/0/name");
}

#[test]
fn it_wins_over_the_argument_of_the_same_name() {
    let messages = json!([{"role": "user", "content": "Hi"}]);
    let mut request =
        json!({"model": "claude-opus-4-8", "max_tokens": "many", "messages": messages});
    request["extra_body"] = json!({"max_tokens": 9});
    assert_eq!(lines(&check(&request)), [""; 0]);
}

#[test]
fn a_move_converts_what_it_holds() {
    let messages = json!([{"role": "user", "content": "Hi"}]);
    let mut request =
        json!({"model": "claude-haiku-4-5", "max_tokens": 4096, "messages": messages});
    request["extra_body"] = json!({"thinking": {"type": "enabled", "budget_tokens": 2000}});
    let mut options = fix_options(true);
    options.to_model = Some("claude-opus-5-5".to_owned());
    let fixed = fix::fix(&request.to_string(), &Checker::default(), &options).unwrap();
    (request["model"], request["extra_body"]["thinking"]) =
        (json!("claude-opus-5-5"), json!({"type": "adaptive"}));
    assert_eq!((fixed.text, errors(&fixed.report)), (request.to_string(), vec![]));
}
