//! A request as people have it: in a curl command, a log, a Python literal or a string.

use std::time::{Duration, Instant};

use serde_json::json;

use super::*;

const URL: &str = "https://api.anthropic.com/v1/messages";
const BODY: &str = r#"{"model": "claude-opus-4-8", "max_tokens": 9, "stream": true, "messages": [{"role": "user", "content": "It's 5! \"é😀\"\n$1"}], "tools": [{"type": "bash_20250124", "name": "shell"}]}"#;
const PYTHON: &str = r#"{'model': 'claude-opus-4-8', 'max_tokens': 9, 'stream': True, 'messages': [{'role': 'user', 'content': 'It\'s 5! "é😀"\n$1'}], 'tools': [{'type': 'bash_20250124', 'name': 'shell'}]}"#;
const COMPUTER: &str = r#"{"model": "claude-haiku-4-5", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}], "tools": [{"type": "computer_20250124", "name": "computer", "display_width_px": 9, "display_height_px": 9}]}"#;

fn log_line(options: &str) -> String {
    format!(
        "[2026-12-01 10:00:00 - anthropic._base_client:704 - DEBUG] Request options: {options}\n"
    )
}

fn sdk_options(body: &str) -> String {
    format!(
        "{{'method': 'post', 'url': '/v1/messages', 'headers': {{'x-key': <anthropic.Omit object at 0x1>}}, \
         'timeout': Timeout(connect=5.0, read=600), 'parser': <function f.<locals>.g at 0x2>, 'json_data': {body}}}"
    )
}

