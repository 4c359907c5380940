"""Reads of what tables have left behind: the lists on the front page, and finished hands."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, select

from vabank.errors import NotFound
from vabank.store import room_settings
from vabank.store import schema as s
from vabank.store.codecs import HAND, LISTING, SUMMARY, TOURNAMENT_LISTING
from vabank.store.database import Database
from vabank.store.records import HandSummary, Listing, TournamentListing
from vabank.table.state import HandRecord, Person

_LISTED = 50
_PAGE = 100


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    active_at: float
    table: Listing


@dataclass(frozen=True, slots=True)
class ListedTournament:
    id: str
    active_at: float
    tournament: TournamentListing


@dataclass(frozen=True, slots=True)
class StoredHand:
    record: HandRecord
    """With nothing hidden."""
    ended_at: float


def tournaments_of(database: Database, person: Person) -> list[ListedTournament]:
    with database.reading() as connection:
        return latest_tournaments(connection, is_theirs(s.tournaments, person))


def club_tournaments(database: Database, club_id: str) -> list[ListedTournament]:
    with database.reading() as connection:
        return latest_tournaments(connection, s.tournaments.c.club == club_id)


def latest_tournaments(connection: Connection, which: ColumnElement[bool]) -> list[ListedTournament]:
    """Those that are not over come first."""
    columns = s.tournaments.c
    query = select(s.tournaments).where(which).order_by(columns.stage == "over", columns.active_at.desc())
    return [
        ListedTournament(row.id, row.active_at, TOURNAMENT_LISTING.decode(row.listing, row.version))
        for row in connection.execute(query.limit(_LISTED))
    ]


def whole_of(connection: Connection, some_id: str) -> str:
    """The id of a table or a tournament as it is, but for a tournament's table that of the tournament."""
    if table := connection.execute(select(s.tables.c.tournament).where(s.tables.c.id == some_id)).first():
        return str(table.tournament or some_id)
    if not connection.scalar(select(s.tournaments.c.id).where(s.tournaments.c.id == some_id)):
        raise NotFound("there is no such table", "no-such-table")
    return some_id


def tables_of(database: Database, night: str) -> list[str]:
    """The table with that id, or those of the tournament."""
    query = select(s.tables.c.id).where((s.tables.c.id == night) | (s.tables.c.tournament == night))
    with database.reading() as connection:
        return list(connection.scalars(query.order_by(s.tables.c.id)))


def open_listing(database: Database, some_id: str) -> Listing | TournamentListing | None:
    """Of a table or a tournament that anyone with its link may see."""
    with database.reading() as connection:
        for kind, codec in (s.tables, LISTING), (s.tournaments, TOURNAMENT_LISTING):
            query = select(kind.c.listing).where(kind.c.id == some_id, kind.c.club.is_(None))
            if listing := connection.scalar(query):
                return codec.decode(listing)
    return None


def public_tables(database: Database) -> list[Listed]:
    """A stricter policy also takes off those that were listed before it."""
    listed = s.tables.c.public.is_(True) & s.tables.c.hidden.is_not(True)
    if (who := room_settings.policy(database).listing) != "anyone":
        allowed = s.people.c.standing.in_(room_settings.ALLOWED[who])
        listed &= s.tables.c.host.in_(select(s.people.c.id).where(allowed))
    return _latest(database, listed)


def open_club_tables(database: Database, club_id: str) -> list[Listed]:
    return _latest(database, (s.tables.c.club == club_id) & (s.tables.c.stage != "over"))


def all_table_ids(database: Database, person: Person) -> list[str]:
    with database.reading() as connection:
        return list(connection.scalars(select(s.members.c.table_id).where(s.members.c.person == person)))


def summaries(database: Database, table_id: str) -> list[HandSummary]:
    """Of every finished hand, from the first."""
    query = (
        select(s.hands.c.summary, s.hands.c.version)
        .where(s.hands.c.table_id == table_id)
        .order_by(s.hands.c.number)
    )
    with database.reading() as connection:
        return [SUMMARY.decode(*row) for row in connection.execute(query)]


def stored_hands(database: Database, table_id: str, number: int | None = None) -> Iterator[StoredHand]:
    """Every finished hand from the first, or the one with that number."""
    query = select(s.hands).where(s.hands.c.table_id == table_id)
    return _read_hands(
        database, query if number is None else query.where(s.hands.c.number == _storable(number))
    )


def hands_before(database: Database, table_id: str, number: int, game: str | None) -> Generator[StoredHand]:
    """The latest first, of one game or of all."""
    query = select(s.hands).where(s.hands.c.table_id == table_id, s.hands.c.number < _storable(number))
    query = query if game is None else query.where(s.hands.c.game == game)
    return _read_hands(database, query, backwards=True)


def hands_between(database: Database, table_id: str, first: int, end: int) -> Iterator[StoredHand]:
    query = select(s.hands).where(s.hands.c.table_id == table_id, s.hands.c.number.between(first, end - 1))
    return _read_hands(database, query)


def stored_hand(row: "Row[*tuple[Any, ...]]") -> StoredHand:
    read = HAND.decompress if row.compressed else HAND.decode
    return StoredHand(read(row.compressed or row.record, row.version), row.ended_at)


def is_theirs(kind: Table, person: Person) -> ColumnElement[bool]:
    """What is a club's is listed only while they are in the club."""
    entries = s.club_members.c
    clubs = select(entries.club).where(entries.person == person, entries.status == "active")
    theirs = kind.c.id.in_(select(s.members.c.table_id).where(s.members.c.person == person))
    return theirs & (kind.c.club.is_(None) | kind.c.club.in_(clubs))


def _storable(number: int) -> int:
    """A number from an address can be too big for the column."""
    return max(-1, min(number, 2**31 - 1))


def _read_hands(database: Database, query: Select[Any], backwards: bool = False) -> Generator[StoredHand]:
    """A page at a time, so that a slow download holds neither a connection nor the whole history."""
    number = s.hands.c.number
    page = query = query.order_by(number.desc() if backwards else number).limit(_PAGE)
    while True:
        with database.reading() as connection:
            rows = connection.execute(page).all()
        yield from map(stored_hand, rows)
        if len(rows) < _PAGE:
            return
        page = query.where(number < rows[-1].number if backwards else number > rows[-1].number)


def _latest(database: Database, which: ColumnElement[bool]) -> list[Listed]:
    query = select(s.tables).where(which, s.tables.c.tournament.is_(None))
    query = query.order_by(s.tables.c.active_at.desc()).limit(_LISTED)
    with database.reading() as connection:
        return [
            Listed(row.id, row.active_at, LISTING.decode(row.listing)) for row in connection.execute(query)
        ]
