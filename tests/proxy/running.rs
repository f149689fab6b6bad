use std::net::TcpListener;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output};
use std::sync::Arc;

use crate::rig::{BAD_NAME, CALL, JSON, MISNAMED, RESTORED_CALL, Rig, toolspec};

/// Says where its proxy is, as `toolspec proxy` would, and waits for a signal.
const WAITING: &str = r#"trap 'exit 7' TERM; trap 'exit 8' INT; trap 'exit 9' HUP; trap 'exit 10' ALRM
    echo "listening on $ANTHROPIC_BASE_URL"; while :; do sleep 0.05; done"#;

fn run(mock: &str, flags: &[&str], command: &[&str]) -> Command {
    // A background job or `nohup` ignores these, and the command would inherit that. A handler is not inherited.
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGHUP] {
        signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
    }
    let mut run = toolspec();
    run.env("ANTHROPIC_BASE_URL", format!("http://{mock}/base"));
    run.arg("run").args(flags).arg("--").args(command);
    run
}

fn output(command: &[&str], variables: &[(&str, &str)]) -> Output {
    let mock = TcpListener::bind("127.0.0.1:0").unwrap();
    let mock = mock.local_addr().unwrap().to_string();
    run(&mock, &[], command).envs(variables.iter().copied()).output().unwrap()
}

/// What `run` says after its command has had one request repaired.
fn said_after_a_repair(flags: &[&str]) -> String {
    let rig = Rig::with(|mock| run(mock, flags, &["sh", "-c", WAITING]));
    let mut client = rig.post("", MISNAMED);
    let (head, _) = rig.serve("400 Bad Request", "", BAD_NAME);
    assert!(head.starts_with("POST /base/v1/messages"), "{head}");
    rig.serve("200 OK", JSON, CALL);
    assert_eq!(client.message().1, RESTORED_CALL.as_bytes());
    rig.log()
}

#[test]
fn it_retries_in_front_of_the_inherited_url_and_sums_up_at_the_end() {
    let said = said_after_a_repair(&[]);
    assert!(said.starts_with("toolspec: 1 request, 1 repaired, 0 refused\n"), "{said}");
    assert!(said.contains("  repaired [name-pattern]"), "{said}");
    let said = said_after_a_repair(&["--format", "json"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&said).unwrap()["attempts"], 2);
}

#[test]
fn the_log_can_go_to_a_file_which_keeps_what_it_had() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "earlier\n").unwrap();
    let said = said_after_a_repair(&["--log", file.path().to_str().unwrap()]);
    let log = std::fs::read_to_string(&file).unwrap();
    assert!(log.starts_with("earlier\n") && log.contains("repaired [name-pattern]"), "{log}");
    assert_eq!(said.lines().count(), 1, "{said}");
}

#[test]
fn signals_reach_the_command() {
    for (signal, status) in [("-TERM", 7), ("-INT", 8), ("-HUP", 9), ("-ALRM", 10)] {
        let rig = Rig::with(|mock| run(mock, &[], &["sh", "-c", WAITING]));
        // An open connection does not outlast the command.
        let _open = rig.stream(MISNAMED);
        rig.signal_with(signal);
        assert_eq!(rig.wait().0, Some(status), "{signal}");
    }
}

#[test]
fn the_status_is_the_commands_as_a_shell_gives_it() {
    for (command, status) in [
        (&["true"][..], 0),
        (&["sh", "-c", "exit 42"], 42),
        (&["sh", "-c", "kill -KILL $$"], 137),
        (&["/no/such/command"], 127),
        (&["/"], 126),
    ] {
        assert_eq!(output(command, &[]).status.code(), Some(status), "{command:?}");
    }
}

#[test]
fn it_sums_up_and_dies_of_the_interrupt_that_ended_the_command() {
    let output = output(&["sh", "-c", "kill -INT $$"], &[]);
    assert_eq!(output.status.signal(), Some(signal_hook::consts::SIGINT));
    assert!(String::from_utf8_lossy(&output.stderr).contains("sent no request"));
}

#[test]
fn an_ignored_signal_stays_ignored_for_the_command() {
    let mock = TcpListener::bind("127.0.0.1:0").unwrap();
    let upstream = format!("http://{}", mock.local_addr().unwrap());
    let signals = "HUP INT QUIT TERM ALRM USR1 USR2";
    let ignoring = format!(r#"trap '' {signals}; exec "$@""#);
    let surviving = format!("for signal in {signals}; do kill -$signal $$; done; exit 5");
    let mut shell = Command::new("sh");
    shell.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    shell.args(["-c", &ignoring, "sh", env!("CARGO_BIN_EXE_toolspec")]);
    shell.args(["run", "--upstream", &upstream, "--", "sh", "-c", &surviving]);
    assert_eq!(shell.output().unwrap().status.code(), Some(5));
}

#[test]
fn the_arguments_and_standard_output_are_the_commands_alone() {
    let output = output(&["printf", "%s|", "--mode", "a b", "$HOME"], &[]);
    assert_eq!(output.stdout, b"--mode|a b|$HOME|");
    assert!(String::from_utf8_lossy(&output.stderr).contains("sent no request"));
}

#[test]
fn the_command_reaches_the_proxy_past_a_companys() {
    let company = TcpListener::bind("127.0.0.1:0").unwrap();
    let company = format!("http://{}", company.local_addr().unwrap());
    let variables = [("HTTP_PROXY", company.as_str()), ("NO_PROXY", "intranet")];
    let output = output(&["sh", "-c", r#"echo "$NO_PROXY $no_proxy""#], &variables);
    assert_eq!(output.stdout, b"intranet,127.0.0.1 intranet,127.0.0.1\n");
}
