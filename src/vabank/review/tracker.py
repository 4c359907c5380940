"""The figures that trackers show, each with its 95% interval."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

Stat: TypeAlias = Literal[
    "won",
    "won-without-luck",
    "entered",
    "raised",
    "three-bet",
    "continuation-bet",
    "showdown",
    "showdown-won",
    "foul",
    "fantasyland",
    "stay",
    "royalties",
]
Counts: TypeAlias = tuple[tuple[str, int], ...]
"""The fields of one hand's `Figures` that are not 0."""

_Z = 1.96
_FEWEST_HANDS = 30
"""With fewer, a mean's interval would only say that no big pot has come yet."""
_RATES: dict[Stat, tuple[str, str]] = {
    "entered": ("voluntary", "entry_chances"),
    "raised": ("raised", "entry_chances"),
    "three-bet": ("three_bets", "three_bet_chances"),
    "continuation-bet": ("continuation_bets", "continuation_chances"),
    "showdown": ("showdowns", "second_rounds"),
    "showdown-won": ("showdowns_won", "showdowns"),
    "foul": ("fouls", "ordinary"),
    "fantasyland": ("fantasyland_entries", "ordinary"),
    "stay": ("stays", "fantasylands"),
}


class Tracked(NamedTuple):
    counts: Counts
    won: float
    luck: float


@dataclass(frozen=True, slots=True)
class Estimate:
    stat: Stat
    value: float
    """A part of 1; but royalties are for one hand, and winnings for 100."""
    interval: tuple[float, float] | None
    count: int
    """The hands or the chances that it rests on."""


def estimates(hands: list[Tracked], open_face: bool) -> list[Estimate]:
    total, alike = Counter[str](), Counter(hand.counts for hand in hands)
    for counts, times in alike.items():
        total.update({name: count * times for name, count in counts})
    total["ordinary"] = (len(hands) - total["fantasylands"]) * open_face
    found = [_mean("won", (100 * hand.won for hand in hands))]
    if total["entry_chances"] or total["second_rounds"]:
        found.append(_mean("won-without-luck", (100 * (hand.won - hand.luck) for hand in hands)))
    found += [_rate(stat, total[some], total[of]) for stat, (some, of) in _RATES.items() if total[of]]
    if open_face:
        found.append(_mean("royalties", (dict(hand.counts).get("royalties", 0) for hand in hands)))
    return found


def _mean(stat: Stat, each: Iterable[float]) -> Estimate:
    values = list(each)
    count, mean = len(values), sum(values) / len(values)
    if count < _FEWEST_HANDS:
        return Estimate(stat, mean, None, count)
    margin = _Z * sqrt(sum((value - mean) ** 2 for value in values) / (count - 1) / count)
    return Estimate(stat, mean, (mean - margin, mean + margin), count)


def _rate(stat: Stat, some: int, count: int) -> Estimate:
    """With Wilson's interval, which holds for a few chances too."""
    middle = (some + _Z**2 / 2) / (count + _Z**2)
    margin = _Z * sqrt(some * (count - some) / count + _Z**2 / 4) / (count + _Z**2)
    return Estimate(stat, some / count, (max(0, middle - margin), min(1, middle + margin)), count)
