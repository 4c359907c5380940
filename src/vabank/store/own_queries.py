"""Reads a person's own hands. Every query is bound to the person, so a key alone opens nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Row, Select, func, select, true

from vabank.errors import NotFound
from vabank.store import schema as s
from vabank.store.codecs import LISTING
from vabank.store.database import Database
from vabank.store.own_hands import OWN, OwnSource
from vabank.table.identity import Person

HandRow: TypeAlias = "Row[*tuple[Any, ...]]"
"""Of `own_hands`, with its `night`."""
Which: TypeAlias = Literal["all", "worst", "mistakes", "unreviewed", "uncounted"]

_HANDS, _SOURCES = s.own_hands.c, s.own_sources.c
_IN_ORDER = _HANDS.at, _HANDS.number
_PAGE = 500
_WHICH: dict[Which, ColumnElement[bool]] = {
    "all": true(),
    "worst": _HANDS.mistakes > 0,
    "mistakes": _HANDS.mistakes > 0,
    "unreviewed": _HANDS.mistakes.is_(None),
    "uncounted": _HANDS.luck.is_(None),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnNight:
    id: str
    name: str
    site: str
    currency: str
    brought: bool
    at: float
    games: list[str]
    hands: int
    net: float
    reviewed: int
    mistakes: int
    lost: dict[str, float]
    """By game, in its measure."""


def unread_tables(
    database: Database, person: Person, night: str | None = None
) -> list[tuple[OwnSource, int]]:
    """Those with hands that have not been taken in, each with the number of its last."""
    tables, read = s.tables.c, func.coalesce(_SOURCES.read_up_to, 0)
    last = select(func.max(s.hands.c.number)).where(s.hands.c.table_id == tables.id).scalar_subquery()
    whole = func.coalesce(tables.tournament, tables.id)
    query = (
        select(tables.id, whole, tables.listing, read, last)
        .join(s.members, s.members.c.table_id == tables.id)
        .outerjoin(s.own_sources, (_SOURCES.person == person) & (_SOURCES.id == tables.id))
        .where(s.members.c.person == person, last > read, *([whole == night] if night else []))
        .order_by(tables.active_at.desc())
    )
    with database.reading() as connection:
        return [
            (OwnSource(id=table, night=of, name=LISTING.decode(listing).name, read_up_to=done), end)
            for table, of, listing, done, end in connection.execute(query)
        ]


def night_id(database: Database, some_id: str) -> str:
    """A tournament is one night, whichever of its tables is named."""
    with database.reading() as connection:
        return connection.scalar(select(s.tables.c.tournament).where(s.tables.c.id == some_id)) or some_id


def nights(database: Database, person: Person, night: str | None = None) -> list[OwnNight]:
    """The latest first."""
    about = _SOURCES.night, _SOURCES.name, _SOURCES.site, _SOURCES.currency, _SOURCES.read_up_to, _HANDS.game
    query = select(
        *about,
        func.min(_HANDS.at).label("at"),
        func.count().label("hands"),
        func.count(_HANDS.mistakes).label("reviewed"),
        *(func.coalesce(func.sum(_HANDS[name]), 0).label(name) for name in ("net", "mistakes", "lost")),
    )
    parts: dict[str, list[HandRow]] = {}
    with database.reading() as connection:
        for row in connection.execute(_of(query, person, night).group_by(*about)):
            parts.setdefault(row.night, []).append(row)
    return sorted(map(_night, parts.values()), key=lambda one: -one.at)


def one_hand(database: Database, person: Person, key: str) -> HandRow:
    with database.reading() as connection:
        if not (row := connection.execute(_rows(person).where(_HANDS.key == key)).first()):
            raise NotFound("you have no such hand", "no-such-hand")
        return row


def some_hands(
    database: Database, person: Person, night: str | None, which: Which, count: int, skip: int = 0
) -> list[HandRow]:
    query = _rows(person, night).where(_WHICH[which])
    query = query.order_by(*([_HANDS.worst.desc()] if which == "worst" else []), *_IN_ORDER)
    with database.reading() as connection:
        return list(connection.execute(query.limit(count).offset(skip)))


def count_hands(database: Database, person: Person, night: str | None, which: Which) -> int:
    with database.reading() as connection:
        return connection.scalar(_of(select(func.count()), person, night).where(_WHICH[which])) or 0


def keys_of(database: Database, person: Person, night: str) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(_of(select(_HANDS.key), person, night).order_by(*_IN_ORDER)))


def results(database: Database, person: Person) -> list[HandRow]:
    """Of every hand, in the order of play."""
    query = select(*(_HANDS[name] for name in ("at", "game", "position", "figures", "won", "luck")))
    with database.reading() as connection:
        return list(connection.execute(_of(query, person).order_by(*_IN_ORDER)))


def all_hands(database: Database, person: Person) -> Iterator[HandRow]:
    after = ""
    while True:
        with database.reading() as connection:
            rows = connection.execute(
                _rows(person).where(_HANDS.key > after).order_by(_HANDS.key).limit(_PAGE)
            ).all()
        if not rows:
            return
        yield from rows
        after = rows[-1].key


def has_a_place(database: Database, person: Person) -> bool:
    """Whether they have been at a table here, or are in a club."""
    in_a_club = select(s.club_members.c.club).filter_by(person=person, status="active")
    with database.reading() as connection:
        return any(
            connection.scalar(query.limit(1))
            for query in (select(s.members.c.table_id).filter_by(person=person), in_a_club)
        )


def _rows(person: Person, night: str | None = None) -> Select[Any]:
    return _of(select(s.own_hands, _SOURCES.night), person, night)


def _of(query: Select[Any], person: Person, night: str | None = None) -> Select[Any]:
    query = query.select_from(OWN).where(_SOURCES.person == person)
    return query if night is None else query.where(_SOURCES.night == night)


def _night(parts: list[HandRow]) -> OwnNight:
    first, lost = parts[0], dict[str, float]()
    for part in sorted(parts, key=lambda part: -part.hands):
        lost[part.game] = lost.get(part.game, 0) + part.lost
    return OwnNight(
        id=first.night,
        name=first.name,
        site=first.site,
        currency=first.currency,
        brought=first.read_up_to is None,
        at=min(part.at for part in parts),
        games=list(lost),
        hands=sum(part.hands for part in parts),
        net=sum(part.net for part in parts),
        reviewed=sum(part.reviewed for part in parts),
        mistakes=sum(part.mistakes for part in parts),
        lost=lost,
    )
