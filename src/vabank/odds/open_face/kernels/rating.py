"""The network, which rates unfinished rows in points.

It has one hidden layer. A row adds the vector of its state, and a vector for each of its inputs times that
input: the chances of its outs, and its lead over the opponents' rows. The two outputs are the chance not to
foul and the gain over a foul. It works in whole numbers, which the processor takes many at a time.
"""

import numpy as np

from vabank.odds.kernels.jit import Array, Record, array, count_bits, inline, inner, number
from vabank.odds.open_face.kernels.rows import BOTTOM, JOKER, MIDDLE, STATE, STATES, TOP, Rules

UNITS = 128
ONE, INPUT_ONE, OUTPUT_ONE, LEAD_ONE = 2048, 16, 8192, 1024
"""What 1 is written as in the hidden layer, in an input, in the output weights and in a lead."""
GAIN = 16
"""The points that 1 stands for in the second output."""
STAGES = 14
"""The output has its own weights for each number of cards set, and again where Fantasyland is closed."""
ORDERS = 18
"""It also has its own for each way in which the rows stand to each other: see `order_of`."""
SHAPES, MOST_MOVES = 4 * 6 * 6, 3**5
OUTS, ROW_INPUTS = 4, 7
"""A row's inputs are its lead now and at best, the chance of its suit, and those of four sets of outs."""
SLOTS = 1024
"""Room for the vectors of the inputs. The first are for the live queens, kings, aces and jokers."""
HIGH_CARDS, QUEENS = 4, 40
CLUBS, JOKERS = 0x1111111111111, 3 << JOKER
"""A set of cards has the bit of each one's number, and the next bit up for a second joker."""


class Policy(Record):
    vectors: Array = array(3, STATES, UNITS, kind=np.int16)
    weights: Array = array(SLOTS, UNITS, kind=np.int16)
    bias: Array = array(2 * STAGES, UNITS, kind=np.int16)
    output: Array = array(2 * STAGES * ORDERS, 2, UNITS, kind=np.int16)
    offset: Array = array(2 * STAGES * ORDERS, 2, kind=np.float64)
    slots: Array = array(3, STATES, 8, kind=np.int16)
    """Which of `weights` each input of a row multiplies."""
    outs: Array = array(3, STATES, OUTS)
    usual: Array = array(3, STATES, 8, kind=np.int16)
    """Each chance in an average deck, from which the input is measured."""
    chance: Array = array(64, 64, kind=np.int16)
    """Of drawing an out, by how many cards are live and how many of them are outs."""
    next_best: Array = array(STATES, kind=np.int16)
    """The highest that one more card can make of a state."""
    held: Array = array(STATES, kind=np.int8)
    """How many cards each state has."""
    deal: Array = array(SHAPES)
    """By the sizes of the rows, as are the next three. It is 0 once they are full."""
    place: Array = array(SHAPES)
    choices: Array = array(SHAPES)
    moves: Array = array(SHAPES, MOST_MOVES, 3, kind=np.int8)
    """For each row, a bit for each of the new cards that goes there."""


class Play(Record):
    """What a hand is played for, in points from one opponent."""

    leads: Array = array(3, STATES, kind=np.int16)
    """By row and strength: the chance of beating the opponent's row, less that of losing to it."""
    context: Array = array(UNITS, kind=np.int16)
    """What the leads as a whole add to the hidden layer."""
    fantasyland: Array = array(32, kind=np.float64)
    """By its cards."""
    foul: float = number(np.float64)
    per_lead: float = number(np.float64)
    per_product: float = number(np.float64)
    """The points for the sum of the three leads and for their product, which together count a scoop."""
    first_stage: int = number()

    # Room to work in.
    live: int = number()
    """The set of the cards that the player has not seen."""
    rows: Array = array(3)
    grown: Array = array(3, 32)
    """Each row with each choice of the new cards."""
    sums: Array = array(3, 32, UNITS, kind=np.int16)
    """What each of those adds to the hidden layer."""
    shared: Array = array(3, UNITS, kind=np.int16)
    """What all moves add alike. It goes with the top, and is 0 for the other rows."""
    values: Array = array(MOST_MOVES, kind=np.float64)
    clean: Array = array(MOST_MOVES, kind=np.float64)


@inline
def without_card(live: int, card: int) -> int:
    return live & ~(1 << card + ((card == JOKER) & live >> JOKER + 1))


@inline
def _chance(policy: Policy, live: int, outs: int) -> int:
    chance: int = policy.chance[count_bits(live) & 63, count_bits(live & outs) & 63]
    return chance


@inline
def high_card_input(policy: Policy, live: int, which: int) -> int:
    usual: int = policy.chance[JOKER, 4 if which < HIGH_CARDS - 1 else 0]
    return _chance(policy, live, 15 << QUEENS + 4 * which) - usual


