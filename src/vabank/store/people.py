"""Who a token belongs to. Only hashes are stored, so a copy of the database lets nobody in."""

import hashlib

from sqlalchemy import delete, insert, select

from vabank.store import schema as s
from vabank.store.database import Database
from vabank.table.state import Person


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def person_of(database: Database, token: str) -> Person:
    with database.reading() as connection:
        linked = connection.scalar(select(s.devices.c.person).where(s.devices.c.token_hash == _hashed(token)))
    return linked or _hashed(token)


def offer_link(database: Database, person: Person, code: str, expires_at: float) -> None:
    """A new link cancels the person's last."""
    with database.writing() as connection:
        connection.execute(delete(s.device_links).where(s.device_links.c.person == person))
        link = {"person": person, "code_hash": _hashed(code), "expires_at": expires_at}
        connection.execute(insert(s.device_links), link)


def use_link(database: Database, code: str, token: str, now: float) -> Person | None:
    """Makes `token` another device of the person who offered the code, once."""
    links = s.device_links.c
    offered = links.code_hash == _hashed(code), links.expires_at > now
    with database.writing() as connection:
        person: Person | None = connection.scalar(select(links.person).where(*offered).with_for_update())
        if person:
            connection.execute(delete(s.device_links).where(*offered))
            connection.execute(insert(s.devices), {"token_hash": _hashed(token), "person": person})
    return person
