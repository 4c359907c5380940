"""Searches a Fantasyland: bottoms from the strongest, then middles, then tops, while any can beat the best.

A hand is one number: a strength, above a state, above a bit for each of the cards that it uses.
"""

import numpy as np

from vabank.odds.kernels.jit import Array, Record, array, inline, inner
from vabank.odds.open_face.kernels.compiling import kernel
from vabank.odds.open_face.kernels.rows import BOTTOM, MIDDLE, STATE, STATES, TOP, Rules, add, stepped_down

CARD_BITS = 17
CARDS = (1 << CARD_BITS) - 1
STRENGTH_AT = 32
FIVES, UP_TO_FIVES = 6188, 9402
"""The ways to choose five of 17 cards, and five or fewer."""


class Search(Record):
    cards: Array = array(CARD_BITS)
    chosen: Array = array(3)
    """The answer: each row's cards."""

    # Room to work in.
    subsets: Array = array(UP_TO_FIVES)
    """A row above the bits of its cards, from the smallest."""
    starts: Array = array(7)
    hands: Array = array(4, FIVES)
    """By row; and last, the tops that a bottom leaves."""
    places: Array = array(STATES, kind=np.int16)


@inner
def _list_subsets(rules: Rules, search: Search, count: int, empty: int) -> None:
    subsets, end = search.subsets, 1
    subsets[0], search.starts[0], search.starts[1] = empty << CARD_BITS, 0, 1
    for size in range(5):
        for at in range(search.starts[size], search.starts[size + 1]):
            row, used = subsets[at] >> CARD_BITS, subsets[at] & CARDS
            for card in range(count):
                if used >> card & 1:
                    break
                subsets[end] = add(rules, row, search.cards[card]) << CARD_BITS | used | 1 << card
                end += 1
        search.starts[size + 2] = end


@inner
def _sort_hands(rules: Rules, search: Search, row: int) -> int:
    """Lists what a row could be given, from the strongest, by a counting sort. Returns how many."""
    size = 3 if row == TOP else 5
    least = rules.qualifier if row == MIDDLE else 0
    places, first, last = search.places, search.starts[size], search.starts[size + 1]
    for strength in range(STATES):
        places[strength] = 0
    for at in range(first, last):
        places[rules.best[row, search.subsets[at] >> CARD_BITS + 4 & STATE] & STATE] += 1
    total = fit = 0
    for strength in range(STATE, -1, -1):
        total, places[strength] = total + places[strength], total
        fit = total if strength >= least else fit
    for at in range(first, last):
        state = search.subsets[at] >> CARD_BITS + 4 & STATE
        strength = rules.best[row, state] & STATE
        hand = strength << STRENGTH_AT | state << CARD_BITS | search.subsets[at] & CARDS
        search.hands[row, places[strength]] = hand
        places[strength] += 1
    return fit


@inline
def _value(rules: Rules, worth: Array, stay: float, top: int, middle: int, bottom: int) -> float:
    stays = (top >= rules.stay[TOP]) | (middle >= rules.stay[MIDDLE]) | (bottom >= rules.stay[BOTTOM])
    rows: float = worth[TOP, top & STATE] + worth[MIDDLE, middle & STATE] + worth[BOTTOM, bottom & STATE]
    return rows + stay if stays else rows


@kernel
def solve(rules: Rules, search: Search, count: int, empty: int, worth: Array, stay: float) -> bool:
    """Whether any layout is clean. No row's `worth` may fall as its strength rises, nor `stay` be negative.

    A middle never needs its joker stepped down: one that could beat the bottom is better swapped with it.
    """
    _list_subsets(rules, search, count, empty)
    hands, in_order = search.hands, rules.in_order
    # As a plain number, so that Numba does not compile the sort anew for each constant.
    row = int(np.int64(0))
    tops, bottoms = _sort_hands(rules, search, row + TOP), _sort_hands(rules, search, row + BOTTOM)
    middles = bottoms if in_order else _sort_hands(rules, search, row + MIDDLE)
    middle_list = BOTTOM if in_order else MIDDLE
    most = -np.inf
    for at in range(bottoms if middles else 0):
        below, bottom = hands[BOTTOM, at] & CARDS, hands[BOTTOM, at] >> STRENGTH_AT
        best_middle = hands[middle_list, at if in_order else 0] >> STRENGTH_AT
        if _value(rules, worth, stay, min(hands[TOP, 0] >> STRENGTH_AT, bottom), best_middle, bottom) <= most:
            break
        free = 0
        for other in range(tops):
            hand = hands[TOP, other]
            if not hand & below:
                if _value(rules, worth, stay, min(hand >> STRENGTH_AT, bottom), best_middle, bottom) <= most:
                    break
                hands[3, free] = hand
                free += 1
        for other in range(at + 1 if in_order else 0, middles if free else 0):
            if hands[middle_list, other] & below:
                continue
            between, middle = hands[middle_list, other] & CARDS, hands[middle_list, other] >> STRENGTH_AT
            limit = middle if in_order else bottom
            if _value(rules, worth, stay, min(hands[3, 0] >> STRENGTH_AT, limit), middle, bottom) <= most:
                break
            for place in range(free):
                hand = hands[3, place]
                if hand & between:
                    continue
                top = hand >> STRENGTH_AT
                if _value(rules, worth, stay, min(top, limit), middle, bottom) <= most:
                    break
                if top > limit:
                    top = stepped_down(rules, hand >> CARD_BITS, limit)
                value = _value(rules, worth, stay, top, middle, bottom)
                if top and value > most:
                    most = value
                    search.chosen[TOP], search.chosen[MIDDLE] = hand & CARDS, between
                    search.chosen[BOTTOM] = below
    return most > -np.inf
