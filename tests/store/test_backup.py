import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from sqlalchemy import select

from tests.room import PATIENCE
from tests.store.stored import Stored, sql
from tests.table.evening import passive
from vabank.store import backup, mailbox, people, recovery, schema
from vabank.store.backup import back_up
from vabank.store.database import Database, StoreError
from vabank.table.state import Mail


@pytest.fixture(params=["to a file", "to postgresql"])
def target(request, tmp_path):
    if request.param == "to a file":
        return str(tmp_path / "копии #1?" / "copy 100%.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def room(tmp_path):
    with closing(Database(tmp_path / "room #1?.db")) as database:
        Stored(database).play().deal()
        yield database


def contents(where):
    with closing(Database(where)) as database, database.reading() as connection:
        return {
            name: set(connection.execute(select(table))) for name, table in schema.METADATA.tables.items()
        }


def fill_empty_tables(database):
    samples = {str: "ж", int: 7, float: 1 / 3, bool: True, bytes: b"\0\xff"}
    with database.writing() as connection:
        for table in schema.METADATA.sorted_tables:
            if table is not schema.nodes and not connection.execute(select(table)).first():
                connection.execute(
                    table.insert(), {one.name: samples[one.type.python_type] for one in table.c}
                )


def files(folder):
    return {
        file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and "-shm" not in file.name
    }


def test_a_copy_has_every_row_and_its_hand_is_played_on(where, database, target, monkeypatch):
    monkeypatch.setattr(backup, "_ROWS_AT_ONCE", 3)
    database.claim()
    night = Stored(database, name="Пятница 🂡 '%s\\").play().deal()
    night.act()
    with database.writing() as connection:
        connection.execute(mailbox.SEND, mailbox.rows_of([Mail("u", {"chips": 5})], "t", 1, 0))
    for code in "used", "open":
        people.offer_link(database, "A", code, expires_at=1e9 + 1 / 3)
        people.use_link(database, "used", "phone", now=0)
    fill_empty_tables(database)
    assert back_up(where, target) == (1, 1)
    assert (copied := contents(target)) == contents(where)
    assert [name for name, rows in copied.items() if not rows] == ["nodes"]
    with closing(Database(target)) as night.database:
        assert not night.reopen().void
        assert night.finish(passive).state.hands_played == 2
    assert recovery.restore(database, "t").state.hands_played == 1


def test_a_copy_is_of_one_moment_and_takes_no_lease_along(postgres, tmp_path, monkeypatch):
    with closing(Database(url := postgres.new_database())) as database:
        night, insert = Stored(database), backup.insert
        before = contents(url)
        sql(database, "INSERT INTO nodes VALUES ('n', 1e12); UPDATE tables SET owner = 'n'")
        monkeypatch.setattr(backup, "insert", lambda table: night.play() and insert(table))
        back_up(url, tmp_path / "copy.db")
    assert night.state.hands_played > 1
    assert contents(tmp_path / "copy.db") == before


def test_a_copy_is_one_private_file(where, database, tmp_path):
    back_up(where, tmp_path / "copies" / "copy.db")
    (copy,) = (tmp_path / "copies").iterdir()
    assert (copy.name, copy.stat().st_mode & 0o777) == ("copy.db", 0o600)


def test_a_room_is_not_overwritten(room, target):
    back_up(room.name, target)
    before = contents(target)
    Stored(room, "u")
    with pytest.raises(StoreError, match=r"add --overwrite|already holds a room"):
        back_up(room.name, target, overwrite="://" in target)
    assert contents(target) == before


def test_a_restore_waits_for_the_server_to_stop_and_drops_the_old_log(room, tmp_path):
    back_up(room.name, copy := tmp_path / "copy.db")
    Stored(room, "later")
    room.claim()
    with pytest.raises(StoreError, match="another vabank server"):
        back_up(copy, room.name, overwrite=True)
    # As a crash leaves it.
    for part in "", "-wal", "-shm":
        shutil.copy(room.name + part, tmp_path / f"crashed.db{part}")
    back_up(copy, tmp_path / "crashed.db", overwrite=True)
    assert contents(tmp_path / "crashed.db") == contents(copy)


def test_each_refusal_names_its_cause_and_changes_no_file(room, tmp_path, postgres):
    (tmp_path / "notes.txt").write_text("Some notes.\n" * 100)
    (tmp_path / "link.db").symlink_to(room.name)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE t (x)")
    back_up(room.name, damaged := tmp_path / "damaged.db")
    damaged.write_bytes(damaged.read_bytes()[:-4096] + b"\xff" * 4096)
    before, kept = files(tmp_path), tmp_path / "other.db"
    for source, place, cause in (
        (tmp_path / "missing.db", kept, "there is no room at"),
        (tmp_path / "notes.txt", kept, "not a database"),
        (kept, tmp_path / "new.db", "holds no room"),
        (postgres.new_database(), kept, "holds no room"),
        (damaged, kept, r"damaged, so|malformed"),
        (room.name, tmp_path / "link.db", "the room itself"),
        (room.name, tmp_path, "is not a file"),
        (room.name, tmp_path / "notes.txt" / "copy.db", "cannot be made"),
        (room.name, postgres.url_of("nowhere"), "does not exist"),
    ):
        with pytest.raises(StoreError, match=cause):
            back_up(source, place, overwrite=True)
        assert files(tmp_path) == before


def test_a_copy_that_fails_midway_leaves_postgresql_empty(room, postgres):
    Database(url := postgres.new_database()).close()
    postgres.sql("ALTER TABLE tables ADD CONSTRAINT no CHECK (seq < 0)", url)
    with pytest.raises(StoreError, match='constraint "no"'):
        back_up(room.name, url)
    assert not any(contents(url).values())


def test_the_command_on_a_full_disk_keeps_the_last_copy(room, tmp_path):
    (copies := tmp_path / "copies").mkdir()
    (copies / "copy.db").write_text("the last one")
    ended = subprocess.run(
        [
            sys.executable,
            "-B",
            "-m",
            "vabank",
            "backup",
            copies / "copy.db",
            "--db",
            room.name,
            "--overwrite",
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "cannot be copied to" in ended.stderr
    assert [file.read_text() for file in copies.iterdir()] == ["the last one"]


@pytest.mark.parametrize(
    "name", [r"\\nas\poker\room #1.db", r"\\?\UNC\nas\poker\room.db", r"C:\Покер\100%25.db"]
)
def test_sqlite_is_given_a_windows_path_as_it_stands(name, tmp_path, monkeypatch):
    """Here each is the name of a file in the folder."""
    monkeypatch.chdir(tmp_path)
    sqlite3.connect(backup._uri(PureWindowsPath(name)) + "?mode=rwc", uri=True).close()
    assert [file.name for file in tmp_path.iterdir()] == [name]
