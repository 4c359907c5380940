"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("epoch", BigInteger, nullable=False),
        Column("seq", BigInteger, nullable=False),
        Column("owner", String),
        Column("public", Boolean, nullable=False),
        Column("active_at", Float, nullable=False),
        Column("listing", Text, nullable=False),
    )
    op.create_index("public_tables", "tables", ["public", "active_at"])
    op.create_table(
        "nodes",
        Column("id", String, primary_key=True),
        Column("expires_at", Float, nullable=False),
    )
    op.create_table(
        "checkpoints",
        Column("table_id", String, primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("version", Integer, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "steps",
        Column("table_id", String, primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("command", Text, nullable=False),
        Column("outcome", Text, nullable=False),
    )
    op.create_table(
        "hands",
        Column("table_id", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("ended_at", Float, nullable=False),
        Column("game", String, nullable=False),
        Column("summary", Text, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "members",
        Column("person", String, primary_key=True),
        Column("table_id", String, primary_key=True),
    )
    op.create_table(
        "devices",
        Column("token_hash", String, primary_key=True),
        Column("person", String, nullable=False),
    )
    op.create_table(
        "device_links",
        Column("person", String, primary_key=True),
        Column("code_hash", String, nullable=False, unique=True),
        Column("expires_at", Float, nullable=False),
    )
