"""One connection to NATS. It is never mended: what was sent meanwhile is lost, so its node starts afresh."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress

from vabank.store.database import StoreError

try:
    from nats.aio.client import Client
    from nats.aio.msg import Msg
except ImportError:
    raise StoreError("--nats needs its driver: pip install 'vabank[cluster]'") from None

_SECONDS = 2
_SCHEMES = ("nats://", "tls://")

# It logs, with a traceback, the same errors that it reports to us.
logging.getLogger("nats").setLevel(logging.CRITICAL)


class BrokerError(StoreError):
    part = "NATS broker"


def name_of(urls: str) -> str:
    """Without passwords and tokens."""
    return re.sub(r"(://|^(?!\s*\w+://))(?:(?!,\s*\w+://).)*@", r"\1", urls)


class Broker:
    def __init__(self, urls: str) -> None:
        """`urls` are those of one NATS cluster, with commas between."""
        self._urls = urls
        self._client = Client()
        self._unsent: asyncio.Queue[tuple[str, bytes]] = asyncio.Queue()
        self._sending: asyncio.Task[None] | None = None
        self._error: Exception | None = None
        self.lost = asyncio.Event()

    @property
    def largest(self) -> int:
        return self._client.max_payload

    @property
    def fault(self) -> BrokerError:
        error = self._error or self._client.last_error
        why = "no answer" if isinstance(error, TimeoutError) else str(error or "").removeprefix("nats: ")
        return self._because(why or "the connection was closed")

    async def connect(self, node: str, hear: Callable[[bytes], None]) -> None:
        """From its return, `hear` gets all that is sent to the node."""
        servers = [url.strip() for url in self._urls.split(",")]
        if not all(url.startswith(_SCHEMES) for url in servers):
            raise self._because("its address must look like nats://host:4222")

        async def deliver(message: Msg) -> None:
            hear(message.data)

        try:
            await self._client.connect(
                servers,
                name=f"vabank {node}",
                error_cb=self._note,
                closed_cb=self._closed,
                allow_reconnect=False,
                connect_timeout=_SECONDS,
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
                ping_interval=_SECONDS,
            )
            self._error = None
            await self._client.subscribe(_subject(node), cb=deliver)
            # The first can overtake the subscription.
            for _ in range(2):
                await self._client.flush(_SECONDS)
            if refusal := self._error:
                raise refusal
        except Exception as error:
            self._error = self._error or error
            fault = self.fault
            await self.close()
            raise fault from None
        self._sending = asyncio.create_task(self._send_all())

    def send(self, node: str, message: bytes) -> None:
        self._unsent.put_nowait((_subject(node), message))

    async def close(self) -> None:
        if self._sending and not self.lost.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._unsent.join(), _SECONDS)
        if self._sending:
            self._sending.cancel()
        with suppress(Exception):
            await asyncio.wait_for(self._client.close(), _SECONDS)

    def _because(self, why: str) -> BrokerError:
        return BrokerError(f"the NATS broker {name_of(self._urls)} cannot be used: {why}", "storage")

    async def _send_all(self) -> None:
        try:
            while True:
                await self._client.publish(*await self._unsent.get())
                self._unsent.task_done()
        except Exception as error:
            await self._note(error)

    async def _note(self, error: Exception) -> None:
        self._error = error
        if self._sending:
            self.lost.set()

    async def _closed(self) -> None:
        self.lost.set()


async def check(urls: str) -> None:
    broker = Broker(urls)
    await broker.connect("check", lambda _: None)
    await broker.close()


def _subject(node: str) -> str:
    return f"vabank.{node}"
