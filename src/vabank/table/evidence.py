"""What one viewer is given to check a sealed hand. A salt gives its card away, so it goes only with it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count

from vabank.cards import UNKNOWN, Card, Cards
from vabank.fair.proof import Evidence
from vabank.fair.sealing import Cut
from vabank.play import events as e
from vabank.table.state import HandRecord

WITH_CARDS = frozenset(("dealt", "board", "shown", "placed", "rows-shown"))
"""The kinds of event that can show a viewer a card for the first time."""


def evidence_for(record: HandRecord, seat: int | None) -> Evidence | None:
    """None for a hand that was not sealed."""
    if record.sealed is None:
        return None
    cut = Cut(record.sealed)
    return Evidence(1, cut.proof(), cut.salts(places_seen(record.events, seat)))


def places_seen(events: Sequence[e.Event], seat: int | None, since: int = 0) -> Iterator[int]:
    """Of the cards that a seat sees from event `since` on, by their place in the order of dealing."""
    for number, (event, places) in enumerate(zip(events, _places(events), strict=True)):
        if places and number >= since:
            seen = _cards(e.seen_by(event, seat))
            yield from (place for place, card in zip(places, seen, strict=True) if card != UNKNOWN)


def _places(events: Sequence[e.Event]) -> Iterator[list[int]]:
    """For each event, the place of each of its cards."""
    coming = count()
    held: defaultdict[int | None, list[tuple[Card, int]]] = defaultdict(list)
    for event in events:
        cards, owner = _cards(event), getattr(event, "seat", None)
        if isinstance(event, e.Dealt | e.BoardDealt | e.HouseDealt):
            places = [next(coming) for _ in cards]
            held[owner] += zip(cards, places, strict=True)
        elif isinstance(event, e.Placed) and event.face_down:
            places = []
        else:
            # Taken out of the hand, or a joker that is shown could give away one that was thrown.
            places = [_take(held[owner], card) for card in cards]
        yield places


def _take(held: list[tuple[Card, int]], card: Card) -> int:
    return held.pop([one for one, _ in held].index(card))[1]


def _cards(event: e.Event) -> Cards:
    if isinstance(event, e.Dealt):
        return event.down + event.up
    if isinstance(event, e.BoardDealt | e.HouseDealt | e.Shown | e.Discarded):
        return event.cards
    return tuple(chain(*event.rows)) if isinstance(event, e.Placed | e.RowsShown) else ()
