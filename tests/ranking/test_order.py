from itertools import combinations, pairwise
from random import Random

import pytest

import vabank
from vabank import parse_cards
from vabank import ranking as r
from vabank.cards import DECK, SHORT_DECK
from vabank.ranking.why import why_better


@pytest.mark.parametrize(
    ("ranking", "best_first"),
    [
        (r.HIGH, "AsKsQsJsTs 5h4h3h2hAh 2c2d2h2s3c AcAdAhKcKd 7c5c4c3c2c 6c5d4c3c2c 5c4d3c2cAc AcAdAhKcQd"),
        (r.HIGH, "3c3d2c2d4h AcAdKcQdJh AcAdKcQdTh 2c2d5c4d3h AcKdQcJd9h"),
        (r.SHORT_DECK_HIGH, "9c8c7c6cAc 6c6d6h6s7c Jc9c8c7c6c AcAdAhKcKd 6c6d6h7c8d AcKdQcJcTc 9c8d7c6cAc"),
        (r.TRITON_HIGH, "Jc9c8c7c6c AcAdAhKcKd Tc9d8c7c6c 9c8d7c6cAc AcAdAhKcQd"),
        (r.ACE_TO_FIVE, "5c4c3c2cAc 6c4d3c2cAc 6c5d4c3c2c KcQdJcTc9c AcAd2c3c4c 2c2dAc3c4c AcAd2c2d3c"),
        (r.DEUCE_TO_SEVEN, "7c5d4c3c2c 7c6d4c3c2c KcQdJcTc8c Ac5d4c3c2c 2c2d3c4c5c 6c5d4c3c2c 7c5c4c3c2c"),
        (r.BADUGI, "Ac2d3h4s 2c3d4h5s KcQdJhTs Ac2d3h3s Ac2d4h5h Ac2d3d4d AcAdAhAs KcKdKhKs"),
        (r.BADUGI_ACE_HIGH, "2c3d4h5s KcQdJhTs Ac2d3h4s 2c3d4h4s"),
    ],
)
def test_the_order(ranking, best_first):
    strengths = [ranking.strength(parse_cards(hand)) for hand in best_first.split()]
    assert all(better > worse for better, worse in pairwise(strengths))


@pytest.mark.parametrize(
    ("ranking", "cards", "name", "played"),
    [
        (r.HIGH, "AsKsQsJsTs9s2c", "a royal flush", "AsKsQsJsTs"),
        (r.HIGH, "As2d3c4h5sKdKc", "a straight, five high", "5s4h3c2dAs"),
        (r.HIGH, "6s6d6c9h9s9d2c", "a full house, nines full of sixes", "9s9h9d6s6d"),
        (r.HIGH, "KsKd7c7h3s3dQc", "two pair, kings and sevens", "KsKd7h7cQc"),
        (r.HIGH, "2s2d2c2h3s3dQc", "four twos", "2s2h2d2cQc"),
        (r.ACE_TO_FIVE, "Ts7d7c4h2sAdKc", "10-7-4-2-A low", "Ts7d4h2sAd"),
        (r.BADUGI, "As2s3d4c", "three-card badugi, 4-3-A", "4c3dAs"),
    ],
)
def test_names_and_the_cards_that_play(ranking, cards, name, played):
    made = ranking.best(parse_cards(cards))
    assert (str(made), "".join(made.cards)) == (name, played)


@pytest.mark.parametrize("cards", ["9c4d3c2cAc", "8c8d3c2cAcKdQd"])
def test_no_low(cards):
    assert r.EIGHT_OR_BETTER.best(parse_cards(cards)) is None


@pytest.mark.parametrize(
    ("ranking", "deck"),
    [(r.HIGH, DECK), (r.HIGH, DECK[:20]), (r.SHORT_DECK_HIGH, SHORT_DECK), (r.ACE_TO_FIVE, DECK[:24])],
)
def test_seven_cards_are_as_strong_as_their_best_five(ranking, deck):
    random = Random(1)
    for _ in range(1000):
        cards = random.sample(deck, 7)
        assert ranking.strength(cards) == max(map(ranking.strength, combinations(cards, 5)))


@pytest.mark.parametrize("ranking", [r.HIGH, r.EIGHT_OR_BETTER])
def test_omaha_plays_exactly_two_and_three(ranking):
    random, award = Random(1), r.Award(ranking, r.TWO_AND_THREE)
    for _ in range(300):
        cards = random.sample(DECK, 10)
        fives = [two + three for two in combinations(cards[:5], 2) for three in combinations(cards[5:], 3)]
        assert award.strength(cards[:5], cards[5:]) == max(map(ranking.strength, fives))


@pytest.mark.parametrize(
    ("game", "hands", "board", "winners"),
    [
        ("holdem", ["As2s", "Ah3h"], "AdKcQd9c8h", [[0, 1]]),
        ("omaha", ["As2d3d4d", "9c9d5h6h"], "KsQsJs9s2c", [[1]]),
        ("omaha-hilo", ["AsAhKsKh", "2s3hQsQh"], "4c9dTc8dJd", [[0], []]),
        ("stud", ["AsAh2c3d7h9s", "KsKh2d3c7c9d"], "Kd", [[1]]),
        ("badacey", ["As2s3s4s5s", "2c3d4h6hKs"], "", [[0], [1]]),
    ],
)
def test_showdown(game, hands, board, winners):
    assert vabank.showdown(game, hands, board=board).winners == winners


@pytest.mark.parametrize(
    ("ranking", "winner", "loser", "why"),
    [
        (r.HIGH, "7c5c4c3c2c", "6c5d4c3c2c", "a flush beats a straight"),
        (r.HIGH, "KcKd4c3c2c", "QcQd4c3c2c", "kings beat queens"),
        (r.HIGH, "KcKd9c9d2c", "KhKs6c6dAc", "the second pair decides, and nines beat sixes"),
        (r.HIGH, "KcKdKh9d9c", "KcKdKh6c6d", "the pair decides, and nines beat sixes"),
        (r.HIGH, "KcKd9c9d3c", "KhKs9h9s2c", "the kicker decides, and the three beats the two"),
        (r.HIGH, "KcKd9c8d7c", "KhKs9h8s2c", "the third kicker decides, and the seven beats the two"),
        (r.HIGH, "6c5d4c3c2c", "5c4d3c2cAc", "the top card decides, and the six beats the five"),
        (
            r.DEUCE_TO_SEVEN,
            "8c6d4c3c2c",
            "8h7d4h3h2h",
            "the second card decides, and the six beats the seven",
        ),
        (r.DEUCE_TO_SEVEN, "Kc6d4c3c2c", "2h2d4h3h5h", "a low hand beats a pair"),
        (r.BADUGI, "KcQdJhTs", "Ac2d3h3s", "four cards that play beat three cards"),
    ],
)
def test_why_a_hand_wins(ranking, winner, loser, why):
    assert why_better(ranking.best(parse_cards(winner)), ranking.best(parse_cards(loser))) == why
