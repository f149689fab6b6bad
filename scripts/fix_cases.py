"""Measures `toolspec fix --unsafe` on conformance cases: fix_cases.py BINARY CASES.jsonl...

A case has a `request`, its `platform`, `betas` and perhaps `model`, and what to `expect` of it.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

LEAST_SHARE_REPAIRED = 0.8


def fix(binary: str, case: dict[str, Any]) -> tuple[bool, set[str]]:
    """Whether the request came back byte for byte, and the rules of the errors that are left."""
    flags = ["--platform", case["platform"], *(["--model", case["model"]] if "model" in case else [])]
    if case["betas"] is not None and case["platform"] != "bedrock":
        flags += [f"--beta={beta}" for beta in case["betas"]] or ["--no-betas"]
    request = json.dumps(case["request"]).encode()
    command = [binary, "fix", "--unsafe", "--format", "json", *flags, "-"]
    done = subprocess.run(command, input=request, capture_output=True, check=False)
    left = {found["rule"] for found in json.loads(done.stderr)["diagnostics"] if found["severity"] == "error"}
    return done.stdout == request, left


def main(binary: str, *paths: str) -> int:
    cases = [json.loads(line) for path in paths for line in Path(path).read_bytes().splitlines()]
    accepted = [fix(binary, case)[0] for case in cases if case["expect"] == "accept"]
    repaired = in_body = 0
    for case in (case for case in cases if case["expect"] == "reject"):
        unchanged, left = fix(binary, case)
        if unchanged and left and left <= {"beta-missing", "toolset-streaming-beta"}:
            continue  # The fault is in an HTTP header.
        in_body += 1
        repaired += not left
        if left:
            print(f"not repaired: {case['id']}: {', '.join(sorted(left))}")
    print(f"{repaired} of {in_body} refused bodies check clean")
    print(f"{sum(accepted)} of {len(accepted)} accepted requests come back byte for byte")
    return 0 if all(accepted) and repaired >= LEAST_SHARE_REPAIRED * in_body else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
