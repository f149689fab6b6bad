//! What a recording shows, and what it does not.

use std::fs;

use serde_json::{Value, json};

use crate::{Ran, message, refusal, toolspec};

const MESSAGES: &str = "https://api.anthropic.com/v1/messages";
const COUNT: &str = "https://api.anthropic.com/v1/messages/count_tokens";
const MODEL: &str = "claude-opus-4-8";
const NO_BASH: &str = "'claude-opus-4-8' does not support tool types: bash_20250124. \
                       Did you mean one of memory_20250818?";

fn body(keys: Value) -> Value {
    let messages = json!([{"role": "user", "content": "private words"}]);
    let mut body = json!({"model": MODEL, "max_tokens": 9, "messages": messages});
    body.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    body
}

fn with_tools(names: &[&str]) -> Value {
    let entry = |id: &&str| json!({"type": id, "name": id.rsplit_once('_').unwrap().0});
    body(json!({"tools": names.iter().map(entry).collect::<Value>()}))
}

fn exchange(url: &str, betas: &str, request: &Value, status: u16, answer: &Value) -> Value {
    let headers = [
        ("anthropic-version", "2023-06-01"),
        ("anthropic-beta", betas),
        ("x-api-key", "private-key"),
    ];
    json!({
        "startedDateTime": "2026-12-01T10:00:00.000Z",
        "request": {
            "method": if request.is_null() { "GET" } else { "POST" },
            "url": url,
            "headers": headers.map(|(name, value)| json!({"name": name, "value": value})),
            "postData": if request.is_null() { json!(null) } else { json!({"text": request.to_string()}) },
        },
        "response": {"status": status, "content": {"text": answer.to_string()}},
    })
}

fn accepted(url: &str, request: &Value) -> Value {
    exchange(url, "", request, 200, &message())
}

fn refused(url: &str, request: &Value, message: &str) -> Value {
    exchange(url, "", request, 400, &refusal(message))
}

fn observe(entries: &[Value], flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.har"), json!({"log": {"entries": entries}}).to_string())
        .unwrap();
    toolspec(folder.path()).args(["observe", "a.har"]).args(flags).output().unwrap().into()
}

/// Each observation as `name verdict`.
fn seen(entries: &[Value]) -> Vec<String> {
    let ran = observe(entries, &[]);
    assert_eq!(ran.status, 0, "{}", ran.err);
    let file: Value = serde_yaml::from_str(&ran.out).unwrap();
    let line = |seen: &Value| {
        let name = ["version", "feature", "header"].iter().find_map(|key| seen[key].as_str());
        format!("{} {}", name.unwrap(), seen["is"].as_str().unwrap())
    };
    file["observations"].as_array().into_iter().flatten().map(line).collect()
}

#[test]
fn a_success_shows_each_thing_that_the_request_used() {
    let mut request = with_tools(&["bash_20250124"]);
    request["thinking"] = json!({"type": "adaptive"});
    request["tools"][0]["strict"] = json!(false);
    let entry =
        exchange(MESSAGES, "compact-2026-01-12,my-own-2026-01-01", &request, 200, &message());
    assert_eq!(
        seen(std::slice::from_ref(&entry)),
        ["bash_20250124 accepted", "compact-2026-01-12 accepted", "thinking-adaptive accepted"]
    );
    let file: Value =
        serde_yaml::from_str(&observe(&[entry], &["--source", "Our logs"]).out).unwrap();
    let expected = json!({"version": "bash_20250124", "model": MODEL, "platform": "anthropic",
        "is": "accepted", "date": "2026-12-01", "source": "Our logs"});
    assert_eq!(file["observations"][0], expected);
}

