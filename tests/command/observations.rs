//! A user's own observations, and the keys of `toolspec.toml` that let things through.

use serde_json::json;

use super::*;

const CONFIG: &str = "observations = ['seen/observed.yaml']\n";
const OBSERVED: &str = "format: 1
models:
  claude-next: {like: claude-opus-4-8}
headers: [next-2099-01-01]
observations:
  - {version: bash_20250124, model: claude-opus-4-8, platform: anthropic, is: accepted, date: 2026-01-01}
  - {version: bash_20250124, model: claude-opus-4-8, platform: anthropic, is: refused, date: 2026-02}
  - {version: bash_20241022, model: claude-next, platform: anthropic, is: accepted}
  - {feature: sampling, model: claude-opus-4-8, platform: anthropic, is: accepted, source: 우리 시험}
  - {header: next-2099-01-01, platform: anthropic, is: accepted}
  - version: web_search_20250305
    platform: bedrock
    is: accepted
";

fn folder(config: &str, observed: &str) -> Folder {
    Folder::with(&[
        ("toolspec.toml", config),
        ("seen/observed.yaml", observed),
        ("bash.json", CLEAN),
    ])
}

fn supported(folder: &Folder, args: &str) -> Value {
    folder.run(&format!("show {args} --format json")).json()["supported"].clone()
}

#[test]
fn the_latest_observation_wins_in_its_own_cell_only() {
    let folder = folder(CONFIG, OBSERVED);
    assert_eq!(supported(&folder, "bash_20250124 --model us.anthropic.claude-opus-4-8"), "no");
    assert_eq!(supported(&folder, "bash_20250124 --model claude-opus-4-7"), "yes");
    assert_eq!(
        supported(&folder, "bash_20250124 --model claude-opus-4-8 --platform vertex"),
        "yes"
    );

    let listed = folder.run("list --family bash --model claude-opus-4-8 --format json").json();
    assert!(listed.as_array().unwrap().iter().all(|item| item["support"] == "no"));
    assert_eq!(folder.run("resolve bash --model claude-opus-4-8").status, 1);
}

#[test]
fn an_observation_without_a_model_speaks_of_the_platform() {
    let args = "web_search_20250305 --model claude-opus-4-8 --platform bedrock";
    assert_eq!(
        [supported(&folder("", ""), args), supported(&folder(CONFIG, OBSERVED), args)],
        ["no", "yes"]
    );
}

#[test]
fn an_added_model_is_like_a_known_one_apart_from_what_was_seen() {
    let folder =
        folder(&format!("{CONFIG}model = 'prod'\n[models]\nprod = 'claude-next'"), OBSERVED);
    for model in ["", "--model claude-next", "--model anthropic/claude-next"] {
        assert_eq!(supported(&folder, &format!("bash_20241022 {model}")), "yes");
        assert_eq!(supported(&folder, &format!("memory_20250818 {model}")), "yes");
    }
    assert_eq!(supported(&folder, "bash_20241022 --model claude-opus-4-8"), "no");
    assert_eq!(folder.run("resolve bash --format json").json()["type"], "bash_20241022");
    assert!(folder.run("show claude-next").out.starts_with("claude-next: like Claude Opus 4.8"));
}

#[test]
fn a_refusal_names_the_added_model_and_an_assumption_replaces_no_statement() {
    let folder = folder("observations = ['seen/observed.yaml', 'later.yaml']", OBSERVED);
    let later = "format: 1\nmodels: {claude-next: {like: claude-haiku-4-5, assumed: true}}";
    fs::write(folder.0.path().join("later.yaml"), later).unwrap();
    let found = folder.run("check bash.json --model claude-next").out;
    assert!(found.contains("claude-next on Claude API does not take"), "{found}");
}

#[test]
fn a_file_without_content_holds_no_observations() {
    for text in ["", "\n", "# Nothing yet.\n"] {
        assert_eq!(
            supported(&folder(CONFIG, text), "bash_20250124 --model claude-opus-4-8"),
            "yes"
        );
    }
}

#[test]
fn the_checker_follows_the_observations() {
    let warm = json!({
        "model": "claude-opus-4-8", "max_tokens": 9, "temperature": 0.5,
        "messages": [{"role": "user", "content": "Hi"}],
    });
    for (config, statuses) in [("", [0, 1]), (CONFIG, [1, 0])] {
        let folder = folder(config, OBSERVED);
        fs::write(folder.0.path().join("warm.json"), warm.to_string()).unwrap();
        let runs = ["check bash.json --model claude-opus-4-8", "check warm.json"];
        assert_eq!(runs.map(|args| folder.run(args).status), statuses);
    }
}

#[test]
fn a_typo_is_an_error_with_its_file_and_line() {
    let typos = [
        ("format: 1", "format: 2", 1, "format 1, not 2"),
        ("like: claude-opus-4-8", "like: claude-opsu-4-8", 3, "did you mean `claude-opus-4-8`?"),
        ("headers:", "header:", 4, "unknown field `header`"),
        ("2026-02}", "2026-13}", 7, "is no date"),
        ("bash_20241022", "bash_20241023", 8, "did you mean `bash_20241022`?"),
        ("model: claude-next", "model: claude-nxet", 8, "goes under `models`"),
        ("feature: ", "version: ", 9, "unknown version"),
        ("feature: sampling", "feature: top_k", 9, "goes by the feature"),
        ("feature: sampling,", "", 9, "exactly one of"),
        ("{header: next", "{header: nxet", 10, "goes under `headers`"),
        ("platform: bedrock", "platform: bedrok", 12, "did you mean `bedrock`?"),
        ("    is: accepted", "    is: acepted", 13, "expected `refused` or `accepted`"),
    ];
    for (right, wrong, line, cause) in typos {
        let ran = folder(CONFIG, &OBSERVED.replacen(right, wrong, 1)).run("list");
        let place = format!("observed.yaml:{line}: ");
        assert!(
            ran.status == 2 && ran.err.contains(&place) && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
    let missing = folder("\nobservations = ['gone.yaml']", "").run("list").err;
    assert!(missing.contains("toolspec.toml:2: cannot read gone.yaml"), "{missing}");
    let rule = folder("[fix]\nallow_unsafe = ['name-fixd']", "").run("list").err;
    assert!(rule.contains("toolspec.toml:2: unknown rule `name-fixd`"), "{rule}");
}

#[test]
fn a_file_as_windows_saves_it_says_the_same() {
    let folder = folder(CONFIG, "");
    let windows = OBSERVED.replace('\n', "\r\n");
    for bytes in [utf16(&windows), format!("\u{feff}{windows}").into_bytes()] {
        fs::write(folder.0.path().join("seen/observed.yaml"), bytes).unwrap();
        assert_eq!(supported(&folder, "bash_20250124 --model claude-opus-4-8"), "no");
    }
}
