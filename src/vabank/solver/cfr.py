"""A game tree for two players whose hands fall in buckets, and its solution."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver import cfr_kernels as k

Pair = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Tree:
    """Its nodes are in preorder, so that trees are joined by putting their rows together."""

    nodes: Array
    amounts: Array

    @property
    def width(self) -> int:
        return int(self.nodes[0, k.WIDTH])

    def children(self, node: int) -> list[int]:
        found, child = [], node + 1
        while child < node + self.nodes[node, k.SIZE]:
            found.append(child)
            child += int(self.nodes[child, k.SIZE])
        return found


def _joined(kind: int, width: int, children: Sequence[Tree], matrix: int = 0, kept: bool = False) -> Tree:
    size = 1 + sum(len(child.nodes) for child in children)
    nodes = [np.array([[kind, size, width, matrix, kept]], np.int32), *(child.nodes for child in children)]
    amounts = [np.zeros((1, 5)), *(child.amounts for child in children)]
    return Tree(np.concatenate(nodes), np.concatenate(amounts))


def end(width: int, even: Pair = (0, 0), swing: Pair = (0, 0), matrix: int = 0) -> Tree:
    """Each gets `even`, and `swing` times their matrix's entry for the other's bucket and their own."""
    return Tree(np.array([[k.END, 1, width, matrix, 0]], np.int32), np.array([[*even, *swing, 0.0]]))


def decision(player: int, choices: Sequence[Tree], floors: Sequence[float], kept: bool = True) -> Tree:
    """Every hand takes each choice at least as often as its floor. Only a kept one's solution can be read."""
    tree = _joined(player, choices[0].width, choices, kept=kept)
    tree.amounts[tree.children(0), k.FLOOR] = floors
    return tree


def total(parts: Sequence[Tree]) -> Tree:
    return _joined(k.SUM, parts[0].width, parts)


def deal(width: int, matrix: int, after: Tree) -> Tree:
    """Hands move to new buckets by two matrices, one for each player, which their transposes follow."""
    return _joined(k.DEAL, width, [after], matrix)


@dataclass(frozen=True, slots=True)
class Decision:
    """Each array has a row for each choice, and a column for each bucket."""

    strategy: Array
    values: Array
    """Summed over the other's hands, each by its chance to be here."""


def solve(
    tree: Tree, matrices: Sequence[Array], ranges: Array, iterations: int, overlap: int | None = None
) -> dict[int, Decision]:
    """By node. The matrices at `overlap` weigh each pair of buckets by how often their hands can meet."""
    nodes, widths = tree.nodes, tree.nodes[:, k.WIDTH]
    starts = np.concatenate([[0], widths.cumsum()])
    work = np.zeros((k.WORTH + 1, starts[-1] + widths.max()), np.float32)
    held = np.zeros((2, max(len(nodes), len(matrices))), np.int64)
    held[1, 1 : len(matrices)] = np.cumsum([matrix.size for matrix in matrices[:-1]])
    flat = np.concatenate([matrix.ravel() for matrix in matrices], dtype=np.float32)
    flat[np.abs(flat) < 1e-9] = 0
    amounts = tree.amounts.astype(np.float32)
    k.start(nodes, amounts, starts, work)
    meeting = -1 if overlap is None else overlap
    k.iterate(nodes, amounts, starts, flat, held, ranges.astype(np.float32), meeting, work, iterations)
    weights, found = (np.arange(1, iterations + 1) / iterations) ** 3, {}
    for node in np.flatnonzero(nodes[:, k.KEPT]).tolist():
        places = starts[tree.children(node), None] + np.arange(widths[node])
        # A bucket that never comes here gets the latest strategy.
        average = work[k.AVERAGE, places].astype(float) + 1e-30 * work[k.STRATEGY, places].astype(float)
        found[node] = Decision(average / average.sum(0), work[k.WORTH, places] / weights.sum())
    return found
