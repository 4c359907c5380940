"""Numbers every row of up to five cards by its ranks and whether it is of one suit, and ranks them all."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement, cycle

import numpy as np

from vabank.cards import DECK, JOKER, RANKS, SUITS, Cards
from vabank.odds.kernels.jit import Array
from vabank.ranking import Ranking, wild_strengths

MIXED, SUITED = 0, 1
"""The two empty states. A top begins as mixed, since its suits never matter."""
_CARD = {(card[0], card[1]): card for card in DECK}
"""The rows are kept, and so share the deck's strings."""
_PLACE_VALUES = 2 * 8 ** np.arange(len(RANKS) + 1)


@dataclass(frozen=True, eq=False)
class States:
    """From the smallest rows up."""

    rows: list[Cards]
    """An example of each."""
    counts: Array
    """How many cards of each rank, and last, how many jokers."""
    suited: Array
    size: Array
    step: Array
    """The next state, by a card's rank and whether the row is then of one suit; 0 where there is none."""


@dataclass(frozen=True, eq=False)
class Ranked:
    strengths: Array
    """The engine's, by their places in its order, after a 0."""
    options: Array
    """For each state, the places that it can take from the best down, and then 0."""
    first_option: Array
    best: Array
    least: Array
    ceiling: Array
    """The best that it can come to with five cards."""


@cache
def states_of(jokers: int) -> States:
    rows: list[Cards] = []
    suited: list[bool] = []
    for size in range(6):
        for wild in range(min(jokers, size) + 1):
            for ranks in combinations_with_replacement(RANKS, size - wild):
                if len(ranks) < 5 or ranks[0] != ranks[4]:
                    rows.append((*map(_CARD.__getitem__, zip(ranks, cycle(SUITS))), *(JOKER,) * wild))
            suited += [False] * (len(rows) - len(suited))
            for ranks in combinations(RANKS, size - wild):
                rows.append((*[_CARD[rank, SUITS[0]] for rank in ranks], *(JOKER,) * wild))
            suited += [True] * (len(rows) - len(suited))
    column = {rank + suit: at for at, rank in enumerate(RANKS) for suit in SUITS} | {JOKER: len(RANKS)}
    sizes = np.array([len(row) for row in rows])
    counts = np.zeros((len(rows), len(RANKS) + 1), np.int64)
    columns = np.array([column[card] for row in rows for card in row])
    np.add.at(counts, (np.repeat(np.arange(len(rows)), sizes), columns), 1)
    plain_keys = counts @ _PLACE_VALUES
    keys, wanted = plain_keys + suited, plain_keys[sizes < 5, None, None] + _PLACE_VALUES[:, None] + (0, 1)
    order = keys.argsort()
    found = order[np.searchsorted(keys, wanted, sorter=order).clip(max=len(keys) - 1)]
    return States(rows, counts, np.array(suited), sizes, np.where(keys[found] == wanted, found, 0))


@cache
def ranked(ranking: Ranking, jokers: int) -> Ranked:
    states = states_of(jokers)
    each = [(*wild_strengths(ranking, row)[::-1], 0) if row else (0, 0) for row in states.rows]
    strengths, options = np.unique([strength for some in each for strength in some], return_inverse=True)
    ends = np.cumsum([len(some) for some in each])
    first = np.concatenate(([0], ends[:-1]))
    ceiling = np.where(states.size == 5, options[first], 0)
    for size in range(4, -1, -1):
        some = np.flatnonzero(states.size == size)
        ceiling[some] = ceiling[states.step[some]].max((1, 2))
    options = options.astype(np.int16)
    return Ranked(strengths, options, first, options[first], options[ends - 2], ceiling)
