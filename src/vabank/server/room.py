"""The tables that are open in this process. One is loaded when somebody comes, and dropped when idle."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from vabank.errors import Impossible
from vabank.server.brains import Brains
from vabank.server.runner import Runner
from vabank.store import journal
from vabank.store.database import Database
from vabank.store.writer import Writer
from vabank.table.state import State
from vabank.table.table import Table

T = TypeVar("T")


class NoSuchTable(Impossible):
    def __init__(self) -> None:
        super().__init__("there is no such table", "no-such-table")


@dataclass(slots=True)
class _Open:
    runner: Runner
    task: asyncio.Task[None]


class Room:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.brains = Brains()
        self._writer = Writer(database)
        self._open: dict[str, _Open] = {}
        self._loading: dict[str, asyncio.Task[Runner]] = {}

    async def create(self, state: State) -> str:
        # The link is all that admits a guest, so it must not be guessable.
        table_id = secrets.token_urlsafe(12)
        await asyncio.to_thread(journal.create, self.database, table_id, state)
        return table_id

    async def runner(self, table_id: str) -> Runner:
        if (found := self._open.get(table_id)) and not found.runner.stopped:
            return found.runner
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def read(self, table_id: str, look: Callable[[State], T]) -> T:
        return await self.look(table_id, lambda table: look(table.state))

    async def look(self, table_id: str, look: Callable[[Table], T]) -> T:
        """Looks at a table as it is stored. One that is not open here is read, and left to its owner."""
        if (found := self._open.get(table_id)) and not found.runner.stopped:
            return await found.runner.look(look)
        if (table := await asyncio.to_thread(journal.restore, self.database, table_id)) is None:
            raise NoSuchTable
        return look(table)

    async def close(self) -> None:
        """Lets each table finish the steps that it has accepted."""
        tables = list(self._open.values())
        for table in tables:
            await table.runner.stop()
        await asyncio.gather(*(table.task for table in tables))
        await self._writer.close()
        self.brains.close()

    async def _load(self, table_id: str) -> Runner:
        try:
            restored = await asyncio.to_thread(journal.take_over, self.database, table_id)
        finally:
            del self._loading[table_id]
        if restored is None:
            raise NoSuchTable
        runner = Runner(restored, self.database, self._writer, self.brains)
        self._open[table_id] = _Open(runner, asyncio.create_task(self._run(table_id, runner)))
        return runner

    async def _run(self, table_id: str, runner: Runner) -> None:
        await runner.run()
        if (found := self._open.get(table_id)) and found.runner is runner:
            del self._open[table_id]
