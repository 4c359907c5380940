"""Plays hands to their end, taking at each turn the move that a small network rates highest.

The network has one hidden layer, whose input is the sum of a vector for each row's state. It works in whole
numbers, which the processor takes many at a time. The last turn needs no network, and is scored outright.
"""

import numpy as np

from vabank.odds.kernels.jit import Array, Record, array, inline, inner, lowest_bit, next_state, number
from vabank.odds.open_face.kernels.compiling import kernel
from vabank.odds.open_face.kernels.rows import BOTTOM, MIDDLE, STATE, STATES, TOP, Rules, add, stepped_down

UNITS = 64
ONE = 256
"""What 1 is written as in the network's weights."""
STAGES = 14
"""The output has its own weights for each number of cards set, and again where Fantasyland is closed."""
SHAPES, MOST_MOVES = 4 * 6 * 6, 3**5
HOPELESS = -100.0
"""The rating of a certain foul, below any that the network gives."""
ROYALTIES, ENTRY = 3, 4
"""An ending is the three rows' strengths and then these two. A foul has 0 for all."""


class Policy(Record):
    held: Array = array(STATES, kind=np.int8)
    """How many cards each state has."""
    deal: Array = array(SHAPES)
    """By the sizes of the rows, as are the next three. It is 0 once they are full."""
    place: Array = array(SHAPES)
    choices: Array = array(SHAPES)
    moves: Array = array(SHAPES, MOST_MOVES, 3, kind=np.int8)
    """For each row, a bit for each of the new cards that goes there."""
    bias: Array = array(2 * STAGES, UNITS, kind=np.int16)
    output: Array = array(2 * STAGES, UNITS, kind=np.int16)
    offset: Array = array(2 * STAGES, kind=np.float64)
    vectors: Array = array(3, STATES, UNITS, kind=np.int16)


class Play(Record):
    """What a hand is played for, in points from one opponent."""

    worth: Array = array(3, STATES, kind=np.float64)
    """Of each row, by its strength."""
    fantasyland: Array = array(32, kind=np.float64)
    """By its cards."""
    foul: float = number(np.float64)
    first_stage: int = number()

    # Room to work in.
    rows: Array = array(3)
    grown: Array = array(3, 32)
    """Each row with each choice of the new cards."""
    values: Array = array(MOST_MOVES, kind=np.float64)


@inline
def _ending(rules: Rules, top: int, middle: int, bottom: int) -> tuple[int, int, int, int]:
    """The strengths that full rows take, and the cards of the Fantasyland they earn. A foul's top is 0."""
    below, between, above = rules.best[BOTTOM, bottom], rules.best[MIDDLE, middle], rules.best[TOP, top]
    if rules.in_order and between > below:
        between = stepped_down(rules, middle, below)
    limit = between if rules.in_order else below
    if above > limit:
        above = stepped_down(rules, top, limit)
    first, second, third = rules.entry[TOP, above], rules.entry[MIDDLE, between], rules.entry[BOTTOM, below]
    further = max(0, min(first, 1) + min(second, 1) + min(third, 1) - 1)
    entry = max(first, second, third) + rules.both_ways * further
    return above if between >= rules.qualifier else 0, between, below, entry


@inline
def _score(rules: Rules, play: Play, top: int, middle: int, bottom: int) -> float:
    above, between, below, entry = _ending(rules, top, middle, bottom)
    rows: float = play.worth[TOP, above] + play.worth[MIDDLE, between] + play.worth[BOTTOM, below]
    return rows + play.fantasyland[entry & 31] if above else play.foul


@inline
def _rate(rules: Rules, policy: Policy, stage: int, top: int, middle: int, bottom: int) -> float:
    below, between = rules.ceiling[BOTTOM, bottom], rules.ceiling[MIDDLE, middle]
    if rules.in_order:
        if rules.least[MIDDLE, middle] > below:
            return HOPELESS
        below = min(below, between)
    if rules.least[TOP, top] > below or between < rules.qualifier:
        return HOPELESS
    vectors, total = policy.vectors, np.int32(0)
    for unit in range(UNITS):
        rows = vectors[TOP, top, unit] + vectors[MIDDLE, middle, unit] + vectors[BOTTOM, bottom, unit]
        active = max(np.int16(rows + policy.bias[stage, unit]), np.int16(0))
        total = np.int32(total + active * policy.output[stage, unit])
    value: float = total / (ONE * ONE) + policy.offset[stage]
    return value


