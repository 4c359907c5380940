"""Loads and saves a tournament. Each step is one transaction under the lock of its row, on any node."""

import time
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, insert, or_, select, update

from vabank.errors import IllegalAction, NotFound
from vabank.store import clubs, journal, mailbox, nights
from vabank.store import schema as s
from vabank.store.access import Access
from vabank.store.codecs import TOURNAMENT, TOURNAMENT_LISTING, VERSION
from vabank.store.database import Database
from vabank.store.records import TournamentListing
from vabank.table.identity import Identity, Person, is_somebody
from vabank.tournament import clock, director, places, requests
from vabank.tournament.commands import TournamentCommand
from vabank.tournament.state import Tournament

_HEARTBEAT_SECONDS, _DOWN_AFTER_SECONDS = 1, 5


def create(database: Database, tournament: Tournament, counted: bool = True) -> None:
    director.direct(tournament)
    with database.writing() as connection:
        connection.execute(insert(s.tournaments), {"id": tournament.id} | _row(tournament))
        connection.execute(insert(s.tournament_states), {"id": tournament.id, "state": b""})
        if tournament.club:
            nights.add(connection, tournament.id, tournament.club, _night_news(tournament), counted)
        _save(connection, tournament, set())


def read(database: Database, tournament_id: str) -> Tournament:
    """The value is shared with other readers, and must not be changed."""
    with database.reading() as connection:
        return _decoded(*_stored(connection, tournament_id))


def step(
    database: Database,
    tournament_id: str,
    up_since: float,
    edit: Callable[[Tournament, Connection], None] | None = None,
) -> None:
    """`up_since` is when this server started. If `edit` raises, nothing is changed."""
    this = s.tournaments.c.id == tournament_id
    with database.writing() as connection:
        seen_at = connection.scalar(select(s.tournaments.c.seen_at).where(this).with_for_update())
        tournament, now = TOURNAMENT.decompress(*_stored(connection, tournament_id)), time.time()
        known, was_over = _members(tournament), tournament.stage == "over"
        was_down = seen_at is not None and seen_at < _last_sign_of_life(now, up_since)
        clock.advance(tournament, now, seen_at if was_down else None)
        mail = connection.execute(mailbox.WAITING, {"of": tournament_id}).all()
        for row in mail:
            director.receive(tournament, from_json(row.body))
        if mail:
            connection.execute(mailbox.TAKE, [{"of": tournament_id, "mail": row.id} for row in mail])
        director.direct(tournament)
        if edit:
            edit(tournament, connection)
            director.direct(tournament)
        connection.execute(update(s.tournaments).where(this), _row(tournament))
        _save(connection, tournament, known)
        if tournament.club and tournament.stage == "over" and not was_over:
            nights.record(connection, tournament_id, _night_news(tournament))


def obey(
    database: Database, tournament_id: str, up_since: float, command: TournamentCommand, caller: Access
) -> None:
    def edit(tournament: Tournament, connection: Connection) -> None:
        find_member = partial(_find_member, connection, tournament.club)
        requests.obey(tournament, command, caller.person, caller.identity, find_member)

    step(database, tournament_id, up_since, edit)


def find_due(database: Database, up_since: float) -> list[str]:
    """Those that need a step. For the rest whose clock runs, it notes that a server is up."""
    columns, now = s.tournaments.c, time.time()
    alive_at = _last_sign_of_life(now, up_since)
    going = select(columns.id, columns.due_at, columns.seen_at).where(
        columns.stage.in_(("registering", "playing")),
        or_(columns.due_at <= now, columns.seen_at.is_not(None)),
    )
    with database.reading() as connection:
        rows = connection.execute(going).all()
        due = set(connection.scalars(select(columns.id).where(columns.id.in_(select(s.mail.c.recipient)))))
    for tournament_id, due_at, seen_at in rows:
        if (due_at is not None and due_at <= now) or seen_at < alive_at:
            due.add(tournament_id)
        elif seen_at < now - _HEARTBEAT_SECONDS and tournament_id not in due:
            with database.writing() as connection:
                unchanged = columns.id == tournament_id, columns.seen_at == seen_at
                connection.execute(update(s.tournaments).where(*unchanged), {"seen_at": now})
    return sorted(due)


def _find_member(connection: Connection, club_id: str | None, number: int) -> tuple[Person, Identity]:
    member = clubs.load(connection, club_id).member(number) if club_id else None
    if not (member and member.person and member.status == "active"):
        raise IllegalAction("only a member of the tournament's club can be entered by another", "not-active")
    return member.person, Identity(member=member.id, name=member.name)


def _last_sign_of_life(now: float, up_since: float) -> float:
    """A tournament that was last seen before this has had no server since."""
    return max(up_since, now - _DOWN_AFTER_SECONDS)


def _stored(connection: Connection, tournament_id: str) -> tuple[bytes, int]:
    states, columns = s.tournament_states.c, s.tournaments.c
    query = select(states.state, columns.version).where(states.id == tournament_id, columns.id == states.id)
    if not (row := connection.execute(query).first()):
        raise NotFound("there is no such tournament", "no-such-tournament")
    return row.state, row.version


@lru_cache(maxsize=16)
def _decoded(state: bytes, version: int) -> Tournament:
    return TOURNAMENT.decompress(state, version)


def _row(tournament: Tournament) -> dict[str, Any]:
    return {
        "version": VERSION,
        "stage": tournament.stage,
        "host": tournament.organiser,
        "club": tournament.club,
        "active_at": tournament.now,
        "due_at": clock.due(tournament),
        "seen_at": tournament.now if clock.is_running(tournament) else None,
        "listing": TOURNAMENT_LISTING.encode(TournamentListing.of(tournament)),
    }


def _save(connection: Connection, tournament: Tournament, known: set[journal.Named]) -> None:
    for table_id, state in tournament.opened.items():
        journal.add_table(connection, table_id, state)
    if tournament.outbox:
        rows = mailbox.rows_of(tournament.outbox, tournament.id, tournament.new_id(), tournament.now)
        connection.execute(mailbox.SEND, rows)
    journal.add_members(connection, tournament.id, _members(tournament) - known)
    this = s.tournament_states.c.id == tournament.id
    connection.execute(update(s.tournament_states).where(this), {"state": TOURNAMENT.compress(tournament)})


def _members(tournament: Tournament) -> set[journal.Named]:
    named = {
        (tournament.organiser, None),
        *((line.person, None) for line in tournament.chat),
        *((entry.person, entry.name) for entry in tournament.entries.values()),
    }
    return {(person, name) for person, name in named if person and is_somebody(person)}


def _night_news(tournament: Tournament) -> nights.NightNews:
    over = tournament.stage == "over"
    return nights.NightNews(
        tournament.settings, tournament.now, over, places.club_results(tournament) if over else {}
    )
