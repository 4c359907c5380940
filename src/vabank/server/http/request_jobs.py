"""Runs a request's slow work in its caller's turn, and charges it to their quota."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from vabank.server.http.identity import room_of, token_of
from vabank.server.http.middleware import quota_of
from vabank.server.jobs.job_pool import Job, JobPool

T = TypeVar("T")

_WAITING_FOR_A_PERSON, _WAITING_FOR_AN_ADDRESS = 8, 64
_SECONDS_FOR_ONE = 0.004
"""Work in the room's own process that counts as one more request."""
_LONGEST_JOB = 300


class RequestJobs:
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

    async def review(self, job: Job[T]) -> T:
        async with self._turn("review"):
            return await self._room.compute_pool.review(self._job_pool.with_database(job))

    def alone(self, person: str) -> AbstractAsyncContextManager[None]:
        """Among the requests of one person, from whatever device."""
        return self._job_pool.locks.take(person, _WAITING_FOR_A_PERSON)

    @asynccontextmanager
    async def _turn(self, lane: str) -> AsyncIterator[None]:
        locks, address, limited = self._job_pool.locks, self._quota.address, bool(self.limits.request_rate)
        async with (
            locks.take((lane, address, self._token), _WAITING_FOR_A_PERSON if limited else None),
            locks.take((lane, address), _WAITING_FOR_AN_ADDRESS if limited else None),
        ):
            yield


async def _jobs_of(request: Request) -> RequestJobs:
    return RequestJobs(request)


Jobs = Annotated[RequestJobs, Depends(_jobs_of)]
