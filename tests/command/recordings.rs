//! Recorded traffic, and folders of it.

use serde_json::json;

use super::*;

/// The second exchange of each has one fault, at this line.
const RECORDINGS: [(&str, usize); 7] = [
    ("browser.har", 24),
    ("go.yaml", 13),
    ("parsed-body.yaml", 22),
    ("r.yml", 12),
    ("ruby.json", 15),
    ("ruby.yml", 16),
    ("vcrpy.yaml", 15),
];

fn recording(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command/recordings");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn a_finding_names_its_file_line_and_exchange() {
    for (name, line) in RECORDINGS {
        let text = recording(name);
        let folder = Folder::with(&[(name, &text)]);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for saved in [text.clone().into_bytes(), utf16(&text), windows.into_bytes()] {
            let ran = pipe("check --format json", saved);
            assert_eq!(
                ran.errors(&["exchange"]),
                ["2 name-fixed /tools/0/name"],
                "{name}: {}",
                ran.err
            );
        }
        let ran = folder.run(&format!("check {name}"));
        let place = format!("{name}:{line}:");
        assert!(ran.out.contains("]: exchange 2: ") && ran.out.contains(&place), "{}", ran.out);
        assert!(!ran.out.contains("`toolspec fix`"));
        assert!(ran.status == 1 && ran.err.starts_with("note: skipped 1 exchange"), "{}", ran.err);
    }
}

#[test]
fn fix_says_that_it_leaves_a_recording_alone() {
    for (name, _) in RECORDINGS {
        let folder = Folder::with(&[(name, &recording(name))]);
        let ran = folder.run(&format!("fix --write {name}"));
        assert!(ran.status == 2 && ran.err.contains("does not rewrite a recording"), "{}", ran.err);
        assert_eq!(folder.read(name), recording(name));
    }
}

#[test]
fn the_target_comes_from_each_exchange_unless_a_flag_says_otherwise() {
    let messages = json!([{"role": "user", "content": "Hi"}]);
    let computer = json!({"type": "computer_20250124", "name": "computer", "display_width_px": 9, "display_height_px": 9});
    let body = json!({"model": "claude-haiku-4-5", "max_tokens": 9, "messages": messages, "tools": [computer]});
    let old_bash = json!({"anthropic_version": "bedrock-2023-05-31", "max_tokens": 9, "messages": messages, "tools": [{"type": "bash_20241022", "name": "bash"}]});
    let (url, version, beta) = (
        "https://api.anthropic.com/v1/messages",
        ["anthropic-version", "2023-06-01"],
        "computer-use-2025-01-24",
    );
    let exchanges = json!([
        {"url": url, "headers": [version], "body": body},
        {"url": url, "headers": [version, ["Anthropic-Beta", format!("other, {beta}")]], "body": body.to_string()},
        {"url": url, "headers": {"content-type": "application/json"}, "body": body},
        {"url": "https://bedrock-runtime.us-east-1.amazonaws.com/model/us.anthropic.claude-opus-4-8/invoke", "body": old_bash},
    ]);
    let errors = |flags| {
        pipe(&format!("check --format json {flags}"), exchanges.to_string()).errors(&["exchange"])
    };
    let found = errors("");
    assert_eq!(found[..3], ["1 beta-missing /tools/0", "2", "3"]);
    assert!(found[3].starts_with("4 model-lacks-tool"), "{found:?}");
    assert_eq!(errors("--beta computer-use-2025-01-24")[0], "1");

    let lines: String =
        exchanges.as_array().unwrap()[..3].iter().map(|one| format!("{one}\n")).collect();
    assert_eq!(pipe("check --format json", &lines).errors(&["line"]), found[..3]);
    assert_eq!(pipe("betas -", &lines).out, format!("{beta}\n"));
}

