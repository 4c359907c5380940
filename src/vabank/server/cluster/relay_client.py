"""The end of a relay where the sockets are."""

import asyncio
import secrets
from contextlib import suppress
from itertools import count

from pydantic_core import to_json

from vabank.server.cluster.broker import Broker
from vabank.server.cluster.relay import Packet, Relay
from vabank.server.updates.messages import ForTable
from vabank.server.updates.viewers import Viewer

_ANSWER_SECONDS = 1


class RelayClient(Relay):
    def __init__(self, broker: Broker, node: str, owner: str) -> None:
        super().__init__(broker, secrets.token_hex(8), owner)
        self.viewers: dict[int, Viewer] = {}
        """By socket."""
        self.sockets = count(1)
        self._answered = asyncio.Event()
        self.send("open", body=node.encode())

    async def is_answered(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._answered.wait(), _ANSWER_SECONDS)
        if not self._answered.is_set():
            self.end()
        return not self.ended

    def _take(self, packet: Packet) -> None:
        self._answered.set()
        if viewer := self.viewers.get(packet.socket):
            if packet.kind == "tell":
                viewer.send(packet.body)
            else:
                viewer.drop()

    def _drop_all(self) -> None:
        for viewer in self.viewers.values():
            viewer.drop()


class RemoteTable:
    """Stands in, for one socket, for a table that another node runs."""

    def __init__(self, relay: RelayClient, table_id: str) -> None:
        self._relay, self._table_id, self._socket = relay, table_id, next(relay.sockets)

    async def join(self, viewer: Viewer) -> None:
        self._relay.viewers[self._socket] = viewer
        if not self._relay.send(
            "join", self._socket, to_json([self._table_id, viewer.person, viewer.identity, viewer.pledge])
        ):
            viewer.drop()

    async def leave(self, viewer: Viewer) -> None:
        del self._relay.viewers[self._socket]
        self._relay.send("leave", self._socket)

    async def receive(self, viewer: Viewer, message: ForTable) -> None:
        if not self._relay.send("say", self._socket, message.model_dump_json().encode()):
            viewer.drop()
