import pytest

from tests.table.evening import HOST, Evening, passive
from vabank.games.mixes import Leg
from vabank.play.events import Posted
from vabank.table import commands as c

WAYS_OUT = {"sits out": (c.SitOut(True), c.SitOut(False)), "leaves": (c.Stand(), c.Sit("D"))}


def d_misses_the_blind(way="sits out", seats_taken="ABCDEF", **settings):
    """D comes back after the hand in which the small blind would have been theirs too."""
    night = Evening(seats_taken=seats_taken, **settings).reach_big_blind("C")
    out, back = WAYS_OUT[way]
    night.do("D", out)
    night.play().play().do("D", back)
    return night


def posted_by(night, name):
    return [(one.what, one.amount) for one in night.events(Posted) if night.dealt()[one.seat] == name]


@pytest.mark.parametrize("way", WAYS_OUT)
def test_one_whom_the_big_blind_passed_posts_and_still_pays_the_next(way):
    night = d_misses_the_blind(way)
    assert [posted_by(night.play(), "D") for _ in range(5)] == [
        [("post", 20)],
        [],
        [],
        [("big-blind", 20)],
        [("small-blind", 10)],
    ]


def test_one_who_posts_acts_in_turn_and_may_check():
    night = d_misses_the_blind().deal()
    assert [night.act(passive) for _ in range(2)] == ["B", "C"]
    prompt = night.table.prompt_of(night.state.turns[0])
    assert (prompt.call, prompt.raise_to[0], night.act(passive)) == (0, 40, "D")


def test_sitting_out_under_the_gun_saves_nothing():
    night, paid = Evening(seats_taken="ABCDEF", stack=10**6).reach_big_blind("B"), 0
    for _ in range(30):
        big = night.play().posted()["big-blind"]
        paid += sum(amount for _, amount in posted_by(night, "D"))
        night.do("D", c.SitOut(big == "C"))
    assert paid >= 20 * (night["D"].hands // 5)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_one_who_is_back_before_the_big_blind_owes_nothing(way):
    night = Evening(seats_taken="ABCDEF").reach_big_blind("A")
    out, back = WAYS_OUT[way]
    night.do("D", out)
    night.play().do("D", back)
    assert [posted_by(night.play(), "D") for _ in range(2)] == [[], [("big-blind", 20)]]


def test_one_who_waits_comes_in_as_the_big_blind():
    night = d_misses_the_blind()
    night.do("D", c.WaitForBlind(True))
    assert ["D" in night.play().dealt() for _ in range(3)] == [False] * 3
    assert posted_by(night.play(), "D") == [("big-blind", 20)]
    assert (night["D"].owes_blind, night["D"].waits_for_blind) == (False, False)


def test_one_who_owes_nothing_is_not_kept_waiting():
    night = Evening().play()
    night.do("B", c.WaitForBlind(True))
    assert "B" in night.play().dealt()


@pytest.mark.parametrize("waits", [False, True])
def test_nothing_is_owed_heads_up(waits):
    night = d_misses_the_blind()
    night.do("D", c.WaitForBlind(waits))
    for person in "BCEF":
        night.do(person, c.Stand())
    assert night.play().blinds() == "DA"
    assert "post" not in night.posted()
    assert not night["D"].owes_blind


def test_a_hand_without_blinds_takes_no_post_and_the_debt_waits():
    night = d_misses_the_blind()
    night.do(HOST, c.BombPot())
    assert posted_by(night.play(), "D") == [("ante", 40)]
    assert posted_by(night.play(), "D") == [("post", 20)]


def test_no_blind_passes_anyone_during_stud():
    night = Evening("mix", "ABCD", legs=(Leg("razz"), Leg("holdem")), hands_per_game=5)
    night.do("D", c.SitOut(True))
    for _ in range(5):
        night.play()
    assert not night["D"].owes_blind


def test_a_straddle_counts_as_the_post():
    night = Evening(seats_taken="ABCDEF", straddles=True).reach_big_blind("C")
    night.do("D", c.SitOut(True))
    night.reach_big_blind("B").do("D", c.SitOut(False))
    night.do("D", c.Straddle(True))
    assert posted_by(night.play(), "D") == [("straddle", 40)]


@pytest.mark.parametrize(("chair", "owes"), [(3, False), (5, False), (7, True), (9, True)])
def test_moving_behind_other_players_is_missing_the_blind(chair, owes):
    night = Evening(seats_taken="ABC.D.E.F").reach_big_blind("C")
    night.do("D", c.Stand())
    night.do("D", c.Sit("D", chair))
    assert ("post" in night.play().posted()) == owes


def test_a_newcomer_posts_nothing():
    night = Evening(seats_taken="ABCD.F").reach_big_blind("A")
    night.do("N", c.Sit("N", 4))
    assert posted_by(night.play(), "N") == []
    assert "N" in night.dealt()
