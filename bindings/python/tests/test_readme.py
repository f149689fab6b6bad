import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent


def run_examples(page):
    """Gives the names that they define."""
    examples, names = re.findall(r"```python\n(.*?)```", (PACKAGE / page).read_text(), re.DOTALL), {}
    assert examples
    for example in examples:
        exec(example, names)  # noqa: S102
    return names


@pytest.mark.parametrize("page", ["README.md", "../../tests/released/python.md"])
def test_every_example_runs(monkeypatch, service, page):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "test")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", service.url)
    assert run_examples(page)["chat"].invoke("Hello").text
    assert len(service.bodies) == 1


def test_the_registry_guides_examples_hold():
    run_examples("../../docs/guides/registry.md")
