import os
import socket

import pytest
from mock_service import MockService

for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
    del os.environ[name]
# Before any framework is imported: no telemetry, and nothing to download.
os.environ.update(
    DO_NOT_TRACK="1",
    HF_HUB_OFFLINE="1",
    LANGCHAIN_TRACING_V2="false",
    LANGSMITH_TRACING="false",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_LOCAL_AUTOROUTER_PRESETS="True",
    LITELLM_LOCAL_BLOG_POSTS="True",
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_POLICY_TEMPLATES="True",
    LITELLM_MODE="PRODUCTION",
    OTEL_SDK_DISABLED="true",
    NO_PROXY="127.0.0.1",
)


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Stops, and reports, a look-up of any other host."""
    tried, look_up = [], socket.getaddrinfo

    def local_look_up(host, *args, **options):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            tried.append(host)
            raise socket.gaierror(f"the tests do not reach {host}")
        return look_up(host, *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", local_look_up)
    yield
    assert tried == []


@pytest.fixture
def service():
    with MockService() as running:
        yield running
