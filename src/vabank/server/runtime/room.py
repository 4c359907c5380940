"""The tables that are open in this process. One is loaded when somebody comes or something is due."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from vabank.errors import NotFound
from vabank.server import metrics
from vabank.server.jobs.compute_pool import ComputePool
from vabank.server.runtime.cleaner import cleaner
from vabank.server.runtime.directors import Directors
from vabank.server.runtime.runner import Runner
from vabank.server.runtime.scheduler import Scheduler
from vabank.server.runtime.stored_table import StoredTable
from vabank.server.updates.messages import ForTable
from vabank.server.updates.viewers import Viewer
from vabank.store import recovery
from vabank.store.database import Database
from vabank.store.recovery import Restored
from vabank.store.schedule import Due, due_tables
from vabank.store.writer import Writer
from vabank.table.state import State
from vabank.table.table import Table

T = TypeVar("T")


@dataclass(slots=True)
class _Open:
    runner: Runner
    task: asyncio.Task[None]


class TableHandle(Protocol):
    """A table, as a socket needs it."""

    async def join(self, viewer: Viewer) -> None: ...
    async def leave(self, viewer: Viewer) -> None: ...
    async def receive(self, viewer: Viewer, message: ForTable) -> None: ...


class Room:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.compute_pool = ComputePool()
        self._writer = Writer(database, metrics.commit_seconds.observe)
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[Runner]] = {}
        self._scheduler = Scheduler(self._find_due, self._is_open, self._wake)
        self.directors = Directors(database, self._scheduler.hurry)
        self._cleaner = cleaner(database)
        metrics.open_tables.set_function(lambda: len(self._open))
        metrics.stalled_tables.set_function(
            lambda: sum(one.runner.stalled for one in list(self._open.values()))
        )

    async def check(self) -> None:
        """Raises if the room can take no socket just now, for a cause other than its database."""

    def hurry(self) -> None:
        """Something has been stored that may be due now."""
        self._carry_mail()
        self._cleaner.hurry()

    async def reach(self, table_id: str) -> TableHandle:
        return await self.runner(table_id)

    async def runner(self, table_id: str) -> Runner:
        if self._is_open(table_id):
            return self._open[table_id].runner
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def read(self, table_id: str, look: Callable[[State], T]) -> T:
        return await self.look(table_id, lambda table: look(table.state))

    async def look(self, table_id: str, look: Callable[[Table], T]) -> T:
        """Looks at a table as it is stored. One that is not open here is read, and left to its owner."""
        if self._is_open(table_id):
            return await self._open[table_id].runner.look(look)
        if (table := await asyncio.to_thread(recovery.restore, self.database, table_id)) is None:
            raise NotFound("there is no such table", "no-such-table")
        return look(table)

    async def close(self) -> None:
        await self._scheduler.close()
        await self.directors.close()
        await self._cleaner.close()
        await self._close_tables()
        await self._writer.close()
        self.compute_pool.close()

    async def _close_tables(self) -> None:
        """Lets each finish the steps that it has accepted."""
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        tables = list(self._open.values())
        await asyncio.gather(*(table.runner.stop() for table in tables))
        await asyncio.gather(*(table.task for table in tables))

    def _carry_mail(self) -> None:
        self._scheduler.hurry()
        self.directors.hurry()

    def _is_open(self, table_id: str) -> bool:
        return table_id in self._open and not self._open[table_id].runner.stopped

    def _find_due(self) -> Due:
        return due_tables(self.database, time.time())

    async def _wake(self, table_id: str) -> None:
        await (await self.runner(table_id)).wake()

    def _take_over(self, table_id: str) -> Restored | None:
        return recovery.take_over(self.database, table_id)

    async def _load(self, table_id: str) -> Runner:
        try:
            restored = await asyncio.to_thread(self._take_over, table_id)
        finally:
            del self._loading[table_id]
        if restored is None:
            raise NotFound("there is no such table", "no-such-table")
        runner = Runner(
            StoredTable(restored, self.database, self._writer, self._carry_mail), self.compute_pool
        )
        self._open[table_id] = _Open(runner, asyncio.create_task(self._run(table_id, runner)))
        return runner

    async def _run(self, table_id: str, runner: Runner) -> None:
        await runner.run()
        if (found := self._open.get(table_id)) and found.runner is runner:
            del self._open[table_id]
