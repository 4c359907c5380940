"""Finds the tables that must be run though nobody has asked for them. Neither query reads any other."""

from typing import NamedTuple

from sqlalchemy import func, select

from vabank.store import leases
from vabank.store import schema as s
from vabank.store.database import Database


class Due(NamedTuple):
    by_time: list[str]
    """The longest overdue first."""
    by_mail: list[str]
    """The latest written to first, so that a player's move does not wait behind a message to every table."""


def due_tables(database: Database, now: float, node: str | None = None) -> Due:
    """For a node of a cluster, only those that no other live node owns."""
    tables = s.tables.c
    free = [leases.is_free_for(node)] if node else []
    by_time = select(tables.id).where(tables.due_at <= now, *free).order_by(tables.due_at)
    latest = select(func.max(s.mail.c.sent_at)).where(s.mail.c.recipient == tables.id).scalar_subquery()
    by_mail = (
        select(tables.id).where(tables.id.in_(select(s.mail.c.recipient)), *free).order_by(latest.desc())
    )
    with database.reading() as connection:
        return Due(list(connection.scalars(by_time)), list(connection.scalars(by_mail)))
