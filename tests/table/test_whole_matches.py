"""Seeded matches of every format and mix. The referee judges each order as it is given."""

from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from tests.table.random_match import FORMATS, RandomMatch, match_of
from vabank import IllegalAction
from vabank.table import commands as c

PLANS = ["holdem", "short-deck-triton", "any one game", "horse", "8-game", "mix", "dealers-choice"]
MATCHES = [(how, plan) for how in FORMATS for plan in PLANS]
MATCHES += [("points", plan) for plan in ("any one game", "mix", "dealers-choice")]


@cache
def played(how, plan, seed):
    return match_of(how, plan, seed).run(hands=40).seen


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("how", "plan"), MATCHES)
def test_a_match_keeps_every_rule(how, plan, seed):
    played(how, plan, seed)


def test_the_matches_meet_every_situation():
    seen = sum((played(how, plan, seed) for how, plan in MATCHES for seed in range(2)), Counter())
    assert set(seen) == {
        "going heads-up", "from heads-up", "dead small blind", "dead button", "newcomer waits", "benched",
        "straddle", "post", "bomb pot", "ran-twice", "rise by hands", "rise by minutes", "fewer chairs",
        "second round of a mix", "fantasyland", "extra hand", "last one wins", "richest wins",
    }  # fmt: skip


@pytest.mark.parametrize("seats", [3, 4, 6, 10])
@pytest.mark.parametrize(
    "hands", [pytest.param(400, marks=pytest.mark.slow), pytest.param(5000, marks=pytest.mark.exhaustive)]
)
def test_the_blinds_go_round_however_people_move(seats, hands):
    seen = RandomMatch(hands, "holdem", seats=seats, stack=10**6).musical_chairs(hands).seen
    assert seen["going heads-up"] > 0
    assert seen["from heads-up"] > 0


@pytest.mark.exhaustive
@pytest.mark.parametrize(("how", "plan"), MATCHES)
def test_many_more_matches_keep_every_rule(how, plan):
    for seed in range(2, 25):
        played(how, plan, seed)


class SlowMatch(RandomMatch):
    """Deadlines are often missed, and layouts are confirmed ahead and taken back."""

    def _take_turn(self, turn):
        random, person = self.random, self.random.choice(self.state.players).person
        if person and random.random() < 0.3:
            with suppress(IllegalAction):
                safe = self.table.layout_asked_of(person)[1].safe
                assert self.attempt(person, c.SetAhead(random.choice([safe, safe, None])))
                return
        if due := random.random() < 0.3 and self.table.timeout_due():
            self.now = max(self.now, due[0])
            assert self.attempt(None, c.Remind(due[1].prompt))
            assert self.attempt(None, c.Move(due[1].prompt))
        else:
            super()._take_turn(turn)


@pytest.mark.parametrize("game", ["ofc-progressive", "ofc-classic", "pai-gow", "8-game"])
def test_a_slow_match_keeps_every_rule(game):
    told = Counter()
    for seed in range(3):
        watch = lambda _, outcome: told.update(notice.what for notice in outcome.notices)  # noqa: E731
        SlowMatch(seed, game, watch, slow=True, turn_seconds=3600).run(hands=12)
    assert min(told["missed"], told["overdue"], told["over"]) > 0
