"""Follows docs/adding.md in a copy of the project, and sees that editing YAML is all that it takes.

    rehearse.py BINARY

BINARY is the unchanged project's command, with the feature `proxy`. It probes a mock for spec/observed/.
The copy is built once.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Protocol

PROJECT = Path(__file__).resolve().parent.parent
SEARCH, BROWSER = "web_search_20990101", "browser_toolset_20990101"
GUIDES = [".ci/rehearse-format-1.md", "docs/adding.md"]
# Each block of a guide starts by saying where it goes.
BLOCK = re.compile(r"```(yaml|diff)\n# (spec/[^\s,]+)(?:, under `([\w.]+)`|, a new file)?\n(.*?)```", re.DOTALL)
OBSERVED = "spec/observed/rehearsal.yaml"
# The test programs that a changed fact can break. The others test algorithms, and cost as much again.
TESTS = ["codegen", "command", "drift", "explain", "export", "library", "rehearsal", "tools"]
CARGO_TEST = ["cargo", "test", "--locked", "--all-features", *(f"--test={name}" for name in TESTS)]
SKIPPED = [
    # These hold the registry to the real service, which the invented facts contradict.
    "conformance::",
    # These test algorithms too, or write the docs once more.
    *(f"{module}::" for module in ["ageing", "growth", "laws", "pasted", "recordings", "secrets", "streams", "syntax"]),
    "the_configuration_names_what_docs_writes",
    "the_generated_files_of_this_project_are_fresh",
]
TYPES_TEST = """
//! The invented version and member are types.
use toolspec::registry::{self, families, models, platforms};
use toolspec::tools::*;

/// It names no version, so it could have been written before the new one.
fn capped_search() -> Tool {
    let found = registry::resolve(families::WEB_SEARCH, models::CLAUDE_OPUS_5_5, platforms::ANTHROPIC, &[]);
    let mut search = AnyWebSearch::try_from(found.unwrap().tool()).unwrap();
    search.set_max_uses(3);
    search.into()
}

#[test]
fn an_earlier_program_sends_its_cap_on_the_new_version() {
    let entry = capped_search().to_value();
    assert_eq!((entry["type"].as_str(), entry["max_uses"].as_u64()), (Some("web_search_20990101"), Some(3)));
}

