"""Runs a job again and again, at an interval or sooner when asked."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from vabank.errors import VabankError

log = logging.getLogger(__name__)


class Poller:
    def __init__(self, job: Callable[[], Awaitable[None]], seconds: float) -> None:
        self._job, self._seconds = job, seconds
        self._hurried = asyncio.Event()
        self._polling = asyncio.create_task(self._poll_forever())

    def hurry(self) -> None:
        self._hurried.set()

    async def close(self) -> None:
        self._polling.cancel()
        with suppress(asyncio.CancelledError):
            await self._polling

    async def _poll_forever(self) -> None:
        while True:
            self._hurried.clear()
            try:
                await self._job()
            except VabankError:
                # The database is away. The tables and the health check tell of that.
                pass
            except Exception:
                log.exception("a background job failed, and is tried again")
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds):
                    await self._hurried.wait()
