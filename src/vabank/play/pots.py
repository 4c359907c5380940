"""Side pots, and dividing chips that do not divide evenly."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    seats: tuple[int, ...]
    """Those who can win it."""


def make_pots(
    paid: Sequence[int], live: Sequence[int], all_in: Collection[int], dead: int = 0
) -> tuple[Pot, ...]:
    """The main pot, which holds the dead money, and a side pot above each all-in level."""
    if not all_in:
        return (Pot(sum(paid) + dead, tuple(live)),)
    pots: list[Pot] = []
    taken = 0
    for level in [*sorted({paid[seat] for seat in all_in}), max(paid) + 1]:
        amount = sum([min(chips, level) for chips in paid]) + dead - taken
        seats = tuple([seat for seat in live if seat not in all_in or paid[seat] >= level])
        taken += amount
        if amount and seats:
            pots.append(Pot(amount, seats))
        elif amount:
            # Only folded players put in this much.
            pots[-1] = Pot(pots[-1].amount + amount, pots[-1].seats)
    return tuple(pots)


def uncalled(bets: Sequence[int]) -> tuple[int, int]:
    """The seat with the largest bet, and how much of it nobody matched."""
    rising = sorted(bets)
    return bets.index(rising[-1]), rising[-1] - rising[-2]


def divide(amount: int, parts: int) -> list[int]:
    """The earlier parts get the odd chips, one each."""
    each, odd = divmod(amount, parts)
    return [each + 1] * odd + [each] * (parts - odd)
