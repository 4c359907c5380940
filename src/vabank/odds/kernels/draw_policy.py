"""What a player keeps between draws. `vabank.odds.draw_policy` states the rule."""

from vabank.odds.kernels.jit import count_bits, inline, inner
from vabank.odds.kernels.spot import DRAWS, Spot
from vabank.odds.kernels.strength import ACE, EACH_SUIT, JOKERS, SUIT, Tables, badugi, ranks_of, strength


@inline
def _top_rank(tables: Tables, cards: int) -> int:
    """The cards of the highest rank among them."""
    ranks = ranks_of(cards)
    ranks = ranks & ~tables.first_rank[0] or ranks
    while ranks & ranks - 1:
        ranks &= ranks - 1
    return cards & ranks * EACH_SUIT


@inline
def _paired(cards: int) -> int:
    one, two, three, four = cards & SUIT, cards >> 13 & SUIT, cards >> 26 & SUIT, cards >> 39 & SUIT
    return cards & (one & two | three & four | (one | two) & (three | four)) * EACH_SUIT


@inline
def _for_high(tables: Tables, hand: int) -> int:
    paired = _paired(hand)
    if paired:
        return paired
    for shift in range(0, JOKERS, 13):
        if count_bits(hand & SUIT << shift) == 4:
            return hand & SUIT << shift
    ranks = ranks_of(hand) & ~ACE
    run = ranks & ranks >> 1 & ranks >> 2 & ranks >> 3
    if run:
        return hand & (run & -run) * 15 * EACH_SUIT
    return _top_rank(tables, hand)


@inline
def _for_badugi(tables: Tables, kept: int) -> int:
    best, rest = badugi(tables, 0, kept), kept
    while rest:
        card = rest & -rest
        rest ^= card
        if badugi(tables, 0, kept ^ card) == best:
            kept ^= card
    return kept


@inline
def _for_low(tables: Tables, kept: int, size: int) -> int:
    while _paired(kept):
        paired = _paired(kept)
        # Of equal ranks, the one goes that a badugi half misses least.
        spare, best = paired & -paired, -1
        while paired and tables.is_badugi[1]:
            card = paired & -paired
            paired ^= card
            left = badugi(tables, 1, kept ^ card)
            if left > best:
                spare, best = card, left
        kept ^= spare
    return kept ^ _top_rank(tables, kept) if count_bits(kept) == size else kept


@inner
def keep(tables: Tables, spot: Spot, player: int, hand: int, draws_after: int) -> int:
    rule = min(draws_after, DRAWS - 1)
    if not hand & ~spot.pat[player, rule] and strength(tables, 0, hand, 0) >= tables.made:
        return hand
    if tables.plays_high:
        return _for_high(tables, hand)
    if tables.is_badugi[0]:
        return _for_badugi(tables, hand & spot.keep[player, rule])
    return _for_low(tables, hand & spot.keep[player, rule], spot.size)
