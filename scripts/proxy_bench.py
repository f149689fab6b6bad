#!/usr/bin/env python3
"""Measure `toolspec proxy` against a mock on loopback. Needs Linux and nginx.

    cargo build --release --features proxy
    cargo bench --bench check -- --write DIR
    scripts/proxy_bench.py target/release/toolspec DIR/small.json DIR/agent.json

Latency is taken for every file, beside nginx. The slow streams and the large bodies are made from
the last file, and the many requests send the first. The exit status is 1 if a goal is missed.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, cast

ROUNDS, PER_ROUND = 20, 100
STREAMS, DELTAS, PAUSE = 500, 40, 0.25
LARGE_BODIES, LARGE_BYTES = 12, 20_000_000
REQUESTS, CLIENTS, SAMPLES = 50_000, 4, 5
MAX_RETRY_RATIO, MAX_STREAMS_MB, MAX_LARGE_MB, MAX_GROWTH_MB = 1.5, 200, 400, 2
BAD_TOOL = {"name": "files.open", "input_schema": {"type": "object"}}
# The mock looks for that tool in so many bytes at the start of a request.
PEEK = 1024

REFUSAL = b'{"error": {"message": "tools.0.custom.name: String should match pattern"}}'
REFUSED = b"HTTP/1.1 400 Bad Request\r\ncontent-length: %d\r\n\r\n%s" % (len(REFUSAL), REFUSAL)
OK = b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: 2\r\n\r\n{}"
# nginx at its fastest: pooled connections, no log, and no request body on disk.
NGINX = """daemon off; worker_processes auto; pid nginx.pid; events {}
http {
  access_log off; keepalive_requests 1000000; client_max_body_size 0; client_body_buffer_size 16m;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  upstream mock { server 127.0.0.1:%d; keepalive 16; keepalive_requests 1000000; }
  server {
    listen 127.0.0.1:%d;
    location / {
      proxy_pass http://mock; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off;
    }
  }
}"""


def slow_call(tool: str) -> list[bytes]:
    """The events of one streamed call."""
    start = {"index": 0, "content_block": {"type": "tool_use", "name": tool, "input": {}}}
    pieces = ["[", *(f"{number}," for number in range(DELTAS - 2)), "0]"]
    events = [start, *({"index": 0, "delta": {"partial_json": piece}} for piece in pieces)]
    return [f"data: {json.dumps(event)}\n\n".encode() for event in events]


class Mock(asyncio.Protocol):
    """Reads each request to its end, and refuses the bad tool. The query says how to answer any other."""

    held: ClassVar[list[asyncio.Transport]] = []

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.start, self.received = b"", 0

    def data_received(self, data: bytes) -> None:
        self.start += data[: PEEK - len(self.start)]
        self.received += len(data)
        head = re.match(rb"(?is).*?content-length: (\d+).*?\r\n\r\n", self.start)
        if head and self.received == head.end() + int(head[1]):
            self.answer(self.start)
            self.start, self.received = b"", 0

    def answer(self, start: bytes) -> None:
        if b'"name":"files.open"' in start:
            self.transport.write(REFUSED)
        elif b"?slow" in start:
            self.task = asyncio.create_task(self.stream())
        elif b"?together" in start:
            self.held.append(self.transport)
            if len(self.held) == LARGE_BODIES:
                while self.held:
                    self.held.pop().write(OK)
        else:
            self.transport.write(OK)

    async def stream(self) -> None:
        self.transport.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n")
        for event in slow_call("files_open"):
            self.transport.write(event)
            await asyncio.sleep(PAUSE)
        self.transport.close()


def serve(listener: socket.socket) -> None:
    loop = asyncio.new_event_loop()
    loop.run_until_complete(loop.create_server(Mock, sock=listener, backlog=1024))
    loop.run_forever()


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[str]]:
    env = {name: value for name, value in os.environ.items() if not re.search(r"(?i)_proxy$|^anthropic_", name)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def toolspec(binary: str, mock: int, mode: str) -> Iterator[tuple[int, int]]:
    """Gives the proxy's port and its process id."""
    upstream = f"http://127.0.0.1:{mock}"
    with running(binary, "proxy", "--upstream", upstream, "--port=0", f"--mode={mode}") as process:
        assert process.stdout
        yield int(process.stdout.readline().rsplit(":", 1)[1]), process.pid


@contextmanager
def nginx(mock: int) -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(NGINX % (mock, port))
        with running("nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr") as process:
            # It writes this file once it listens.
            while not Path(folder, "nginx.pid").exists():
                if process.poll() is not None:
                    sys.exit("nginx did not start")
                time.sleep(0.05)
            yield port


def post(body: bytes, query: str = "", version: str = "1.1") -> bytes:
    head = f"POST /v1/messages{query} HTTP/{version}\r\nhost: localhost\r\n"
    return f"{head}content-length: {len(body)}\r\n\r\n".encode() + body


def connect(port: int) -> socket.socket:
    client = socket.create_connection(("127.0.0.1", port), timeout=120)
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return client


def round_trip(client: socket.socket, request: bytes) -> float:
    start, response = time.perf_counter(), b""
    client.sendall(request)
    while not response.endswith(b"\r\n\r\n{}"):
        response += client.recv(4096) or sys.exit("the connection was closed")
    return time.perf_counter() - start


