"""What the server's owner sees and does. It shows no card and no chat."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select, true, update

from vabank.errors import IllegalAction, NotFound
from vabank.store import mailbox, queries
from vabank.store import schema as s
from vabank.store.access import RoomStanding, note_change
from vabank.store.codecs import LISTING
from vabank.store.database import Database
from vabank.store.queries import ListedTournament
from vabank.store.records import Listing
from vabank.store.upserts import upsert
from vabank.table.identity import Person
from vabank.table.mail import EndNow

TableFilter: TypeAlias = Literal["latest", "playing", "listed", "oldest"]
_PAGE = 50


@dataclass(frozen=True, slots=True)
class KnownPerson:
    id: Person
    name: str | None
    standing: RoomStanding | None


@dataclass(frozen=True, slots=True, kw_only=True)
class OverseenTable:
    id: str
    table: Listing
    active_at: float
    public: bool
    hidden: bool
    club: str | None
    """Its name."""
    host: Person | None
    people: list[KnownPerson]
    bytes: int
    """Of its finished hands."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OverseenClub:
    id: str
    name: str
    owner: str | None
    members: int
    tables: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Usage:
    bytes: int
    tables: int
    playing: int
    """Tables that have started and are not over."""
    hands: int
    people: int
    clubs: list[OverseenClub]
    tournaments: list[ListedTournament]
    """The latest."""
    marked: list[KnownPerson]
    """Those who are invited or banned."""


def usage(database: Database) -> Usage:
    members, tables, club_id = s.club_members.c, s.tables.c, s.clubs.c.id
    active = members.club == club_id, members.status == "active"
    clubs = select(
        club_id,
        s.clubs.c.name,
        select(members.name).where(*active, members.role == "owner").scalar_subquery().label("owner"),
        select(func.count()).where(*active).scalar_subquery().label("members"),
        select(func.count()).where(tables.club == club_id).scalar_subquery().label("tables"),
    )
    marked = select(s.people).where(s.people.c.standing.in_(("invited", "banned"))).order_by(s.people.c.name)
    size = database.size()
    with database.reading() as connection:
        counts = {
            table.name: connection.scalar(select(func.count()).select_from(table)) or 0
            for table in (s.tables, s.hands, s.people)
        }
        return Usage(
            bytes=size,
            **counts,
            playing=connection.scalar(select(func.count()).where(tables.stage == "playing")) or 0,
            clubs=[
                OverseenClub(**row) for row in connection.execute(clubs.order_by(s.clubs.c.name)).mappings()
            ],
            tournaments=queries.latest_tournaments(connection, true()),
            marked=[KnownPerson(row.id, row.name, row.standing) for row in connection.execute(marked)],
        )


def tables(database: Database, which: TableFilter, page: int) -> list[OverseenTable]:
    columns = s.tables.c
    query = select(s.tables, s.clubs.c.name.label("club_name")).outerjoin(
        s.clubs, s.clubs.c.id == columns.club
    )
    if which in ("playing", "listed"):
        query = query.where(columns.stage == "playing" if which == "playing" else columns.public.is_(True))
    query = query.order_by(columns.active_at if which == "oldest" else columns.active_at.desc(), columns.id)
    with database.reading() as connection:
        return [
            OverseenTable(
                id=row.id,
                table=LISTING.decode(row.listing),
                active_at=row.active_at,
                public=row.public,
                hidden=bool(row.hidden),
                club=row.club_name,
                host=row.host,
                people=_people_at(connection, row.id),
                bytes=_bytes_of(connection, row.id),
            )
            for row in connection.execute(query.limit(_PAGE).offset(_PAGE * page)).all()
        ]


def hide_table(database: Database, table_id: str, hidden: bool) -> None:
    with database.writing() as connection:
        _check_table(connection, table_id)
        connection.execute(update(s.tables).where(s.tables.c.id == table_id), {"hidden": hidden})


def end_table(database: Database, table_id: str) -> None:
    """Or a tournament, by its own id or that of any of its tables."""
    with database.writing() as connection:
        mailbox.post(connection, [queries.whole_of(connection, table_id)], EndNow())


def set_standing(database: Database, person: Person, standing: Literal["invited", "banned"] | None) -> None:
    """A ban closes their sockets, frees their seats and takes their tables off the front page."""
    with database.writing() as connection:
        if connection.scalar(select(s.people.c.standing).where(s.people.c.id == person)) == "owner":
            raise IllegalAction("the room's owner cannot be changed here", "is-owner")
        upsert(connection, s.people, [{"id": person, "standing": standing}])
        note_change(connection, person)
        if standing == "banned":
            connection.execute(update(s.tables).where(s.tables.c.host == person), {"hidden": True})
            mailbox.expel(connection, person)


def _check_table(connection: Connection, table_id: str) -> None:
    if not connection.scalar(select(s.tables.c.id).where(s.tables.c.id == table_id).with_for_update()):
        raise NotFound("there is no such table", "no-such-table")


def _people_at(connection: Connection, table_id: str) -> list[KnownPerson]:
    query = select(s.members.c.person, s.people.c.name, s.people.c.standing)
    query = query.outerjoin(s.people, s.people.c.id == s.members.c.person).where(
        s.members.c.table_id == table_id
    )
    return [KnownPerson(*row) for row in connection.execute(query.order_by(s.people.c.name))]


def _bytes_of(connection: Connection, table_id: str) -> int:
    size = func.coalesce(func.length(s.hands.c.compressed), func.length(s.hands.c.record))
    return int(connection.scalar(select(func.sum(size)).where(s.hands.c.table_id == table_id)) or 0)
