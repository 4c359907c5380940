"""A person: their name and look, their devices, and the ways to become them on another."""

import secrets
from dataclasses import dataclass, replace

from sqlalchemy import Connection, delete, insert, select, update

from vabank.errors import NotFound
from vabank.store import schema as s
from vabank.store import subscriptions
from vabank.store.access import Access, hashed, look_up, note_change
from vabank.store.database import Database
from vabank.store.upserts import upsert
from vabank.table.identity import Look, Person

_LONGEST_AGENT = 300
_SEEN_WITHIN_SECONDS = 3600
_STRANGER = "signed-out-"
"""Starts the id that a first token stands for once it is signed out."""


@dataclass(frozen=True, slots=True)
class Device:
    token_hash: str
    user_agent: str | None = None
    seen_at: float | None = None

    @property
    def id(self) -> str:
        return hashed(self.token_hash)[:12]


@dataclass(frozen=True, slots=True)
class Profile:
    name: str | None
    has_recovery: bool
    devices: list[Device]


def person_of(database: Database, token: str) -> Person:
    return look_up(database, token).person


def visit(database: Database, caller: Access, user_agent: str, now: float) -> Profile:
    """Notes that the device was seen, unless nothing is kept of its person: a passer-by leaves no row."""
    profile = profile_of(database, caller.person)
    devices = {one.token_hash: one for one in profile.devices}
    seen_at = devices.get(caller.token_hash, Device("")).seen_at or 0
    devices[caller.token_hash] = this = Device(caller.token_hash, user_agent[:_LONGEST_AGENT], now)
    if (profile.name or profile.has_recovery or len(devices) > 1) and seen_at < now - _SEEN_WITHIN_SECONDS:
        seen = {"user_agent": this.user_agent, "seen_at": now}
        with database.writing() as connection:
            if caller.token_hash == caller.person:
                first = {"token_hash": caller.token_hash, "person": caller.person}
                upsert(connection, s.devices, [first], only_if_null=True)
            connection.execute(update(s.devices).where(s.devices.c.token_hash == caller.token_hash), seen)
    return replace(profile, devices=sorted(devices.values(), key=lambda one: -(one.seen_at or 0)))


def profile_of(database: Database, person: Person) -> Profile:
    with database.reading() as connection:
        row = connection.execute(select(s.people).where(s.people.c.id == person)).first()
        return Profile(
            row.name if row else None, bool(row and row.recovery_hash), devices_of(connection, person)
        )


def devices_of(connection: Connection, person: Person) -> list[Device]:
    devices = s.devices.c
    rows = connection.execute(
        select(s.devices).where((devices.person == person) | (devices.token_hash == person))
    )
    found, first_has_a_row = [], person.startswith(_STRANGER)
    for row in rows:
        first_has_a_row |= row.token_hash == person
        if row.person == person:
            found.append(Device(row.token_hash, row.user_agent, row.seen_at))
    return found if first_has_a_row else [Device(person), *found]


def change_profile(database: Database, person: Person, name: str | None, look: Look | None) -> None:
    changes: dict[str, str | int] = {"name": name} if name else {}
    if look:
        changes |= {"face": look.face, "colour": look.colour}
    with database.writing() as connection:
        upsert(connection, s.people, [{"id": person} | changes])
        if look:
            note_change(connection, person)


def remember_names(connection: Connection, names: dict[Person, str]) -> None:
    """The first name that a person gives is theirs until they change it."""
    upsert(
        connection, s.people, [{"id": one, "name": names[one]} for one in sorted(names)], only_if_null=True
    )


def sign_out(database: Database, person: Person, device_id: str) -> None:
    """An unused device link goes too, since whoever has that device may have made it."""
    with database.writing() as connection:
        if not (found := [one for one in devices_of(connection, person) if one.id == device_id]):
            raise NotFound("you have no such device", "no-such-device")
        revoke(connection, person, found)


def revoke(connection: Connection, person: Person, devices: list[Device]) -> None:
    """Each token becomes a stranger's."""
    for device in devices:
        stranger = {"person": _STRANGER + secrets.token_hex(16), "user_agent": None, "seen_at": None}
        upsert(connection, s.devices, [{"token_hash": device.token_hash} | stranger])
    subscriptions.remove(connection, s.push_subscriptions.c.device.in_([one.token_hash for one in devices]))
    connection.execute(delete(s.device_links).where(s.device_links.c.person == person))
    note_change(connection, person)


def offer_link(database: Database, person: Person, code: str, expires_at: float) -> None:
    """A new link cancels the person's last."""
    with database.writing() as connection:
        link = {"person": person, "code_hash": hashed(code), "expires_at": expires_at}
        upsert(connection, s.device_links, [link])


def use_link(database: Database, code: str, token: str, now: float) -> Person | None:
    """Makes `token` another device of the person who offered the code, once."""
    links = s.device_links.c
    offered = links.code_hash == hashed(code), links.expires_at > now
    with database.writing() as connection:
        person: Person | None = connection.scalar(select(links.person).where(*offered).with_for_update())
        if person:
            connection.execute(delete(s.device_links).where(*offered))
            connection.execute(insert(s.devices), {"token_hash": hashed(token), "person": person})
    return person


def set_recovery(database: Database, person: Person, words_hash: str) -> None:
    with database.writing() as connection:
        upsert(connection, s.people, [{"id": person, "recovery_hash": words_hash}])


def recover(database: Database, words_hash: str, token: str) -> Person | None:
    """Makes `token` another device of the person whose words these are."""
    with database.writing() as connection:
        query = select(s.people.c.id).where(s.people.c.recovery_hash == words_hash)
        person: Person | None = connection.scalar(query.with_for_update())
        if person:
            connection.execute(insert(s.devices), {"token_hash": hashed(token), "person": person})
    return person
