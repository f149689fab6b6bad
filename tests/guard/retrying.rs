use std::cell::Cell;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use toolspec::check::Severity;
use toolspec::guard::{Exchange, Guard, Mode, NoticeKind};
use toolspec::registry;

use crate::{either_or, error_body, is_untouched, misnamed, options, request, tool};

const BAD_NAME: &str = "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'";
const UNRELATED: &str = "Some gateway hiccup";
const NO_CREDIT: &str = "Your credit balance is too low to access the Anthropic API.";

thread_local! {
    static MINUTES: Cell<u64> = const { Cell::new(0) };
}

fn guard() -> Guard {
    let mut options = options(Mode::Retry);
    options.clock = || SystemTime::UNIX_EPOCH + Duration::from_secs(60 * MINUTES.get());
    Guard::new(options)
}

fn begin(guard: &Guard, body: &Value) -> Exchange {
    guard.request("POST", "/v1/messages", &[], body.to_string().as_bytes())
}

/// What is sent after the service has refused `body` with `message`.
fn after_refusal(guard: &Guard, body: &Value, message: &str) -> Option<Exchange> {
    let first = begin(guard, body);
    assert!(is_untouched(&first) || body.get("thread").is_some());
    first.retry(400, &error_body(message), body.to_string().as_bytes())
}

/// The service refuses `body`, and takes its repair.
fn teach(guard: &Guard, body: &Value, message: &str) -> Exchange {
    let second = after_refusal(guard, body, message).unwrap();
    second.answered(200, b"", b"");
    second
}

fn sent(exchange: &Exchange) -> Value {
    serde_json::from_str(exchange.body.as_ref().unwrap()).unwrap()
}

#[test]
fn whatever_the_verdict_nothing_that_the_service_takes_is_changed() {
    let guard = guard();
    for rule in registry::rules() {
        let body = rule.bad.request.as_bytes();
        for _ in 0..2 {
            let exchange = guard.request("POST", "/v1/messages", &[], body);
            let is_as_it_came = exchange.body.is_none() && exchange.headers.is_empty();
            assert!(is_as_it_came && exchange.refusal.is_none(), "{rule}");
            assert!(exchange.retry(200, b"", body).is_none(), "{rule}");
            exchange.answered(200, b"", b"");
        }
    }
}

#[test]
fn only_a_400_with_a_repair_is_sent_again_and_only_once() {
    let (guard, body) = (guard(), misnamed().to_string());
    for status in [401, 404, 413, 429, 500, 529] {
        assert!(begin(&guard, &misnamed()).retry(status, b"", body.as_bytes()).is_none());
    }
    assert!(after_refusal(&guard, &request(json!([])), BAD_NAME).is_none());

    let second = after_refusal(&guard, &misnamed(), BAD_NAME).unwrap();
    let kinds = Vec::from_iter(second.notices.iter().map(|notice| notice.kind));
    assert_eq!(kinds, [NoticeKind::Explanation, NoticeKind::Repair, NoticeKind::Repair]);
    assert!(second.retry(400, &error_body(BAD_NAME), body.as_bytes()).is_none());

    for mode in [Mode::Warn, Mode::Fix] {
        let exchange = begin(&Guard::new(options(mode)), &misnamed());
        assert!(exchange.retry(400, &error_body(BAD_NAME), body.as_bytes()).is_none());
    }
}

#[test]
fn a_signed_request_is_not_sent_again() {
    let (headers, body) =
        ([("authorization", "AWS4-HMAC-SHA256 Signature=0f")], misnamed().to_string());
    let exchange = guard().request("POST", "/v1/messages", &headers, body.as_bytes());
    assert!(exchange.retry(400, &error_body(BAD_NAME), body.as_bytes()).is_none());
    let notices = exchange.answered(400, &error_body(BAD_NAME), body.as_bytes());
    assert!(notices.iter().any(|notice| notice.message.contains("signed")));
}

#[test]
fn a_repair_that_worked_is_made_at_once_and_alike_until_it_expires() {
    let guard = guard();
    let second = teach(&guard, &misnamed(), BAD_NAME);
    MINUTES.set(14);
    let recalled = begin(&guard.clone(), &misnamed());
    assert_eq!((&recalled.body, &recalled.renames), (&second.body, &second.renames));
    recalled.answered(200, b"", b"");
    let moved = request(json!([tool("first", "path"), tool("files.open", "path")]));
    assert_eq!(sent(&begin(&guard, &moved))["tools"][1]["name"], "files_open");
    MINUTES.set(15);
    assert!(is_untouched(&begin(&guard, &misnamed())));
}

