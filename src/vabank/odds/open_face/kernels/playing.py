"""Plays hands on, taking at each turn the move that the network rates highest.

The last turn needs no network, and is scored outright.
"""

import numpy as np

from vabank.odds.kernels.jit import Array, count_bits, inline, inner, lowest_bit, next_state
from vabank.odds.open_face.kernels.compiling import kernel
from vabank.odds.open_face.kernels.rating import (
    ORDERS,
    STAGES,
    Play,
    Policy,
    order_of,
    outputs,
    sum_row,
    sum_shared,
    without_card,
)
from vabank.odds.open_face.kernels.rows import BOTTOM, MIDDLE, STATE, TOP, Rules, add, stepped_down

HOPELESS = -100.0
"""The rating of a certain foul, below any that the network gives."""
ROYALTIES, ENTRY = 3, 4
"""An ending is the three rows' strengths and then these two. A foul has 0 for all."""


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
def _score(rules: Rules, play: Play, top: int, middle: int, bottom: int) -> tuple[float, float]:
    """As the network's `outputs`, for full rows."""
    above, between, below, entry = _ending(rules, top, middle, bottom)
    above, between, below = above & STATE, between & STATE, below & STATE
    first, second, third = play.leads[TOP, above], play.leads[MIDDLE, between], play.leads[BOTTOM, below]
    royalties = rules.royalty[TOP, above] + rules.royalty[MIDDLE, between] + rules.royalty[BOTTOM, below]
    rows = (first + second + third) * play.per_lead + first * second * third * play.per_product
    return 1.0 if above else 0.0, royalties + rows + play.fantasyland[entry & 31] if above else play.foul


@inline
def _is_hopeless(rules: Rules, top: int, middle: int, bottom: int) -> bool:
    below, between = rules.ceiling[BOTTOM, bottom], rules.ceiling[MIDDLE, middle]
    if rules.in_order:
        if rules.least[MIDDLE, middle] > below:
            return True
        below = min(below, between)
    hopeless: bool = rules.least[TOP, top] > below or between < rules.qualifier
    return hopeless


@inline
def shape_of(policy: Policy, rows: Array) -> int:
    size = policy.held
    shape: int = (size[rows[TOP] >> 4] * 6 + size[rows[MIDDLE] >> 4]) * 6 + size[rows[BOTTOM] >> 4]
    return shape


@inner
def rate_moves(rules: Rules, policy: Policy, play: Play, shape: int, cards: Array, first: int) -> int:
    """Rates the turn that takes its cards from `first` on, and returns the best move.

    It fills `play.values` and `play.clean`, and takes the cards out of `play.live`.
    """
    grown, moves, place, held = play.grown, policy.moves, policy.place[shape], policy.held
    count = place + held[play.rows[TOP] >> 4] + held[play.rows[MIDDLE] >> 4] + held[play.rows[BOTTOM] >> 4]
    stage, is_last = play.first_stage + count & 31, count == STAGES - 1
    for at in range(first, first + policy.deal[shape]):
        play.live = without_card(play.live, cards[at])
    if not is_last:
        sum_shared(policy, play, stage)
    for row in range(3):
        grown[row, 0] = play.rows[row]
        room = min(place, (5 if row else 3) - held[play.rows[row] >> 4])
        for some in range(1 << policy.deal[shape] if room else 1):
            if count_bits(some) <= room:
                if some:
                    grown[row, some] = add(
                        rules, grown[row, some & some - 1], cards[first + lowest_bit(some)]
                    )
                if not is_last:
                    sum_row(rules, policy, play, row, some)
    best, most = 0, -np.inf
    for move in range(policy.choices[shape]):
        above, between = moves[shape, move, TOP] & 31, moves[shape, move, MIDDLE] & 31
        below = moves[shape, move, BOTTOM] & 31
        top, middle = grown[TOP, above] >> 4 & STATE, grown[MIDDLE, between] >> 4 & STATE
        bottom = grown[BOTTOM, below] >> 4 & STATE
        if is_last:
            clean, value = _score(rules, play, top, middle, bottom)
        elif _is_hopeless(rules, top, middle, bottom):
            clean, value = 0.0, HOPELESS
        else:
            head = stage * ORDERS + order_of(rules, policy, top, middle, bottom) & 511
            clean, value = outputs(policy, play, head, above, between, below)
        play.values[move], play.clean[move] = value, clean
        best, most = move if value > most else best, max(most, value)
    return best


