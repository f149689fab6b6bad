#!/usr/bin/env python3
"""Measure `toolspec explain --error`: explain_cases.py BINARY CASES.jsonl...

A case with an `api_error` is met if the first rule that the message alone brings is one that
`check` reports for the request. Exits with 1 if fewer than 85% are met.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

TARGET = 0.85
FLAGS = ("platform", "model", "api_version", "endpoint")


def ask(binary: str, args: list[str], text: str) -> Any:
    done = subprocess.run([binary, *args, "--format", "json"], input=text, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise ValueError(done.stderr.strip())
    return json.loads(done.stdout)


def miss(binary: str, case: dict[str, Any]) -> str | None:
    """Why the case is not met, if it is not."""
    flags = [f"--{key.replace('_', '-')}={case[key]}" for key in FLAGS if key in case]
    if case["betas"] is not None and case["platform"] != "bedrock":  # Bedrock reads the body
        flags += [f"--beta={beta}" for beta in case["betas"]] or ["--no-betas"]
    try:
        named = ask(binary, ["explain", "--error", "-"], case["api_error"])["rules"][:1]
        report = ask(binary, ["check", *flags, "-"], json.dumps(case["request"]))
    except ValueError as error:
        return str(error)
    reported = {found["rule"] for found in report["diagnostics"] if found["severity"] != "note"}
    return None if reported.intersection(named) else f"named {named}, reported {sorted(reported)}"


def main(binary: str, *paths: str) -> int:
    lines = (line for path in paths for line in Path(path).read_bytes().splitlines())
    cases = [case for case in map(json.loads, lines) if case.get("api_error")]
    misses = [(case["id"], why) for case in cases if (why := miss(binary, case))]
    for name, why in misses:
        print(f"{name}: {why}")
    met = len(cases) - len(misses)
    print(f"{met} of {len(cases)} messages explained")
    return 0 if cases and met >= TARGET * len(cases) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
