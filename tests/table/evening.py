"""A table with a clock of its own, for tests to give orders to."""

from random import Random

import pytest

from vabank.errors import VabankError
from vabank.play.actions import Call, RaiseTo
from vabank.play.events import Posted
from vabank.play.prompts import WagerPrompt
from vabank.store.codecs import STATE
from vabank.table import commands as c
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import State
from vabank.table.table import Table

HOST = "A"


def passive(prompt):
    return Call() if isinstance(prompt, WagerPrompt) else prompt.default


def all_in(prompt):
    is_open = isinstance(prompt, WagerPrompt) and prompt.raise_to
    return RaiseTo(prompt.raise_to[1]) if is_open else passive(prompt)


def timid(prompt):
    return prompt.default


class Evening:
    """Each person is a letter, which is also their name. In `seats`, a dot is an empty chair."""

    def __init__(self, game="holdem", seats_taken="ABC", *, start=True, seed=0, **settings):
        self.now, self.random = 1000.0, Random(seed)
        self.table = Table(State(settings=checked(Settings(game=game, **settings)), host=HOST, now=self.now))
        for chair, person in enumerate(seats_taken):
            if person != ".":
                self.do(person, c.Sit(person, chair))
        if start:
            self.do(HOST, c.Start())

    @property
    def state(self):
        return self.table.state

    def __getitem__(self, name):
        return next(player for player in self.state.players if player.name == name)

    def do(self, person, command, order_id=""):
        return self.table.apply(c.Order(command, self.now, person, order_id))

    def refusal(self, person, command):
        """The code of an order's refusal, which must have changed nothing."""
        before = STATE.encode(self.state)
        with pytest.raises(VabankError) as refused:
            self.do(person, command)
        assert STATE.encode(self.state) == before
        return refused.value.code

    def deal(self):
        self.now = max(self.now, self.table.deal_due())
        self.do(None, c.Deal(self.random.randbytes(32).hex()))
        return self

    def act(self, style=passive):
        """Answers the first open turn, and returns whose it was."""
        turn = self.state.turns[0]
        player = self.state.players[turn.player]
        if player.person and self.table.turn_for(player.person):
            self.do(player.person, c.Act(turn.prompt, style(self.table.prompt_of(turn))))
        else:
            self.do(None, c.Move(turn.prompt))
        return player.name

    def time_out(self):
        due, turn = self.table.timeout_due()
        self.now = max(self.now, due)
        return self.do(None, c.Move(turn.prompt))

    def finish(self, style=timid):
        while self.state.turns:
            self.act(style)
        return self

    def play(self, style=timid):
        return self.deal().finish(style)

    def reach_big_blind(self, name):
        while self.play().posted().get("big-blind") != name:
            pass
        return self

    def dealt(self):
        """From the button's left."""
        return "".join(self.state.players[seat.player].name for seat in self.state.hand.seats)

    def events(self, kind):
        return [event for event in self.state.hand.events if isinstance(event, kind)]

    def posted(self):
        return {event.what: self.dealt()[event.seat] for event in self.events(Posted)}

    def blinds(self):
        """The small and the big, with a dash for a dead one."""
        return "".join(self.posted().get(blind, "-") for blind in ("small-blind", "big-blind"))

    def news(self):
        return [notice.what for notice in self.state.notices]
