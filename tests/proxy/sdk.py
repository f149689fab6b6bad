"""The official SDK's tool runner finishes a loop under `toolspec run`, against a mock: sdk.py TOOLSPEC."""

import os
import subprocess
import sys
from pathlib import Path

import anthropic

sys.path.insert(0, str(Path(__file__).parents[2] / "bindings/python/tests"))
from mock_service import ANSWER, MODEL, QUESTION, SEARCH, SEARCH_SCHEMA, SEARCHES, MockService


def application(stream):
    """It knows nothing of toolspec, and its one tool has three faults."""
    searches = []

    @anthropic.beta_tool(name=SEARCH, description="Finds.", input_schema=SEARCH_SCHEMA)
    def search(**input):
        searches.append(input)
        return "private text"

    runner = anthropic.Anthropic(max_retries=0, timeout=30).beta.messages.tool_runner
    last = runner(model=MODEL, max_tokens=64, messages=[QUESTION], tools=[search], stream=stream).until_done()
    assert (searches, last.content[0].text) == (SEARCHES, ANSWER), searches


def main(toolspec):
    kept = {name: value for name, value in os.environ.items() if not name.upper().endswith("_PROXY")}
    kept = {name: value for name, value in kept.items() if not name.startswith("ANTHROPIC_")}
    for form in ("--whole", "--streamed"):
        with MockService() as service:
            service.compress = True
            env = kept | {"ANTHROPIC_BASE_URL": service.url, "ANTHROPIC_API_KEY": "sk-mock"}
            command = [toolspec, "run", "--", sys.executable, __file__, form]
            ran = subprocess.run(command, env=env, stderr=subprocess.PIPE, text=True, timeout=120, check=False)
        print(ran.stderr, end="")
        assert ran.returncode == 0
        service.assert_thread_took_one_retry()
        assert not any(word in ran.stderr for word in ("sk-mock", "private", "disagreement"))


if __name__ == "__main__":
    if sys.argv[1].startswith("--"):
        application(stream=sys.argv[1] == "--streamed")
    else:
        main(sys.argv[1])
