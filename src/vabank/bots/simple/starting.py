"""How good a starting hand is, by rules of thumb for each half of the pot."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from random import Random

from vabank.betting.game import Betting, Deal
from vabank.bots.simple.drawing import cards_to_keep
from vabank.cards import LOW_RANK, RANK, Card, Cards
from vabank.ranking import Award


def starting_rank(game: Betting, cards: Cards) -> float:
    """The part of all starting hands that are worse."""
    halves = [
        standing(_score(game, award, cards), field)
        for award, field in zip(game.awards, _fields(game), strict=True)
    ]
    if len(halves) == 1:
        return halves[0]
    # The chance that two even draws from 0 to 1 add up to less.
    both = sum(halves)
    return both**2 / 2 if both < 1 else 1 - (2 - both) ** 2 / 2


def standing(score: float, field: Sequence[float]) -> float:
    """The part of a sorted field that the score beats, with ties as halves."""
    return (bisect_left(field, score) + bisect_right(field, score)) / (2 * len(field))


def two_card_score(one: Card, other: Card) -> float:
    """From 8 for 3-2 to 58 for two aces."""
    high, low = max(RANK[one], RANK[other]), min(RANK[one], RANK[other])
    if high == low:
        return 26 + 2.3 * high
    return 2 * high + low + 4 * (one[1] == other[1]) + max(0, 3 - (high - low))


@cache
def _fields(game: Betting) -> list[list[float]]:
    """For each award, the scores of some random starting hands."""
    size = next(step.down + step.up for step in game.script if isinstance(step, Deal))
    random = Random(0)
    hands = [tuple(random.sample(game.deck, size)) for _ in range(300)]
    return [sorted(_score(game, award, cards) for cards in hands) for award in game.awards]


def _score(game: Betting, award: Award, cards: Cards) -> float:
    if award.ranking.half == "high" and not game.draws:
        twos = sorted((two_card_score(*two) for two in combinations(cards, 2)), reverse=True)
        return sum(score * 0.6**place for place, score in enumerate(twos[:4]))
    if not game.draws:
        lows = [*sorted({LOW_RANK[card] for card in cards}), 14, 14]
        # Where two cards play, the third is only a spare; else the highest of them decides.
        weights = (2, 3, 1) if award.use else (1, 2, 4)
        return -sum(weight * rank for weight, rank in zip(weights, lows, strict=False))
    if award.ranking.half == "high":
        return award.strength(cards)
    kept = cards_to_keep(game, cards, game.draws)
    if not kept:
        return 0
    # A badugi's strength already grows with its size; a short low's does not.
    return award.strength(kept) + (len(kept) << 32 if award.ranking.half == "low" else 0)
