"""One round of betting: whose turn it is, and what they may put in."""

from bisect import bisect_left

from vabank.betting import interned
from vabank.betting.chips import Chips
from vabank.betting.stakes import Stakes
from vabank.play.copying import shallow_copy
from vabank.play.events import Aggression
from vabank.play.prompts import NoRaise, Prompt


def clockwise(seats: list[int], first: int) -> list[int]:
    """The seats in turn, from `first` or the next one after it."""
    at = bisect_left(seats, first)
    return seats[at:] + seats[:at]


class Round:
    def __init__(self, stakes: Stakes, chips: Chips, live: list[int], opener: int, big: bool) -> None:
        self._stakes, self._chips, self._live = stakes, chips, live
        self._stacks, self._bets = chips.stacks, chips.bets
        self._fixed = stakes.limit == "fixed"
        self._waiting = clockwise(live, opener) if opener else live.copy()
        if 0 in self._stacks:
            self._pass_over_all_ins()
        self.shows_first = self._waiting[0] if self._waiting else opener
        self._price = 0
        self._step = stakes.big_bet if big and self._fixed else stakes.small_bet
        """What a full raise adds."""
        self._last_full = 0
        """The price after the last full bet or raise; kept up in fixed limit only."""
        self._full_bets = 0
        self._acted_at: dict[int, int] = {}
        """The price at which each seat last acted, unless the betting was reopened since."""
        self._short_blinds = 0
        self.bring_in_due = False
        self._incomplete = False
        """Whether the price is a bring-in, still under the small bet."""

    def copy(self, chips: Chips, live: list[int]) -> "Round":
        twin = shallow_copy(self)
        twin._chips, twin._stacks, twin._bets, twin._live = chips, chips.stacks, chips.bets, live
        twin._waiting, twin._acted_at = self._waiting.copy(), self._acted_at.copy()
        return twin

    def open_with_blinds(self) -> None:
        for seat, amount, name in self._stakes.blinds:
            if amount > self._price:
                self._price = self._last_full = amount
            self._full_bets += name != "small-blind"
            self._short_blinds += amount - self._bets[seat]
        if not self._fixed and self._price > self._step:
            self._step = self._price

    def open_with_bring_in(self, seat: int) -> None:
        self._incomplete = True
        if self._stacks[seat]:
            self.bring_in_due = True
        else:
            self._price_the_bring_in()

    def prompts(self) -> dict[int, Prompt]:
        """What the next seat is asked; nothing, once the round is over."""
        waiting = self._waiting
        if len(waiting) < 2 and (not waiting or self._is_unopposed(waiting[0])):
            return {}
        seat, price, due = waiting[0], self._price, self.bring_in_due
        stack, bet = self._stacks[seat], self._bets[seat]
        owed = self._stakes.bring_in if due else price - bet
        pot_raise = price + self._chips.middle + self._short_blinds + price - bet
        if stack <= owed:
            return {seat: interned.WagerPrompt(stack, None, pot_raise, price, due, "short")}
        if no_raise := self._no_raise(seat):
            return {seat: interned.WagerPrompt(owed, None, pot_raise, price, due, no_raise)}
        most = bet + stack
        if self._fixed:
            least = most = min(most, self._last_full + self._step)
        else:
            least = self._step if self._incomplete and price <= self._stakes.bring_in else price + self._step
            if least > most:
                least = most
            elif self._stakes.limit == "pot":
                most = min(most, max(least, pot_raise))
        if self._incomplete:
            return {seat: interned.WagerPrompt(owed, (least, most), pot_raise, price, due, None, self._step)}
        return {seat: interned.WagerPrompt(owed, (least, most), pot_raise, price)}

    def most_against(self, seat: int) -> int:
        """The most that any opponent could put in this round."""
        return max([self._stacks[other] + self._bets[other] for other in self._live if other != seat])

    def fold(self) -> None:
        del self._waiting[0]

    def call(self, seat: int) -> int:
        if self.bring_in_due:
            self._price_the_bring_in()
        self._acted_at[seat] = self._price
        del self._waiting[0]
        owed = self._price - self._bets[seat]
        return self._chips.bet(seat, owed) if owed else 0

    def raise_to(self, seat: int, amount: int) -> Aggression:
        how: Aggression = "raise" if self._price else "bet"
        if self._incomplete and amount <= self._step:
            how = "complete"
        if not self._fixed:
            if self._incomplete and amount >= self._step:
                self._reopen()
            if amount - self._price > self._step:
                self._step = amount - self._price
        elif 2 * (amount - self._last_full) >= self._step:
            self._last_full = amount
            self._full_bets += 1
            self._reopen()
        self._chips.bet(seat, amount - self._bets[seat])
        self._price = self._acted_at[seat] = amount
        self.bring_in_due = False
        self.shows_first = seat
        at = self._live.index(seat)
        self._waiting = self._live[at + 1 :] + self._live[:at]
        if 0 in self._stacks:
            self._pass_over_all_ins()
        return how

    def _is_unopposed(self, seat: int) -> bool:
        """Whether no opponent has chips left, or a larger bet."""
        for other in self._live:
            if other != seat and (self._stacks[other] or self._bets[other] > self._bets[seat]):
                return False
        return True

    def _no_raise(self, seat: int) -> NoRaise | None:
        if self._stakes.cap and self._full_bets >= self._stakes.cap:
            return "capped"
        if seat in self._acted_at and (self._fixed or self._price - self._acted_at[seat] < self._step):
            return "not-reopened"
        for other in self._live:
            if other != seat and self._stacks[other] + self._bets[other] > self._price:
                return None
        return "unopposed"

    def _pass_over_all_ins(self) -> None:
        self._waiting = [seat for seat in self._waiting if self._stacks[seat]]

    def _reopen(self) -> None:
        self._acted_at.clear()
        self._incomplete = False

    def _price_the_bring_in(self) -> None:
        self.bring_in_due = False
        self._price = self._stakes.bring_in
        if self._price >= self._step:
            self._incomplete, self._last_full, self._full_bets = False, self._price, 1
