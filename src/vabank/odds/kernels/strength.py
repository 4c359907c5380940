"""Ranks a hand by lookups.

A set of cards is one number: 13 bits for each suit, from the deuce up, and above them a bit for each joker.
A strength here is a hand's place in the engine's order, from 1; 0 still means that it does not qualify.
"""

import numpy as np

from vabank.odds.kernels.jit import (
    Array,
    Record,
    array,
    count_bits,
    inline,
    inner,
    kernel,
    lowest_bit,
    number,
)

SUIT = (1 << 13) - 1
JOKERS = 52
"""The place of the first joker's bit."""
EACH_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
"""Times a set of ranks, all cards of those ranks."""
ACE = 1 << 12

# A key counts each rank in base 5: the seven lowest ranks in its low bits, the others and the jokers above.
LOW_BITS = 17
LOW_KEYS, HIGH_KEYS = 5**7, 3 * 5**6
JOKER_KEY = 5**6 << LOW_BITS
PLACES = 111_660
"""The ways to hold up to seven cards, two jokers among them, if suits are ignored."""
BOARDS, PAIRS = 8_450, 91
"""The same for three to five cards and for two, with no joker."""

# How an award is ranked.
BEST_FIVE, TWO_OWN, BADUGI, EVERY_CHOICE = range(4)


class Tables(Record):
    """One game's awards. The first index of a table is the half of the pot."""

    halves: int = number()
    method: Array = array(2)
    is_badugi: Array = array(2)
    own_used: Array = array(2)
    """How many own cards must play, or -1 for any."""
    shared_used: Array = array(2)
    """How many of the board must play, or with any own cards, how many in all."""
    flush_hurts: Array = array(2)
    flush_counts: Array = array(2)
    first_rank: Array = array(2)
    """The ace's bit where it is low."""
    strengths: Array = array(2)
    """One more than the greatest."""
    made: int = number()
    """The weakest whole hand of the first half that needs no draw: a low, a badugi or a straight."""
    plays_high: int = number()
    key: Array = array(SUIT + 1, kind=np.int32)
    """Of the cards of one suit."""
    low_start: Array = array(LOW_KEYS, kind=np.int32)
    high_place: Array = array(HIGH_KEYS, kind=np.int16)
    plain: Array = array(2, PLACES, kind=np.int16)
    """By the place of a key, flushes aside."""
    suited: Array = array(2, 4, SUIT + 1, kind=np.int16)
    """By the jokers' bits and one suit's ranks; 0 for no flush. For badugi, by the ranks that play."""
    pair: Array = array(64, 64, kind=np.int8)
    board: Array = array(PLACES, kind=np.int16)
    with_pair: Array = array(2, BOARDS, PAIRS, kind=np.int16)
    """The best of three from a `board` beside a `pair` of own cards, flushes aside."""


