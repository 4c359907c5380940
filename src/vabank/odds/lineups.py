"""The ways to give each player a hand of their range, with those that differ only by suits merged."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.odds.kernels.strength import JOKERS, SUIT

BLOCK = 1 << 18


def lineups(choices: Sequence[Array], rows: Array | None = None) -> Iterator[Array]:
    """In blocks, so that memory stays small: a row has a hand for each player, and no card twice."""
    rows = np.zeros((1, 0), np.int64) if rows is None else rows
    if rows.shape[1] == len(choices):
        yield rows
        return
    hands = choices[rows.shape[1]]
    step = max(1, BLOCK // len(hands))
    for start in range(0, len(rows), step):
        some = rows[start : start + step]
        row, hand = np.nonzero(some.sum(1)[:, None] & hands == 0)
        if len(row):
            yield from lineups(choices, np.column_stack([some[row], hands[hand]]))


def with_suits(cards: Array, order: Sequence[int]) -> Array:
    moved: Array = cards >> JOKERS << JOKERS
    for suit, to in enumerate(order):
        moved = moved | (cards >> 13 * suit & SUIT) << 13 * to
    return moved


def merged(rows: Array, weights: Array, board: int, deck: int) -> Array:
    """Adds each row's weight. Rows merge if a swap of suits that leaves board and deck alone joins them."""
    if len(rows) == 1:
        return np.column_stack([rows, weights])
    least, fixed, each = rows.copy(), np.array([board, deck]), np.arange(len(rows))
    for order in permutations(range(4)):
        if (with_suits(fixed, order) == fixed).all():
            swapped = with_suits(rows, order)
            first = (swapped != least).argmax(1)
            lower = swapped[each, first] < least[each, first]
            least[lower] = swapped[lower]
    distinct, places = np.unique(least, axis=0, return_inverse=True)
    sums = np.zeros(len(distinct), np.int64)
    np.add.at(sums, places.ravel(), weights)
    return np.column_stack([distinct, sums])
