"""Self-play, which makes the lessons: a layout's inputs, and the ratings of its best next moves."""

import numba
import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.playing import HOPELESS, rate_moves, shape_of
from vabank.odds.open_face.kernels.rating import (
    HIGH_CARDS,
    ORDERS,
    ROW_INPUTS,
    STAGES,
    Play,
    Policy,
    high_card_input,
    order_of,
    row_inputs,
    without_card,
)
from vabank.odds.open_face.kernels.rows import Rules
from vabank.odds.open_face.player import QUARTERS
from vabank.odds.open_face.variant import EMPTY

HEAD, CLEAN, VALUE, ROW_STATES = 0, 1, 2, 3
INPUTS = ROW_STATES + 3
HIGH = INPUTS + 3 * ROW_INPUTS
CONTEXT = HIGH + HIGH_CARDS
WIDTH = CONTEXT + 3 * QUARTERS
"""Where each part of a lesson begins, and its length."""
CLEAN_ONE, POINT = 16384, 128
"""What 1 is written as in the chance not to foul, and in the gain over a foul."""
SEQUELS = 4
"""The hands that share one first turn, which has the most moves to rate."""
DEALS, LAST_DEALS = 3, 12
"""The deals of the next turn that a lesson is the mean of. The last turn needs no network, so it is cheap."""
TEMPERATURE, WILD_TEMPERATURE, WILD_SHARE = 0.7, 4.0, 0.15
"""In points: the noise in choosing a move, so that those near the best, and some poor ones, are rated too."""


@numba.njit()
def _shuffle(cards: Array, first: int, count: int) -> None:
    for at in range(first, min(first + count, len(cards))):
        other = at + int(np.random.random() * (len(cards) - at))
        cards[at], cards[other] = cards[other], cards[at]


@numba.njit(fastmath=True)
def _explore(policy: Policy, play: Play, shape: int, best: int) -> bool:
    """Makes one of the moves that were just rated. Returns whether the rows may still end without a foul."""
    temperature = WILD_TEMPERATURE if np.random.random() < WILD_SHARE else TEMPERATURE
    move, total = best, 0.0
    for other in range(policy.choices[shape]):
        behind = (play.values[best] - play.values[other]) / temperature
        if behind < 5:
            weight = np.exp(-behind)
            total += weight
            move = other if np.random.random() * total < weight else move
    for row in range(3):
        play.rows[row] = play.grown[row, policy.moves[shape, move, row]]
    return bool(play.values[move] > HOPELESS)


@numba.njit()
def _note_inputs(rules: Rules, policy: Policy, play: Play, lesson: Array) -> None:
    for row in range(3):
        lesson[ROW_STATES + row] = play.rows[row] >> 4
        for at, value in enumerate(row_inputs(rules, policy, play, row, play.rows[row])):
            lesson[INPUTS + row * ROW_INPUTS + at] = value
    for which in range(HIGH_CARDS):
        lesson[HIGH + which] = high_card_input(policy, play.live, which)


@numba.njit()
def _see(play: Play, cards: Array, first: int, count: int) -> int:
    """Shows the player cards that go to the opponents."""
    _shuffle(cards, first, count)
    for at in range(first, first + count):
        play.live = without_card(play.live, cards[at])
    return first + count


@numba.njit()
def play_hands(
    rules: Rules, policy: Policy, play: Play, cards: Array, live: int, seen: Array, seed: int, lessons: Array
) -> None:
    """Fills the lessons. `seen` is how many opponents set their cards face up before and after the player."""
    np.random.seed(seed)
    count, rows, start = 0, play.rows, int(np.int64(0))
    while True:
        rows[0], rows[1], rows[2] = EMPTY
        play.live = live
        opened = _see(play, cards, start, seen[0] * policy.place[0])
        _shuffle(cards, opened, policy.deal[0])
        _explore(policy, play, start, rate_moves(rules, policy, play, start, cards, opened))
        opening = rows[0], rows[1], rows[2], play.live
        for _ in range(SEQUELS):
            rows[0], rows[1], rows[2], play.live = opening
            first, held, placed = opened + policy.deal[0], policy.place[0], policy.place[0]
            while held < STAGES - 1:
                if count == len(lessons):
                    return
                lesson, shape, count = lessons[count], shape_of(policy, rows), count + 1
                _note_inputs(rules, policy, play, lesson)
                order = order_of(rules, policy, rows[0] >> 4, rows[1] >> 4, rows[2] >> 4)
                lesson[HEAD] = (play.first_stage + held) * ORDERS + order
                size = policy.deal[shape]
                first = _see(play, cards, first, seen[1] * placed + seen[0] * policy.place[shape])
                placed = policy.place[shape]
                held += placed
                deals = min((len(cards) - first) // size, DEALS if held < STAGES - 1 else LAST_DEALS)
                _shuffle(cards, first, deals * size)
                before, clean, value, best = play.live, 0.0, 0.0, 0
                # From the last deal back, so that the hand goes on with the first.
                for deal in range(deals - 1, -1, -1):
                    play.live = before
                    best = rate_moves(rules, policy, play, shape, cards, first + deal * size)
                    clean, value = clean + play.clean[best], value + max(0.0, play.values[best] - play.foul)
                lesson[CLEAN] = round(clean / deals * CLEAN_ONE)
                lesson[VALUE] = round(min(value / deals, 255.0) * POINT)
                first += size
                if not _explore(policy, play, shape, best):
                    break
