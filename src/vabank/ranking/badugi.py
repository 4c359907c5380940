"""Badugi: the most cards that share no rank and no suit, then the lowest."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from vabank.cards import LOW_RANK, RANK, Card
from vabank.ranking.base import RANK_BITS, Ranking, letters, pack
from vabank.ranking.made import Category


class Badugi(Ranking):
    half = "badugi"

    def __init__(self, name: str, rank_of: Mapping[Card, int]) -> None:
        super().__init__(name)
        self.rank_of = rank_of

    def strength(self, cards: Sequence[Card]) -> int:
        for size in range(min(4, len(cards)), 0, -1):
            hands = [
                sorted(map(self.rank_of.__getitem__, some), reverse=True)
                for some in combinations(cards, size)
                # Rank letters and suit letters differ, so one set counts both.
                if len(set("".join(some))) == 2 * size
            ]
            if hands:
                return pack(size, min(hands)) ^ RANK_BITS
        return 0

    def read(self, strength: int) -> tuple[Category, str]:
        return "badugi", letters(strength ^ RANK_BITS)


BADUGI = Badugi("badugi", LOW_RANK)
BADUGI_ACE_HIGH = Badugi("badugi-ace-high", RANK)
