"""Deletes in the background what has expired, and the hands of deleted tables."""

import asyncio
import time

from vabank.server.runtime.poller import Poller
from vabank.store.cleanup import clean_up
from vabank.store.database import Database

_POLL_SECONDS = 10
_PAUSE_SECONDS = 0.005
"""Between two transactions, so that the tables' writer gets the database."""


def cleaner(database: Database) -> Poller:
    async def work() -> None:
        steps = clean_up(database, time.time())
        while await asyncio.to_thread(next, steps, "done") != "done":
            await asyncio.sleep(_PAUSE_SECONDS)

    return Poller(work, _POLL_SECONDS)
