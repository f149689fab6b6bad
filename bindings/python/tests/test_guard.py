"""The guard under the official SDK, as middleware and as a transport."""

import asyncio
import gzip
import json
import logging

import anthropic
import httpx2
import pytest
from mock_service import ANSWER, BAD_TOOL, CALLS, MODEL, NAME, QUESTION, SEARCH, SEARCH_SCHEMA, SEARCHES
from toolspec import Guard, InputError

BAD = {"model": MODEL, "max_tokens": 64, "tools": [BAD_TOOL], "messages": [QUESTION]}
GOOD = BAD | {"tools": []}


@pytest.fixture(params=["middleware", "transport"])
def connect(request, service):
    def connect(guard, is_async=False):
        client, http, transport = (
            (anthropic.AsyncAnthropic, httpx2.AsyncClient, httpx2.AsyncHTTPTransport)
            if is_async
            else (anthropic.Anthropic, httpx2.Client, httpx2.HTTPTransport)
        )
        if request.param == "middleware":
            return client(base_url=service.url, api_key="test", middleware=[guard])
        return client(base_url=service.url, api_key="test", http_client=http(transport=guard.transport(transport())))

    return connect


def tool_loop(send):
    """The calls that the application gets. The history holds the SDK's own response objects."""
    messages, calls = [QUESTION], []
    while (message := send(BAD | {"messages": messages})).stop_reason == "tool_use":
        [call] = message.content
        calls.append((call.name, call.input))
        result = {"type": "tool_result", "tool_use_id": call.id, "content": "20"}
        messages = [*messages, {"role": "assistant", "content": message.content}, {"role": "user", "content": [result]}]
    assert message.content[0].text == ANSWER
    return calls


@pytest.fixture(params=["sync", "sync stream", "async", "async stream"])
def sender(request, connect):
    def send(guard, params):
        with connect(guard) as client:
            if "stream" not in request.param:
                return client.messages.create(**params)
            with client.messages.stream(**params) as stream:
                return stream.get_final_message()

    async def send_async(guard, params):
        async with connect(guard, is_async=True) as client:
            if "stream" not in request.param:
                return await client.messages.create(**params)
            async with client.messages.stream(**params) as stream:
                return await stream.get_final_message()

    if request.param.startswith("async"):
        return lambda guard: lambda params: asyncio.run(send_async(guard, params))
    return lambda guard: lambda params: send(guard, params)


def test_fix_lets_a_bad_tool_work_under_its_own_names(sender, service):
    assert tool_loop(sender(Guard(mode="fix"))) == CALLS
    service.assert_loop_was_legal()


def test_retry_repairs_once_and_then_from_memory(sender, service):
    assert tool_loop(sender(Guard(mode="retry"))) == CALLS
    assert json.loads(service.bodies[0])["tools"] == [BAD_TOOL]
    service.assert_loop_was_legal(refusals=1)


def test_retry_changes_nothing_that_the_service_takes(sender, service):
    service.accepts_everything = True
    assert tool_loop(sender(Guard(mode="retry"))) == CALLS
    assert [json.loads(body)["tools"] for body in service.bodies] == [[BAD_TOOL]] * 3


def test_retry_raises_the_first_refusal_if_the_repair_is_refused_too(sender, service):
    beyond_repair = {"name": "other", "input_schema": {"type": "object", "anyOf": 7}}
    with pytest.raises(anthropic.BadRequestError, match=r"tools\.0\.custom\.name"):
        sender(Guard(mode="retry"))(BAD | {"tools": [BAD_TOOL, beyond_repair]})
    assert len(service.bodies) == 2


def test_retry_takes_back_a_remembered_repair_that_is_refused(sender, service):
    send = sender(Guard(mode="retry"))
    send(BAD)
    service.accepts_everything, service.refusals = True, ["Some gateway hiccup"]
    assert send(BAD).content[0].name == NAME
    assert [json.loads(body)["tools"] == [BAD_TOOL] for body in service.bodies] == [True, False, False, True]


def test_a_key_that_a_refusal_echoes_is_not_logged(service):
    notices = []
    guard = Guard(on_notice=notices.append)
    http = httpx2.Client(transport=guard.transport(httpx2.HTTPTransport()))
    for layer in [{"middleware": [guard]}, {"http_client": http}]:
        service.refusals = ["glorp hunter_two"]
        with pytest.raises(anthropic.BadRequestError):
            anthropic.Anthropic(base_url=service.url, api_key="hunter_two", **layer).messages.create(**GOOD)
    assert len(notices) == 4
    assert all("glorp *" in notice.message for notice in notices)


@pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
@pytest.mark.parametrize("is_async", [False, True], ids=["sync", "async"])
def test_retry_lets_the_tool_runner_finish_in_a_thread(connect, service, stream, is_async):
    searches, described = [], {"name": SEARCH, "description": "Finds.", "input_schema": SEARCH_SCHEMA}
    params = {"model": MODEL, "max_tokens": 64, "messages": [QUESTION], "stream": stream}
    runner = connect(Guard(mode="retry"), is_async).beta.messages.tool_runner

    def search(**input):
        searches.append(input)
        return "20"

    async def search_async(**input):
        return search(**input)

    if is_async:
        last = asyncio.run(runner(**params, tools=[anthropic.beta_async_tool(search_async, **described)]).until_done())
    else:
        last = runner(**params, tools=[anthropic.beta_tool(search, **described)]).until_done()
    assert (searches, last.content[0].text) == (SEARCHES, ANSWER)
    service.assert_thread_took_one_retry()