@kernel
def list_moves(
    rules: Rules,
    policy: Policy,
    play: Play,
    start: Array,
    live: int,
    deals: Array,
    rows: Array,
    values: Array,
) -> None:
    """For each deal of the next turn's cards, the rows that each move leads to, and its rating."""
    # As a plain number, so that Numba does not compile `rate_moves` again for a constant.
    shape, first = shape_of(policy, start), int(np.int64(0))
    for row in range(3):
        play.rows[row] = start[row]
    for deal in range(len(deals)):
        play.live = live
        rate_moves(rules, policy, play, shape, deals[deal], first)
        for move in range(policy.choices[shape]):
            values[deal, move] = play.values[move]
            for row in range(3):
                rows[deal, move, row] = play.grown[row, policy.moves[shape, move, row]]


@kernel
def play_out(
    rules: Rules,
    policy: Policy,
    play: Play,
    starts: Array,
    live: int,
    deals: Array,
    endings: Array,
    ratings: Array,
) -> None:
    """Plays each start on each deal, which it sees a turn at a time, and notes the last move's rating.

    There is an ending only where the deal has the cards to fill the rows.
    """
    rows = play.rows
    for start in range(len(starts)):
        for deal in range(len(deals)):
            for row in range(3):
                rows[row] = starts[start, row]
            shape, first, play.live = shape_of(policy, rows), int(np.int64(0)), live
            while policy.deal[shape] and first < deals.shape[1]:
                move = rate_moves(rules, policy, play, shape, deals[deal], first)
                ratings[start, deal] = max(play.foul, play.values[move])
                for row in range(3):
                    rows[row] = play.grown[row, policy.moves[shape, move, row]]
                shape, first = shape_of(policy, rows), first + policy.deal[shape]
            if policy.deal[shape]:
                continue
            top, middle, bottom, entry = _ending(rules, rows[TOP] >> 4, rows[MIDDLE] >> 4, rows[BOTTOM] >> 4)
            royalties = (
                rules.royalty[TOP, top] + rules.royalty[MIDDLE, middle] + rules.royalty[BOTTOM, bottom]
            )
            clean = min(top, 1)
            endings[TOP, start, deal], endings[MIDDLE, start, deal] = top, middle * clean
            endings[BOTTOM, start, deal] = bottom * clean
            endings[ROYALTIES, start, deal], endings[ENTRY, start, deal] = royalties * clean, entry * clean


@kernel
def fill_deals(deck: Array, thrown: Array, most: int, state: int, deals: Array) -> None:
    """Deals up to `most` lines of `deals` from each shuffle. The deck is left in another order.

    Each shuffle passes over the next set of cards in `thrown`.
    """
    size, left, at, gone, shuffles = deals.shape[1], 0, 0, 0, 0
    for deal in range(len(deals) if size else 0):
        if not left:
            gone, at, shuffles = thrown[shuffles % len(thrown)], 0, shuffles + 1
            left = min(most, (len(deck) - count_bits(gone)) // size)
        left, dealt = left - 1, 0
        while dealt < size:
            state = next_state(state)
            other = at + ((state >> 31) * (len(deck) - at) >> 32)
            card = deck[other]
            deck[other], deck[at], deals[deal, dealt] = deck[at], card, card
            at, dealt = at + 1, dealt + 1 - (gone >> card & 1)
