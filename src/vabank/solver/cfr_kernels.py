"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), on vectors of buckets.

The nodes of a tree lie in preorder. Each has a slice of every work array, as long as its width.
"""

from collections.abc import Callable
from typing import cast

import numpy as np

from vabank.odds.kernels.jit import Array, inline, kernel

# A node's kind, unless it is 0 or 1 for that player's decision.
SUM, DEAL, END = 2, 3, 4
# The columns of a node's whole numbers.
KIND, SIZE, WIDTH, MATRIX, KEPT = range(5)
# The columns of its amounts. The first two have a column for each player.
EVEN, SWING, FLOOR = 0, 2, 4
# The rows of the work array.
REACH, VALUE, REGRET, STRATEGY, AVERAGE, WORTH = range(6)

_single = cast(Callable[[float], float], np.float32)
"""With a double among them, a loop would work on half as many numbers at once."""
_ZERO, _TINY = _single(0), _single(1e-15)
"""Anything under the second counts as zero, since the numbers nearest to zero are very slow."""


@inline
def _add_product(into: Array, vector: Array, matrix: Array, scale: float) -> None:
    """Adds `scale * vector @ matrix`. Widths are multiples of four, so four rows go in each pass."""
    width, scale = len(into), _single(scale)
    for row in range(0, len(vector), 4):
        a, b, c, d = vector[row], vector[row + 1], vector[row + 2], vector[row + 3]
        if not (a or b or c or d):
            continue
        a, b, c, d = scale * a, scale * b, scale * c, scale * d
        first, second = matrix[row * width :], matrix[(row + 1) * width :]
        third, fourth = matrix[(row + 2) * width :], matrix[(row + 3) * width :]
        for at in range(width):
            into[at] += (a * first[at] + b * second[at]) + (c * third[at] + d * fourth[at])


@inline
def _total(vector: Array) -> float:
    a = b = c = d = _ZERO
    for at in range(len(vector) >> 2):
        a, b, c, d = (
            a + vector[4 * at],
            b + vector[4 * at + 1],
            c + vector[4 * at + 2],
            d + vector[4 * at + 3],
        )
    return (a + b) + (c + d)


@inline
def _fill(vector: Array, value: float) -> None:
    for at in range(len(vector)):
        vector[at] = value


@inline
def _pass_down(
    nodes: Array, starts: Array, matrices: Array, work: Array, held: Array, other: int, weight: float
) -> None:
    """Carries the other player's reach to every node. `held` says whose slice has each node's."""
    reach, places = work[REACH], held[1]
    for node in range(len(nodes)):
        kind, width = nodes[node, KIND], nodes[node, WIDTH]
        if kind == END:
            continue
        coming, child, end = reach[held[0, node] : held[0, node] + width], node + 1, node + nodes[node, SIZE]
        while child < end:
            start = starts[child]
            held[0, child] = start if kind in (other, DEAL) else held[0, node]
            going = reach[start : start + nodes[child, WIDTH]]
            if kind == DEAL:
                _fill(going, _ZERO)
                _add_product(going, coming, matrices[places[nodes[node, MATRIX] + other] :], 1.0)
            elif kind == other:
                strategy = work[STRATEGY, start:]
                for at in range(width):
                    chance = coming[at] * strategy[at]
                    going[at] = chance if chance > _TINY else _ZERO
                if nodes[node, KEPT]:
                    average = work[AVERAGE, start:]
                    for at in range(width):
                        average[at] += weight * going[at]
            child += nodes[child, SIZE]


@inline
def _learn(nodes: Array, amounts: Array, starts: Array, work: Array, node: int, gains: float) -> None:
    """Updates a decision's regrets and strategy. Old gains fade by `gains`, and old losses by half."""
    start, width, end = starts[node], nodes[node, WIDTH], node + nodes[node, SIZE]
    value, room = work[VALUE, start : start + width], len(work[REACH]) - width
    # The free part of the strategy is measured against itself, so that floors leave no lasting regret.
    positive, mean, free, child = work[REACH, room:], work[VALUE, room:], _single(1), node + 1
    _fill(positive, _ZERO)
    _fill(mean, _ZERO)
    while child < end:
        gained, strategy, floor = (
            work[VALUE, starts[child] :],
            work[STRATEGY, starts[child] :],
            amounts[child, FLOOR],
        )
        for at in range(width):
            value[at] += strategy[at] * gained[at]
            mean[at] += (strategy[at] - floor) * gained[at]
        free, child = free - floor, child + nodes[child, SIZE]
    child, scale, half = node + 1, _single(1) / free, _single(0.5)
    while child < end:
        gained, regret = work[VALUE, starts[child] :], work[REGRET, starts[child] :]
        for at in range(width):
            more = regret[at] + gained[at] - scale * mean[at]
            regret[at] = more * (gains if more > _TINY else half if more < -_TINY else _ZERO)
            positive[at] += max(regret[at], _ZERO) + _TINY
        child += nodes[child, SIZE]
    for at in range(width):
        positive[at] = free / positive[at]
    child = node + 1
    while child < end:
        regret, strategy, floor = (
            work[REGRET, starts[child] :],
            work[STRATEGY, starts[child] :],
            amounts[child, FLOOR],
        )
        for at in range(width):
            share = (max(regret[at], _ZERO) + _TINY) * positive[at]
            strategy[at] = floor + (share if share > _single(1e-6) else _ZERO)
        child += nodes[child, SIZE]


