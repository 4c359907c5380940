"""Every byte that each viewer is sent in whole matches, against the cards that they may know."""

import json
import re

import pytest

from tests.table.random_match import PEOPLE, RandomMatch, match_of
from vabank.games import GAMES
from vabank.play import events as e
from vabank.server.updates.viewers import Audience, Viewer

CARD = re.compile(rb'"([2-9TJQKA][cdhs]|Jk)"')
# What a joker stands for is a value, and may well be a card that somebody holds.
STAND_INS = re.compile(rb'"jokers":\[[^\]]*\]')


def may_know(hand, person):
    own = [seat for seat, dealt in enumerate(hand.seats) if dealt.person == person]
    for event in hand.events:
        if isinstance(event, e.Dealt):
            yield from event.up + (event.down if event.seat in own else ())
        elif isinstance(event, e.BoardDealt | e.Shown):
            yield from event.cards
        elif isinstance(event, e.RowsShown) or (isinstance(event, e.Placed) and not event.face_down):
            yield from (card for row in event.rows for card in row)


class Eavesdropper:
    def __init__(self):
        self.audience, self.steps, self.cards_seen = Audience(), 0, 0
        self.audience.viewers = [Viewer(person) for person in [*PEOPLE[:3], PEOPLE[-1], "a spectator"]]

    def __call__(self, table, outcome):
        self.steps += 1
        viewers, hand = self.audience.viewers, table.state.hand
        self.audience.tell(table, self.steps, 0, outcome, fresh=viewers if self.steps % 17 == 0 else ())
        for viewer in viewers:
            message = viewer.outbox.get_nowait()
            sent = {card.decode() for card in CARD.findall(STAND_INS.sub(b"", message))}
            assert sent <= set(may_know(hand, viewer.person) if hand else ())
            assert b'"person"' not in message
            assert not re.search(rb"[0-9a-f]{64}", message)
            assert json.loads(message)["seq"] == self.steps
            self.cards_seen += len(sent)


@pytest.mark.parametrize("game", GAMES)
def test_no_viewer_is_sent_a_hidden_card(game):
    listener = Eavesdropper()
    match = RandomMatch(1, game, listener, hands=3, seats=3, run_it_twice=True, stack=200)
    match.run(hands=3)
    assert listener.cards_seen > 0


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 10))])
@pytest.mark.parametrize(("how", "plan"), [("cash", "mix"), ("richest", "dealers-choice"), ("points", "mix")])
def test_every_step_of_a_mixed_match_can_be_told_and_hides_its_cards(how, plan, seed):
    listener = Eavesdropper()
    match_of(how, plan, seed, listener).run(hands=20)
    assert listener.cards_seen > 0
