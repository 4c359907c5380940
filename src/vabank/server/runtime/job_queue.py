"""A table's queue of jobs, in which what falls due takes its place like any other."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import TypeAlias

Job: TypeAlias = Callable[[], Awaitable[None]]

_MOST_WAITING = 256


class JobQueue:
    """So an action that came in time is not overtaken by its timeout."""

    def __init__(self, coming: Callable[[], tuple[float, Job]]) -> None:
        """`coming` says what is to happen if no job comes first, and when."""
        self._coming = coming
        self._jobs: asyncio.Queue[Job] = asyncio.Queue(_MOST_WAITING)
        self._ticking = False
        """Whether `_tick` is in the queue."""
        self._alarm: asyncio.TimerHandle | None = None
        self._rings_at = math.inf
        self.closed = False

    async def put(self, job: Job) -> None:
        await self._jobs.put(job)

    async def next(self) -> Job:
        if not self._ticking:
            when, now = self._coming()[0], time.time()
            if when <= now and self._jobs.full():
                return self._tick
            if when <= now:
                self._ring()
            elif when < self._rings_at:
                # One that rings too soon does no harm, and is cheaper than setting it for each job.
                self._silence()
                self._alarm = asyncio.get_running_loop().call_later(when - now + 0.001, self._ring)
                self._rings_at = when
        return await self._jobs.get()

    def left_over(self) -> Job | None:
        return None if self._jobs.empty() else self._jobs.get_nowait()

    def close(self) -> None:
        self.closed = True
        self._silence()

    def _silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._rings_at = None, math.inf

    def _ring(self) -> None:
        self._silence()
        if not (self._ticking or self._jobs.full()):
            self._ticking = True
            self._jobs.put_nowait(self._tick)

    async def _tick(self) -> None:
        self._ticking = False
        when, job = self._coming()
        if when <= time.time() and not self.closed:
            await job()
