"""A share of the pot: the ranking that decides it, and which cards may play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from vabank.cards import Card, Cards
from vabank.ranking.base import Ranking
from vabank.ranking.made import Made


class Exactly(NamedTuple):
    own: int
    shared: int

    def parts(self, own: Sequence[Card], board: Sequence[Card]) -> tuple[list[Cards], list[Cards]]:
        """The ways to pick from one's own cards, and from as much of the board as there is."""
        mine = combinations(own, min(self.own, len(own)))
        return list(mine), list(combinations(board, min(self.shared, len(board))))


ANY = None
TWO_AND_THREE = Exactly(own=2, shared=3)


@dataclass(frozen=True, slots=True)
class Award:
    ranking: Ranking
    use: Exactly | None = ANY

    def strength(self, own: Sequence[Card], board: Sequence[Card] = ()) -> int:
        if self.use is None:
            return self.ranking.strength((*own, *board))
        return self.ranking.strength_of_parts(*self.use.parts(own, board))

    def best(self, own: Sequence[Card], board: Sequence[Card] = ()) -> Made | None:
        """Names what the cards make so far, if not all are dealt yet."""
        if self.use is None:
            return self.ranking.best((*own, *board))
        mine, ours = self.use.parts(own, board)
        return self.ranking.best(max([a + b for a in mine for b in ours], key=self.ranking.strength))

    def winners(self, hands: Mapping[int, Sequence[Card]], board: Sequence[Card] = ()) -> list[int]:
        """The seats with the best hand; none if no hand qualifies."""
        strengths = {seat: self.strength(own, board) for seat, own in hands.items()}
        best = max(strengths.values())
        return [seat for seat, strength in strengths.items() if best and strength == best]