/// [`BODY`] in each form.
fn forms() -> Vec<String> {
    let posix = BODY.replace('\'', r"'\''");
    let in_double_quotes = BODY.replace('\\', r"\\").replace('"', "\\\"");
    let chrome = BODY.replace('\\', r"\\").replace('\'', r"\'").replace('!', r"\u0021");
    let firefox = chrome.replace(r"\u0021", r"\041").replace("é😀", r"\xe9\ud83d\ude00");
    let caret = |c: char| if "\"\\{}[]!$".contains(c) { format!("^{c}") } else { c.to_string() };
    let windows: String = in_double_quotes.chars().map(caret).collect();
    let quoted = json!(BODY).to_string();
    let pprint = PYTHON
        .replace(", '", ",\n '")
        .replace(r"'It\'s 5! ", "('It\\'s '\n '5! ")
        .replace("$1'", "$1')");
    vec![
        format!("curl {URL} \\\n  --header \"x-api-key: $KEY\" \\\n  --data '{posix}'\n"),
        format!("$ curl -sS -XPOST --url={URL} -d'{posix}' | jq .\n"),
        format!(
            "#!/bin/sh\n# Don't run this.\nreply=$(curl -x http://proxy:1 \"$BASE/v1/messages\" --json \\ \n '{posix}')\n"
        ),
        format!("curl \"$URL\" -d \"{}\"", in_double_quotes.replace('$', r"\$")),
        format!("curl '{URL}' \\\n  -H 'accept: */*' \\\n  --data-raw $'{chrome}'"),
        format!("curl '{URL}' --compressed -X POST --data-raw $'{firefox}'"),
        format!("curl ^\"{URL}^\" ^\n  -H ^\"accept: */*^\" ^\n  --data-raw ^\"{windows}^\""),
        format!("curl {URL} -d @- <<'EOF'\n{BODY}\nEOF\n"),
        format!("curl {URL} --data-binary @- << EOF | jq\n{}\nEOF\n", BODY.replace('$', r"\$")),
        format!("curl {URL} -d @- <<< '{posix}'"),
        format!("curl {URL} -d '{posix}' # it's broken"),
        format!("me@box:~/curl$ curl {URL} -d '{posix}'"),
        format!("[root@box ~]# KEY='a b' time -p curl {URL} -d '{posix}'"),
        format!("# curl {URL} -d '{{'\nKEY=$OTHER curl {URL} -d '{posix}'"),
        PYTHON.to_owned(),
        pprint,
        BODY.replace("true", "True,  # a comment\n'top_k': NOT_GIVEN")
            .replace("}]}", "},),\n}")
            .replace("\"tools\": [", "\"tools\": ("),
        format!("started\n{}{{\"other\": 1}}\n", log_line(&sdk_options(PYTHON)).repeat(2)),
        sdk_options(&PYTHON.replace("9,", "1,"))
            .replace("'json_data'", "'extra_json': {'max_tokens': 9}, 'json_data'"),
        format!(r#"{{"method": "post", "url": "/v1/messages?beta=true", "json_data": {BODY}}}"#),
        format!(r#"{{"method": "post", "path": "/v1/messages", "body": {BODY}}}"#),
        json!(quoted).to_string(),
        quoted[1..quoted.len() - 1].to_owned(),
        format!(
            "b'{}'",
            chrome.replace(r"\u0021", "!").replace("é😀", r"\xc3\xa9\xf0\x9f\x98\x80")
        ),
        quoted,
    ]
}

#[test]
fn each_form_gets_the_findings_of_its_body_however_it_is_saved() {
    for text in forms() {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [text.clone().into_bytes(), utf16(&text), windows.into_bytes()] {
            let ran = pipe("check --format json", saved);
            assert_eq!(ran.errors(&[]), ["name-fixed /tools/0/name"], "{text}\n{}", ran.err);
            assert_eq!(ran.status, 1, "{text}\n{}", ran.err);
        }
    }
}

#[test]
fn fix_prints_the_body_with_every_value_and_writes_no_file() {
    let expected: Value = serde_json::from_str(&BODY.replace("shell", "bash")).unwrap();
    for text in forms() {
        let folder = Folder::with(&[("a.txt", &text)]);
        assert_eq!(folder.run("fix a.txt").json(), expected, "{text}");
        assert_eq!((folder.run("fix --write a.txt").status, folder.read("a.txt")), (2, text));
    }
}

#[test]
fn explain_finds_the_culprit_in_each_form() {
    for text in forms() {
        let ran = pipe("explain --format json --request - --error tools.0.name:", &text);
        assert_eq!(ran.json()["culprit"]["pointer"], "/tools/0/name", "{text}");
    }
}

#[test]
fn the_url_and_the_headers_are_the_target_unless_a_flag_says_otherwise() {
    let errors = |flags: &str, url: &str, header: &str| {
        let command =
            format!("curl {url} -H 'anthropic-version: 2023-06-01' {header} -d '{COMPUTER}'");
        pipe(&format!("check --format json {flags}"), command).errors(&[]).concat()
    };
    assert_eq!(errors("", URL, ""), "beta-missing /tools/0");
    assert_eq!(errors("", URL, "-H 'Anthropic-Beta: computer-use-2025-01-24'"), "");
    assert_eq!(errors("", URL, "-H \"anthropic-beta: $BETAS\""), "");
    for unread in ["-H \"$BETA\"", "-H @headers.txt", "\"${HEADERS[@]}\"", "-K curlrc"] {
        assert_eq!(errors("", URL, unread), "", "{unread}");
    }
    assert_eq!(errors("", "$BASE/v1/messages", "-H \"x-api-key: $KEY\""), "beta-missing /tools/0");
    assert_eq!(errors("--beta computer-use-2025-01-24", URL, ""), "");
    assert!(errors("", &format!("{URL}/count_tokens"), "").contains("/max_tokens"));
    assert_eq!(
        pipe("betas -", format!("curl {URL} -d '{COMPUTER}'")).out,
        "computer-use-2025-01-24\n"
    );

    let search =
        PYTHON.replace("bash_20250124", "web_search_20250305").replace("shell", "web_search");
    let sent = "[…] Sending HTTP Request: POST https://bedrock-mantle.us-east-1.api.aws/anthropic/v1/messages";
    assert!(
        pipe("check", log_line(&sdk_options(&search)) + sent).out.contains("platform-lacks-tool")
    );
}

#[test]
fn a_finding_names_its_line_in_the_text_and_each_request_of_a_log_is_checked() {
    let lines = |body: &str| body.replace("], ", "],\n");
    for text in [
        format!("curl {URL} \\\n-d '{}'", lines(&BODY.replace('\'', ""))),
        format!("\n{}", lines(PYTHON)),
    ] {
        assert!(pipe("check", &text).out.contains("<stdin>:3:45"), "{text}");
    }
    let others = log_line("{'method': 'get', 'url': '/v1/models'}")
        + &log_line("{'method': 'post', 'url': '/v1/files', 'json_data': {'a': 1}}");
    let log = log_line(&sdk_options(&PYTHON.replace("shell", "bash")))
        + &others
        + &log_line(&sdk_options(PYTHON));
    let ran = pipe("check --format json", log);
    assert_eq!(
        (ran.status, ran.errors(&["line"])),
        (1, vec!["1".into(), "4 name-fixed /tools/0/name".into()])
    );
}

#[test]
fn half_a_surrogate_pair_reaches_the_checker() {
    let expected = pipe("check --format json", BODY.replace('é', r"\ud83d")).errors(&[]);
    assert_eq!(pipe("check --format json", PYTHON.replace('é', r"\ud83d")).errors(&[]), expected);
    assert_ne!(expected, ["name-fixed /tools/0/name"]);
}

#[test]
fn nothing_is_run_or_expanded() {
    let body = BODY.replace("It's", r"'$(touch\ made)$HOME'");
    let folder = Folder::with(&[("a.sh", &format!("curl {URL} -d '{body}'; touch made"))]);
    let content = folder.run("fix a.sh").json()["messages"][0]["content"].to_string();
    assert!(content.starts_with("\"$(touch made)$HOME"), "{content}");
    assert!(!folder.0.path().join("made").exists());
}

#[test]
fn what_cannot_be_read_gets_its_cause() {
    let curl = |data: &str| format!("curl {URL} -H 'x-api-key: SECRET' {data}");
    let texts = [
        (curl("-d @request.json"), "the body is in the file `request.json`"),
        (curl("-d \"$BODY\""), "takes `$BODY` from the shell"),
        (
            curl(&format!("-d '{}'", COMPUTER.replace("\"computer\"", "\"'$NAME'\""))),
            "takes `$NAME`",
        ),
        (curl("-d '{\"model\": "), "is not closed"),
        (curl(&format!("-d ‘{COMPUTER}’")), "curly quotes"),
        (curl(&format!("-d '{COMPUTER}’")), "curly quotes"),
        (format!("client.messages.create(model='m', tools={CLEAN})"), "ANTHROPIC_LOG=debug"),
        (curl("\n-d '{}'"), "has no body"),
        (curl("-d '{\"a\": 1,}'"), "trailing comma"),
        (
            format!("curl https://example.com/v1/chat/completions -d '{COMPUTER}'"),
            "no request of the Messages API",
        ),
        (PYTHON.replace("'user'", "Role('user')"), ":1:85: `Role('user')` is a Python object"),
        (PYTHON.replace("9", "10**5000"), "`10**5000` is a Python object or expression"),
        (
            log_line(&sdk_options(&PYTHON.replace("'user'", "<Role.USER: 'user'>"))),
            "is a Python object",
        ),
        (PYTHON[..54].to_owned(), "not a Python literal"),
        (format!("{{'a': {}", "[".repeat(100_000)), "nested deeper"),
        (
            format!("[INFO] {{\"id\": 1}} sending {COMPUTER} now"),
            "pass only the part from line 1, column 26 to line 1, column 229",
        ),
        (format!("event: x\ndata: {COMPUTER}\n\n"), "from line 2, column 7"),
        (curl(&format!("-d '{PYTHON}'")), "pass only the part from line 1, column 71 to"),
        (format!("kwargs = {PYTHON}"), "other text around the request"),
        (format!("```json\n{}\n```", COMPUTER.replace('{', "{\n")), "Markdown code fence"),
        (format!("body: {}", &COMPUTER[..150]), "from line 1, column 7 on"),
    ];
    for (text, cause) in texts {
        for command in ["check", "fix"] {
            let ran = pipe(command, &text);
            assert!(ran.status == 2 && ran.err.contains(cause), "{command} {cause}: {}", ran.err);
            assert!(!(ran.out + &ran.err).contains("SECRET"));
        }
    }
}

#[test]
fn deep_literals_and_piled_brackets_take_no_time() {
    let started = Instant::now();
    let schema = format!("{}{{}}{}", "{'items': ".repeat(200), "}".repeat(200));
    let tool =
        format!("[{{'name': 'a', 'input_schema': {{'type': 'object', 'items': {schema}}}}}]");
    assert_eq!(pipe("check", tool).status, 0);
    for pile in ["[", "[{a: ", "[\n "] {
        let ran = pipe("check", format!("interactions: {}", pile.repeat(300_000)));
        assert!(ran.status == 2 && ran.err.contains("recursion limit"), "{}", ran.err);
    }
    // Either took minutes.
    assert!(started.elapsed() < Duration::from_secs(30));
}
