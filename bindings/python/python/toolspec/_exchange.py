"""One guarded exchange, in the terms of `httpx` or of its fork `httpx2`: whichever the caller's objects are from."""

import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from types import ModuleType
from typing import Any, Protocol

from . import _native
from ._results import Notice, load

# These describe the bytes as they were.
STALE_HEADERS = ("content-length", "content-encoding", "transfer-encoding")


class Layer(Protocol):
    """How requests and responses look where a guard stands: in the SDK's middleware, or in a transport."""

    def amended(self, request: Any, exchange: "Exchange") -> Any:
        """`request` with the exchange's body and headers."""

    def unwrap(self, response: Any) -> Any:
        """The response of `httpx` inside."""

    def rewrap(self, response: Any, restored: Any) -> Any:
        """`response`, with another one inside."""


class Exchange:
    """What the library decided about one sending of a request, and what follows for its response."""

    def __init__(self, native: _native.Exchange, given: bytes, on_notice: Callable[[Notice], object]) -> None:
        decision = json.loads(native.decision())
        self._native, self._on_notice = native, on_notice
        self.refusal: str | None = decision["refusal"]
        self.body: bytes | None = None if decision["body"] is None else decision["body"].encode()
        self.headers: dict[str, str] = dict(decision["headers"])
        """Each replaces the header of its name; an empty one removes it."""
        self._sent = given if self.body is None else self.body
        self._report(decision["notices"])

    def refuse(self, request: Any) -> Any:
        """The response to give in place of the service's."""
        headers = {"content-type": "application/json"}
        return library_of(request).Response(
            HTTPStatus.BAD_REQUEST, headers=headers, content=self.refusal, request=request
        )

    def send(self, request: Any, send: Callable[[Any], Any], layer: Layer) -> Any:
        """Sends the request, a second time if the library says so, and gives the client's response."""
        request = layer.amended(request, self)
        response = send(request)
        if is_refusal(answer := layer.unwrap(response)):
            answer.read()
            if retry := self._retry(answer):
                second = retry.send(request, send, layer)
                return response if is_refusal(layer.unwrap(second)) else second
        return layer.rewrap(response, self._finish(answer))

    async def send_async(self, request: Any, send: Callable[[Any], Awaitable[Any]], layer: Layer) -> Any:
        request = layer.amended(request, self)
        response = await send(request)
        if is_refusal(answer := layer.unwrap(response)):
            await answer.aread()
            if retry := self._retry(answer):
                second = await retry.send_async(request, send, layer)
                return response if is_refusal(layer.unwrap(second)) else second
        return layer.rewrap(response, self._finish(answer))

    def _retry(self, refusal: Any) -> "Exchange | None":
        native = self._native.retry(refusal.status_code, refusal.content, self._sent)
        return None if native is None else Exchange(native, self._sent, self._on_notice)

    def _finish(self, response: Any) -> Any:
        """`response`, or one like it with the application's own names."""
        status = response.status_code
        refused = response.content if is_refusal(response) else b""
        self._report(json.loads(self._native.answered(status, refused, self._sent)))
        restorer = self._native.restorer(status, response.headers.get("content-type", ""))
        if restorer is None:
            return response
        httpx = library_of(response)
        if response.is_closed:
            body = {"content": restorer.push(response.content) + restorer.finish()}
        else:
            body = {"stream": stream_class(httpx)(response, restorer)}
        restored = httpx.Response(
            status, headers=without_stale(response.headers), extensions=response.extensions, **body
        )
        # Inside a transport, a response has neither yet.
        with suppress(RuntimeError):
            restored.request = response.request
            restored.elapsed = response.elapsed
        return restored

    def _report(self, notices: Iterable[dict[str, Any]]) -> None:
        for notice in notices:
            self._on_notice(load(Notice, notice))


def is_refusal(response: Any) -> bool:
    return bool(response.status_code == HTTPStatus.BAD_REQUEST)


def library_of(message: object) -> ModuleType:
    """The package that a request or response is from. Each refuses the other's objects."""
    packages = (kind.__module__.partition(".")[0] for kind in type(message).__mro__)
    return sys.modules[next(name for name in packages if name in ("httpx", "httpx2"))]


def without_stale(headers: Any) -> Any:
    fresh = headers.copy()
    for name in STALE_HEADERS:
        fresh.pop(name, None)
    return fresh


class RestoredStream:
    """A response's body, restored as it arrives. If it breaks off, what was held back still comes first."""

    def __init__(self, response: Any, restorer: _native.Restorer) -> None:
        self._response, self._restorer = response, restorer

    def __iter__(self) -> Iterator[bytes]:
        try:
            for chunk in self._response.iter_bytes():
                yield self._restorer.push(chunk)
        except Exception:
            yield self._restorer.finish()
            raise
        yield self._restorer.finish()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for chunk in self._response.aiter_bytes():
                yield self._restorer.push(chunk)
        except Exception:
            yield self._restorer.finish()
            raise
        yield self._restorer.finish()

    def close(self) -> None:
        self._response.close()

    async def aclose(self) -> None:
        await self._response.aclose()


@cache
def stream_class(httpx: ModuleType) -> type:
    """`RestoredStream` with the base classes on which this library insists."""
    return type("RestoredStream", (RestoredStream, httpx.SyncByteStream, httpx.AsyncByteStream), {})
