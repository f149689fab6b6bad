use serde_json::json;

use super::*;

const EXAMPLE: &str = include_str!("../../examples/faulty-request.json");

#[test]
fn the_readme_example_reads_well() {
    let folder = Folder::with(&[
        ("request.json", EXAMPLE),
        ("toolspec.toml", "rules.model-retired = 'off'"),
    ]);
    let outputs = [
        "check request.json",
        "check --format github request.json",
        "fix --unsafe --diff request.json",
    ]
    .map(|args| {
        let ran = folder.run(args);
        format!("$ toolspec {args}\n{}{}status {}\n", ran.out, ran.err, ran.status)
    });
    assert_snapshot(outputs.join("\n"), "example.txt");
}

#[test]
fn json_has_the_contract_and_the_edits() {
    let ran = pipe("check --format json -", FAULTY);
    let fix = json!({"title": "name it `bash`", "safe": true, "patch": [{"op": "replace", "path": "/0/name", "value": "bash"}], "renames": [{"kind": "tool", "from": "shell", "to": "bash"}]});
    let found = json!({"rule": "name-fixed", "severity": "error", "pointer": "/0/name", "message": "tool `shell`: `name` cannot be `shell`", "help": "write \"bash\"", "fix": fix});
    assert_eq!(
        (ran.status, ran.json()),
        (1, json!({"diagnostics": [found], "required_betas": [], "file": "<stdin>"}))
    );
}

#[test]
fn the_status_says_clean_faulty_or_could_not_run() {
    let warned = r#"[{"type": "later_29990101", "name": "later"}]"#;
    let runs = [
        ("check", CLEAN),
        ("check", warned),
        ("check --deny-warnings", warned),
        ("check", "{"),
        ("check", "{}"),
        ("check", ""),
        ("check --platform moon", CLEAN),
    ];
    assert_eq!(runs.map(|(args, input)| pipe(args, input).status), [0, 0, 1, 2, 2, 2, 2]);
    assert_eq!(
        pipe("check", "{\n  \"a\": 1,\n}").err,
        "error: <stdin>:3:1: not JSON: trailing comma\n"
    );
}

#[test]
fn a_file_as_windows_saves_it_gives_the_same_result() {
    let lines = format!("{FAULTY}\n\n{CLEAN}\n{FAULTY}\n");
    for text in [EXAMPLE, &lines] {
        let crlf = text.replace('\n', "\r\n");
        let expected = pipe("check", text).out;
        for saved in [
            format!("\u{feff}{crlf}").into_bytes(),
            utf16(&crlf),
            format!("{text}\n \n").into_bytes(),
        ] {
            assert_eq!(pipe("check", saved).out, expected);
        }
    }
    assert!(pipe("check", b"[\n\"caf\xe9\"]").err.contains("<stdin>:2: the text is not UTF-8"));
}

#[test]
fn a_bad_line_or_file_does_not_stop_the_rest() {
    let text = format!("{{\"cut\n{{\"tools\": {FAULTY}}}\n\n{{}}\n{CLEAN}\n");
    let ran = pipe("check --format json", &text);
    let lines: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<_> = lines
        .iter()
        .map(|line| (line["line"].as_u64().unwrap(), line["diagnostics"].as_array().map(Vec::len)))
        .collect();
    assert_eq!((ran.status, summary), (2, vec![(1, None), (2, Some(1)), (4, None), (5, Some(0))]));
    let human = pipe("check", &text).out;
    assert!(
        human.contains("<stdin>:2:46")
            && human.contains("name-fixed  error  1")
            && human.contains("2 requests: 1 error, 2 more could not be read"),
        "{human}"
    );

    let ran = Folder::with(&[("b.json", FAULTY)]).run("check missing.json b.json");
    assert!(ran.status == 2 && ran.err.contains("missing.json") && ran.out.contains("b.json:1:36"));
}

