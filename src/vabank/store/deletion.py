"""Deletes a match, a club or a person. Each is gone at once, and `cleanup` then works through the hands."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from vabank.club import membership
from vabank.club.state import Club
from vabank.store import clubs, mailbox, own_hands, people, queries
from vabank.store import schema as s
from vabank.store.access import note_change
from vabank.store.database import Database
from vabank.store.upserts import upsert
from vabank.table.identity import Person
from vabank.table.mail import Forget


def delete_table(database: Database, table_id: str) -> None:
    """Or a tournament, by its own id or that of any of its tables."""
    with database.writing() as connection:
        delete_matches(connection, [queries.whole_of(connection, table_id)])


def delete_matches(connection: Connection, ids: Sequence[str]) -> None:
    """Each id is a table's, or a tournament's, which goes with its tables."""
    for table in s.tournaments, s.tournament_states:
        connection.execute(delete(table).where(table.c.id.in_(ids)))
    # The tables go first, since until then they can write to their tournament.
    _delete_rows_of(
        connection, connection.scalars(select(s.tables.c.id).where(s.tables.c.tournament.in_(ids))).all()
    )
    _delete_rows_of(connection, ids)


def _delete_rows_of(connection: Connection, table_ids: Sequence[str]) -> None:
    """A process that still has one open can no longer write to it. A club keeps its results."""
    for table_id in sorted(table_ids):
        connection.execute(delete(s.tables).where(s.tables.c.id == table_id))
        for table in s.checkpoints, s.members, s.drafts, s.cleanups:
            connection.execute(delete(table).where(table.c.table_id == table_id))
        connection.execute(delete(s.own_sources).where(s.own_sources.c.id == table_id))
        connection.execute(delete(s.mail).where(s.mail.c.recipient == table_id))
        connection.execute(update(s.nights).where(s.nights.c.id == table_id), {"deleted": True, "over": True})
    upsert(connection, s.cleanups, [{"table_id": table_id, "person": ""} for table_id in table_ids])
    note_change(connection, *table_ids)


def delete_club(database: Database, club_id: str) -> None:
    with database.writing(patient=True) as connection:
        _delete_club(connection, club_id)


def delete_person(database: Database, person: Person) -> None:
    """Their seats are given up, and their names and chat go. Every hand stays, for the others in it."""
    with database.writing(patient=True) as connection:
        entries = s.club_members.c
        theirs = select(entries.club).where((entries.person == person) | (entries.former_person == person))
        for club_id in sorted(set(connection.scalars(theirs))):
            if not clubs.change_in(connection, club_id, lambda club: _forget_in(club, person)):
                _delete_club(connection, club_id)
        table_ids = connection.scalars(select(s.members.c.table_id).where(s.members.c.person == person)).all()
        mailbox.post(connection, table_ids, Forget(person))
        upsert(connection, s.cleanups, [{"table_id": table_id, "person": person} for table_id in table_ids])
        connection.execute(
            delete(s.drafts).where(s.drafts.c.table_id.in_(table_ids), s.drafts.c.person == person)
        )
        connection.execute(delete(s.members).where(s.members.c.person == person))
        own_hands.delete_sources(connection, person)
        connection.execute(delete(s.people).where(s.people.c.id == person))
        people.revoke(connection, person, people.devices_of(connection, person))


def _forget_in(club: Club, person: Person) -> bool:
    """Whether the club has a member left."""
    membership.forget(club, person)
    return any(member.status == "active" for member in club.members)


def _delete_club(connection: Connection, club_id: str) -> None:
    clubs.load(connection, club_id, lock=True)
    for kind in s.tournaments, s.tables:
        delete_matches(connection, connection.scalars(select(kind.c.id).where(kind.c.club == club_id)).all())
    its_nights = select(s.nights.c.id).where(s.nights.c.club == club_id)
    connection.execute(delete(s.results).where(s.results.c.night.in_(its_nights)))
    for table in s.nights, s.seasons, s.club_news, s.club_members:
        connection.execute(delete(table).where(table.c.club == club_id))
    connection.execute(delete(s.clubs).where(s.clubs.c.id == club_id))
