"""The end of a relay where the tables are. To a table, a socket on another node is an ordinary viewer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from pydantic import TypeAdapter

from vabank.errors import VabankError
from vabank.server.cluster.broker import Broker
from vabank.server.cluster.relay import Packet, Relay
from vabank.server.runtime.runner import Runner
from vabank.server.updates.messages import Incoming, Ping
from vabank.server.updates.viewers import Viewer
from vabank.table.identity import Identity, Person

log = logging.getLogger(__name__)

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)
_JOIN = TypeAdapter(tuple[str, Person, Identity, str | None])
_MOST_UNREAD = 256


class _RemoteViewer(Viewer):
    def __init__(
        self, relay: Relay, socket: int, person: Person, identity: Identity, pledge: str | None
    ) -> None:
        super().__init__(person, identity)
        self.pledge, self._relay, self._socket = pledge, relay, socket
        self.inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        """None once it has gone."""
        self._gone = False

    def send(self, message: bytes) -> None:
        if not (self._gone or self._relay.send("tell", self._socket, message)):
            self.drop()

    def drop(self) -> None:
        if not self._gone:
            self._gone = True
            self._relay.send("drop", self._socket)
            self.inbox.put_nowait(None)

    def hear(self, message: bytes) -> None:
        if self.inbox.qsize() >= _MOST_UNREAD:
            self.drop()
        if not self._gone:
            self.inbox.put_nowait(message)


class RelayServer(Relay):
    def __init__(
        self, broker: Broker, opening: Packet, runner_of: Callable[[str], Awaitable[Runner]]
    ) -> None:
        super().__init__(broker, opening.relay, opening.body.decode())
        self._runner_of = runner_of
        self._visitors: dict[int, _RemoteViewer] = {}
        self._visits: set[asyncio.Task[None]] = set()

    def _take(self, packet: Packet) -> None:
        if packet.kind == "open":
            self.send("beat")
        elif packet.kind == "join":
            table_id, person, identity, pledge = _JOIN.validate_json(packet.body)
            self._visitors[packet.socket] = _RemoteViewer(self, packet.socket, person, identity, pledge)
            self._visits.add(visit := asyncio.create_task(self._visit(packet.socket, table_id)))
            visit.add_done_callback(self._visits.remove)
        elif visitor := self._visitors.get(packet.socket):
            if packet.kind == "say":
                visitor.hear(packet.body)
            else:
                visitor.drop()

    def _drop_all(self) -> None:
        for visitor in self._visitors.values():
            visitor.drop()

    async def _visit(self, socket: int, table_id: str) -> None:
        visitor = self._visitors[socket]
        try:
            await _attend(visitor, await self._runner_of(table_id))
        except VabankError:
            # The socket's own node finds the cause, or the new owner, when it connects again.
            pass
        except Exception:
            log.exception("a socket on another node could not be served")
        finally:
            visitor.drop()
            del self._visitors[socket]


async def _attend(visitor: _RemoteViewer, runner: Runner) -> None:
    await runner.join(visitor)
    try:
        while text := await visitor.inbox.get():
            if not isinstance(message := _INCOMING.validate_json(text), Ping):
                await runner.receive(visitor, message)
    finally:
        await runner.leave(visitor)
