"""What one viewer is given to check a sealed hand. A salt gives its card away, so it goes only with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TypeAlias

from vabank.cards import UNKNOWN, Card, Cards
from vabank.fair.proof import Evidence
from vabank.fair.sealing import Cut
from vabank.play import events as e
from vabank.table.state import HandRecord

Located: TypeAlias = tuple[e.Event, list[int]]
"""An event, and the place of each of its cards."""


def evidence_for(record: HandRecord, seat: int | None) -> Evidence | None:
    """None for a hand that was not sealed."""
    if record.sealed is None:
        return None
    cut = Cut(record.sealed)
    return Evidence(
        record.sealed.lock.scheme, cut.proof(), cut.salts(places_seen(Places().follow(record.events), seat))
    )


def places_seen(located: Iterable[Located], seat: int | None) -> Iterator[int]:
    for event, places in located:
        seen = _cards(e.seen_by(event, seat))
        yield from (place for place, card in zip(places, seen, strict=True) if card != UNKNOWN)


class Places:
    """Follows a hand's cards by their place in the order of dealing."""

    def __init__(self) -> None:
        self._followed = 0
        self._coming = count()
        self._held: defaultdict[int | None, list[tuple[Card, int]]] = defaultdict(list)

    def follow(self, events: Sequence[e.Event]) -> list[Located]:
        """Takes the whole hand so far, and returns the new events that have cards."""
        new, self._followed = events[self._followed :], len(events)
        return [(event, places) for event in new if (places := self._places_of(event))]

    def _places_of(self, event: e.Event) -> list[int]:
        cards = _cards(event)
        if not cards or (isinstance(event, e.Placed) and event.face_down):
            return []
        if isinstance(event, e.Rabbit):
            return [next(self._coming) for _ in cards]
        held = self._held[getattr(event, "seat", None)]
        if isinstance(event, e.Dealt | e.BoardDealt | e.HouseDealt):
            places = [next(self._coming) for _ in cards]
            held += zip(cards, places, strict=True)
            return places
        # Taken out of the hand, or a joker that is shown could give away one that was thrown.
        return [_take(held, card) for card in cards]


def _take(held: list[tuple[Card, int]], card: Card) -> int:
    return held.pop([one for one, _ in held].index(card))[1]


def _cards(event: e.Event) -> Cards:
    if isinstance(event, e.Dealt):
        return event.down + event.up
    if isinstance(event, e.BoardDealt | e.HouseDealt | e.Shown | e.Discarded | e.Rabbit):
        return event.cards
    return tuple(chain(*event.rows)) if isinstance(event, e.Placed | e.RowsShown) else ()
