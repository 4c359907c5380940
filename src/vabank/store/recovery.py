"""Loads a table: its checkpoint, and then a replay of the steps since."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

import sqlalchemy
from sqlalchemy import Connection, select, update

from vabank.errors import VabankError
from vabank.store import leases
from vabank.store import schema as s
from vabank.store.codecs import ORDER, OUTCOME, STATE, VERSION
from vabank.store.database import Database, StoreError
from vabank.store.drafts import StoredDraft, drafts_at
from vabank.store.journal import Journal
from vabank.table.commands import Act, Deal, HuntRabbit, Move, Order, Reveal, SetAhead
from vabank.table.identity import Person
from vabank.table.table import Outcome, Table
from vabank.table.voiding import void_hand

_Found: TypeAlias = "sqlalchemy.Row[*tuple[Any, ...]]"


@dataclass(frozen=True, slots=True)
class Restored:
    table: Table
    journal: Journal
    void: bool
    """Whether the hand in play came out otherwise than it was stored, and was left out."""
    drafts: dict[Person, StoredDraft]


def take_over(database: Database, table_id: str, node: str | None = None) -> Restored | None:
    """Becomes the table's only writer, and restores it. None if there is no such table.

    A node of a cluster gets `TakenOver` while another holds the lease.
    """
    with database.writing() as connection:
        if node:
            leases.check_free(connection, table_id, node)
        this = s.tables.c.id == table_id
        connection.execute(update(s.tables).where(this).values(epoch=s.tables.c.epoch + 1, owner=node))
        if (row := connection.execute(select(s.tables.c.epoch, s.tables.c.seq).where(this)).first()) is None:
            return None
        saved, steps = _latest(connection, table_id)
        drafts = drafts_at(connection, table_id)
    table, void = _replayed(saved, steps)
    return Restored(table, Journal(table_id, row.epoch, row.seq, table.state, node, len(steps)), void, drafts)


def restore(database: Database, table_id: str) -> Table | None:
    """The table as it is stored, for reading. None if there is no such table."""
    with database.reading() as connection:
        if connection.scalar(select(s.tables.c.seq).where(s.tables.c.id == table_id)) is None:
            return None
        saved, steps = _latest(connection, table_id)
    return _replayed(saved, steps)[0]


def _latest(connection: Connection, table_id: str) -> tuple[_Found, Sequence[_Found]]:
    """The checkpoint, and the steps since."""
    saved = connection.execute(select(s.checkpoints).where(s.checkpoints.c.table_id == table_id)).one()
    since = select(s.steps).where(s.steps.c.table_id == table_id, s.steps.c.seq > saved.seq)
    return saved, connection.execute(since.order_by(s.steps.c.seq)).all()


def _replayed(saved: _Found, steps: Sequence[_Found]) -> tuple[Table, bool]:
    if any(stored.version > VERSION for stored in (saved, *steps)):
        raise StoreError("this table was saved by a newer vabank", "storage")
    table = _table_at(saved)
    if all(_repeats(table, step) for step in steps):
        return table, False
    table = _table_at(saved)
    with void_hand(table.state):
        for step in steps:
            with suppress(VabankError):
                order = ORDER.decode(step.command, step.version)
                if not isinstance(order.command, Deal | Act | SetAhead | Move | Reveal | HuntRabbit):
                    _apply(table, order, step.version)
    return table, True


def _table_at(checkpoint: _Found) -> Table:
    return Table(STATE.decode(checkpoint.state, checkpoint.version))


def _repeats(table: Table, step: _Found) -> bool:
    try:
        outcome = _apply(table, ORDER.decode(step.command, step.version), step.version)
        return outcome.events == OUTCOME.decode(step.outcome, step.version).events
    except VabankError:
        return False


def _apply(table: Table, order: Order, version: int) -> Outcome:
    return table.apply_admitted(order, order.command) if version == 1 else table.apply(order)
