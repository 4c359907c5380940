"""What only PostgreSQL can do wrong."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import quote

import pytest
from sqlalchemy import bindparam, func, insert, select, update

from tests.room import PATIENCE, wait_for
from tests.services import Postgres, free_port
from tests.store.stored import Stored, sql
from vabank.store import people, recovery, schema
from vabank.store.backends import postgresql, psycopg_timeouts
from vabank.store.database import Database, StoreError


@pytest.fixture
def where(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def own_postgres():
    """For the tests that stop it."""
    with Postgres() as server:
        yield server


def refusal(url):
    with pytest.raises(StoreError) as raised:
        Database(url)
    assert "sesame" not in str(raised.value)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg", "postgresql+psycopg2"])
def test_each_spelling_of_the_url_opens_it_and_the_name_has_no_password(postgres, where, scheme):
    with closing(Database(where.replace("postgresql", scheme, 1))) as database:
        assert database.name == where.replace(f":{postgres.password}", "")


def test_any_password_is_given_percent_encoded_and_never_shown(postgres, where):
    password = "sesame/#?@:%41 +я"
    postgres.sql(f"CREATE USER odd SUPERUSER PASSWORD '{password}'")
    url = where.replace(f"vabank:{postgres.password}", f"odd:{quote(password, safe='')}")
    with closing(Database(url)) as database:
        assert "sesame" not in database.name
    for wrong in "sesame%2F%23", "sesame/#?", "/sesame", "12#sesame":
        assert "authentication failed" in refusal(where.replace(postgres.password, wrong))


def test_a_server_that_is_down_is_named():
    place = f"127.0.0.1:{free_port()}/club"
    for url in f"postgresql://ann:sesame@{place}", f"postgresql://ann@{place}?password=sesame":
        assert f"postgresql://ann@{place} cannot be used" in (message := refusal(url))
        assert "refused" in message


def test_each_fault_of_the_set_up_is_named(postgres, where):
    postgres.sql(f"CREATE USER stranger PASSWORD '{postgres.password}'")
    latin = postgres.new_database("TEMPLATE template0 ENCODING 'LATIN1'")
    postgres.sql("CREATE TABLE orders (id int)", shop := postgres.new_database())
    for url, cause in (
        (where.replace("open-", "shut-"), "password authentication failed"),
        (postgres.url_of("nowhere"), '"nowhere" does not exist'),
        (latin, "is in LATIN1: create it with ENCODING 'UTF8'"),
        (where.replace("//vabank", "//stranger"), "permission denied for schema public"),
        (shop, "belongs to another program"),
        (where + "?colour=red", 'invalid connection option "colour"'),
        (where + "?port=x", "cannot be read"),
    ):
        assert cause in (message := refusal(url))
        assert f"127.0.0.1:{postgres.port}/" in message
    Database(where).close()
    assert "permission denied for table" in refusal(where.replace("//vabank", "//stranger"))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://ann:open@sesame@127.0.0.1/club", "%40"),
        ("postgresql://ann:sesame/club", "a URL such as"),
        ("postgresql:/ann:sesame@127.0.0.1/club", "a URL such as"),
        ("host=127.0.0.1 password=sesame", "a URL such as"),
        ("mysql://ann@127.0.0.1/club?password=sesame", "this mysql URL is not"),
    ],
)
def test_a_mistyped_url_is_not_quoted(url, cause, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert cause in refusal(url)


def test_sqlite_needs_no_driver_and_postgresql_names_the_extra(tmp_path):
    program = """
