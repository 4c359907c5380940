from contextlib import closing

import pytest

from vabank.store.database import Database


@pytest.fixture(scope="session")
def spare(postgres):
    """Emptying one database costs much less than making another."""
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def where(request, tmp_path):
    """A place for a new database, of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "room.db")
    postgres, url = map(request.getfixturevalue, ("postgres", "spare"))
    postgres.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public", url)
    return url


@pytest.fixture
def database(where):
    with closing(Database(where)) as database:
        yield database
