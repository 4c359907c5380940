"""Loads and saves a tournament. Each step is stored in one transaction under its row's lock, by any node."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, TypeAlias

from pydantic_core import from_json
from sqlalchemy import Connection, insert, or_, select, update

from vabank.errors import IllegalAction, NotFound
from vabank.store import clubs, journal, mailbox, nights, pushes
from vabank.store import schema as s
from vabank.store.access import Access
from vabank.store.codecs import TOURNAMENT, TOURNAMENT_LISTING, VERSION
from vabank.store.database import Database
from vabank.store.records import TournamentListing
from vabank.table.identity import Identity, Person, is_somebody
from vabank.tournament import clock, director, places, requests, start_alerts
from vabank.tournament.commands import TournamentCommand
from vabank.tournament.state import Tournament

_HEARTBEAT_SECONDS, _DOWN_AFTER_SECONDS = 1, 5
_KEPT = 16
_last_saved: dict[str, tuple[bytes, Tournament]] = {}
"""By id, as this process last stored it. Reading a large field would be most of a step."""


Edit: TypeAlias = Callable[[Tournament, Connection], None]


@dataclass(slots=True)
class _Step:
    """Worked out, and not yet stored."""

    tournament: Tournament
    follows: int = 0
    """The number of the step before it."""
    known: set[journal.Named] = field(default_factory=set)
    was_over: bool = False
    mail_taken: list[str] = field(default_factory=list)
    mail_sent: list[dict[str, Any]] = field(default_factory=list)
    state: bytes = b""


def create(database: Database, tournament: Tournament, counted: bool = True) -> None:
    director.direct(tournament)
    first = _encoded(_Step(tournament))
    with database.writing() as connection:
        connection.execute(insert(s.tournaments), {"id": tournament.id} | _row(first))
        connection.execute(insert(s.tournament_states), {"id": tournament.id, "state": b""})
        if tournament.club:
            nights.add(connection, tournament.id, tournament.club, _night_news(tournament), counted)
        _store(connection, first)


def read(database: Database, tournament_id: str) -> Tournament:
    """The value is shared with other readers, and must not be changed."""
    with database.reading() as connection:
        return _decoded(*_stored(connection, tournament_id))


def step(database: Database, tournament_id: str, up_since: float, edit: Edit | None = None) -> None:
    """`up_since` is when this server started. If `edit` raises, nothing is changed.

    The step is worked out before the lock is taken, since on SQLite every table waits for that lock.
    """
    with database.reading() as connection:
        taken = _work_out(connection, tournament_id, up_since, edit)
    latest = select(s.tournaments.c.seq).where(s.tournaments.c.id == tournament_id).with_for_update()
    with database.writing() as connection:
        if connection.scalar(latest) != taken.follows:
            taken = _work_out(connection, tournament_id, up_since, edit)
        _store(connection, taken)
    tournament = taken.tournament
    if tournament.stage != "over":
        tournament.outbox, tournament.alerts, tournament.opened = [], [], {}
        _last_saved[tournament_id] = taken.state, tournament
        for old in list(_last_saved)[:-_KEPT]:
            _last_saved.pop(old, None)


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


def _to_change(tournament_id: str, state: bytes, version: int) -> Tournament:
    """The value leaves the cache, so a step that fails cannot leave a changed one there."""
    saved, tournament = _last_saved.pop(tournament_id, (b"", None))
    return tournament if tournament and saved == state else TOURNAMENT.decompress(state, version)


@lru_cache(maxsize=_KEPT)
def _decoded(state: bytes, version: int) -> Tournament:
    return TOURNAMENT.decompress(state, version)


def _row(taken: _Step) -> dict[str, Any]:
    tournament = taken.tournament
    times = [when for when in (clock.due(tournament), start_alerts.due(tournament)) if when is not None]
    return {
        "seq": taken.follows + 1,
        "version": VERSION,
        "stage": tournament.stage,
        "host": tournament.organiser,
        "club": tournament.club,
        "active_at": tournament.now,
        "due_at": min(times, default=None),
        "seen_at": tournament.now if clock.is_running(tournament) else None,
        "listing": TOURNAMENT_LISTING.encode(TournamentListing.of(tournament)),
    }


def _work_out(connection: Connection, tournament_id: str, up_since: float, edit: Edit | None) -> _Step:
    tournament, now = _to_change(tournament_id, *_stored(connection, tournament_id)), time.time()
    columns = s.tournaments.c
    seq, seen_at = connection.execute(
        select(columns.seq, columns.seen_at).where(columns.id == tournament_id)
    ).one()
    taken = _Step(tournament, seq, _members(tournament), tournament.stage == "over")
    was_down = seen_at is not None and seen_at < _last_sign_of_life(now, up_since)
    clock.advance(tournament, now, seen_at if was_down else None)
    for row in connection.execute(mailbox.WAITING, {"of": tournament_id}).all():
        director.receive(tournament, from_json(row.body))
        taken.mail_taken.append(row.id)
    director.direct(tournament)
    if edit:
        edit(tournament, connection)
        director.direct(tournament)
    return _encoded(taken)


def _encoded(taken: _Step) -> _Step:
    tournament = taken.tournament
    taken.mail_sent = mailbox.rows_of(tournament.outbox, tournament.id, taken.follows + 1, tournament.now)
    taken.state = TOURNAMENT.compress(tournament, level=1)
    return taken


def _store(connection: Connection, taken: _Step) -> None:
    tournament, states = taken.tournament, s.tournament_states
    connection.execute(update(s.tournaments).where(s.tournaments.c.id == tournament.id), _row(taken))
    connection.execute(update(states).where(states.c.id == tournament.id), {"state": taken.state})
    for table_id, state in tournament.opened.items():
        journal.add_table(connection, table_id, state)
    if taken.mail_taken:
        connection.execute(mailbox.TAKE, [{"of": tournament.id, "mail": one} for one in taken.mail_taken])
    if taken.mail_sent:
        connection.execute(mailbox.SEND, taken.mail_sent)
    pushes.add(connection, tournament.id, tournament.alerts, tournament.now)
    journal.add_members(connection, tournament.id, _members(tournament) - taken.known)
    if tournament.club and tournament.stage == "over" and not taken.was_over:
        nights.record(connection, tournament.id, _night_news(tournament))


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
