"""The values that are stored as JSON, and how they are made from a table."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from vabank.play.events import Limit, Result
from vabank.table.commands import Order
from vabank.table.settings import Format
from vabank.table.state import HandRecord, Stage, State
from vabank.table.table import Outcome

VERSION = 2
"""Stored beside every JSON value. Any change but a new field with a default needs a new version."""


@dataclass(frozen=True, slots=True)
class Listing:
    """What the front page says of a table."""

    name: str
    game: str
    limit: Limit | None
    format: Format
    stage: Stage
    players: tuple[str, ...]
    seats: int
    hands: int

    @classmethod
    def of(cls, state: State) -> "Listing":
        settings, names = state.settings, tuple(player.name for player in state.seated().values())
        game, limit, how = settings.game, settings.limit, settings.format
        return cls(settings.name, game, limit, how, state.stage, names, settings.chairs, state.hands_played)


@dataclass(frozen=True, slots=True)
class HandSummary:
    """What is public of a finished hand, by seat, without its events."""

    players: tuple[int, ...]
    net: tuple[int, ...]

    @classmethod
    def of(cls, record: HandRecord) -> "HandSummary":
        result = next(event for event in reversed(record.events) if isinstance(event, Result))
        return cls(tuple(dealt.player for dealt in record.seats), result.net)


STATE = TypeAdapter(State)
ORDER = TypeAdapter(Order)
OUTCOME = TypeAdapter(Outcome)
LISTING = TypeAdapter(Listing)
HAND = TypeAdapter(HandRecord)
SUMMARY = TypeAdapter(HandSummary)
