"""What each address has used of its limits."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from time import monotonic

from vabank.server.limits import Limits, TooMuch

REQUESTS_SAVED, MESSAGES_SAVED = 20, 5
"""Seconds of its rate that a caller may use at once, as when a whole party opens a link."""
_SOCKETS_WORTH = 5
"""An address may send as many messages as this many sockets."""
_BYTES_FOR_ONE, _LISTENERS_FOR_ONE = 1024, 10
_HEARD_FOR_A_MESSAGE = 15
"""An address's tables may tell it this many times the message rate. Only bots at a racing pace do."""
_GUESSES_SAVED, _SECONDS_FOR_A_GUESS = 10, 60
_SWEEP_SECONDS = 60


class Bucket:
    """Fills at a steady rate. It may go into debt, so that any cost can be met and is then waited out."""

    __slots__ = ("_at", "_level", "_rate", "_size")

    def __init__(self, rate: float, seconds: float) -> None:
        """A rate of 0 never runs dry."""
        self._rate, self._size = rate, max(1, rate * seconds)
        self._level, self._at = self._size, monotonic()

    def wait(self) -> float:
        """Seconds until more may be taken."""
        if not self._rate:
            return 0
        now = monotonic()
        self._level, self._at = min(self._size, self._level + (now - self._at) * self._rate), now
        return 0 if self._level >= 1 else (1 - self._level) / self._rate

    def take(self, cost: float) -> None:
        if self._rate:
            self._level -= cost

    def is_full(self) -> bool:
        return not self.wait() and self._level == self._size


class Quota:
    """Of one address. Each method raises `TooMuch`, or counts what it was asked for."""

    def __init__(self, address: str, limits: Limits) -> None:
        self.address, self.limits = address, limits
        self.requests = Bucket(limits.request_rate, REQUESTS_SAVED)
        self.messages = Bucket(limits.message_rate * _SOCKETS_WORTH, MESSAGES_SAVED)
        self.heard = Bucket(limits.message_rate * _HEARD_FOR_A_MESSAGE, REQUESTS_SAVED)
        self._tables = Bucket(limits.tables / 3600, 3600)
        self._guesses = Bucket(1 / _SECONDS_FOR_A_GUESS, _GUESSES_SAVED * _SECONDS_FOR_A_GUESS)
        self.sockets: Counter[str] = Counter()
        """By table."""

    def request(self, cost: float = 1) -> None:
        _refuse_for(self.requests.wait())
        self.requests.take(cost)

    def make_table(self, count: float = 1) -> None:
        if wait := self._tables.wait():
            most = self.limits.tables
            raise TooMuch(
                f"an address may make {most} tables in an hour", "too-many-tables", seconds=ceil(wait)
            )
        self._tables.take(count)

    @contextmanager
    def guess(self) -> Iterator[None]:
        """Around the check of a code. Only a wrong one counts, and no flag lifts this limit."""
        if wait := self._guesses.wait():
            raise TooMuch(
                f"too many wrong codes: try again in {ceil(wait)} s", "too-many-guesses", seconds=ceil(wait)
            )
        # First, so that guesses made at the same moment all count.
        self._guesses.take(1)
        yield
        self._guesses.take(-1)

    @contextmanager
    def socket(self, table_id: str) -> Iterator["SocketQuota"]:
        if 0 < (most := self.limits.sockets) <= self.sockets.total():
            raise TooMuch(f"an address may keep {most} sockets open", "too-many-sockets", seconds=5)
        _refuse_for(self.messages.wait() or self.heard.wait())
        # The table is told when it comes, and again when it goes.
        self.messages.take(2 * self.sockets[table_id] / _LISTENERS_FOR_ONE)
        self.sockets[table_id] += 1
        try:
            yield SocketQuota(self, table_id)
        finally:
            self.sockets -= Counter({table_id: 1})

    def is_idle(self) -> bool:
        buckets = self.requests, self.messages, self.heard, self._tables, self._guesses
        return not self.sockets and all(bucket.is_full() for bucket in buckets)


class SocketQuota:
    def __init__(self, quota: Quota, table_id: str) -> None:
        self.limits = quota.limits
        self._quota, self._table_id = quota, table_id
        self._own, self._shared = Bucket(quota.limits.message_rate, MESSAGES_SAVED), quota.messages

    def message(self, size: int) -> None:
        if wait := self._own.wait() or self._shared.wait():
            _refuse_for(wait)
        cost = 1 + size // _BYTES_FOR_ONE
        self._own.take(cost)
        self._shared.take(cost)

    def broadcast(self) -> None:
        """Whoever fills a table with their own sockets pays for what those are sent."""
        self._shared.take(self._quota.sockets[self._table_id] // _LISTENERS_FOR_ONE)

    def hear(self) -> None:
        """A table plays only while it is watched, so its watchers pay: once, however many they are."""
        if self.limits.message_rate:
            _refuse_for(self._quota.heard.wait())
            self._quota.heard.take(1 / (self._quota.sockets[self._table_id] or 1))


class Quotas:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_address: dict[str, Quota] = {}
        self._swept_at = monotonic()

    def of(self, host: str) -> Quota:
        if monotonic() - self._swept_at > _SWEEP_SECONDS:
            self._by_address = {key: one for key, one in self._by_address.items() if not one.is_idle()}
            self._swept_at = monotonic()
        address = address_of(host)
        if address not in self._by_address:
            self._by_address[address] = Quota(address, self._limits)
        return self._by_address[address]


@lru_cache(maxsize=4096)
def address_of(host: str) -> str:
    """A home is given a whole IPv6 /64, so that counts as one address."""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(ip, ipaddress.IPv4Address):
        return str(ip)
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def _refuse_for(wait: float) -> None:
    if wait:
        raise TooMuch(f"too much at once: try again in {ceil(wait)} s", "too-fast", seconds=ceil(wait))