#[test]
fn a_refusal_counts_for_the_one_thing_that_it_names() {
    let both = with_tools(&["bash_20250124", "memory_20250818"]);
    assert_eq!(seen(&[refused(MESSAGES, &both, NO_BASH)]), ["bash_20250124 refused"]);

    let thinks =
        body(json!({"thinking": {"type": "adaptive"}, "output_config": {"effort": "low"}}));
    let entry = refused(MESSAGES, &thinks, "adaptive thinking is not supported on this model");
    assert_eq!(seen(&[entry]), ["thinking-adaptive refused"]);

    let no_header =
        refusal("Unexpected value(s) `compact-2026-01-12` for the `anthropic-beta` header.");
    let entry = exchange(MESSAGES, "compact-2026-01-12,compact-2026-09-04", &both, 400, &no_header);
    assert_eq!(seen(&[entry]), ["compact-2026-01-12 refused"]);

    let strict = body(json!({"tools": [{"name": "a", "strict": true,
        "input_schema": {"type": "object", "additionalProperties": false}}]}));
    for message in [
        "tools.0.custom.strict: Extra inputs are not permitted",
        "'m' does not support strict tools.",
    ] {
        assert_eq!(seen(&[refused(MESSAGES, &strict, message)]), ["strict refused"]);
    }
}

#[test]
fn any_other_failure_shows_nothing() {
    let both = with_tools(&["bash_20250124", "memory_20250818"]);
    let advisor =
        body(json!({"tools": [{"type": "advisor_20260301", "name": "advisor", "model": MODEL}]}));
    let unknown_tag = "tools.0: Input tag 'advisor_20260301' found using 'type' does not match any of the expected tags: 'custom'";
    let mut entries = vec![
        refused(
            MESSAGES,
            &both,
            "'m' does not support tool types: bash_20250124, memory_20250818.",
        ),
        refused(MESSAGES, &both, "tools.0.bash_20250124.name: Input should be 'bash'"),
        refused(MESSAGES, &both, "prompt is too long: 9 tokens > 8 maximum"),
        // Its header was not sent.
        refused(MESSAGES, &advisor, unknown_tag),
        accepted(
            &format!("{MESSAGES}/batches"),
            &json!({"requests": [{"custom_id": "a", "params": both}]}),
        ),
    ];
    entries.extend(
        [401, 403, 429, 500, 529]
            .map(|status| exchange(MESSAGES, "", &both, status, &refusal(NO_BASH))),
    );
    assert_eq!(seen(&entries), [""; 0]);
}

#[test]
fn the_later_answer_wins_and_on_one_day_the_acceptance() {
    let bash = with_tools(&["bash_20250124"]);
    let mut entries = [refused(MESSAGES, &bash, NO_BASH), accepted(MESSAGES, &bash)];
    assert_eq!(seen(&entries), ["bash_20250124 accepted"]);
    entries[0]["startedDateTime"] = json!("2026-12-02T00:00:00Z");
    assert_eq!(seen(&entries), ["bash_20250124 refused"]);
}

#[test]
fn a_count_is_believed_only_where_it_is_shown_to_judge() {
    let counted = |id| {
        let mut request = with_tools(&[id]);
        request.as_object_mut().unwrap().remove("max_tokens");
        request
    };
    let memory = accepted(COUNT, &counted("memory_20250818"));
    let sent = refused(MESSAGES, &with_tools(&["bash_20250124"]), NO_BASH);
    assert_eq!(seen(std::slice::from_ref(&memory)), [""; 0]);
    let lax = accepted(COUNT, &counted("bash_20250124"));
    assert_eq!(seen(&[memory.clone(), sent.clone(), lax]), ["bash_20250124 refused"]);
    let strict = refused(COUNT, &counted("bash_20250124"), NO_BASH);
    assert_eq!(
        seen(&[memory, sent, strict]),
        ["bash_20250124 refused", "memory_20250818 accepted"]
    );
}

