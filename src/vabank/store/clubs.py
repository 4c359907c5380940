"""Loads and saves a club. A change is made under the lock of its row, so no two members can take one name."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import asdict, dataclass
from typing import Literal, TypeVar

from sqlalchemy import Connection, func, insert, or_, select, update

from vabank.club.standings import Season
from vabank.club.state import Club, ClubNews, Member, Role, Status
from vabank.errors import NotFound
from vabank.store import mailbox, people
from vabank.store import schema as s
from vabank.store.access import note_change
from vabank.store.database import Database
from vabank.store.upserts import upsert
from vabank.table.identity import Look, Person

T = TypeVar("T")

_NEWS_SHOWN = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class MyClub:
    id: str
    name: str
    role: Role
    status: Status | Literal["replaced"]
    """`replaced` if an admin has given my entry to another browser, or merged it into another."""
    playing: int
    """Its tables that are not over."""


def create(database: Database, club: Club) -> None:
    founder = club.members[0]
    with database.writing() as connection:
        connection.execute(insert(s.clubs), _row(club))
        _save_members(connection, club, [])
        season = Season(number=1, name="", started_at=founder.joined_at)
        connection.execute(insert(s.seasons), {"club": club.id} | asdict(season))


def change(database: Database, club_id: str, edit: Callable[[Club], T]) -> T:
    with database.writing() as connection:
        return change_in(connection, club_id, edit)


def change_in(connection: Connection, club_id: str, edit: Callable[[Club], T]) -> T:
    club = load(connection, club_id, lock=True)
    before = deepcopy(club)
    found = edit(club)
    connection.execute(update(s.clubs).where(s.clubs.c.id == club_id), _row(club))
    _save_members(connection, club, before.members)
    last = connection.scalar(select(func.max(s.club_news.c.number)).where(s.club_news.c.club == club_id)) or 0
    for number, news in enumerate(club.news[len(before.news) :], last + 1):
        row = {"at": news.at, "what": news.what, "member": news.member, "by_member": news.by}
        connection.execute(insert(s.club_news), {"club": club_id, "number": number} | row)
    return found


def read(database: Database, club_id: str) -> Club:
    with database.reading() as connection:
        return load(connection, club_id)


def load(connection: Connection, club_id: str, lock: bool = False) -> Club:
    query = select(s.clubs).where(s.clubs.c.id == club_id)
    if not (row := connection.execute(query.with_for_update() if lock else query).mappings().first()):
        raise NotFound("there is no such club", "no-such-club")
    columns = [s.club_members.c[name] for name in Member.__slots__]
    members = select(*columns).where(s.club_members.c.club == club_id).order_by(s.club_members.c.id)
    news = select(s.club_news).where(s.club_news.c.club == club_id).order_by(s.club_news.c.number.desc())
    latest = connection.execute(news.limit(_NEWS_SHOWN)).all()
    return Club(
        **row,
        members=[Member(**one) for one in connection.execute(members).mappings()],
        news=[ClubNews(one.at, one.what, one.member, one.by_member) for one in reversed(latest)],
    )


def looks_in(database: Database, club_id: str) -> dict[Person, Look]:
    """Of the members who have chosen one."""
    members = select(s.club_members.c.person).where(s.club_members.c.club == club_id)
    query = select(s.people).where(s.people.c.id.in_(members), s.people.c.face.is_not(None))
    with database.reading() as connection:
        return {row.id: Look(row.face, row.colour) for row in connection.execute(query)}


def clubs_of(database: Database, person: Person) -> list[MyClub]:
    members, tables = s.club_members.c, s.tables.c
    playing = (
        select(func.count()).where(tables.club == s.clubs.c.id, tables.stage != "over").scalar_subquery()
    )
    mine = (members.person == person) & members.status.in_(("active", "waiting"))
    query = (
        select(s.clubs.c.id, s.clubs.c.name, members.role, members.status, members.person, playing)
        .join_from(s.club_members, s.clubs, members.club == s.clubs.c.id)
        .where(or_(mine, members.former_person == person))
        .order_by(members.joined_at)
    )
    found: dict[str, MyClub] = {}
    with database.reading() as connection:
        for club_id, name, role, status, holder, count in connection.execute(query):
            if holder == person:
                count = count if status == "active" else 0
                found[club_id] = MyClub(id=club_id, name=name, role=role, status=status, playing=count)
            else:
                found.setdefault(
                    club_id, MyClub(id=club_id, name=name, role="member", status="replaced", playing=0)
                )
    return list(found.values())


def all_club_ids(database: Database, person: Person) -> list[str]:
    """Also of those that they have left."""
    with database.reading() as connection:
        return list(
            connection.scalars(select(s.club_members.c.club).where(s.club_members.c.person == person))
        )


def _row(club: Club) -> dict[str, str | bool]:
    return {"id": club.id, "name": club.name, "invite": club.invite, "approve": club.approve}


def _save_members(connection: Connection, club: Club, before: list[Member]) -> None:
    old = {member.id: member for member in before}
    changed = [member for member in club.members if member != old.get(member.id)]
    upsert(connection, s.club_members, [{"club": club.id} | asdict(member) for member in changed])
    people.remember_names(connection, {one.person: one.name for one in changed if one.person})
    known = [member for member in changed if member.id in old]
    note_change(
        connection, *{person for one in known for person in (one.person, old[one.id].person) if person}
    )
    for member in known:
        if member.person and old[member.id].status == "active" != member.status:
            mailbox.expel(connection, member.person, club.id)
