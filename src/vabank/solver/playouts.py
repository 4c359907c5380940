"""Plays the hands of both ranges to their end, on the same boards, and ranks them against each other."""

from random import Random

import numpy as np

from vabank.betting.game import Betting
from vabank.odds.kernels.jit import Array
from vabank.odds.kernels.strength import SUIT
from vabank.odds.rollouts import Rollouts
from vabank.odds.tables import bits_of, mask_of, tables_of
from vabank.solver import hand_kernels as k
from vabank.solver.ranges import OpenCards

_SUITS = np.arange(4)[:, None] * 13


def class_keys(game: Betting, cards: OpenCards, hands: Array) -> Array:
    """The same for hands that differ only by suits which the board does not tell apart."""
    tables, suits = tables_of(game), hands >> _SUITS & SUIT
    if not (tables.flush_counts.any() or tables.is_badugi.any()):
        return np.asarray(tables.key[suits].sum(0))
    suits = np.sort(suits | (mask_of(cards.board) >> _SUITS & SUIT) << 13, 0)
    return np.asarray((suits[0] << 26 | suits[1]) * 0x1E3779B97F4A7C15 + (suits[2] << 26 | suits[3]))


class Playouts:
    def __init__(self, game: Betting, cards: OpenCards, hands: Array, thorough: bool) -> None:
        """The fewer the `hands`, the more runs each gets."""
        draws = game.draws - len(cards.drew[0])
        self._rollouts = Rollouts(game, cards.seen, Random(0))
        self._rollouts.set_stage(cards.board, draws)
        held = int(hands[0]).bit_count() + len(cards.board) * (not game.board_cards)
        self.private = bool(draws) or held < game.own_cards
        """Whether the players get more cards of their own."""
        self._boards, self.repeats = self._runs(len(hands), thorough)
        self.is_final = len(self._boards) == 1

    def finish(self, hands: Array) -> Array:
        tables, spot = self._rollouts.tables, self._rollouts.spot
        held, spot.state = np.zeros((tables.halves, len(self._boards), len(hands)), np.int16), 1
        k.finish(tables, spot, hands, self._boards, held)
        return held

    def rank(self, held: Array, weights: Array) -> tuple[Array, Array]:
        """Each hand's features; and its level by half and run, with a last row for the whole pot."""
        weaker = np.zeros((len(held), int(self._rollouts.tables.strengths.max()) + 1))
        levels = np.zeros((len(held) + 1, *held.shape[1:]), np.int16)
        sums = np.zeros((k.FEATURES + 1, len(weights)), np.float32)
        k.rank(np.ascontiguousarray(held), self.repeats, weights, weaker, levels, sums)
        return sums[:-1] / np.maximum(1, sums[-1]), levels

    def lead(self, levels: Array, buckets: Array, weights: Array, width: int) -> Array:
        """Player 0's wins less losses, as a part of the pot, by the buckets of both."""
        halves = [levels[0]]
        if len(levels) > 2:
            low = np.where(levels[0] < 0, -1, levels[1])
            halves += [low, np.where(low == 0, levels[0], -1)] if (low == 0).any() else [low]
        sums = np.zeros((len(halves), 2, width, width), np.float32)
        room, buckets = np.zeros((k.LEVELS + 2, width), np.float32), np.ascontiguousarray(buckets, np.int32)
        for half, into in zip(halves, sums, strict=True):
            k.compare(half, self.repeats, buckets, weights, room, into)
        return np.asarray(sums[:, 1].sum(0) / min(2, len(halves)) / (sums[0, 0] + 1e-30))

    def _runs(self, hands: int, thorough: bool) -> tuple[Array, int]:
        """A board for each run, and how many runs share one. Each card comes about as often as another."""
        spot = self._rollouts.spot
        missing, least, scale = int(spot.board_missing), 24 * (1 + thorough), 8 if thorough else 1
        if not missing:
            repeats = min(400, max(least, 40_000 * scale // hands)) if self.private else 1
            return np.full(repeats, spot.board), repeats
        deck = np.array(bits_of(int(spot.live)))
        each = len(deck) // missing
        runs = each if missing == 1 else max(least * missing, min(2000, 50_000 * scale // hands))
        shuffled = np.random.default_rng(0).permuted(np.tile(deck, (-(-runs // each), 1)), axis=1)
        return spot.board | shuffled[:, : each * missing].reshape(-1, missing).sum(1), 1


def clustered(features: Array, weights: Array, most: int) -> tuple[Array, Array]:
    """Each hand's bucket, and each bucket's centre. A light hand counts for more than its weight."""
    some = np.flatnonzero(weights)
    centres, found = np.zeros((most, k.FEATURES + 1), np.float32), np.zeros(len(some), np.int32)
    importance = np.sqrt(weights[some] / weights.max(), dtype=np.float32)
    features = np.ascontiguousarray(features[:, some], np.float32)
    used = k.cluster(features, importance, centres, np.empty(len(some), np.float32), found)
    buckets = np.zeros(len(weights), np.int32)
    buckets[some] = found
    return buckets, centres[:used, : k.FEATURES]
