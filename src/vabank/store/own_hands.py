"""Writes a person's own hands: those that they played here, and those that they brought."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update

from vabank.errors import NotFound
from vabank.review.grade import Grade
from vabank.store import schema as s
from vabank.store.codecs import GRADES, VERSION
from vabank.store.database import Database
from vabank.store.upserts import insert_new, upsert
from vabank.table.identity import Person

OWN = s.own_hands.join(
    s.own_sources,
    (s.own_sources.c.person == s.own_hands.c.person) & (s.own_sources.c.id == s.own_hands.c.source),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnSource:
    id: str = ""
    night: str = ""
    name: str
    site: str = ""
    currency: str = ""
    read_up_to: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """A row of `own_hands`, before its review."""

    key: str
    number: int
    fingerprint: str
    at: float
    game: str
    position: str
    cards: str
    figures: str
    net: float
    won: float
    luck: float | None
    compressed: bytes | None


@dataclass(frozen=True, slots=True)
class Brought:
    night: str | None
    """None if all of them were played here."""
    added: int
    doubles: int


def add_played(database: Database, person: Person, source: OwnSource, entries: Sequence[Entry]) -> None:
    """Nothing is added if the table or the person has been deleted since the hands were read."""
    theirs = select(s.members).where(s.members.c.person == person, s.members.c.table_id == source.id)
    with database.writing() as connection:
        if connection.execute(theirs.with_for_update(read=True)).first():
            _add(connection, person, source, entries)


def add_brought(
    database: Database, person: Person, source: OwnSource, entries: Sequence[Entry], most: int
) -> Brought:
    """One night's. If some of it is here already, as from an earlier copy of the log, the rest joins that."""
    hands, new = s.own_hands.c, {entry.fingerprint: entry for entry in entries}
    known = select(hands.fingerprint, hands.source, s.own_sources.c.read_up_to).select_from(OWN)
    room = max(0, most - count_brought(database, person))
    with database.writing() as connection:
        doubles = connection.execute(known.where(hands.person == person, hands.fingerprint.in_(new))).all()
        night = next((row.source for row in doubles if row.read_up_to is None), None)
        for row in doubles:
            new.pop(row.fingerprint, None)
        if added := list(new.values())[:room]:
            night = night or secrets.token_urlsafe(9)
            _add(connection, person, replace(source, id=night, night=night), added)
    return Brought(night, len(added), len(entries) - len(new))


def count_brought(database: Database, person: Person) -> int:
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(OWN).where(_is_brought(person))) or 0


def set_luck(database: Database, person: Person, luck: dict[str, float]) -> None:
    _update(database, person, [{"hand": key, "luck": one} for key, one in luck.items()])


def set_grades(database: Database, person: Person, reviews: dict[str, list[Grade]]) -> None:
    rows = []
    for key, grades in reviews.items():
        losses = [grade.loss for grade in grades if grade.loss]
        totals = {"mistakes": len(losses), "lost": sum(losses), "worst": max(losses, default=0)}
        rows.append({"hand": key, "grades": GRADES.compress(grades), **totals})
    _update(database, person, rows)


def delete_night(database: Database, person: Person, night: str) -> None:
    """Only one that was brought. What was played here goes with its table."""
    with database.writing() as connection:
        if not connection.execute(
            delete(s.own_sources).where(_is_brought(person), s.own_sources.c.id == night)
        ).rowcount:
            raise NotFound("you have brought no such night", "no-such-night")
        connection.execute(delete(s.own_hands).where(s.own_hands.c.source == night))


def delete_sources(connection: Connection, person: Person) -> None:
    """`cleanup` then deletes their hands: a table's as it blanks the name, and a night's as a table's."""
    nights = connection.scalars(select(s.own_sources.c.id).where(_is_brought(person)))
    upsert(connection, s.cleanups, [{"table_id": night, "person": ""} for night in nights])
    connection.execute(delete(s.own_sources).where(s.own_sources.c.person == person))


def _is_brought(person: Person) -> ColumnElement[bool]:
    return (s.own_sources.c.person == person) & s.own_sources.c.read_up_to.is_(None)


def _add(connection: Connection, person: Person, source: OwnSource, entries: Sequence[Entry]) -> None:
    upsert(connection, s.own_sources, [{"person": person, **asdict(source)}])
    shared = {"person": person, "source": source.id, "version": VERSION}
    insert_new(connection, s.own_hands, [shared | asdict(entry) for entry in entries])


def _update(database: Database, person: Person, rows: Sequence[Mapping[str, object]]) -> None:
    this = s.own_hands.c.person == person, s.own_hands.c.key == bindparam("hand")
    if rows:
        with database.writing() as connection:
            connection.execute(update(s.own_hands).where(*this), rows)
