"""A process for compiled work, so that neither compiling nor counting holds up a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import TypeVar

from vabank.errors import VabankError

log = logging.getLogger(__name__)
T = TypeVar("T")


class Busy(VabankError):
    """The worker is still starting, or did not answer in time."""


class Worker:
    def __init__(self, warm_up: Callable[[], None]) -> None:
        self._warm_up = warm_up
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._warm: Future[None] = Future()

    def start(self) -> None:
        if self._pool is None:
            # A fork would inherit the room's port, its database and its threads' locks.
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            others = multiprocessing.active_children()
            self._warm = self._pool.submit(self._warm_up)
            self._processes = set(multiprocessing.active_children()).difference(others)

    @property
    def ready(self) -> bool:
        return self._warm.done()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Raises `Busy` rather than wait for longer, or at all while the kernels are being compiled."""
        self.start()
        if not (self._pool and self.ready):
            raise Busy("the odds are being compiled, which takes half a minute on a first start", "warming")
        pool = self._pool
        try:
            return await asyncio.wait_for(asyncio.wrap_future(pool.submit(job)), seconds)
        except TimeoutError:
            raise Busy("the server is busy: try again", "busy") from None
        except BrokenProcessPool:
            if self._pool is pool:
                log.error("a worker process ended, and is started again")
                self.close()
            raise Busy("the server is busy: try again", "busy") from None

    def close(self) -> None:
        if self._pool is None:
            return
        # It may be in the middle of compiling, which is not worth waiting for.
        for process in self._processes:
            process.kill()
        self._pool.shutdown(cancel_futures=True)
        self._pool, self._warm = None, Future()


def _settle_in() -> None:
    # Ctrl+C reaches the whole group of processes, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
