"""What the network is told of each row's state: its features, its outs, and which weights its inputs use."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from vabank.cards import DECK, RANKS
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.rating import HIGH_CARDS, INPUT_ONE, JOKERS, OUTS
from vabank.odds.open_face.states import ranked, states_of
from vabank.ofc.finishing import RUNS
from vabank.ofc.game import OpenFace
from vabank.ranking import Ranking
from vabank.ranking.base import TIER

_IN_RUN = np.array([[rank in run for run in RUNS] for rank in RANKS], np.int64)
_SEVEN, _EIGHT, _TEN = map(RANKS.index, "78T")


@dataclass(frozen=True, eq=False)
class Numbered:
    by_row: list[Array]
    """For each state, the numbers of the vectors that it uses."""
    keys: Array
    """For each number, what it stands for in any variant. One of them is -1, which stands for none."""


@dataclass(frozen=True, eq=False)
class Features:
    fixed: Numbered
    """Those that add up to a state's vector."""
    slots: Numbered
    """Those that its inputs multiply."""
    outs: list[Array]
    usual: list[Array]
    """Both by row, as `Policy` has them."""


def chance_input(share: Array) -> Array:
    """The chance that three cards hold an out, scaled so that an input is seldom far beyond 1."""
    return np.asarray(np.rint(8 * INPUT_ONE * (1 - (1 - share.clip(max=1)) ** 3)), np.int16)


def features_of(game: OpenFace) -> Features:
    return _features(tuple((row.ranking, row.size, bool(row.qualifier)) for row in game.rows), game.jokers)


@cache
def _features(rows: tuple[tuple[Ranking, int, bool], ...], jokers: int) -> Features:
    fixed, slots, outs, usual = [], [], [], []
    for at, (ranking, size, is_low) in enumerate(rows):
        keys, kinds, ranks = _describe(ranking, jokers, size, is_low)
        fixed.append(np.where(keys < 0, -1, keys * 8 + at * 2 + is_low))
        slots.append(np.where(kinds < 0, -1, kinds * 8 + at * 2 + is_low))
        counts = states_of(jokers).counts[: len(keys), :-1]
        ranks = ranks[: (states_of(jokers).size < size).sum()]
        outs.append(ranks @ (15 << 4 * np.arange(len(RANKS))) | JOKERS * ranks.any(2))
        left = (ranks * (4 - counts[: len(ranks), None])).sum(2)
        left = np.column_stack([left, len(RANKS) - counts[: len(ranks)].sum(1)])
        # An average deck has lost some cards to the other rows, and holds as many jokers as it began with.
        usual.append(chance_input((left + jokers * (left > 0)) / (len(DECK) - 4)))
    return Features(_numbered(fixed, 0), _numbered(slots, HIGH_CARDS), outs, usual)


def _numbered(by_row: list[Array], reserved: int) -> Numbered:
    keys = np.unique(np.concatenate([np.arange(-1 - reserved, 0), *(some.ravel() for some in by_row)]))
    return Numbered([keys.searchsorted(some).astype(np.int16) for some in by_row], keys)


def _describe(ranking: Ranking, jokers: int, size: int, is_low: bool) -> tuple[Array, Array, Array]:
    """By state: the keys of its features, the keys of its inputs, and the ranks in each set of outs."""
    states, order = states_of(jokers), ranked(ranking, jokers)
    fits = states.size <= size
    counts, held, suited = states.counts[fits], states.size[fits], states.suited[fits]
    made, ceiling = order.strengths[order.best[fits]], order.strengths[order.ceiling[fits]]
    plain, wild, tier = counts[:, :-1], counts[:, -1], made >> TIER & 15
    open_runs = ((plain > 0) @ _IN_RUN == (held - wild)[:, None]) & (size == 5)
    runs = open_runs.sum(1).clip(max=4)

    # Its cards, what it makes, its draws, and what it could make.
    by_rank = np.where(counts > 0, counts * 16 + np.arange(counts.shape[1]), -1)
    columns = [np.sort(by_rank)[:, -size:], made >> TIER - 4, tier * 4 + wild]
    if size == 5:
        columns += [(runs * 4 + wild) * 2 + suited, np.where(held < size, ceiling >> TIER - 8, -1)]
    keys = np.column_stack(columns)
    keys = _with_size(keys, np.maximum(np.arange(keys.shape[1]) - size + 1, 0), held)

    rank, single = np.arange(len(RANKS)), plain == 1
    highest, lowest = np.where(single, rank, -1).max(1), np.where(single, rank, len(RANKS)).min(1)
    for_run = (open_runs @ _IN_RUN.T > 0) & (plain == 0) & (held > 2)[:, None]
    if is_low:
        worst = np.where(plain > 0, rank, 0).max(1)
        sets = [((plain == 0) & (rank <= limit), worst) for limit in (_TEN, _EIGHT, _SEVEN)]
    else:
        sets = [(single, tier), (plain > 1, tier), (rank == highest[:, None], highest * 2 + (tier > 0))]
    sets.append(
        (for_run, runs) if size == 5 else ((rank == lowest[:, None]) & (lowest < highest)[:, None], lowest)
    )
    assert len(sets) == OUTS
    draws = [
        np.where(suited & (size == 5), wild, -1),
        *(np.where(some.any(1), key, -1) for some, key in sets),
    ]
    unfinished = np.where(held < size, [ceiling >> TIER & 15, *draws], -1)
    kinds = np.column_stack([tier, *unfinished])
    return keys, _with_size(kinds, np.arange(kinds.shape[1]), held), np.stack([some for some, _ in sets], 1)


def _with_size(keys: Array, kinds: Array, held: Array) -> Array:
    return np.where(keys < 0, -1, (keys * 8 + kinds) * 8 + held[:, None])
