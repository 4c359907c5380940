from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

import vabank
from tests import brute_force
from vabank.cards import DECK, RANKS, parse_cards
from vabank.ranking import CASINO_HIGH, PAI_GOW_HIGH, bug_values

BOTH = pytest.mark.parametrize("ranking", [PAI_GOW_HIGH, CASINO_HIGH], ids=lambda ranking: ranking.id)


@BOTH
@pytest.mark.parametrize(
    ("cards", "category", "ranks", "jokers"),
    [
        ("JkKcKd9h7s4c2d", "pair", "KKA97", "As"),
        ("JkAsKd9h7s4c2d", "pair", "AAK97", "Ah"),
        ("Jk9c9d9h7s4c2d", "trips", "999A7", "As"),
        ("Jk9c9d9hAs4c2d", "full-house", "999AA", "Ah"),
        ("Jk6c7d8h9s2c2d", "straight", "T9876", "Ts"),
        ("JkJcQdKhAs2c2d", "straight", "AKQJT", "Ts"),
        ("Jk9h7h4h2hKcKd", "flush", "A9742", "Ah"),
        ("JkAhKh9h4h2h2d", "flush", "AKQ94", "Qh"),
        ("Jk5h6h8h9hKhKd", "straight-flush", "98765", "7h"),
        ("JkAsKsQsTs2c2d", "royal-flush", "AKQJT", "Js"),
        ("Jk7d", "high-card", "A7", "As"),
    ],
)
def test_the_joker_fills_a_straight_or_flush_and_is_otherwise_an_ace(ranking, cards, category, ranks, jokers):
    made = ranking.best(parse_cards(cards))
    assert (made.category, made.ranks, bug_values(made)) == (category, ranks, parse_cards(jokers))
    assert made.cards.index("Jk") == ranks.rindex(jokers[0]) or ranks.count(jokers[0]) > 1


def test_two_jokers_take_the_two_highest_cards_missing_from_a_flush():
    made = PAI_GOW_HIGH.best(parse_cards("JkJkKh7h2h9c8d"))
    assert (made.category, made.cards, bug_values(made)) == ("flush", parse_cards("JkKhJk7h2h"), ("Ah", "Qh"))


@pytest.mark.parametrize(
    ("ranking", "best_first"),
    [
        (
            PAI_GOW_HIGH,
            "AsKsQsJsTs 6h5h4h3h2h 5h4h3h2hAh AsAhAdAcJk AsAhAdAcKs AsKhQsJsTs 6s5h4h3h2h 5s4h3h2hAh",
        ),
        (
            CASINO_HIGH,
            "AsAhAdAcJk AsKsQsJsTs 5h4h3h2hAh KsQsJsTs9s AsAhAdAcKs AsKhQsJsTs 5s4h3h2hAh KhQsJsTs9s",
        ),
    ],
)
def test_the_place_of_five_aces_and_of_the_wheel(ranking, best_first):
    strengths = [ranking.strength(parse_cards(hand)) for hand in best_first.split()]
    assert all(better > worse for better, worse in pairwise(strengths))


def test_names():
    five_aces, open_ended = parse_cards("AsAhAdAcJk"), parse_cards("Jk2c3d4h5s")
    assert [str(ranking.best(five_aces)) for ranking in (PAI_GOW_HIGH, CASINO_HIGH)] == [
        "four aces",
        "five aces",
    ]
    assert str(PAI_GOW_HIGH.best(open_ended)) == "a straight, six high"
    assert str(CASINO_HIGH.best(open_ended)) == "a straight, five high"
    assert CASINO_HIGH.best(parse_cards("Jk2h3h4h5h")).category == "straight-flush"


def test_showdown():
    assert vabank.showdown("pai-gow", ["Jk6c7d8h9sJcQd", "7c8d9hTsJd2c2d"]).winners == [[0]]
    assert vabank.showdown("pai-gow", ["JkKc9d7h4s3c2d", "AhKd9h7s4c3d2h"]).winners == [[0, 1]]
    with pytest.raises(vabank.Impossible, match="Jk is used 3 times"):
        vabank.showdown("pai-gow", ["JkJkJk2c3c4c5c"])
    with pytest.raises(vabank.Impossible, match="no pot"):
        vabank.showdown("pai-gow-casino", ["Jk2c3c4c5c6c7c"])


@BOTH
@pytest.mark.parametrize("hands", [120, pytest.param(6000, marks=pytest.mark.exhaustive)])
def test_against_brute_force(ranking, hands):
    random, casino = Random(hands), ranking is CASINO_HIGH
    # Narrow decks make the rare hands common.
    decks = [DECK, DECK[-20:], DECK[:16] + DECK[-4:], DECK[::2], DECK[-8:] + DECK[3:40:4]]
    rated = []
    for number in range(hands):
        jokers = 1 if casino or number % 4 else 2
        cards = random.sample(decks[number % 5], random.choice((5, 7)) - jokers) + ["Jk"] * jokers
        wanted, made = brute_force.pai_gow(cards, casino), ranking.best(cards)
        assert brute_force.pai_gow(made.cards, casino) == wanted
        assert not Counter(made.cards) - Counter(cards)
        rated.append((wanted, made.strength))
    for (one, strength), (other, next_strength) in pairwise(sorted(rated)):
        assert (one < other, one == other) == (strength < next_strength, strength == next_strength)


KINDS = ["five-aces", "straight-flush", "quads", "full-house", "flush", "straight", "trips", "two-pair"]
KINDS += ["pair", "high-card"]
OF_52 = [0, 41584, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460]
OF_53 = [1128, 210964, 307472, 4188528, 6172088, 11236028, 7470676, 35553816, 64221960, 24780420]
OF_54 = [0, 642264, 493776, 5197776, 8895804, 17340116, 8498332, 39921192, 69844920, 26266380]


def count_hands(ranking, jokers):
    """Rates one hand for each choice of ranks, and of those among them that share the suit of a flush."""
    found, held = Counter(), ["Jk"] * jokers
    for ranks in combinations_with_replacement(RANKS, 7 - jokers):
        counts = Counter(ranks)
        if not (ways := prod(comb(4, n) for n in counts.values())):
            continue
        for size in range(5 - jokers, len(counts) + 1):
            for spades in combinations(counts, size):
                others = [(rank, n - (rank in spades)) for rank, n in counts.items()]
                if suited := 4 * prod([comb(3, n) for _, n in others]):
                    cards = [rank + "s" for rank in spades] + [r + s for r, n in others for s in "cdh"[:n]]
                    found[ranking.strength(cards + held)] += suited
                    ways -= suited
        found[ranking.strength([rank + "cdhs"[at % 4] for at, rank in enumerate(ranks)] + held)] += ways
    kinds = Counter()
    for strength, hands in found.items():
        kinds[ranking.read(strength)[0].replace("royal", "straight")] += hands
    return [kinds[kind] for kind in KINDS]


@pytest.mark.parametrize(("ranking", "jokers", "wanted"), [(CASINO_HIGH, 1, OF_53), (PAI_GOW_HIGH, 2, OF_54)])
def test_counts_of_seven_cards(ranking, jokers, wanted):
    held = [[comb(jokers, n) * hands for hands in count_hands(ranking, n)] for n in range(1, jokers + 1)]
    assert [sum(column) for column in zip(OF_52, *held, strict=True)] == wanted


@BOTH
@pytest.mark.exhaustive
def test_counts_of_seven_cards_without_a_joker(ranking):
    assert count_hands(ranking, 0) == OF_52
