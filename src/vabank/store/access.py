"""Reads all that decides what a caller may do, and tells every node when some of it changes."""

import hashlib
import secrets
import time
from collections.abc import Set
from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import Connection, bindparam, delete, insert, select

from vabank.club.state import Role
from vabank.errors import NotFound
from vabank.store import schema as s
from vabank.store.database import Database
from vabank.table.identity import Identity, Look, Person

RoomStanding: TypeAlias = Literal["invited", "owner", "banned"]

_CHANGES_KEPT_SECONDS = 300
_LINKED = select(s.devices.c.person).where(s.devices.c.token_hash == bindparam("hash"))
_PERSON = select(s.people).where(s.people.c.id == bindparam("person"))
_TABLE = select(s.tables.c.host, s.tables.c.club, s.tables.c.tournament).where(
    s.tables.c.id == bindparam("table")
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Membership:
    id: int
    name: str
    role: Role
    merged: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Access:
    """One caller, and the table, tournament or club that they ask about."""

    person: Person
    """Empty for a caller with no token."""
    token_hash: str
    standing: RoomStanding | None = None
    look: Look | None = None
    host: Person | None = None
    """The table's, or the tournament's organiser."""
    tournament: str | None = None
    """That of the table."""
    club: str | None = None
    member: Membership | None = None
    """None unless they are in that club now."""

    @property
    def is_admin(self) -> bool:
        return self.member is not None and self.member.role != "member"

    @property
    def as_member(self) -> Membership:
        """For a route that only members reach."""
        assert self.member
        return self.member

    @property
    def identity(self) -> Identity:
        if not (member := self.member):
            return Identity(look=self.look)
        return Identity(
            look=self.look, member=member.id, merged=member.merged, name=member.name, admin=self.is_admin
        )


def hashed(secret: str) -> str:
    """Only hashes are stored, so a copy of the database lets nobody in."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def look_up(
    database: Database,
    token: str | None,
    table_id: str | None = None,
    club_id: str | None = None,
    tournament_id: str | None = None,
) -> Access:
    token_hash, host, directed_by = hashed(token) if token else "", None, None
    with database.reading() as connection:
        person = token_hash and (connection.scalar(_LINKED, {"hash": token_hash}) or token_hash)
        row = connection.execute(_PERSON, {"person": person}).first()
        if table_id is not None:
            if not (table := connection.execute(_TABLE, {"table": table_id}).first()):
                raise NotFound("there is no such table", "no-such-table")
            host, club_id, directed_by = table
        elif tournament_id is not None:
            whose = select(s.tournaments.c.host, s.tournaments.c.club).where(
                s.tournaments.c.id == tournament_id
            )
            if not (tournament := connection.execute(whose).first()):
                raise NotFound("there is no such tournament", "no-such-tournament")
            host, club_id = tournament
        elif club_id is not None and not connection.scalar(
            select(s.clubs.c.id).where(s.clubs.c.id == club_id)
        ):
            raise NotFound("there is no such club", "no-such-club")
        return Access(
            person=person,
            token_hash=token_hash,
            standing=row.standing if row else None,
            look=Look(row.face, row.colour) if row and row.face is not None else None,
            host=host,
            tournament=directed_by,
            club=club_id,
            member=membership(connection, club_id, person) if club_id else None,
        )


def membership(connection: Connection, club_id: str, person: Person) -> Membership | None:
    members = s.club_members.c
    own = select(s.club_members).where(members.person == person, members.club == club_id)
    if not (row := connection.execute(own.where(members.status == "active")).first()):
        return None
    merged = connection.scalars(
        select(members.id).where(members.club == club_id, members.merged_into == row.id)
    )
    return Membership(id=row.id, name=row.name, role=row.role, merged=tuple(merged))


def kept_out(database: Database, people: Set[Person], club_id: str | None) -> Set[Person]:
    """Those of them who are banned, or are not in that club."""
    banned = select(s.people.c.id).where(s.people.c.id.in_(people), s.people.c.standing == "banned")
    members = s.club_members.c
    inside = select(members.person).where(members.club == club_id, members.status == "active")
    with database.reading() as connection:
        outside = people - set(connection.scalars(inside)) if club_id else set()
        return outside | set(connection.scalars(banned))


def note_change(connection: Connection, *subjects: str) -> None:
    """Each is a person or a table, whose open sockets must be checked again."""
    now = time.time()
    if subjects:
        connection.execute(
            delete(s.access_changes).where(s.access_changes.c.at < now - _CHANGES_KEPT_SECONDS)
        )
        rows = [{"id": secrets.token_hex(8), "subject": subject, "at": now} for subject in subjects]
        connection.execute(insert(s.access_changes), rows)


def recent_changes(database: Database) -> dict[str, str]:
    """Each one's subject, by its id. Ids and not times tell which are new, since commits can overtake."""
    with database.reading() as connection:
        return {row.id: row.subject for row in connection.execute(select(s.access_changes))}
