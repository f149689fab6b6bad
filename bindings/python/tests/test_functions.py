import copy
import datetime
import enum
import json
import pickle
import sys
import threading
from types import MappingProxyType

import anthropic
import pytest
import toolspec
from mock_service import BAD_TOOL, MODEL, QUESTION
from toolspec import InputError, registry

SHELL = [{"type": "bash_20250124", "name": "shell"}]
COMPUTER = {"type": "computer_20251124", "name": "computer", "display_width_px": 8, "display_height_px": 8}
REQUEST = {"model": MODEL, "max_tokens": 64, "messages": [QUESTION]}


def rules(report):
    return [found.rule for found in report.errors]


def with_input(value):
    call = {"type": "tool_use", "id": "toolu_1", "name": "f", "input": value}
    result = {"type": "tool_result", "tool_use_id": "toolu_1"}
    turns = [{"role": "assistant", "content": [call]}, {"role": "user", "content": [result]}]
    return REQUEST | {"messages": [QUESTION, *turns]}


def test_every_form_of_a_request_gets_the_same_report():
    text = json.dumps(SHELL)
    forms = [tuple(SHELL), text, "\ufeff" + text, text.encode(), bytearray(text.encode()), memoryview(text.encode())]
    report = toolspec.check(SHELL)
    assert report.has_errors
    assert report.diagnostics[0].fix.patch == ({"op": "replace", "path": "/0/name", "value": "bash"},)
    assert all(toolspec.check(form) == report for form in forms)
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_report_prints_for_people():
    assert str(toolspec.check(SHELL)).startswith("error[name-fixed]: ")
    assert "\n  at: /0/name\n" in str(toolspec.check(SHELL))
    assert str(toolspec.check(REQUEST)) == "no findings"
    assert "\x1b" not in str(toolspec.check([SHELL[0] | {"\x1b[2J": 1}]))


def test_the_target_counts():
    request = REQUEST | {"tools": [COMPUTER]}
    assert toolspec.betas(request) == ["computer-use-2025-11-24"]
    assert rules(toolspec.check(request, betas=None)) == []
    assert rules(toolspec.check(request, betas=[])) == ["beta-missing"]
    assert rules(toolspec.check(request, betas=iter(["computer-use-2025-11-24"]))) == []
    search = [{"type": "web_search_20250305", "name": "web_search"}]
    assert not toolspec.check(search, platform="anthropic").has_errors
    assert toolspec.check(search, platform="bedrock").has_errors


def test_a_configuration_is_read_from_its_path(tmp_path):
    config = tmp_path / "toolspec.toml"
    config.write_text("[rules]\nname-fixed = 'warning'")
    assert [found.severity for found in toolspec.check(SHELL, config=config).diagnostics] == ["warning"]


def test_the_sdks_arguments_are_read_as_the_sdk_sends_them(tmp_path):
    @anthropic.beta_tool
    def clock() -> str:
        """The time."""

    (tmp_path / "note.pdf").write_bytes(b"%PDF")
    source = {"type": "base64", "media_type": "application/pdf", "data": tmp_path / "note.pdf"}
    call = anthropic.types.ToolUseBlock(type="tool_use", id="toolu_1", name="clock", input={})
    arguments = REQUEST | {
        "system": anthropic.omit,
        "metadata": anthropic.NOT_GIVEN,
        "timeout": anthropic.Timeout(5),
        "tools": (clock,),
        "messages": [
            {"role": "user", "content": [{"type": "document", "source": source}]},
            {"role": "assistant", "content": [call]},
            MappingProxyType({"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1"}]}),
        ],
    }
    assert rules(toolspec.check(arguments)) == []
    plain = toolspec.fix(arguments).request
    assert plain.keys() == {"model", "max_tokens", "messages", "tools", "timeout"}
    assert plain["timeout"] is arguments["timeout"]
    assert plain["tools"][0]["name"] == "clock"
    assert plain["messages"][0]["content"][0]["source"]["data"] == "JVBERg=="
    assert plain["messages"][1]["content"] == [{"type": "tool_use", "id": "toolu_1", "name": "clock", "input": {}}]


def test_values_are_written_as_json_dumps_writes_them():
    size = enum.IntEnum("Size", {"HUGE": 2**70})
    value = {"n": [2**64, -1, 0.1, 1e300, True, None, size.HUGE], 1: '\0\n"é😀', None: {}, 2.5: [], False: ()}
    sent = toolspec.fix(with_input(value | {"day": datetime.date(2026, 1, 2)})).request
    assert sent == json.loads(json.dumps(with_input(value | {"day": "2026-01-02"})))


def test_half_of_a_surrogate_pair_is_a_finding():
    request = REQUEST | {"messages": [{"role": "user", "content": "Cut \ud83d"}]}
    report = toolspec.check(json.dumps(request))
    assert [found.pointer for found in report.errors] == ["/messages/0/content"]
    assert toolspec.check(request) == toolspec.check(json.dumps(request, ensure_ascii=False)) == report


