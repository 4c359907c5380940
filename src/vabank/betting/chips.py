"""Where each chip of a hand is: in a stack, in a bet or in the middle."""

from collections.abc import Sequence

from vabank.betting import interned
from vabank.betting.stakes import Stakes
from vabank.play.copying import shallow_copy
from vabank.play.events import Event, Gathered
from vabank.play.pots import Pot, make_pots, uncalled


class Chips:
    def __init__(self, stacks: Sequence[int], events: list[Event]) -> None:
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)
        self.middle = 0
        """Everything put in so far, this round's bets too."""
        self._paid = [0] * len(stacks)
        self._dead = 0
        self._gathered = 0
        self._events = events

    def copy(self, events: list[Event]) -> "Chips":
        twin = shallow_copy(self)
        twin.stacks, twin.bets, twin._paid = self.stacks.copy(), self.bets.copy(), self._paid.copy()
        twin._events = events
        return twin

    def bet(self, seat: int, amount: int) -> int:
        """Adds to a seat's bet as much of the amount as it has."""
        if amount > self.stacks[seat]:
            amount = self.stacks[seat]
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self._paid[seat] += amount
        self.middle += amount
        return amount

    def post_forced_bets(self, stakes: Stakes) -> None:
        if not stakes.dead_antes and any(stakes.antes):
            for seat, ante in enumerate(stakes.antes):
                if ante:
                    self._events.append(interned.Posted(seat, "ante", self._pay(seat, ante)))
            self._return_uncalled(self._paid)
        for seat, blind, name in stakes.blinds + stakes.posts:
            if posted := self.bet(seat, blind):
                self._events.append(interned.Posted(seat, name, posted))
        if stakes.dead_antes:
            for seat, ante in enumerate(stakes.antes):
                if posted := self._pay(seat, ante):
                    self._paid[seat] -= posted
                    self._dead += posted
                    self._events.append(interned.Posted(seat, "ante", posted))

    def gather(self, live: Sequence[int]) -> None:
        if self.middle > self._gathered:
            bets = self.bets
            if bets.count(max(bets)) == 1:
                self._return_uncalled(bets)
            bets[:] = [0] * len(bets)
            self._gathered = self.middle
            if 0 in self.stacks:
                self._events.append(Gathered(self.pots(live)))
            else:
                self._events.append(interned.gathered_in_one_pot(self.middle, tuple(live)))

    def pots(self, live: Sequence[int]) -> tuple[Pot, ...]:
        if 0 not in self.stacks:
            return interned.gathered_in_one_pot(self.middle, tuple(live)).pots
        return make_pots(self._paid, live, [seat for seat in live if not self.stacks[seat]], self._dead)

    def _pay(self, seat: int, amount: int) -> int:
        """Straight into the middle, as no part of a bet."""
        amount = self.bet(seat, amount)
        self.bets[seat] -= amount
        return amount

    def _return_uncalled(self, bets: Sequence[int]) -> None:
        seat, amount = uncalled(bets)
        if amount:
            self._pay(seat, -amount)
            self._events.append(interned.Returned(seat, amount))
