"""A tool loop in each framework, attached as the README shows."""

import json

import anthropic
import httpx
import pytest
from mock_service import ANSWER, BAD_TOOL, CALLS, MODEL, NAME, PARAMETER, QUESTION, SCHEMA
from toolspec import Guard


def langchain(url, guard, stream):
    from langchain_anthropic import ChatAnthropic
    from langchain_core.messages import ToolMessage

    client = anthropic.Anthropic(base_url=url, api_key="test", middleware=[guard])
    model = ChatAnthropic(model=MODEL, max_tokens=64, client=client, streaming=stream).bind_tools([BAD_TOOL])
    messages, calls = [QUESTION], []
    while (message := model.invoke(messages)).tool_calls:
        [call] = message.tool_calls
        calls.append((call["name"], call["args"]))
        messages += [message, ToolMessage("20", tool_call_id=call["id"])]
    return calls, message.text


def pydantic_ai(url, guard, stream):
    from pydantic_ai import Agent, Tool
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    async def drain(_context, events):
        async for _ in events:
            pass

    calls = []
    tool = Tool.from_schema(lambda **input: calls.append((NAME, input)) or "20", NAME, "The weather.", SCHEMA)
    client = anthropic.AsyncAnthropic(base_url=url, api_key="test", middleware=[guard])
    agent = Agent(AnthropicModel(MODEL, provider=AnthropicProvider(anthropic_client=client)), tools=[tool])
    result = agent.run_sync(QUESTION["content"], event_stream_handler=drain if stream else None)
    return calls, result.output


def litellm(url, guard, stream):
    import litellm
    from litellm.llms.custom_httpx.http_handler import HTTPHandler

    litellm.disable_hf_tokenizer_download = True
    client = HTTPHandler(client=httpx.Client(transport=guard.transport(httpx.HTTPTransport())))
    tools = [{"type": "function", "function": {"name": NAME, "description": "The weather.", "parameters": SCHEMA}}]
    options = {"tools": tools, "max_tokens": 64, "api_base": url, "api_key": "test", "client": client}
    messages, calls = [QUESTION], []
    while True:
        response = litellm.completion(f"anthropic/{MODEL}", messages, stream=stream, **options)
        message = (litellm.stream_chunk_builder(list(response)) if stream else response).choices[0].message
        if not message.tool_calls:
            return calls, message.content
        [call] = message.tool_calls
        calls.append((call.function.name, json.loads(call.function.arguments)))
        messages += [message, {"role": "tool", "tool_call_id": call.id, "content": "20"}]


pytestmark = [
    pytest.mark.parametrize("loop", [langchain, pydantic_ai, litellm]),
    pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"]),
]


def test_fix_lets_a_bad_tool_work_under_its_own_names(loop, stream, service):
    assert loop(service.url, Guard(mode="fix"), stream) == (CALLS, ANSWER)
    service.assert_loop_was_legal()


def test_retry_does_so_after_one_refusal(loop, stream, service):
    assert loop(service.url, Guard(mode="retry"), stream) == (CALLS, ANSWER)
    service.assert_loop_was_legal(refusals=1)


def test_refuse_sends_nothing(loop, stream, service):
    with pytest.raises(Exception, match=PARAMETER) as raised:
        loop(service.url, Guard(mode="refuse"), stream)
    assert raised.value.status_code == 400
    assert service.bodies == []
