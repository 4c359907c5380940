"""The kernels' tables, filled by asking the engine's rankings about every hand of up to five cards."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, combinations, combinations_with_replacement

import numpy as np

from vabank.betting.game import Betting
from vabank.cards import DECK, JOKER, RANKS, SUITS, Card
from vabank.errors import Impossible
from vabank.odds.kernels import strength as k
from vabank.odds.kernels.jit import Array
from vabank.odds.kernels.spot import Spot
from vabank.odds.kernels.strength import Tables
from vabank.paigow.game import PaiGow
from vabank.ranking import TWO_AND_THREE, Award, Ranking

BIT = {card: 1 << 13 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in DECK}
_BITS = (*BIT.values(), 1 << k.JOKERS, 2 << k.JOKERS)
_WILD = len(RANKS)
"""Stands for a joker among ranks."""
_KEYS = np.array([5**rank for rank in range(7)] + [5**rank << k.LOW_BITS for rank in range(7)])
_UNMADE = ("high-card", "pair", "two-pair", "trips")


def masks_of(*groups: Iterable[Card]) -> list[int]:
    """Each group of cards as one number. Jokers take their bits in turn, so that no two groups share one."""
    masks, joker = [], 1 << k.JOKERS
    for cards in groups:
        mask = 0
        for card in cards:
            mask |= joker if card == JOKER else BIT[card]
            joker <<= card == JOKER
        masks.append(mask)
    return masks


def mask_of(cards: Iterable[Card]) -> int:
    return masks_of(cards)[0]


def bits_of(mask: int) -> list[int]:
    return [bit for bit in _BITS if bit & mask]


def set_deck(spot: Spot, deck: int) -> None:
    cards = bits_of(deck)
    spot.deck[: len(cards)], spot.cards, spot.live = cards, len(cards), deck


@dataclass(frozen=True)
class Order:
    """One ranking, with each strength replaced by its place among them all."""

    strengths: Array
    """The engine's, by place."""
    plain: Array
    suited: Array
    flush_counts: bool = False
    flush_hurts: bool = False


@cache
def _rank_sets(size: int) -> Array:
    """Every way to hold so many cards if suits are ignored, as rows of rising ranks."""
    sets = chain.from_iterable(combinations_with_replacement(range(_WILD + 1), size))
    rows = np.fromiter(sets, np.int8).reshape(-1, size)
    possible: Array = rows[(rows[:, 4:] != rows[:, :-4]).all(1) & ((rows == _WILD).sum(1) <= 2)]
    return possible


@cache
def _index() -> tuple[Array, Array]:
    """Numbers the keys without gaps. The high parts are in order of size, so those that fit are a prefix."""
    low_size = np.indices((5,) * 7, np.int8).sum(0).ravel()
    high_size = np.indices((3, *(5,) * 6), np.int8).sum(0).ravel()
    high_place = np.minimum(np.argsort(np.argsort(high_size, kind="stable")), 0x7FFF)
    fitting = np.where(low_size <= 7, np.bincount(high_size).cumsum()[np.maximum(0, 7 - low_size)], 0)
    return fitting.cumsum() - fitting, high_place


def _places(keys: Array) -> Array:
    low_start, high_place = _index()
    places: Array = low_start[keys & (1 << k.LOW_BITS) - 1] + high_place[keys >> k.LOW_BITS]
    return places


def _with_one_less(size: int, jokers: int) -> tuple[Array, Array]:
    """The places of the sets of this size, and for each, of those that lack one of its cards."""
    rows = _rank_sets(size)
    keys = _KEYS[rows[(rows == _WILD).sum(1) <= jokers]]
    return _places(keys.sum(1)), _places(keys.sum(1, keepdims=True) - keys)


def _offsuit(ranks: Iterable[int]) -> list[Card]:
    return [JOKER if rank == _WILD else RANKS[rank] + SUITS[at % 4] for at, rank in enumerate(ranks)]


@cache
def order_of(ranking: Ranking, jokers: int = 0) -> Order:
    plain: Array = np.zeros(k.PLACES, np.int64)
    suited: Array = np.zeros((4, k.SUIT + 1), np.int64)
    if ranking.half == "badugi":
        for ranks in chain.from_iterable(combinations(range(13), size) for size in range(1, 5)):
            suited[0, sum(1 << rank for rank in ranks)] = ranking.strength(_offsuit(ranks))
        strengths = np.unique(suited)
        return Order(strengths, plain.astype(np.int16), np.searchsorted(strengths, suited).astype(np.int16))
    for size in range(1, 6):
        rows = _rank_sets(size)
        rows = rows[(rows == _WILD).sum(1) <= jokers]
        plain[_places(_KEYS[rows].sum(1))] = [ranking.strength(_offsuit(ranks)) for ranks in rows.tolist()]
    differences = set()
    for wild in range(jokers + 1):
        for ranks in combinations(range(13), 5 - wild):
            flush = ranking.strength([RANKS[rank] + "s" for rank in ranks] + [JOKER] * wild)
            suited[(1 << wild) - 1, sum(1 << rank for rank in ranks)] = flush
            differences.add(np.sign(flush - ranking.strength(_offsuit((*ranks, *(_WILD,) * wild)))))
    strengths = np.union1d(plain, suited)
    plain, suited = (np.searchsorted(strengths, table).astype(np.int16) for table in (plain, suited))
    _add_larger_hands(plain, suited, jokers)
    counts = differences != {0}
    return Order(strengths, plain, suited * counts, counts, -1 in differences)


