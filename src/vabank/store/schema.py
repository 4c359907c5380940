"""The database's tables. A change here needs a migration beside it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    text,
)

METADATA = MetaData()
_IS_DUE = text("due_at IS NOT NULL")

tables = Table(
    "tables",
    METADATA,
    Column("id", String, primary_key=True),
    # Goes up each time a process takes the table over. A write with an older epoch is refused.
    Column("epoch", BigInteger, nullable=False),
    Column("seq", BigInteger, nullable=False),
    # In a cluster, the node that holds the table's lease, for as long as that node's own row lasts.
    Column("owner", String),
    Column("public", Boolean, nullable=False),
    Column("active_at", Float, nullable=False),
    Column("listing", Text, nullable=False),
    # When the scheduler must open it. Null where only a person's coming moves it on.
    Column("due_at", Float),
    Column("takes_mail", Boolean),
    Index("public_tables", "public", "active_at"),
    Index("due_tables", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
)

nodes = Table(
    "nodes",
    METADATA,
    Column("id", String, primary_key=True),
    # By the database's clock, so that the nodes' own need not agree.
    Column("expires_at", Float, nullable=False),
)

# Apart from `tables`, whose row is rewritten by every step and so should be small.
checkpoints = Table(
    "checkpoints",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# Those of the hand in play. Release 0.1.0 kept every step, and what it left is not touched.
steps = Table(
    "steps",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("command", Text, nullable=False),
    Column("outcome", Text, nullable=False),
)

hands = Table(
    "hands",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("ended_at", Float, nullable=False),
    Column("game", String, nullable=False),
    Column("summary", Text, nullable=False),
    # Version 1 has the hand here, and later ones in `compressed`.
    Column("record", Text, nullable=False),
    Column("compressed", LargeBinary),
)

mail = Table(
    "mail",
    METADATA,
    Column("recipient", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("sender", String, nullable=False),
    Column("sent_at", Float, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

members = Table(
    "members",
    METADATA,
    Column("person", String, primary_key=True),
    Column("table_id", String, primary_key=True),
)

# A person is the hash of their first token. These rows are the tokens of their other devices.
devices = Table(
    "devices",
    METADATA,
    Column("token_hash", String, primary_key=True),
    Column("person", String, nullable=False),
)

device_links = Table(
    "device_links",
    METADATA,
    Column("person", String, primary_key=True),
    Column("code_hash", String, nullable=False, unique=True),
    Column("expires_at", Float, nullable=False),
)