#[test]
fn sarif_reads_back() {
    for (files, results, success) in
        [("clean.json", 0, true), ("a%b.json clean.json missing.json", 1, false)]
    {
        let ran = Folder::with(&[("a%b.json", FAULTY), ("clean.json", CLEAN)])
            .run(&format!("check --format sarif {files}"));
        let sarif: serde_sarif::sarif::Sarif = serde_json::from_str(&ran.out).unwrap();
        let run = &sarif.runs[0];
        assert_eq!(
            (
                run.results.as_ref().unwrap().len(),
                run.invocations.as_ref().unwrap()[0].execution_successful
            ),
            (results, success)
        );
        for result in run.results.iter().flatten() {
            let place = result.locations.as_ref().unwrap()[0].physical_location.as_ref().unwrap();
            assert_eq!(
                (
                    place.artifact_location.as_ref().unwrap().uri.as_deref(),
                    place.region.as_ref().unwrap().start_column
                ),
                (Some("a%25b.json"), Some(36))
            );
            assert_eq!(
                result.rule_id.as_ref(),
                Some(&run.tool.driver.rules.as_ref().unwrap()[0].id)
            );
        }
    }
}

#[test]
fn sarif_takes_no_brace_for_a_placeholder() {
    let ran = pipe("check --format sarif", FAULTY.replace("shell", "{0}"));
    let text = ran.json()["runs"][0]["results"][0]["message"]["text"].to_string();
    assert!(text.contains("`{{0}}`"), "{text}");
}

#[test]
fn text_from_a_request_stays_text() {
    let hostile = "\u{1b}[31m\u{9b}2J\u{202e}\n::error::x\r##[error]%0A";
    let request = json!([{"name": hostile, "input_schema": {"type": "object"}, hostile: hostile}, {"type": hostile}]).to_string();
    let commands = [
        "check",
        "check --format json",
        "check --format github",
        "check --format sarif",
        "fix --unsafe --diff",
        "fix --unsafe --diff --format json",
        "cache -",
    ];
    for args in commands {
        let ran = pipe(args, &request);
        let all = ran.out + &ran.err;
        assert!(
            !all.is_empty()
                && !all.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r'])
                && !all.contains("##["),
            "{args}: {all:?}"
        );
        assert!(
            all.lines().all(|line| !line.trim_start().starts_with("::")
                || line.starts_with("::error file=<stdin>,") && !line.contains("%0A")),
            "{args}"
        );
    }
    let pointers = pipe("check --format json", &request).json()["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["pointer"].clone())
        .collect::<Vec<_>>();
    assert!(pointers.contains(&format!("/0/{hostile}").into()));
}

#[test]
fn a_long_line_gives_a_short_excerpt_and_a_flood_is_capped() {
    let long = json!({"messages": [], "system": "é".repeat(5_000_000), "tools": serde_json::from_str::<Value>(FAULTY).unwrap(), "z": "z".repeat(999)});
    let ran = pipe("check", long.to_string());
    assert!(
        ran.out.lines().all(|line| !line.contains(" | ") || line.len() < 300)
            && ran.out.contains("\"shell\"")
            && ran.out.contains(":1:5000045"),
        "{}",
        ran.out
    );

    let flood: Vec<Value> = (0..300)
        .map(|number| json!({"name": format!("a {number}"), "input_schema": {"type": "object"}}))
        .collect();
    let ran = pipe("check", json!(flood).to_string());
    assert_eq!(
        (ran.out.matches("error[").count(), ran.out.contains("250 more findings not shown")),
        (50, true)
    );
}

#[test]
fn colour_obeys_the_environment() {
    let coloured = |variables: &[&str]| {
        let mut command = command(&std::env::temp_dir(), "check");
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, FAULTY.as_bytes()).out.contains('\u{1b}')
    };
    assert_eq!(
        [coloured(&[]), coloured(&["CLICOLOR_FORCE"]), coloured(&["CLICOLOR_FORCE", "NO_COLOR"])],
        [false, true, false]
    );
}

