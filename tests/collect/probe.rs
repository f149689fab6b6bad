//! What a probe spends, and what it keeps.

use std::fs;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use toolspec::registry::{self, Support};

use crate::mock::{Mock, Reply};
use crate::{Ran, message, refusal, toolspec};

const KEY: &str = "fake-key-for-a-mock";
const MODEL: &str = "claude-opus-5-5";

fn success(_: usize) -> Reply {
    (200, "", message())
}

struct Rig {
    mock: Mock,
    folder: TempDir,
}

impl Rig {
    fn new(answer: impl Fn(usize) -> Reply + Send + 'static) -> Self {
        Self { mock: Mock::start(answer), folder: tempfile::tempdir().unwrap() }
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = toolspec(self.folder.path());
        command.args(["probe", "--upstream", &self.mock.url, "--out", "a.har", "--model", MODEL]);
        command.args(flags.split_whitespace()).env("ANTHROPIC_API_KEY", KEY);
        command
    }

    fn probe(&self, flags: &str) -> Ran {
        self.command(flags).output().unwrap().into()
    }

    fn recording(&self) -> String {
        fs::read_to_string(self.folder.path().join("a.har")).unwrap()
    }

    fn recorded(&self) -> usize {
        let har: Value = serde_json::from_str(&self.recording()).unwrap();
        har["log"]["entries"].as_array().unwrap().len()
    }
}

#[test]
fn it_sends_nothing_without_yes_and_then_what_it_announced() {
    let rig = Rig::new(success);
    let plan = rig.probe("--rules");
    assert!(plan.status == 0 && rig.mock.received().is_empty(), "{}", plan.err);
    assert!(plan.out.contains("examples of rules") && !rig.folder.path().join("a.har").exists());

    assert_eq!(rig.probe("--rules --yes").status, 0);
    let announced: usize = plan.out.split(' ').next().unwrap().parse().unwrap();
    let received = rig.mock.received();
    assert_eq!((received.len(), rig.recorded()), (announced, announced));
    assert!(received[0].head.starts_with("get /v1/models") && !rig.recording().contains(KEY));
    for request in &received[1..] {
        assert!(request.head.contains(&format!("x-api-key: {KEY}")));
        assert_eq!(request.body["model"], MODEL);
        let is_count = request.head.contains("count_tokens");
        assert!(is_count || request.body["max_tokens"].as_u64().is_some_and(|tokens| tokens <= 1));
        let text = request.body.to_string();
        assert!(!text.contains("\"signature\"") && !text.contains("server_tool_use"), "{text}");
    }
}

#[test]
fn under_a_limit_it_starts_with_what_is_not_known() {
    let rig = Rig::new(success);
    assert_eq!(rig.probe("--yes --max-requests 2").status, 0);
    let received = rig.mock.received();
    assert_eq!(received.len(), 2);
    let (model, platform) = (registry::model(MODEL).unwrap(), registry::default_platform());
    let is_open = |version: &&&registry::ToolVersion| {
        matches!(version.support.on(model, platform), Support::Unknown | Support::Disputed)
    };
    let first_open = registry::versions().iter().find(is_open);
    assert_eq!(received[1].body["tools"][0]["type"].as_str(), first_open.map(|version| version.id));
}

#[test]
fn it_stops_at_a_refused_key_and_leaves_an_earlier_recording() {
    let rig = Rig::new(|_| (401, "", refusal(&format!("invalid x-api-key {KEY}"))));
    let ran = rig.probe("--yes");
    assert!(ran.status == 2 && ran.err.contains("refused the key"), "{}", ran.err);
    assert!(rig.mock.received().len() == 1 && !(rig.recording() + &ran.err).contains(KEY));

    fs::write(rig.folder.path().join("a.har"), "earlier").unwrap();
    rig.probe("--yes");
    assert_eq!(rig.recording(), "earlier");
}

#[test]
fn it_spends_nothing_without_a_key_or_a_place_for_the_recording() {
    let rig = Rig::new(success);
    let ran = Ran::from(rig.command("--yes").env_remove("ANTHROPIC_API_KEY").output().unwrap());
    assert!(ran.status == 2 && ran.err.contains("ANTHROPIC_API_KEY is not set"), "{}", ran.err);
    fs::create_dir(rig.folder.path().join("a.har")).unwrap();
    assert_eq!(rig.probe("--yes").status, 2);
    assert!(rig.mock.received().is_empty());
}

