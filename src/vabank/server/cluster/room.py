"""A room whose tables may be run by other nodes. The first node to be asked for a free table takes it."""

import asyncio
import logging
import time
from contextlib import suppress

from vabank.server.cluster.broker import BrokerError, name_of
from vabank.server.cluster.node import LEASE_SECONDS, Node
from vabank.server.cluster.relay_client import RemoteTable
from vabank.server.runtime.room import Room, TableHandle
from vabank.store import recovery
from vabank.store.database import Database, StoreError
from vabank.store.leases import TakenOver
from vabank.store.recovery import Restored
from vabank.store.schedule import Due, due_tables

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = LEASE_SECONDS + 2
"""Long enough for a dead owner's lease to run out, and shorter than the page waits."""
_RETRY_SECONDS = 0.3


class ClusterRoom(Room):
    """A node runs tables only while it has both servers. Else players on other nodes would time out."""

    def __init__(self, database: Database, nats: str) -> None:
        super().__init__(database)
        self._nats = nats
        self._node: Node | None = None
        self._fault: StoreError | None = StoreError("this node has not joined the cluster yet", "storage")
        self._tried = asyncio.Event()
        self._staying = asyncio.create_task(self._stay_in_the_cluster())

    async def check(self) -> None:
        await self._tried.wait()
        if self._fault:
            raise type(self._fault)(str(self._fault), "storage")

    async def reach(self, table_id: str) -> TableHandle:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            await self.check()
            try:
                return await self.runner(table_id)
            except TakenOver as held:
                if held.owner and self._node and (relay := await self._node.relay_to(held.owner)):
                    return RemoteTable(relay, table_id)
                if time.monotonic() > deadline:
                    where = f"on the NATS broker {name_of(self._nats)}: do all nodes use that one?"
                    raise BrokerError(f"the table's node does not answer {where}", "storage") from None
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._scheduler.close()
        self._staying.cancel()
        with suppress(asyncio.CancelledError):
            await self._staying
        await super().close()

    def _find_due(self) -> Due:
        return due_tables(self.database, time.time(), node.name) if (node := self._node) else Due([], [])

    def _take_over(self, table_id: str) -> Restored | None:
        if not (node := self._node):
            raise TakenOver
        return recovery.take_over(self.database, table_id, node.name)

    async def _stay_in_the_cluster(self) -> None:
        while True:
            node = Node(self.database, self._nats, self.runner)
            try:
                await node.join()
                self._node, self._fault = node, None
                self._tried.set()
                log.info("joined the cluster", extra={"node": node.name})
                self._note(await node.stay())
            except StoreError as error:
                self._note(error)
            finally:
                self._node = None
                node.end_relays()
                await self._close_tables()
                await node.leave()
            await asyncio.sleep(_RETRY_SECONDS)

    def _note(self, fault: StoreError) -> None:
        if str(fault) != str(self._fault):
            log.error("this node is out of the cluster, and keeps trying: %s", fault)
        self._fault = fault
        self._tried.set()
