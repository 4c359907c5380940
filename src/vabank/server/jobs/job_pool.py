"""Slow work for a request, done where no table waits for it, and for each caller in turn."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

from fastapi import Depends, Request

from vabank.server.http.identity import room_of, token_of
from vabank.server.http.middleware import quota_of
from vabank.server.jobs.worker import Worker
from vabank.server.limits import TooMuch
from vabank.store.database import Database

T = TypeVar("T")
Job: TypeAlias = Callable[[Database], T]

_WAITING_FOR_A_PERSON, _WAITING_FOR_AN_ADDRESS = 8, 64
_SECONDS_FOR_ONE = 0.004
"""Work in the room's own process that counts as one more request."""
_QUEUE_SECONDS, _LONGEST_JOB = 60, 300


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
        self.turns = KeyedLocks()
        # Not the loop's own threads, which open tables and look up tokens.
        self.threads = ThreadPoolExecutor(2, "chores")
        self._where, self._worker = database.where, Worker(_warm_up, _QUEUE_SECONDS)

    async def in_a_process(self, job: Job[T], seconds: float) -> T:
        """It starts with the first job, since many a night has none."""
        return await self._worker.run(partial(_with_database, self._where, job), seconds)

    def close(self) -> None:
        self._worker.close()
        self.threads.shutdown(cancel_futures=True)


class RequestJobs:
    """The chores of one request."""

    def __init__(self, request: Request) -> None:
        self._job_pool: JobPool = request.app.state.job_pool
        self._room, self._quota, self._token = room_of(request), quota_of(request), token_of(request)
        self.limits = self._quota.limits

    async def short(self, job: Job[T]) -> T:
        """In a thread, which takes time from the tables, so the caller's quota pays for it."""

        def timed() -> tuple[T, float]:
            started = time.thread_time()
            return job(self._room.database), time.thread_time() - started

        async with self._turn("short"):
            self._quota.request(0)
            found, seconds = await asyncio.get_running_loop().run_in_executor(self._job_pool.threads, timed)
            self._quota.requests.take(seconds / _SECONDS_FOR_ONE)
        return found

    async def long(self, job: Job[T], seconds: float = _LONGEST_JOB) -> T:
        """For work that grows with a night or a file. The job must be picklable."""
        async with self._turn("long"):
            return await self._job_pool.in_a_process(job, seconds)

    async def count(self, question: Callable[[], T]) -> T:
        async with self._turn("count"):
            return await self._room.compute_pool.answer(question, self.limits.odds_seconds)

    @asynccontextmanager
    async def _turn(self, lane: str) -> AsyncIterator[None]:
        turns, address, limited = self._job_pool.turns, self._quota.address, bool(self.limits.request_rate)
        async with (
            turns.take((lane, address, self._token), _WAITING_FOR_A_PERSON if limited else None),
            turns.take((lane, address), _WAITING_FOR_AN_ADDRESS if limited else None),
        ):
            yield


async def _jobs_of(request: Request) -> RequestJobs:
    return RequestJobs(request)


Jobs = Annotated[RequestJobs, Depends(_jobs_of)]


def _warm_up() -> None:
    """So that no job's time goes on imports."""
    import_module("vabank.server.api.replays")


_opened = cache(Database)


def _with_database(where: str | Path, job: Job[T]) -> T:
    return job(_opened(where))
