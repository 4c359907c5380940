import re
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, inspect, select

from tests.store.stored import Stored, sql
from vabank.store import migrations, people, schema
from vabank.store.database import Database, StoreError

LATER = """
from alembic import op
revision, down_revision = "later", {!r}
def upgrade():
    op.execute("CREATE TABLE later (x integer)")
    op.execute({!r})
"""


def test_the_migrations_build_the_schema(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, schema.METADATA) == []
        # Alembic does not compare primary keys.
        for name, table in schema.METADATA.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_a_file_is_private_and_each_commit_waits_for_the_disk(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        assert [sql(database, f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous")] == [
            "wal",
            2,
        ]
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


@pytest.mark.slow
def test_several_processes_can_open_a_new_database_at_once(where):
    program = "from vabank.store.database import Database as D; print(flush=True); D(input())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    nodes = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(3)]
    for node in nodes:
        node.stdout.readline()
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda node: node.communicate(where), nodes))
    assert [node.returncode for node in nodes] == [0, 0, 0]


def test_an_upgrade_is_whole_or_nothing_and_waits_for_the_old_server_to_stop(where, tmp_path, monkeypatch):
    folder = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    with closing(Database(where)) as old:
        old.claim()
        Stored(old)
        ((revision,),) = sql(old, "SELECT * FROM alembic_version")
        monkeypatch.setattr("vabank.store.database.MIGRATIONS", str(folder))
        (folder / "versions/later.py").write_text(LATER.format(revision, "DELETE FROM nothing_at_all"))
        with pytest.raises(StoreError, match="another vabank server"):
            Database(where)
    with pytest.raises(StoreError, match="nothing_at_all"):
        Database(where)
    (folder / "versions/later.py").write_text(
        LATER.format(revision, "INSERT INTO later SELECT 1 FROM tables")
    )
    with closing(Database(where)) as new:
        new.claim()
        assert sql(new, "SELECT x FROM later") == [(1,)]
    monkeypatch.undo()
    with pytest.raises(StoreError, match="newer vabank"):
        Database(where)


def test_a_connection_that_turned_read_only_is_not_kept(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        sql(database, "PRAGMA query_only = ON")
        with pytest.raises(StoreError, match="readonly"):
            Stored(database)
        assert Stored(database).deal().reopen().table.state.in_hand


def test_a_read_sees_one_snapshot(database):
    count = select(func.count()).select_from(schema.tables)
    with database.reading() as connection:
        assert connection.scalar(count) == 0
        Stored(database)
        assert connection.scalar(count) == 0


def test_a_path_and_a_url_open_the_same_file_in_a_new_folder(tmp_path):
    path = tmp_path / "новая папка" / "room 1.db"
    with closing(Database(path)) as database:
        people.offer_link(database, "Ann", "code", expires_at=10)
    with closing(Database(f"sqlite:///{path}")) as database:
        assert people.use_link(database, "code", "token", now=0) == "Ann"


def test_a_link_ends_with_its_use_its_time_or_the_next_link(database):
    for code in "old", "new":
        people.offer_link(database, "Ann", code, expires_at=10)
    tries = [("old", 0), ("new", 10), ("new", 9), ("new", 9)]
    found = [people.use_link(database, code, f"token {at}", now) for at, (code, now) in enumerate(tries)]
    assert found == [None, None, "Ann", None]
    assert [people.person_of(database, f"token {at}") == "Ann" for at in (2, 3)] == [True, False]


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("{}", "unable to open"),
        ("{}/notes.txt", "not a database"),
        ("{}/notes.txt/room.db", "cannot be made"),
        ("{}/other.db", "another program"),
        ("{}/newer.db", "newer vabank"),
        (":memory:", "must be a file"),
        ("sqlite://", "not a SQLite file"),
        ("://", "a file's path"),
    ],
)
def test_a_bad_database_is_named_and_left_as_it_was(tmp_path, place, cause):
    (tmp_path / "notes.txt").write_text("These are not the tables that you are looking for.\n" * 20)
    Database(tmp_path / "newer.db").close()
    for name, statement in (
        ("other", "CREATE TABLE t (x)"),
        ("newer", "UPDATE alembic_version SET version_num = 'z'"),
    ):
        with closing(sqlite3.connect(tmp_path / f"{name}.db")) as connection, connection:
            connection.execute(statement)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreError, match=cause):
        Database(place.format(tmp_path))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_too_old_a_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 25, 3))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.25.3")
    with pytest.raises(StoreError, match=r"has SQLite 3\.25\.3, and a room needs 3\.26 or later"):
        Database(tmp_path / "room.db")
    assert list(tmp_path.iterdir()) == []


def test_no_statement_needs_a_later_sqlite_than_the_oldest(tmp_path):
    statements = []
    with closing(Database(tmp_path / "room.db")) as database:
        event.listen(database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        Stored(database).play().reopen()
        people.offer_link(database, "ann", "code", 1)
        assert people.use_link(database, "code", "token", 0) == "ann"
    later = r"RETURNING|NULLS (FIRST|LAST)|FILTER \(|(RIGHT|FULL)( OUTER)? JOIN|DISTINCT FROM|json_|->|iif\("
    assert statements
    assert [one for one in statements if re.search(later, one, re.IGNORECASE)] == []


def test_a_device_link_that_is_used_twice_at_once_works_once(database):
    with ThreadPoolExecutor(4) as threads:
        for code in "abcde":
            people.offer_link(database, "ann", code, 1)
            uses = [threads.submit(people.use_link, database, code, f"{code}{n}", 0) for n in range(4)]
            assert [use.result() for use in uses].count("ann") == 1
