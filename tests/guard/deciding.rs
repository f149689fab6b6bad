use serde_json::{Value, json};
use toolspec::check::Severity;
use toolspec::guard::{Exchange, Guard, Mode, NoticeKind};

use crate::{gzip, is_untouched, misnamed, options, post, request, send, tool};

fn sent(exchange: &Exchange) -> Value {
    serde_json::from_str(exchange.body.as_ref().unwrap()).unwrap()
}

fn has_errors(exchange: &Exchange) -> bool {
    exchange.report.as_ref().unwrap().has_errors()
}

fn has(exchange: &Exchange, kind: NoticeKind) -> bool {
    exchange.notices.iter().any(|notice| notice.kind == kind)
}

fn advisor() -> Value {
    json!({"type": "advisor_20260301", "name": "advisor", "model": "claude-opus-4-8"})
}

#[test]
fn a_valid_request_is_untouched_in_every_mode() {
    for &mode in Mode::ALL {
        let exchange = send(mode, &request(json!([tool("open", "path")])));
        assert!(is_untouched(&exchange) && !has_errors(&exchange) && exchange.notices.is_empty());
    }
}

#[test]
fn what_cannot_be_judged_is_forwarded() {
    let (faulty, deep) = (misnamed().to_string(), "[".repeat(1000));
    for &mode in Mode::ALL {
        let guard = Guard::new(options(mode));
        for body in [&b""[..], b"{", b"\x1f\x8b\x08", br#"{"a":1,"a":2}"#, b"7", deep.as_bytes()] {
            let exchange = guard.request("POST", "/v1/messages", &[], body);
            assert!(is_untouched(&exchange) && has(&exchange, NoticeKind::Skipped));
        }
        for (method, url) in [("GET", "/v1/messages/batches"), ("POST", "/v1/files")] {
            assert!(!guard.judges(method, url));
            assert!(is_untouched(&guard.request(method, url, &[], faulty.as_bytes())));
        }
    }
}

#[test]
fn warn_only_reports() {
    let exchange = send(Mode::Warn, &misnamed());
    assert!(is_untouched(&exchange) && has_errors(&exchange));
    assert_eq!(exchange.notices[0].kind, NoticeKind::Finding);
}

#[test]
fn a_refusal_names_the_tool_the_rule_and_the_remedy() {
    let exchange = send(Mode::Refuse, &request(json!([tool("files.open", "path")])));
    let refusal: Value = serde_json::from_str(exchange.refusal.as_ref().unwrap()).unwrap();
    assert_eq!(refusal["type"], "error");
    assert_eq!(refusal["error"]["type"], "invalid_request_error");
    let error = &exchange.report.unwrap().diagnostics[0];
    let remedy = error.help.as_ref().unwrap_or(&error.fix.as_ref().unwrap().title);
    for part in ["`files.open`", error.rule.id, remedy] {
        assert!(refusal["error"]["message"].as_str().unwrap().contains(part), "{refusal}");
    }
}

#[test]
fn fix_renames_and_only_then_asks_for_a_plain_response() {
    let exchange = send(Mode::Fix, &misnamed());
    let renamed = &sent(&exchange)["tools"][0];
    assert_eq!(renamed["name"], "files_open");
    assert!(renamed["input_schema"]["properties"].get("file_name").is_some());
    assert_eq!(exchange.headers, [("accept-encoding", "identity".to_owned())]);
    assert!(!has_errors(&exchange) && exchange.restorer(429, "application/json").is_none());

    let foreign =
        json!({"type": "function", "function": {"name": "a", "parameters": {"type": "object"}}});
    let exchange = send(Mode::Fix, &request(json!([foreign])));
    assert!(exchange.body.is_some() && exchange.headers.is_empty());
}

#[test]
fn counting_tokens_gets_the_same_repair() {
    let mut body = misnamed();
    body.as_object_mut().unwrap().remove("max_tokens");
    let exchange = post(options(Mode::Fix), "/v1/messages/count_tokens", &[], &body);
    assert_eq!(sent(&exchange)["tools"], sent(&send(Mode::Fix, &misnamed()))["tools"]);
    assert!(!has_errors(&exchange));
}

#[test]
fn a_missing_beta_joins_those_that_are_sent() {
    let headers = [("anthropic-beta", "one"), ("anthropic-beta", "two")];
    let exchange = post(options(Mode::Fix), "/v1/messages", &headers, &request(json!([advisor()])));
    assert_eq!(
        exchange.headers,
        [("anthropic-beta", "one,two,advisor-tool-2026-03-01".to_owned())]
    );
    assert!(exchange.body.is_none() && !has_errors(&exchange));
}

#[test]
fn a_repair_brings_the_beta_that_it_needs() {
    let old = json!({"type": "computer_20250124", "name": "computer",
                     "display_width_px": 800, "display_height_px": 600});
    let mut options = options(Mode::Fix);
    options.allow_unsafe = true;
    let headers = [("anthropic-beta", "computer-use-2025-01-24")];
    let mut body = request(json!([old]));
    body["model"] = "claude-opus-4-7".into();
    let exchange = post(options, "/v1/messages", &headers, &body);
    assert_eq!(sent(&exchange)["tools"][0]["type"], "computer_20251124");
    let betas = "computer-use-2025-01-24,computer-use-2025-11-24";
    assert_eq!(exchange.headers, [("anthropic-beta", betas.to_owned())]);
    assert!(!has_errors(&exchange));
}

