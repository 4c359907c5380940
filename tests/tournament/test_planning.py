"""Settings, suggested levels and suggested prizes."""

from itertools import pairwise

import pytest

from tests.tournament.arena import ORGANISER, Arena, levels
from vabank.errors import VabankError
from vabank.games import GAMES
from vabank.games.mixes import MIXES, Leg
from vabank.tournament import commands as t
from vabank.tournament import prizes, requests
from vabank.tournament.settings import TournamentSettings, level_at
from vabank.tournament.settings_checks import checked


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"game": "pai-gow-casino"}, "not-for-tournament"),
        ({"game": "mix", "legs": (Leg("holdem"), Leg("pai-gow-casino"))}, "not-for-tournament"),
        ({"game": "dealers-choice", "legs": (Leg("holdem"), Leg("razz"))}, "not-for-tournament"),
        ({"game": "mix", "legs": (Leg("holdem"), Leg("ofc-27")), "seats": 4}, "setting-range"),
        ({"prizes": (50, 30)}, "prizes-sum"),
        ({"prizes": (30, 70)}, "prizes-order"),
        ({"prizes": (110, -10)}, "prizes-order"),
        ({"prizes": (float("nan"),)}, "prizes-order"),
        ({"levels": levels(20, 40, 30)}, "levels-fall"),
        ({"levels": levels(20, seconds=0.5)}, "setting-range"),
        ({"levels": levels(20, seconds=float("nan"))}, "setting-range"),
        ({"levels": levels(0)}, "setting-range"),
        ({"re_entries": 1}, "needs-late-registration"),
        ({"levels": levels(20, 40), "late_levels": 1, "add_on": 500}, "add-on-needs-break"),
        ({"buy_in": -1}, "setting-range"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, code):
    with pytest.raises(VabankError) as refused:
        checked(TournamentSettings(**{"game": "holdem"} | settings), 10)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("start", "code"), [(900, "start-passed"), (1e12, "start-too-far"), (True, "too-few")]
)
def test_a_start_that_cannot_be_is_refused(start, code):
    with pytest.raises(VabankError) as refused:
        requests.plan("id", "seed", TournamentSettings(game="razz"), ORGANISER, 1000, start=start)
    assert refused.value.code == code


@pytest.mark.parametrize("game", sorted({*GAMES, *MIXES} - {"pai-gow-casino"}))
def test_only_the_game_is_needed_and_it_is_played_to_its_end(game):
    arena = Arena(0, game, start=False, turn_seconds=None, stack=60, seats=2)
    settings = arena.tournament.settings
    assert (settings.turn_seconds, settings.late_levels, settings.format) == (30, 0, "tournament")
    arena = Arena(3, game, stack=40, seats=2).play_out()
    assert sorted(arena.finishes().values())[0] == (1, 300)


@pytest.mark.parametrize("minutes", [5, 30, 60, 120, 180, 300, 1440])
@pytest.mark.parametrize("entrants", [2, 25, 2000])
def test_suggested_levels_fill_the_evening_and_end_near_the_chips_in_play(minutes, entrants):
    found = checked(
        TournamentSettings(game="holdem", minutes=minutes, stack=10_000, bet=100), entrants
    ).levels
    assert sum(one.seconds + one.break_seconds for one in found) / 60 == pytest.approx(minutes, rel=0.1)
    assert all(low.bet < high.bet for low, high in pairwise(found))
    assert all(len(str(one.bet).rstrip("0")) <= 2 and one.bet % 2 == 0 for one in found)
    assert found[0].bet == 100
    assert 10 <= 10_000 * entrants / found[-1].bet <= 22 or entrants == 2


def test_past_the_last_level_the_stakes_go_on_rising():
    settings = TournamentSettings(game="holdem", levels=levels(20, 40, ante=4, break_seconds=60))
    later = [level_at(settings, number) for number in range(2, 6)]
    assert [(one.bet, one.ante, one.break_seconds) for one in later] == [
        (60, 6, 0),
        (80, 8, 0),
        (120, 12, 0),
        (200, 20, 0),
    ]
    assert level_at(settings, 10**6).bet > 2000 * 10**9


def test_suggested_prizes_pay_about_a_sixth_and_sum_to_the_pool():
    assert prizes.suggest_prizes(9) == (50, 30, 20)
    for entries in (*range(2, 80), 500, 2000):
        shares = prizes.suggest_prizes(entries)
        assert entries < 15 or 0.15 <= len(shares) / entries <= 0.2
        paid = prizes.amounts(101 * entries, shares)
        assert (sum(shares), sum(paid), list(paid)) == (
            pytest.approx(100),
            101 * entries,
            sorted(paid, reverse=True),
        )
        assert paid[-1] >= 101


def test_a_new_stack_before_the_start_goes_to_those_who_have_entered():
    arena = Arena(3, start=False).ask("P1", t.Withdraw())
    arena.ask(ORGANISER, t.ChangePlan(TournamentSettings(game="razz", stack=500), start=2000))
    assert arena.wait(999).tournament.stage == "registering"
    assert (arena.wait(1).sizes(), arena.tournament.chips) == ([2], 1000)
    assert arena.refusal(ORGANISER, t.ChangePlan(TournamentSettings(game="razz"))) == "already-started"
