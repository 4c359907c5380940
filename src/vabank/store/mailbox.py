"""Messages between tables.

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
from vabank.table.mail import body_of
from vabank.table.state import Mail

SEND = insert(s.mail)
TAKE = delete(s.mail).where(s.mail.c.recipient == bindparam("of"), s.mail.c.id == bindparam("mail"))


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
    """The oldest first."""
    query = select(s.mail).where(s.mail.c.recipient == table_id).order_by(s.mail.c.sent_at, s.mail.c.id)
    with database.reading() as connection:
        return [Deliver(row.id, row.sender, from_json(row.body)) for row in connection.execute(query)]
