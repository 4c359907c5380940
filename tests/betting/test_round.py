import numpy as np
import pytest

from tests.betting.helpers import asked, call_down, play, start, told
from vabank import Call, Fold, IllegalAction, RaiseTo


def why_no_raise(hand):
    ((_, prompt),) = hand.prompts().items()
    return prompt.no_raise


class TestNoLimit:
    def test_a_raise_adds_at_least_the_largest_raise(self):
        assert asked(start("holdem", [500] * 4, "45")) == (3, 45, (80, 500))

    def test_a_new_round_starts_from_the_big_blind_again(self):
        assert asked(start("holdem", [500] * 2, "100 c")) == (0, 0, (10, 400))

    def test_all_in_for_less_than_a_raise_or_a_call(self):
        assert asked(start("holdem", [500, 500, 500, 60], "45")) == (3, 45, (60, 60))
        assert asked(start("holdem", [500, 500, 500, 30], "45")) == (3, 30, None)

    def test_a_short_all_in_is_open_to_those_yet_to_act_and_closed_to_the_rest(self):
        hand = start("holdem", [500, 500, 500, 60], "45 60")
        assert asked(hand) == (0, 55, (95, 500))
        assert asked(play(hand, "c c")) == (2, 15, None)
        assert why_no_raise(hand) == "not-reopened"

    def test_short_all_ins_add_up_player_by_player(self):
        hand = start("holdem", [500, 500, 500, 60, 500, 80], "45 60 c 80 f f")
        assert asked(hand) == (2, 35, (115, 500))
        assert asked(play(hand, "c")) == (4, 20, None)

    def test_a_check_counts_as_having_acted(self):
        hand = start("holdem", [500, 16, 500], "c c c  c 6")
        assert asked(hand) == (2, 6, (16, 490))
        assert asked(play(hand, "c")) == (0, 6, None)

    def test_no_raise_where_no_opponent_could_put_in_more(self):
        hand = start("holdem", [500, 40, 50], "50")
        assert (asked(hand), why_no_raise(hand)) == ((0, 45, None), "unopposed")

    def test_an_uncalled_bet_goes_back(self):
        hand = start("holdem", [500] * 3, "80 f f")
        assert [(event.seat, event.amount) for event in told(hand, "returned")] == [(2, 70)]
        assert hand.result.net == (-5, -10, 15)


class TestPotLimit:
    def test_the_most_is_the_bet_the_middle_and_the_call(self):
        hand = start("omaha", [1000] * 4)
        assert asked(hand) == (2, 10, (20, 35))
        assert asked(play(hand, "35")) == (3, 35, (60, 120))
        assert asked(play(hand, "f")) == (0, 30, (60, 115))

    def test_antes_count(self):
        assert asked(start("omaha", [1000] * 4, ante=2))[2] == (20, 43)

    def test_short_blinds_count_as_whole_in_the_first_round_only(self):
        hand = start("omaha", [2, 3, 1000, 1000])
        assert asked(hand)[2] == (20, 35)
        assert asked(play(hand, "c c"))[2] == (10, 25)

    def test_the_least_bet_is_allowed_above_the_pot(self):
        assert asked(start("omaha", [100, 100], bomb_pot=1))[2] == (10, 10)


class TestFixedLimit:
    @pytest.mark.parametrize(
        ("game", "bets"),
        [
            ("holdem", [10, 10, 20, 20]),
            ("stud", [10, 10, 20, 20, 20]),
            ("stud5", [10, 10, 20, 20]),
            ("draw", [10, 20]),
            ("badugi", [10, 10, 20, 20]),
        ],
    )
    def test_when_the_bet_doubles(self, game, bets):
        hand, steps = start(game, [500, 500], limit="fixed"), {}
        while prompts := hand.prompts():
            ((seat, prompt),) = prompts.items()
            if prompt.kind == "wager":
                steps.setdefault(hand.view().street, prompt.raise_to[0] - prompt.price)
            hand.act(seat, Call() if prompt.kind == "wager" else prompt.default)
        assert list(steps.values()) == bets

    @pytest.mark.parametrize(("cap", "moves"), [({}, "20 30 40"), ({"cap": 5}, "20 30 40 50")])
    def test_the_cap_counts_the_big_blind(self, cap, moves):
        assert why_no_raise(start("holdem", [500] * 2, moves, limit="fixed", **cap)) == "capped"

    def test_after_the_first_round_the_cap_counts_the_opening_bet(self):
        hand = start("holdem", [500] * 2, "c c  10 20 30", limit="fixed")
        assert asked(hand)[2] == (40, 40)
        assert why_no_raise(play(hand, "40")) == "capped"

    def test_no_cap(self):
        assert asked(start("holdem", [500] * 2, "20 30 40 50 60", limit="fixed", cap=None))[2] == (70, 70)

    def test_half_a_bet_is_a_full_one(self):
        assert asked(start("holdem", [500, 15, 500], "c c c  c 5 c", limit="fixed")) == (0, 5, (15, 15))

    def test_less_may_be_completed_but_does_not_reopen(self):
        hand = start("holdem", [500, 14, 500], "c c c  c 4", limit="fixed")
        assert asked(hand) == (2, 4, (10, 10))
        assert asked(play(hand, "c")) == (0, 4, None)

    def test_completing_reopens(self):
        assert asked(start("holdem", [500, 24, 500], "c c c  10 14 20", limit="fixed")) == (0, 10, (30, 30))


def test_numpy_integers_are_taken_and_not_kept():
    hand = start("holdem", [np.int64(9999)] * 2)
    hand.act(np.int64(1), RaiseTo(np.int64(7777)))
    assert (type(hand.events[-1].seat), type(hand.events[-1].to)) == (int, int)


class TestRefusals:
    @pytest.mark.parametrize(
        ("seat", "action", "message"),
        [
            (0, Call(), "it is the turn of seat 2"),
            (7, Call(), "there is no seat 7"),
            (True, Call(), "there is no seat True"),
            (2, RaiseTo(19), "between 20 and 200, not 19"),
            (2, RaiseTo(201), "between 20 and 200, not 201"),
            (2, RaiseTo(20.0), "whole numbers"),
            (2, "call", "asked to bet"),
        ],
    )
    def test_name_the_cause_and_change_nothing(self, seat, action, message):
        hand = start("holdem", [200] * 3)
        with pytest.raises(IllegalAction, match=message):
            hand.act(seat, action)
        untouched = start("holdem", [200] * 3)
        assert (hand.events, hand.prompts()) == (untouched.events, untouched.prompts())

    def test_nobody_acts_after_the_hand(self):
        with pytest.raises(IllegalAction, match="the hand is over"):
            call_down(start("holdem", [200] * 2)).act(0, Call())

    def test_only_a_leaving_player_folds_when_checking_is_free(self):
        hand = start("holdem", [200] * 2, "c")
        with pytest.raises(IllegalAction, match="checking is free"):
            hand.act(0, Fold())
        hand.abandon(0)
        assert hand.result.net == (-10, 10)

    def test_a_leaving_player_still_brings_in_and_stands_pat(self):
        stud = start("stud", [200] * 3)
        stud.abandon(asked(stud)[0])
        assert stud.events[-1].what == "bring-in"
        draw = start("draw", [200] * 2, "c c")
        draw.abandon(0)
        assert draw.view().seats[0].drew == [0]
