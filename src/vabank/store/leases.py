"""Which node of a cluster may run a table. Only PostgreSQL has nodes.

A table names its owner, and the lease holds for as long as the owner's own row does. So a node renews all of
its tables with one write.
"""

from sqlalchemy import ColumnElement, Connection, Float, cast, delete, extract, func, insert, select, update

from vabank.store import schema as s
from vabank.store.database import Database, StoreError

_NOW = cast(extract("epoch", func.clock_timestamp()), Float)
_LIVE = s.nodes.c.expires_at > _NOW


class TakenOver(StoreError):
    """This process may not write to the table."""

    def __init__(self, owner: str | None = None) -> None:
        super().__init__("the table has a new owner", "storage")
        self.owner = owner
        """The node that holds it, where that is known."""


def begin(database: Database, node: str, seconds: float) -> None:
    with database.writing() as connection:
        connection.execute(delete(s.nodes).where(~_LIVE))
        connection.execute(insert(s.nodes).values(id=node, expires_at=_NOW + seconds))


def renew(database: Database, node: str, seconds: float) -> bool:
    """False once it has run out: its tables may have gone to others, so the node must begin anew."""
    with database.writing() as connection:
        renewal = update(s.nodes).where(s.nodes.c.id == node, _LIVE).values(expires_at=_NOW + seconds)
        return connection.execute(renewal).rowcount == 1


def end(database: Database, node: str) -> None:
    with database.writing() as connection:
        connection.execute(delete(s.nodes).where(s.nodes.c.id == node))


def is_live(connection: Connection, node: str) -> bool:
    return connection.scalar(select(s.nodes.c.id).where(s.nodes.c.id == node, _LIVE)) is not None


def is_free_for(node: str) -> ColumnElement[bool]:
    """Of a table's row: no other live node owns it."""
    return ~select(s.nodes).where(s.nodes.c.id == s.tables.c.owner, s.nodes.c.id != node, _LIVE).exists()


def check_free(connection: Connection, table_id: str, node: str) -> None:
    """Raises unless the node may take the table, whose row then stays locked until the commit."""
    owner = connection.scalar(select(s.tables.c.owner).where(s.tables.c.id == table_id).with_for_update())
    if owner not in (None, node) and is_live(connection, owner):
        raise TakenOver(owner)
    if not is_live(connection, node):
        raise TakenOver
