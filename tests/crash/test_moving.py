"""A room is copied while it is in full play, and its players go on at the copy."""

import subprocess
import sys
from contextlib import closing

from benchmarks.crashes.night import Night
from tests.room import PATIENCE, RoomProcess
from vabank.store import recovery
from vabank.store.backup import back_up
from vabank.store.database import Database


def vabank(*arguments):
    command = [sys.executable, "-m", "vabank", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


def test_a_live_room_is_backed_up_refuses_a_second_server_and_moves_to_postgresql(tmp_path, postgres):
    url = postgres.new_database()
    with (
        RoomProcess(tmp_path / "room.db") as room,
        Night([room.url], room.db_path, tables=3, think=0.2) as night,
    ):
        second = vabank("serve", "--port", 0, "--db", room.db_path)
        assert (second.returncode, second.stdout) == (2, "")
        assert f"another vabank server is using {room.db_path}" in second.stderr

        told = {table: players[0].observer.seq for table, players in night.tables.items()}
        assert back_up(room.db_path, tmp_path / "live.db")[0] == 3
        with closing(Database(tmp_path / "live.db")) as copy:
            for table, seq in told.items():
                restored = recovery.take_over(copy, table)
                assert not restored.void
                assert restored.journal.seq >= seq

        night.wait_for_play()
        room.kill()
        night.server_died()
        moved = vabank("backup", url, "--db", room.db_path)
        assert "Tables: 3." in moved.stdout
        room.flags += ("--db", url)
        night.stored_in(url)
        room.start()
        night.wait_for_play()
        night.wait_for_hands(1)
        report = night.finish()
    assert report.faults == []
    assert report.counts["renewed"]
    assert postgres.password not in moved.stdout + room.log
