"""Reads of what tables have left behind: the lists on the front page, and finished hands."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select

from vabank.store import schema as s
from vabank.store.database import Database
from vabank.store.records import LISTING, SUMMARY, HandSummary, Listing
from vabank.table.state import Person

_LISTED = 50


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    active_at: float
    table: Listing


def tables_of(database: Database, person: Person) -> list[Listed]:
    return _latest(
        database, s.tables.c.id.in_(select(s.members.c.table_id).where(s.members.c.person == person))
    )


def public_tables(database: Database) -> list[Listed]:
    return _latest(database, s.tables.c.public.is_(True))


def summaries(database: Database, table_id: str) -> list[HandSummary]:
    """Of every finished hand, from the first."""
    query = select(s.hands.c.summary).where(s.hands.c.table_id == table_id).order_by(s.hands.c.number)
    with database.reading() as connection:
        return [SUMMARY.validate_json(summary) for summary in connection.scalars(query)]


def _latest(database: Database, which: ColumnElement[bool]) -> list[Listed]:
    query = select(s.tables).where(which).order_by(s.tables.c.active_at.desc()).limit(_LISTED)
    with database.reading() as connection:
        return [
            Listed(row.id, row.active_at, LISTING.validate_json(row.listing))
            for row in connection.execute(query)
        ]