def circular():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("given", "options", "kind", "says"),
    [
        ('{"tools":\n  [}', {}, "syntax", "line 2, column 4: not JSON"),
        (b"\xff", {}, "syntax", "not UTF-8"),
        (with_input({"\ud83d": 1}), {}, "syntax", "/messages/1/content/0/input: .*surrogate"),
        (with_input({"a/b": float("nan")}), {}, "syntax", "/input/a~1b: nan is not a JSON number"),
        (with_input({"a": b"x"}), {}, "syntax", "type bytes has no JSON form"),
        (with_input({(1, 2): 0}), {}, "syntax", "a key of type tuple"),
        (with_input([anthropic.omit]), {}, "syntax", "/input/0: only a key"),
        (with_input(circular()), {}, "limit", "contains itself"),
        (None, {}, "form", "expected a Messages request"),
        (SHELL, {"platform": "bedrok"}, "option", "did you mean `bedrock`"),
        (SHELL, {"betas": "a-beta"}, "option", "option `betas`: .*expected a sequence"),
        (SHELL, {"plattform": "bedrock"}, "option", "unknown option `plattform`"),
        (SHELL, {"config": "missing.toml"}, "option", "missing.toml"),
    ],
)
@pytest.mark.parametrize("function", [toolspec.check, toolspec.fix])
def test_bad_input_raises_one_exception(function, given, options, kind, says):
    with pytest.raises(InputError, match=says) as raised:
        function(given, **options)
    assert pickle.loads(pickle.dumps(raised.value)).kind == kind


def test_an_iterator_is_not_used_up():
    messages = iter([QUESTION])
    with pytest.raises(InputError, match="/messages: an iterator"):
        toolspec.check(REQUEST | {"messages": messages})
    assert list(messages) == [QUESTION]


def test_a_dict_that_changes_while_it_is_read_does_no_harm():
    class Meddler:
        def to_dict(self):
            value["added"] = 1
            return {}

    value = {"first": Meddler(), "second": 2}
    assert toolspec.fix(with_input(value)).request == with_input({"first": {}, "second": 2})


def test_fix_gives_back_the_form_that_it_got():
    text = '[ {"type": "bash_20250124",\r\n "name": "shell"} ]'
    before = copy.deepcopy(SHELL)
    assert toolspec.fix(text).request == text.replace("shell", "bash")
    assert toolspec.fix(text.encode()).request == text.replace("shell", "bash").encode()
    assert toolspec.fix(SHELL).request == [{"type": "bash_20250124", "name": "bash"}]
    assert SHELL == before


def test_fix_gives_back_what_needs_no_repair():
    text = '\ufeff[ {"type": "bash_20250124",\r\n "name": "bash"} ]'
    for request in (text, text.encode(), [{"type": "bash_20250124", "name": "bash"}]):
        assert toolspec.fix(request).request == request


def test_an_unsafe_fix_needs_asking_for():
    assert toolspec.fix([BAD_TOOL]).has_errors
    fixed = toolspec.fix([BAD_TOOL], unsafe=True)
    assert not fixed.has_errors
    assert ("tool", "weather.get", "weather_get") in [(one.kind, one.old, one.new) for one in fixed.renames]
    assert str(fixed).startswith("fixed /0/")


def test_fix_retargets():
    fixed = toolspec.fix(REQUEST | {"tools": [COMPUTER]}, to_platform="vertex")
    assert "model" not in fixed.request
    assert (fixed.send_model, fixed.send_betas) == (MODEL, ("computer-use-2025-11-24",))


def test_an_error_of_the_sdk_is_explained(service):
    request = REQUEST | {"tools": [BAD_TOOL]}
    with pytest.raises(anthropic.BadRequestError) as raised:
        anthropic.Anthropic(base_url=service.url, api_key="test").messages.create(**request)
    explanation = toolspec.explain_error(raised.value, request)
    assert explanation.culprit.tool == "weather.get"
    assert explanation.rules[0] == explanation.findings[0].rule
    assert explanation.causes[0].name in str(explanation)
    assert toolspec.explain_error(raised.value.body).path == "tools.0.custom.name"


def test_resolve():
    found = toolspec.resolve("computer", model="claude-sonnet-4-6", platform="bedrock", capabilities=["zoom"])
    assert (found.entry["type"], found.betas) == ("computer_20251124", ("computer-use-2025-11-24",))
    with pytest.raises(toolspec.ResolveError) as raised:
        toolspec.resolve("tool_search", model=MODEL)
    assert len(raised.value.variants) == 2
    with pytest.raises(InputError, match="did you mean `computer`"):
        toolspec.resolve("computr", model=MODEL)


def test_lookups():
    assert registry.version("tool_search_tool_regex").family == "tool_search"
    assert str(registry.model("us.anthropic.claude-sonnet-4-6")) == "claude-sonnet-4-6"
    assert "max_uses" in registry.version("web_search_20250305").data["fields"]
    assert registry.rule("name-fixed").severity == "error"
    assert registry.version("no such") is None
    assert registry.support("web_search_20250305", model="claude-sonnet-4-6") == "yes"
    assert registry.support("web_search_20250305", platform="bedrock") == "no"
    for table in ["versions", "families", "models", "platforms", "betas", "features", "rules"]:
        find = getattr(registry, table.replace("ies", "ys").removesuffix("s"))
        records = getattr(registry, table)()
        assert records == [find(record.id) for record in records] != []
    assert "2023-06-01" in map(str, registry.api_versions())
    assert "count-tokens" in map(str, registry.endpoints())


def test_other_threads_run_during_a_check():
    """With a long switch interval, the thread gets to run only if a check gives up the GIL."""
    body = json.dumps(REQUEST | {"messages": [QUESTION] * 50_000}).encode()
    toolspec.check(body)
    start, ran, interval = threading.Event(), [], sys.getswitchinterval()
    threading.Thread(target=lambda: start.wait() and ran.append(True)).start()
    sys.setswitchinterval(1000)
    try:
        start.set()
        assert any(toolspec.check(body) and ran for _ in range(500))
    finally:
        sys.setswitchinterval(interval)


def test_an_integer_that_python_cannot_print_is_named_with_its_place():
    with pytest.raises(InputError, match="at /max_tokens: the integer has too many digits"):
        toolspec.check({"model": "claude-opus-4-8", "max_tokens": 10**5000, "messages": []})
