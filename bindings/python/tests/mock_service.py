"""A stand-in for the Messages API on a loopback port. It calls the first tool twice, and then answers."""

import gzip
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "claude-opus-4-8"
# The service takes neither this name nor this parameter.
NAME, PARAMETER = "weather.get", "city name"
SCHEMA = {"type": "object", "properties": {PARAMETER: {"type": "string"}}, "required": [PARAMETER]}
BAD_TOOL = {"name": NAME, "description": "The weather.", "input_schema": SCHEMA}
CITIES = ["Zürich", "서울"]
CALLS = [(NAME, {PARAMETER: city}) for city in CITIES]
# As an MCP server lists it: the name, a parameter and the root `anyOf` are each refused.
SEARCH, FILTER = "crm.search", "$filter"
SEARCH_SCHEMA = {
    "type": "object",
    "anyOf": [{"properties": {key: {"type": "string"}}, "required": [key]} for key in (FILTER, "id")],
}
SEARCHES = [{FILTER: city} for city in CITIES]
QUESTION = {"role": "user", "content": "Where is it warmer?"}
ANSWER = "In Seoul."


class MockService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies, self.headers = [], []
        self.compress = False
        self.accepts_everything = False
        # The next requests are refused with these messages, whatever they hold.
        self.refusals = []
        # By the id of a response: the tools and the messages up to it.
        self.threads = {}
        # While this is clear, a stream stops after its first event.
        self.may_go_on = threading.Event()
        self.may_go_on.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_go_on.set()
        self.shutdown()
        self.server_close()

    def assert_thread_took_one_retry(self):
        """Only the first request was sent twice, and the later ones did not show the tools."""
        requests = [json.loads(body) for body in self.bodies]
        assert [request["thread"]["type"] for request in requests] == ["create", "create", "continue", "continue"]
        assert ["tools" in request for request in requests] == [True, True, False, False]

    def assert_loop_was_legal(self, refusals=0):
        """After the refusals the service saw three turns, with the same tools and none of the application's names."""
        requests = [json.loads(body) for body in self.bodies[refusals:]]
        assert len(requests) == 3
        assert all(request["tools"] == requests[0]["tools"] and not fault(request) for request in requests)
        for block in blocks(requests[-1], "tool_use"):
            assert block["name"] == requests[0]["tools"][0]["name"]
            assert PARAMETER not in block["input"]


def blocks(request, kind):
    lists = [message["content"] for message in request["messages"] if isinstance(message["content"], list)]
    return [block for content in lists for block in content if block["type"] == kind]


def fault(request):
    for index, tool in enumerate(request.get("tools", [])):
        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", tool["name"]):
            return f"tools.{index}.custom.name: String should match pattern '^[a-zA-Z0-9_-]{{1,128}}$'"
        if {"oneOf", "allOf", "anyOf"} & tool.get("input_schema", {}).keys():
            return f"tools.{index}.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level"
        for key in tool.get("input_schema", {}).get("properties", {}):
            if not re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", key):
                return f"tools.{index}.custom.input_schema.properties: Property keys should match pattern"
    return None


def reply(request):
    turn, tool = len(blocks(request, "tool_result")), (request.get("tools") or [{}])[0]
    block = {"type": "text", "text": ANSWER}
    if "input_schema" in tool and turn < len(CITIES):
        key = next(iter(tool["input_schema"]["properties"]))
        block = {"type": "tool_use", "id": f"toolu_{turn}", "name": tool["name"], "input": {key: CITIES[turn]}}
    return {
        "id": f"msg_{turn}",
        "type": "message",
        "role": "assistant",
        "model": MODEL,
        "content": [block],
        "stop_reason": "tool_use" if "input" in block else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": 1, "output_tokens": 1},
    }


def events(message):
    [block] = message["content"]
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None}}
    empty = {"input": {}} if "input" in block else {"text": ""}
    yield {"type": "content_block_start", "index": 0, "content_block": block | empty}
    if "input" in block:
        parts = re.findall(".{1,5}", json.dumps(block["input"], ensure_ascii=False))
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in parts]
    else:
        deltas = [{"type": "text_delta", "text": block["text"]}]
    yield from ({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop", "index": 0}
    stop = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": stop, "usage": {"output_tokens": 1}}
    yield {"type": "message_stop"}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.bodies.append(body)
        self.server.headers.append(self.headers)
        request = json.loads(gzip.decompress(body) if self.headers["content-encoding"] == "gzip" else body)
        if previous := request.get("thread", {}).get("previous_message_id"):
            tools, messages = self.server.threads[previous]
            request |= {"tools": tools, "messages": messages + request["messages"]}
        why = None if self.server.accepts_everything else fault(request)
        if self.server.refusals:
            why = self.server.refusals.pop(0)
        if why:
            self.send_json(400, {"type": "error", "error": {"type": "invalid_request_error", "message": why}})
            return
        message = reply(request)
        answer = {"role": "assistant", "content": message["content"]}
        self.server.threads[message["id"]] = (request.get("tools", []), [*request["messages"], answer])
        if request.get("stream"):
            self.send_stream(message)
        else:
            self.send_json(200, message)

    def do_GET(self):
        self.send_json(200, {"data": [], "has_more": False})

    def send_json(self, status, value):
        body = json.dumps(value).encode()
        self.send_response(status)
        if self.server.compress:
            body = gzip.compress(body)
            self.send_header("content-encoding", "gzip")
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.send_header("request-id", "req_1")
        self.end_headers()
        self.wfile.write(body)

    def send_stream(self, message):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream; charset=utf-8")
        self.end_headers()
        for event in events(message):
            self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event, ensure_ascii=False)}\n\n".encode())
            self.server.may_go_on.wait()

    def log_message(self, *_):
        pass