#[test]
fn it_waits_as_long_as_the_service_asks_and_sends_the_request_again() {
    let busy =
        |number| if number == 1 { (429, "retry-after: 2\r\n", json!({})) } else { success(0) };
    let rig = Rig::new(busy);
    assert_eq!(rig.probe("--yes --max-requests 3").status, 0);
    let [_, first, again] = &rig.mock.received()[..] else { panic!("not three requests") };
    assert!(first.body == again.body && again.at - first.at >= Duration::from_secs(2));
}

#[test]
fn it_asks_no_more_about_a_model_that_is_not_there() {
    let rig = Rig::new(|_| (404, "", json!({"error": {"type": "not_found_error"}})));
    let ran = rig.probe("--yes --max-requests 9");
    assert!(ran.err.contains(&format!("does not offer {MODEL}")), "{}", ran.err);
    assert_eq!((ran.status, rig.mock.received().len()), (2, 2));
}

#[test]
fn a_run_that_learns_nothing_fails_with_its_cause_and_leaves_an_earlier_recording() {
    let no_credit = refusal("Your credit balance is too low to access the Anthropic API.");
    for (status, body, cause) in [
        (400, no_credit, ""),
        (400, refusal("The moon is full."), "status 400"),
        (302, json!(""), "302"),
        (403, refusal("revoked"), "403"),
        (404, json!("<html>"), "404"),
        (200, json!("<html>"), "login page"),
    ] {
        for flags in ["--yes", "--yes --max-requests 4"] {
            // The list of models is free.
            let body = body.clone();
            let rig =
                Rig::new(move |at| if at == 0 { success(0) } else { (status, "", body.clone()) });
            fs::write(rig.folder.path().join("a.har"), "earlier").unwrap();
            let ran = rig.probe(flags);
            assert!(ran.status == 2 && ran.err.contains(cause), "{status}: {}", ran.err);
            assert!(!ran.err.contains("does not offer") && rig.recording() == "earlier");
        }
    }
}

#[test]
fn a_key_that_is_revoked_midway_ends_the_run() {
    let rig = Rig::new(|at| if at < 3 { success(0) } else { (403, "", refusal("revoked")) });
    let ran = rig.probe("--yes");
    assert!(ran.status == 2 && ran.err.contains("keeps answering 403"), "{}", ran.err);
    assert_eq!(rig.recorded(), rig.mock.received().len());
}

#[test]
fn a_configured_name_and_a_new_cloud_id_are_sent_as_they_are() {
    for (name, platform) in [("prod", "anthropic"), ("us.anthropic.claude-opus-99", "bedrock")] {
        let rig = Rig::new(success);
        fs::write(rig.folder.path().join("toolspec.toml"), "models.prod = 'claude-opus-4-8'")
            .unwrap();
        let ran = rig.probe(&format!("--yes --model {name} --platform {platform}"));
        assert_eq!(ran.status, 0, "{}", ran.err);
        let received = rig.mock.received();
        assert!(received.iter().any(|it| it.body["model"] == name || it.head.contains(name)));
    }
}

#[test]
fn a_cloud_gets_its_own_envelope() {
    let rig = Rig::new(success);
    assert_eq!(rig.probe("--yes --platform bedrock").status, 0);
    for request in rig.mock.received() {
        assert!(request.head.starts_with(&format!("post /model/anthropic.{MODEL}/invoke ")));
        assert!(
            request.head.contains("authorization: bearer")
                && !request.head.contains("anthropic-beta")
        );
        assert!(request.body["anthropic_version"].is_string() && request.body["model"].is_null());
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_what_was_answered() {
    let (reached, has_reached) = std::sync::mpsc::channel();
    let rig = Rig::new(move |number| {
        if number == 3 {
            reached.send(()).unwrap();
            std::thread::sleep(Duration::from_secs(60));
        }
        success(number)
    });
    let quiet = std::process::Stdio::null;
    let mut child = rig.command("--yes").stdout(quiet()).stderr(quiet()).spawn().unwrap();
    has_reached.recv_timeout(Duration::from_secs(60)).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!((child.wait().unwrap().code(), rig.recorded()), (Some(2), 3));
}