#[test]
fn the_configuration_is_found_upward_and_yields_to_the_body_and_the_flags() {
    let config = include_str!("format-1.toml");
    let tools = r#"[{"type": "browser_toolset_20260801"}, {"type": "gateway_tool"}]"#;
    let body = format!(r#"{{"model": "claude-opus-5", "messages": [], "tools": {tools}}}"#);
    let folder = Folder::with(&[
        ("toolspec.toml", config),
        ("a/b/tools.json", tools),
        ("a/b/body.json", &body),
        ("a/empty.toml", ""),
    ]);
    let rules = |args: &str| {
        let found = finish(
            command(&folder.0.path().join("a/b"), &format!("check --format json {args}")),
            b"",
        )
        .json();
        found["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .map(|found| format!("{} {}", found["severity"], found["rule"]).replace('"', ""))
            .collect::<Vec<_>>()
    };
    assert_eq!(rules("tools.json"), ["warning model-lacks-tool"]);
    assert_eq!((rules("body.json"), rules("--model claude-opus-5 tools.json")), (vec![], vec![]));
    assert_eq!(rules("--config ../empty.toml tools.json"), ["error type-invalid"]);
}

#[test]
fn a_typo_in_the_configuration_has_its_line() {
    let typos = [
        ("\nplatfrom = 'vertex'", "toolspec.toml:2: unknown field `platfrom`"),
        (
            "\u{feff}platform = 'vertx'\r\n",
            "toolspec.toml:1: unknown platform `vertx`; did you mean `vertex`?",
        ),
        (
            "[rules]\n\nname-patern = 'off'",
            "toolspec.toml:3: unknown rule `name-patern`; did you mean `name-pattern`?",
        ),
        ("[rules]\nname-pattern = 'warn'", "toolspec.toml:2: unknown variant `warn`"),
        ("[models]\nprod = 'claude-opus'", "toolspec.toml:2: unknown model `claude-opus`"),
    ];
    for (config, message) in typos {
        let ran = Folder::with(&[("toolspec.toml", config), ("a.json", CLEAN)]).run("check a.json");
        assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn the_api_version_and_the_endpoint_come_from_flags_or_the_configuration() {
    let stub = r#"{"model": "claude-haiku-4-5", "temperature": 0.5, "messages": [{"role": "user", "content": "Hi"}]}"#;
    let status = |config, flags| {
        Folder::with(&[("toolspec.toml", config), ("a.json", stub)])
            .run(&format!("check a.json {flags}"))
            .status
    };
    let runs = [
        ("", "", 0),
        ("", "--endpoint messages", 1),
        ("endpoint = 'messages'", "", 1),
        ("", "--api-version 2026-10-21", 1),
        ("api_version = 2026-10-21", "", 1),
        ("api_version = '2026-10-21'", "--api-version 2023-06-01", 0),
        ("api_version = '2026-10-21'", "--api-version 2999-01-01", 0),
        ("api_version = '2999-01-01'", "", 0),
        ("", "--api-version 2023-06-1", 2),
        ("endpoint = 'message'", "", 2),
    ];
    for (config, flags, expected) in runs {
        assert_eq!(status(config, flags), expected, "{config} {flags}");
    }
}

#[test]
fn github_gets_a_summary_of_what_it_does_not_show() {
    let out = pipe("check --format github", format!("{FAULTY}\n").repeat(12)).out;
    let summary: Vec<_> = out.lines().filter(|line| !line.starts_with("::error ")).collect();
    assert_eq!(
        summary[..5],
        [
            "GitHub shows 10 annotations of each severity; this log has 2 more findings.",
            "",
            "name-fixed  error  12",
            "",
            "Checked 12 requests: 12 errors."
        ]
    );
}

#[test]
fn every_format_counts_the_findings_that_were_left_out() {
    // Each finding's pointer has the long key, so a few thousand fill the room.
    let (key, zeros) = ("k".repeat(4000), ["0"; 3500].join(","));
    let flood = format!(
        r#"{{"name":"a","input_schema":{{"type":"object","$defs":{{"{key}":{{"anyOf":[{zeros}]}}}}}}}}"#
    );
    let omitted = pipe("check --format json", &flood).json()["omitted"].as_u64().unwrap();
    for format in ["human", "github", "sarif"] {
        let out = pipe(&format!("check --format {format}"), &flood).out;
        assert!(out.contains(&format!("{omitted} further findings only counted")), "{format}");
    }
}
