use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use serde_json::Value;
use toolspec::registry;

use crate::rig::{BAD_NAME, CALL, JSON, MISNAMED, RESTORED_CALL, Rig, VALID, encoded};

const RETRY: &[&str] = &["--mode", "retry"];

#[test]
fn a_service_that_accepts_everything_gets_each_request_once_and_byte_for_byte() {
    let rig = Rig::new(&["--mode", "retry", "--unsafe", "--withhold"]);
    // With a lesson in memory, a compressed request is checked before it is sent.
    for has_lesson in [false, true] {
        if has_lesson {
            let mut client = rig.post("", MISNAMED.replace("files.open", "only.here"));
            rig.serve("400 Bad Request", "", BAD_NAME);
            rig.serve("200 OK", JSON, "{}");
            client.message();
        }
        let faulty = select(Vec::from_iter(registry::rules().iter().map(|rule| rule.bad.request)));
        let bodies = (faulty, "[ \n]{0,3}", any::<bool>(), prop::option::weighted(0.1, 0..40usize));
        let config = ProptestConfig {
            rng_seed: RngSeed::Fixed(20_261_229),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let property = TestRunner::new(config).run(&bodies, |(request, space, compress, cut)| {
            let text = format!("{space}{request}{space}");
            let mut body = if compress { encoded("gzip", &text) } else { text.into_bytes() };
            body.truncate(cut.unwrap_or(usize::MAX));
            let headers = if compress { "content-encoding: gzip\r\n" } else { "" };
            let mut client = rig.post(headers, &body);
            let (head, received) = rig.serve("200 OK", JSON, CALL);
            prop_assert_eq!(received, body);
            prop_assert!(head.contains(headers) && !head.contains("anthropic-beta"), "{}", head);
            prop_assert_eq!(client.message().1, CALL.as_bytes());
            Ok(())
        });
        property.unwrap();
    }
    assert!(rig.upstream_is_unused());
}

#[test]
fn a_refused_request_is_sent_again_repaired_and_then_repaired_at_once() {
    let rig = Rig::new(RETRY);
    let mut client = rig.post("content-encoding: gzip\r\n", encoded("gzip", MISNAMED));
    let refusal = encoded("deflate", BAD_NAME);
    let (_, first) = rig.serve("400 Bad Request", "content-encoding: deflate\r\n", refusal);
    assert_eq!(first, encoded("gzip", MISNAMED));
    let (head, second) = rig.serve("200 OK", JSON, CALL);
    assert!(head.contains("x-api-key: sk-secret") && !head.contains("gzip"), "{head}");
    assert_eq!(client.message().1, RESTORED_CALL.as_bytes());

    client.post("", MISNAMED.as_bytes());
    assert_eq!(rig.serve("200 OK", JSON, CALL).1, second);
    assert_eq!(client.message().1, RESTORED_CALL.as_bytes());
}

#[test]
fn a_second_refusal_gives_the_first_and_any_other_answer_passes() {
    let rig = Rig::new(RETRY);
    for (status, id, expected) in
        [("400 Bad Request", "first", BAD_NAME), ("529 Busy", "second", "later")]
    {
        let mut client = rig.post("", MISNAMED);
        rig.serve("400 Bad Request", "request-id: first\r\n", BAD_NAME);
        rig.serve(status, "request-id: second\r\n", "later");
        let (head, body) = client.message();
        assert!(
            head.contains(&status[..3]) && head.contains(&format!("request-id: {id}")),
            "{head}"
        );
        assert_eq!(body, expected.as_bytes());
    }
    assert!(rig.upstream_is_unused());
}

#[test]
fn a_remembered_repair_costs_no_request_that_the_service_takes() {
    let rig = Rig::new(RETRY);
    let mut client = rig.post("", MISNAMED);
    rig.serve("400 Bad Request", "", BAD_NAME);
    rig.serve("200 OK", JSON, CALL);
    client.message();

    client.post("content-encoding: gzip\r\n", &encoded("gzip", MISNAMED));
    assert_ne!(rig.serve("400 Bad Request", "", "no").1, MISNAMED.as_bytes());
    let (head, second) = rig.serve("200 OK", JSON, CALL);
    assert!(second == MISNAMED.as_bytes() && !head.contains("gzip"), "{head}");
    assert_eq!(client.message().1, CALL.as_bytes());

    client.post("", MISNAMED.as_bytes());
    assert_eq!(rig.serve("200 OK", JSON, CALL).1, MISNAMED.as_bytes());
}

#[test]
fn nothing_else_is_sent_twice() {
    let rig = Rig::new(RETRY);
    for (request, status) in
        [(VALID, "400 Bad Request"), (MISNAMED, "429 Slow"), (MISNAMED, "500 Oops")]
    {
        let mut client = rig.post("", request);
        rig.serve(status, "", BAD_NAME);
        assert_eq!(client.message().1, BAD_NAME.as_bytes());
    }
    let (mut client, mut upstream) = rig.stream(MISNAMED);
    let error = format!("event: error\ndata: {BAD_NAME}\n\n");
    for chunk in [&error, ""] {
        upstream.write_chunk(chunk);
        assert_eq!(client.chunk().unwrap(), chunk);
    }
    assert!(rig.upstream_is_unused());
}

#[test]
fn another_copy_of_the_proxy_restores_the_names_of_a_thread() {
    let in_thread =
        |body: &str, thread| body.replacen('{', &format!(r#"{{"thread": {thread},"#), 1);
    let rig = Rig::new(RETRY);
    let _client = rig.post("", in_thread(MISNAMED, r#"{"type": "create"}"#));
    rig.serve("400 Bad Request", "", BAD_NAME);
    let created: Value = serde_json::from_slice(&rig.serve("200 OK", JSON, "{}").1).unwrap();
    let tool = &created["tools"][0];
    let key = tool["input_schema"]["properties"].as_object().unwrap().keys().next().unwrap();
    let call = CALL.replace("files_open", tool["name"].as_str().unwrap()).replace("file_name", key);

    let copy = Rig::new(RETRY);
    let next = in_thread(VALID, r#"{"type": "continue", "previous_message_id": "msg_1"}"#);
    let mut client = copy.post("accept-encoding: gzip\r\n", &next);
    let headers = format!("{JSON}content-encoding: gzip\r\n");
    assert_eq!(copy.serve("200 OK", &headers, encoded("gzip", &call)).1, next.as_bytes());
    assert_eq!(client.message().1, RESTORED_CALL.as_bytes());
}

#[cfg(unix)]
#[test]
fn json_tells_of_the_attempts_and_of_a_verdict_that_came_after_the_answer() {
    let rig = Rig::new(&["--mode", "retry", "--format", "json"]);
    let mut client = rig.post("", MISNAMED);
    rig.serve("200 OK", "", "");
    client.message();
    client.post("", MISNAMED.as_bytes());
    rig.serve("400 Bad Request", "request-id: first\r\n", BAD_NAME);
    rig.serve("200 OK", &format!("{JSON}request-id: second\r\n"), CALL);
    client.message();
    let log = rig.log();
    let lines =
        Vec::from_iter(log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()));
    let summary = |line: &Value| {
        let last = &line["notices"].as_array().unwrap().last().unwrap()["kind"];
        format!(
            "{} {} {} {} {last}",
            line["model"], line["action"], line["attempts"], line["request_id"]
        )
    };
    assert_eq!(
        Vec::from_iter(lines.iter().map(summary)),
        [
            r#""claude-opus-4-8" "checked" 1 null "disagreement""#,
            r#""claude-opus-4-8" "repaired" 2 "second" "repair""#,
        ]
    );
}
