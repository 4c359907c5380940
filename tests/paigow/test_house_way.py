from random import Random

import pytest

from tests import brute_force
from vabank import GAMES
from vabank.cards import DECK, parse_cards
from vabank.paigow.house_way import house_way

RANKING = GAMES["pai-gow-casino"].ranking

LINES = {
    "five aces": [("AsAhAdAcJk QsQh", "AA"), ("AsAhAdAcJk KsKh", "KK"), ("AsAhAdAcJk Ks2h", "AA")],
    "quads with a pair or trips": [("AsAhAdAc 2s2h Kd", "22"), ("3s3h3d3c KsKhKd", "KK")],
    "four aces split": [("AsAhAdAc KsQh2d", "AA"), ("AsAhAdJk 9s7h2d", "AA")],
    "high quads": [("JsJhJdJc As7h2d", "A7"), ("JsJhJdJc Ks7h2d", "JJ"), ("KsKhKdKc Jk7h2d", "A7")],
    "middle quads": [("7s7h7d7c Ks9h2d", "K9"), ("TsThTdTc Ks9h2d", "K9"), ("7s7h7d7c Qs9h2d", "77")],
    "low quads": [("6s6h6d6c 4s3h2d", "43"), ("2s2h2d2c 5s4h3d", "54")],
    "two trips": [("9s9h9d 4s4h4d Ac", "99"), ("AsAhJk KsKhKd 2c", "AA")],
    "full house": [
        ("4s4h4d KsKh 9c2d", "KK"),
        ("9s9h9d 3s3h AcKd", "33"),
        ("9s9h9d 2s2h AcKd", "AK"),
        ("9s9h9d 2s2h JkKd", "AK"),
        ("9s9h9d 2s2h AcQd", "22"),
        ("9s9h9d 2s2h 5c5d", "55"),
    ],
    "three pair": [("9s9h 5s5h 2c2d Ad", "99"), ("AsJk 5s5h 4c4d 3d", "AA")],
    "low with low": [("6s6h 2s2h Kd9c8d", "K9"), ("6s6h 2s2h Qd9c8d", "22")],
    "low with mid": [("TsTh 6s6h Kd9c3d", "K9"), ("7s7h 2s2h Qd9c4d", "22")],
    "low with high": [("JsJh 6s6h Ad9c3d", "A9"), ("JsJh 6s6h Kd9c3d", "66"), ("KsKh 2s2h Jk9c7d", "A9")],
    "mid with mid": [("TsTh 7s7h Ad4c3d", "A4"), ("8s8h 7s7h Kd4c3d", "77")],
    "higher two pair": [("JsJh 7s7h Ad4c3d", "77"), ("KsKh QsQh Ad4c3d", "QQ"), ("AsAh 2s2h KdQc7d", "22")],
    "two pair come before a straight": [("5s5h 6s6h 7d8c9d", "55")],
    "straight or flush": [
        ("3s4h5d6c7s8h9d", "98"),
        ("AhKh9h7h4h3h2h", "AK"),
        ("5s6h7d8c9s9hKd", "K9"),
        ("5s6h7d8c9s9h9d", "99"),
        ("5h6h7h8h9hTsKh", "KT"),
        ("Jk6h7d8c9sKh2d", "K2"),
        ("Jk5h6d7c8s9h2d", "A2"),
        ("Jk9h7h4h2hAsKd", "AK"),
    ],
    "trips": [("KsKhKd 9c7d4s2h", "97"), ("AsAhAd 9c7d4s2h", "A9"), ("AsAhJk 9c7d6s2h", "A9")],
    "one pair": [("2s2h AdKc9d7s4h", "AK"), ("AsJk Kd9c7d6s2h", "K9")],
    "nothing": [("AsQh9d7c5s3h2d", "Q9"), ("JkQh9d7c6s3h2d", "Q9")],
}


@pytest.mark.parametrize(
    ("cards", "front"), [pytest.param(*case, id=line) for line, cases in LINES.items() for case in cases]
)
def test_each_line(cards, front):
    assert RANKING.best(house_way(RANKING, parse_cards(cards))[0]).ranks == front


@pytest.mark.parametrize(
    ("cards", "back"),
    [("9s9hKd2h4h6hJh", "flush"), ("5h6h7h8h9h9s9d", "straight-flush"), ("AsAhAdAcJkKs2h", "trips")],
)
def test_of_equal_fronts_it_takes_the_best_back(cards, back):
    assert RANKING.best(house_way(RANKING, parse_cards(cards))[1]).category == back


def test_it_never_fouls():
    random = Random(1)
    for number in range(1500):
        cards = random.sample([*(DECK, DECK[-16:], DECK[:12] + DECK[-4:])[number % 3], "Jk"], 7)
        front, back = house_way(RANKING, cards)
        assert sorted(front + back) == sorted(cards)
        assert len(front) == 2
        assert brute_force.pai_gow(front, casino=True) <= brute_force.pai_gow(back, casino=True)
