"""Copies and pickles of a hand, and how a hand shows itself."""

import copy
import pickle
from random import Random

import pytest

import vabank
from tests.harness_actions import offered
from tests.test_resample import draw_heavily, each_point, play_out, random_run
from vabank import GAMES, Call, Fold, RaiseTo
from vabank.games import start_hand
from vabank.play.dealers import RandomDealer


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_that_plays_on_leaves_the_hand_alone_at_every_point(name):
    run, random = random_run(name, "copies")
    hand, uncopied = (start_hand(run.game, RandomDealer(Random(1)), **run.terms) for _ in range(2))
    while prompts := hand.prompts():
        twin, seat = hand.copy(), random.choice(list(prompts))
        assert twin.prompts() == prompts
        twin.act(seat, prompts[seat].default)
        if random.random() < 0.15:
            play_out(twin, random)
        action = random.choice(offered(prompts[seat], random))
        hand.act(seat, action), uncopied.act(seat, action)
    assert hand.events == uncopied.events


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_copy_has_the_same_cards_to_come(name, seed):
    hand = vabank.deal(name, stacks=[60] * GAMES[name].seats[0], seed=seed)
    hands = hand.copy(), copy.copy(hand), copy.deepcopy(hand), pickle.loads(pickle.dumps(hand)), hand
    first, *others = (play_out(one, Random(0)).events for one in hands)
    assert others == [first] * 4


def test_copies_agree_on_reshuffles_in_whatever_order_they_play():
    def draw_all(hand):
        while prompts := hand.prompts():
            ((seat, prompt),) = prompts.items()
            draws = prompt.kind == "discard"
            hand.act(
                seat,
                vabank.Discard(prompt.cards)
                if draws
                else Call()
                if prompt.kind == "wager"
                else prompt.default,
            )
        return hand.events

    hand = next(draw_heavily("badugi", 1))
    twin = hand.copy()
    twins_twin = twin.copy()
    assert draw_all(twin) == draw_all(hand) == draw_all(twins_twin)
    assert [event.kind for event in hand.events].count("reshuffled") > 1


def test_a_hand_shows_itself_as_text_and_as_cards():
    hand = vabank.deal("holdem", stacks=[100, 100, 100], deck="AsAh KsTd 7c2d Qd8c3h")
    for seat, action in (2, Fold()), (0, RaiseTo(6)), (1, Call()):
        hand.act(seat, action)
    assert str(hand).splitlines() == [
        "holdem, flop, pot 12",
        "board   Qd 8c 3h",
        "seat 0  As Ah  stack 94, to act",
        "seat 1  Ks Td  stack 94",
        "seat 2  7c 2d  stack 100, folded",
    ]
    assert [hand._repr_html_().count(card) for card in ("A♠", "10♦", "Q♦", "9♠")] == [1, 1, 1, 0]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_shown_at_every_point(name):
    for hand in each_point(random_run(name, "shown")[0]):
        assert str(hand).count("\nseat ") == hand._repr_html_().count(">seat ") == hand.players
