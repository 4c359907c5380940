"""Messages between tables and tournaments.

One is inserted in the transaction of its sender's step, and deleted in that of its recipient's. So whatever
crashes, it is taken exactly once.
"""

import secrets
import time
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, bindparam, delete, insert, select

from vabank.store import schema as s
from vabank.store.codecs import VERSION
from vabank.store.database import Database
from vabank.table.commands import Deliver
from vabank.table.mail import Expel, body_of
from vabank.table.state import Mail, Person

SEND = insert(s.mail)
TAKE = delete(s.mail).where(s.mail.c.recipient == bindparam("of"), s.mail.c.id == bindparam("mail"))
WAITING = select(s.mail).where(s.mail.c.recipient == bindparam("of")).order_by(s.mail.c.sent_at, s.mail.c.id)
"""The oldest first."""


def rows_of(mail: Sequence[Mail], sender: str, seq: int, now: float) -> list[dict[str, Any]]:
    """For `SEND`. The ids of one sender sort in the order of sending."""
    common = {"sender": sender, "sent_at": now, "version": VERSION}
    return [
        common
        | {
            "recipient": one.recipient,
            "id": f"{seq:015}{place:06}{sender}",
            "body": to_json(one.body).decode(),
        }
        for place, one in enumerate(mail)
    ]


def post(connection: Connection, recipients: Iterable[str], message: object) -> None:
    """From the room itself, as a part of the caller's transaction."""
    mail = [Mail(recipient, body_of(message)) for recipient in recipients]
    if mail:
        connection.execute(SEND, rows_of(mail, secrets.token_hex(8), 0, time.time()))


def waiting_for(database: Database, table_id: str) -> list[Deliver]:
    with database.reading() as connection:
        rows = connection.execute(WAITING, {"of": table_id})
        return [Deliver(row.id, row.sender, from_json(row.body)) for row in rows]


def expel(connection: Connection, person: Person, club_id: str | None = None) -> None:
    """From every table and tournament of theirs that is not over, or from those of one club."""
    theirs = select(s.members.c.table_id).where(s.members.c.person == person)
    for kind in s.tables, s.tournaments:
        going = select(kind.c.id).where(kind.c.id.in_(theirs), kind.c.stage != "over")
        post(
            connection,
            connection.scalars(going.where(kind.c.club == club_id) if club_id else going).all(),
            Expel(person),
        )
