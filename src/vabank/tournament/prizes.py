"""How many places are paid, and how much."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil

_SMALL_FIELDS = {1: (100.0,), 2: (65.0, 35.0), 3: (50.0, 30.0, 20.0)}
_STEEPNESS = 0.83


def suggest_prizes(entries: int) -> tuple[float, ...]:
    """Percentages for about the top 15%, and three places of a full table."""
    paid = 1 if entries < 4 else 2 if entries < 7 else max(3, ceil(Fraction(15, 100) * entries))
    if paid in _SMALL_FIELDS:
        return _SMALL_FIELDS[paid]
    weights = [place**-_STEEPNESS for place in range(1, paid + 1)]
    whole = sum(weights)
    rest = [round(100 * weight / whole, 0 if paid <= 8 else 2) for weight in weights[1:]]
    return round(100 - sum(rest), 2), *rest


@lru_cache(maxsize=64)
def amounts(pool: int, percentages: tuple[float, ...]) -> Sequence[int]:
    """Whole chips that sum to the pool, even if some percentages were dropped. First place gets the rest."""
    shares = [Fraction(str(one)) for one in percentages]
    whole = sum(shares)
    rest = [pool * share // whole for share in shares[1:]]
    return (pool - sum(rest), *rest) if shares else ()
