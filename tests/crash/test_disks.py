"""The disk really refuses the room's writes, in full play."""

import resource
import signal
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest

from benchmarks.crashes.night import Night
from tests.room import Guest, RoomProcess
from vabank.store.backup import back_up
from vabank.store.database import Database, StoreError

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="these disks are Linux's")


def run_or_skip(*command):
    if subprocess.run(command, capture_output=True, check=False).returncode:
        pytest.skip(f"{command[0]} is not permitted here")


@pytest.fixture
def disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    run_or_skip("mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", disk)
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


def pauses_and_resumes(room, spoiled, cause):
    with Night([room.url], room.db_path, tables=3) as night:
        with spoiled:
            night.wait_for(
                lambda: all(len(one.observer.troubles) > 1 for one in night.players), "a second try"
            )
            assert {code for one in night.players for code in one.observer.troubles} == {"storage"}
            refused = Guest(room).post("/api/tables", json={"settings": {"game": "holdem"}})
            assert (refused.status_code, refused.json()["code"]) == (503, "storage")
        night.wait_for_play()
        night.wait_for_hands(1)
        report = night.finish()
    assert report.faults == []
    assert report.counts["retries"]
    assert cause in room.log
    assert "Traceback" not in room.log


def test_a_file_that_may_not_grow(tmp_path):
    @contextmanager
    def limited(pid):
        # The log stays below this, and the database is far past it.
        before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (10_000, before[1]))
        yield
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)

    with RoomProcess(tmp_path / "room.db") as room:
        pauses_and_resumes(room, limited(room.process.pid), "disk I/O error")


@pytest.mark.exhaustive
def test_a_disk_that_is_full(tmp_path, disk):
    @contextmanager
    def filled(file):
        with suppress(OSError):
            file.write_bytes(bytes(16 << 20))
        yield
        file.unlink()

    room = RoomProcess(disk / "room.db")
    room.log_path = tmp_path / "room.log"
    with room:
        pauses_and_resumes(room, filled(disk / "films"), "disk is full")


@pytest.mark.exhaustive
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_room_on_a_read_only_disk_is_refused_and_can_be_rescued(tmp_path, disk, how):
    room = RoomProcess(disk / "room.db")
    room.log_path = tmp_path / "room.log"
    with room:
        Guest(room).open_table()
        room.stop(how)
    run_or_skip("mount", "-o", "remount,ro", disk)
    with pytest.raises(StoreError, match="read-only"), closing(Database(room.db_path)) as database:
        database.claim()
    assert back_up(room.db_path, tmp_path / "rescued.db") == (1, 0)


@pytest.mark.exhaustive
def test_files_that_turn_read_only(tmp_path):
    """A disk with open files cannot be remounted read-only, but an immutable file refuses writes alike."""

    @contextmanager
    def immutable(*files):
        run_or_skip("chattr", "+i", *files)
        try:
            yield
        finally:
            subprocess.run(["chattr", "-i", *files], check=True)

    with RoomProcess(path := tmp_path / "room.db") as room:
        pauses_and_resumes(room, immutable(path, f"{path}-wal"), "cannot be used")
