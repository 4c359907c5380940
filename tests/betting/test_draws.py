import pytest

from tests.betting.helpers import asked, call_down, play, start, told
from vabank import Discard, IllegalAction
from vabank.cards import DECK


def throw_all(hand):
    """Every player swaps a whole hand. Returns what each threw."""
    thrown = {}
    while (prompts := hand.prompts()) and next(iter(prompts.values())).kind == "discard":
        ((seat, prompt),) = prompts.items()
        thrown[seat] = set(prompt.cards)
        hand.act(seat, Discard(prompt.cards))
    return thrown


def test_players_draw_in_turn_and_only_they_see_what():
    hand = start("draw", [100] * 2, "c c -2c3c", deck="2c3c4c5c7d 2h3h4h5h7s AsAh Kd")
    assert list(hand.prompts()) == [1]
    play(hand, "-7s")
    assert hand.view(0).cards == ("4c", "5c", "7d", "As", "Ah")
    assert hand.view(1).cards == ("2h", "3h", "4h", "5h", "Kd")
    assert (hand.view(1).seats[0].thrown, hand.view(1).seats[0].drew) == (["??", "??"], [2])


def test_only_cards_in_the_hand_can_be_thrown():
    hand = start("draw", [100] * 2, "c c", deck="2c3c4c5c7d")
    with pytest.raises(IllegalAction, match="As is not in the hand"):
        hand.act(0, Discard("As"))
    with pytest.raises(IllegalAction, match="2c is named more often"):
        hand.act(0, Discard("2c2c"))


def test_all_in_players_draw_and_show_only_after_the_last_draw():
    hand = start("triple-draw-27", [20, 20], "20 c  - -  - -  -")
    assert (list(hand.prompts()), told(hand, "shown")) == ([1], [])
    assert len(told(play(hand, "-"), "shown")) == 2


def test_a_reshuffle_takes_folded_hands_before_this_draws_discards():
    hand = start("draw", [100] * 7, "c c f f f c c", deck=DECK)
    throw_all(hand)
    last = hand.view(3).cards
    assert len(told(hand, "reshuffled")) == 1
    assert last[:2] == DECK[-2:]
    assert set(last[2:]) <= set(DECK[20:35])


def test_a_reshuffle_takes_earlier_draws_discards():
    hand = start("triple-draw-27", [100] * 3, "c c c", deck=DECK)
    throw_all(hand)
    throw_all(play(hand, "c c c"))
    assert not told(hand, "reshuffled")
    throw_all(play(hand, "c c c"))
    assert set(hand.view(2).cards) <= set(DECK[:30])


def test_if_that_is_too_few_players_get_the_discards_of_those_served_before_them():
    hand = start("draw", [100] * 7, "c c c c c c c", deck=DECK)
    thrown = throw_all(hand)
    for seat in range(3, 7):
        earlier = set(DECK[35:]).union(*(thrown[other] for other in range(seat)))
        assert set(hand.view(seat).cards) <= earlier


@pytest.mark.parametrize(("game", "board"), [("pineapple", 0), ("crazy-pineapple", 3)])
def test_in_the_pineapples_all_throw_one_at_once(game, board):
    hand = call_down(start(game, [100] * 3), until="discard")
    assert (list(hand.prompts()), len(hand.view().board)) == ([0, 1, 2], board)
    with pytest.raises(IllegalAction, match="exactly 1"):
        hand.act(0, Discard())
    for seat in (2, 0, 1):
        hand.act(seat, hand.prompts()[seat].default)
    assert (len(hand.view(0).cards), len(hand.view().board), asked(hand)[0]) == (2, max(3, board + 1), 0)


@pytest.mark.parametrize("game", ["pineapple", "crazy-pineapple"])
def test_all_in_players_throw_before_any_hand_is_turned_up(game):
    hand = start(game, [100] * 2, "100 c")
    assert (list(hand.prompts()), told(hand, "shown")) == ([0, 1], [])
    assert [len(event.cards) for event in told(call_down(hand), "shown")] == [2, 2]


def test_courchevel_shows_one_card_before_any_betting():
    hand = start("courchevel", [100] * 2)
    assert len(hand.view().board) == 1
    assert [len(event.cards) for event in told(call_down(hand), "board")] == [1, 2, 1, 1]
