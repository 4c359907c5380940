"""Each device's subscription to push messages, and the room's own key for them."""

import secrets
from dataclasses import asdict, dataclass
from typing import get_args

from sqlalchemy import ColumnElement, Connection, delete, select

from vabank.store import room_settings
from vabank.store import schema as s
from vabank.store.database import Database
from vabank.store.upserts import upsert
from vabank.table.awaited import AlertKind
from vabank.table.identity import Person

ALL_KINDS = " ".join(get_args(AlertKind))


@dataclass(frozen=True, slots=True, kw_only=True)
class Subscription:
    device: str
    person: Person
    endpoint: str
    service: str
    p256dh: str
    auth: str
    language: str
    kinds: str
    site: str

    @property
    def wanted(self) -> list[AlertKind]:
        return [kind for kind in get_args(AlertKind) if kind in self.kinds.split()]


def signing_key(database: Database) -> str:
    """A private key on the curve P-256, in base64url. Every subscription is tied to it."""
    with database.writing() as connection:
        # Any 32 bytes below the curve's order are a key, and those that start with "A" are below it.
        return room_settings.kept_value(connection, "push-key", "A" + secrets.token_urlsafe(32)[1:])


def subscribe(database: Database, subscription: Subscription) -> None:
    """A browser that has become another person no longer gets the messages of the first."""
    columns = s.push_subscriptions.c
    with database.writing() as connection:
        remove(
            connection, (columns.endpoint == subscription.endpoint) & (columns.device != subscription.device)
        )
        upsert(connection, s.push_subscriptions, [asdict(subscription)])


def of_device(database: Database, device: str) -> Subscription | None:
    query = select(s.push_subscriptions).where(s.push_subscriptions.c.device == device)
    with database.reading() as connection:
        row = connection.execute(query).mappings().first()
    return Subscription(**row) if row else None


def unsubscribe(database: Database, device: str, endpoint: str | None = None) -> None:
    """With an endpoint, only if the device has not subscribed afresh since."""
    columns = s.push_subscriptions.c
    this = columns.device == device
    with database.writing() as connection:
        remove(connection, this & (columns.endpoint == endpoint) if endpoint else this)


def remove(connection: Connection, which: ColumnElement[bool]) -> None:
    devices = select(s.push_subscriptions.c.device).where(which)
    connection.execute(delete(s.pushes).where(s.pushes.c.device.in_(devices)))
    connection.execute(delete(s.push_subscriptions).where(which))
