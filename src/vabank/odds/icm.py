"""The Independent Chip Model: what a stack is worth in prizes."""

from collections import defaultdict
from collections.abc import Iterable
from math import comb, isfinite
from numbers import Real

from vabank.errors import Impossible

_MOST_EXACT_STEPS = 2_500_000
"""Enough for 17 players who are all paid, and for more where fewer are."""
_MOST_DRAWS, _DRAWS_AT_ONCE = 20_000_000, 1_000_000
_MOST_TRIALS = 1_000_000


def icm(stacks: Iterable[float], prizes: Iterable[float], *, seed: int | None = None) -> list[float]:
    """Each player's expected prize, by Malmuth-Harville: a stack takes the next place by its share of chips.

    `prizes` go from first place down. Players with no chips share the last places. The answer is exact for
    up to 17 players, and for more if few are paid. Otherwise it is sampled, which `seed` makes repeatable.
    """
    chips, paid = _amounts(stacks, "stacks"), _amounts(prizes, "prizes")
    if seed is not None and (not isinstance(seed, int) or seed < 0):
        raise Impossible("the seed must be a whole number, 0 or more", "bad-seed")
    if not (live := [stack for stack in chips if stack]):
        raise Impossible("at least one player must have chips", "no-chips")
    biggest, top = max(live), paid[: len(live)]
    live = [max(stack / biggest, 1e-300) for stack in live]
    while top and not top[-1]:
        top.pop()
    worth = iter(_exact(live, top) if _is_small(len(live), len(top)) else _sampled(live, top, seed))
    last_places = sum(paid[len(live) : len(chips)]) / max(1, len(chips) - len(live))
    return [next(worth) if stack else last_places for stack in chips]


def _amounts(given: Iterable[float], what: str) -> list[float]:
    try:
        values = list(given)
        if not isinstance(given, str | bytes) and all(map(_is_amount, values)):
            return [float(value) for value in values]
    except (TypeError, OverflowError):
        pass
    raise Impossible(f"the {what} must be a list of numbers, none of them negative", f"bad-{what}")


def _is_amount(value: float) -> bool:
    is_number = isinstance(value, Real) or hasattr(value, "as_integer_ratio")
    return is_number and not isinstance(value, bool) and isfinite(value) and value >= 0


def _is_small(players: int, places: int) -> bool:
    return (
        places <= 20 and players * sum(comb(players, above) for above in range(places)) <= _MOST_EXACT_STEPS
    )


def _exact(stacks: list[float], prizes: list[float]) -> list[float]:
    """Goes down the places, with the chance of each set of players having taken those above."""
    worth, chances = [0.0] * len(stacks), {0: 1.0}
    for place, prize in enumerate(prizes, 1):
        following: dict[int, float] = defaultdict(float)
        for above, chance in chances.items():
            rest = [(player, stack) for player, stack in enumerate(stacks) if not above >> player & 1]
            chips = sum(stack for _, stack in rest)
            for player, stack in rest:
                takes = chance * (stack / chips)
                worth[player] += takes * prize
                if place < len(prizes):
                    following[above | 1 << player] += takes
        chances = following
    return worth


def _sampled(stacks: list[float], prizes: list[float], seed: int | None) -> list[float]:
    """Sorting exponential times, each at its stack's rate, draws an order of finish by the same model."""
    import numpy as np

    random, players = np.random.default_rng(seed), len(stacks)
    rows = max(1, _DRAWS_AT_ONCE // players)
    batches = max(1, min(_MOST_TRIALS, _MOST_DRAWS // players) // rows)
    won = np.zeros(players)
    for _ in range(batches):
        order = np.argsort(random.standard_exponential((rows, players)) / stacks)[:, : len(prizes)]
        won += np.bincount(order.ravel(), np.tile(prizes, rows), players)
    return [float(one) for one in won / (rows * batches)]
