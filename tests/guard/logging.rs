use serde_json::{Value, json};
use toolspec::guard::{Mode, Notice, NoticeKind};
use toolspec::registry;

use crate::{either_or, error_body, misnamed, options, post, request, send, tool};

fn refused(body: &Value, message: &str) -> Vec<Notice> {
    send(Mode::Warn, body).answered(400, &error_body(message), body.to_string().as_bytes())
}

fn lines(notices: &[Notice]) -> String {
    Vec::from_iter(notices.iter().map(Notice::to_string)).join("\n")
}

#[test]
fn a_400_is_explained_against_the_request() {
    let body = request(json!([tool("good", "path"), tool("files.open", "path")]));
    let notices =
        refused(&body, "tools.1.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'");
    let [notice, remedy] = &notices[..] else { panic!("{notices:?}") };
    assert!(remedy.message.contains("with `--mode retry` it would"), "{remedy}");
    assert_eq!(
        (notice.kind, notice.rule),
        (NoticeKind::Explanation, send(Mode::Warn, &body).notices[0].rule)
    );
    assert!(notice.message.contains("`files.open`"), "{notice}");
}

#[test]
fn an_unforeseen_400_gives_a_line_without_the_users_words() {
    let mut body = request(json!([tool("payroll", "salary")]));
    body["messages"][0]["content"] =
        "Hélène says the model must not be told: 4111111111111111".into();
    let message = "messages.0.content: glorped oddly near 'Hélène', the model must not be told, \
                   4111111111111111 of payroll with sk-ant-api03-abc";
    let line = refused(&body, message).pop().unwrap();
    assert_eq!(line.kind, NoticeKind::Disagreement);
    assert!(
        line.message
            .contains("messages.0.content: glorped oddly near '*', * * * * * *, * of * with *"),
        "{line}"
    );
    assert!(line.message.contains("claude-opus-4-8"), "{line}");
}

#[test]
fn an_echo_gives_away_no_number_and_no_credential() {
    let mut body = request(json!([]));
    body["system"] = "card 4111-1024-2222, pin 9876".into();
    body["messages"][0]["content"] = json!([{"type": "text", "text": "Hi", "9876": 1}]);
    let headers = [("authorization", "Bearer hunter_two"), ("x-gateway-key", "signature")];
    let exchange = post(options(Mode::Warn), "/v1/messages?key=open%73esame", &headers, &body);
    let echo =
        "messages.0.content: glorp hunter_two signature opensesame 4111 1024 pin.9876 over 37";
    let notices = exchange.answered(400, &error_body(echo), body.to_string().as_bytes());
    let log = lines(&[exchange.notices.clone(), notices].concat());
    assert!(!log.contains("9876"), "{log}");

    body["messages"][0]["content"] = "Hi".into();
    let exchange = post(options(Mode::Warn), "/v1/messages?key=open%73esame", &headers, &body);
    let log = lines(&exchange.answered(400, &error_body(echo), body.to_string().as_bytes()));
    assert!(log.contains("messages.0.content: glorp * * * * * *.* over 37"), "{log}");
    assert!(!format!("{exchange:?}").contains("hunter_two"));
}

#[test]
fn withholding_says_of_each_tool_whether_unsafe_would_repair_it() {
    let mut strict = either_or("search");
    strict["strict"] = true.into();
    let mut broken = either_or("broken");
    broken["input_schema"]["properties"] = json!({"a": {"type": 7}});
    for faulty in [strict, broken, either_or("search")] {
        let (mut options, body) =
            (options(Mode::Fix), request(json!([faulty, tool("good", "path")])));
        options.allow_unsafe = true;
        let is_left =
            post(options.clone(), "/v1/messages", &[], &body).report.unwrap().has_errors();
        (options.allow_unsafe, options.withhold) = (false, true);
        let log = lines(&post(options, "/v1/messages", &[], &body).notices);
        let why = if is_left { "it cannot be repaired" } else { "its repair needs `--unsafe`" };
        assert!(log.contains(why), "{log}");
    }
}

#[test]
fn a_refusal_that_no_request_shows_is_no_disagreement() {
    let notices =
        refused(&request(json!([])), "Your credit balance is too low to access the Anthropic API.");
    assert_eq!(Vec::from_iter(notices.iter().map(|notice| notice.kind)), [NoticeKind::Explanation]);
}

#[test]
fn an_accepted_error_is_a_disagreement_and_a_repaired_one_is_not() {
    let exchange = send(Mode::Warn, &misnamed());
    let line = exchange.answered(200, b"", b"").pop().unwrap().to_string();
    assert!(
        line.contains(exchange.notices[0].rule.unwrap().id) && !line.contains("files"),
        "{line}"
    );
    assert!(exchange.answered(529, b"", b"").is_empty());
    assert!(send(Mode::Fix, &misnamed()).answered(200, b"", b"").is_empty());
}

