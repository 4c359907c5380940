"""Random deals from ranges that have weights, or that clash too often to be picked all at once.

Each player in turn picks among the hands that are still free. That favours the earlier players, so a deal
counts for the product of the weights that each had to pick from, which makes up for it exactly.
"""

from vabank.odds.kernels.jit import Array, inner, kernel
from vabank.odds.kernels.spot import Spot, below, complete_hands, deal, held_without_ranges, outcome
from vabank.odds.kernels.strength import Tables

WHOLE = 1 << 30
"""What the weights of one range add up to, but for rounding."""


@inner
def _pick(spot: Spot, player: int, ranges: Array, weights: Array, used: int) -> int:
    """Returns the weight of the hands that were free."""
    free = 0
    for at in range(spot.choices[player]):
        free += weights[player, at] * (ranges[player, at] & used == 0)
    left, at = below(spot, free), -1
    while free and left >= 0:
        at += 1
        left -= weights[player, at] * (ranges[player, at] & used == 0)
    spot.known[player] = ranges[player, at]
    return free


@kernel
def sample_weighted(
    tables: Tables,
    spot: Spot,
    ranges: Array,
    weights: Array,
    order: Array,
    seed: int,
    trials: int,
    tries: int,
    sums: Array,
) -> int:
    """As `sample`. For each outcome, `sums` has the count, the weights, and their squares."""
    spot.state = seed
    held = held_without_ranges(spot)
    for tried in range(tries):
        if not trials:
            return tried
        used, weight = held, 1.0
        for player in order:
            weight *= _pick(spot, player, ranges, weights, used) / WHOLE
            used |= spot.known[player]
        if not weight:
            continue
        trials -= 1
        used = complete_hands(spot, used)
        found = outcome(tables, spot, spot.board | deal(spot, spot.board_missing, used))
        sums[0, found] += 1
        sums[1, found] += weight
        sums[2, found] += weight * weight
    return tries
