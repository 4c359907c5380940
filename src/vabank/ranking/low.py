"""Lowball: a high strength turned upside down."""

from collections.abc import Sequence
from itertools import combinations

from vabank.cards import Card, Cards
from vabank.ranking.base import KEY, SUIT_BITS, TIER, Lookup, Ranking, by_groups, joined_keys, letters, pack
from vabank.ranking.high import USUAL_ORDER, High
from vabank.ranking.made import Category

_CEILING = len(USUAL_ORDER) << TIER


class Low(Ranking):
    half = "low"

    def read(self, strength: int) -> tuple[Category, str]:
        category = USUAL_ORDER[_CEILING - strength >> TIER]
        return "low" if category == "high-card" else category, letters(_CEILING - strength)


class AceToFive(Low):
    """The ace is low, and straights and flushes are ignored."""

    def __init__(self, name: str, qualifier: int | None = None) -> None:
        super().__init__(name)
        self.qualifier = qualifier
        self._lookup = Lookup(self.of_ranks)

    def strength(self, cards: Sequence[Card]) -> int:
        return self._lookup[sum(map(KEY.__getitem__, cards)) >> SUIT_BITS]

    def strength_of_parts(self, mine: Sequence[Cards], ours: Sequence[Cards]) -> int:
        lookup = self._lookup
        return max([lookup[key >> SUIT_BITS] for key in joined_keys(mine, ours)])

    def of_ranks(self, ranks: Sequence[int]) -> int:
        ace_low = sorted(1 if rank == 14 else rank for rank in ranks)
        lowest = sorted(set(ace_low))[:5]
        if self.qualifier and (len(lowest) < 5 or lowest[-1] > self.qualifier):
            return 0
        choices = [lowest] if len(lowest) == 5 else set(combinations(ace_low, min(5, len(ace_low))))
        groups = map(by_groups, choices)
        return _CEILING - min(pack(USUAL_ORDER.index(category), five) for category, five in groups)


class DeuceToSeven(Low):
    """The worst high hand wins, and the ace is only high."""

    _high = High("ace-high", USUAL_ORDER, wheel=())

    def strength(self, cards: Sequence[Card]) -> int:
        return _CEILING - min(map(self._high.strength, combinations(cards, min(5, len(cards)))))


ACE_TO_FIVE = AceToFive("a-5")
EIGHT_OR_BETTER = AceToFive("eight-or-better", qualifier=8)
DEUCE_TO_SEVEN = DeuceToSeven("2-7")
