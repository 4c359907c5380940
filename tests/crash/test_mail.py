"""The short form of `python -m benchmarks.crashes.mail`."""

import pytest

from benchmarks.crashes.mail import kill_while_mailing
from benchmarks.crashes.restarts import CrashingRoom
from tests.services import Nats
from vabank.table.formats import FORMATS

EVERY_MOMENT = 7


@pytest.fixture(autouse=True)
def formats_as_they_were():
    yield
    FORMATS.pop("mailing", None)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_each_message_is_taken_once_wherever_the_kill_falls(tmp_path, request, kind):
    where = request.getfixturevalue("postgres").new_database() if kind == "postgresql" else None
    with CrashingRoom(tmp_path, where) as room:
        taken, faults = kill_while_mailing([room], EVERY_MOMENT, seed=1)
    assert faults == []
    assert taken >= 3 * EVERY_MOMENT


@pytest.mark.exhaustive
@pytest.mark.parametrize("kills", [1, EVERY_MOMENT])
def test_a_living_node_takes_up_the_tables_and_mail_of_a_dead_one(tmp_path_factory, postgres, kills):
    where = postgres.new_database()
    with (
        Nats() as nats,
        CrashingRoom(tmp_path_factory.mktemp("one"), where, "none", f"--nats={nats.url}") as one,
        CrashingRoom(tmp_path_factory.mktemp("two"), where, "none", f"--nats={nats.url}") as two,
    ):
        assert kill_while_mailing([one, two], kills, seed=2)[1] == []


def test_the_audit_catches_mail_that_is_taken_twice(tmp_path):
    with CrashingRoom(tmp_path, flaw="mail-kept") as room:
        assert kill_while_mailing([room], 1, seed=1)[1]
