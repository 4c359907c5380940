"""The names that a frame gives to hands."""

import json

import pytest

from tests.betting.helpers import call_down, play, start, stud_deck
from vabank import Choose
from vabank.play.view import View
from vabank.server.updates import frames


def named(hand, key="made"):
    frame = json.loads(frames.show(View(0), hand.events, 0))
    return [[(made["category"], made["ranks"]) for made in halves] for halves in frame[key]]


@pytest.mark.parametrize(
    ("own", "flop", "made"),
    [("QhTsTc", "Qc2hTh", ("trips", "TTTQ2")), ("AhKhQh", "2h7h9c", ("high-card", "AK972"))],
)
def test_a_card_that_must_still_be_thrown_does_not_play(own, flop, made):
    hand = start("crazy-pineapple", [200, 200], "c c", deck=f"{own} 3c4c5d {flop}")
    assert named(hand) == [[made], []]


def test_three_of_a_rank_are_a_pair_before_the_throw():
    assert named(start("pineapple", [200, 200], deck="AsAhAd"))[0] == [("pair", "AA")]


def test_each_board_has_its_own_names():
    hand = start("holdem", [200, 200], deck="AsAh KsKh 2c7d9h Jc 3s Kd4c4d 8s 2h", run_it_twice=True)
    assert named(hand, "second_made") == []
    play(hand, "200 c")
    for seat in 0, 1:
        hand.act(seat, Choose("twice"))
    assert named(call_down(hand)) == [[("pair", "AAJ97")], [("pair", "KKJ97")]]
    assert named(hand, "second_made") == [[("two-pair", "AA44K")], [("full-house", "KKK44")]]


def test_odds_are_asked_for_from_an_all_in_until_the_last_card():
    hand = start("stud", [20, 20, 200], "b 19 c f", limit="no", deck=stud_deck("AsAhKs", "KdKhQc", "2c3c4d"))
    view, asked = View(2), []
    for event in hand.events:
        asked.append(json.loads(frames.show(view, [event], 0))["all_in"])
    first = next(filter(None, asked))
    assert first == {
        "game": "stud",
        "seats": [0, 1],
        "hands": ["AsAhKs", "KdKhQc"],
        "board": "",
        "second_board": None,
        "dead": "4d",
    }
    assert asked[[event.kind for event in hand.events].index("awarded") - 1] is None
