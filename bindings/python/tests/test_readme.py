import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "../../tests/released/python.md"])
def test_every_example_runs(monkeypatch, service, page):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "test")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", service.url)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (PACKAGE / page).read_text(), re.DOTALL):
        exec(example, names)  # noqa: S102
    assert names["chat"].invoke("Hello").text
    assert len(service.bodies) == 1
