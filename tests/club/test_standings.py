from math import sqrt

import pytest

from vabank.club import standings
from vabank.club.standings import ClubNight, NightResult, Season

NAMES = dict(enumerate("ABCD", 1))


def night(*places, season, kind="places", kept=None):
    results = [NightResult(member, 10, 0, place) for member, place in enumerate(places, 1) if place != 0]
    about = {"id": "", "name": "", "game": "holdem", "format": "freezeout", "at": 0}
    flags = {"over": True, "counted": True, "deleted": False}
    return standings.scored(ClubNight(**about, **flags, kind=kind, results=results), season, kept or {})


def points(*nights, **rules):
    season = Season(number=1, name="", started_at=0, **rules)
    lines = standings.standings([night(*one, season=season) for one in nights], season, NAMES)
    return {line.name: (line.place, pytest.approx(line.points)) for line in lines}


def test_only_the_best_results_count():
    found = points((1, 2, 3, 4), (4, 1, 2, 3), (2, 1), best=2)
    assert found["A"] == (2, 20 + 10)
    assert found["B"] == (1, 20 + 10 * sqrt(2))


def test_equals_share_a_place():
    assert points((1, 2, 2, 4), scoring="linear") == {"A": (1, 4), "B": (2, 3), "C": (2, 3), "D": (4, 1)}


def test_a_freezeout_gives_nothing_until_it_ends_or_against_bots_alone():
    assert points((None, None)) == {}
    assert points((1,)) == {"A": (1, 0)}


def test_merged_entries_of_one_night_count_once_by_the_better_place():
    season = Season(number=1, name="", started_at=0)
    merged = night(3, 2, 1, season=season, kept={3: 1})
    assert [(one.member, one.place, one.hands) for one in merged.results] == [(1, 1, 20), (2, 2, 10)]
    assert merged.results[0].points == pytest.approx(10 * sqrt(3))
