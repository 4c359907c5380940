"""What both players can tell of each other's hands, from round to round."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from vabank.betting.game import Betting
from vabank.odds.kernels.jit import Array
from vabank.solver.abstraction import Abstraction
from vabank.solver.ranges import OpenCards, Range, dealt_on, starting_range

_DOUBT = 0.01, 0.15
"""The part of a range that is taken to have played a round at random: one's own, and the other's."""


@dataclass(frozen=True, eq=False, slots=True)
class Belief:
    """Caches know it by its identity."""

    abstraction: Abstraction
    chances: Array
    """By player and bucket, of playing this round as they have."""

    @property
    def reach(self) -> Array:
        weights = self.abstraction.mass * self.chances
        return np.asarray(weights / weights.sum(1, keepdims=True))

    def range_of(self, player: int, own: bool) -> Range:
        abstraction, chances = self.abstraction, self.chances[player]
        doubted = chances + _DOUBT[not own] * (chances @ abstraction.mass[player])
        return abstraction.ranges[player].times(doubted[abstraction.buckets[player]])

    def after(self, player: int, chances: Array) -> "Belief":
        both = self.chances.copy()
        both[player] *= chances
        return Belief(self.abstraction, both)


@cache
def _unseen_start(game: Betting, cards: OpenCards) -> Belief:
    return _belief(Abstraction(game, cards, (starting_range(game),) * 2, thorough=True))


@lru_cache(maxsize=16)
def first_belief(game: Betting, cards: OpenCards) -> Belief:
    if not cards.seen:
        return _unseen_start(game, cards)
    first, second = (
        dealt_on(game, starting_range(game), None, cards, player, own=False) for player in (0, 1)
    )
    return _belief(Abstraction(game, cards, (first, second), thorough=False))


@lru_cache(maxsize=48)
def next_belief(belief: Belief, cards: OpenCards, hero: int) -> Belief:
    """As the next round begins, for the player `hero`."""
    old = belief.abstraction
    first, second = (
        dealt_on(old.game, belief.range_of(player, player == hero), old.cards, cards, player, player == hero)
        for player in (0, 1)
    )
    return _belief(Abstraction(old.game, cards, (first, second), thorough=False))


def _belief(abstraction: Abstraction) -> Belief:
    return Belief(abstraction, np.ones((2, abstraction.width)))