#[test]
fn a_lesson_holds_only_for_its_value_model_platform_and_headers() {
    let guard = guard();
    teach(&guard, &misnamed(), BAD_NAME);
    let mut other_model = misnamed();
    other_model["model"] = "claude-opus-5".into();
    assert!(is_untouched(&begin(&guard, &other_model)));
    assert!(is_untouched(&begin(&guard, &request(json!([tool("files:open", "path")])))));
    for (url, headers) in [
        ("https://acme.services.ai.azure.com/anthropic/v1/messages", &[][..]),
        ("/v1/messages", &[("anthropic-beta", "any-names-2099-01-01")]),
    ] {
        assert!(is_untouched(&guard.request(
            "POST",
            url,
            headers,
            misnamed().to_string().as_bytes()
        )));
    }
}

#[test]
fn an_error_that_was_only_repaired_beside_the_cause_changes_no_request() {
    for (message, rescues) in [(BAD_NAME, 1), (UNRELATED, 2)] {
        let guard = guard();
        (0..rescues).for_each(|_| drop(teach(&guard, &misnamed(), message)));
        assert!(begin(&guard, &misnamed()).body.is_some());
        assert!(is_untouched(&begin(&guard, &request(json!([tool("open", "file name")])))));
    }
}

#[test]
fn nothing_is_learned_without_a_success_or_from_a_refusal_that_no_request_shows() {
    let guard = guard();
    for status in [400, 429, 529] {
        after_refusal(&guard, &misnamed(), BAD_NAME).unwrap().answered(status, b"", b"");
    }
    (0..2).for_each(|_| drop(teach(&guard, &misnamed(), NO_CREDIT)));
    assert!(is_untouched(&begin(&guard, &misnamed())));
}

#[test]
fn a_lesson_that_no_message_confirmed_goes_when_such_a_request_is_accepted() {
    let guard = guard();
    for _ in 0..3 {
        teach(&guard, &misnamed(), UNRELATED);
        let next = begin(&guard, &misnamed());
        assert!(is_untouched(&next));
        next.answered(200, b"", b"");
    }
}

#[test]
fn a_remembered_repair_that_is_refused_is_taken_back() {
    let too_long = "prompt is too long: 250000 tokens > 200000 maximum";
    for (message, status, is_kept) in [
        (UNRELATED, 200, false),
        (UNRELATED, 400, false),
        (too_long, 200, false),
        (too_long, 400, true),
        (NO_CREDIT, 400, true),
    ] {
        let (guard, body) = (guard(), misnamed().to_string());
        teach(&guard, &misnamed(), BAD_NAME);
        let recalled = begin(&guard, &misnamed());
        let repaired = recalled.body.as_ref().unwrap().as_bytes();
        let second = recalled.retry(400, &error_body(message), repaired).unwrap();
        assert_eq!(second.body.as_ref(), Some(&body));
        assert!(second.restorer(200, "application/json").is_none());
        assert!(second.retry(400, &error_body(BAD_NAME), body.as_bytes()).is_none());
        let notices = second.answered(status, &error_body(BAD_NAME), body.as_bytes());
        assert!(notices.iter().all(|notice| notice.kind != NoticeKind::Skipped), "{notices:?}");
        assert_eq!(begin(&guard, &misnamed()).body.is_some(), is_kept, "{message} {status}");
    }
}

#[test]
fn a_remembered_header_is_taken_back_too() {
    let computer = json!({"type": "computer_20251124", "name": "computer", "display_width_px": 8, "display_height_px": 8});
    let (guard, body) = (guard(), request(json!([computer])));
    (0..2).for_each(|_| drop(teach(&guard, &body, UNRELATED)));
    let recalled = begin(&guard, &body);
    assert_eq!(recalled.headers, [("anthropic-beta", "computer-use-2025-11-24".into())]);
    let second = recalled.retry(400, &error_body(UNRELATED), body.to_string().as_bytes()).unwrap();
    assert_eq!((second.body, second.headers), (None, vec![("anthropic-beta", String::new())]));
}

#[test]
fn a_warning_that_the_second_refusal_confirms_joins_the_next_repair() {
    let (guard, mut body) = (guard(), misnamed());
    body["model"] = "claude-sonnet-4-5".into();
    body["max_tokens"] = 4000.into();
    body["thinking"] = json!({"type": "enabled", "budget_tokens": 2000.0});
    let second = after_refusal(&guard, &body, BAD_NAME).unwrap();
    let refusal = error_body("thinking.enabled.budget_tokens: Input should be a valid integer");
    let notices = second.answered(400, &refusal, second.body.as_ref().unwrap().as_bytes());
    assert_eq!(Vec::from_iter(notices.iter().map(|notice| notice.kind)), [NoticeKind::Explanation]);

    let rescued = teach(&guard, &body, BAD_NAME);
    assert!(sent(&rescued)["thinking"]["budget_tokens"].is_u64());
    assert_eq!(begin(&guard, &body).body, rescued.body);
}

