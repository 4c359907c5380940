"""What a player does whatever they hold."""

from typing import NamedTuple

BIG_BET = 1.25
"""A bet of more than this part of the pot is judged apart, since many who call any other fold to it."""
_LARGER = 1.8


class Habits(NamedTuple):
    """How often a player makes each move with any hand. The rest of the time they are taken to play well."""

    check: float = 0
    bet: float = 0
    fold: float = 0
    call: float = 0
    raises: float = 0
    call_big: float = 0
    bet_size: float = 0
    raise_size: float = 0
    """Their usual ones, as `plain_size` gives them."""

    def aggression(self, facing: bool, size: float) -> float:
        """How often they bet or raise this part of the pot with any hand. A far larger bet is no habit."""
        chance, usual = (self.raises, self.raise_size) if facing else (self.bet, self.bet_size)
        return chance if plain_size(size) <= _LARGER * usual else 0


def plain_size(size: float) -> float:
    """All very small bets count as alike, and so do all very large ones."""
    return min(2.5, max(0.35, size))
