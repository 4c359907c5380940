import pytest

import vabank
from tests.betting.helpers import asked, call_down, play, posts, start, told

ACES_KINGS_QUEENS = "AsAh KsKh QsQh 2c7d9h Jc 3s"


def test_blinds_sit_left_of_the_button_and_the_big_one_has_the_option():
    hand = start("holdem", [200] * 4)
    assert posts(hand) == [(0, "small-blind", 5), (1, "big-blind", 10)]
    assert asked(hand) == (2, 10, (20, 200))
    assert asked(play(hand, "c c c")) == (1, 0, (20, 200))
    assert asked(play(hand, "c")) == (0, 0, (10, 190))


def test_heads_up_the_button_has_the_small_blind_and_opens_only_the_first_round():
    hand = start("holdem", [200, 200])
    assert posts(hand) == [(1, "small-blind", 5), (0, "big-blind", 10)]
    assert asked(hand)[0] == 1
    assert asked(play(hand, "c c"))[0] == 0


@pytest.mark.parametrize("players", [2, 4])
def test_triton_has_antes_and_one_blind_on_the_button(players):
    hand = start("short-deck-triton", [200] * players)
    assert posts(hand) == [*((seat, "ante", 1) for seat in range(players)), (players - 1, "big-blind", 10)]
    assert asked(hand) == (0, 10, (20, 199))


def test_short_deck_has_blinds_and_antes():
    assert [what for _, what, _ in posts(start("short-deck", [200] * 2))] == ["ante"] * 2 + [
        "small-blind",
        "big-blind",
    ]


@pytest.mark.parametrize(
    ("payer", "antes"), [("each", [(0, 2), (1, 2), (2, 2)]), ("button", [(2, 6)]), ("big-blind", [(1, 25)])]
)
def test_the_usual_ante_of_each_kind_is_no_part_of_the_bet(payer, antes):
    hand = start("holdem", [500] * 3, big_blind=25, ante_by=payer)
    assert [(seat, amount) for seat, what, amount in posts(hand) if what == "ante"] == antes
    assert asked(hand)[:2] == (2, 25)


def test_heads_up_antes_follow_the_button_and_the_big_blind():
    assert posts(start("holdem", [200, 200], ante_by="big-blind"))[-1] == (0, "ante", 10)
    assert posts(start("holdem", [200, 200], ante_by="button"))[-1] == (1, "ante", 2)


def test_forced_bets_round_down_to_at_least_one():
    assert {amount for *_, amount in posts(start("short-deck", [50, 50], big_blind=1))} == {1}
    hand = vabank.deal("stud", stacks=[50, 50], small_bet=13)
    assert (posts(hand)[0][2], asked(hand)[1]) == (2, 6)


def test_a_player_short_of_the_ante_wins_that_much_from_each():
    hand = call_down(start("holdem", [3, 200, 200], ante=8, deck=ACES_KINGS_QUEENS))
    assert hand.result.net == (6, 12, -18)


def test_an_ante_from_each_comes_before_the_blind():
    assert posts(start("holdem", [200, 12, 200], ante=8))[-1] == (1, "big-blind", 4)


def test_a_big_blind_ante_comes_after_the_blind():
    assert posts(start("holdem", [200, 12, 200], ante_by="big-blind"))[1:] == [
        (1, "big-blind", 10),
        (1, "ante", 2),
    ]


def test_a_dead_ante_goes_whole_to_the_main_pot():
    hand = call_down(start("holdem", [2, 200, 200], ante_by="big-blind", deck=ACES_KINGS_QUEENS))
    assert hand.result.net == (14, -4, -10)


def test_a_short_blind_does_not_lower_the_price():
    assert asked(start("holdem", [200, 3, 200])) == (2, 10, (20, 200))


def test_a_small_blind_that_covers_the_short_big_blind_is_not_asked():
    hand = start("holdem", [3, 200], deck="AsAh KsKh 2c7d9h Jc 3s")
    assert hand.result.net == (3, -3)


@pytest.mark.parametrize(("limit", "raise_to"), [("no", (40, 500)), ("pot", (40, 75)), ("fixed", (30, 30))])
def test_a_straddle_moves_the_opener_and_sets_the_raise(limit, raise_to):
    assert asked(start("holdem", [500] * 5, straddle=True, limit=limit)) == (3, 20, raise_to)


def test_a_straddle_is_live():
    assert asked(start("holdem", [500] * 4, "c c c", straddle=30)) == (2, 0, (60, 500))


def test_with_a_dead_small_blind_the_first_seat_has_the_big_one():
    hand = start("holdem", [200] * 3, dead_small_blind=True)
    assert (posts(hand), asked(hand)[0]) == ([(0, "big-blind", 10)], 1)


@pytest.mark.parametrize("game", ["holdem", "courchevel", "pineapple"])
def test_a_bomb_pot_has_no_blinds_and_starts_on_the_flop(game):
    hand = call_down(start(game, [200] * 3, bomb_pot=25), until="wager")
    assert posts(hand) == [(seat, "ante", 25) for seat in range(3)]
    assert (len(hand.view().board), asked(hand)[:2]) == (3, (0, 0))
    assert [pot.amount for pot in hand.view().pots] == [75]
    assert not told(hand, "called")


def test_a_post_is_live_and_changes_neither_the_price_nor_who_opens():
    hand = start("holdem", [200] * 5, posts=[3])
    assert posts(hand) == [(0, "small-blind", 5), (1, "big-blind", 10), (3, "post", 10)]
    assert asked(hand) == (2, 10, (20, 200))
    assert asked(play(hand, "f")) == (3, 0, (20, 200))
    assert asked(play(hand, "c 45 f f")) == (3, 35, (80, 200))
    assert play(hand, "f").result.net == (-5, -10, 0, -10, 25)


def test_a_post_is_part_of_the_pot_and_no_bet_towards_the_cap():
    assert asked(start("omaha", [200] * 5, posts=[3, 4])) == (2, 10, (20, 55))
    assert asked(start("holdem", [200] * 5, "20 30", limit="fixed", posts=[3, 4])) == (4, 20, (40, 40))


def test_a_short_post_is_all_in_for_what_it_has():
    hand = call_down(start("holdem", [200, 200, 4], posts=[2], deck="KsKh QsQh AsAh 2c7d9h Jc 3s"))
    assert hand.result.net == (2, -10, 8)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"posts": [1]}, "seat 1 posts a blind already"),
        ({"posts": [2, 2]}, "seat 2 posts a blind already"),
        ({"posts": [2], "straddle": True}, "seat 2 posts a blind already"),
        ({"posts": [4]}, "no seat 4"),
        ({"posts": 2}, "a list of seats"),
        ({"posts": ["2"]}, "whole number"),
        ({"posts": [2], "bomb_pot": 5}, "no posts"),
        ({"dead_small_blind": "no"}, "True or False"),
        ({"dead_small_blind": 5}, "True or False"),
    ],
)
def test_a_post_or_a_dead_blind_that_cannot_be_is_refused(terms, cause):
    with pytest.raises(vabank.Impossible, match=cause):
        start("holdem", [200] * 4, **terms)