import sys
from vabank.store.database import Database
Database(sys.argv[1]).claim()
assert "psycopg" not in sys.modules
sys.modules["psycopg"] = None
Database("postgresql://ann@127.0.0.1/club")
"""
    command = [sys.executable, "-c", program, tmp_path / "room.db"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert ended.stderr.endswith("club needs PostgreSQL's driver: pip install 'vabank[postgresql]'\n")


def test_the_servers_own_defaults_cannot_make_a_commit_unsafe(postgres, where):
    name = where.rpartition("/")[2]
    for setting in "synchronous_commit = off", "default_transaction_isolation = serializable":
        postgres.sql(f"ALTER DATABASE {name} SET {setting}")
    with closing(Database(where)) as database:
        assert sql(database, "SHOW synchronous_commit") == [("on",)]
        assert sql(database, "SHOW transaction_isolation") == [("read committed",)]


@pytest.mark.parametrize("falls_silent", ["after a statement", "within a batch"])
def test_a_silent_writer_loses_its_locks_and_its_commit(where, monkeypatch, falls_silent):
    with closing(Database(where)) as other:
        Stored(other)
        monkeypatch.setattr(postgresql, "STALL_SECONDS", 0.3)
        spoil = update(schema.tables).where(schema.tables.c.id == "t").values(seq=99)
        taken = []

        def batch():
            yield {}
            taken.append(recovery.take_over(other, "t"))
            yield {}

        def stall(connection):
            connection.execute(spoil)
            if falls_silent == "within a batch":
                connection.connection.cursor().executemany("UPDATE tables SET seq = 98", batch())
            else:
                taken.append(recovery.take_over(other, "t"))

        with closing(Database(where)) as frozen, pytest.raises(StoreError), frozen.writing() as connection:
            stall(connection)
        assert len(taken) == 1
        assert sql(other, "SELECT seq FROM tables") == [(0,)]


def test_a_slow_reader_and_a_patient_writer_are_not_cut_off(where, monkeypatch):
    monkeypatch.setattr(postgresql, "STALL_SECONDS", 0.1)
    with (
        closing(Database(where)) as database,
        database.reading() as reader,
        database.writing(patient=True) as writer,
    ):
        for _ in range(2):
            assert [connection.scalar(select(1)) for connection in (reader, writer)] == [1, 1]
            time.sleep(0.25)


def test_a_batch_counts_its_rows_and_keeps_text_as_text(database):
    texts = ["'); DROP TABLE members; --", "100% %s %(x)s", "back\\slash", "Евдокия 🂡"]
    members = schema.members
    with database.writing() as connection:
        connection.execute(insert(members), [{"person": text, "table_id": "t"} for text in texts])
        move = update(members).where(members.c.person == bindparam("who")).values(table_id="u")
        assert connection.execute(move, [{"who": who} for who in [*texts[:3], "nobody"]]).rowcount == 3
        assert sorted(connection.scalars(select(members.c.person))) == sorted(texts)


def test_a_slow_statement_and_an_empty_pool_are_store_errors(where, monkeypatch):
    monkeypatch.setattr(postgresql, "POOL_SECONDS", 0.05)
    monkeypatch.setattr(postgresql, "STATEMENT_SECONDS", 1)
    with closing(Database(where)) as database, ExitStack() as held:
        with pytest.raises(StoreError, match="statement timeout"), database.reading() as connection:
            connection.scalar(select(func.pg_sleep(PATIENCE)))
        for _ in range(16):
            held.enter_context(database.reading())
        with pytest.raises(StoreError, match="no connection free"):
            people.person_of(database, "token")


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_a_restart_keeps_each_commit_and_the_claim(own_postgres, how):
    with closing(Database(url := own_postgres.new_database())) as database:
        database.claim()
        night = Stored(database).deal()
        getattr(own_postgres, how)()
        with pytest.raises(StoreError, match=f"{own_postgres.port}/room. cannot be used"):
            people.person_of(database, "token")
        own_postgres.start()
        before = night.state
        assert night.reopen().table.state == before
        with closing(Database(url)) as second, pytest.raises(StoreError, match="another vabank server"):
            second.claim()


def test_a_server_stands_still_while_another_has_taken_its_claim(postgres, where):
    with closing(Database(where)) as first:
        first.claim()
        sessions = f"FROM pg_stat_activity WHERE datname = '{where.rpartition('/')[2]}'"
        wait_for(lambda: not postgres.sql(f"SELECT pg_terminate_backend(pid) {sessions}"))
        with closing(Database(where)) as second:
            second.claim()
            with pytest.raises(StoreError, match="another vabank server"):
                Stored(first)
        Stored(first)


def test_a_frozen_server_is_given_up_on_and_used_again(own_postgres, monkeypatch):
    with closing(Database(own_postgres.new_database() + "?connect_timeout=2")) as database:
        with ThreadPoolExecutor(1) as thread, own_postgres.frozen(), monkeypatch.context() as patch:
            patch.setattr(psycopg_timeouts, "ANSWER_SECONDS", 0.2)
            fault = thread.submit(people.person_of, database, "token").exception(PATIENCE)
        assert isinstance(fault, StoreError)
        assert people.person_of(database, "token")
