"""The slow part of deleting, in transactions so short that no table waits. Any node can go on with it."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, ColumnElement, delete, select, update

from vabank.store import queries, room_settings
from vabank.store import schema as s
from vabank.store.codecs import HAND, VERSION, Unreadable
from vabank.store.database import Database
from vabank.store.deletion import delete_matches
from vabank.table.forgetting import forget_in_hand
from vabank.table.identity import Person

_ROWS_AT_ONCE, _TABLES_AT_ONCE = 200, 20
_DAY = 24 * 3600


def clean_up(database: Database, now: float) -> Iterator[None]:
    """Yields between transactions."""
    while _expire_some(database, now):
        yield
    # A table that has not yet taken its mail could store the name again.
    ready = select(s.cleanups).where(
        (s.cleanups.c.person == "") | s.cleanups.c.table_id.not_in(select(s.mail.c.recipient))
    )
    with database.reading() as connection:
        tasks = connection.execute(ready).all()
    for table_id, person in tasks:
        yield from _blank_name(database, table_id, person) if person else _delete_hands(database, table_id)
        with database.writing() as connection:
            this = s.cleanups.c.table_id == table_id, s.cleanups.c.person == person
            connection.execute(delete(s.cleanups).where(*this))
    while tasks and database.give_back_space():
        yield


def _expire_some(database: Database, now: float) -> bool:
    """Never one that is still in play, however long it has waited."""
    if not (days := room_settings.policy(database).expire_days):
        return False
    tables, tournaments, before = s.tables.c, s.tournaments.c, now - days * _DAY
    unplanned = tournaments.stage != "playing", tournaments.due_at.is_(None)
    for old in (
        select(tables.id).where(
            tables.stage != "playing", tables.active_at < before, tables.tournament.is_(None)
        ),
        select(tournaments.id).where(*unplanned, tournaments.active_at < before),
    ):
        with database.writing() as connection:
            if found := connection.scalars(old.order_by("id").limit(_TABLES_AT_ONCE).with_for_update()).all():
                delete_matches(connection, found)
                return True
    return False


def _delete_hands(database: Database, table_id: str) -> Iterator[None]:
    yield from _delete_rows(database, s.hands.c.number, s.hands.c.table_id == table_id)
    yield from _delete_rows(database, s.steps.c.seq, s.steps.c.table_id == table_id)
    yield from _delete_rows(database, s.own_hands.c.key, s.own_hands.c.source == table_id)


def _delete_rows(database: Database, key: Column[Any], *which: ColumnElement[bool]) -> Iterator[None]:
    while True:
        with database.writing() as connection:
            keys = connection.scalars(select(key).where(*which).limit(_ROWS_AT_ONCE)).all()
            connection.execute(delete(key.table).where(*which, key.in_(keys)))
        if not keys:
            return
        yield


def _blank_name(database: Database, table_id: str, person: Person) -> Iterator[None]:
    with database.reading() as connection:
        saved = connection.scalar(select(s.checkpoints.c.seq).where(s.checkpoints.c.table_id == table_id))
        numbers = connection.scalars(select(s.hands.c.number).where(s.hands.c.table_id == table_id)).all()
    # Release 0.1.0 kept every command, with its chat.
    steps, own = s.steps.c, s.own_hands.c
    yield from _delete_rows(database, steps.seq, steps.table_id == table_id, steps.seq <= (saved or 0))
    yield from _delete_rows(database, own.key, own.source == table_id, own.person == person)
    for number in numbers:
        this = s.hands.c.table_id == table_id, s.hands.c.number == number
        with database.writing() as connection:
            for row in connection.execute(select(s.hands).where(*this).with_for_update()).all():
                try:
                    record = queries.stored_hand(row).record
                except Unreadable:
                    continue
                if forget_in_hand(record, person):
                    new = {"version": VERSION, "record": "", "compressed": HAND.compress(record)}
                    connection.execute(update(s.hands).where(*this), new)
        yield
