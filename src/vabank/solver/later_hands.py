"""What becomes of the buckets in later rounds, much simplified.

A hand either learns how strong it will end, which it is sure to by the last round, or stays as it is.
"""

from dataclasses import dataclass

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver import hand_kernels as k
from vabank.solver.playouts import Playouts, clustered

_HALF = 16
"""A later round has so many buckets for hands that are as they were, and as many for their endings."""
_ENDINGS = 1 - np.cumsum([1.2, 1.6, 2.2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10])[::-1] / 100
"""The percentiles between the endings. The best hands play for the most chips, so theirs are closest."""


@dataclass(frozen=True, slots=True)
class Chain:
    steps: list[tuple[Array, Array]]
    """For each later round, the matrix that takes each player's buckets there."""
    lead: Array
    """Player 0's, in any later round."""


class Endings:
    def __init__(self, playouts: Playouts, levels: Array, buckets: Array, weights: Array, width: int) -> None:
        sums = np.zeros((2, width, k.LEVELS))
        k.count_levels(levels[-1], buckets, weights, sums)
        spread = sums.sum((0, 1))
        by_level = np.searchsorted(_ENDINGS, (spread.cumsum() - spread / 2) / spread.sum())
        self._chances = sums @ np.eye(_HALF)[by_level] / (sums.sum(2, keepdims=True) + 1e-30)
        self._lead: Array = np.sign(np.arange(_HALF)[:, None] - np.arange(_HALF))
        if len(levels) > 2:
            # In a split pot, the better ending may win only a half.
            lead = playouts.lead(levels, np.array([by_level[levels[-1]]] * 2), weights, 2 * _HALF)[
                :_HALF, :_HALF
            ]
            self._lead = np.where(lead == 0, self._lead, lead)

    def chain(self, news: tuple[int, ...], centres: list[Array], reach: Array) -> Chain:
        """`news` has the cards that come before each later round."""
        (first, first_ends), (second, second_ends) = (
            _steps(news, *each) for each in zip(centres, self._chances, reach, strict=True)
        )
        return Chain(list(zip(first, second, strict=True)), first_ends @ self._lead @ second_ends.T)


def _steps(news: tuple[int, ...], centres: Array, endings: Array, reach: Array) -> tuple[list[Array], Array]:
    """One player's; and for each later bucket, the chance of each ending."""
    groups, same = np.zeros((len(reach), _HALF)), np.eye(2 * _HALF)
    groups[np.arange(len(centres)), clustered(centres.T, reach[: len(centres)] + 1e-9, _HALF)[0]] = 1
    shares = groups.T * (reach + 1e-12)
    grouped, steps = shares @ endings / (shares.sum(1, keepdims=True) + 1e-30), []
    for number, cards in enumerate(news):
        learns = cards / sum(news[number:])
        if number:
            steps.append(np.block([[(1 - learns) * np.eye(_HALF), learns * grouped], [same[_HALF:]]]))
        else:
            steps.append(np.concatenate([(1 - learns) * groups, learns * endings], 1))
    return steps, np.concatenate([grouped, np.eye(_HALF)])
