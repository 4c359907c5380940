"""A person's tables, with what each waits for, and how far they have followed a slow match."""

import math
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select, update

from vabank.store import schema as s
from vabank.store.codecs import AWAITED, LISTING
from vabank.store.database import Database
from vabank.store.queries import Listed, is_theirs
from vabank.table.awaited import Reason
from vabank.table.identity import Person

_LATEST, _SLOW_MATCHES = 50, 200


@dataclass(frozen=True, slots=True)
class MyTable(Listed):
    your_turn: bool
    waits_for: Reason | None
    """Of me if it is my turn, and else of another person."""
    deadline: float | None
    my_name: str | None
    unseen_hands: int
    """In a slow match, those that have ended since I last looked."""


@dataclass(frozen=True, slots=True)
class Seen:
    hand: int
    notice: int


def tables_of(database: Database, person: Person) -> list[MyTable]:
    """Those that wait for them come first, the nearest deadline before the others, and then the latest."""
    tables, members = s.tables.c, s.members.c
    theirs = (
        select(tables.id, tables.active_at, tables.listing, tables.awaited, members.name, members.seen_hand)
        .where(members.person == person, members.table_id == tables.id, is_theirs(s.tables, person))
        .where(tables.tournament.is_(None))
        .order_by(tables.active_at.desc())
    )
    with database.reading() as connection:
        rows = [
            *connection.execute(theirs.where(tables.slow.is_(True)).limit(_SLOW_MATCHES)),
            *connection.execute(theirs.where(tables.slow.is_not(True)).limit(_LATEST)),
        ]
    return sorted((_my_table(row, person) for row in rows), key=_urgency)


def seen_by(database: Database, table_id: str, person: Person) -> Seen | None:
    """None for one who has never had a place at the table."""
    members = s.members.c
    query = select(members.seen_hand, members.seen_notice)
    with database.reading() as connection:
        row = connection.execute(query.where(members.person == person, members.table_id == table_id)).first()
    return Seen(row.seen_hand or 0, row.seen_notice or 0) if row else None


def mark_seen(database: Database, table_id: str, person: Person, seen: Seen) -> None:
    """It only moves on, since another of their devices may be behind."""
    members = s.members.c
    this = members.person == person, members.table_id == table_id
    with database.writing() as connection:
        for column, value in (members.seen_hand, seen.hand), (members.seen_notice, seen.notice):
            behind = column.is_(None) | (column < value)
            connection.execute(update(s.members).where(*this, behind).values({column: value}))


def _my_table(row: "Row[*tuple[Any, ...]]", person: Person) -> MyTable:
    listing, waits = LISTING.decode(row.listing), AWAITED.decode(row.awaited or "[]")
    first = min(waits, key=lambda one: (one.person != person, one.deadline or 0), default=None)
    return MyTable(
        id=row.id,
        active_at=row.active_at,
        table=listing,
        your_turn=first is not None and first.person == person,
        waits_for=first.reason if first else None,
        deadline=first.deadline if first else None,
        my_name=row.name,
        unseen_hands=max(0, listing.hands - (row.seen_hand or 0)) if listing.slow else 0,
    )


def _urgency(table: MyTable) -> tuple[bool, float, float]:
    deadline = 0 if table.waits_for == "overdue" else table.deadline or math.inf
    return not table.your_turn, deadline if table.your_turn else 0, -table.active_at