def _add_larger_hands(plain: Array, suited: Array, jokers: int) -> None:
    """Six or seven cards are as good as the best five among them."""
    for size in 6, 7:
        places, fewer = _with_one_less(size, jokers)
        plain[places] = plain[fewer].max(1)
    suited[2] = suited[1]
    by_bit = suited.reshape((2,) * 15)
    for bit in range(15):
        np.maximum.accumulate(by_bit, axis=bit, out=by_bit)


@cache
def _with_pair(ranking: Ranking) -> tuple[Array, Array]:
    """The places of all boards, and for each, its best hand beside each pair of ranks."""
    plain = order_of(ranking).plain
    pairs, threes = (rows[(rows != _WILD).all(1)] for rows in (_rank_sets(2), _rank_sets(3)))
    keys = _KEYS[threes].sum(1)[:, None] + _KEYS[pairs].sum(1)
    five_alike = (threes[:, :1] == threes[:, 2:]) & (pairs == threes[:, None, :2]).all(2)
    boards, best = _places(_KEYS[threes].sum(1)), plain[_places(keys * ~five_alike)]
    row = np.zeros(k.PLACES, np.int64)
    for size in 4, 5:
        row[boards] = np.arange(len(boards))
        places, fewer = _with_one_less(size, 0)
        boards, best = np.concatenate([boards, places]), np.concatenate([best, best[row[fewer]].max(1)])
    return boards, best


def tables_of(game: Betting | PaiGow) -> Tables:
    return tables_for(game.awards, game.own_cards, game.board_cards, game.deck.count(JOKER))


@cache
def tables_for(awards: tuple[Award, ...], own: int, shared: int = 0, jokers: int = 0) -> Tables:
    """For hands of so many own and shared cards. `best_five` also ranks fewer, as far as they go."""
    if len(awards) > 2 or jokers > 2:
        raise Impossible("odds are known for pots of one or two halves, and for decks of up to two jokers")
    tables = Tables.new()
    tables.halves = len(awards)
    tables.key[:] = (np.arange(k.SUIT + 1)[:, None] >> np.arange(13) & 1) @ _KEYS[:13]
    tables.low_start[:], tables.high_place[:] = _index()
    for half, award in enumerate(awards):
        ranking, order = award.ranking, order_of(award.ranking, jokers)
        tables.plain[half], tables.suited[half] = order.plain, order.suited
        tables.strengths[half] = len(order.strengths)
        tables.flush_counts[half], tables.flush_hurts[half] = order.flush_counts, order.flush_hurts
        tables.is_badugi[half] = ranking.half == "badugi"
        tables.first_rank[half] = k.ACE if ace_is_low(ranking) else 0
        tables.own_used[half], tables.shared_used[half] = award.use or (-1, min(5, own + shared))
        tables.method[half] = method = _method(award, order, own, shared, jokers)
        if method == k.TWO_OWN:
            boards, tables.with_pair[half] = _with_pair(ranking)
            tables.board[boards] = np.arange(len(boards))
            low, high = np.sort(np.indices((64, 64)) % 13, axis=0)
            tables.pair[:] = low * (25 - low) // 2 + high
    tables.plays_high = awards[0].ranking.half == "high"
    tables.made = _least_made(awards[0].ranking, jokers)
    return tables


def ace_is_low(ranking: Ranking) -> bool:
    if ranking.half == "high":
        return False
    return ranking.strength(("As", "2d", "3c", "4h", "6s")) > ranking.strength(("7s", "2d", "3c", "4h", "6s"))


def _method(award: Award, order: Order, own: int, shared: int, jokers: int) -> int:
    is_badugi = award.ranking.half == "badugi"
    if award.use:
        tabled = award.use == TWO_AND_THREE and shared <= 5 and not (is_badugi or order.flush_hurts or jokers)
        return k.TWO_OWN if tabled else k.EVERY_CHOICE
    if is_badugi:
        return k.BADUGI
    return k.BEST_FIVE if own + shared <= (5 if order.flush_hurts else 7) else k.EVERY_CHOICE


@cache
def _least_made(ranking: Ranking, jokers: int) -> int:
    strengths = order_of(ranking, jokers).strengths.tolist()
    whole = {"high": 5, "low": 5, "badugi": 4}[ranking.half]
    for place, strength in enumerate(strengths[1:], 1):
        category, ranks = ranking.read(strength)
        if len(ranks) == whole and (
            category == ranking.half or (ranking.half == "high" and category not in _UNMADE)
        ):
            return place
    return len(strengths)