@inline
def shape_of(policy: Policy, rows: Array) -> int:
    size = policy.held
    shape: int = (size[rows[TOP] >> 4] * 6 + size[rows[MIDDLE] >> 4]) * 6 + size[rows[BOTTOM] >> 4]
    return shape


@inner
def rate_moves(rules: Rules, policy: Policy, play: Play, shape: int, cards: Array, first: int) -> int:
    """Fills `play.values` for the turn that takes its cards from `first` on, and returns the best move."""
    grown, moves, stage = play.grown, policy.moves, policy.place[shape]
    for row in range(3):
        grown[row, 0] = play.rows[row]
        size = policy.held[play.rows[row] >> 4]
        stage += size
        # A row given more cards than it holds comes out wrong, but no move asks for that.
        for some in range(1, 1 << policy.deal[shape] if size < (5 if row else 3) else 0):
            grown[row, some] = add(rules, grown[row, some & some - 1], cards[first + lowest_bit(some)])
    best, most = 0, -np.inf
    for move in range(policy.choices[shape]):
        top = grown[TOP, moves[shape, move, TOP] & 31] >> 4 & STATE
        middle = grown[MIDDLE, moves[shape, move, MIDDLE] & 31] >> 4 & STATE
        bottom = grown[BOTTOM, moves[shape, move, BOTTOM] & 31] >> 4 & STATE
        if stage == STAGES - 1:
            value = _score(rules, play, top, middle, bottom)
        else:
            value = _rate(rules, policy, play.first_stage + stage & 31, top, middle, bottom)
        play.values[move] = value
        best, most = move if value > most else best, max(most, value)
    return best


@kernel
def list_moves(
    rules: Rules, policy: Policy, play: Play, start: Array, deals: Array, rows: Array, values: Array
) -> None:
    """For each deal of the next turn's cards, the rows that each move leads to, and its rating."""
    # As a plain number, so that Numba does not compile `rate_moves` again for a constant.
    shape, first = shape_of(policy, start), int(np.int64(0))
    for row in range(3):
        play.rows[row] = start[row]
    for deal in range(len(deals)):
        rate_moves(rules, policy, play, shape, deals[deal], first)
        for move in range(policy.choices[shape]):
            values[deal, move] = play.values[move]
            for row in range(3):
                rows[deal, move, row] = play.grown[row, policy.moves[shape, move, row]]


@kernel
def play_out(rules: Rules, policy: Policy, play: Play, starts: Array, deals: Array, endings: Array) -> None:
    """Finishes each start on each deal of the cards to come, which it sees a turn at a time."""
    rows = play.rows
    for start in range(len(starts)):
        for deal in range(len(deals)):
            for row in range(3):
                rows[row] = starts[start, row]
            shape, first = shape_of(policy, rows), int(np.int64(0))
            while policy.deal[shape]:
                move = rate_moves(rules, policy, play, shape, deals[deal], first)
                for row in range(3):
                    rows[row] = play.grown[row, policy.moves[shape, move, row]]
                shape, first = shape_of(policy, rows), first + policy.deal[shape]
            top, middle, bottom, entry = _ending(rules, rows[TOP] >> 4, rows[MIDDLE] >> 4, rows[BOTTOM] >> 4)
            royalties = (
                rules.royalty[TOP, top] + rules.royalty[MIDDLE, middle] + rules.royalty[BOTTOM, bottom]
            )
            clean = min(top, 1)
            endings[TOP, start, deal], endings[MIDDLE, start, deal] = top, middle * clean
            endings[BOTTOM, start, deal] = bottom * clean
            endings[ROYALTIES, start, deal], endings[ENTRY, start, deal] = royalties * clean, entry * clean


@kernel
def fill_deals(deck: Array, state: int, deals: Array) -> None:
    """Deals each line of `deals` afresh. The deck is left in another order."""
    for deal in range(len(deals)):
        for at in range(deals.shape[1]):
            state = next_state(state)
            other = at + ((state >> 31) * (len(deck) - at) >> 32)
            card = deck[other]
            deck[other], deck[at], deals[deal, at] = deck[at], card, card
