"""Follows a row card by card.

A card is its `vabank.cards.INDEX`. A row's state stands for its ranks and whether they are of one suit, and
a row is its state above a bit for each suit in it. A strength is a place in the engine's order, from 1.
"""

import numpy as np

from vabank.odds.kernels.jit import Array, Record, array, inline, number

STATES = 1 << 14
"""Room for every state, and for every strength."""
STATE = STATES - 1
"""Masking an index with this changes nothing, but spares the lookup its test for a negative one."""
TOP, MIDDLE, BOTTOM = range(3)
JOKER = 52


class Rules(Record):
    """One variant. The first index of a table is the row."""

    step: Array = array(STATES, 16, 2, kind=np.int16)
    """The next state, by a card's rank and whether the row is still of one suit."""
    best: Array = array(3, STATES, kind=np.int16)
    least: Array = array(3, STATES, kind=np.int16)
    """Below `best` only where a joker can step down."""
    ceiling: Array = array(3, STATES, kind=np.int16)
    """The best that five cards can come to, whatever is added."""
    options: Array = array(1 << 18, kind=np.int16)
    """For each state, its strengths from the best down, and then 0."""
    first_option: Array = array(STATES, kind=np.int32)
    royalty: Array = array(3, STATES, kind=np.int16)
    entry: Array = array(3, STATES, kind=np.int8)
    both_ways: int = number()
    stay: Array = array(3)
    """The least strength that stays."""
    qualifier: int = number()
    """The least that the middle may be."""
    in_order: int = number()
    """Whether the middle lies between the others. If not, it stands apart and the top is under the bottom."""


@inline
def add(rules: Rules, row: int, card: int) -> int:
    suits = row & 15 | (card < JOKER) << (card & 3)
    state: int = rules.step[row >> 4 & STATE, card >> 2 & 15, 0 if suits & suits - 1 else 1]
    return state << 4 | suits


@inline
def stepped_down(rules: Rules, state: int, limit: int) -> int:
    """A row's best strength within a limit, or 0 for none."""
    at = rules.first_option[state & STATE]
    while rules.options[at] > limit:
        at += 1
    strength: int = rules.options[at]
    return strength
