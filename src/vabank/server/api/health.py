"""Tells a load balancer whether to send guests here."""

import asyncio
import time

from fastapi import APIRouter, Request

from vabank.store.database import Database, StoreError

router = APIRouter()

_FRESH_SECONDS, _PATIENCE = 1, 10


class Health:
    """Anyone may ask at any rate, so those who ask together share one look at the database."""

    def __init__(self, database: Database) -> None:
        self._database, self._stale_at = database, 0.0
        self._look: asyncio.Task[str | None] | None = None

    async def check(self) -> None:
        if not self._look or (self._look.done() and time.monotonic() > self._stale_at):
            self._look = asyncio.create_task(asyncio.to_thread(self._fault))
            self._stale_at = time.monotonic() + _FRESH_SECONDS
        done, _ = await asyncio.wait([self._look], timeout=_PATIENCE)
        if fault := done.pop().result() if done else "the database does not answer":
            raise StoreError(fault, "storage")

    def _fault(self) -> str | None:
        try:
            with self._database.reading() as connection:
                connection.exec_driver_sql("SELECT 1 FROM tables LIMIT 1")
        except StoreError as error:
            return str(error)
        return None


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> dict[str, str]:
    await request.app.state.room.check()
    await request.app.state.health.check()
    return {"status": "ok"}