#[test]
fn they_are_built_and_read() {
    let search: Tool = WebSearch20990101::new().max_age_days(7).into();
    let browser: Tool = BrowserToolset20990101::new().enable(BrowserToolset20990101Member::PrintPage).into();
    assert_eq!(search.to_value()["max_age_days"], 7);
    let needed = headers([&search, &browser], platforms::ANTHROPIC);
    assert_eq!(needed[0].id, "browser-print-2099-01-01");
    let input = BrowserToolset20990101Input::read("print_page", &serde_json::json!({}));
    assert!(matches!(input, Ok(BrowserToolset20990101Input::PrintPage { .. })));
}
"""


class Command(Protocol):
    def __call__(self, args: str, stdin: str = "", status: int | None = 0) -> str: ...


def run(folder: Path, command: list[str], stdin: str = "", status: int | None = 0) -> str:
    """Gives the output of a command that exits with `status`, or with any if that is None."""
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, text=True, check=False)
    if status not in (None, done.returncode):
        raise SystemExit(f"`{' '.join(command)}` exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def append_under(text: str, keys: str, block: str) -> str:
    """Adds the block at the end of the section that the dotted keys lead to."""
    start, end = 0, len(text)
    for depth, key in enumerate(keys.split(".")):
        indent = "  " * depth
        found = re.compile(rf"^{indent}{key}:\n(?:(?:{indent} .*)?\n)*", re.MULTILINE).search(text, start, end)
        if not found:
            raise SystemExit(f"the spec has no `{keys}`")
        start, end = found.span()
    return text[:end] + block + text[end:]


def apply_diff(text: str, block: str) -> str:
    old, new = ("".join(line[1:] for line in block.splitlines(True) if line[0] != sign) for sign in "+-")
    if text.count(old) != 1:
        raise SystemExit(f"the spec must have these lines once:\n{old}")
    return text.replace(old, new)


def follow_guides(copy: Path) -> set[str]:
    """Makes each change of the guides once, and gives the files that were edited."""
    # Where both guides define one name, the first release's spelling is the one that is built.
    by_name: dict[tuple[str, ...], tuple[str, str, str, str]] = {}
    for guide in GUIDES:
        for language, name, keys, block in BLOCK.findall((copy / guide).read_text()):
            defined = block.split(":")[0] if keys else block
            by_name.setdefault((name, keys, defined), (language, name, keys, block))
    blocks = by_name.values()
    for language, name, keys, block in blocks:
        path = copy / name
        if language == "diff":
            path.write_text(apply_diff(path.read_text(), block))
        else:
            path.write_text(append_under(path.read_text(), keys, block) if keys else block)
    return {name for _, name, _, _ in blocks}


def build(copy: Path) -> str:
    """Builds the command as the tests do, so that the copy is compiled once, and gives its path."""
    command = [*CARGO_TEST, "--no-run", "--message-format=json-render-diagnostics"]
    built = [json.loads(line) for line in run(copy, command).splitlines()]
    return str(next(item["executable"] for item in built if item.get("target", {}).get("kind") == ["bin"]))


def expect(where: str, text: str, *words: str) -> None:
    missing = [word for word in words if word not in text]
    if missing:
        raise SystemExit(f"{where} lacks {missing}:\n{text[:2000]}")
    print(f"{where}: has {', '.join(words)}")


def request(search: str, browser: str, max_age_days: int = 7) -> str:
    tools = [
        {"type": search, "name": "web_search", "max_age_days": max_age_days},
        {"type": browser, "configs": {"print_page": {"enabled": True}}},
    ]
    return body("claude-opus-5-5", tools=tools)


def verify_versions(copy: Path, toolspec: Command) -> None:
    expect("show", toolspec(f"show {SEARCH}") + toolspec(f"show {BROWSER}"), "max_age_days", "print_page")
    expect("resolve", toolspec("resolve web_search --model claude-opus-5-5 --capability recency"), SEARCH)
    expect("resolve", toolspec("resolve browser --model claude-opus-5-5"), BROWSER, "browser-print-2099-01-01")
    expect("list", toolspec("list --family browser --model claude-opus-9"), BROWSER)
    header = "--beta browser-print-2099-01-01"
    expect("check", toolspec(f"check {header}", request(SEARCH, BROWSER)), "no findings")
    faulty = toolspec("check --no-betas", request(SEARCH, BROWSER, 0), 1)
    expect("check", faulty, "field-value", "beta-missing")
    earlier = toolspec("check", request("web_search_20260318", "browser_toolset_20260801"), 1)
    expect("check", earlier, f"it came with `{SEARCH}`", "toolset-unknown-member")
    expect("docs", toolspec("docs tools --lang ja"), "ウェブ検索")
    on_vertex = json.loads(toolspec("show claude-opus-4-8 --platform vertex --format json"))
    expect("the lifted restriction", on_vertex["features"]["inline-tools"], "yes")
    expect("explain", toolspec("explain recency-with-block-list"), "Bad", "Good")
    for name in ["tools.md", "tools.ko.md", "support.md"]:
        expect(name, (copy / "docs" / name).read_text(), SEARCH, BROWSER)
    for name in ["fields.md", "index.html", "registry.json", "schemas/tools.schema.json"]:
        expect(name, (copy / "docs" / name).read_text(), SEARCH, BROWSER, "max_age_days", "print_page")
    computer = {"type": "computer_toolset_20260801"}
    to_haiku = "fix - --to-model claude-haiku-4-5 --unsafe"
    moved = toolspec(to_haiku, body("claude-opus-5-5", tools=[computer]), None)
    if "computer_toolset_20990101" in moved or not moved:
        raise SystemExit(f"fix moved to a version of unknown support, or wrote nothing:\n{moved}")
    expect("resolve", toolspec("resolve computer --model claude-opus-5-6"), "computer_toolset_20990101")


def body(model: str, **keys: object) -> str:
    return json.dumps({"model": model, "max_tokens": 64, "messages": [{"role": "user", "content": "Hi"}], **keys})


def sql_history(result: str, content: object) -> str:
    call = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "sql", "input": {}}
    answer = {"type": result, "tool_use_id": "srvtoolu_1", "content": content}
    question = {"role": "user", "content": "Count them."}
    messages = [question, {"role": "assistant", "content": [call, answer]}, question]
    return body("claude-opus-5-5", tools=[{"type": "sql_20990101", "name": "sql"}], messages=messages)


def verify_rules(toolspec: Command) -> None:
    weather = {"name": "weather", "input_schema": {"type": "object", "additionalProperties": False}}
    scheduled = [{**weather, "allowed_callers": ["scheduler"]}]
    sandbox = {"type": "code_execution_20260120", "name": "code_execution"}
    indirect = [sandbox, {**weather, "allowed_callers": ["scheduler", sandbox["type"]]}]
    strict = [{**weather, "name": f"tool_{number}", "strict": True} for number in range(41)]
    several = {"tools": [weather], "tool_choice": {"type": "several", "at_least": 9}}
    unknown_code = {"type": "sql_query_result_error", "error_code": "on_fire"}
    first_sandbox = {"type": "code_execution_20250522", "name": "code_execution"}
    named = {"type": "tool", "name": "weather"}
    table = [{"role": "user", "content": [{"type": "table", "rows": ["a"]}]}]
    no_rows = [{"role": "user", "content": [{"type": "table"}]}]
    cases = [
        ("", body("claude-opus-4-8", messages=table), []),
        ("", body("claude-opus-4-8", messages=no_rows), ["field-missing"]),
        ("--platform orbit", body("claude-opus-4-8", tools=[weather]), []),
        ("", sql_history("sql_query_result", []), []),
        ("", sql_history("web_search_tool_result", []), ["server-result-type"]),
        ("", sql_history("sql_query_result", unknown_code), ["server-error-code"]),
        ("", body("claude-haiku-8"), []),
        ("--platform vertex", body("claude-haiku-8"), ["model-retired"]),
        ("", body("claude-opus-4-8", tools=scheduled), []),
        ("", body("claude-opus-4-8", tools=indirect, tool_choice=named), ["choice-not-direct"]),
        ("", body("claude-opus-4-8", **several), ["choice-several-too-many"]),
        ("", body("claude-opus-4-7", **several), []),
        ("", body("claude-opus-5-5", **several), ["choice-forced-model"]),
        ("", body("claude-opus-4-8", tools=strict[:40]), []),
        ("", body("claude-opus-4-8", tools=strict), ["strict-too-many-tools"]),
        ("--no-betas", body("claude-sonnet-4-6", tools=[first_sandbox]), ["version-outdated"]),
    ]
    for flags, text, wanted in cases:
        report = toolspec(f"check --format json {flags}", text, None)
        found = re.findall(r'"rule": ?"([^"]+)"', report)
        if found != wanted or not report:
            raise SystemExit(f"expected {wanted} for {text[:2000]}:\n{report}")
    print(f"check: {len(cases)} requests have the findings that the changes call for")


def verify_diff(toolspec: Command, earlier: str) -> None:
    changes = toolspec("diff -", earlier)
    expect("diff", changes, f"version `{SEARCH}`: added", f"version `{BROWSER}`: added")
    breaking = [line for line in changes.splitlines() if line.startswith("!")]
    if breaking != ["! rule `choice-several-too-many`: added", "! rule `recency-with-block-list`: added"]:
        raise SystemExit("only the new rules can break a user, and diff says:\n" + "\n".join(breaking))


def main(unchanged: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy, tracked = Path(folder), run(PROJECT, ["git", "ls-files"]).splitlines()
        for name in tracked:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, copy / name)
        edited = follow_guides(copy)
        round_trip = [sys.executable, ".ci/round-trip.py"]
        run(copy, [*round_trip, unchanged, "--write", OBSERVED])
        (copy / "tests/rehearsal.rs").write_text(TYPES_TEST)
        program = build(copy)

        def toolspec(args: str, stdin: str = "", status: int | None = 0) -> str:
            return run(copy, [program, *args.split()], stdin, status)

        print(run(copy, [*round_trip, program, "--compiled"]), end="")
        toolspec("docs")
        verify_versions(copy, toolspec)
        verify_rules(toolspec)
        verify_diff(toolspec, run(PROJECT, [unchanged, "export"]))
        skips = [f"--skip={name}" for name in SKIPPED]
        run(copy, ["env", "SNAPSHOTS=overwrite", *CARGO_TEST, "--no-fail-fast", "--", *skips])
        changed = {name for name in tracked if (copy / name).read_bytes() != (PROJECT / name).read_bytes()}
        others = [name for name in changed - edited if not name.startswith(("docs/", "tests/snapshots/"))]
        if others:
            raise SystemExit(f"more than the spec, the generated docs and the rules' snapshots changed: {others}")
        print(f"the tests pass, with nothing edited but {', '.join(sorted(edited))}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()))