#[test]
fn an_exact_copy_of_a_tool_is_removed_and_a_namesake_is_not() {
    let message = "tools: Tool names must be unique.";
    for name in ["search", "crm.search"] {
        let copies = request(json!([tool(name, "query"), tool(name, "query")]));
        let second = after_refusal(&guard(), &copies, message).unwrap();
        assert_eq!(sent(&second)["tools"].as_array().unwrap().len(), 1);
        assert!(!second.report.unwrap().has_errors());

        let namesakes = request(json!([tool(name, "query"), tool(name, "id")]));
        let second = after_refusal(&guard(), &namesakes, message);
        assert!(second.is_none_or(|second| second.report.unwrap().has_errors()), "{name}");
    }
    for rule in ["toolset-duplicate", "mcp-toolset-duplicate"] {
        let body = serde_json::from_str(registry::rule(rule).unwrap().bad.request).unwrap();
        let second = after_refusal(&guard(), &body, message).unwrap();
        assert_eq!(sent(&second)["tools"].as_array().unwrap().len(), 1, "{rule}");
    }
}

#[test]
fn the_memory_is_bounded() {
    let guard = guard();
    let body = |number| request(json!([tool(&format!("tool.{number}"), "path")]));
    (0..=1024).for_each(|number| drop(teach(&guard, &body(number), BAD_NAME)));
    assert!(is_untouched(&begin(&guard, &body(0))) && !is_untouched(&begin(&guard, &body(1))));
}

#[test]
fn a_warning_is_repaired_only_if_the_message_confirms_its_rule() {
    let mut options = options(Mode::Retry);
    options
        .check
        .severities
        .insert(registry::rule("name-pattern").unwrap(), Some(Severity::Warning));
    let (guard, body) = (Guard::new(options), request(json!([tool("files.open", "path")])));
    assert!(after_refusal(&guard, &body, "max_tokens: Field required").is_none());
    assert_eq!(sent(&teach(&guard, &body, BAD_NAME))["tools"][0]["name"], "files_open");
    assert!(begin(&guard, &body).body.is_some());
}

#[test]
fn a_root_combinator_is_merged_unless_the_tool_is_strict() {
    let message = "tools.0.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level";
    let mut body = request(json!([either_or("search")]));
    let second = after_refusal(&guard(), &body, message).unwrap();
    assert!(!second.report.unwrap().has_errors());

    body["tools"] = json!([either_or("strict"), either_or("plain")]);
    body["tools"][0]["strict"] = true.into();
    let tools = sent(&after_refusal(&guard(), &body, message).unwrap())["tools"].take();
    let is_merged = |position: usize| tools[position]["input_schema"].get("anyOf").is_none();
    assert_eq!([is_merged(0), is_merged(1)], [false, true]);
}

#[test]
fn the_names_of_a_thread_are_restored_by_a_guard_that_never_saw_them() {
    let mut create = request(json!([either_or("crm.search")]));
    create["thread"] = json!({"type": "create"});
    let renamed = sent(&teach(&guard(), &create, BAD_NAME))["tools"][0].take();
    let mut keys = renamed["input_schema"]["properties"].as_object().unwrap().keys();
    let filter = keys.find(|key| key.contains("filter")).unwrap();
    let call = |name: &Value, key: &str| {
        json!({"content": [{"type": "tool_use", "name": name, "input": {key: 1}},
                           {"type": "tool_use", "name": "crm_search", "input": {"_filter": 1}}]})
    };

    let next = json!({"model": "claude-opus-4-8", "max_tokens": 64, "messages": [{"role": "user", "content": "Go on."}],
                      "thread": {"type": "continue", "previous_message_id": "msg_1"}});
    let exchange = begin(&guard(), &next);
    assert!(exchange.body.is_none() && exchange.headers.is_empty());
    let mut restorer = exchange.restorer(200, "application/json").unwrap();
    restorer.push(call(&renamed["name"], filter).to_string().as_bytes());
    assert_eq!(restorer.finish(), call(&json!("crm.search"), "$filter").to_string().as_bytes());
}

#[test]
fn a_thread_gets_no_name_that_cannot_be_undone_from_itself() {
    let mut create = request(
        json!([{"type": "bash_20250124", "name": "shell"}, tool(&"a.".repeat(64), "path")]),
    );
    create["thread"] = json!({"type": "create"});
    assert!(after_refusal(&guard(), &create, BAD_NAME).is_none_or(|second| second.body.is_none()));
}

#[test]
fn a_batch_goes_as_it_came_and_the_log_says_why() {
    let batch = json!({"requests": [{"custom_id": "one", "params": misnamed()}]}).to_string();
    let exchange = guard().request("POST", "/v1/messages/batches", &[], batch.as_bytes());
    assert!(is_untouched(&exchange));
    let notices = exchange.answered(200, b"", b"");
    assert!(notices.last().unwrap().message.contains("too late for `retry`"), "{notices:?}");
}
