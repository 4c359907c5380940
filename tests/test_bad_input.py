"""What `deal`, `showdown` and a hand refuse, and the slips that a newcomer makes."""

import pytest

import vabank
from vabank import IllegalAction, Impossible, Malformed
from vabank.bots import hint, make_bot

TWO = {"stacks": [100, 100]}


@pytest.mark.parametrize(
    ("game", "keywords", "message"),
    [
        ("holdme", TWO, "did you mean holdem"),
        ("PLO", TWO, r"did you mean omaha\?"),
        ("Seven-card stud", TWO, r"did you mean stud\?"),
        ("ofc", TWO, "did you mean ofc-classic or ofc-pineapple or"),
        ("holdem", {"stacks": {1: 100, 2: 100}}, "needs stacks"),
        ("holdem", {"stacks": {100, 200}}, "needs stacks"),
        ("holdem", {"stacks": "100,100"}, "needs stacks"),
        ("holdem", TWO | {"seed": [1]}, "seed is a whole number"),
        ("holdem", {}, "needs stacks"),
        ("holdem", {"stacks": 200}, "needs stacks"),
        ("holdem", {"stacks": [100]}, "2 to 10 players, not 1"),
        ("badeucy", {"stacks": [100] * 7}, "2 to 6 players, not 7"),
        ("holdem", {"stacks": [100, 0]}, "stack of seat 1"),
        ("holdem", {"stacks": [100, 2.5]}, "stack of seat 1"),
        ("holdem", {"stacks": [True, 100]}, "stack of seat 0"),
        ("holdem", TWO | {"bring_in": 1}, "no use for bring_in"),
        ("stud", TWO | {"big_blind": 2}, "no use for big_blind"),
        ("draw", TWO | {"bomb_pot": 2}, "no use for bomb_pot"),
        ("razz", TWO | {"run_it_twice": True}, "no use for run_it_twice"),
        ("holdem", TWO | {"limit": "spread"}, "limit is 'no', 'pot' or 'fixed'"),
        ("holdem", TWO | {"cap": 4}, "cap is for fixed limit"),
        ("stud", TWO | {"cap": 1}, "cap must be"),
        ("holdem", TWO | {"big_blind": 0}, "big_blind must be"),
        ("holdem", TWO | {"big_blind": 2.0}, "big_blind must be"),
        ("holdem", TWO | {"big_blind": True}, "big_blind must be"),
        ("holdem", TWO | {"big_blind": [2]}, "big_blind must be"),
        ("holdem", TWO | {"small_blind": 3}, "exceeds the big blind"),
        ("stud", TWO | {"bring_in": 11}, "exceeds the small bet"),
        ("holdem", TWO | {"ante": -1}, "ante must be"),
        ("holdem", TWO | {"ante_by": "dealer"}, "ante_by is"),
        ("stud", TWO | {"ante_by": "button"}, "has no button"),
        ("holdem", TWO | {"straddle": True}, "three players"),
        ("holdem", {"stacks": [100] * 3, "straddle": 3}, "at least 4"),
        ("holdem", TWO | {"run_it_twice": "no"}, "True or False"),
        ("holdem", TWO | {"deck": "As", "seed": 1}, "not both"),
        ("holdem", TWO | {"deck": "AsAs"}, "As is used twice"),
        ("holdem", TWO | {"deck": "??"}, "must be known"),
        ("short-deck", TWO | {"deck": "5s"}, "has no 5s"),
    ],
)
def test_an_impossible_deal(game, keywords, message):
    # Good deals first, so that a remembered one cannot let a bad one through.
    for big_blind in (1, 2):
        vabank.deal("holdem", big_blind=big_blind, **TWO)
    with pytest.raises(Impossible, match=message):
        vabank.deal(game, **keywords)


@pytest.mark.parametrize(
    ("game", "hands", "board", "message"),
    [
        ("holdem", "AsKs", "2c3d4h5s9d", "a list with one entry"),
        ("holdem", {"AsKs", "QdQh"}, "2c3d4h5s9d", "a list with one entry"),
        ("holdem", None, "2c3d4h5s9d", "a list with one entry"),
        ("holdem", [], "2c3d4h5s9d", "1 to 10 hands, not 0"),
        ("holdem", ["AsKs"], "2c3d4h", "5 shared cards, not 3"),
        ("holdem", ["AsKs", "QdQhQc"], "2c3d4h5s9d", r"hand 2 \(QdQhQc\) has 3"),
        ("holdem", ["AsKs", "As2h"], "2c3d4h5s9d", "As is used twice"),
        ("holdem", ["AsJk"], "2c3d4h5s9d", "has no Jk"),
        ("holdem", ["As??"], "2c3d4h5s9d", "must be known"),
        ("badugi", ["As2d3c4h"], "5s", "no shared cards"),
        ("short-deck", ["As2s"], "6c7d8h9sTd", "has no 2s"),
    ],
)
def test_an_impossible_showdown(game, hands, board, message):
    with pytest.raises(Impossible, match=message):
        vabank.showdown(game, hands, board=board)


def test_a_malformed_card_is_named_with_its_place():
    with pytest.raises(Malformed, match="card 2 of 'AsKx'"):
        vabank.showdown("holdem", ["AsKx"], board="2c3d4h5s9d")
    with pytest.raises(Malformed, match="card 1 of '1s'"):
        vabank.deal("holdem", deck="1s", **TWO)


def test_a_mix_cannot_be_dealt_and_names_its_games():
    with pytest.raises(vabank.Impossible, match="horse is a mix: name one of its games, holdem, omaha-hilo"):
        vabank.deal("HORSE", stacks=[100, 100])


@pytest.mark.parametrize("action", ["fold", vabank.Fold, None])
def test_what_is_no_action_is_called_so(action):
    with pytest.raises(IllegalAction, match=r"is not an action such as vabank\.Call\(\)"):
        vabank.deal("holdem", **TWO).act(1, action)


@pytest.mark.parametrize("decide", [hint, make_bot("easy").act])
def test_a_bot_given_the_hand_or_all_its_prompts(decide):
    hand = vabank.deal("holdem", **TWO)
    for view, prompt in (hand, hand.prompts()[1]), (hand.view(1), hand.prompts()):
        with pytest.raises(Impossible, match=r"takes hand\.view\(seat\)"):
            decide(view, prompt)


def test_a_preview_of_what_is_not_the_viewers_turn_to_set():
    rows, staking = vabank.deal("ofc-classic", players=2), vabank.deal("pai-gow-casino", **TWO)
    for view, prompt in (rows.view(), rows.prompts()[0]), (staking.view(0), staking.prompts()[0]):
        with pytest.raises(Impossible, match="a seat's own view"):
            vabank.preview(view, prompt, "/ /")
