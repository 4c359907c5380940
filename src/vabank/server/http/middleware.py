"""What every request and socket passes first: who is calling, by which name, and how often."""

import asyncio
import logging
import time
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from vabank.errors import VabankError
from vabank.server import metrics
from vabank.server.http.errors import close_code, note, response_to
from vabank.server.http.quotas import Quota, Quotas
from vabank.server.http.site import CallerOrigin, Site, plain_address
from vabank.server.limits import Limits
from vabank.store.database import StoreError

log = logging.getLogger(__name__)

_HEADERS = ((b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store"))
"""Unless a route sets its own."""
_PAUSE = 0.1
"""Before a refusal, or one who asks again at once would keep the room busy refusing."""


class GuardMiddleware:
    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app, self._site, self._quotas = app, site, Quotas(limits)
        proxies = [str(network) for network in site.proxies]
        self._unwrap: ASGIApp = ProxyHeadersMiddleware(self._admit, proxies)  # type: ignore[arg-type,assignment]
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A load balancer asks often, and by any name.
        if scope["type"] == "lifespan" or (scope["type"], scope["path"]) == ("http", "/healthz"):
            await self._app(scope, receive, send)
            return
        if client := scope.get("client"):
            scope["client"] = plain_address(client[0]), client[1]
        scope["proxied"] = self._site.trusts(_client(scope))
        await (self._unwrap if scope["proxied"] else self._admit)(scope, receive, send)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, https = Headers(scope=scope), scope["scheme"] in ("https", "wss")
        if not (scope["proxied"] or self._warned) and "x-forwarded-for" in headers:
            self._warned = True
            text = "forwarded headers are ignored, and a proxy's guests share its limits: see --trusted-proxy"
            log.warning(text, extra={"address": _client(scope)})
        scope["quota"] = quota = self._quotas.of(_client(scope))
        app = self._app
        try:
            quota.request()
            scope["caller_origin"] = self._site.caller_origin(
                headers.get("host", ""), https, scope["proxied"]
            )
            if scope["type"] == "websocket":
                await scope["app"].state.room.check()
        except VabankError as error:
            await asyncio.sleep(_PAUSE)
            # A node that is out of its cluster fails the handshake, so that a load balancer tries another.
            if scope["type"] == "websocket" and not isinstance(error, StoreError):
                await (websocket := WebSocket(scope, receive, send)).accept()
                await turn_away(websocket, error)
                return
            note(error, quota.address)
            app = response_to(error)
        await (_answer(app, scope, receive, send) if scope["type"] == "http" else app(scope, receive, send))


def quota_of(connection: HTTPConnection) -> Quota:
    quota: Quota = connection.scope["quota"]
    return quota


def origin_of(connection: HTTPConnection) -> CallerOrigin:
    caller_origin: CallerOrigin = connection.scope["caller_origin"]
    return caller_origin


async def turn_away(websocket: WebSocket, error: VabankError) -> None:
    """The socket is accepted first, since a browser is not told why a handshake failed."""
    note(error, quota_of(websocket).address)
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(close_code(error), error.code)


def _client(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


async def _answer(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    status, started = 500, time.perf_counter()

    async def send_guarded(message: Message) -> None:
        nonlocal status
        if message["type"] == "http.response.start":
            status, own = message["status"], dict(message["headers"])
            message["headers"] = [*message["headers"], *(pair for pair in _HEADERS if pair[0] not in own)]
        await send(message)

    try:
        await app(scope, receive, send_guarded)
    finally:
        # The route's pattern, since the path holds a table's id.
        metrics.requests.labels(getattr(scope.get("route"), "path", "none"), status).inc()
        metrics.request_seconds.observe(time.perf_counter() - started)
