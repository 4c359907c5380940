"""Slow work for a request, done where no table waits for it, and for each caller in turn."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TypeAlias, TypeVar

from vabank.server.jobs.worker import Worker
from vabank.server.limits import TooMuch
from vabank.store.database import Database

T = TypeVar("T")
Job: TypeAlias = Callable[[Database], T]

_QUEUE_SECONDS = 60


class KeyedLocks:
    """One at a time for each key, so that a caller's many jobs stand as one in everybody's queue."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self._waiting: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def take(self, key: Hashable, most: int | None) -> AsyncIterator[None]:
        if most and self._waiting[key] >= most:
            raise TooMuch("too many of your requests are waiting: try again in 2 s", "too-fast", seconds=2)
        self._waiting[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key], self._locks[key]


class JobPool:
    def __init__(self, database: Database) -> None:
        self.locks = KeyedLocks()
        # Not the loop's own threads, which open tables and look up tokens.
        self.threads = ThreadPoolExecutor(2, "jobs")
        self._where, self._worker = database.where, Worker(_warm_up, _QUEUE_SECONDS)

    async def in_a_process(self, job: Job[T], seconds: float) -> T:
        """It starts with the first job, since many a night has none."""
        return await self._worker.run(self.with_database(job), seconds)

    def with_database(self, job: Job[T]) -> Callable[[], T]:
        """For any other process."""
        return partial(_with_database, self._where, job)

    def close(self) -> None:
        self._worker.close()
        self.threads.shutdown(cancel_futures=True)


def _warm_up() -> None:
    """So that no job's time goes on imports."""
    import_module("vabank.server.jobs.replays")


_opened = cache(Database)


def _with_database(where: str | Path, job: Job[T]) -> T:
    return job(_opened(where))
