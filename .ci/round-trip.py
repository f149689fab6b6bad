#!/usr/bin/env python3
"""Probes and observes a mock with a secret table of support, and sees that `list` then gives that table.

    round-trip.py BINARY                through `observations` in toolspec.toml; BINARY needs the feature `proxy`
    round-trip.py BINARY --write FILE   writes what it observes of the rehearsal's model, for spec/observed/
    round-trip.py BINARY --compiled     for a BINARY that was built with that file

The mock is on a loopback port of its own, and the key is a fake.
"""

import argparse
import json
import re
import subprocess
import tempfile
import threading
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

KEY = "fake-key-for-a-mock"
# The registry lacks the last. docs/adding.md adds it without a claim, so there observations settle every cell.
MODELS = ["claude-opus-5-5", "claude-haiku-4-5-20251001", "claude-opus-9"]
COUNT = "/v1/messages/count_tokens"
SCHEMA_LINE = "# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/ObservationsFile\n"
# A setting, and the service's wording when a model lacks it.
SETTINGS = {
    ("/thinking/type", "adaptive"): "adaptive thinking is not supported on this model",
    ("/thinking/type", "disabled"): '"thinking.type.disabled" is not supported for this model',
    ("/output_config/effort", "xhigh"): "This model does not support effort level 'xhigh'.",
}


def takes(model: str, name: str) -> bool:
    """The secret table, which owes nothing to the registry."""
    return zlib.crc32(f"{model} {name}".encode()) % 3 > 0


def refusal(body: dict[str, Any]) -> str | None:
    model = body["model"]
    for tool in body.get("tools", []):
        if "type" in tool and not takes(model, tool["type"]):
            return f"'{model}' does not support tool types: {tool['type']}. Did you mean one of bash_20250124?"
    for (pointer, value), wording in SETTINGS.items():
        _, outer, inner = pointer.split("/")
        if body.get(outer, {}).get(inner) == value and not takes(model, value):
            return wording
    return None


class Mock(HTTPServer):
    def __init__(self, counting_judges: bool) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.counting_judges = counting_judges
        self.paths: list[str] = []


class Handler(BaseHTTPRequestHandler):
    server: Mock

    def do_GET(self) -> None:
        self.answer(200, {"data": []})

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.paths.append(self.path)
        message = refusal(body) if self.path != COUNT or self.server.counting_judges else None
        error = {"type": "error", "error": {"type": "invalid_request_error", "message": message}}
        success = {"input_tokens": 1} if self.path == COUNT else {"type": "message"}
        self.answer(400 if message else 200, error if message else success)

    def answer(self, status: int, body: object) -> None:
        self.send_response(status if self.headers["x-api-key"] == KEY else 401)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def toolspec(binary: Path, folder: Path, *args: str) -> str:
    """Nothing of this machine's environment is passed on."""
    environment = {"ANTHROPIC_API_KEY": KEY}
    done = subprocess.run([binary, *args], cwd=folder, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"`toolspec {' '.join(args)}` exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def observe(binary: Path, folder: Path, models: list[str], counting_judges: bool) -> tuple[str, int]:
    """The observations, and how many of the requests were billed ones."""
    with Mock(counting_judges) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        upstream = f"--upstream=http://127.0.0.1:{mock.server_port}"
        toolspec(binary, folder, "probe", upstream, "--out=mock.har", "--yes", *(f"--model={m}" for m in models))
        mock.shutdown()
    observations = toolspec(binary, folder, "observe", "--platform=anthropic", "--source=A mock", "mock.har")
    return observations, len(mock.paths) - mock.paths.count(COUNT)


def verify(binary: Path, folder: Path, models: list[str]) -> None:
    cells = {}
    for model in models:
        ask = (f"--model={model}", "--format=json")
        for row in json.loads(toolspec(binary, folder, "list", *ask)):
            # The rehearsal's own versions did not exist when the mock was probed.
            if not row["type"].endswith("_20990101"):
                cells[model, row["type"]] = row["support"]
        for row in json.loads(toolspec(binary, folder, "show", model, "--format=json"))["settings"]:
            if (row["pointer"], row["value"]) in SETTINGS:
                cells[model, row["value"]] = row["support"]
    # The mock takes every user-defined tool, which has no `type` to refuse.
    secret = {cell: "yes" if cell[1] == "custom" or takes(*cell) else "no" for cell in cells}
    wrong = [f"{cell}: {cells[cell]}, not {secret[cell]}" for cell in cells if cells[cell] != secret[cell]]
    if wrong or set(secret.values()) != {"yes", "no"}:
        raise SystemExit("the table did not come back:\n" + "\n".join(wrong))
    print(f"all {len(cells)} cells of the secret table came back")


def through_configuration(binary: Path, counting_judges: bool) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        observations, billed = observe(binary, folder, MODELS, counting_judges)
        (folder / "observed.yaml").write_text(observations)
        (folder / "toolspec.toml").write_text('observations = ["observed.yaml"]\n')
        print(f"counting {'judges' if counting_judges else 'accepts everything'}: {billed} billed requests")
        verify(binary, folder, MODELS)
        return billed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--write", type=Path, metavar="FILE")
    parser.add_argument("--compiled", action="store_true")
    arguments = parser.parse_args()
    binary = arguments.binary.resolve()
    with tempfile.TemporaryDirectory() as name:
        if arguments.write:
            observations, _ = observe(binary, Path(name), MODELS[-1:], counting_judges=True)
            # Under spec/observed/, the model must be in models.yaml instead.
            observations = re.sub(r"^models:.*\n(?: .*\n)*", "", observations, flags=re.MULTILINE)
            arguments.write.write_text(SCHEMA_LINE + observations)
        elif arguments.compiled:
            verify(binary, Path(name), MODELS[-1:])
        elif through_configuration(binary, True) >= through_configuration(binary, False):
            raise SystemExit("where counting judges, it should save billed requests")


if __name__ == "__main__":
    main()
