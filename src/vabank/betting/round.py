"""One round of betting: whose turn it is, and what they may put in."""

from vabank.betting.chips import Chips
from vabank.betting.stakes import Stakes
from vabank.play.events import Aggression
from vabank.play.prompts import NoRaise, WagerPrompt


def clockwise(seats: list[int], first: int) -> list[int]:
    """The seats in turn, from `first` or the next one after it."""
    return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]


class Round:
    def __init__(self, stakes: Stakes, chips: Chips, live: list[int], opener: int, big: bool) -> None:
        self._stakes, self._chips, self._live = stakes, chips, live
        self._fixed = stakes.limit == "fixed"
        self._waiting = [seat for seat in clockwise(live, opener) if chips.stacks[seat]]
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
        self._bring_in_due = False
        self._incomplete = False
        """Whether the price is a bring-in, still under the small bet."""

    def open_with_blinds(self) -> None:
        blinds = self._stakes.blinds
        self._price = self._last_full = max([blind.amount for blind in blinds])
        self._full_bets = sum([blind.name != "small-blind" for blind in blinds])
        self._short_blinds = sum([blind.amount for blind in blinds]) - sum(self._chips.bets)
        if not self._fixed:
            self._step = max(self._step, self._price)

    def open_with_bring_in(self, seat: int) -> None:
        self._incomplete = True
        if self._chips.stacks[seat]:
            self._bring_in_due = True
        else:
            self._price_the_bring_in()

    def next_seat(self) -> int | None:
        if not self._waiting or len(self._live) == 1:
            return None
        seat = self._waiting[0]
        if len(self._waiting) == 1:
            stacks, bets = self._chips.stacks, self._chips.bets
            if not any(stacks[other] or bets[other] > bets[seat] for other in self._live if other != seat):
                return None
        return seat

    def prompt(self, seat: int) -> WagerPrompt:
        chips, price = self._chips, self._price
        stack, bet = chips.stacks[seat], chips.bets[seat]
        owed = self._stakes.bring_in if self._bring_in_due else price - bet
        pot_raise = price + chips.middle + self._short_blinds + price - bet
        if no_raise := self._no_raise(seat, bet + owed):
            return WagerPrompt(min(owed, stack), None, pot_raise, price, self._bring_in_due, no_raise)
        if self._fixed:
            least = most = self._last_full + self._step
        else:
            least = self._step if self._incomplete and price <= self._stakes.bring_in else price + self._step
            most = max(least, pot_raise) if self._stakes.limit == "pot" else bet + stack
        raise_to = min(least, bet + stack), min(most, bet + stack)
        return WagerPrompt(owed, raise_to, pot_raise, price, self._bring_in_due)

    def most_against(self, seat: int) -> int:
        """The most that any opponent could put in this round."""
        stacks, bets = self._chips.stacks, self._chips.bets
        return max([stacks[other] + bets[other] for other in self._live if other != seat])

    def fold(self) -> None:
        del self._waiting[0]

    def call(self, seat: int) -> int:
        if self._bring_in_due:
            self._price_the_bring_in()
        self._acted_at[seat] = self._price
        del self._waiting[0]
        return self._chips.bet(seat, self._price - self._chips.bets[seat])

    def raise_to(self, seat: int, amount: int) -> Aggression:
        chips = self._chips
        how: Aggression = "raise" if self._price else "bet"
        if self._incomplete and amount <= self._step:
            how = "complete"
        if not self._fixed:
            if self._incomplete and amount >= self._step:
                self._reopen()
            self._step = max(self._step, amount - self._price)
        elif 2 * (amount - self._last_full) >= self._step:
            self._last_full = amount
            self._full_bets += 1
            self._reopen()
        chips.bet(seat, amount - chips.bets[seat])
        self._price = self._acted_at[seat] = amount
        self._bring_in_due = False
        self.shows_first = seat
        self._waiting = [other for other in clockwise(self._live, seat)[1:] if chips.stacks[other]]
        return how

    def _no_raise(self, seat: int, call_to: int) -> NoRaise | None:
        if self._chips.stacks[seat] + self._chips.bets[seat] <= call_to:
            return "short"
        if self._stakes.cap and self._full_bets >= self._stakes.cap:
            return "capped"
        if seat in self._acted_at and (self._fixed or self._price - self._acted_at[seat] < self._step):
            return "not-reopened"
        if self.most_against(seat) <= self._price:
            return "unopposed"
        return None

    def _reopen(self) -> None:
        self._acted_at.clear()
        self._incomplete = False

    def _price_the_bring_in(self) -> None:
        self._bring_in_due = False
        self._price = self._stakes.bring_in
        if self._price >= self._step:
            self._incomplete, self._last_full, self._full_bets = False, self._price, 1
