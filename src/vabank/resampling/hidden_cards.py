"""Finds decks that would have given a viewer just what they saw.

Each card of each deck has a place. A pass through the events follows the places into hands, discards and
reshuffles, and notes those that were seen. A pass back through the reshuffles then says which place of the
first deck each later one came from, so that a card which was seen twice is one card.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import TypeAlias

from vabank.betting.stub import Stub
from vabank.cards import UNKNOWN, Card, Cards, without
from vabank.play import events as e

Place: TypeAlias = str
"""Text, so that the engine's own stub can deal places as it does cards."""
_FRESH_TRIES, _MOST_TRIES = 100, 50_000
_WANDER = 0.02
"""How often a search takes a step for the worse, so that it cannot get stuck."""


class _Orders:
    """All the chance in a trace, as one shuffle for each thing that is not known."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._orders: dict[Hashable, list[int]] = {}

    def shuffled(self, name: Hashable, places: Sequence[Place]) -> list[Place]:
        if name not in self._orders:
            self._orders[name] = self._random.sample(range(len(places)), len(places))
        return [places[at] for at in self._orders[name]]

    def with_one_swap(self) -> "_Orders":
        name, at = self._random.choice(
            [(name, at) for name, order in self._orders.items() for at in range(len(order))]
        )
        order = self._orders[name].copy()
        other = self._random.randrange(len(order))
        order[at], order[other] = order[other], order[at]
        twin = _Orders(self._random)
        twin._orders = self._orders | {name: order}
        return twin


@dataclass(frozen=True, slots=True)
class Shuffle:
    taken_in: Sequence[Place]
    places: list[Place]


class Trace:
    """One guess at where the cards went. It fits the events if it has no `faults`."""

    def __init__(
        self, deck: Cards, events: Sequence[e.Event], beaten: Collection[int], orders: _Orders
    ) -> None:
        self.shuffles: list[Shuffle] = []
        self.thrown: dict[int, list[Place]] = {}
        """By the number of the event."""
        self.down: defaultdict[int | None, list[Place]] = defaultdict(list)
        """By seat, and under None the house's."""
        self.up: defaultdict[int, list[Place]] = defaultdict(list)
        self.faults = 0
        self._orders = orders
        self._seen: dict[Place, Card] = {}
        self._source: dict[Place, Place] = {}
        self._follow(Stub(deck, self, []), events, beaten)
        self.known = self._trace_back()
        """The cards at places of the first deck."""
        self.faults += (Counter(self.known.values()) - Counter(deck)).total()

    def shuffle(self, cards: Sequence[Place]) -> list[Place]:
        """Stands in for the dealer."""
        number = len(self.shuffles)
        self.shuffles.append(Shuffle(cards, [f"{number}.{at}" for at in range(len(cards))]))
        return self.shuffles[-1].places

    def first_place(self, place: Place) -> Place:
        while place in self._source:
            place = self._source[place]
        return place

    def _follow(self, stub: Stub, events: Sequence[e.Event], beaten: Collection[int]) -> None:
        face_up: defaultdict[int, list[Place]] = defaultdict(list)
        in_rows: defaultdict[int | None, list[Place]] = defaultdict(list)
        over = False
        for number, event in enumerate(events):
            match event:
                case e.Dealt(seat, down, up):
                    places = self._see(stub.take(len(down + up), seat), down + up)
                    self.down[seat] += places[: len(down)]
                    self.up[seat] += places[len(down) :]
                case e.Discarded(seat, cards, replaced):
                    self.thrown[number] = places = self._find(number, cards, self.down[seat])
                    self.down[seat] = without(self.down[seat], places)
                    if replaced and cards:
                        stub.hold_discards(seat, tuple(places))
                case e.BoardDealt(cards) | e.Rabbit(_, cards):
                    self._see(stub.take(len(cards)), cards)
                case e.Folded(seat):
                    stub.muck(tuple(self.down[seat]))
                case e.Shown(seat, cards):
                    hidden = without(self.down[seat], face_up[seat])
                    # A hand that the engine turns up is in the order of dealing. A player names any order.
                    chosen = over or seat in beaten
                    face_up[seat] += self._find(number, cards, hidden) if chosen else self._see(hidden, cards)
                case e.HouseDealt(cards):
                    in_rows[None] += stub.take(len(cards))
                case e.Placed(seat, rows):
                    places = self._find(number, tuple(chain(*rows)), self.down[seat])
                    self.down[seat] = without(self.down[seat], places)
                    in_rows[seat] += places
                case e.RowsShown(owner, rows):
                    self._find(number, tuple(chain(*rows)), in_rows[owner])
                case e.Result():
                    over = True

    def _see(self, places: Sequence[Place], cards: Cards) -> list[Place]:
        for place, card in zip(places, cards, strict=True):
            if card != UNKNOWN:
                self._seen[place] = card
        return list(places)

    def _find(self, number: int, cards: Cards, among: list[Place]) -> list[Place]:
        """Where those cards are: each where it was seen before, or else at any place that is unseen."""
        unseen = self._orders.shuffled(number, [place for place in among if place not in self._seen])
        seen, places = [place for place in among if place in self._seen], []
        for card in cards:
            same = next((place for place in seen if self._seen[place] == card and place not in places), None)
            places.append(same or unseen.pop())
        return self._see(places, cards)

    def _trace_back(self) -> dict[Place, Card]:
        known = self._seen.copy()
        for number in range(len(self.shuffles) - 1, 0, -1):
            for place, source in self._sources(number, known).items():
                self._source[place] = source
                if card := known.pop(place, None):
                    self.faults += known.setdefault(source, card) != card
        return known

    def _sources(self, number: int, known: dict[Place, Card]) -> dict[Place, Place]:
        """For each place of a reshuffled deck, the discard that went there."""
        taken_in, places = self.shuffles[number].taken_in, self.shuffles[number].places
        again = {known[place]: place for place in places if place in known}
        seen = [source for source in taken_in if source in known]
        sources = {again[known[source]]: source for source in seen if known[source] in again}
        left = [place for place in self._orders.shuffled(("to", number), places) if place not in sources]
        # A card that was seen going in, and never again, cannot be at a place where another was seen.
        left.sort(key=self._seen.__contains__)
        sources |= zip(left, without(seen, sources.values()), strict=False)
        unseen = [
            source for source in self._orders.shuffled(("from", number), taken_in) if source not in known
        ]
        return sources | dict(zip(without(left, sources), unseen, strict=True))


def find_trace(
    deck: Cards, events: Sequence[e.Event], beaten: Collection[int], random: Random
) -> Trace | None:
    """The first guess fits, unless a card that was seen went through a reshuffle.

    Guessing afresh until one fits keeps all deals equally likely. Where that takes too long, a guess is
    mended a swap at a time.
    """
    orders, faults = _Orders(random), 0
    for tried in range(_MOST_TRIES):
        fresh = tried < _FRESH_TRIES
        guess = _Orders(random) if fresh else orders.with_one_swap()
        trace = Trace(deck, events, beaten, guess)
        if not trace.faults:
            return trace
        if len(trace.shuffles) == 1:
            break
        if not tried or trace.faults <= faults or (not fresh and random.random() < _WANDER):
            orders, faults = guess, trace.faults
    return None