#[test]
fn another_host_counts_only_with_its_platform_and_nothing_private_is_repeated() {
    let bash = with_tools(&["bash_20250124"]);
    let path = "/v1/projects/private-project/locations/x/publishers/anthropic/models/claude-opus-4-8:rawPredict";
    for url in ["https://private.example/v1/messages", &format!("https://private.example{path}")] {
        let entries = [accepted(url, &bash), refused(url, &bash, "private words are wrong")];
        let skipped = observe(&entries, &[]);
        assert!(skipped.status == 2 && skipped.err.contains("--platform"), "{}", skipped.err);
        let counted = observe(&entries, &["--platform", "vertex"]);
        assert!(counted.out.contains("platform: vertex"), "{}", counted.out);
        assert!(!(counted.out + &counted.err + &skipped.err).contains("private"));
    }
    let own = observe(&[accepted(MESSAGES, &bash)], &["--platform", "vertex"]);
    assert!(own.out.contains("platform: anthropic"), "{}", own.out);
}

#[test]
fn a_new_model_of_a_known_line_is_added_and_a_private_name_is_not() {
    let entries = ["claude-opus-99", "claude-opus-99-private"].map(|model| {
        let mut request = with_tools(&["bash_20250124"]);
        request["model"] = model.into();
        accepted(MESSAGES, &request)
    });
    let ran = observe(&entries, &[]);
    let file: Value = serde_yaml::from_str(&ran.out).unwrap();
    assert!(file["models"]["claude-opus-99"]["like"].as_str().unwrap().starts_with("claude-opus-"));
    assert!(!ran.out.contains("private") && ran.err.contains("skipped 1 exchange with a model"));
}

#[test]
fn the_models_api_gives_capabilities_and_a_message_outranks_it() {
    let types = json!({"adaptive": {"supported": false}, "enabled": {"supported": false}});
    let capabilities =
        json!({"thinking": {"types": types}, "effort": {"supported": true, "xhigh": null}});
    let list = json!({"data": [{"id": MODEL, "max_tokens": 7, "capabilities": capabilities}]});
    let entries = [
        exchange("https://api.anthropic.com/v1/models?limit=5", "", &Value::Null, 200, &list),
        accepted(MESSAGES, &body(json!({"thinking": {"type": "adaptive"}}))),
    ];
    assert_eq!(
        seen(&entries),
        ["effort accepted", "thinking-adaptive accepted", "thinking-enabled refused"]
    );
    assert!(observe(&entries, &[]).err.contains("`max_tokens` is 7"));
}

#[test]
fn each_disagreement_with_the_checker_is_listed() {
    let misnamed = body(json!({"tools": [{"name": "a.b", "input_schema": {"type": "object"}}]}));
    let entries = [
        accepted(MESSAGES, &misnamed),
        refused(MESSAGES, &misnamed, "tools.0.custom.name: String should match pattern"),
        refused(MESSAGES, &body(json!({})), "The moon is full."),
    ];
    let err = observe(&entries, &[]).err;
    assert!(
        err.contains("exchange 1: the service accepted it, but `check` reports name-pattern"),
        "{err}"
    );
    assert!(
        err.contains("exchange 3: the service refused it") && !err.contains("exchange 2"),
        "{err}"
    );
}

