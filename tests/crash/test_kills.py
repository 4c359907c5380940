"""The short form of `python -m benchmarks.crashes`."""

import pytest

from benchmarks.crashes.crash_injection import MOMENTS
from benchmarks.crashes.restarts import AT_RANDOM, CrashingRoom, kill_in_play

AFTER_COMMIT = "between commit and broadcast"


def test_kills_at_the_worst_moments_lose_and_double_nothing(tmp_path):
    with CrashingRoom(tmp_path) as room:
        report = kill_in_play(room, ["before a commit", AFTER_COMMIT, "within a payout", AT_RANDOM], tables=6)
    assert report.faults == []
    assert all(report.counts[name] for name in ("acknowledged", "retries", "hands", "renewed", "checked"))


@pytest.mark.exhaustive
def test_a_room_on_postgresql_survives_every_moment(tmp_path, postgres):
    with CrashingRoom(tmp_path, postgres.new_database()) as room:
        assert kill_in_play(room, MOMENTS, tables=12).faults == []


@pytest.mark.parametrize(
    ("flaw", "moment", "found"),
    [
        ("late-commit", "before a commit", "lost"),
        ("no-ids", AFTER_COMMIT, "doubled"),
        pytest.param("no-ids", "after a rebuy", "doubled", marks=pytest.mark.exhaustive),
        pytest.param("stale-clocks", "before a commit", "clock", marks=pytest.mark.exhaustive),
        pytest.param("random-shuffle", "before a commit", "void", marks=pytest.mark.exhaustive),
    ],
)
def test_the_audit_catches_a_flawed_room(tmp_path, flaw, moment, found):
    with CrashingRoom(tmp_path, flaw=flaw) as room:
        assert found in kill_in_play(room, [moment], tables=2, think=0.02).kinds
