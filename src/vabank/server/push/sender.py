"""Sends the stored push messages in the background. No table waits for it."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from pydantic_core import to_json

from vabank.server import metrics
from vabank.server.push.messages import message_of, seconds_to_live
from vabank.server.push.services import PushServices
from vabank.server.runtime.poller import Poller
from vabank.store import pushes, subscriptions
from vabank.store.database import Database, StoreError
from vabank.store.pushes import Push

if TYPE_CHECKING:
    from vabank.server.push.web_push import WebPush

log = logging.getLogger(__name__)

_POLL_SECONDS, _STOP_SECONDS = 0.5, 2
_RETRY_SECONDS = 2, 15, 120, 900, 3600
_GONE, _BUSY = (404, 410), (429, 500, 502, 503)
"""After a 504, as after a timeout, the service may have the message."""


class PushSender:
    def __init__(self, database: Database, signing_key: str, services: PushServices) -> None:
        self.services = services
        self._database, self._signing_key = database, signing_key
        self._web_push: WebPush | None = None
        self._sending: dict[asyncio.Task[None], str] = {}
        """Each with its service."""
        self._failing: set[str] = set()
        self._poller = Poller(self._poll, _POLL_SECONDS)

    async def web_push(self) -> "WebPush":
        if not self._web_push:
            module = await asyncio.to_thread(import_module, "vabank.server.push.web_push")
            self._web_push = self._web_push or module.WebPush(self._signing_key)
        return self._web_push

    async def close(self) -> None:
        await self._poller.close()
        if self._sending:
            await asyncio.wait(self._sending, timeout=_STOP_SECONDS)
        for task in self._sending:
            task.cancel()
        if self._web_push:
            await self._web_push.close()

    async def _poll(self) -> None:
        for push in await asyncio.to_thread(
            pushes.take, self._database, time.time(), Counter(self._sending.values())
        ):
            task = asyncio.create_task(self._send(push))
            self._sending[task] = push.subscription.service
            task.add_done_callback(self._sent)

    def _sent(self, task: asyncio.Task[None]) -> None:
        del self._sending[task]
        self._poller.hurry()

    async def _send(self, push: Push) -> None:
        to, web_push, now = push.subscription, await self.web_push(), time.time()
        # Since it was stored, its kind may have been turned off, or its service taken off the list.
        wanted = push.kind in to.wanted and self.services.service_of(to.endpoint)
        if (life := seconds_to_live(push, now)) <= 0 or not wanted:
            return
        with suppress(StoreError):
            try:
                status, retry_after = await web_push.post(
                    to, to_json(message_of(push, now)), push.subject, life
                )
            except Exception as error:
                self._note_failure(to.service, type(error).__name__)
                if isinstance(error, web_push.UNREACHED):
                    await self._try_later(push, "")
            else:
                await self._heed(push, status, retry_after)

    async def _heed(self, push: Push, status: int, retry_after: str) -> None:
        to = push.subscription
        if status in _GONE:
            metrics.pushes.labels("gone").inc()
            await asyncio.to_thread(subscriptions.unsubscribe, self._database, to.device, to.endpoint)
        elif 200 <= status < 300:
            metrics.pushes.labels("sent").inc()
            self._failing.discard(to.service)
        else:
            self._note_failure(to.service, f"status {status}")
            if status in _BUSY:
                await self._try_later(push, retry_after)

    async def _try_later(self, push: Push, retry_after: str) -> None:
        if push.attempts < len(_RETRY_SECONDS):
            asked = int(retry_after[:6]) if retry_after.isdecimal() else 0
            send_at = time.time() + max(asked, _RETRY_SECONDS[push.attempts])
            await asyncio.to_thread(pushes.put_back, self._database, push, send_at)

    def _note_failure(self, service: str, cause: str) -> None:
        """A service is logged once until it works again, and an endpoint never: it is a device's secret."""
        metrics.pushes.labels("failed").inc()
        if service not in self._failing:
            self._failing.add(service)
            log.warning("a push service takes no message", extra={"service": service, "cause": cause})
