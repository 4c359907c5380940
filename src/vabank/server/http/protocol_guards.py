"""Guards on the connections themselves, for what never gets as far as a route."""

import asyncio
import sys
from collections import defaultdict
from typing import ClassVar, cast

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from vabank.server.http.errors import SLOW_DOWN, note_guard
from vabank.server.http.quotas import MESSAGES_SAVED, Bucket, Quota, address_of
from vabank.server.http.site import Site
from vabank.server.limits import Limits

IDLE_SECONDS = 130
"""Between requests. A proxy must let go first, or a request can cross the close; Caddy waits 2 minutes."""
_PATIENCE = 10
"""Seconds to send a request's head, and to read anything of what is waiting."""
_LONGEST_HEAD, _MOST_PIPELINED = 64 * 1024, 32
_CONNECTIONS_FOR_A_SOCKET = 5
"""A browser opens up to six for a page, and keeps them for its next requests."""
_FRAMES_FOR_A_MESSAGE, _SLICE = 4, 512
_OUT_OF_TURN = 20
"""What a frame counts for on a socket that is not open."""
_FINE = 200
"""Requests that a flood counts for, or its sender would come straight back."""


class _Wire(asyncio.Protocol):
    limits: ClassVar[Limits]
    site: ClassVar[Site]
    open_by_address: ClassVar[defaultdict[str, set["_Wire"]]]
    transport: asyncio.Transport
    client: tuple[str, int] | None
    _address = ""
    _counted = False
    _stall: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = self.client[0] if self.client else ""
        self._address, self._counted = address_of(peer), not self.site.trusts(peer)
        if self._counted:
            self.open_by_address[self._address].add(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._let_go()
        super().connection_lost(error)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_reading(None)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def _expect_reading(self, before: int | None) -> None:
        """A close would wait for ever behind what was not read."""
        unread = self.transport.get_write_buffer_size()
        if before is not None and unread >= before:
            self._cut("too-slow")
        else:
            self._stall = asyncio.get_running_loop().call_later(_PATIENCE, self._expect_reading, unread)

    def _cut(self, code: str) -> None:
        note_guard(code, self._address)
        self.transport.abort()

    def _let_go(self) -> None:
        if self._stall:
            self._stall.cancel()
        if self._counted:
            self._counted = False
            self.open_by_address[self._address].remove(self)
            if not self.open_by_address[self._address]:
                del self.open_by_address[self._address]


class _Http(_Wire, HttpToolsProtocol):
    _head_due: asyncio.TimerHandle | None = None
    _head_bytes: int | None = None
    """While a head is coming."""
    _earlier: tuple[RequestResponseCycle, ...] = ()
    """Requests before the latest that are not answered yet."""
    _reading = b""
    _read_again: bytes | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        held = self.open_by_address.get(self._address, ())
        if 0 < self.limits.sockets * _CONNECTIONS_FOR_A_SOCKET < len(held):
            if not (idle := next((one for one in held if isinstance(one, _Http) and one._is_idle), None)):
                self._cut("too-many-sockets")
                return
            idle._let_go()
            idle.transport.close()
        self._expect_head()

    @property
    def _is_idle(self) -> bool:
        return self.timeout_keep_alive_task is not None and not self.transport.get_write_buffer_size()

    def connection_lost(self, error: Exception | None) -> None:
        # Uvicorn tells only the latest, and another would then fail as it answered.
        for cycle in self._earlier:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(error)

    def data_received(self, data: bytes) -> None:
        unread: bytes | None = data
        while unread and not self.transport.is_closing():
            self._reading, self._read_again = unread, None
            super().data_received(unread)
            unread = self._read_again
        self._reading = b""
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > _LONGEST_HEAD:
                self._cut("too-large")
        if self._head_bytes is not None or (self.cycle and self.cycle.response_complete):
            self._expect_head()

    def on_message_begin(self) -> None:
        if len(self.pipeline) > _MOST_PIPELINED:
            # The parser stops, and the connection is closed.
            raise OverflowError
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._have_head()
        self._earlier = tuple(
            one for one in (*self._earlier, self.cycle) if one and not one.response_complete
        )
        if not self._offers_other_protocol():
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self._offers_other_protocol():
            super().on_message_complete()

    def _offers_other_protocol(self) -> bool:
        """As `curl --http2` and Java's client do."""
        offer = self.parser.should_upgrade() and any(name == b"upgrade" for name, _ in self.headers)
        return offer and not self._should_upgrade()

    def _unsupported_upgrade_warning(self) -> None:
        """httptools has stopped before the body, so the request is read again without the offer."""
        if self._offers_other_protocol():
            (body_at,) = cast(HttpParserUpgrade, sys.exception()).args
            version = self.parser.get_http_version().encode()
            lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
            lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
            self._read_again = b"\r\n".join([*lines, b"", self._reading[body_at:]])
            self.parser = HttpRequestParser(self)

    def handle_websocket_upgrade(self) -> None:
        self._let_go()
        super().handle_websocket_upgrade()

    def _expect_head(self) -> None:
        if not self._head_due and self.transport.get_protocol() is self:
            # Not noted, since browsers open connections in case they need them.
            # So does a proxy, which keeps them as long as any other.
            seconds = _PATIENCE if self._counted else IDLE_SECONDS
            self._head_due = self.loop.call_later(seconds, self.transport.close)

    def _have_head(self) -> None:
        if self._head_due:
            self._head_due.cancel()
        self._head_due = self._head_bytes = None

    def _let_go(self) -> None:
        self._have_head()
        super()._let_go()


class _Socket(_Wire, WebSocketsSansIOProtocol):
    """Counts frames, since pings and fragments reach no route, and one read can hold 40,000 of them."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._frames = Bucket(self.limits.message_rate * _FRAMES_FOR_A_MESSAGE, MESSAGES_SAVED)
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        for at in range(0, len(data), _SLICE):
            if self.transport.is_closing():
                return
            if self._frames.wait():
                self._end_flood()
                return
            super().data_received(data[at : at + _SLICE])

    def handle_events(self) -> None:
        is_open = self.handshake_complete and not self.close_sent
        if self.handshake_initiated:
            self._frames.take(len(self.conn.events) * (1 if is_open else _OUT_OF_TURN))
        super().handle_events()

    def _end_flood(self) -> None:
        if self.handshake_complete and not self.close_sent:
            self.conn.fail(SLOW_DOWN, "too-fast")
            self.transport.write(b"".join(self.conn.data_to_send()))
            if isinstance(quota := self.scope.get("quota"), Quota):
                quota.requests.take(_FINE)
                self._address = quota.address
        self._cut("too-fast")


def protocols(site: Site, limits: Limits) -> tuple[type[asyncio.Protocol], type[asyncio.Protocol]]:
    """For HTTP and for sockets. Uvicorn takes classes, and gives them no settings of ours."""
    shared = {"site": site, "limits": limits, "open_by_address": defaultdict(set)}
    return type("Http", (_Http,), shared), type("Socket", (_Socket,), shared)
