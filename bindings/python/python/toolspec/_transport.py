"""A guard below an `httpx` client, for frameworks that do not use the official SDK."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _native
from ._exchange import Exchange, library_of
from ._results import Notice

if TYPE_CHECKING:
    from typing import Self


class Transport:
    """Wraps a transport, sync or async."""

    def __init__(self, inner: Any, guard: _native.Guard, on_notice: Callable[[Notice], object]) -> None:
        self._inner, self._guard, self._on_notice = inner, guard, on_notice

    def handle_request(self, request: Any) -> Any:
        exchange = self._begin(request, request.read() if self._judges(request) else b"")
        if exchange.refusal is not None:
            return exchange.refuse(request)
        return exchange.send(request, self._inner.handle_request, TransportLayer())

    async def handle_async_request(self, request: Any) -> Any:
        exchange = self._begin(request, await request.aread() if self._judges(request) else b"")
        if exchange.refusal is not None:
            return exchange.refuse(request)
        return await exchange.send_async(request, self._inner.handle_async_request, TransportLayer())

    def _judges(self, request: Any) -> bool:
        return self._guard.judges(request.method, str(request.url))

    def _begin(self, request: Any, body: bytes) -> Exchange:
        native = self._guard.request(request.method, str(request.url), request.headers.multi_items(), body)
        return Exchange(native, body, self._on_notice)

    def close(self) -> None:
        self._inner.close()

    async def aclose(self) -> None:
        await self._inner.aclose()

    def __enter__(self) -> "Self":
        self._inner.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        self._inner.__exit__(*exception)

    async def __aenter__(self) -> "Self":
        await self._inner.__aenter__()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._inner.__aexit__(*exception)


class TransportLayer:
    def amended(self, request: Any, exchange: Exchange) -> Any:
        if exchange.body is None and not exchange.headers:
            return request
        headers = request.headers.copy()
        # The new request states its own length.
        for name, value in (exchange.headers | {"content-length": "", "transfer-encoding": ""}).items():
            headers.pop(name, None)
            if value:
                headers[name] = value
        content = request.content if exchange.body is None else exchange.body
        build = library_of(request).Request
        return build(request.method, request.url, headers=headers, content=content, extensions=request.extensions)

    def unwrap(self, response: Any) -> Any:
        return response

    def rewrap(self, response: Any, restored: Any) -> Any:
        return restored
