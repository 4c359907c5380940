"""A node's membership of the cluster: one name, one lease and one connection to NATS, which end together."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from vabank.server.cluster.broker import Broker
from vabank.server.cluster.relay import Packet, Relay
from vabank.server.cluster.relay_client import RelayClient
from vabank.server.cluster.relay_server import RelayServer
from vabank.server.runtime.runner import Runner
from vabank.store import leases
from vabank.store.database import Database, StoreError

T = TypeVar("T")

LEASE_SECONDS = 7
_BEAT_SECONDS = 1


class Node:
    def __init__(self, database: Database, nats: str, runner_of: Callable[[str], Awaitable[Runner]]) -> None:
        self.name = secrets.token_hex(6)
        self._database, self._broker, self._runner_of = database, Broker(nats), runner_of
        self._relays: dict[str, Relay] = {}
        """By name."""
        self._clients: dict[str, RelayClient] = {}
        """By owner."""
        # The shared threads can all be busy for longer than a lease.
        self._thread = ThreadPoolExecutor(1, "lease")
        self._fault: StoreError | None = None
        self._held_until = 0.0

    async def join(self) -> None:
        await self._broker.connect(self.name, self._hear)
        self._held_until = time.monotonic() + LEASE_SECONDS
        await self._in_thread(lambda: leases.begin(self._database, self.name, LEASE_SECONDS))

    async def stay(self) -> StoreError:
        """Keeps the lease and the relays alive for as long as it can, and returns why it cannot."""
        renewing = asyncio.create_task(self._renew())
        try:
            while time.monotonic() < self._held_until:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._broker.lost.wait(), _BEAT_SECONDS)
                    return self._broker.fault
                self._beat()
        finally:
            renewing.cancel()
        return self._fault or StoreError(f"its lease in the database {self._database.name} ran out")

    def end_relays(self) -> None:
        self._held_until = 0
        for relay in self._relays.values():
            relay.end()

    async def leave(self) -> None:
        """Giving the lease up lets the others take its tables at once."""
        await self._broker.close()
        with suppress(StoreError):
            await self._in_thread(lambda: leases.end(self._database, self.name))
        self._thread.shutdown(wait=False)

    async def relay_to(self, owner: str) -> RelayClient | None:
        """None if it does not answer."""
        relay = self._clients.get(owner)
        if relay is None or relay.ended:
            relay = RelayClient(self._broker, self.name, owner)
            self._relays[relay.name] = self._clients[owner] = relay
        return relay if await relay.is_answered() and self._held_until else None

    async def _renew(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS)
            asked_at = time.monotonic()
            try:
                held = await self._in_thread(lambda: leases.renew(self._database, self.name, LEASE_SECONDS))
            except StoreError as error:
                self._fault = error
            else:
                self._fault, self._held_until = None, asked_at + LEASE_SECONDS if held else 0

    def _beat(self) -> None:
        for relay in self._relays.values():
            relay.beat()
        self._relays = {name: relay for name, relay in self._relays.items() if not relay.ended}
        self._clients = {owner: relay for owner, relay in self._clients.items() if not relay.ended}

    def _hear(self, data: bytes) -> None:
        packet = Packet.read(data)
        if packet.kind == "open" and self._held_until:
            self._relays[packet.relay] = RelayServer(self._broker, packet, self._runner_of)
        if relay := self._relays.get(packet.relay):
            relay.hear(packet)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
