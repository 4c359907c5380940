"""Runs each tournament's director when it has mail or something due. Any node may take any step."""

import asyncio
import logging
import time
from collections.abc import Callable

from vabank.errors import NotFound
from vabank.server.runtime.poller import Poller
from vabank.server.runtime.scheduler import POLL_SECONDS
from vabank.store import tournaments
from vabank.store.database import Database, StoreError

log = logging.getLogger(__name__)

_REST = 16
"""After a step the director rests this many times its length, so that a large field's reports share steps."""
_LONGEST_REST_SECONDS = 0.15


class Directors(Poller):
    def __init__(self, database: Database, mail_sent: Callable[[], None]) -> None:
        self._database, self._mail_sent = database, mail_sent
        self.up_since = time.time()
        self._failing: set[str] = set()
        super().__init__(self._poll, POLL_SECONDS)

    async def _poll(self) -> None:
        due = await asyncio.to_thread(tournaments.find_due, self._database, self.up_since)
        began = time.monotonic()
        for tournament_id in due:
            await self._step(tournament_id)
        if due:
            await asyncio.sleep(min(_LONGEST_REST_SECONDS, _REST * (time.monotonic() - began)))

    async def _step(self, tournament_id: str) -> None:
        """One that fails must not hold up the others."""
        try:
            await asyncio.to_thread(tournaments.step, self._database, tournament_id, self.up_since)
        except NotFound:
            pass
        except Exception as error:
            if tournament_id not in self._failing:
                log.error("a tournament stands still: %s", error, exc_info=not isinstance(error, StoreError))
            self._failing.add(tournament_id)
        else:
            self._failing.discard(tournament_id)
            self._mail_sent()
