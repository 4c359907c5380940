"""Commits from a thread. Steps that arrive during one commit share the next, and so its wait for the disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from vabank.store import journal
from vabank.store.database import Database
from vabank.store.journal import Write
from vabank.store.leases import TakenOver


class Writer:
    def __init__(self, database: Database, timed: Callable[[float], None] = lambda _: None) -> None:
        """`timed` is told the seconds that each commit took."""
        self._database, self._timed = database, timed
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        """Returns once the step is on disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        await stored

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._thread.shutdown()

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting:
            self._waiting = []
            faults: list[Exception | None]
            try:
                writes, began = [write for write, _ in batch], time.perf_counter()
                owned = await loop.run_in_executor(self._thread, journal.commit, self._database, writes)
                self._timed(time.perf_counter() - began)
                faults = [None if ours else TakenOver() for ours in owned]
            except Exception as error:
                faults = [error] * len(batch)
            for (_, stored), fault in zip(batch, faults, strict=True):
                if stored.done():
                    continue
                if fault:
                    stored.set_exception(fault)
                else:
                    stored.set_result(None)
        self._committing = None
