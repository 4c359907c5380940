"""Hands dealt and rated once for each game, which then stand for what an opponent may hold."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import numpy as np

from vabank.betting.game import Betting
from vabank.odds.kernels.jit import COMPILED, Array
from vabank.odds.rollouts import Rollouts


@dataclass(frozen=True, slots=True)
class SampleHands:
    hands: Array
    """As they are after all draws."""
    scores: Array
    """A row for before any draw, and one for after each."""
    drew: Array
    """A row for each draw."""


@cache
def sample_hands_of(game: Betting) -> SampleHands:
    count, runs = (
        ((24_000, 16) if game.draws else (4_000, 200)) if COMPILED else (240, 2 if game.draws else 8)
    )
    rollouts, seen = Rollouts(game, (), Random(0)), np.zeros(count, np.int64)
    hands, scores, drew = rollouts.filled(seen, game.own_cards), [], []
    for left in range(game.draws, -1, -1):
        rollouts.set_stage((), left)
        scores.append(rollouts.scores(hands, runs if left or game.board_cards else 1))
        if left:
            hands, taken = rollouts.drawn(hands, seen, left - 1)
            drew.append(taken)
    return SampleHands(hands, np.array(scores, np.float32), np.array(drew, np.int8))


@lru_cache(maxsize=512)
def drawing_like(game: Betting, drew: tuple[int, ...]) -> Array:
    """Which sample hands drew like this, in no order and with repeats. If few did, near ones stand in."""
    sample = sample_hands_of(game)
    weights = np.ones(len(sample.hands))
    for number, (count, taken) in enumerate(zip(drew, sample.drew, strict=False), 1):
        # The latest draw says the most.
        doubt = 0.005 if number == len(drew) else 0.1
        weights *= np.where(taken == count, 1, doubt * 0.2 ** np.abs(taken - count))
    size = len(weights) // 4 if drew else len(weights)
    rows = np.searchsorted(weights.cumsum(), (np.arange(size) + 0.5) * (weights.sum() / size))
    return np.random.default_rng(0).permutation(rows).astype(np.int32)