@inline
def lead_input(play: Play, row: int, strength: int) -> int:
    lead: int = (play.leads[row, strength & STATE] * INPUT_ONE + LEAD_ONE // 2) // LEAD_ONE
    return lead


@inline
def row_inputs(
    rules: Rules, policy: Policy, play: Play, row: int, cards: int
) -> tuple[int, int, int, int, int, int, int]:
    state, live, outs, usual = cards >> 4 & STATE, play.live, policy.outs, policy.usual
    suits = cards & 15
    suit = CLUBS * suits | JOKERS if suits and not suits & suits - 1 else 0
    return (
        lead_input(play, row, rules.best[row, state]),
        lead_input(play, row, rules.ceiling[row, state]),
        _chance(policy, live, suit) - usual[row, state, OUTS] if suit else 0,
        _chance(policy, live, outs[row, state, 0]) - usual[row, state, 0],
        _chance(policy, live, outs[row, state, 1]) - usual[row, state, 1],
        _chance(policy, live, outs[row, state, 2]) - usual[row, state, 2],
        _chance(policy, live, outs[row, state, 3]) - usual[row, state, 3],
    )


@inline
def _times(amount: int, weight: np.int16) -> np.int16:
    """Kept narrow, so that the processor multiplies 16 at a time."""
    return np.int16(np.int16(amount) * weight)


@inline
def sum_shared(policy: Policy, play: Play, stage: int) -> None:
    live, weights = play.live, policy.weights
    queens, kings = high_card_input(policy, live, 0), high_card_input(policy, live, 1)
    aces, jokers = high_card_input(policy, live, 2), high_card_input(policy, live, 3)
    for unit in range(UNITS):
        high = (
            _times(queens, weights[0, unit])
            + _times(kings, weights[1, unit])
            + _times(aces, weights[2, unit])
        )
        play.shared[TOP, unit] = np.int16(
            high + _times(jokers, weights[3, unit]) + policy.bias[stage, unit] + play.context[unit]
        )


@inner
def sum_row(rules: Rules, policy: Policy, play: Play, row: int, some: int) -> None:
    """Fills `play.sums` for one of `play.grown`."""
    row, some = row & 3, some & 31
    cards = play.grown[row, some]
    state, weights, slots, last = cards >> 4 & STATE, policy.weights, policy.slots, SLOTS - 1
    a = slots[row, state, 0] & last
    if policy.held[state] == (5 if row else 3):
        lead = lead_input(play, row, rules.best[row, state])
        for unit in range(UNITS):
            fixed = policy.vectors[row, state, unit] + play.shared[row, unit]
            play.sums[row, some, unit] = np.int16(fixed + _times(lead, weights[a, unit]))
        return
    b, c, d = slots[row, state, 1] & last, slots[row, state, 2] & last, slots[row, state, 3] & last
    e, f, g = slots[row, state, 4] & last, slots[row, state, 5] & last, slots[row, state, 6] & last
    lead, at_best, suit, first, second, third, fourth = row_inputs(rules, policy, play, row, cards)
    for unit in range(UNITS):
        fixed = policy.vectors[row, state, unit] + play.shared[row, unit]
        leads = _times(lead, weights[a, unit]) + _times(at_best, weights[b, unit])
        outs = (
            _times(suit, weights[c, unit])
            + _times(first, weights[d, unit])
            + _times(second, weights[e, unit])
        )
        play.sums[row, some, unit] = np.int16(
            fixed + leads + outs + _times(third, weights[f, unit]) + _times(fourth, weights[g, unit])
        )


@inline
def order_of(rules: Rules, policy: Policy, top: int, middle: int, bottom: int) -> int:
    """How the rows stand to each other.

    The rows under the top and under the middle each lack no card, one or more to be as strong. And the
    middle's best next card either fouls for certain or does not.
    """
    above, between = rules.best[TOP, top], rules.best[MIDDLE, middle] * rules.in_order
    under = middle if rules.in_order else bottom
    first = int(rules.best[BOTTOM, under] < above) + int(policy.next_best[under] < above)
    second = int(rules.best[BOTTOM, bottom] < between) + int(policy.next_best[bottom] < between)
    capped = policy.next_best[middle] * rules.in_order > rules.ceiling[BOTTOM, bottom]
    order: int = 6 * first + 2 * second + int(capped)
    return order


@inline
def _output(policy: Policy, play: Play, head: int, which: int, top: int, middle: int, bottom: int) -> float:
    # Given a constant 0, the compiler takes the units for unsigned, and multiplies half as many at a time.
    sums, zero, total = play.sums, policy.vectors[TOP, STATE, 0], np.int32(0)
    for unit in range(UNITS):
        rows = sums[TOP, top, unit] + sums[MIDDLE, middle, unit] + sums[BOTTOM, bottom, unit]
        total = np.int32(total + np.int16(max(np.int16(rows), zero)) * policy.output[head, which, unit])
    value: float = total / (ONE * OUTPUT_ONE) + policy.offset[head, which]
    return value


@inline
def outputs(policy: Policy, play: Play, head: int, top: int, middle: int, bottom: int) -> tuple[float, float]:
    """The chance not to foul and the rating, for three of `play.sums`."""
    clean = min(1.0, max(0.0, _output(policy, play, head, 0, top, middle, bottom)))
    return clean, play.foul + clean * GAIN * _output(policy, play, head, 1, top, middle, bottom)
