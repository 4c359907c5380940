"""Tournaments. No row is rewritten."""

from alembic import op
from sqlalchemy import BigInteger, Column, Float, Integer, LargeBinary, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tables", Column("tournament", String))
    op.create_index("tournament_tables", "tables", ["tournament"])
    op.create_table(
        "tournaments",
        Column("id", String, primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("version", Integer, nullable=False),
        Column("stage", String, nullable=False),
        Column("host", String, nullable=False),
        Column("club", String),
        Column("active_at", Float, nullable=False),
        Column("due_at", Float),
        Column("seen_at", Float),
        Column("listing", Text, nullable=False),
    )
    op.create_index("club_tournaments", "tournaments", ["club"])
    op.create_index("tournaments_by_stage", "tournaments", ["stage"])
    op.create_table(
        "tournament_states",
        Column("id", String, primary_key=True),
        Column("state", LargeBinary, nullable=False),
    )
