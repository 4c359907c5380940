from contextlib import closing

import pytest

from tests.store.stored import Stored
from vabank.store import journal, leases, recovery
from vabank.store.database import Database
from vabank.store.leases import TakenOver
from vabank.table import commands as c


@pytest.fixture
def database(postgres):
    with closing(Database(postgres.new_database())) as database:
        for node in "one", "two":
            leases.begin(database, node, 600)
        yield database


def held_by(database, node, table_id="t"):
    night = Stored(database, table_id)
    restored = recovery.take_over(database, table_id, node)
    night.table, night.journal = restored.table, restored.journal
    return night


def test_a_table_is_not_taken_from_a_live_node(database):
    night = held_by(database, "one")
    with pytest.raises(TakenOver) as held:
        recovery.take_over(database, "t", "two")
    assert held.value.owner == "one"
    night.do("B", c.Rebuy(5))


@pytest.mark.parametrize("lose", [leases.end, lambda database, node: leases.renew(database, node, -1)])
def test_a_node_without_its_lease_writes_and_takes_nothing_though_nobody_has_its_table(database, lose):
    mine, other = held_by(database, "one"), held_by(database, "two", "u")
    lose(database, "one")
    assert not leases.renew(database, "one", 600)
    assert journal.commit(database, [night.write_of("B", c.Rebuy(5)) for night in (mine, other)]) == [
        False,
        True,
    ]
    with pytest.raises(TakenOver):
        recovery.take_over(database, "t", "one")
    assert recovery.take_over(database, "t", "two").table.state.players[1].stack == 2000
