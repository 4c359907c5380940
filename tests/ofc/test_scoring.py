from random import Random

import pytest

from tests import brute_force
from tests.ofc.helpers import PLAIN, QUEENS
from vabank import Impossible, Malformed, score_ofc
from vabank.cards import DECK, RANKS


def alone(layout, game="ofc-pineapple", **options):
    return score_ofc(game, [layout], **options)


@pytest.mark.parametrize(
    ("layout", "fouled"),
    [
        (QUEENS, False),
        ("QsQdAc / QhQcKd7s2h / 8c8d8hJs3c", True),
        ("AsKd5c / AhKc4d3s2h / 8c8d8hJs3c", True),
        ("2c3d4h / 5c6d7h8s9c / 5d6h7s8c9d", False),
        ("2c3d4h / 6c7d8h9sTc / 5d6h7s8c9d", True),
        ("2c3d4h / KcKd9h7s4c / KhKs9c7d3c", True),
        ("2c2d2h / AcAdKhKs4c / 9c9d9hJs3c", True),
        ("AhKhQh / 2c2d5h6s7c / 9c9d9hJs3c", False),
    ],
)
def test_a_foul_is_a_row_strictly_stronger_than_the_one_below(layout, fouled):
    assert alone(layout).fouled == [fouled]


def test_rows_scoop_and_royalties_add_up_pair_by_pair():
    found = score_ofc("ofc-classic", [QUEENS, PLAIN, "2d2s3h / 4c4s7d9hJd / 5h6d7h8s9c"])
    assert [(p.seat, p.against, p.rows, p.scoop, p.royalties, p.points) for p in found.pairs] == [
        (0, 1, (1, 1, 1), 3, 7, 13),
        (0, 2, (1, 1, -1), 0, 5, 6),
        (1, 2, (-1, 0, -1), 0, -2, -4),
    ]
    assert (found.points, found.royalties) == ([19, -17, -2], [7, 0, 2])


def test_a_foul_loses_six_and_the_royalties_and_earns_nothing():
    fouls = ["AsAdAc / KhKd9c7s2d / 6s6d5s5h4s", "2c3d6h / 4d4h7c9dJc / TcJdAhKs6c"]
    found = score_ofc("ofc-classic", [*fouls, QUEENS])
    assert (found.points, found.royalties) == ([-13, -13, 26], [0, 0, 7])
    assert (found.fantasyland, found.stays) == ([0, 0, 13], [False] * 3)
    assert (found.pairs[0].rows, found.pairs[0].points) == ((0, 0, 0), 0)


@pytest.mark.parametrize(("rank", "pair", "trips"), [(r, max(0, n - 3), n + 10) for n, r in enumerate(RANKS)])
def test_top_royalties(rank, pair, trips):
    below, kicker = "2s3s4s5s6s / 7s8s9sTsJs", "3c" if rank == "2" else "2c"
    assert alone(f"{rank}d{rank}h{kicker} / {below}").rows[0][0].royalty == pair
    assert alone(f"{rank}d{rank}h{rank}c / {below}").rows[0][0].royalty == trips


@pytest.mark.parametrize(
    ("row", "middle", "bottom"),
    [
        ("AcAdKcKdQc", 0, 0),
        ("2c2d2h3c4c", 2, 0),
        ("AcAdAhKcQc", 2, 0),
        ("Ac2d3c4c5c", 4, 2),
        ("AcKdQcJcTc", 4, 2),
        ("7c5c4c3c2c", 8, 4),
        ("AcKcQcJc9c", 8, 4),
        ("2c2d2h3c3d", 12, 6),
        ("AcAdAhKcKd", 12, 6),
        ("2c2d2h2s3c", 20, 10),
        ("Ac2c3c4c5c", 30, 15),
        ("KcQcJcTc9c", 30, 15),
        ("AcKcQcJcTc", 50, 25),
    ],
)
def test_middle_and_bottom_royalties(row, middle, bottom):
    assert alone(f"6h7h8h / {row} / AsKsQsJsTs").royalties == [middle + 25]
    assert alone(f"6h7h8h / 6s7s8s9sJh / {row}").royalties == [bottom]


@pytest.mark.parametrize(
    ("middle", "royalty"),
    [
        ("7c5d4h3s2c", 8),
        ("7c6d4h3s2c", 4),
        ("7c6d5h4s2c", 4),
        ("8c5d4h3s2c", 2),
        ("8c7d6h5s3c", 2),
        ("9c5d4h3s2c", 1),
        ("9c8d7h6s4c", 1),
        ("Tc5d4h3s2c", 0),
        ("Tc9d8h7s5c", 0),
        ("Jc5d4h3s2c", None),
        ("Ac5d4h3s2c", None),
        ("6c5d4h3s2c", None),
        ("7c5c4c3c2c", None),
        ("2d5d4h3s2c", None),
    ],
)
def test_the_low_middle_must_qualify(middle, royalty):
    found = alone(f"JsQs2h / {middle} / KhKdQhQd9h", "ofc-27")
    assert (found.fouled, found.royalties) == ([royalty is None], [royalty or 0])