#[test]
fn a_conflicting_beta_goes_only_with_unsafe() {
    let mut body = request(json!([{"type": "browser_toolset_20260801"}]));
    body["model"] = "claude-opus-5".into();
    let headers = [("anthropic-beta", "fine-grained-tool-streaming-2025-05-14")];
    let mut options = options(Mode::Fix);
    assert!(is_untouched(&post(options.clone(), "/v1/messages", &headers, &body)));
    options.allow_unsafe = true;
    let exchange = post(options, "/v1/messages", &headers, &body);
    assert_eq!(exchange.headers, [("anthropic-beta", String::new())]);
}

#[test]
fn a_signed_request_is_never_changed() {
    let headers = [("authorization", "AWS4-HMAC-SHA256 Signature=0f")];
    let exchange = post(options(Mode::Fix), "/v1/messages", &headers, &misnamed());
    assert!(
        is_untouched(&exchange) && has_errors(&exchange) && has(&exchange, NoticeKind::Skipped)
    );
}

#[test]
fn nothing_is_renamed_in_a_batch() {
    let foreign =
        json!({"type": "function", "function": {"name": "a", "parameters": {"type": "object"}}});
    let params = request(json!([tool("files.open", "path"), foreign]));
    let batch = json!({"requests": [{"custom_id": "one", "params": params}]});
    let exchange = post(options(Mode::Fix), "/v1/messages/batches", &[], &batch);
    let tools = &sent(&exchange)["requests"][0]["params"]["tools"];
    assert_eq!((&tools[0]["name"], &tools[1]["name"]), (&json!("files.open"), &json!("a")));
    assert!(exchange.renames.is_empty() && has(&exchange, NoticeKind::Skipped));
    assert!(exchange.answered(200, b"", b"").is_empty());
}

#[test]
fn two_different_tools_of_one_name_keep_their_error() {
    for name in ["search", "crm.search"] {
        let mut options = options(Mode::Fix);
        options.allow_unsafe = true;
        let body = request(json!([tool(name, "query"), tool(name, "id")]));
        let exchange = post(options, "/v1/messages", &[], &body);
        assert!(has_errors(&exchange), "{:?}", exchange.body);
    }
}

#[test]
fn a_compressed_request_is_read_and_its_repair_goes_plain() {
    let body = gzip(&misnamed().to_string());
    let post = |options, encoding, body| {
        Guard::new(options).request("POST", "/v1/messages", &[("Content-Encoding", encoding)], body)
    };
    let exchange = post(options(Mode::Fix), "gzip", &body);
    assert_eq!(sent(&exchange)["tools"][0]["name"], "files_open");
    assert!(exchange.headers.contains(&("content-encoding", String::new())));

    let mut small = options(Mode::Fix);
    small.max_decoded_bytes = 100;
    for (exchange, why) in [
        (post(small, "gzip", &body), "too large once decoded"),
        (post(options(Mode::Fix), "gzip", &body[..body.len() - 4]), "cut"),
        (post(options(Mode::Fix), "br", &body), "neither gzip nor deflate"),
    ] {
        assert!(is_untouched(&exchange) && exchange.notices[0].message.contains(why), "{why}");
    }
}

#[test]
fn bedrocks_messages_route_takes_the_claude_apis_form() {
    let url = "https://bedrock-runtime.us-east-1.amazonaws.com/anthropic/v1/messages";
    let computer = json!({"type": "computer_20251124", "name": "computer",
                          "display_width_px": 800, "display_height_px": 600});
    let mut body = request(json!([computer]));
    (body["model"], body["stream"]) = ("us.anthropic.claude-sonnet-4-6".into(), true.into());
    let headers =
        [("anthropic-version", "2023-06-01"), ("anthropic-beta", "computer-use-2025-11-24")];
    let report = post(options(Mode::Refuse), url, &headers, &body).report.unwrap();
    assert!(report.diagnostics.iter().all(|found| found.severity == Severity::Note), "{report}");

    let exchange = post(options(Mode::Fix), url, &headers[..1], &body);
    assert_eq!(
        (exchange.body, exchange.headers),
        (None, vec![(headers[1].0, headers[1].1.into())])
    );
}

#[test]
fn a_version_newer_than_the_registry_makes_an_unknown_key_a_warning() {
    let mut body = request(json!([{"type": "bash_20250124", "name": "bash"}]));
    body["tools"][0]["invented"] = true.into();
    let is_refused = |version| {
        let headers = [("anthropic-version", version)];
        post(options(Mode::Refuse), "/v1/messages", &headers, &body).refusal.is_some()
    };
    assert!(is_refused("2023-06-01") && !is_refused("2099-01-01"));
}

#[test]
fn an_unknown_mode_is_an_error_that_lists_the_modes() {
    let error: Box<dyn std::error::Error> = "block".parse::<Mode>().unwrap_err().into();
    assert!(error.to_string().contains("`retry`"), "{error}");
}

#[test]
fn a_tool_beyond_repair_is_withheld_on_request_unless_it_is_chosen() {
    let broken = |name| json!({"name": name, "input_schema": {"type": "object", "properties": {"a": {"type": 7}}}});
    let mut body = request(json!([broken("one"), tool("good", "path"), broken("two")]));
    assert!(is_untouched(&send(Mode::Fix, &body)));

    let mut options = options(Mode::Fix);
    options.withhold = true;
    let exchange = post(options.clone(), "/v1/messages", &[], &body);
    assert_eq!(sent(&exchange)["tools"], json!([tool("good", "path")]));
    assert_eq!(exchange.withheld, ["one", "two"]);
    assert!(has(&exchange, NoticeKind::Withheld) && !has_errors(&exchange));

    body["tool_choice"] = json!({"type": "tool", "name": "one"});
    assert_eq!(post(options, "/v1/messages", &[], &body).withheld, ["two"]);
}
