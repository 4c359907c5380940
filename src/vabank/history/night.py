"""Our own JSON: the hands of one table, as one viewer saw them."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import Discriminator, FailFast, JsonValue, TypeAdapter, ValidationError

from vabank.cards import Card
from vabank.errors import Malformed
from vabank.play.events import Event, Placed, RowsShown

FORMAT = "vabank-night"
VERSION = 1
"""Any change but a new field with a default needs a new version."""
_MOST_CARDS = 2000
"""In all of a hand's events. Far more than any game has, and the checks take the square of it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableInfo:
    name: str
    chairs: int
    serial: int
    """Tells tables apart. The table's id is not given, since whoever has that can come in."""
    freezeout: bool = False
    tournament: int | None = None
    """The serial of the tournament that the table is part of."""
    number: int | None = None
    """The table's in that tournament."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Seated:
    player: int
    """The same from hand to hand."""
    name: str
    chair: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeenHand:
    number: int
    started_at: datetime | None = None
    """None in a hand that release 0.1.0 stored."""
    ended_at: datetime
    seats: tuple[Seated, ...]
    """From the button's left, as the events count them."""
    seat: int | None
    """The viewer's; None if they were not dealt in."""
    button: int | None = None
    """Its chair, which may be empty; None in stud."""
    terms: dict[str, Any] = field(default_factory=dict)
    """The keywords of `vabank.deal` that set the stakes and the options."""
    events: Annotated[list[Annotated[Event, Discriminator("kind")]], FailFast()]
    """Already redacted for the viewer."""
    deal: JsonValue = None
    """The transcript of the checkable deal."""
    level: int | None = None
    """In a tournament, from 1."""
    timeouts: tuple[int, ...] = ()
    """The places in `events` of the moves that the room made for the viewer."""

    @property
    def dated(self) -> datetime:
        """Hand histories go by a hand's start. Where that is not known, its end is the nearest."""
        return self.started_at or self.ended_at

    def chairs_at(self, table: TableInfo) -> int:
        """The table may have lost chairs since."""
        return max(table.chairs, *(seated.chair + 1 for seated in self.seats))


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    format: Literal["vabank-night"] = "vabank-night"
    version: int = VERSION
    table: TableInfo
    viewer: str | None
    """Their name; None for a spectator."""
    hands: list[SeenHand]


_NIGHT, _HAND = TypeAdapter(Night), TypeAdapter(SeenHand)


def write_night(night: Night) -> str:
    """One hand a line."""
    head = _NIGHT.dump_json(night, exclude={"hands"}).decode().removesuffix("}")
    hands = ",\n".join(_HAND.dump_json(hand).decode() for hand in night.hands)
    return f'{head},"hands":[\n{hands}\n]}}\n'


def salvage_night(text: str) -> tuple[Night, list[tuple[str, SeenHand | Malformed]]]:
    """The night with the hands that can be read, and each hand's name with the hand or its fault."""
    whole = _parse(text)
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise Malformed(f'this JSON is not a night that vabank exported: it lacks "format": "{FORMAT}"')
    if (version := whole.get("version")) not in (VERSION, str(VERSION)):
        raise Malformed(f"the file is of version {version!r:.40}, and this vabank reads version {VERSION}")
    if not isinstance(listed := whole.get("hands"), list):
        raise Malformed("hands must be a list")
    try:
        night = _NIGHT.validate_python(whole | {"hands": []})
    except ValidationError as error:
        raise Malformed(_first_fault(error)) from None
    hands = [_read_hand(place, fields) for place, fields in enumerate(listed, 1)]
    night.hands.extend(hand for _, hand in hands if isinstance(hand, SeenHand))
    return night, hands


def _parse(text: str) -> object:
    try:
        # Some tools write every number with a point.
        return json.loads(text, parse_float=_number)
    except RecursionError:
        raise Malformed("not valid JSON: it is nested too deeply") from None
    except ValueError as error:
        raise Malformed(f"not valid JSON: {error}") from None


def _number(written: str) -> float:
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _read_hand(place: int, fields: object) -> tuple[str, SeenHand | Malformed]:
    number = fields.get("number") if isinstance(fields, dict) else None
    name = str(number) if isinstance(number, int | str) else f"entry {place}"
    try:
        hand = _HAND.validate_python(fields)
    except ValidationError as error:
        return name, Malformed(_first_fault(error))
    if sum(len(cards_in(event)) for event in hand.events) > _MOST_CARDS:
        return name, Malformed(f"its events have over {_MOST_CARDS:,} cards")
    return name, hand


def cards_in(event: Event) -> list[Card]:
    piles = [getattr(event, name, ()) for name in ("cards", "down", "up")]
    piles += event.rows if isinstance(event, Placed | RowsShown) else ()
    return list(chain(*piles))


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    place = ".".join(map(str, fault["loc"]))[:200]
    return f"{place}: {fault['msg'][:300]}" if place else fault["msg"][:300]
