"""The short form of `python -m benchmarks.crashes.tournaments`."""

from contextlib import ExitStack, closing

import pytest

from benchmarks.crashes.restarts import CrashingRoom, start_rooms
from benchmarks.crashes.tournaments import MOMENTS, Series, kill_in_tournaments
from tests.services import Nats
from tests.store.stored import sql
from vabank.store.database import Database


def test_no_chip_player_or_place_is_lost_wherever_the_kill_falls(tmp_path):
    with CrashingRoom(tmp_path) as room:
        counts, faults = kill_in_tournaments([room], len(MOMENTS), seed=1)
    assert faults == []
    assert counts["in transit"]
    assert counts["tournaments"] >= 2


@pytest.mark.exhaustive
@pytest.mark.parametrize("kills", [1, len(MOMENTS)])
def test_a_cluster_plays_on_when_a_node_dies(postgres, kills):
    with Nats() as nats, ExitStack() as stack:
        assert (
            kill_in_tournaments(start_rooms(stack, postgres.new_database(), nats.url), kills, seed=2)[1] == []
        )


def test_the_audit_notices_a_player_who_is_lost(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        (series := Series(database)).check()
        sql(database, """UPDATE checkpoints SET state = json_remove(state, '$.tournament.entries."0"')""")
        series.check()
    assert len(series.audit.faults) == 8