def test_a_transport_repairs_a_compressed_request(service):
    with httpx2.Client(transport=Guard(mode="retry").transport(httpx2.HTTPTransport())) as client:
        body = gzip.compress(json.dumps(BAD).encode())
        response = client.post(f"{service.url}/v1/messages", content=body, headers={"content-encoding": "gzip"})
    assert response.json()["content"][0]["name"] == NAME
    assert service.bodies[0] == body


def test_a_transport_says_that_a_path_is_not_checked(service):
    notices = []
    with httpx2.Client(transport=Guard(on_notice=notices.append).transport(httpx2.HTTPTransport())) as client:
        for _ in range(2):
            client.post(f"{service.url}/v1/chat/completions", json=GOOD)
    assert [(notice.kind, notice.is_repeat) for notice in notices] == [("skipped", False), ("skipped", True)]


def test_refuse_raises_the_sdks_error_and_sends_nothing(sender, service):
    with pytest.raises(anthropic.BadRequestError, match=NAME) as raised:
        sender(Guard(mode="refuse"))(BAD)
    assert raised.value.body["error"]["type"] == "invalid_request_error"
    assert service.bodies == []


def test_warn_forwards_and_explains_the_refusal(sender, service):
    notices = []
    with pytest.raises(anthropic.BadRequestError, match="String should match pattern"):
        sender(Guard(on_notice=notices.append))(BAD)
    assert json.loads(service.bodies[0])["tools"] == [BAD_TOOL]
    assert {"finding", "explanation"} <= {notice.kind for notice in notices}


@pytest.mark.parametrize("mode", ["warn", "refuse", "fix", "retry"])
def test_a_valid_request_is_sent_as_without_a_guard(connect, service, mode):
    anthropic.Anthropic(base_url=service.url, api_key="test").messages.create(**GOOD)
    connect(Guard(mode=mode)).messages.create(**GOOD)
    assert service.bodies[0] == service.bodies[1]


def test_other_paths_pass(connect):
    assert connect(Guard(mode="refuse")).models.list().data == []


def test_each_finding_is_logged_once_without_the_conversation(connect, caplog):
    client = connect(Guard(mode="refuse"))
    with caplog.at_level(logging.INFO, "toolspec"):
        for _ in range(2):
            with pytest.raises(anthropic.BadRequestError):
                client.messages.create(**BAD)
    assert NAME in caplog.text
    assert len(set(caplog.messages)) == len(caplog.messages)
    assert QUESTION["content"] not in caplog.text


def test_fix_adds_a_missing_header_to_those_sent(connect, service):
    tool = {"type": "computer_20251124", "name": "computer", "display_width_px": 8, "display_height_px": 8}
    connect(Guard(mode="fix")).beta.messages.create(**GOOD | {"tools": [tool]}, betas=["files-api-2025-04-14"])
    assert service.headers[0].get_all("anthropic-beta") == ["files-api-2025-04-14,computer-use-2025-11-24"]


def test_a_compressed_raw_response_is_restored(connect, service):
    service.compress = True
    raw = connect(Guard(mode="fix")).messages.with_raw_response.create(**BAD)
    assert raw.parse().content[0].name == NAME
    assert raw.headers["request-id"] == "req_1"


def test_a_stream_passes_as_it_arrives(connect, service):
    service.may_go_on.clear()
    with connect(Guard(mode="fix")).messages.create(**BAD, stream=True, timeout=60) as stream:
        assert next(stream).type == "message_start"
        service.may_go_on.set()
        assert next(stream).content_block.name == NAME


def test_other_middleware_may_read_the_response_first(service):
    def peek(request, call_next):
        response = call_next(request)
        response.parse()
        return response

    client = anthropic.Anthropic(base_url=service.url, api_key="test", middleware=[Guard(mode="fix"), peek])
    assert client.messages.create(**BAD).content[0].name == NAME


@pytest.mark.parametrize("platform", ["bedrock", "vertex"])
def test_a_clouds_client_is_judged_before_the_sdk_reshapes_the_request(service, platform):
    notices = []
    guard = Guard(mode="refuse", platform=platform, on_notice=notices.append)
    options = {"base_url": service.url, "middleware": [guard]}
    if platform == "bedrock":
        client = anthropic.AnthropicBedrock(aws_region="us-east-1", api_key="test", **options)
    else:
        client = anthropic.AnthropicVertex(region="global", project_id="test", access_token="test", **options)
    model = {"bedrock": "us.anthropic.claude-sonnet-4-6", "vertex": "claude-sonnet-4-6"}[platform]
    tool = {"type": "computer_20251124", "name": "computer", "display_width_px": 8, "display_height_px": 8}
    valid = GOOD | {"model": model, "tools": [tool]}
    with client.beta.messages.with_streaming_response.create(**valid, stream=True, betas=["computer-use-2025-11-24"]):
        assert len(service.bodies) == 1
    # The client adds an API version that Bedrock offers only for later models.
    warnings = [notice.rule for notice in notices if notice.severity != "note"]
    assert warnings == {"bedrock": ["version-model"], "vertex": []}[platform]
    # The API version that the client adds takes no sampling parameter.
    with pytest.raises(anthropic.BadRequestError, match="sampling-removed"):
        client.messages.create(**GOOD | {"model": model}, extra_body={"temperature": 0.5})
    with pytest.raises(anthropic.BadRequestError, match="web_fetch"):
        client.messages.create(**valid | {"tools": [{"type": "web_fetch_20250910", "name": "web_fetch"}]})


def test_a_wrong_option_is_reported_at_once():
    with pytest.raises(InputError, match="unknown mode `block`"):
        Guard(mode="block")
