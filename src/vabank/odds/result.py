"""What `equity` gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt

from vabank.cards import Cards


@dataclass(frozen=True, slots=True)
class Rule:
    """What a hand keeps between draws, as two ranks."""

    keep: str
    """The highest card that it draws to."""
    pat: str
    """The highest card of a made hand that it stands on."""

    def __str__(self) -> str:
        return f"keeps up to {self.keep} and stands pat up to {self.pat}".replace("T", "10")


@dataclass(frozen=True, slots=True)
class Equity:
    """Each list has an entry for each hand, and each number is a part of 1."""

    shares: list[float]
    """Of the pot, on average."""
    win: list[float]
    """How often the hand is best alone; in a split pot, for the first half."""
    tie: list[float]
    """How often it is best along with others."""
    scoop: list[float]
    """How often it takes the whole pot alone."""
    low: list[float]
    """Its average share of the second half, the low or the badugi; nothing where no hand qualifies."""
    error: list[float]
    """The standard error of its share; 0 if exact."""
    exact: bool
    deals: int
    """How many were counted."""
    hands: list[Cards]
    """The known cards that each plays: what a pineapple hand keeps, and none for a range."""
    rules: list[Rule] = field(default_factory=list)
    """Empty unless there is more than one draw."""


@dataclass(frozen=True, slots=True)
class Tally:
    """Deals by their outcome, which has a bit for each winner of the first half, and then of the second."""

    deals: int
    weights: Mapping[int, float]
    """The sum of the deals' weights, which is their number where all count alike."""
    squares: Mapping[int, float]
    """The sum of the squares of those weights, for the error of a sample."""

    @property
    def worth(self) -> float:
        """How many deals of equal weight would tell as much."""
        return sum(self.weights.values()) ** 2 / sum(self.squares.values()) if self.deals else 0


def summarise(tally: Tally, hands: list[Cards], exact: bool) -> Equity:
    players, whole = len(hands), sum(tally.weights.values())
    shares, win, tie, scoop, low, for_error, squares = ([0.0] * players for _ in range(7))
    for outcome, count in tally.weights.items():
        second, first = divmod(outcome, 1 << players)
        # A half that nobody qualifies for goes with the other, and a pot with no winner is shared by all.
        halves = [winners for winners in (first, second) if winners] or [(1 << players) - 1]
        for player in range(players):
            bit = 1 << player
            if share := sum([1 / winners.bit_count() for winners in halves if winners & bit]) / len(halves):
                shares[player] += count * share
                for_error[player] += tally.squares[outcome] * share
                squares[player] += tally.squares[outcome] * share * share
                win[player] += count * (first == bit)
                tie[player] += count * (first & bit and first != bit)
                scoop[player] += count * (share == 1)
                low[player] += count / second.bit_count() if second & bit else 0
    shares, win, tie, scoop, low = (
        [total / whole for total in totals] for totals in (shares, win, tie, scoop, low)
    )
    worth = tally.worth
    variances = [
        (square - 2 * share * plain) / whole**2 + share * share / worth
        for share, plain, square in zip(shares, for_error, squares, strict=True)
    ]
    # A sample in which nothing varied still leaves room for an outcome that it missed.
    error = [0.0 if exact else sqrt(max(variance, worth**-2)) for variance in variances]
    return Equity(shares, win, tie, scoop, low, error, exact, tally.deals, hands)


def mean_of(one: Equity, other: Equity) -> Equity:
    shares, win, tie, scoop, low = (
        [(ours + theirs) / 2 for ours, theirs in zip(getattr(one, name), getattr(other, name), strict=True)]
        for name in ("shares", "win", "tie", "scoop", "low")
    )
    # With one seed the two samples are alike, so their errors may add up in full.
    error = [(ours + theirs) / 2 for ours, theirs in zip(one.error, other.error, strict=True)]
    return Equity(
        shares, win, tie, scoop, low, error, one.exact and other.exact, one.deals + other.deals, one.hands
    )
