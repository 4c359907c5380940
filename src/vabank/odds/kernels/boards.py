"""Counts the outcomes of all boards for known hands, without dealing each.

Suits matter only through a flush. Where at most two own cards play, that takes three of a suit on the board,
which only one suit can have. So the boards with the same ranks differ only in which of them lie in that
suit: some 6,000 sets of ranks and 40,000 flushes stand for 1.7 million boards.
"""

from vabank.odds.kernels.exact import seat_lineup
from vabank.odds.kernels.jit import Array, count_bits, inline, inner, kernel, lowest_bit
from vabank.odds.kernels.spot import Spot, with_player
from vabank.odds.kernels.strength import (
    EACH_SUIT,
    SUIT,
    TWO_OWN,
    Tables,
    key_of,
    place_of,
    two_own_flush,
    two_own_plain,
)

# Row n of Pascal's triangle, a nibble for each entry.
_CHOOSE = (0x1, 0x11, 0x121, 0x1331, 0x14641)
# The rows of `Spot.ways`, each by rank: its live cards, and how many of them the board takes.
_LIVE, _TAKEN = 0, 1
_NEEDED = 2
"""The row that says, by suit, how many more of it the board needs before anyone has a flush."""


@inline
def _choose(cards: int, taken: int) -> int:
    return _CHOOSE[cards] >> 4 * taken & 15


@inline
def _plain_outcome(tables: Tables, spot: Spot, board_key: int) -> int:
    """Leaves each hand's strength, flushes aside, in `spot.plain`."""
    found = 0
    for half in range(tables.halves):
        best, winners = 1, 0
        for player in range(spot.players):
            if tables.method[half] == TWO_OWN:
                held = two_own_plain(tables, half, spot.hands[player], board_key)
            else:
                held = tables.plain[half, place_of(tables, board_key + spot.keys[player])]
            spot.plain[half, player] = held
            winners = with_player(winners, best, player, held)
            best = max(best, held)
        found |= winners << half * spot.players
    return found


@inline
def _flush_outcome(tables: Tables, spot: Spot, shift: int, suited: int) -> int:
    found = 0
    for half in range(tables.halves):
        best, winners = 1, 0
        for player in range(spot.players):
            own, held = spot.hands[player] >> shift & SUIT, spot.plain[half, player]
            if tables.method[half] != TWO_OWN:
                held = max(held, tables.suited[half, 0, (own | suited) & SUIT])
            elif own & own - 1 and tables.flush_counts[half]:
                held = max(held, two_own_flush(tables, half, own, suited))
            winners = with_player(winners, best, player, held)
            best = max(best, held)
        found |= winners << half * spot.players
    return found


@inline
def _count_flushes(
    tables: Tables, spot: Spot, suit: int, live: int, ranks: int, weight: int, counts: Array
) -> int:
    """Counts the boards of these ranks that make a flush in one suit, and says how many they are."""
    shift, needed, total = 13 * suit, spot.ways[_NEEDED, suit], 0
    in_suit = live >> shift & ranks
    suited = in_suit
    if count_bits(in_suit) < needed:
        return 0
    while True:
        if count_bits(suited) >= needed:
            ways, rest = 1, ranks
            while rest:
                rank = lowest_bit(rest)
                rest &= rest - 1
                others = spot.ways[_LIVE, rank] - (in_suit >> rank & 1)
                ways *= _choose(others, spot.ways[_TAKEN, rank] - (suited >> rank & 1))
            counts[_flush_outcome(tables, spot, shift, suited | spot.board >> shift & SUIT)] += ways * weight
            total += ways
        if not suited:
            return total
        suited = suited - 1 & in_suit


@inner
def _prepare(tables: Tables, spot: Spot, live: int) -> None:
    for rank in range(13):
        spot.ways[_LIVE, rank] = count_bits(live >> rank & EACH_SUIT)
        spot.ways[_TAKEN, rank] = 0
    for suit in range(4):
        needed = 99
        for player in range(spot.players):
            spot.keys[player] = key_of(tables, spot.hands[player])
            own = count_bits(spot.hands[player] >> 13 * suit & SUIT)
            for half in range(tables.halves):
                if tables.flush_counts[half] and (own > 1 or tables.method[half] != TWO_OWN):
                    needed = min(needed, 5 - min(2, own))
        spot.ways[_NEEDED, suit] = needed - count_bits(spot.board >> 13 * suit & SUIT)


@kernel
def count_boards(tables: Tables, spot: Spot, lineups: Array, counts: Array) -> None:
    deck, missing = 0, spot.board_missing
    for at in range(spot.cards):
        deck |= spot.deck[at]
    for row in range(len(lineups)):
        live, weight = deck & ~seat_lineup(spot, lineups, row), lineups[row, spot.players]
        _prepare(tables, spot, live)
        depth, rank, ranks, key = 0, 0, 0, key_of(tables, spot.board)
        # The ranks are chosen in rising order, with repeats.
        while depth or rank < 13:
            if rank < 13 and depth < missing:
                if spot.ways[_TAKEN, rank] == spot.ways[_LIVE, rank]:
                    rank += 1
                    continue
                spot.ranks[depth] = rank
                spot.ways[_TAKEN, rank] += 1
                ranks |= 1 << rank
                key += tables.key[1 << rank]
                depth += 1
                if depth < missing:
                    continue
                plain, boards, rest = _plain_outcome(tables, spot, key), 1, ranks
                while rest:
                    boards *= _choose(spot.ways[_LIVE, lowest_bit(rest)], spot.ways[_TAKEN, lowest_bit(rest)])
                    rest &= rest - 1
                for suit in range(4):
                    boards -= _count_flushes(tables, spot, suit, live, ranks, weight, counts)
                counts[plain] += boards * weight
            depth -= 1
            rank = spot.ranks[depth]
            spot.ways[_TAKEN, rank] -= 1
            ranks ^= 0 if spot.ways[_TAKEN, rank] else 1 << rank
            key -= tables.key[1 << rank]
            rank += 1
