"""Sets a Fantasyland by the solver's kernel, for any worth of the rows that rises with their strength."""

from functools import lru_cache

import numpy as np

from vabank.cards import INDEX, JOKER, Cards, high_to_low, without
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.rows import STATES
from vabank.odds.open_face.kernels.solver import Search, solve
from vabank.odds.open_face.results import Solution
from vabank.odds.open_face.variant import EMPTY, Variant, variant_of
from vabank.ofc.game import OpenFace
from vabank.ofc.safe import from_the_bottom
from vabank.ofc.scoring import bonuses, strengths
from vabank.play.actions import Layout

_TIE_BREAK = 0.1
"""The most that a row's strength adds. Three of them come to less than half a point."""


def for_royalties(game: OpenFace, cards: Cards, stay: float) -> Solution:
    variant = variant_of(game)
    return solution(variant, cards, _royalties(variant), stay)


def solution(variant: Variant, cards: Cards, worth: Array, stay: float) -> Solution:
    rows = tuple(map(_in_groups, best_layout(variant, cards, worth, stay)))
    found, fouled = strengths(variant.game, rows)
    royalties, _, stays = ([], 0, False) if fouled else bonuses(variant.game, found)
    thrown = without(cards, (card for row in rows for card in row))
    return Solution(rows, tuple(thrown), sum(royalties), stays, fouled)


def best_layout(variant: Variant, cards: Cards, worth: Array, stay: float) -> Layout:
    hand, search = high_to_low(cards), Search.new()
    search.cards[: len(hand)] = [INDEX[card] for card in hand]
    if not solve(variant.rules, search, len(hand), EMPTY[-1], worth, float(stay)):
        return from_the_bottom(variant.game, cards)
    return tuple(tuple(c for at, c in enumerate(hand) if used >> at & 1) for used in search.chosen.tolist())


def _in_groups(row: Cards) -> Cards:
    """As a player would lay it: jokers, then the larger groups."""
    ranks = [card[0] for card in row if card != JOKER]
    return tuple(sorted(row, key=lambda card: (card != JOKER, -ranks.count(card[0]))))


@lru_cache(maxsize=24)
def _royalties(variant: Variant) -> Array:
    worth = variant.rules.royalty.astype(np.float64)
    for at, (row, order) in enumerate(zip(variant.game.rows, variant.ranked, strict=True)):
        is_made = np.bincount(order.best[variant.states.size == row.size], minlength=STATES) > 0
        worth[at] += _TIE_BREAK * is_made.cumsum() / is_made.sum()
    return worth
