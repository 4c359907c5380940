import pytest

from tests.room import Guest, RoomProcess
from tests.server.guarded import GUARDED


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    """Shared, so a test keeps to its own tables."""
    with RoomProcess(tmp_path_factory.mktemp("room") / "room.db") as room:
        yield room
    assert "Traceback" not in room.log


@pytest.fixture
def ann(room):
    return Guest(room)


@pytest.fixture
def bob(room):
    return Guest(room)


@pytest.fixture(scope="session")
def guarded(tmp_path_factory):
    """With the limits that a room has by default."""
    with RoomProcess(tmp_path_factory.mktemp("guarded") / "room.db", *GUARDED, lifted=False) as room:
        yield room
    assert "Traceback" not in room.log
