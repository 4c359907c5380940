"""One connection to NATS. It is never mended: what was sent meanwhile is lost, so its node starts afresh."""

import asyncio
import logging
import random
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from vabank.store.database import StoreError

try:
    from nats.aio.client import Client
    from nats.aio.msg import Msg
except ImportError:
    raise StoreError("--nats needs its driver: pip install 'vabank[cluster]'") from None

_SECONDS = 2
_BETWEEN_URLS = re.compile(r"\s*,\s*(?=\w+://)")
_URL = re.compile(r"(?P<scheme>nats|tls)://(?:(?P<login>.*)@)?(?P<host>[^@,]+)")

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
        servers = [_URL.fullmatch(url) for url in _BETWEEN_URLS.split(self._urls.strip())]
        if not all(servers):
            raise self._because("its address must look like nats://host:4222")
        found = list(filter(None, servers))
        scheme = "tls" if any(server["scheme"] == "tls" for server in found) else "nats"
        faults = []
        for server in random.sample(found, len(found)):
            try:
                await self._connect_to(f"{scheme}://{server['host']}", _login(server["login"]), node, hear)
            except Exception as error:
                self._error = self._error or error
                faults.append((isinstance(self._error, OSError), self.fault))
                await self.close()
            else:
                self._sending = asyncio.create_task(self._send_all())
                return
        # A refusal says more than a server that is down.
        raise min(faults, key=lambda fault: fault[0])[1]

    async def _connect_to(
        self, url: str, login: dict[str, Any], node: str, hear: Callable[[bytes], None]
    ) -> None:
        async def deliver(message: Msg) -> None:
            hear(message.data)

        self._client, self._error = Client(), None
        await self._client.connect(
            url,
            name=f"vabank {node}",
            error_cb=self._note,
            closed_cb=self._closed,
            allow_reconnect=False,
            connect_timeout=_SECONDS,
            max_reconnect_attempts=1,
            reconnect_time_wait=0,
            ping_interval=_SECONDS,
            **login,
        )
        self._error = None
        await self._client.subscribe(_subject(node), cb=deliver)
        # The first can overtake the subscription.
        for _ in range(2):
            await self._client.flush(_SECONDS)
        if refusal := self._error:
            raise refusal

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
        if self._sending:
            self.lost.set()


async def check(urls: str) -> str:
    """Returns them as they work: release 0.1.0 took a `%` in a password as it stood."""
    try:
        return await _tried(urls)
    except BrokerError:
        if unquote(urls) != urls:
            with suppress(BrokerError):
                return await _tried(urls.replace("%", "%25"))
        raise


async def _tried(urls: str) -> str:
    broker = Broker(urls)
    await broker.connect("check", lambda _: None)
    await broker.close()
    return urls


def _login(text: str | None) -> dict[str, Any]:
    """Apart from the URL, in which nats-py would not decode it."""
    if not text:
        return {}
    user, colon, password = text.partition(":")
    return {"user": unquote(user), "password": unquote(password)} if colon else {"token": unquote(user)}


def _subject(node: str) -> str:
    return f"vabank.{node}"
