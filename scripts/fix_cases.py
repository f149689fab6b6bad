"""Measures `toolspec fix --unsafe` on conformance cases: fix_cases.py BINARY CASES.jsonl...

A case has a `request`, where it is sent (`platform`, `betas`, and perhaps `model`, `api_version`
and `endpoint`), and what to `expect` of it. Only a change to an accepted request fails; an error
that stays is a good outcome.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any


def flags(case: dict[str, Any]) -> list[str]:
    keys = ("platform", "model", "api_version", "endpoint")
    target = [f"--{key.replace('_', '-')}={case[key]}" for key in keys if key in case]
    if case["betas"] is None or case["platform"] == "bedrock":  # Bedrock reads them from the body.
        return target
    return target + ([f"--beta={beta}" for beta in case["betas"]] or ["--no-betas"])


def fix(binary: str, case: dict[str, Any]) -> tuple[bool, list[str]]:
    """Whether the request came back byte for byte, and the rules of the errors that are left."""
    request = json.dumps(case["request"]).encode()
    command = [binary, "fix", "--unsafe", "--format", "json", *flags(case), "-"]
    done = subprocess.run(command, input=request, capture_output=True, check=False)
    report = json.loads(done.stderr.splitlines()[-1])  # A note on the flags may come first.
    left = {found["rule"] for found in report["diagnostics"] if found["severity"] == "error"}
    return done.stdout == request, sorted(left)


def main(binary: str, *paths: str) -> int:
    cases = [json.loads(line) for path in paths for line in Path(path).read_bytes().splitlines()]
    accepted = [case for case in cases if case["expect"] == "accept"]
    refused = [case for case in cases if case["expect"] == "reject"]
    changed = [case["id"] for case in accepted if not fix(binary, case)[0]]
    unrepaired = defaultdict(list)
    for case in refused:
        unchanged, left = fix(binary, case)
        if left or unchanged:
            unrepaired[", ".join(left) or "no error is found"].append(case["id"])
    for reason, ids in sorted(unrepaired.items()):
        print(f"not repaired ({reason}): {len(ids)}, such as {ids[0]}")
    for name in changed:
        print(f"accepted, but changed: {name}")
    repaired = len(refused) - sum(map(len, unrepaired.values()))
    print(f"{repaired} of {len(refused)} refused requests check clean")
    print(f"{len(accepted) - len(changed)} of {len(accepted)} accepted requests come back byte for byte")
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 2 else __doc__)
