"""The cards that are in nobody's hand, and the reshuffle when a draw game runs out."""

from collections.abc import Iterable

from vabank.cards import Card, Cards
from vabank.play.dealers import Dealer
from vabank.play.events import Event, Reshuffled


class Stub:
    def __init__(self, deck: Cards, dealer: Dealer, events: list[Event]) -> None:
        self._cards = dealer.shuffle(deck)
        self._dealer = dealer
        self._events = events
        self._muck: list[Card] = []
        self._unserved: dict[int, Cards] = {}
        """This draw's discards, kept apart so that nobody gets their own back."""
        self._served: list[Card] = []

    def __len__(self) -> int:
        return len(self._cards)

    def take(self, count: int) -> Cards:
        if count > len(self._cards):
            self._reshuffle()
        cards = tuple(self._cards[:count])
        del self._cards[:count]
        return cards

    def muck(self, cards: Iterable[Card]) -> None:
        self._muck += cards

    def hold_discards(self, seat: int, cards: Cards) -> None:
        self._unserved[seat] = cards

    def served(self, seat: int) -> None:
        if seat in self._unserved:
            self._served += self._unserved.pop(seat)
            if not self._unserved:
                self._muck += self._served
                self._served = []

    def _reshuffle(self) -> None:
        """The new deck goes under the last cards of the old one."""
        cards, self._muck = self._muck, []
        if len(self._cards) + len(cards) < sum(map(len, self._unserved.values())):
            cards += self._served
            self._served = []
        self._cards += self._dealer.shuffle(cards)
        self._events.append(Reshuffled())
