"""The people whom a person may challenge: those they have played with, and the members of their clubs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import Connection, select

from vabank.store import schema as s
from vabank.store.access import hashed
from vabank.store.codecs import AWAITED, STATE, Unreadable
from vabank.store.database import Database
from vabank.table.identity import Look, Person

_TABLES_READ = 50


@dataclass(frozen=True, slots=True, kw_only=True)
class Acquaintance:
    id: str
    """Means something only to the person whose list this is."""
    person: Person
    name: str
    look: Look | None
    club: str | None
    member: int | None


def acquaintances(database: Database, person: Person) -> list[Acquaintance]:
    """Recent opponents first. One who is in several of the person's clubs is listed for each."""
    with database.reading() as connection:
        met: dict[Person, str] = {}
        for other, name in _opponents(connection, person):
            met.setdefault(other, name)
        members = _fellow_members(connection, person)
        known = select(s.people).where(s.people.c.id.in_({*met, *(row[0] for row in members)}))
        people = {row.id: row for row in connection.execute(known) if row.standing != "banned"}
    in_a_club = {row[0] for row in members}
    outside = [(other, name, None, None) for other, name in met.items() if other not in in_a_club]
    recency = {other: place for place, other in enumerate(met)}
    return [
        Acquaintance(
            id=hashed(f"{person} {other} {club}")[:20],
            person=other,
            name=name,
            look=None if row.face is None else Look(row.face, row.colour),
            club=club,
            member=member,
        )
        for other, name, club, member in sorted(
            [*outside, *members], key=lambda one: recency.get(one[0], len(met))
        )
        if (row := people.get(other))
    ]


def open_challenge(database: Database, host: Person, people: set[Person]) -> str | None:
    """The table at which one of them has yet to answer this host's challenge."""
    tables = s.tables.c
    own = select(s.members.c.table_id).where(s.members.c.person == host)
    waiting = tables.id.in_(own), tables.host == host, tables.stage == "waiting", tables.slow.is_(True)
    with database.reading() as connection:
        for row in connection.execute(select(tables.id, tables.awaited).where(*waiting)):
            if any(one.person in people for one in AWAITED.decode(row.awaited)):
                return str(row.id)
    return None


def _opponents(connection: Connection, person: Person) -> Iterator[tuple[Person, str]]:
    """With their names there, from the latest table back."""
    tables, saved = s.tables.c, s.checkpoints.c
    own = select(s.members.c.table_id).where(s.members.c.person == person)
    latest = (
        select(saved.state, saved.version)
        .where(saved.table_id == tables.id, tables.id.in_(own), tables.club.is_(None))
        .order_by(tables.active_at.desc())
    )
    for row in connection.execute(latest.limit(_TABLES_READ)).all():
        with suppress(Unreadable):
            state = STATE.decode(row.state, row.version)
            played = [one for one in state.players if one.hands and not one.program]
            names = {one.person: one.name for one in played if one.person and one.person not in state.removed}
            if names.pop(person, None):
                yield from names.items()


def _fellow_members(
    connection: Connection, person: Person
) -> list[tuple[Person, str, str | None, int | None]]:
    members = s.club_members.c
    active = members.status == "active"
    clubs = select(members.club).where(members.person == person, active)
    others = select(members.person, members.name, members.club, members.id).order_by(members.name)
    rows = connection.execute(others.where(members.club.in_(clubs), members.person != person, active))
    return [(row.person, row.name, row.club, row.id) for row in rows]
