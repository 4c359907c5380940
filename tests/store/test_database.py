import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from vabank.store import people
from vabank.store.database import Database, StoreError
from vabank.store.schema import METADATA


def test_the_migrations_build_the_schema(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        # Alembic does not compare primary keys.
        for name, table in METADATA.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]


def test_a_path_and_a_url_open_the_same_file_in_a_new_folder(tmp_path):
    path = tmp_path / "новая папка" / "room 1.db"
    with closing(Database(path)) as database:
        people.offer_link(database, "Ann", "code", expires_at=10)
    with closing(Database(f"sqlite:///{path}")) as database:
        assert people.use_link(database, "code", "token", now=0) == "Ann"


def test_a_link_ends_with_its_use_its_time_or_the_next_link(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        for code in "old", "new":
            people.offer_link(database, "Ann", code, expires_at=10)
        tries = [("old", 0), ("new", 10), ("new", 9), ("new", 9)]
        found = [people.use_link(database, code, f"token {at}", now) for at, (code, now) in enumerate(tries)]
        assert found == [None, None, "Ann", None]
        assert [people.person_of(database, f"token {at}") == "Ann" for at in (2, 3)] == [True, False]


@pytest.mark.parametrize(
    ("where", "cause"),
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
def test_a_bad_database_is_named_and_left_as_it_was(tmp_path, where, cause):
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
        Database(where.format(tmp_path))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
