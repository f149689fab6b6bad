use serde_json::Value;

use crate::rig::{BAD_NAME, CALL, JSON, MISNAMED, RESTORED_CALL, Rig, VALID, command, encoded};

fn gzip(text: &str) -> Vec<u8> {
    encoded("gzip", text)
}

#[test]
fn a_valid_exchange_survives_byte_for_byte_and_its_connection_is_used_again() {
    let rig = Rig::new(&["--mode", "fix"]);
    let mut client = rig.post("accept-encoding: gzip\r\nconnection: x-hop\r\nx-hop: 1\r\n", VALID);
    let mut upstream = rig.accept();
    let (head, body) = upstream.message();
    assert!(head.starts_with("POST /base/v1/messages?key=sk-secret HTTP/1.1\r\n"), "{head}");
    for header in ["x-api-key: sk-secret", "accept-encoding: gzip", "host: 127.0.0.1:"] {
        assert!(head.contains(header) && !head.contains("x-hop"), "{head}");
    }
    assert_eq!(body, VALID.as_bytes());
    let headers = "content-encoding: gzip\r\nset-cookie: a\r\nset-cookie: b\r\n";
    upstream.respond("529 Overloaded", headers, &gzip(CALL));
    let (head, body) = client.message();
    assert!(head.starts_with("HTTP/1.1 529") && head.contains(headers), "{head}");
    assert_eq!(body, gzip(CALL));

    client.write("GET /v1/models HTTP/1.1\r\nhost: proxy\r\n\r\n");
    let head = upstream.head();
    assert!(head.starts_with("GET /base/v1/models ") && !head.contains("chunked"), "{head}");
}

#[test]
fn refuse_answers_without_the_upstream() {
    let rig = Rig::new(&["--mode", "refuse"]);
    let (head, body) = rig.post("", MISNAMED).message();
    let body: Value = serde_json::from_slice(&body).unwrap();
    assert!(head.starts_with("HTTP/1.1 400") && head.contains("application/json"));
    assert!(body["error"]["message"].as_str().unwrap().contains("files.open"));
    assert!(rig.upstream_is_unused());
}

#[test]
fn fix_restores_a_response_even_if_it_comes_compressed() {
    let rig = Rig::new(&["--mode", "fix"]);
    for encoding in ["gzip", "deflate"] {
        // The padding has the check made on another thread.
        let mut client = rig.post("accept-encoding: gzip\r\n", " ".repeat(1 << 20) + MISNAMED);
        let headers = format!("{JSON}content-encoding: {encoding}\r\n");
        let (head, body) = rig.serve("200 OK", &headers, encoded(encoding, CALL));
        assert!(head.contains("accept-encoding: identity"), "{head}");
        assert!(String::from_utf8(body).unwrap().contains("files_open"));
        let (head, body) = client.message();
        assert!(!head.contains(encoding), "{head}");
        assert_eq!(body, RESTORED_CALL.as_bytes());
    }
}

#[test]
fn only_the_encodings_that_can_be_read_are_asked_for() {
    let rig = Rig::new(&[]);
    for (given, asked) in
        [("gzip, deflate;q=0.5, br, zstd", "gzip, deflate;q=0.5"), ("*", "identity")]
    {
        let _client = rig.post(&format!("accept-encoding: {given}\r\n"), VALID);
        let (head, _) = rig.serve("200 OK", "", "");
        assert!(head.contains(&format!("accept-encoding: {asked}\r\n")), "{head}");
    }
}

#[test]
fn health_is_answered_without_the_upstream() {
    let rig = Rig::new(&["--mode", "retry"]);
    let mut client = rig.connect();
    client.write("GET /toolspec/health HTTP/1.1\r\nhost: proxy\r\n\r\n");
    let (head, body) = client.message();
    assert!(head.starts_with("HTTP/1.1 200") && rig.upstream_is_unused(), "{head}");
    assert_eq!(serde_json::from_slice::<Value>(&body).unwrap()["mode"], "retry");
}

#[test]
fn a_signed_request_keeps_its_body_and_its_host() {
    let rig = Rig::new(&["--mode", "fix"]);
    let _client = rig.post("authorization: AWS4-HMAC-SHA256 Signature=0f\r\n", MISNAMED);
    let (head, body) = rig.accept().message();
    assert!(head.contains("host: proxy\r\n") && body == MISNAMED.as_bytes(), "{head}");
}