#[test]
fn the_flag_that_would_have_repaired_a_request_is_named() {
    let body = request(json!([either_or("search")]));
    assert!(lines(&send(Mode::Fix, &body).notices).contains("`--unsafe` would repair it"));
    assert!(lines(&send(Mode::Refuse, &body).notices).contains("with `--mode retry` it would"));

    let mut withholding = options(Mode::Fix);
    withholding.withhold = true;
    let log = lines(&post(withholding, "/v1/messages", &[], &body).notices);
    assert!(log.contains("its repair needs `--unsafe`") && !log.contains("cannot be"), "{log}");

    let broken =
        json!({"name": "a", "input_schema": {"type": "object", "properties": {"a": {"type": 7}}}});
    let body = request(json!([broken, tool("good", "path")]));
    let log = lines(&send(Mode::Retry, &body).answered(400, b"", body.to_string().as_bytes()));
    assert!(log.contains("with `--withhold` it would"), "{log}");
}

#[test]
fn a_line_names_the_header_the_key_and_the_change() {
    let mut body = request(json!([]));
    body["invented"] = "private".into();
    body["messages"][0]["content"] = json!([{"type": "text", "text": "Hi", "made_up": "private"}]);
    body["mcp_servers"] = json!([{"type": "url", "url": "https://mcp.example", "name": "a"}]);
    body["tools"] = json!([{"type": "mcp_toolset", "mcp_server_name": "a"}]);
    let exchange = send(Mode::Warn, &body);
    let keys = std::collections::HashSet::<_>::from_iter(exchange.notices.iter().map(Notice::key));
    assert_eq!(keys.len(), exchange.notices.len());
    let (log, report) = (lines(&exchange.notices), exchange.report.unwrap());
    assert!(log.contains("/invented") && log.contains(report.required_betas[0].id), "{log}");
    assert!(log.contains("/messages/0/content/0/made_up") && !log.contains("private"), "{log}");

    let mut body = request(json!([]));
    body["messages"][0]["content"] = json!([{"type": "text", "text": "Hi", "cacheControl": {}}]);
    let log = lines(&send(Mode::Warn, &body).notices);
    assert!(log.contains("/messages/0/content/0/cacheControl"), "{log}");

    let mut body = request(json!([]));
    body["messages"][0]["content"] =
        json!([{"type": "text", "text": ""}, {"type": "text", "text": "Hi"}]);
    let exchange = send(Mode::Fix, &body);
    assert_eq!(exchange.notices[0].message, exchange.changes[0].title);
}

#[test]
fn a_rename_warns_of_signed_thinking_only_after_a_refusal() {
    let mut body = misnamed();
    body["model"] = "claude-opus-5-5".into();
    let thought = json!({"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVk"});
    body["messages"] = json!([{"role": "user", "content": "Hi"},
        {"role": "assistant", "content": [thought, {"type": "text", "text": "Yes?"}]},
        {"role": "user", "content": "Open it."}]);
    let exchange = send(Mode::Fix, &body);
    assert!(!lines(&exchange.notices).contains("thinking"), "{}", lines(&exchange.notices));
    let refusal = error_body("Invalid `signature` in `thinking` block");
    let notices = exchange.answered(400, &refusal, exchange.body.as_ref().unwrap().as_bytes());
    assert!(lines(&notices).contains("signed thinking"), "{}", lines(&notices));
}

#[test]
fn a_path_to_a_model_that_is_not_checked_says_so_without_naming_the_user() {
    let log = |url| lines(&post(options(Mode::Retry), url, &[], &misnamed()).notices);
    assert!(log("/private/v1/chat/completions").contains("`/chat/completions` are not checked"));
    assert!(log("/model/private/converse-stream").contains("`/model/*/converse-stream`"));
    assert_eq!(log("/v1/files"), "");
}

/// Each way to put the user's text in the place of one key or one value inside `value`.
fn tainted(value: &Value) -> Vec<Value> {
    let mut all = vec![json!("zq private")];
    for (position, item) in value.as_array().into_iter().flatten().enumerate() {
        for variant in tainted(item) {
            all.push(value.clone());
            all.last_mut().unwrap()[position] = variant;
        }
    }
    for (key, member) in value.as_object().into_iter().flatten() {
        for (key, variant) in
            tainted(member).into_iter().map(|v| (key.as_str(), v)).chain([("zq private", json!(1))])
        {
            all.push(value.clone());
            all.last_mut().unwrap()[key] = variant;
        }
    }
    all
}

#[test]
fn no_notice_quotes_the_conversation() {
    let mut options = options(Mode::Fix);
    options.allow_unsafe = true;
    let mut seen = std::collections::HashSet::new();
    for rule in registry::rules() {
        let Ok(mut body) = serde_json::from_str::<Value>(rule.bad.request) else { continue };
        let Some(messages) = body.get("messages").filter(|m| seen.insert(m.to_string())) else {
            continue;
        };
        for variant in tainted(messages) {
            body["messages"] = variant;
            let fixed = post(options.clone(), "/v1/messages", &[], &body);
            for notice in send(Mode::Warn, &body).notices.iter().chain(&fixed.notices) {
                assert!(!notice.to_string().contains("zq"), "{notice}");
            }
        }
    }
    assert!(seen.len() > 20);
}
