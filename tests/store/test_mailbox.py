"""Mail and due times, on both databases, with a crash put between any two commits."""

from random import Random

import pytest

from benchmarks.crashes.mailing_format import FORMAT, PER_HAND
from tests.store.stored import Stored, sql
from tests.table.evening import HOST
from vabank.store import journal, leases, mailbox, recovery
from vabank.store.schedule import Due, due_tables
from vabank.table import commands as c
from vabank.table import due
from vabank.table.formats import FORMATS

NEVER = 1e12


@pytest.fixture(autouse=True)
def mailing(monkeypatch):
    monkeypatch.setitem(FORMATS, FORMAT.name, FORMAT)


def pair(database):
    return [Stored(database, own, format="mailing", name=other, stack=10**6) for own, other in ("tu", "ut")]


def next_order(night, random):
    waiting = mailbox.waiting_for(night.database, night.id)
    if waiting and due.takes_mail(night.state) and random.random() < 0.8:
        return None, waiting[0]
    if not night.state.turns:
        return None, c.Deal(random.randbytes(32).hex())
    turn = night.state.turns[0]
    return night.state.players[turn.player].person, c.Act(turn.prompt, night.table.prompt_of(turn).default)


@pytest.mark.parametrize("seed", range(2))
def test_each_message_is_taken_once_and_in_order_whichever_commits_are_lost(database, seed):
    random, nights, taken = Random(seed), pair(database), {"t": [], "u": []}
    for _ in range(150):
        night = random.choice(nights)
        person, command = next_order(night, random)
        write = night.write_of(person, command)
        fate = random.choice(["stored", "stored", "lost", "stored, and then a crash", "overtaken"])
        if fate == "overtaken":
            recovery.take_over(database, night.id)
        if fate != "lost" and journal.commit(database, [write]) == [True] and isinstance(command, c.Deliver):
            taken[night.id].append(command.body["number"])
        if fate != "stored":
            assert not night.reopen().void
    for sender, recipient in nights, nights[::-1]:
        waiting = [one.body["number"] for one in mailbox.waiting_for(database, recipient.id)]
        assert taken[recipient.id] + waiting == list(range(PER_HAND * sender.state.hands_played))
        first = recipient.state.players[0]
        assert first.bought + first.buying - 10**6 == len(taken[recipient.id]) > 4


def test_mail_is_taken_in_mid_hand_and_not_between_a_lock_and_its_deal(database):
    sender, recipient = pair(database)
    sender.play()
    assert due_tables(database, 0).by_mail == ["u"]
    recipient.do(None, c.Seal("ab" * 32, "u", ()))
    assert not due.takes_mail(recipient.state)
    assert due.takes_mail(recipient.deal().state)
    for delivery in mailbox.waiting_for(database, "u"):
        recipient.do(None, delivery)
    assert (recipient.reopen().void, due_tables(database, 0).by_mail) == (False, [])
    assert recipient.state.players[0].buying == PER_HAND


def test_a_table_stores_when_it_is_next_due(database):
    night = Stored(database, format="mailing", turn_seconds=30, time_bank=5)
    assert due_tables(database, night.now).by_time == ["t"]
    deadline = night.deal().state.turns[0].starts + 35
    assert [due_tables(database, deadline + late).by_time for late in (-0.01, 0)] == [[], ["t"]]
    night.do(HOST, c.Pause(True))
    assert due_tables(database, NEVER).by_time == []


def test_nothing_is_ever_due_at_a_table_that_waits_for_its_people(database):
    Stored(database).play().deal()
    assert due_tables(database, NEVER) == Due([], [])


@pytest.mark.parametrize("where", ["postgresql"], indirect=True)
def test_a_node_leaves_a_due_table_to_its_living_owner(database):
    Stored(database, format="mailing")
    for node in "one", "two":
        leases.begin(database, node, 60)
    recovery.take_over(database, "t", "one")
    assert [due_tables(database, NEVER, node).by_time for node in ("one", "two")] == [["t"], []]
    leases.end(database, "one")
    assert due_tables(database, NEVER, "two").by_time == ["t"]


@pytest.mark.parametrize("where", ["sqlite"], indirect=True)
def test_a_poll_does_no_more_work_for_10_000_tables_with_nothing_due(database):
    def steps_of_a_poll():
        steps = []
        with database.reading() as connection:
            connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1)
        assert due_tables(database, 1000) == Due([], [])
        return len(steps)

    def add_tables(first, last):
        numbers = f"WITH RECURSIVE n(x) AS (SELECT {first} UNION ALL SELECT x + 1 FROM n WHERE x < {last})"
        columns = "id, epoch, seq, public, active_at, listing, due_at"
        rows = "SELECT x, 0, 0, 0, 0, '', nullif(x % 2, 0) * 2000 FROM n"
        sql(
            database,
            f"{numbers} INSERT INTO tables ({columns}) {rows}",
        )

    add_tables(1, 10)
    steps_of_a_poll()
    few = steps_of_a_poll()
    add_tables(11, 10_000)
    assert 0 < steps_of_a_poll() == few