#[test]
fn a_redirect_is_the_clients_to_follow() {
    let rig = Rig::new(&[]);
    let (mut client, mut upstream) = (rig.post("", VALID), rig.accept());
    upstream.message();
    upstream.respond("307 Temporary Redirect", "location: /elsewhere\r\n", b"");
    let head = client.head();
    assert!(head.starts_with("HTTP/1.1 307") && head.contains("location: /elsewhere"), "{head}");
}

#[test]
fn a_path_cannot_leave_the_upstreams() {
    let rig = Rig::new(&[]);
    for line in ["GET /../other", "OPTIONS *"] {
        let mut client = rig.connect();
        client.write(format!("{line} HTTP/1.1\r\nhost: proxy\r\n\r\n"));
        assert!(client.head().starts_with("HTTP/1.1 400"), "{line}");
    }
    assert!(rig.upstream_is_unused());
}

#[test]
fn the_proxy_variables_are_honoured() {
    let rig = Rig::with(|mock| {
        let mut command = command(&format!("http://{mock}"));
        command.env("HTTP_PROXY", format!("http://{mock}"));
        command
    });
    let _client = rig.post("", VALID);
    // Only a request to a proxy has the whole URL in its first line.
    assert!(rig.accept().head().starts_with("POST http://127.0.0.1:"));
}

#[test]
fn flags_that_cannot_be_meant_are_refused() {
    let mock = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mock = mock.local_addr().unwrap();
    for (upstream, flag, says) in [
        (format!("http://me:sk-secret@{mock}"), "--mode=warn", "holds no credentials"),
        (format!("http://{mock}?key=sk-secret"), "--mode=warn", "without a query"),
        (mock.to_string(), "--mode=warn", "starts with https://"),
        (format!("http://{mock}"), "--unsafe", "--mode fix"),
    ] {
        let output = command(&upstream).arg(flag).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(says) && !said.contains("sk-"),
            "{said}"
        );
    }
}

/// The log of three equal requests that the upstream refuses, in deflate.
#[cfg(unix)]
fn log_of_refusals(flags: &[&str]) -> String {
    let rig = Rig::new(flags);
    let refusal = encoded("deflate", BAD_NAME);
    for _ in 0..3 {
        let (mut client, mut upstream) = (rig.post("", MISNAMED), rig.accept());
        upstream.message();
        upstream.respond(
            "400 Bad Request",
            "content-encoding: deflate\r\nrequest-id: req_1\r\nconnection: close\r\n",
            &refusal,
        );
        assert_eq!(client.message().1, refusal);
    }
    let log = rig.log();
    assert!(!log.contains("sk-secret") && !log.contains("private"), "{log}");
    log
}

#[cfg(unix)]
#[test]
fn each_notice_is_logged_once_and_then_counted() {
    let log = log_of_refusals(&[]);
    let starting = |start| log.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!(
        [starting("error"), starting("refused by"), starting("3 times")],
        [2, 1, 4],
        "{log}"
    );
}

#[cfg(unix)]
#[test]
fn json_has_a_line_for_each_request() {
    let log = log_of_refusals(&["--format", "json"]);
    let lines =
        Vec::from_iter(log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()));
    assert_eq!(lines.len(), 3, "{log}");
    assert_eq!((&lines[0]["path"], &lines[0]["status"]), (&"/v1/messages".into(), &400.into()));
    assert_eq!(lines[0]["notices"][2]["kind"], "explanation");
    assert_eq!(
        (&lines[0]["model"], &lines[0]["request_id"]),
        (&"claude-opus-4-8".into(), &"req_1".into())
    );
    assert!(humantime::parse_rfc3339(lines[0]["time"].as_str().unwrap()).is_ok(), "{log}");
}

#[cfg(unix)]
#[test]
fn warn_reports_on_a_request_that_it_has_sent() {
    let (rig, large) = (Rig::new(&[]), MISNAMED.replace("private words", &"word ".repeat(20_000)));
    let (mut client, mut upstream) = (rig.post("", &large), rig.accept());
    assert_eq!(upstream.message().1, large.as_bytes());
    upstream.respond("200 OK", "connection: close\r\n", b"{}");
    assert_eq!(client.message().1, b"{}");
    let log = rig.log();
    assert!(log.contains("name-pattern"), "{log}");
}
