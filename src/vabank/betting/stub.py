"""The cards that are in nobody's hand, and the reshuffle when a draw game runs out."""

from copy import deepcopy

from vabank.cards import Cards
from vabank.play.copying import shallow_copy
from vabank.play.dealers import Dealer
from vabank.play.events import Event, Reshuffled


class Stub:
    def __init__(self, deck: Cards, dealer: Dealer, events: list[Event]) -> None:
        self._cards = tuple(dealer.shuffle(deck))
        self._taken = 0
        self._dealer = dealer
        self._dealer_is_shared = False
        """With a copy of the hand. A dealer is slow to copy and seldom used again, so that is put off."""
        self._events = events
        self._muck: Cards = ()
        self._unserved: dict[int, Cards] = {}
        """This draw's discards, kept apart so that nobody gets their own back."""
        self._served: Cards = ()

    def copy(self, events: list[Event]) -> "Stub":
        self._dealer_is_shared = True
        twin = shallow_copy(self)
        twin._events, twin._unserved = events, self._unserved.copy()
        return twin

    def __len__(self) -> int:
        return len(self._cards) - self._taken

    def take(self, count: int, seat: int | None = None) -> Cards:
        """If they replace that seat's discards, those may be reshuffled from now on."""
        start = self._taken
        if start + count > len(self._cards):
            self._reshuffle()
        self._taken = end = start + count
        if seat in self._unserved:
            self.served(seat)
        return self._cards[start:end]

    def muck(self, cards: Cards) -> None:
        self._muck += cards

    def hold_discards(self, seat: int, cards: Cards) -> None:
        self._unserved[seat] = cards

    def served(self, seat: int) -> None:
        if seat in self._unserved:
            self._served += self._unserved.pop(seat)
            if not self._unserved:
                self._muck += self._served
                self._served = ()

    def _reshuffle(self) -> None:
        """The new deck goes under the last cards of the old one."""
        cards, self._muck = self._muck, ()
        if len(self) + len(cards) < sum(map(len, self._unserved.values())):
            cards += self._served
            self._served = ()
        if self._dealer_is_shared:
            self._dealer, self._dealer_is_shared = deepcopy(self._dealer), False
        self._cards += tuple(self._dealer.shuffle(cards))
        self._events.append(Reshuffled())
