import pytest

from tests.betting.helpers import call_down, play, start, told
from vabank import Choose, IllegalAction, Muck, Show

DRY = "2c7d9h Jc 3s"
BROADWAY = "AdKdQdJdTd"
TO_THE_RIVER = "c c c  c c c  c c c"


def shown(hand):
    return [event.seat for event in told(hand, "shown")]


def awards(hand):
    return [(e.pot, e.half, {share.seat: share.amount for share in e.shares}) for e in told(hand, "awarded")]


class TestPots:
    def test_each_all_in_level_makes_a_side_pot(self):
        hand = start("holdem", [30, 70, 200, 150], "200 c c c", deck=f"AsAh KsKh 4s5h QsQh {DRY}")
        assert awards(hand) == [(0, None, {0: 120}), (1, None, {1: 120}), (2, None, {3: 160})]
        assert hand.result.net == (90, 50, -150, 10)

    def test_folded_chips_make_none(self):
        hand = call_down(start("holdem", [200] * 4, "25 c f f", deck=f"2s3h 2h3c 4s5h 4h5c {BROADWAY}"))
        assert awards(hand) == [(0, None, {2: 33, 3: 32})]

    def test_odd_chips_go_one_each_from_the_buttons_left(self):
        hand = call_down(start("holdem", [200] * 4, "c c f c", deck=f"2s3h 2h3c 4s5h 4h5c {BROADWAY}"))
        assert awards(hand) == [(0, None, {1: 12, 2: 12, 3: 11})]

    def test_the_high_half_takes_the_odd_chip_and_a_low_may_be_quartered(self):
        deck = "9c9d9h9s As2sKhKd Ah2hQhQd 3c4d8h Kc Js"
        hand = call_down(start("omaha-hilo", [200] * 3, "c f c", deck=deck))
        assert awards(hand) == [(0, "high", {1: 13}), (0, "low", {1: 6, 2: 6})]

    def test_each_pot_asks_for_its_own_low(self):
        deck = "As2s9c9d KhKdTcTd QhQdJcJd 3c4d8h Kc Js"
        hand = call_down(start("omaha-hilo", [20, 200, 200], "30 c c", deck=deck))
        assert awards(hand) == [(0, "high", {1: 30}), (0, "low", {0: 30}), (1, None, {1: 20})]

    def test_in_badeucy_the_five_card_half_takes_the_odd_chip(self):
        hand = call_down(start("badeucy", [200] * 3, "c f c", deck="KcKdKhQcQd 2c3c4c5c7d 2d3h4s9cAh"))
        assert awards(hand) == [(0, "low", {1: 13}), (0, "badugi", {2: 12})]


class TestShowing:
    def test_the_last_bettor_shows_first(self):
        hand = start("holdem", [200] * 3, f"{TO_THE_RIVER} c 10 c c", deck=f"AsAh QsQh KsKh {DRY}")
        assert shown(hand) == [1, 2, 0]

    def test_with_no_bet_in_the_last_round_its_opener_does(self):
        hand = start("holdem", [200] * 3, "c c c  c c c  c 10 c c  c c c", deck=f"QsQh KsKh AsAh {DRY}")
        assert shown(hand) == [0, 1, 2]

    def test_a_beaten_hand_may_be_mucked_or_shown(self):
        hand = start("holdem", [200] * 3, f"{TO_THE_RIVER} c c c", deck=f"AsAh KsKh QsQh {DRY}")
        hand.act(1, Muck())
        hand.act(2, Show("Qh"))
        assert [player.down for player in hand.view().seats] == [["As", "Ah"], ["??", "??"], ["Qh", "??"]]
        assert hand.result.net == (20, -10, -10)

    def test_a_hand_that_ties_or_wins_a_half_is_turned_up_unasked(self):
        hand = start("omaha-hilo", [200] * 2, "c c " * 4, deck="KhKdTcTd As2s9c9d 3c4d8h Kc Js")
        assert (shown(hand), hand.result.net) == ([0, 1], (0, 0))

    def test_after_an_all_in_all_hands_are_shown_before_the_board(self):
        hand = start("holdem", [50, 200], "200 c")
        kinds = [event.kind for event in hand.events if event.kind in ("shown", "board")]
        assert kinds == ["shown"] * 2 + ["board"] * 3

    def test_but_not_while_others_still_bet(self):
        hand = start("holdem", [20, 200, 200], f"20 c c {'c c ' * 2}", deck=f"AsAh KsKh QsQh {DRY}")
        assert shown(hand) == []
        assert sorted(shown(play(hand, "c c"))) == [0, 1, 2]

    def test_the_last_player_left_wins_unseen_and_may_show_afterwards(self):
        hand = start("holdem", [200] * 2, "f", deck="AsAh KsKh")
        assert (shown(hand), told(hand, "awarded")[0].shares[0].made) == ([], None)
        hand.show(0, "Ah")
        hand.show(1)
        assert [player.down for player in hand.view().seats] == [["Ah", "??"], ["Ks", "Kh"]]
        hand.show(0, "AsAh")
        assert hand.events[-1].cards == ("As",)

    @pytest.mark.parametrize(
        ("moves", "seat", "cards", "message"),
        [
            ("", 0, "", "only when the hand is over"),
            ("f", 0, "Ks", "Ks is not in the hand"),
            ("f", 2, "", "no seat 2"),
            ("f", -1, "", "no seat -1"),
            ("200 c", 0, "", "have been shown"),
        ],
    )
    def test_a_wrong_show_is_refused(self, moves, seat, cards, message):
        with pytest.raises(IllegalAction, match=message):
            start("holdem", [200] * 2, moves, deck="AsAh KsKh").show(seat, cards)


class TestRunningItTwice:
    def all_in_on_the_flop(self):
        deck = "2s3h AsAh KsKh 2c7d9h Jc3s Kd4s"
        return start("holdem", [200] * 3, "c f c  190 c", deck=deck, run_it_twice=True)

    def test_each_board_plays_for_half_and_the_first_takes_the_odd_chip(self):
        hand = self.all_in_on_the_flop()
        hand.act(2, Choose("twice"))
        hand.act(1, Choose("twice"))
        assert ["".join(board) for board in hand.view().boards] == ["2c7d9hJc3s", "2c7d9hKd4s"]
        assert hand.result.net == (-5, 3, 2)

    def test_one_refusal_settles_it(self):
        hand = self.all_in_on_the_flop()
        hand.act(2, Choose("once"))
        assert hand.result.net == (-5, 205, -200)

    def test_nobody_is_asked_where_the_deck_is_too_short(self):
        hand = start("omaha5", [10] * 9, "c " * 8, run_it_twice=True)
        assert len(hand.view().boards) == 1
        assert hand.result

    def test_nobody_is_asked_on_the_river(self):
        assert start("holdem", [200] * 2, "c c " * 3 + "190 c", run_it_twice=True).result
