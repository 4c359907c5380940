"""Updates are made from shared parts, and must say what a plain description for each viewer would."""

import json
from dataclasses import fields
from random import Random

import pytest
from pydantic_core import to_jsonable_python

from tests.table.random_match import PEOPLE, RandomMatch, match_of
from vabank.games import GAMES
from vabank.play.view import View
from vabank.server.updates import frames, presenters
from vabank.server.updates.messages import Update
from vabank.server.updates.viewers import NOTHING, Audience, Viewer
from vabank.table import pace


class Comparer:
    def __init__(self):
        self.audience, self.random, self.heard, self.frames = Audience(), Random(0), {}, 0

    def __call__(self, table, outcome):
        self.audience.tell(table, 0, 0, outcome)
        self._compare(table, outcome)
        viewers = self.audience.viewers
        while len(viewers) < 3 or self.random.random() < 0.05:
            viewers.append(Viewer(self.random.choice([*PEOPLE[:5], "a spectator"])))
            del viewers[:-6]
            self.audience.tell(table, 0, 0, NOTHING, fresh=viewers[-1:])
            self._compare(table, NOTHING)

    def _compare(self, table, outcome):
        state, present = table.state, {viewer.person for viewer in self.audience.viewers}
        for viewer in self.audience.viewers:
            update, heard = json.loads(viewer.outbox.get_nowait()), self.heard.setdefault(viewer, {})
            assert set(update) == {field.name for field in fields(Update)}
            heard |= {name: update[name] for name in ("table", "me") if update[name]}
            assert heard["table"] == to_jsonable_python(presenters.table_info(state, present))
            assert heard["me"] == to_jsonable_python(presenters.me(state, viewer.person))
            turn = table.turn_for(viewer.person)
            assert (update["asked"] or {}).get("id") == (turn and turn.prompt)
            if outcome.events:
                before = state.hand.events[: -len(outcome.events)]
                view = View.of(before, state.hand.seat_seen_by(viewer.person))
                scenes = pace.scenes(outcome.events, state.settings.pace)
                assert update["frames"] == [json.loads(frames.show(view, *scene)) for scene in scenes]
                self.frames += len(update["frames"])


@pytest.mark.parametrize("game", GAMES)
def test_each_viewer_gets_the_frames_of_their_own_view(game):
    comparer = Comparer()
    RandomMatch(2, game, comparer, hands=3, seats=3, run_it_twice=True, stack=200).run(hands=3)
    assert comparer.frames > 10


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 10))])
@pytest.mark.parametrize(("how", "plan"), [("cash", "mix"), ("freezeout", "8-game"), ("points", "mix")])
def test_no_change_to_the_table_goes_untold(how, plan, seed):
    comparer = Comparer()
    match_of(how, plan, seed, comparer).run(hands=12)
    assert comparer.frames > 10
