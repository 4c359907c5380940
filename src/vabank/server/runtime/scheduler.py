"""Opens the tables that have something due, or mail to take, as a socket would."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from vabank.errors import VabankError
from vabank.server.runtime.poller import Poller
from vabank.store.leases import TakenOver
from vabank.store.schedule import Due

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
_REOPEN_SECONDS = 2
"""A table that fails as soon as it opens is not tried at every poll."""
_BETWEEN_TABLES_SECONDS, _MAIL_AT_ONCE = 0.006, 12
"""A new level is mail for every table of a tournament. Taken all at once, it would hold up their players."""
_OPENED_AT_ONCE = 100
"""After an outage many slow matches are due, and mail must not wait for all of them."""


class Scheduler(Poller):
    """It keeps nothing that matters: all that is due is in the database, where any node can find it."""

    def __init__(
        self,
        find_due: Callable[[], Due],
        is_open: Callable[[str], bool],
        wake: Callable[[str], Awaitable[None]],
    ) -> None:
        self._find_due, self._is_open, self._wake = find_due, is_open, wake
        self._opened_at: dict[str, float] = {}
        super().__init__(self._poll, POLL_SECONDS)

    async def _poll(self) -> None:
        due, recent = await asyncio.to_thread(self._find_due), time.monotonic() - _REOPEN_SECONDS
        self._opened_at = {table_id: at for table_id, at in self._opened_at.items() if at > recent}
        playing = [one for one in due.by_mail if self._is_open(one)]
        for table_id in playing[:_MAIL_AT_ONCE]:
            await self._try_to_wake(table_id)
            await asyncio.sleep(_BETWEEN_TABLES_SECONDS)
        if playing[_MAIL_AT_ONCE:]:
            self.hurry()
        # An open table keeps its own time.
        closed = [
            one
            for one in dict.fromkeys(due.by_mail + due.by_time)
            if not (self._is_open(one) or one in self._opened_at)
        ]
        for table_id in closed[:_OPENED_AT_ONCE]:
            self._opened_at[table_id] = time.monotonic()
            await self._try_to_wake(table_id)
        if closed[_OPENED_AT_ONCE:]:
            self.hurry()

    async def _try_to_wake(self, table_id: str) -> None:
        try:
            await self._wake(table_id)
        except TakenOver:
            pass
        except VabankError as error:
            log.error("a table that is due cannot be opened: %s", error)
