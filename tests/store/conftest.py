from contextlib import closing

import pytest

from vabank.store.database import Database


@pytest.fixture(params=["sqlite", "postgresql"])
def where(request, tmp_path):
    """A place for a new database, of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "room.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(where):
    with closing(Database(where)) as database:
        yield database