def megabytes(pid: int, key: str) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split(key + ":")[1].split()[0]) * 1024 / 1e6


def latency(binary: str, mock: int, files: list[Path], mode: str) -> bool:
    """One request at a time on a kept connection. The three take turns, so noise falls on all."""
    met = True
    print(f"| Request | No proxy | nginx | toolspec, {mode} | toolspec / nginx |")
    with nginx(mock) as peer, toolspec(binary, mock, mode) as (ours, _):
        # So that `retry` has something in its memory, as it would in use.
        if mode == "retry":
            with connect(ours) as client:
                round_trip(client, post(with_bad_tool(files[-1]), version="1.0"))
        for file in files:
            request = post(file.read_bytes())
            times: dict[socket.socket, list[float]] = {connect(p): [] for p in (mock, peer, ours)}
            for _ in range(ROUNDS):
                for client, samples in times.items():
                    samples += [round_trip(client, request) for _ in range(PER_ROUND)]
            medians = [statistics.median(samples) * 1e6 for samples in times.values()]
            ratio = medians[2] / medians[1]
            print(f"| {file.stem} |", *(f"{us:.0f} µs |" for us in medians), f"{ratio:.2f} |")
            met &= mode != "retry" or ratio <= MAX_RETRY_RATIO
    return met


def with_bad_tool(file: Path, padding: int = 0) -> bytes:
    """The file's request, with a tool to rename at its very start."""
    body = json.loads(file.read_bytes())
    if padding:
        body["system"] = "word " * (padding // len("word "))
    return json.dumps({"tools": [BAD_TOOL, *body.pop("tools")], **body}, separators=(",", ":")).encode()


def slow_streams(binary: str, mock: int, file: Path, mode: str) -> bool:
    """Each request is repaired, and each stream restored."""
    # With HTTP/1.0 the response has no chunks to undo.
    request = post(with_bad_tool(file), "?slow", "1.0")

    async def stream(port: int) -> tuple[float, float, bool]:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(request)
        await reader.readuntil(b"\r\n\r\n")
        start, events = time.monotonic(), await reader.read()
        writer.close()
        return start, time.monotonic(), events == b"".join(slow_call("files.open"))

    async def all_streams(port: int) -> list[tuple[float, float, bool]]:
        return await asyncio.wait_for(asyncio.gather(*(stream(port) for _ in range(STREAMS))), 600)

    with toolspec(binary, mock, mode) as (port, pid):
        starts, ends, intact = zip(*asyncio.run(all_streams(port)), strict=True)
        peak = megabytes(pid, "VmHWM")
    at_once = sum(start < min(ends) for start in starts)
    print(f"slow streams, {mode}: {at_once} at once, {sum(intact)} intact, peak memory {peak:.0f} MB")
    return at_once == sum(intact) == STREAMS and peak < MAX_STREAMS_MB


def large_bodies(binary: str, mock: int, file: Path, mode: str) -> bool:
    """Each is repaired, and none is answered before all have arrived."""
    request = post(with_bad_tool(file, LARGE_BYTES - file.stat().st_size), "?together", "1.0")

    def send(port: int) -> None:
        with connect(port) as client:
            round_trip(client, request)

    with toolspec(binary, mock, mode) as (port, pid), ThreadPoolExecutor(LARGE_BODIES) as pool:
        list(pool.map(send, [port] * LARGE_BODIES))
        peak = megabytes(pid, "VmHWM")
    print(f"{LARGE_BODIES} bodies of {len(request) / 1e6:.0f} MB, {mode}: peak memory {peak:.0f} MB")
    return peak < MAX_LARGE_MB


def many_requests(binary: str, mock: int, file: Path) -> bool:
    request, sizes = post(file.read_bytes()), []

    def share(port: int) -> None:
        with connect(port) as client:
            for _ in range(REQUESTS // SAMPLES // CLIENTS):
                round_trip(client, request)

    with toolspec(binary, mock, "retry") as (port, pid), ThreadPoolExecutor(CLIENTS) as pool:
        for _ in range(SAMPLES):
            list(pool.map(share, [port] * CLIENTS))
            sizes.append(megabytes(pid, "VmRSS"))
    print(f"MB after each {REQUESTS // SAMPLES:,} requests:", *(f"{size:.1f}" for size in sizes))
    return sizes[-1] - sizes[0] < MAX_GROWTH_MB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("toolspec")
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--only", choices=["latency", "streams", "large", "growth"])
    args = parser.parse_args()
    # The proxy has two sockets for each stream.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    listener = socket.create_server(("127.0.0.1", 0))
    mock = listener.getsockname()[1]
    multiprocessing.Process(target=serve, args=(listener,), daemon=True).start()
    met = True
    if args.only in (None, "latency"):
        for mode in ("retry", "warn", "fix"):
            met &= latency(args.toolspec, mock, args.files, mode)
    for mode in ("retry", "fix"):
        if args.only in (None, "streams"):
            met &= slow_streams(args.toolspec, mock, args.files[-1], mode)
        if args.only in (None, "large"):
            met &= large_bodies(args.toolspec, mock, args.files[-1], mode)
    if args.only in (None, "growth"):
        met &= many_requests(args.toolspec, mock, args.files[0])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
