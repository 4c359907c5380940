"""A night's biggest pot and best hand, from what everyone at the table saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from vabank.play import events as e
from vabank.ranking import Category, Made
from vabank.store import queries
from vabank.store.database import Database

_ORDER = {category: place for place, category in enumerate(get_args(Category))} | {"low": -1, "badugi": -2}
_LOWS = ("a-5", "2-7", "eight-or-better")


@dataclass(frozen=True, slots=True)
class BiggestPot:
    amount: int
    """In a game without a pot, the most that was won in a hand."""
    name: str
    """Of the player who took the most of it."""


@dataclass(frozen=True, slots=True)
class BestHand:
    made: Made
    name: str


@dataclass(frozen=True, slots=True)
class Highlights:
    biggest_pot: BiggestPot | None
    best_hand: BestHand | None


def highlights_of(night: str, database: Database) -> Highlights:
    """Of a table, or of all the tables of a tournament."""
    pot, best = None, None
    for table_id in queries.tables_of(database, night):
        for stored in queries.stored_hands(database, table_id):
            events, seats = stored.record.events, stored.record.seats
            amount, winner = _pot(events)
            if amount > (pot.amount if pot else 0):
                pot = BiggestPot(amount, seats[winner].name)
            for seat, made in _shown_hands(events):
                if not best or _rarity(made) > _rarity(best.made):
                    best = BestHand(made, seats[seat].name)
    return Highlights(pot, best)


def _pot(events: list[e.Event]) -> tuple[int, int]:
    net = next(event.net for event in reversed(events) if isinstance(event, e.Result))
    paid = sum(share.amount for event in events if isinstance(event, e.Awarded) for share in event.shares)
    return paid or max(net), net.index(max(net))


def _shown_hands(events: list[e.Event]) -> Iterator[tuple[int, Made]]:
    """Those that won a showdown, and rows that did not foul."""
    for event in events:
        if isinstance(event, e.Awarded):
            yield from ((share.seat, share.made) for share in event.shares if share.made)
        elif isinstance(event, e.Scored) and event.seat is not None and not event.fouled:
            yield from ((event.seat, row.made) for row in event.rows if row.made)


def _rarity(made: Made) -> tuple[int, int]:
    """A low counts only on a night with no high hand."""
    return _ORDER["low" if made.ranking in _LOWS else made.category], made.strength
