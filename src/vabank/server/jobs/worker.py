"""A process for slow work, so that it holds up no table. Each job has a cap on its time and its memory."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

from vabank.errors import VabankError

log = logging.getLogger(__name__)
T = TypeVar("T")

MEGABYTES = 1024
"""Resident, and watched from outside: only Linux enforces an rlimit, and it counts what is only reserved."""
_WATCH_SECONDS = 0.05
_PICK_UP_SECONDS = 5
"""Pebble times a job from when the process takes it, which a frozen one never does."""
_WARM_UP_SECONDS = 1800


class Busy(VabankError):
    """The worker gave no answer."""


class TooCostly(Busy):
    """The job passed a cap, and would do so again."""


class Worker:
    """Jobs queue here and not in the pool, where giving one up can end the process."""

    def __init__(self, warm_up: Callable[[], None], queue_seconds: float) -> None:
        self._warm_up, self._queue_seconds = warm_up, queue_seconds
        self._pool: ProcessPool | None = None
        self._pid: Future[int] = Future()
        """Known once the process is warm."""
        self._free = asyncio.Lock()
        self._running: asyncio.Task[Any] | None = None

    def start(self) -> ProcessPool:
        """Does nothing if it has a process."""
        if not (self._pool and self._pool.active):
            self._discard()
            # A fork would inherit the room's port, its database and its threads' locks.
            self._pool = ProcessPool(1, initializer=_settle_in, context=multiprocessing.get_context("spawn"))
            self._pid = self._pool.schedule(_warmed, [self._warm_up], timeout=_WARM_UP_SECONDS)
        return self._pool

    @property
    def ready(self) -> bool:
        return bool(self._pool and self._pool.active and self._pid.done())

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """`seconds` count from the job's start. One that has started goes on if its caller is cancelled."""
        try:
            async with asyncio.timeout(self._queue_seconds):
                await self._free.acquire()
        except TimeoutError:
            raise Busy("the server is busy: try again", "busy") from None
        self._running = running = asyncio.create_task(self._run_or_replace(job, seconds))
        running.add_done_callback(self._release)
        await asyncio.wait([running])
        return running.result()

    def close(self) -> None:
        if self._running:
            self._running.cancel()
        self._discard()

    def _release(self, running: asyncio.Task[Any]) -> None:
        self._running = None
        self._free.release()
        if not running.cancelled():
            # Or asyncio would log the error of a job that nobody waits for.
            running.exception()

    async def _run_or_replace(self, job: Callable[[], T], seconds: float) -> T:
        try:
            return await self._watch(job, seconds)
        except TimeoutError:
            self._replace(f"a job took over {seconds:g} seconds")
            text = f"the server stopped this work, which took over {seconds:g} seconds"
            raise TooCostly(text, "too-much-time", most=round(seconds)) from None
        except MemoryError:
            self._replace(f"a job took over {MEGABYTES} MiB")
            text = f"the server stopped this work, which took over {MEGABYTES} MiB of memory"
            raise TooCostly(text, "too-much-memory", most=MEGABYTES) from None
        except (ProcessExpired, BrokenProcessPool, psutil.NoSuchProcess):
            self._replace("it ended")
            raise Busy("the server is busy: try again", "busy") from None

    async def _watch(self, job: Callable[[], T], seconds: float) -> T:
        pool = self.start()
        process = psutil.Process(await asyncio.wrap_future(self._pid))
        answer = asyncio.wrap_future(pool.schedule(job, timeout=seconds))
        try:
            async with asyncio.timeout(seconds + _PICK_UP_SECONDS):
                while not answer.done():
                    await asyncio.wait([answer], timeout=_WATCH_SECONDS)
                    # If it has ended, Pebble will say why.
                    with suppress(psutil.NoSuchProcess):
                        if process.memory_info().rss > MEGABYTES << 20:
                            raise MemoryError
            return answer.result()
        finally:
            answer.cancel()

    def _replace(self, why: str) -> None:
        log.error("a worker process is replaced: %s", why)
        self._discard()
        self.start()

    def _discard(self) -> None:
        """The whole pool, since a process that ends at a bad moment takes the pool's locks with it."""
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            # This ends the process, and can take seconds.
            threading.Thread(target=pool.join).start()


def _warmed(warm_up: Callable[[], None]) -> int:
    # Jobs that need what failed will raise the same error, to a caller who logs it.
    with suppress(Exception):
        warm_up()
    return os.getpid()


def _settle_in() -> None:
    # Pebble's own handler would wait for compiled code to return. It also ignores Ctrl+C for us.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        if sys.platform == "linux":
            import fcntl

            # SIGIO ends the process when the server's pipe closes, even while a job holds the GIL.
            fcntl.fcntl(server.sentinel, fcntl.F_SETOWN, os.getpid())
            fcntl.fcntl(server.sentinel, fcntl.F_SETFL, os.O_ASYNC)
        server.join()
        os._exit(0)
