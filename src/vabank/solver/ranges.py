"""The hands that a player may hold, as a weighted sample, and what the next cards do to it."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb
from random import Random

import numpy as np

from vabank.betting.game import Betting, Deal
from vabank.cards import Cards
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Rollouts
from vabank.odds.tables import bits_of, mask_of
from vabank.solver import hand_kernels as k

LISTED = 1400
"""Up to so many starting hands are all listed, and stay so."""
_STARTING, _SAMPLE = 4000, 600
_STRAYS, _DISGUISES, _SNOWS = (0.02, 0.1), (0.06, 0.15), (0.06, 0.35)
"""Hands that draw against the usual rules: a part of the whole range, and a part of those that keep to them.

Any hand may stray by a card or two. An opponent's weak hands also draw too few, or stand pat, to look strong.
That is more than a good player needs to bluff with, so that it gains nothing.
"""
_MOST_FOR_HIGH = 3
"""One who draws more shows that they have no pair."""


@dataclass(frozen=True, slots=True)
class OpenCards:
    """What both players see as a round of betting begins."""

    board: Cards
    up: tuple[Cards, Cards]
    dead: Cards
    """The others' upcards."""
    down: int
    """How many cards each holds face down."""
    drew: tuple[tuple[int, ...], tuple[int, ...]]

    @property
    def seen(self) -> Cards:
        return (*self.board, *self.up[0], *self.up[1], *self.dead)


@dataclass(frozen=True, slots=True, eq=False)
class Range:
    hands: Array
    """The cards that are face down, as `mask_of` numbers them."""
    weights: Array

    def times(self, chances: Array) -> "Range":
        return Range(self.hands, self.weights * chances)


@cache
def starting_range(game: Betting) -> Range:
    size = next(step.down for step in game.script if isinstance(step, Deal))
    if comb(len(game.deck), size) <= LISTED:
        listed = [sum(cards) for cards in combinations(bits_of(mask_of(game.deck)), size)]
        hands = np.random.default_rng(0).permutation(listed)
    else:
        hands = Rollouts(game, (), Random(0)).filled(np.zeros(_STARTING, np.int64), size)
    return Range(hands, np.ones(len(hands)))


def dealt_on(
    game: Betting, old: Range, before: OpenCards | None, now: OpenCards, player: int, own: bool
) -> Range:
    """The range once it has thrown, drawn or been dealt all that came between two rounds."""
    rollouts = Rollouts(game, now.seen, Random(player))
    hands, weights = old.hands, old.weights
    possible = hands & rollouts.seen == 0
    hands, weights = hands[possible], weights[possible] / weights[possible].sum()
    if before is None:
        return Range(hands[:LISTED], weights[:LISTED])
    if now.down < before.down:
        hands = best_kept(game, hands, before.board)
    for number in range(len(before.drew[player]), len(now.drew[player])):
        hands, weights = _drawn(
            rollouts, hands, weights, now.drew[player][number], game.draws - 1 - number, own
        )
    if now.down > before.down:
        hands, weights = _resampled(hands, weights, 2 * _SAMPLE)
        hands = rollouts.filled(hands, now.down)
    if comb(len(game.deck), now.down) <= LISTED:
        hands, places = np.unique(hands, return_inverse=True)
        order = np.random.default_rng(0).permutation(len(hands))
        return Range(hands[order], np.bincount(places, weights)[order])
    return Range(*_thinned(hands, weights))


def drawn_out(rollouts: Rollouts, old: Range, count: int | None, draws: int) -> Range:
    """An opponent's range after so many more draws. `count` is the first of them, if it is known already."""
    hands, weights = old.hands, old.weights * (old.hands & rollouts.seen == 0) + 1e-12
    if count is not None:
        hands, weights = _drawn(rollouts, hands, weights, count, draws - 1, own=False)
    hands, weights = _resampled(hands, weights, _SAMPLE)
    held = np.zeros_like(hands)
    for after in reversed(range(draws - (count is not None))):
        hands = rollouts.drawn(hands, held, after)[0]
    return Range(hands, weights)


def best_kept(game: Betting, hands: Array, board: Cards) -> Array:
    """Of hands with more cards than may be played, the cards that do best."""
    cards, rest = [], hands.copy()
    while rest.any():
        cards.append(rest & -rest)
        rest ^= cards[-1]
    choices = np.array([sum(some) for some in combinations(cards, game.own_cards)])
    rollouts = Rollouts(game, board, Random(0))
    rollouts.set_stage(board)
    others = rollouts.filled(np.zeros(200, np.int64), game.own_cards)
    distinct, places = np.unique(np.append(choices, others), return_inverse=True)
    scores = rollouts.scores(distinct, 60 if board else 150)[places[: choices.size]].reshape(choices.shape)
    return np.asarray(choices[scores.argmax(0), np.arange(len(hands))])


def usual_count(rollouts: Rollouts, hand: int, after: int) -> int:
    """The cards that the solver expects the bot to draw, with so many draws to follow."""
    return int(_kept(rollouts, np.array([hand]), 0, after, own=True)[1][0])


def _kept(rollouts: Rollouts, hands: Array, count: int, after: int, own: bool) -> tuple[Array, Array]:
    """What each hand keeps if it draws `count`, and how many it usually draws."""
    kept, usual = np.empty_like(hands), np.empty_like(hands)
    k.keep_for_draw(rollouts.tables, rollouts.spot, hands, count, after, kept, usual)
    return kept, usual.clip(max=_MOST_FOR_HIGH) if own and rollouts.tables.plays_high else usual


def _drawn(
    rollouts: Rollouts, hands: Array, weights: Array, count: int, after: int, own: bool
) -> tuple[Array, Array]:
    kept, usual = _kept(rollouts, hands, count, after, own)
    usual_part = weights @ (usual == count) / weights.sum()

    def scaled(some: Array, parts: tuple[float, float]) -> Array:
        part = min(1.5 * usual_part, parts[0] + parts[1] * usual_part) + 1e-4
        return np.asarray(some * part / (some.sum() or 1))

    odd = scaled(weights * (usual != count) * (0.3 if count else 0.7) ** np.abs(usual - count), _STRAYS)
    if not own:
        # The betting so far says little of one who bluffs.
        odd += scaled(weights**0.3 * (usual > count), _DISGUISES if count else _SNOWS)
    weights = weights * (usual == count) / weights.sum() + odd
    if not count:
        return hands, weights / weights.sum()
    chosen, weights = _resampled(np.arange(len(hands)), weights, _SAMPLE)
    k.refill(rollouts.spot, drawn := kept[chosen], rollouts.game.own_cards, hands[chosen])
    return drawn, weights


def picks(weights: Array, count: int) -> Array:
    """Evenly spaced along the weights, so that each place comes as often as its weight says."""
    return np.asarray(weights.cumsum().searchsorted((np.arange(count) + 0.5) * (weights.sum() / count)))


def _resampled(hands: Array, weights: Array, count: int) -> tuple[Array, Array]:
    return hands[picks(weights, count)], np.full(count, 1 / count)


def _thinned(hands: Array, weights: Array) -> tuple[Array, Array]:
    """Keeps light hands more often than their weight says, since a bet may make them matter."""
    if len(hands) <= _SAMPLE:
        return hands, weights
    chances = np.minimum(1, _SAMPLE * weights**0.7 / (weights**0.7).sum())
    chosen = np.unique(picks(chances, round(chances.sum())))
    return hands[chosen], weights[chosen] / chances[chosen]