def test_in_deuce_to_seven_the_lower_middle_wins_and_the_top_may_not_beat_the_bottom():
    hands = ["AcAd3c / 8c7d4h3s6c / TcTd9c9dKh", "AhAs3d / 8d7h4s3h5d / ThTs9hQsKs"]
    assert score_ofc("ofc-27", hands).fouled == [False, True]
    hands[1] = "2h2s3d / 8d7h4s3h5d / ThTs9hQsKs"
    assert score_ofc("ofc-27", hands).pairs[0].rows == (1, -1, 1)


@pytest.mark.parametrize(
    ("layout", "names", "jokers"),
    [
        ("KcJkKd / KhKsAc6d4h / 9c9d9hJs3c", "KKA KKA64 999J3", [("As",), (), ()]),
        ("2c3d5h / 6c6d6hKsKd / 9c9d9h9sJk", "532 666KK 9999A", [(), (), ("As",)]),
        ("2c3d5h / JkKh9h4h2h / QcJc9c4c3c", "532 KK942 QJ943", [(), ("Ks",), ()]),
        ("2c3d5h / JkKh9h4h2h / KcJc9c4c3c", "532 KJ942 KJ943", [(), ("Jh",), ()]),
        ("2c3d5h / 6c6d7hKsKd / JkJkQhJhTh", "532 KK667 AKQJT", [(), (), ("Ah", "Kh")]),
        ("JkJk4c / QcQd9h7s2d / 8c8d8hJs3c", "QQ4 QQ972 888J3", [("Qs", "Qh"), (), ()]),
        ("JkAc4c / Jk9d9h7s2d / TcTd8h8s3c", "AA4 99772 TT883", [("As",), ("7h",), ()]),
    ],
)
def test_jokers_take_the_best_value_that_does_not_foul(layout, names, jokers):
    (rows,) = alone(layout, "ofc-jokers").rows
    assert " ".join(row.made.ranks for row in rows) == names
    assert [row.jokers for row in rows] == jokers


@pytest.mark.parametrize("hands", [300, pytest.param(20000, marks=pytest.mark.exhaustive)])
def test_jokers_against_brute_force(hands):
    random, clean = Random(hands), 0
    decks = [DECK, DECK[-20:], DECK[:16] + DECK[-4:], DECK[::2], DECK[3::4] + DECK[:3]]
    for number in range(hands):
        jokers = 1 + number % 2
        cards = random.sample([*random.sample(decks[number % 5], 13 - jokers), *["Jk"] * jokers], 13)
        rows = [cards[:3], cards[3:8], cards[8:]]
        found, wanted = score_ofc("ofc-jokers", [rows]), brute_force.open_face(rows)
        assert found.fouled == [wanted is None]
        if wanted:
            clean += 1
            scores = zip(rows, found.rows[0], strict=True)
            played = [{*row, *score.jokers} - {"Jk"} for row, score in scores]
            assert tuple(map(brute_force.value, played)) == wanted
    assert clean > hands / 5


def test_reads_hands_as_people_type_them():
    typed = [
        "q♠ q♦ 5♣\nQH,QC,5D,3S,2H\n8c 8d 8h В♠ 3c\n",
        [["2c", "3d", "6h"], "4d4h7c9dJc", "10c 10d Ah Ks 6c"],
    ]
    assert score_ofc("OFC Classic", typed).points == [13, -13]


@pytest.mark.parametrize(
    ("game", "hands", "error", "reason"),
    [
        ("holdem", [PLAIN], Impossible, "not an open-face game"),
        ("ofc-classic", PLAIN, Impossible, "hands is a list"),
        ("ofc-classic", [], Impossible, "1 to 4 hands"),
        ("ofc-classic", [PLAIN] * 5, Impossible, "1 to 4 hands"),
        ("ofc-classic", [PLAIN, PLAIN], Impossible, "2c is used twice"),
        ("ofc-classic", ["2c3d6h / 4d4h7c9dJc"], Impossible, "top / middle / bottom"),
        ("ofc-classic", ["TcTdAhKs6c / 4d4h7c9dJc / 2c3d6h"], Impossible, "top row holds 3"),
        ("ofc-classic", [PLAIN.replace("2c", "Jk")], Impossible, "has no Jk"),
        ("ofc-jokers", [PLAIN.replace("2c3d6h", "JkJkJk")], Impossible, "Jk is used 3 times"),
        ("ofc-classic", [PLAIN.replace("2c", "??")], Impossible, "must be known"),
        ("ofc-classic", [PLAIN.replace("2c", "1c")], Malformed, "no rank"),
    ],
)
def test_refusals(game, hands, error, reason):
    with pytest.raises(error, match=reason):
        score_ofc(game, hands)
