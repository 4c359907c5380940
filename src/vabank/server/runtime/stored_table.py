"""A table in memory, kept in step with the store, and loaded again when a commit fails."""

import asyncio
import logging
import time
from collections.abc import Callable

from vabank.server import metrics
from vabank.store import recovery
from vabank.store.database import Database, StoreError
from vabank.store.drafts import StoredDraft
from vabank.store.recovery import Restored
from vabank.store.writer import Writer
from vabank.table.commands import Order, Void
from vabank.table.identity import Person
from vabank.table.table import Outcome

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2


class StoredTable:
    def __init__(
        self, restored: Restored, database: Database, writer: Writer, mail_sent: Callable[[], None]
    ) -> None:
        self._void = False
        self._adopt(restored)
        self.database, self._writer, self._mail_sent = database, writer, mail_sent
        self.trouble: StoreError | None = None
        """While this is set, the table in memory may be ahead of the store, and nobody is shown it."""
        self.retry_at = 0.0

    async def write(self, order: Order, outcome: Outcome) -> None:
        """Stores an order that the table has just taken."""
        await self._writer.write(self.journal.next_write(self.table.state, order, outcome))
        metrics.steps.inc()
        if outcome.events and outcome.events[-1].kind == "result":
            metrics.hands.inc()
        if outcome.mail:
            self._mail_sent()

    async def save_draft(self, person: Person, draft: StoredDraft) -> None:
        await self._writer.write(self.journal.draft_write(self.table.state, person, draft))
        self.drafts[person] = draft

    async def announce_void_hand(self, now: float) -> None:
        """If loading left one out."""
        if self._void:
            await self.write(order := Order(Void(), now), self.table.apply(order))
            self._void = False

    def stall(self, error: Exception) -> StoreError:
        """Returns what viewers are told: that storage failed, but not where the database is."""
        if not isinstance(error, StoreError):
            log.exception("a step failed")
            error = StoreError("the table met an error", "internal")
        if not self.trouble:
            log.error("a table stands still: %s", error)
        self.trouble = StoreError("the server cannot save the game just now", error.code)
        self.retry_at = time.time() + _RETRY_SECONDS
        return self.trouble

    async def reload(self) -> None:
        """Takes the same path as a restart, whether or not the failed commit reached the disk."""
        journal = self.journal
        restored = await asyncio.to_thread(recovery.take_over, self.database, journal.table_id, journal.node)
        assert restored is not None
        self._adopt(restored)

    def _adopt(self, restored: Restored) -> None:
        self.table, self.journal, self._void = restored.table, restored.journal, restored.void
        self.drafts = restored.drafts
