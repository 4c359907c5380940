"""The double board, the rabbit hunt and the bounty as a table's settings."""

from copy import deepcopy

import pytest

from tests.table.evening import HOST, Evening, passive, timid
from vabank import View, resample
from vabank.play import events as e
from vabank.store.codecs import STATE
from vabank.table import commands as c
from vabank.table.table import Table


def boards_of(evening):
    return len(View.of(evening.state.hand.events, None).boards)


def test_a_double_board_may_be_for_bomb_pots_alone():
    evening = Evening(double_board="bomb-pots")
    assert boards_of(evening.play()) == 1
    evening.do(HOST, c.BombPot())
    assert [boards_of(evening.play()), boards_of(evening.play())] == [2, 1]


def test_a_deck_that_is_too_short_deals_one_board_and_says_so():
    evening = Evening("omaha5", "ABCDEFGHI", double_board="always")
    assert (boards_of(evening.play()), evening.news()[-1]) == (1, "one-board")
    evening.do("I", c.Stand())
    assert boards_of(evening.play()) == 2


@pytest.mark.parametrize(
    ("game", "form", "is_on"),
    [("holdem", "cash", True), ("holdem", "freezeout", False), ("omaha", "cash", False)],
)
def test_the_bounty_is_for_holdem_for_cash(game, form, is_on):
    assert ("bounty" in Evening(game, format=form, bounty=50).play().state.hand.terms) == is_on


@pytest.mark.parametrize("boards", ["never", "always"])
def test_the_rabbit_is_the_board_that_would_have_come_also_after_a_restart(boards):
    evening = Evening(rabbit_hunt=True, double_board=boards).deal()
    played_out = deepcopy(evening).finish(passive)
    stacks = [player.stack for player in evening.finish(timid).state.players]
    evening.table = Table(STATE.decode(STATE.encode(evening.state)))
    outcome = evening.do("B", c.HuntRabbit(1))
    assert [(one.kind, one.cards, one.run) for one in outcome.events] == [
        ("rabbit", one.cards, one.run) for one in played_out.events(e.BoardDealt)
    ]
    view = View.of(evening.state.hand.events, 0, evening.state.hand.terms)
    assert (view.board, [player.stack for player in evening.state.players]) == ((), stacks)
    assert resample(view).view(0) == view
    assert evening.refusal("A", c.HuntRabbit(1)) == "no-rabbit"


def test_who_may_hunt_a_rabbit_and_when():
    evening = Evening(rabbit_hunt=True).deal()
    assert evening.refusal("A", c.HuntRabbit(1)) == "hand-not-over"
    evening.finish(timid).do("D", c.Sit("D"))
    assert evening.refusal("D", c.HuntRabbit(1)) == "hand-not-over"
    assert evening.play(passive).refusal("A", c.HuntRabbit(1)) == "hand-not-over"
    assert evening.refusal("A", c.HuntRabbit(2)) == "no-rabbit"
    assert Evening().play().refusal("A", c.HuntRabbit(1)) == "no-rabbit"
    assert Evening("razz", rabbit_hunt=True).play().refusal("A", c.HuntRabbit(1)) == "no-rabbit"
