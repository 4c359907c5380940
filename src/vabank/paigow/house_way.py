"""How the house sets seven cards. The joker counts as an ace in choosing the line."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from vabank.cards import JOKER, RANK, Card, high_to_low, without
from vabank.play.actions import Layout
from vabank.ranking import Ranking

ACE, KING = 14, 13
_RANK = RANK | {JOKER: ACE}
_NEVER = ACE + 1
_WHOLE = ("straight", "flush", "straight-flush", "royal-flush")


def house_way(ranking: Ranking, cards: Sequence[Card]) -> Layout:
    """The front and the back. Of settings with the same front, it takes the one with the best back."""
    held = high_to_low(cards)
    ranks = _front_ranks(ranking, held)
    fronts = [two for two in combinations(held, 2) if (_RANK[two[0]], _RANK[two[1]]) == ranks]
    settings = [(front, tuple(without(held, front))) for front in fronts]
    return max(settings, key=lambda setting: ranking.strength(setting[1]))


def _front_ranks(ranking: Ranking, held: list[Card]) -> tuple[int, int]:
    counts = Counter([_RANK[card] for card in held])
    singles, pairs, trips, quads, fives = ([r for r in counts if counts[r] == size] for size in range(1, 6))
    if fives:
        return (KING, KING) if KING in pairs else (ACE, ACE)
    if quads and (pairs or trips):
        return _both((pairs or trips)[0])
    if quads:
        return _keep_or_split(singles, _to_keep_quads(quads[0]), quads[0])
    if len(trips) == 2:
        return _both(trips[0])
    if trips and pairs:
        return (ACE, KING) if pairs == [2] and singles == [ACE, KING] else _both(pairs[0])
    if len(pairs) == 3:
        return _both(pairs[0])
    if len(pairs) == 2:
        return _keep_or_split(singles, _to_keep_two_pair(*pairs), pairs[1])
    if _is_whole(ranking, held):
        fronts = [two for two in combinations(held, 2) if _is_whole(ranking, without(held, two))]
        high, low = max(fronts, key=ranking.strength)
        return _RANK[high], _RANK[low]
    if trips == [ACE]:
        return ACE, singles[0]
    return (singles[0], singles[1]) if trips or pairs else (singles[1], singles[2])


def _both(rank: int) -> tuple[int, int]:
    return rank, rank


def _keep_or_split(singles: list[int], needed: int, pair: int) -> tuple[int, int]:
    return (singles[0], singles[1]) if singles[0] >= needed else _both(pair)


def _to_keep_quads(rank: int) -> int:
    """The rank that must go in front for them to stay whole."""
    return _NEVER if rank == ACE else ACE if rank > 10 else KING if rank > 6 else 2


def _to_keep_two_pair(high: int, low: int) -> int:
    """The rank that must go in front for both to stay behind."""
    if high == ACE:
        return _NEVER
    if low <= 6:
        return KING if high <= 10 else ACE
    return ACE if high <= 10 else _NEVER


def _is_whole(ranking: Ranking, cards: Sequence[Card]) -> bool:
    return ranking.read(ranking.strength(cards))[0] in _WHOLE