@kernel
def iterate(
    nodes: Array,
    amounts: Array,
    starts: Array,
    matrices: Array,
    held: Array,
    ranges: Array,
    overlap: int,
    work: Array,
    iterations: int,
) -> None:
    """The first row of `held` is room to work in, and the second has the place of each matrix."""
    places = held[1]
    for step in range(2, 2 * iterations + 2):
        player, count = step & 1, step >> 1
        weight, gains = _single((count / iterations) ** 3), _single(1 / (1 + count**-1.5))
        for at in range(nodes[0, WIDTH]):
            work[REACH, at] = ranges[1 - player, at]
        _pass_down(nodes, starts, matrices, work, held, 1 - player, weight)
        for node in range(len(nodes) - 1, -1, -1):
            kind, width, start = nodes[node, KIND], nodes[node, WIDTH], starts[node]
            value, matrix = work[VALUE, start : start + width], nodes[node, MATRIX]
            if kind == END:
                reach = work[REACH, held[0, node] : held[0, node] + width]
                even, swing = amounts[node, EVEN + player], amounts[node, SWING + player]
                _fill(value, even * _total(reach) if even and overlap < 0 else _ZERO)
                if even and overlap >= 0:
                    _add_product(value, reach, matrices[places[overlap + player] :], even)
                if swing:
                    _add_product(value, reach, matrices[places[matrix + player] :], swing)
                continue
            _fill(value, _ZERO)
            child, end = node + 1, node + nodes[node, SIZE]
            if kind == DEAL:
                later = work[VALUE, starts[child] : starts[child] + nodes[child, WIDTH]]
                _add_product(value, later, matrices[places[matrix + 2 + player] :], 1.0)
                continue
            if kind == player:
                _learn(nodes, amounts, starts, work, node, gains)
            while child < end and (kind != player or nodes[node, KEPT]):
                gained = work[VALUE, starts[child] :]
                into, part = (work[WORTH, starts[child] :], weight) if kind == player else (value, _single(1))
                for at in range(width):
                    into[at] += part * gained[at]
                child += nodes[child, SIZE]


@kernel
def start(nodes: Array, amounts: Array, starts: Array, work: Array) -> None:
    """Each decision begins by sharing evenly what its floors leave."""
    for node in range(len(nodes)):
        if nodes[node, KIND] < SUM:
            end, child, choices, free = node + nodes[node, SIZE], node + 1, 0, 1.0
            while child < end:
                choices, free, child = choices + 1, free - amounts[child, FLOOR], child + nodes[child, SIZE]
            child = node + 1
            while child < end:
                _fill(
                    work[STRATEGY, starts[child] : starts[child + 1]], amounts[child, FLOOR] + free / choices
                )
                child += nodes[child, SIZE]
