import pytest

from tests.table.evening import HOST, Evening, passive
from vabank.games.mixes import Leg
from vabank.play.events import Posted
from vabank.table import commands as c


def test_the_big_blind_moves_on_each_hand_and_the_small_follows():
    night = Evening(seats_taken="ABCD").reach_big_blind("A")
    assert [night.play().blinds() for _ in range(4)] == ["AB", "BC", "CD", "DA"]
    assert (night.dealt(), night.state.hand.button) == ("DABC", 2)


def test_the_small_blind_is_dead_when_the_big_has_left_and_then_the_button_is():
    night = Evening(seats_taken="ABCDE").reach_big_blind("C")
    night.do("C", c.Stand())
    assert (night.play().blinds(), night.dealt(), night.state.hand.button) == ("-D", "DEAB", 1)
    assert (night.play().blinds(), night.dealt(), night.state.hand.button) == ("DE", "DEAB", 2)


@pytest.mark.parametrize(("leaves", "blinds"), [("A", "CB"), ("B", "CA"), ("C", "BA")])
def test_nobody_pays_the_big_blind_twice_on_going_heads_up(leaves, blinds):
    night = Evening().reach_big_blind("C")
    night.do(leaves, c.Stand())
    assert night.deal().blinds() == blinds
    assert night.state.hand.button == night[blinds[0]].chair
    assert night.act() == blinds[0]


@pytest.mark.parametrize(("chair", "blinds"), [(1, ["BA", "AN", "NB"]), (3, ["BN", "NA", "AB"])])
def test_a_third_player_is_dealt_in_at_once(chair, blinds):
    night = Evening(seats_taken="A.B").reach_big_blind("B")
    night.do("N", c.Sit("N", chair))
    assert [night.play().blinds() for _ in blinds] == blinds


def test_a_newcomer_waits_only_between_the_button_and_the_big_blind():
    night = Evening(seats_taken="A.B.C.D").reach_big_blind("B")
    night.do("N", c.Sit("N", 1))
    night.do("O", c.Sit("O", 5))
    assert night.play().dealt() == "BCODA"
    assert night.play().dealt() == "CODANB"


def test_changing_chairs_does_not_bring_the_big_blind_twice():
    night = Evening(seats_taken="A.B").reach_big_blind("A")
    for person, command in [("A", c.Stand()), ("A", c.Sit("A", 1)), ("N", c.Sit("N", 0))]:
        night.do(person, command)
    assert night.play().blinds() == "-B"


def test_one_who_sits_out_is_passed_over_in_cash_but_pays_in_a_freezeout():
    for how, blinds in ("cash", "AC"), ("freezeout", "AB"):
        night = Evening(format=how).reach_big_blind("A")
        night.do("B", c.SitOut(True))
        assert night.deal().blinds() == blinds


@pytest.mark.parametrize("pause", ["razz", "ofc-classic", "pai-gow", "pai-gow-casino"])
def test_the_blinds_wait_during_a_game_that_has_none(pause):
    night = Evening("mix", "ABCD", legs=(Leg("holdem"), Leg(pause)), hands_per_game=1, stack=10**6)
    bigs = "".join(night.play().posted().get("big-blind", "") for _ in range(8))
    assert len(bigs) == 4
    assert bigs in "ABCDABC"


def test_the_button_waits_in_stud_and_moves_in_open_face():
    stud, open_face = Evening("stud"), Evening("ofc-pineapple", format="points")
    assert {(stud.play().dealt(), stud.state.hand.button) for _ in range(3)} == {("ABC", None)}
    assert "".join(open_face.play().dealt()[-1] for _ in range(4)) in "ABCABC"


@pytest.mark.parametrize("small_blind", [None, 5])
def test_triton_has_its_blind_on_the_button_unless_a_small_blind_is_set(small_blind):
    night = Evening("short-deck-triton", "ABCD", small_blind=small_blind).reach_big_blind("C")
    expected = ("BC", "BCDA", 0) if small_blind else ("-C", "DABC", 2)
    assert (night.blinds(), night.dealt(), night.state.hand.button) == expected


def test_a_straddle_is_posted_once_from_left_of_the_big_blind():
    night = Evening(seats_taken="ABCD", straddles=True).reach_big_blind("A")
    night.do("D", c.Straddle(True))
    assert [night.play().posted().get("straddle") for _ in range(6)] == [None, "D", None, None, None, None]
    assert Evening().refusal("A", c.Straddle(True)) == "no-straddles"


def test_a_bomb_pot_takes_an_ante_from_all_and_leaves_the_blinds_where_they_were():
    night = Evening(bomb_pot_blinds=3).reach_big_blind("A")
    night.do(HOST, c.BombPot())
    night.deal()
    assert [(event.what, event.amount) for event in night.events(Posted)] == [("ante", 60)] * 3
    assert len(night.table.view_of(night.state.turns[0]).board) == 3
    assert night.finish(passive).play().blinds() == "AB"


def test_the_button_moves_when_every_hand_is_a_bomb_pot():
    night = Evening(bomb_pot_every=1).play()
    assert "".join(night.play().dealt()[-1] for _ in range(4)) in "ABCABC"
    assert night.blinds() == "--"


@pytest.mark.parametrize(
    ("payer", "antes"),
    [("usual", []), ("each", [(0, 2), (1, 2), (2, 2)]), ("button", [(2, 6)]), ("big-blind", [(1, 20)])],
)
def test_each_style_of_ante(payer, antes):
    posted = Evening(ante_by=payer).deal().events(Posted)
    assert [(event.seat, event.amount) for event in posted if event.what == "ante"] == antes
