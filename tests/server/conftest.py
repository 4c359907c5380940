import pytest

from tests.room import Guest, RoomProcess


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
