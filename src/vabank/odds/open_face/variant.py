"""Turns a variant's value into the tables that the kernels read."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from vabank.cards import INDEX, Cards
from vabank.errors import Impossible
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.rows import BOTTOM, JOKER, MIDDLE, STATES, Rules
from vabank.odds.open_face.states import MIXED, SUITED, Ranked, States, ranked, states_of
from vabank.ofc.game import OpenFace, Reward
from vabank.play.actions import Layout

EMPTY = (MIXED << 4 | 15, SUITED << 4, SUITED << 4)
"""The rows before any card."""


@dataclass(frozen=True, eq=False)
class Variant:
    game: OpenFace
    states: States
    ranked: tuple[Ranked, ...]
    """By row."""
    rules: Rules

    def added(self, rows: Array, cards: Array) -> Array:
        """As the kernels' `add`, for many rows at once."""
        suits = rows & 15 | (cards < JOKER) << (cards & 3)
        states = self.states.step[rows >> 4, cards >> 2, 1 * (suits & suits - 1 == 0)]
        return np.asarray(states << 4 | suits)

    def rows_of(self, layout: Layout) -> Array:
        rows = np.array(EMPTY)
        for at, cards in enumerate(layout):
            for card in numbered(cards):
                rows[at] = self.added(rows[at], card)
        return rows


def numbered(cards: Cards) -> Array:
    return np.array([INDEX[card] for card in cards], np.int64)


@lru_cache(maxsize=24)
def variant_of(game: OpenFace) -> Variant:
    _check_shape(game)
    states, rules = states_of(game.jokers), Rules.new()
    by_row = tuple(ranked(row.ranking, game.jokers) for row in game.rows)
    count, high = len(states.rows), by_row[BOTTOM]
    rules.step[: len(states.step), : states.step.shape[1]] = states.step
    rules.options[: len(high.options)], rules.first_option[:count] = high.options, high.first_option
    for at, (row, order, stay) in enumerate(zip(game.rows, by_row, game.stays, strict=True)):
        rules.best[at, :count], rules.least[at, :count] = order.best, order.least
        rules.ceiling[at, :count] = order.ceiling
        rules.royalty[at], rules.entry[at] = (
            _by_strength(row.royalties, order),
            _by_strength(row.entries, order),
        )
        rules.stay[at] = order.strengths.searchsorted(stay.strength) if stay else STATES
    if qualifier := game.rows[MIDDLE].qualifier:
        rules.qualifier = int(by_row[MIDDLE].strengths.searchsorted(qualifier.strength))
    rules.in_order = int(game.rows[MIDDLE].may_not_beat == BOTTOM)
    rules.both_ways = game.fantasyland.both_ways
    return Variant(game, states, by_row, rules)


def _by_strength(rewards: tuple[Reward, ...], order: Ranked) -> Array:
    amounts = np.zeros(STATES, np.int64)
    for least, amount in rewards:
        amounts[order.strengths.searchsorted(least.strength) :] = amount
    return amounts


def _check_shape(game: OpenFace) -> None:
    """Royalties, thresholds and turns may be anything, but the searches lean on how the rows relate."""
    if tuple(row.size for row in game.rows) == (3, 5, 5) and game.jokers <= 2:
        top, middle, bottom = game.rows
        limits = top.may_not_beat, middle.may_not_beat, bottom.may_not_beat
        in_order = (
            limits == (MIDDLE, BOTTOM, None) and middle.ranking is bottom.ranking and not middle.qualifier
        )
        amounts = [[0, *(royalty.amount for royalty in row.royalties)] for row in game.rows]
        if (
            (in_order or limits == (BOTTOM, None, None))
            and top.ranking is bottom.ranking
            and not (top.qualifier or bottom.qualifier)
            and all(some == sorted(some) for some in amounts)
        ):
            return
    raise Impossible(f"the rows of {game.id} are of a kind that cannot be solved", "unsupported-variant")
