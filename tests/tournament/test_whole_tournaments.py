"""Seeded tournaments of 2 to 200 players, each step of which is held to the rules."""

from collections import Counter
from random import Random

import pytest

from tests.tournament.referee import RefereedArena
from vabank.games.mixes import Leg
from vabank.ofc import hand as open_face
from vabank.tournament.settings import BlindLevel

GAMES = {
    "holdem": ({"seats": 9}, {"seats": 6}, {"seats": 2}),
    "stud-hilo": ({},),
    "8-game": ({},),
    "mix": ({"legs": (Leg("ofc-classic"), Leg("omaha"), Leg("pai-gow"))},),
    "ofc-progressive": ({},),
}


@pytest.fixture(autouse=True)
def _no_safe_layouts(monkeypatch):
    """Nobody here plays one, and finding them would take nine tenths of the time."""
    monkeypatch.setattr(open_face, "safe_layout", lambda *_: ())


def played(game, people, seed):
    random = Random(f"{game} {people} {seed}")
    late = [2, 3, 0, 2, 1][seed % 5]
    levels = tuple(
        BlindLevel(bet=bet, seconds=200, break_seconds=30 * (number in (late, 5)))
        for number, bet in enumerate((10, 20, 40, 60, 100, 200), 1)
    )
    options = (
        {"late_levels": late, "re_entries": 2, "add_on": 700, "remove_absent": seed % 3 == 0} if late else {}
    )
    settings = random.choice(GAMES[game]) | options | {"levels": levels, "stack": 500, "buy_in": 33}
    return RefereedArena(people, game, random.random(), seed % 2 == 1, **settings).run()


@pytest.mark.parametrize(
    "game", [game if game == "holdem" else pytest.param(game, marks=pytest.mark.exhaustive) for game in GAMES]
)
def test_small_fields_meet_every_rule_and_break_none(game):
    seen = Counter()
    for seed, people in enumerate((2, 2, 3, 5, 7, 10, 11, 14, 19, 19, 25, 25, 36, 45)):
        seen += played(game, people, seed)
    usual = {"balance", "broken", "final", "late entry", "break", "absentee dealt in", "absentee taken out"}
    assert seen.keys() >= usual | ({"Fantasyland moved", "hand for hand"} if "ofc" in game else set()), seen


def test_a_field_of_200():
    assert played("holdem", 200, 2)["broken"] > 100


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("people", [*range(2, 31), 50, 77, 100, 150, 200])
def test_every_size_of_field(game, people):
    for seed in range(6 if people < 50 else 2):
        played(game, people, seed)
