"""The guard, as middleware of the official SDK."""

from __future__ import annotations

import json
import logging
import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from . import _native
from ._errors import InputError
from ._exchange import Exchange
from ._options import Target, settings
from ._results import Notice
from ._transport import Transport

if TYPE_CHECKING:
    from anthropic import APIRequest, APIResponse, AsyncAPIResponse, AsyncCallNext, CallNext, Middleware
    from typing_extensions import Unpack
else:
    try:
        # Only a subclass of this can serve both the sync and the async client.
        from anthropic import Middleware
    except ImportError:
        Middleware = object

T = TypeVar("T")

LEVELS = {"error": logging.ERROR, "warning": logging.WARNING, "note": logging.INFO}


def log(notice: Notice) -> None:
    level = logging.DEBUG if notice.is_repeat else LEVELS[notice.severity]
    logging.getLogger("toolspec").log(level, "%s", notice)


class Guard(Middleware):
    """Checks each request on its way out: `Anthropic(middleware=[Guard(mode="retry")])`.

    One guard can serve many clients and threads. What it cannot read or judge is sent as it came.

    Args:
        mode: `retry` sends the request untouched and, if the service refuses it, once more repaired. `fix` repairs
            it first. Both undo the renames in the response. `warn` only reports. `refuse` answers an error with a
            400, and sends nothing.
        unsafe: In `retry` and `fix`, also make the repairs that change behaviour.
        withhold: In `retry` and `fix`, leave out a tool that is not repaired.
        on_notice: Gets all that is found and done. By default each is logged once, to the logger `toolspec`.
        target: As for `check`. Middleware is not told the URL, so name the `platform` of a cloud's client.
    """

    def __init__(
        self,
        mode: Literal["warn", "refuse", "fix", "retry"] = "warn",
        *,
        unsafe: bool = False,
        withhold: bool = False,
        on_notice: Callable[[Notice], object] = log,
        **target: Unpack[Target],
    ) -> None:
        self._native = _native.Guard(settings({**target, "mode": mode, "unsafe": unsafe, "withhold": withhold}))
        self._mode, self._on_notice = mode, on_notice

    def __repr__(self) -> str:
        return f"Guard(mode={self._mode!r})"

    def __deepcopy__(self, memo: object) -> Guard:
        # Frameworks copy their settings. The copy is to log each notice no more often.
        return self

    def transport(self, inner: T) -> T:
        """`inner` behind this guard. It is a transport of `httpx` or `httpx2`, sync or async."""
        return cast(T, Transport(inner, self._native, self._on_notice))

    def handle(self, request: APIRequest, call_next: CallNext) -> APIResponse[Any]:
        exchange = self._begin(request)
        if exchange is None:
            return call_next(request)
        return cast("APIResponse[Any]", exchange.send(request, call_next, MiddlewareLayer()))

    async def handle_async(self, request: APIRequest, call_next: AsyncCallNext) -> AsyncAPIResponse[Any]:
        exchange = self._begin(request)
        if exchange is None:
            return await call_next(request)
        return cast("AsyncAPIResponse[Any]", await exchange.send_async(request, call_next, MiddlewareLayer()))

    def _begin(self, request: APIRequest) -> Exchange | None:
        """`None` for a request that is no JSON. Raises the SDK's own error for one that is refused."""
        method = request.method.upper()
        try:
            body = _native.to_json(request.json) if self._native.judges(method, request.url) else b""
        except InputError:
            return None
        exchange = Exchange(self._native.request(method, request.url, headers_of(request), body), body, self._on_notice)
        if exchange.refusal is not None:
            import anthropic
            import httpx2

            response = exchange.refuse(httpx2.Request(method, request.url, content=body))
            message = f"Error code: {response.status_code} - {response.json()}"
            raise anthropic.BadRequestError(message, response=response, body=response.json())
        return exchange


def headers_of(request: APIRequest) -> list[tuple[str, str]]:
    """Its headers, with the API version that a cloud's client will put in the body after its middleware."""
    headers = {name.lower(): value for name, value in request.headers.items() if isinstance(value, str)}
    body = request.json if isinstance(request.json, Mapping) else {}
    sdk_version = getattr(sys.modules.get("anthropic._constants"), "ANTHROPIC_API_VERSION", None)
    if isinstance(version := body.get("anthropic_version", sdk_version), str):
        headers.setdefault("anthropic-version", version)
    return list(headers.items())


class MiddlewareLayer:
    def amended(self, request: APIRequest, exchange: Exchange) -> APIRequest:
        from anthropic import omit

        if exchange.body is not None:
            request = request.copy(body=json.loads(exchange.body))
        if exchange.headers:
            replaced = {name: value or omit for name, value in exchange.headers.items()}
            kept = {name: value for name, value in request.headers.items() if name.lower() not in replaced}
            request = request.copy(headers=kept | replaced)
        return request

    def unwrap(self, response: APIResponse[Any] | AsyncAPIResponse[Any]) -> Any:
        return response.http_response

    def rewrap(self, response: APIResponse[Any] | AsyncAPIResponse[Any], restored: Any) -> Any:
        if restored is not response.http_response:
            response.http_response = restored
            # Middleware further in may have parsed the old body, and the SDK remembers that.
            getattr(response, "_parsed_by_type", {}).clear()
        return response
