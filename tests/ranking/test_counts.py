"""Every hand is ranked, and the totals are compared with known ones."""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from vabank import ranking as r
from vabank.cards import DECK, SHORT_DECK, SUITS

CATEGORIES = (
    "straight-flush",
    "quads",
    "full-house",
    "flush",
    "straight",
    "trips",
    "two-pair",
    "pair",
    "high-card",
)


def by_category(ranking, strengths):
    counts = Counter()
    for strength, hands in strengths.items():
        counts[ranking.read(strength)[0].replace("royal", "straight")] += hands
    return [counts[category] for category in CATEGORIES]


def every_hand(ranking, deck, size):
    return Counter(map(ranking.strength, combinations(deck, size)))


def every_kind_of_hand(ranking, deck, size):
    """Ranks one hand for each multiset of ranks and each flush within it, and counts the hands like it."""
    strengths = Counter()
    for ranks in combinations_with_replacement(dict.fromkeys(card[0] for card in deck), size):
        held = Counter(ranks)
        if max(held.values()) > 4:
            continue
        unsuited = prod(comb(4, count) for count in held.values())
        for suited in (some for length in range(5, size + 1) for some in combinations(held, length)):
            rest = {rank: count - (rank in suited) for rank, count in held.items()}
            hands = 4 * prod(comb(3, count) for count in rest.values())
            others = [rank + suit for rank, count in rest.items() for suit in SUITS[:count]]
            strengths[ranking.strength([rank + "s" for rank in suited] + others)] += hands
            unsuited -= hands
        strengths[ranking.strength([rank + SUITS[at % 4] for at, rank in enumerate(ranks)])] += unsuited
    return strengths


@pytest.mark.slow
def test_five_of_52():
    strengths = every_hand(r.HIGH, DECK, 5)
    assert by_category(r.HIGH, strengths) == [
        40,
        624,
        3_744,
        5_108,
        10_200,
        54_912,
        123_552,
        1_098_240,
        1_302_540,
    ]
    assert len(strengths) == 7_462
    assert every_kind_of_hand(r.HIGH, DECK, 5) == strengths


@pytest.mark.parametrize(
    ("ranking", "deck", "counts"),
    [
        (r.HIGH, DECK, "41584 224848 3473184 4047644 6180020 6461620 31433400 58627800 23294460"),
        (r.SHORT_DECK_HIGH, SHORT_DECK, "10560 44640 633024 175560 1139580 637560 3157056 2316600 233100"),
        (r.TRITON_HIGH, SHORT_DECK, "10560 44640 633024 175560 1169940 607200 3157056 2316600 233100"),
    ],
)
@pytest.mark.slow
def test_seven_cards(ranking, deck, counts):
    assert by_category(ranking, every_kind_of_hand(ranking, deck, 7)) == list(map(int, counts.split()))


@pytest.mark.parametrize(
    "count", [every_kind_of_hand, pytest.param(every_hand, marks=pytest.mark.exhaustive)]
)
@pytest.mark.parametrize(
    ("ranking", "deck", "values"),
    [
        (r.DEUCE_TO_SEVEN, DECK, 7_462),
        (r.ACE_TO_FIVE, DECK, 6_175),
        (r.EIGHT_OR_BETTER, DECK, 56),
        (r.SHORT_DECK_HIGH, SHORT_DECK, 1_404),
        (r.TRITON_HIGH, SHORT_DECK, 1_404),
    ],
)
def test_distinct_values_of_five_cards(count, ranking, deck, values):
    assert len(count(ranking, deck, 5).keys() - {0}) == values


@pytest.mark.parametrize("ranking", [r.BADUGI, pytest.param(r.BADUGI_ACE_HIGH, marks=pytest.mark.exhaustive)])
def test_badugi(ranking):
    strengths, sizes = every_hand(ranking, DECK, 4), Counter()
    for strength, hands in strengths.items():
        sizes[len(ranking.read(strength)[1])] += hands
    assert len(strengths) == 1_092
    assert sizes == {4: 17_160, 3: 154_440, 2: 96_252, 1: 2_873}
