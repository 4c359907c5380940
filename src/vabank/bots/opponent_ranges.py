"""The hands that each opponent may hold, going by the cards and draws in sight, and how good each looked."""

from abc import ABC, abstractmethod
from functools import cached_property
from math import comb
from random import Random

import numpy as np

from vabank.betting.game import Throw
from vabank.bots.betting_history import StreetHistory
from vabank.bots.sample_hands import drawing_like, sample_hands_of
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Rollouts
from vabank.odds.tables import mask_of


def _standing(scores: Array, among: Array) -> Array:
    """The part of the others that each score beats."""
    among = np.sort(among)
    beaten: Array = (among.searchsorted(scores) + among.searchsorted(scores, "right")) / (2 * len(among))
    return beaten


class OpponentRanges(ABC):
    """Each array has a row for each of `rivals`, and a column for each hand that they may hold."""

    def __init__(
        self,
        rollouts: Rollouts,
        stages: list[StreetHistory],
        seat: int,
        rivals: list[int],
        size: int,
        random: Random,
    ) -> None:
        self._rollouts, self._game, self._stages = rollouts, rollouts.game, stages
        self._seat, self._rivals, self._size, self._random = seat, rivals, size, random
        self._qualities: dict[int, Array] = {}

    @property
    @abstractmethod
    def hands(self) -> Array:
        """As they are now, or in a draw game, as they end."""

    def weights(self) -> Array:
        return np.full(self.hands.shape, 1 / self._size)

    def quality(self, street: int) -> Array:
        """How good each hand looked to its holder on that street, from 0 for the worst to 1 for the best."""
        if street not in self._qualities:
            self._qualities[street] = self._quality(street)
        return self._qualities[street]

    @abstractmethod
    def _quality(self, street: int) -> Array: ...

    def _practice_rows(self, drew: tuple[int, ...]) -> Array:
        rows = drawing_like(self._game, drew)
        possible = rows[sample_hands_of(self._game).hands[rows] & self._rollouts.seen == 0]
        rows = possible if len(possible) >= min(30, self._size) else rows
        return rows.take(np.arange(self._size) + self._random.randrange(len(rows)), mode="wrap")


class BoardRanges(OpponentRanges):
    """Nothing tells the rivals apart, so all share one set of hands."""

    @cached_property
    def _rows(self) -> Array:
        return self._practice_rows(())

    @cached_property
    def hands(self) -> Array:
        return np.tile(sample_hands_of(self._game).hands[self._rows], (len(self._rivals), 1))

    def weights(self) -> Array:
        game = self._game
        if game.dealt_cards == game.own_cards:
            return super().weights()
        # What is kept of a larger hand is the best of several.
        throw = next(
            at for at, street in enumerate(game.streets) if any(isinstance(s, Throw) for s in street.steps)
        )
        weights = self.quality(min(throw, len(self._stages) - 1)) ** (
            0.7 * (comb(game.dealt_cards, game.own_cards) - 1)
        )
        shares: Array = weights / weights.sum(1, keepdims=True)
        return shares

    def _quality(self, street: int) -> Array:
        board = self._stages[street].board
        if board:
            self._rollouts.set_stage(board)
            runs = min(32, 1 + 10 * (self._game.board_cards - len(board)), 1 + self._size // 16)
            scores = self._rollouts.scores(self.hands[0], runs)
        else:
            scores = sample_hands_of(self._game).scores[0, self._rows]
        return np.broadcast_to(_standing(scores, scores), self.hands.shape)


class StudRanges(OpponentRanges):
    @cached_property
    def _down(self) -> dict[int, Array]:
        """Hole cards by their number; each larger hand goes on from the smaller."""
        hands, down = np.zeros(self._size, np.int64), {}
        for count in sorted({stage.dealt_down for stage in self._stages}):
            hands = down[count] = self._rollouts.filled(hands, count)
        return down

    def _on(self, street: int, seats: list[int]) -> Array:
        stage = self._stages[street]
        hands: Array = np.array([[mask_of(stage.up[seat])] for seat in seats]) | self._down[stage.dealt_down]
        return hands

    @cached_property
    def hands(self) -> Array:
        return self._on(-1, self._rivals)

    def _quality(self, street: int) -> Array:
        stage, hands = self._stages[street], self._on(street, [self._seat, *self._rivals])
        self._rollouts.set_stage(stage.board)
        to_come = self._game.own_cards - stage.dealt_down - len(stage.up[self._seat]) - len(stage.board)
        runs = min(1 + 8 * max(0, to_come), 60 // len(hands), 1 + self._size // 32)
        shown, *scores = self._rollouts.scores(hands.ravel(), runs).reshape(hands.shape)
        return np.array([_against(row, shown) for row in scores])


class DrawRanges(OpponentRanges):
    @cached_property
    def _rows(self) -> Array:
        return np.array([self._practice_rows(self._stages[-1].drew[seat]) for seat in self._rivals])

    @cached_property
    def hands(self) -> Array:
        hands: Array = sample_hands_of(self._game).hands[self._rows]
        return hands

    def _quality(self, street: int) -> Array:
        drew = self._stages[street].drew[self._seat]
        scores = sample_hands_of(self._game).scores[len(drew)]
        shown = scores[drawing_like(self._game, drew)[: self._size]]
        return np.array(
            [_against(row, shown) if drew else _standing(row, shown) for row in scores[self._rows]]
        )


def _against(scores: Array, shown: Array) -> Array:
    """A player minds both what the bot seems to hold, and how lucky their own hidden cards were."""
    mixed: Array = 0.7 * _standing(scores, shown) + 0.3 * _standing(scores, scores)
    return mixed


RANGES_BY_FAMILY: dict[str, type[OpponentRanges]] = {
    "board": BoardRanges,
    "stud": StudRanges,
    "draw": DrawRanges,
}
