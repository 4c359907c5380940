"""What the server's owner has decided, and the links that make an owner or an invited person."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection, delete, select, update

from vabank.errors import Forbidden, IllegalAction
from vabank.store import schema as s
from vabank.store.access import RoomStanding, hashed
from vabank.store.database import Database
from vabank.store.upserts import upsert
from vabank.table.identity import Person

Who: TypeAlias = Literal["anyone", "invited", "owner"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    tables: Who = "anyone"
    """Who may make tables and tournaments. A club's members can always make them in their club."""
    clubs: Who = "anyone"
    listing: Who = "anyone"
    """Who may put a table on everyone's front page."""
    expire_days: Annotated[int, Field(ge=1, le=36500)] | None = None
    """After this long untouched, a table that is over or never began is deleted."""


_POLICY = TypeAdapter(Policy)
ALLOWED: dict[Who, tuple[RoomStanding | None, ...]] = {
    "anyone": (None, "invited", "owner"),
    "invited": ("invited", "owner"),
    "owner": ("owner",),
}


def policy(database: Database) -> Policy:
    with database.reading() as connection:
        return policy_in(connection)


def policy_in(connection: Connection) -> Policy:
    return _POLICY.validate_json(value_of(connection, "policy") or "{}")


def set_policy(database: Database, wanted: Policy) -> None:
    with database.writing() as connection:
        _set(connection, "policy", _POLICY.dump_json(wanted).decode())


def new_owner_code(database: Database, only_first: bool = False) -> str | None:
    """Cancels the last. With `only_first`, None if the room has ever had one."""
    code = secrets.token_urlsafe(24)
    with database.writing() as connection:
        row = {"key": "owner-code", "value": hashed(code)}
        upsert(connection, s.room_settings, [row], only_if_null=only_first)
        return code if value_of(connection, "owner-code") == row["value"] else None


def become_owner(database: Database, person: Person, code: str) -> None:
    """The code works once, since it stays in the log. An earlier owner remains an invited person."""
    settings = s.room_settings.c
    with database.writing() as connection:
        offered = settings.key == "owner-code", settings.value == hashed(code.strip())
        if not connection.execute(update(s.room_settings).where(*offered), {"value": "used"}).rowcount:
            raise IllegalAction("this link has been used, or is too old", "link-spent")
        connection.execute(update(s.people).where(s.people.c.standing == "owner"), {"standing": "invited"})
        upsert(connection, s.people, [{"id": person, "standing": "owner"}])


def has_owner(database: Database) -> bool:
    with database.reading() as connection:
        return connection.scalar(select(s.people.c.id).where(s.people.c.standing == "owner")) is not None


def invite_code(database: Database, renew: bool = False) -> str:
    """Kept as it is, since the owner must be able to read it again."""
    with database.writing() as connection:
        if renew:
            connection.execute(delete(s.room_settings).where(s.room_settings.c.key == "invite"))
        return kept_value(connection, "invite", secrets.token_urlsafe(12))


def accept_invitation(database: Database, person: Person, code: str) -> None:
    with database.writing() as connection:
        if value_of(connection, "invite") != code.strip():
            raise Forbidden("this invitation is no longer good: ask for a new link", "wrong-invite")
        upsert(connection, s.people, [{"id": person, "standing": "invited"}], only_if_null=True)


def value_of(connection: Connection, key: str) -> str | None:
    value: str | None = connection.scalar(select(s.room_settings.c.value).where(s.room_settings.c.key == key))
    return value


def kept_value(connection: Connection, key: str, first: str) -> str:
    """Stores `first` unless there is a value, also when another node stores one at the same moment."""
    upsert(connection, s.room_settings, [{"key": key, "value": first}], only_if_null=True)
    return value_of(connection, key) or first


def _set(connection: Connection, key: str, value: str) -> None:
    upsert(connection, s.room_settings, [{"key": key, "value": value}])