#[test]
fn a_bad_exchange_does_not_stop_the_rest() {
    let text = recording("vcrpy.yaml")
        .replace("api.openai.com/v1/chat/completions", "gateway/v1/messages");
    let ran = pipe("check", text.replacen("'{", "'{,", 1));
    assert!(ran.status == 2 && ran.out.contains("exchange 2: "));
    assert!(ran.err.starts_with("error: <stdin>:3: exchange 1: not JSON"), "{}", ran.err);
    assert!(pipe("check", text.replace("    method", "  - method")).err.contains("not YAML"));
}

#[test]
fn yaml_aliases_cannot_blow_up() {
    let text =
        format!("big: &a {}\ninteractions: [{}]\n", "a".repeat(100_000), ["*a"; 1000].join(","));
    assert!(pipe("check", text).err.contains("its aliases expand too far"));
}

#[test]
fn a_folder_is_searched_and_what_is_no_request_is_skipped() {
    let cassette = recording("go.yaml");
    let folder = Folder::with(&[
        ("tests/b/one.yaml", &cassette),
        ("tests/a.JSON", CLEAN),
        ("tests/package.json", "{}"),
        ("tests/ci.yml", "on: push"),
        ("tests/notes.txt", "{"),
        ("tests/.git/a.json", "{"),
        ("empty/package.json", "{}"),
    ]);
    let ran = folder.run("check --format json tests");
    let files: Vec<_> = ran.errors(&["file"]).iter().map(|line| line.replace(r"\\", "/")).collect();
    assert_eq!(files, ["tests/a.JSON", "tests/b/one.yaml name-fixed /tools/0/name"]);
    assert!(ran.status == 1 && ran.err.contains("skipped 2 texts"), "{}", ran.err);
    for args in ["check empty", "check tests/ci.yml", "fix tests"] {
        assert_eq!(folder.run(args).status, 2, "{args}");
    }
}

#[test]
fn a_named_file_in_which_nothing_was_checked_is_no_success() {
    let texts = [
        r#"{"log": {"entries": []}}"#,
        r#"{"url": "https://example.com/v1/chat/completions", "body": {"model": "m"}}"#,
        r#"{"method": "post", "url": "/v1/messages", "payload": {"model": "m"}}"#,
    ];
    for text in texts {
        let folder = Folder::with(&[("a.json", text), ("b.json", CLEAN)]);
        for args in ["check a.json b.json", "betas a.json"] {
            let ran = folder.run(args);
            assert!(ran.status == 2 && ran.err.contains("a.json: nothing was checked"), "{text}");
        }
        assert_eq!(folder.run("check .").status, 0);
    }
}

#[test]
fn broken_json_in_a_folder_is_reported_only_if_it_was_meant_as_a_request() {
    let config = "{\n  // Strict.\n  \"compilerOptions\": {\"strict\": true,},\n}";
    let files = [("tsconfig.json", config), ("a.json", CLEAN)];
    assert_eq!(Folder::with(&files).run("check .").status, 0);
    assert_eq!(Folder::with(&files).run("check tsconfig.json").status, 2);
    for broken in [CLEAN.replace('}', ",}"), r#"{"model": "cl"#.to_owned()] {
        let ran = Folder::with(&[files[1], ("b.json", &broken)]).run("check .");
        assert!(ran.status == 2 && ran.err.contains("b.json:1:"), "{}", ran.err);
    }
}

#[test]
fn a_binary_header_is_decoded_and_brackets_in_a_string_are_no_nesting() {
    let computer =
        r#""computer_20250124", "display_width_px": 9, "display_height_px": 9, "name": "computer""#;
    let text = recording("vcrpy.yaml")
        .replace("opus-4-8", "haiku-4-5")
        .replace(r#""bash_20250124", "name": "shell""#, computer)
        .replace("here?", &"[".repeat(3000));
    assert_eq!(pipe("check --format json", &text).errors(&[]), ["beta-missing /tools/0"]);
    let header = "anthropic-beta:\n      - !!binary |\n        Y29tcHV0ZXItdXNlLTIwMjUtMDEtMjQ=\n      x-api-key:";
    let ran = pipe("check --deny-warnings", text.replace("x-api-key:", header));
    assert_eq!(ran.status, 0, "{}", ran.out);
}
