import pytest

import vabank
from tests.ofc.helpers import PLAIN, QUEENS, move, scripted
from vabank.games import name_rows, preview


def draft(hand, layout, seat=0):
    return preview(hand.view(seat), hand.prompts()[seat], layout)


def named(rows):
    return [(str(row.made) if row.made else None, row.royalty) for row in rows]


def after(turns, game, layouts):
    hand = scripted(game, layouts)
    for _ in range(turns):
        for seat, layout in enumerate(layouts):
            move(hand, seat, layout)
    return hand


def test_rows_are_named_as_they_fill():
    hand = vabank.deal("ofc-progressive", players=2, deck="KsKd5c5d5h")
    assert named(draft(hand, " / / ").rows) == [(None, 0)] * 3
    found = draft(hand, "KsKd / 5c5d / ")
    assert named(found.rows) == [("a pair of kings", 8), ("a pair of fives", 0), (None, 0)]
    assert (found.foul, found.complete, found.allowed, found.fantasyland) == (False, False, False, 15)
    found = draft(hand, "KsKd / 5c5d5h / ")
    assert (found.complete, found.allowed, found.royalties) == (True, True, 10)
    hand.act(0, vabank.Arrange("KsKd / 5c5d5h / "))
    assert name_rows(hand.view(), 0) == name_rows(hand.view(1), 0) == found.rows


def test_a_joker_steps_down_under_a_full_row_but_not_under_one_that_can_grow():
    hand = vabank.deal("ofc-jokers", players=2, deck="JkKsKd9c9d8h7s4c2c3d3h3s5c6d", fantasyland=[14, 0])
    assert draft(hand, "JkKsKd / 9c9d / ").rows[0].jokers == ("Kh",)
    found = draft(hand, "JkKsKd / 9c9d3d3h2c / ")
    assert (found.rows[0].jokers, found.rows[0].royalty) == (("As",), 8)


def test_an_unfinished_low_earns_nothing_yet_and_a_jack_or_a_pair_fouls_it():
    hand = vabank.deal("ofc-27", players=2, deck="2c3d4hJs2d")
    found = draft(hand, " / 2c3d4h / ")
    assert (found.royalties, found.fantasyland, found.foul) == (0, 0, False)
    assert draft(hand, " / Js / ").foul
    assert draft(hand, " / 2c2d / ").foul


def test_a_certain_foul_is_warned_of_but_allowed():
    hand = vabank.deal("ofc-pineapple", players=2, deck="AsAd2c7d9h 3c4c5c6c8c Js3s4d")
    hand.act(0, vabank.Arrange("AsAd / / 2c7d9h"))
    hand.act(1, hand.prompts()[1].default)
    assert not draft(hand, "AsAd / Js3s / 2c7d9h").foul
    found = draft(hand, "AsAd / Js / 2c7d9h3s")
    assert (found.foul, found.allowed, found.royalties, found.fantasyland) == (True, True, 0, 0)
    hand.act(0, vabank.Arrange("AsAd / Js / 2c7d9h3s"))


@pytest.mark.parametrize(
    ("theirs", "foul"), [("3c4c5c6cKh", False), ("3c4c5cKhKc", False), ("KsKhKc3c4c", True)]
)
def test_outs_that_lie_in_other_rows_are_dead(theirs, foul):
    hand = vabank.deal("ofc-pineapple", players=2, deck=f"{theirs} QsQd2h7dKd 5d6d8d 9hJs4h")
    hand.act(0, hand.prompts()[0].default)
    hand.act(1, vabank.Arrange("QsQd / 2h7dKd / "))
    hand.act(0, hand.prompts()[0].default)
    assert draft(hand, "QsQd / 2h7dKd9h / Js", seat=1).foul == foul


def test_the_cards_in_hand_must_be_set_on_the_last_turn():
    hand = after(4, "ofc-pineapple", ["QsQd5c / QhQc5d3s2h / 8c8d9hTs3c", PLAIN])
    assert hand.prompts()[0].cards[:2] == ("Ts", "3c")
    assert draft(hand, "QsQd5c / QhQc5d3s2h / 8c8d9h").foul
    assert not draft(after(4, "ofc-pineapple", [QUEENS, PLAIN]), "QsQd5c / QhQc5d3s2h / 8c8d8h").foul


@pytest.mark.parametrize(
    ("terms", "cards"),
    [({}, 0), ({"middle_stay": True}, 16), ({"middle_stay": True, "streak": [2, 0]}, 0)],
)
def test_inside_fantasyland_the_preview_knows_the_tables_rules(terms, cards):
    layout = "2c3d5h / 6c6d6hKsKd / 9c9d9hAsAd"
    hand = scripted(
        "ofc-ultimate", [layout, "2d3h5s / 7c7d8hQsJd / TcTdThAcKh"], fantasyland=[16, 0], **terms
    )
    assert draft(hand, layout).fantasyland == cards
    assert draft(hand, "2c3d5h / 9c9d9hAsAd / 6c6d6hKsKd").foul


def test_an_extra_hand_promises_no_entry():
    hand = vabank.deal("ofc-pineapple", players=2, deck="KsKd", new_entries=False)
    assert draft(hand, "KsKd / / ").fantasyland == 0


@pytest.mark.parametrize(
    ("layout", "code"), [("As / / ", "not-held"), ("2c3c4c5c / / ", "row-full"), ("2c / 3c", "row-count")]
)
def test_an_impossible_draft_is_refused(layout, code):
    with pytest.raises(vabank.IllegalAction) as refusal:
        draft(vabank.deal("ofc-classic", players=2, deck="2c3c4c5c6c"), layout)
    assert refusal.value.code == code


def test_the_casino_preview_says_when_the_front_outranks_the_back():
    hand = vabank.deal("pai-gow-casino", stacks=[100], deck="JkAsKd9h7s4c2d")
    hand.act(0, vabank.Choose(10))
    found = draft(hand, "JkAs / Kd9h7s4c2d")
    assert (found.foul, found.complete, found.allowed, found.rows[0].jokers) == (True, True, False, ("Ah",))
    assert draft(hand, "Kd9h / JkAs7s4c2d").allowed
    assert not draft(hand, "Kd9h / 2d").foul
    assert draft(hand, "JkAs / 2d").foul


def test_a_game_without_rows_has_none_to_name():
    assert name_rows(vabank.deal("holdem", stacks=[9, 9]).view(), 0) == ()
