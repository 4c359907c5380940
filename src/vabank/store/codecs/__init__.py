"""Writes the table's values as JSON of the present version, and reads that of any version."""

import zlib
from typing import Any, Generic, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from vabank.history.own_hand import OwnHand
from vabank.review.grade import Grade
from vabank.store.backends.base import StoreError
from vabank.store.codecs import stored_types as stored
from vabank.store.codecs.mapping import from_stored, to_stored
from vabank.store.codecs.stored_types import VERSION
from vabank.store.codecs.upgrades import UPGRADES
from vabank.store.records import HandSummary, Listing, TournamentListing
from vabank.table.awaited import Awaited
from vabank.table.commands import Order
from vabank.table.state import HandRecord, State
from vabank.table.table import Outcome
from vabank.tournament.state import Tournament

__all__ = [
    "AWAITED",
    "GRADES",
    "HAND",
    "LISTING",
    "ORDER",
    "OUTCOME",
    "OWN_HAND",
    "STATE",
    "SUMMARY",
    "TOURNAMENT",
    "TOURNAMENT_LISTING",
    "VERSION",
    "Unreadable",
]

T = TypeVar("T")


class Unreadable(StoreError):
    """Stored JSON does not have the shape of its version."""


class Codec(Generic[T]):
    def __init__(self, kind: type, what: str) -> None:
        self._kind, self._what = kind, what
        self.adapter: TypeAdapter[Any] = TypeAdapter(kind)

    def encode(self, value: T) -> str:
        return self.adapter.dump_json(to_stored(value)).decode()

    def decode(self, text: str | bytes, version: int = VERSION) -> T:
        if version > VERSION:
            raise StoreError("this table was saved by a newer vabank", "storage")
        try:
            for older in range(version, VERSION):
                if upgrade := UPGRADES.get((self._kind, older)):
                    upgrade(value := from_json(text))
                    text = to_json(value)
            return cast(T, from_stored(self.adapter.validate_json(text)))
        except (ValueError, KeyError, TypeError):
            # Pydantic's own message would quote the value, and so its cards.
            raise Unreadable(f"this table's {self._what} cannot be read", "storage") from None

    def compress(self, value: T, level: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
        return zlib.compress(self.encode(value).encode(), level)

    def decompress(self, data: bytes, version: int = VERSION) -> T:
        try:
            return self.decode(zlib.decompress(data), version)
        except zlib.error:
            raise Unreadable(f"this table's {self._what} cannot be read", "storage") from None


STATE = Codec[State](stored.Checkpoint, "saved state")
ORDER = Codec[Order](stored.Order, "command")
OUTCOME = Codec[Outcome](stored.Outcome, "outcome")
HAND = Codec[HandRecord](stored.Hand, "hand")
LISTING = Codec[Listing](stored.Listing, "listing")
AWAITED = Codec[list[Awaited]](list[Awaited], "listing")
SUMMARY = Codec[HandSummary](stored.Summary, "summary")
TOURNAMENT = Codec[Tournament](Tournament, "tournament")
TOURNAMENT_LISTING = Codec[TournamentListing](stored.TournamentListing, "listing")
OWN_HAND = Codec[OwnHand](OwnHand, "hand")
GRADES = Codec[list[Grade]](list[Grade], "review")
