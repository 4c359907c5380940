"""Every game, at every limit and table size, played at random from fixed seeds."""

from random import Random

import pytest

from tests.harness import check_a_hand
from tests.harness_betting import BETTING
from tests.harness_rows import CASINO, OPEN_FACE, PAI_GOW
from vabank import GAMES
from vabank.betting.game import Betting
from vabank.ofc.game import OpenFace
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.play import events

FAMILIES = {Betting: BETTING, OpenFace: OPEN_FACE, PaiGow: PAI_GOW, CasinoPaiGow: CASINO}


def play_every_table(name, hands):
    game = GAMES[name]
    family = FAMILIES[type(game)]
    for setting in family.settings(game):
        for players in game.seats:
            for number in hands:
                seed = f"{name} {setting} {players} {number}"
                try:
                    check_a_hand(family, game, players, setting, Random(seed))
                except Exception as error:
                    error.add_note(f"seed: {seed}")
                    raise


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("hands", [range(1), pytest.param(range(1, 4), marks=pytest.mark.slow)], ids=len)
def test_every_table(name, hands):
    play_every_table(name, hands)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_every_table_at_length(name):
    play_every_table(name, range(4, 44))


def test_the_harness_notices_a_leak(monkeypatch):
    hide = events.seen_by
    monkeypatch.setattr(
        events, "seen_by", lambda event, seat: event if event.kind == "discarded" else hide(event, seat)
    )
    with pytest.raises(AssertionError, match="Discarded"):
        play_every_table("triple-draw-27", range(1))


@pytest.mark.parametrize(
    ("name", "leaked"),
    [
        ("ofc-pineapple", "discarded"),
        ("ofc-classic", "placed"),
        ("pai-gow-casino", "placed"),
        ("pai-gow-casino", "house-dealt"),
    ],
)
def test_the_harness_notices_a_leak_in_rows(monkeypatch, name, leaked):
    hide = events.seen_by
    monkeypatch.setattr(
        events, "seen_by", lambda event, seat: event if event.kind == leaked else hide(event, seat)
    )
    with pytest.raises(AssertionError):
        play_every_table(name, range(2))
