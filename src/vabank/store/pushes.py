"""The push messages that wait to be sent.

One is inserted in the transaction of the step that causes it, and deleted just before it is sent. So neither
a restart nor a second node sends it twice. A crash between its deletion and its sending loses it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select

from vabank.store import schema as s
from vabank.store.codecs import AWAITED, LISTING, TOURNAMENT_LISTING
from vabank.store.database import Database
from vabank.store.subscriptions import Subscription
from vabank.store.upserts import upsert
from vabank.table.awaited import Alert, AlertKind

AT_ONCE = 20
"""The most that one node has on their way to one service, so that a slow service holds up no other."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Push:
    subscription: Subscription
    subject: str
    """The id of a table or a tournament."""
    kind: AlertKind
    deadline: float | None
    made_at: float
    attempts: int
    title: str
    """The subject's own name, which may be empty."""
    opponents: tuple[str, ...] = ()


def add(connection: Connection, subject: str, alerts: Sequence[Alert], now: float) -> None:
    """One for each device that wants that kind."""
    if not alerts:
        return
    by_person, columns = {alert.person: alert for alert in alerts}, s.push_subscriptions.c
    devices = select(columns.device, columns.person, columns.kinds).where(columns.person.in_(by_person))
    common = {"subject": subject, "made_at": now, "send_at": now, "attempts": 0}
    rows = [
        common | {"device": device, "kind": alert.kind, "deadline": alert.deadline}
        for device, person, kinds in connection.execute(devices.order_by(columns.device))
        if (alert := by_person[person]).kind in kinds.split()
    ]
    upsert(connection, s.pushes, rows)


def take(database: Database, now: float, on_their_way: Counter[str]) -> list[Push]:
    """Deletes those that can be sent now, and returns those still true. The count is by service."""
    waiting, subscribed = s.pushes.c, s.push_subscriptions.c
    full = [service for service, count in on_their_way.items() if count >= AT_ONCE]
    due = (
        select(s.pushes, *(subscribed[name] for name in Subscription.__slots__ if name != "device"))
        .where(waiting.device == subscribed.device, waiting.send_at <= now, subscribed.service.not_in(full))
        .order_by(waiting.send_at)
        .limit(AT_ONCE)
    )
    with database.reading() as connection:
        rows = connection.execute(due).all()
    if not rows:
        return []
    taken, counts = [], on_their_way.copy()
    with database.writing() as connection:
        # In one order, so that two nodes cannot wait for each other's rows.
        for row in sorted(rows, key=lambda row: (row.subject, row.device)):
            this = (
                waiting.device == row.device,
                waiting.subject == row.subject,
                waiting.send_at == row.send_at,
            )
            if counts[row.service] < AT_ONCE and connection.execute(delete(s.pushes).where(*this)).rowcount:
                counts[row.service] += 1
                subscription = Subscription(**{name: getattr(row, name) for name in Subscription.__slots__})
                if about := _describe(connection, row.subject, row.kind, row.person):
                    kept = {
                        name: getattr(row, name)
                        for name in ("subject", "kind", "deadline", "made_at", "attempts")
                    }
                    taken.append(Push(subscription=subscription, title=about[0], opponents=about[1], **kept))
    return taken


def put_back(database: Database, push: Push, send_at: float) -> None:
    """For one that its service has surely not taken. A later one about the same subject stands."""
    device = push.subscription.device
    row = {"device": device, "subject": push.subject, "kind": push.kind, "deadline": push.deadline}
    row |= {"made_at": push.made_at, "send_at": send_at, "attempts": push.attempts + 1}
    subscribed = select(s.push_subscriptions.c.device).where(s.push_subscriptions.c.device == device)
    later = select(s.pushes.c.device).where(s.pushes.c.device == device, s.pushes.c.subject == push.subject)
    with database.writing() as connection:
        if connection.scalar(subscribed) and not connection.scalar(later):
            upsert(connection, s.pushes, [row], only_if_null=True)


def _describe(
    connection: Connection, subject: str, kind: AlertKind, person: str
) -> tuple[str, tuple[str, ...]] | None:
    """The subject's name and the person's opponents. None if it no longer waits for them."""
    if kind == "tournament":
        columns = s.tournaments.c
        going = select(columns.listing, columns.version).where(columns.id == subject, columns.stage != "over")
        found = connection.execute(going).first()
        return (TOURNAMENT_LISTING.decode(*found).name, ()) if found else None
    table = connection.execute(select(s.tables).where(s.tables.c.id == subject)).first()
    if not (table and any(one.person == person for one in AWAITED.decode(table.awaited or "[]"))):
        return None
    own = select(s.members.c.name).where(s.members.c.person == person, s.members.c.table_id == subject)
    listing, name = LISTING.decode(table.listing), connection.scalar(own)
    return listing.name, tuple(other for other in listing.players if name and other != name)