/// A folder whose configuration names `observed.yaml`, as a shell's redirect leaves it.
fn configured(entries: &[Value], more_config: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.har", json!({"log": {"entries": entries}}).to_string()),
        ("toolspec.toml", format!("observations = ['observed.yaml']\n{more_config}")),
        ("observed.yaml", String::new()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn run(folder: &tempfile::TempDir, args: &str) -> Ran {
    toolspec(folder.path()).args(args.split(' ')).output().unwrap().into()
}

fn on_model(model: &str, mut request: Value) -> Value {
    request["model"] = model.into();
    request
}

#[test]
fn observing_twice_gives_the_same_file() {
    let bash = with_tools(&["bash_20250124"]);
    let mut earlier = accepted(MESSAGES, &bash);
    earlier["startedDateTime"] = json!("2026-03-01T00:00:00Z");
    let mut entries = vec![earlier];
    for model in [MODEL, "claude-opus-99", "prod"] {
        entries.push(refused(MESSAGES, &on_model(model, bash.clone()), NO_BASH));
    }
    let folder = configured(&entries, "models.prod = 'claude-opus-98'");
    let first = run(&folder, "observe a.har");
    assert_eq!(first.out.matches("is: refused").count(), 3, "{}{}", first.out, first.err);
    fs::write(folder.path().join("observed.yaml"), &first.out).unwrap();
    let second = run(&folder, "observe a.har");
    assert_eq!(second.out, first.out);
}

#[test]
fn of_a_new_model_only_what_was_observed_is_held_against_a_request() {
    let bash = on_model("claude-opus-99", with_tools(&["bash_20250124"]));
    let folder = configured(&[refused(MESSAGES, &bash, NO_BASH)], "");
    fs::write(folder.path().join("observed.yaml"), run(&folder, "observe a.har").out).unwrap();
    let check = |request: &Value| {
        fs::write(folder.path().join("a.json"), request.to_string()).unwrap();
        run(&folder, "check a.json")
    };
    let warm = body(json!({"temperature": 0.2, "max_tokens": 900_000}));
    assert_eq!([check(&warm).status, check(&on_model("claude-opus-99", warm)).status], [1, 0]);
    let found = check(&bash).out;
    assert!(found.contains("claude-opus-99 on Claude API does not take"), "{found}");

    let shown = |version| run(&folder, &format!("show {version} --model claude-opus-99")).out;
    assert!(shown("bash_20250124").contains("on anthropic: no."));
    assert!(shown("memory_20250818").contains("unknown (assumed yes"));
}

#[test]
fn a_new_model_is_observed_and_found_again_under_its_cloud_id() {
    let bedrock = "https://bedrock-runtime.us-east-1.amazonaws.com/model/ID/invoke";
    let mantle = "https://bedrock-mantle.us-east-1.api.aws/anthropic/v1/messages";
    let vertex = "https://aiplatform.googleapis.com/v1/publishers/anthropic/models/ID:rawPredict";
    for (url, platform, sent, id) in [
        (bedrock, "bedrock", "us.anthropic.claude-opus-99", "claude-opus-99"),
        (bedrock, "bedrock", "anthropic.claude-opus-99-20990101-v1:0", "claude-opus-99-20990101"),
        (mantle, "bedrock-mantle", "anthropic.claude-opus-99", "claude-opus-99"),
        (vertex, "vertex", "claude-opus-99@20990101", "claude-opus-99-20990101"),
    ] {
        let request = on_model(sent, with_tools(&["bash_20250124"]));
        let folder = configured(&[accepted(&url.replace("ID", sent), &request)], "");
        let observed = run(&folder, "observe a.har").out;
        assert!(observed.contains(&format!("model: {id}, platform: {platform},")), "{observed}");
        fs::write(folder.path().join("observed.yaml"), observed).unwrap();
        let shown =
            run(&folder, &format!("show bash_20250124 --model {sent} --platform {platform}"));
        assert!(shown.out.contains(&format!("{platform}: yes.")), "{}", shown.out);
    }
}

#[test]
fn a_success_counts_unless_its_body_is_another_servers() {
    for (text, counts) in [
        ("<html>Sign in</html>", false),
        (r#"{"message": "Sign in"}"#, false),
        ("event: error\ndata: {}\n\n", false),
        ("event: message_start\ndata: {}\n\n", true),
        ("", true),
    ] {
        let mut entry = accepted(MESSAGES, &with_tools(&["bash_20250124"]));
        entry["response"]["content"]["text"] = text.into();
        let ran = observe(&[entry], &[]);
        assert_eq!(
            (ran.out.contains("accepted"), ran.err.contains("login page")),
            (counts, !counts)
        );
    }
}

#[test]
fn an_accepted_header_or_type_that_the_registry_lacks_is_noted_once() {
    let request = with_tools(&["bash_29990101", "memory_20250818"]);
    let entry = exchange(MESSAGES, "new-2999-01-01,compact-2026-01-12", &request, 200, &message());
    let err = observe(&[entry.clone(), entry], &[]).err;
    assert!(
        err.contains("header `new-2999-01-01`") && err.contains("type `bash_29990101`"),
        "{err}"
    );
    assert_eq!(err.matches("which the registry lacks").count(), 2);
}
