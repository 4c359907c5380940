"""What the betting says of the others' hands, by Bayes' rule.

A player is taken to be one of three kinds, and each action makes some hands and some kinds more likely.
So someone who raises at every turn is soon believed less, not more.
"""

import numpy as np

from vabank.bots.betting_history import StreetHistory, Wager
from vabank.bots.opponent_ranges import OpponentRanges
from vabank.odds.kernels.jit import Array
from vabank.solver.habits import BIG_BET, Habits


def _by_kind(solid: float, loose: float, wild: float) -> Array:
    return np.array([[solid], [loose], [wild]])


_KINDS = _by_kind(0.83, 0.16, 0.01)
_WIDTH = _by_kind(1, 1.5, 1.5)
"""Of the hands that they raise for value."""
_BLUFFS = _by_kind(0.06, 0.25, 0.8)
"""How often they raise the others."""
_STUBBORN = _by_kind(0.05, 0.25, 0.9)
"""How often they call with a hand that is not worth it."""
_RAISED = (0.42, 0.16, 0.07, 0.035)
"""The part of all hands that is worth a half-pot bet against one rival; a raise; and so on."""
_SANE = _by_kind(1, 1, 0)
"""Whether their bluffs and loose calls grow rarer as the stakes rise."""
_SLOW_PLAYS = 0.15
"""How often a hand that is worth a raise only checks or calls."""
_FOLDS = 1.85
"""The part of all hands that folds, for each part of the pot that a call costs."""


def _among_best(quality: Array, part: Array | float) -> Array:
    """A soft edge, since people judge hands differently."""
    edge: Array = 0.5 + 0.5 * np.tanh((quality - 1 + part) / (0.015 + 0.3 * np.minimum(part, 0.5)))
    return edge


def _raises(quality: Array, raises: int, size: float, rivals: int) -> Array:
    part = _RAISED[min(raises, 3)] * 1.4 / (0.9 + min(size, 6)) / rivals**0.6
    bluffs = _BLUFFS * (part / _RAISED[0]) ** _SANE
    chance: Array = bluffs + np.maximum(0, 1 - _SLOW_PLAYS - bluffs) * _among_best(quality, part * _WIDTH)
    return chance


def stays(quality: Array, price: float, raises: int, rivals: int, habits: Habits) -> Array:
    """For each kind of player and each hand, the chance of not folding at this price."""
    part = max(0.12, 1 - _FOLDS * price) * 0.85 ** max(0, raises - 1) / rivals**0.5
    stubborn = _STUBBORN * part**_SANE
    anyway = habits.call_big if price > BIG_BET / (1 + 2 * BIG_BET) else habits.call + habits.raises
    stubborn = anyway + (1 - anyway) * stubborn
    chance: Array = stubborn + (1 - stubborn) * _among_best(quality, part)
    return chance


def _by_kinds(wager: Wager, quality: Array, habits: Habits) -> Array:
    if wager.kind == "raise":
        anyway = habits.aggression(bool(wager.owed), wager.size)
        return anyway + (1 - anyway) * _raises(quality, wager.raises, wager.size, wager.rivals)
    held_back = 1 - _raises(quality, wager.raises, 0.5, wager.rivals)
    return (
        held_back * stays(quality, wager.price, wager.raises, wager.rivals, habits)
        if wager.price
        else held_back
    )


def chance_of(wager: Wager, quality: Array, habits: Habits) -> Array:
    """For each hand, whatever kind its player is."""
    return np.asarray((_KINDS * _by_kinds(wager, quality, habits)).sum(0))


def read(
    ranges: OpponentRanges,
    stages: list[StreetHistory],
    rivals: list[int],
    habits: list[tuple[Habits, Habits]],
    first: int,
) -> Array:
    """By rival, kind of player and hand, going by the streets from `first` on. Each rival's add up to 1."""
    weights = ranges.weights()[:, None, :] * _KINDS
    for street, stage in enumerate(stages[first:], first):
        # A raising war has said all that it can long before it ends.
        for wager in stage.wagers[:40]:
            if wager.seat in rivals:
                row = rivals.index(wager.seat)
                weights[row] *= _by_kinds(wager, ranges.quality(street)[row], habits[row][street > 0])
    chances: Array = weights / weights.sum((1, 2), keepdims=True)
    return chances
