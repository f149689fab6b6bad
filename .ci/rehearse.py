"""Follows docs/adding.md in a copy of the project, and sees that editing YAML is all that it takes."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
SEARCH, BROWSER = "web_search_20990101", "browser_toolset_20990101"
# Each YAML block of the guide starts by saying where it goes.
BLOCK = re.compile(r"```yaml\n# (spec/\S+), under `(\w+)`\n(.*?)```", re.DOTALL)


def run(folder: Path, command: str, stdin: str = "", status: int = 0) -> str:
    done = subprocess.run(command.split(), cwd=folder, input=stdin, capture_output=True, text=True, check=False)
    if done.returncode != status:
        raise SystemExit(f"`{command}` exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def follow_guide(copy: Path) -> set[str]:
    """Adds each block at the end of its section, and gives the files that were edited."""
    edited = set()
    for name, section, block in BLOCK.findall((copy / "docs/adding.md").read_text()):
        text = (copy / name).read_text()
        found = re.search(rf"^{section}:\n(?:(?: .*)?\n)*", text, re.MULTILINE)
        if not found:
            raise SystemExit(f"{name} has no `{section}`")
        (copy / name).write_text(text[: found.end()] + block + text[found.end() :])
        edited.add(name)
    return edited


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
    return json.dumps({"model": "claude-opus-5-5", "messages": [], "tools": tools})


def verify(copy: Path) -> None:
    def toolspec(args: str, stdin: str = "", status: int = 0) -> str:
        return run(copy, f"cargo run --quiet --locked -- {args}", stdin, status)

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
    expect("explain", toolspec("explain recency-with-block-list"), "Bad", "Good")
    for name in ["tools.md", "tools.ko.md", "support.md"]:
        expect(name, (copy / "docs" / name).read_text(), SEARCH, BROWSER)
    for name in ["fields.md", "index.html", "registry.json", "schemas/tools.schema.json"]:
        expect(name, (copy / "docs" / name).read_text(), SEARCH, BROWSER, "max_age_days", "print_page")
    changes = toolspec("diff -", (PROJECT / "docs/registry.json").read_text())
    expect("diff", changes, f"version `{SEARCH}`: added", f"version `{BROWSER}`: added")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        copy, tracked = Path(folder), run(PROJECT, "git ls-files").splitlines()
        for name in tracked:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, copy / name)
        edited = follow_guide(copy)
        run(copy, "cargo run --quiet --locked -- docs")
        verify(copy)
        run(copy, "cargo test --locked")
        changed = {name for name in tracked if (copy / name).read_bytes() != (PROJECT / name).read_bytes()}
        others = [name for name in changed - edited if not name.startswith("docs/")]
        if others:
            raise SystemExit(f"more than the spec and the generated docs changed: {others}")
        print(f"the tests pass, with nothing edited but {', '.join(sorted(edited))}")


if __name__ == "__main__":
    main()
