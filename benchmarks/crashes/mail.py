"""Tables of bots that write to each other with nobody connected, while their room is killed again and again.

A table sends two messages at each hand's end. Each must be taken once, and in order.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from random import Random

from sqlalchemy import select

from benchmarks.crashes.crash_injection import MAIL_MOMENTS
from benchmarks.crashes.mailing_format import PER_HAND, register
from benchmarks.crashes.night import PATIENCE
from benchmarks.crashes.restarts import AT_RANDOM, CrashingRoom, start_rooms
from benchmarks.crashes.step_log import count_logged, logged_steps, start_logging_steps
from benchmarks.timing import machine
from vabank.store import journal, mailbox, recovery, schema
from vabank.store.database import Database
from vabank.table import commands as c
from vabank.table.settings import MOST_CHIPS, Settings
from vabank.table.settings_checks import checked
from vabank.table.state import State
from vabank.table.table import Table


def open_ring(database: Database, tables: int) -> list[str]:
    """Each table writes to the next."""
    register()
    ids = [f"ring-{number}" for number in range(tables)]
    for table_id, recipient in zip(ids, [*ids[1:], ids[0]], strict=True):
        wanted = Settings(game="holdem", format="mailing", name=recipient, stack=MOST_CHIPS // 2, pace=0.01)
        table = Table(State(settings=checked(wanted), host="host", now=time.time()))
        for command in c.AddBot("easy"), c.AddBot("easy"), c.Start():
            table.apply(c.Order(command, time.time(), "host"))
        journal.create(database, table_id, table.state)
    return ids


def faults_in(database: Database, ids: Sequence[str]) -> Iterator[str]:
    """For a room that is not running. Mail that still waits is neither lost nor taken."""
    states = {table_id: table.state for table_id in ids if (table := recovery.restore(database, table_id))}
    for sender, recipient in zip(ids, [*ids[1:], ids[0]], strict=True):
        commands = [order.command for order, _ in logged_steps(database, recipient)]
        taken = [command for command in commands if isinstance(command, c.Deliver)]
        numbers = [one.body["number"] for one in taken + mailbox.waiting_for(database, recipient)]
        if numbers != list(range(PER_HAND * states[sender].hands_played)):
            yield f"{sender} played {states[sender].hands_played} hands, and {recipient} has {numbers}"
        first = states[recipient].players[0]
        if (effect := first.bought + first.buying - MOST_CHIPS // 2) != len(taken):
            yield f"{recipient} took {len(taken)} messages, and {effect} had their effect"


def kill_while_mailing(
    rooms: Sequence[CrashingRoom], kills: int, seed: int, tables: int = 3
) -> tuple[int, list[str]]:
    """Takes one room, or the nodes of a cluster. Returns the messages taken, and the faults."""
    random, where = Random(seed), rooms[0].database
    start_logging_steps(where)
    with closing(Database(where)) as database:
        ids = open_ring(database, tables)

        def taken() -> list[int]:
            return [count_logged(database, table_id, "deliver") for table_id in ids]

        def wait_for_mail() -> None:
            before, deadline = taken(), time.monotonic() + PATIENCE
            while not all(now > then for now, then in zip(taken(), before, strict=True)):
                if time.monotonic() > deadline:
                    raise TimeoutError("waited in vain for every table to take mail")
                time.sleep(0.1)

        moments: list[str] = []
        while len(moments) < kills:
            moments += random.sample([*MAIL_MOMENTS, AT_RANDOM], len(MAIL_MOMENTS) + 1)
        for moment in moments[:kills]:
            wait_for_mail()
            time.sleep(random.uniform(0, 0.1))
            room = _owner_of(database, ids[0], rooms)
            room.kill(moment)
            room.start()
        wait_for_mail()
        for room in rooms:
            room.kill(AT_RANDOM)
        return sum(taken()), list(faults_in(database, ids))


def _owner_of(database: Database, table_id: str, rooms: Sequence[CrashingRoom]) -> CrashingRoom:
    with database.reading() as connection:
        node = connection.scalar(select(schema.tables.c.owner).where(schema.tables.c.id == table_id))
    return next(room for room in rooms if node is None or node in room.log)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes.mail", description=__doc__)
    parser.add_argument("--kills", type=int, default=210)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--db", help="an empty PostgreSQL database, in place of a temporary file")
    parser.add_argument("--nats", help="with --db, runs two nodes and kills the one that has the first table")
    asked = parser.parse_args()
    with ExitStack() as stack:
        taken, faults = kill_while_mailing(start_rooms(stack, asked.db, asked.nats), asked.kills, asked.seed)
    print(
        machine(), f"{asked.kills} kills, {taken:,} messages taken, {len(faults)} faults", *faults, sep="\n"
    )
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
