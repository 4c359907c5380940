import pytest

from tests.betting.helpers import asked, call_down, play, start, stud_deck, told
from vabank import Fold, IllegalAction

DEUCE_IN_SEAT_1 = stud_deck("KsKh9d", "QsQh2c", "JsJhAd")


@pytest.mark.parametrize(
    ("game", "doors", "seat"),
    [
        ("stud", "Ac 3h 3d", 2),
        ("stud-hilo", "Ac 3c 3d", 1),
        ("razz", "Qs Qh As", 0),
        ("razz", "Ac 2d 2c", 1),
    ],
)
def test_who_brings_in(game, doors, seat):
    deck = stud_deck(
        *(down + door for down, door in zip(("7c7d", "8c8d", "9c9d"), doors.split(), strict=True))
    )
    assert asked(start(game, [100] * 3, deck=deck)) == (seat, 3, (10, 10))


def test_the_bring_in_cannot_fold_and_has_no_option():
    hand = start("stud", [100] * 3, deck=DEUCE_IN_SEAT_1)
    with pytest.raises(IllegalAction, match="must be posted"):
        hand.act(1, Fold())
    assert play(hand, "b c c").view().street == "fourth"


def test_a_completion_is_the_first_bet_and_reopens_the_betting():
    hand = start("stud", [100] * 3, "b 10 c", deck=DEUCE_IN_SEAT_1)
    assert (told(hand, "raised")[0].how, asked(hand)) == ("complete", (1, 7, (20, 20)))
    assert asked(play(hand, "20 30 40"))[2] is None


def test_a_short_bring_in_does_not_lower_the_price():
    assert asked(start("stud", [100, 2, 100], "b", deck=DEUCE_IN_SEAT_1)) == (2, 3, (10, 10))


def test_where_the_low_card_is_all_in_the_next_player_faces_the_bring_in():
    hand = start("stud", [100, 1, 100], deck=DEUCE_IN_SEAT_1)
    assert asked(hand) == (2, 3, (10, 10))
    assert hand.prompts()[2].can_fold


def test_no_limit_stud_raises_first_to_the_small_bet_and_then_by_it():
    hand = start("stud", [100] * 3, "b", deck=DEUCE_IN_SEAT_1, limit="no")
    assert asked(hand) == (2, 3, (10, 99))
    assert asked(play(hand, "c 10")) == (1, 7, (20, 99))


@pytest.mark.parametrize(
    ("game", "boards", "opener"),
    [
        ("stud", ("AsKs", "4c4d", "QhJh"), 1),
        ("stud", ("9c5d", "Kc6d", "Ks6h"), 1),
        ("stud-hilo", ("2s3s", "Kc4d", "QhJh"), 1),
        ("razz", ("2s2h", "KcQd", "KhJh"), 2),
        ("razz", ("5s3h", "5cAd", "6h2h"), 1),
    ],
)
def test_the_best_board_opens_for_a_small_bet_and_a_tie_goes_to_the_first_seat(game, boards, opener):
    deck = stud_deck(*(down + up for down, up in zip(("7c7d", "8c8d", "TcTd"), boards, strict=True)))
    assert asked(start(game, [100] * 3, "b c c", deck=deck)) == (opener, 0, (10, 10))


def test_four_to_a_straight_flush_does_not_open():
    hand = start("stud", [100] * 2, deck=stud_deck("2c2d 5h6h7h8h", "3c3d 9c4d2s3s"))
    assert asked(call_down(hand, until="sixth"))[0] == 1


def test_where_the_best_board_is_all_in_the_next_player_opens():
    hand = start("stud", [100, 4, 100], "b c c", deck=stud_deck("7c7d2sKs", "8c8dAcAd", "TcTd3h4h"))
    assert asked(hand)[0] == 2


def test_eight_players_share_the_last_card():
    view = call_down(start("stud", [100] * 8)).view(0)
    assert (len(view.board), len(view.cards)) == (1, 6)


def test_seven_players_each_get_their_own():
    view = call_down(start("stud", [100] * 7)).view(0)
    assert (len(view.board), len(view.seats[0].down), len(view.seats[0].up)) == (0, 3, 4)


@pytest.mark.parametrize(
    ("game", "first", "second", "folder"),
    [
        ("stud", "9c8d7c6d5c 2hAs", "9s8h7d6h5d 2c3d", "JcJdJh"),
        # The ace is high for this, and the spade king does not play.
        ("razz", "Ac2d6d4d3c KsKh", "Ad2h6c4h3d QcQd", "JcJd2s"),
    ],
)
def test_the_odd_chip_goes_to_the_highest_card_that_plays(game, first, second, folder):
    hand = call_down(start(game, [100] * 3, "b c f", deck=stud_deck(first, second, folder)))
    assert hand.result.net == (0, 1, -1)


def test_a_prompt_says_which_raise_completes_the_bring_in():
    hand = start("stud", [200] * 3, "b")
    assert [prompt.complete_to for prompt in hand.prompts().values()] == [10]
    assert [prompt.complete_to for prompt in play(hand, "10").prompts().values()] == [None]