@inline
def ranks_of(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


@inline
def key_of(tables: Tables, cards: int) -> int:
    """Jokers aside."""
    key = tables.key
    total: int = (
        key[cards & SUIT] + key[cards >> 13 & SUIT] + key[cards >> 26 & SUIT] + key[cards >> 39 & SUIT]
    )
    return total


@inline
def place_of(tables: Tables, key: int) -> int:
    # The masks change nothing, but spare each lookup its test for a negative index.
    place: int = tables.low_start[key & (1 << LOW_BITS) - 1] + tables.high_place[key >> LOW_BITS & 0xFFFF]
    return place & 0x1FFFF


@inline
def best_five(tables: Tables, half: int, cards: int) -> int:
    jokers = cards >> JOKERS & 3
    plain: int = tables.plain[half, place_of(tables, key_of(tables, cards) + (jokers + 1 >> 1) * JOKER_KEY)]
    if not tables.flush_counts[half]:
        return plain
    suited = tables.suited
    flush: int = max(
        max(suited[half, jokers, cards & SUIT], suited[half, jokers, cards >> 13 & SUIT]),
        max(suited[half, jokers, cards >> 26 & SUIT], suited[half, jokers, cards >> 39 & SUIT]),
    )
    return flush if tables.flush_hurts[half] and flush else max(plain, flush)


@inline
def badugi(tables: Tables, half: int, cards: int) -> int:
    """Takes each rank, from the lowest, that can still get a suit of its own, which is never a mistake."""
    # Bit n of `ways` says that the ranks taken can be given exactly the suits whose bits make n.
    ranks, taken, ways = ranks_of(cards), 0, 1
    rank = ranks & tables.first_rank[half] or ranks & -ranks
    while rank:
        held = cards >> lowest_bit(rank)
        further = (
            (ways & 0x5555) << 1 & -(held & 1)
            | (ways & 0x3333) << 2 & -(held >> 13 & 1)
            | (ways & 0x0F0F) << 4 & -(held >> 26 & 1)
            | (ways & 0x00FF) << 8 & -(held >> 39 & 1)
        )
        taken |= rank if further else 0
        ways = further or ways
        ranks ^= rank
        rank = ranks & -ranks
    found: int = tables.suited[half, 0, taken & SUIT]
    return found


@inline
def two_own_plain(tables: Tables, half: int, own: int, board_key: int) -> int:
    board, best = tables.board[place_of(tables, board_key)] & 0x7FFF, 0
    while own:
        first = lowest_bit(own)
        own &= own - 1
        rest = own
        while rest:
            best = max(best, tables.with_pair[half, board, tables.pair[first, lowest_bit(rest)] & 0x7F])
            rest &= rest - 1
    return best


@inner
def two_own_flush(tables: Tables, half: int, own: int, board: int) -> int:
    """Given the ranks that each has in one suit."""
    best = 0
    while own:
        first = own & -own
        own ^= first
        rest = own
        while rest:
            pair = first | rest & -rest
            rest &= rest - 1
            three = board
            while three:
                if count_bits(three) == 3:
                    best = max(best, tables.suited[half, 0, (pair | three) & SUIT])
                three = three - 1 & board
    return best


@inner
def two_own(tables: Tables, half: int, own: int, board: int) -> int:
    best = two_own_plain(tables, half, own, key_of(tables, board))
    if tables.flush_counts[half]:
        for shift in range(0, JOKERS, 13):
            mine, ours = own >> shift & SUIT, board >> shift & SUIT
            if (count_bits(ours) > 2) & (count_bits(mine) > 1):
                best = max(best, two_own_flush(tables, half, mine, ours))
    return best


@inner
def every_choice(tables: Tables, half: int, own: int, board: int) -> int:
    """Tries each hand that may be played: the slow way, for awards that no table covers."""
    own_used, used = tables.own_used[half], tables.shared_used[half]
    used += max(0, own_used)
    best, cards = 0, own | board
    some = cards
    while some:
        if count_bits(some) == used and (own_used < 0 or count_bits(some & own) == own_used):
            best = max(
                best, badugi(tables, half, some) if tables.is_badugi[half] else best_five(tables, half, some)
            )
        some = some - 1 & cards
    return best


@inline
def strength(tables: Tables, half: int, own: int, board: int) -> int:
    half &= 1
    method = tables.method[half]
    if method == BEST_FIVE:
        return best_five(tables, half, own | board)
    if method == TWO_OWN:
        return two_own(tables, half, own, board)
    if method == BADUGI:
        return badugi(tables, half, own | board)
    return every_choice(tables, half, own, board)


@kernel
def count_strengths(tables: Tables, deck: Array, size: int, chosen: Array, counts: Array) -> None:
    """Counts every hand of `size` cards by its strength in the first half. `chosen` is two rows of room."""
    depth, chosen[0, 0], chosen[1, 0] = 0, 0, 0
    while depth >= 0:
        at, held = chosen[0, depth], chosen[1, depth]
        if depth == size - 1:
            for last in range(at, len(deck)):
                counts[strength(tables, 0, held | deck[last], 0)] += 1
            depth -= 1
        elif at == len(deck):
            depth -= 1
        else:
            chosen[0, depth] = chosen[0, depth + 1] = at + 1
            chosen[1, depth + 1] = held | deck[at]
            depth += 1
