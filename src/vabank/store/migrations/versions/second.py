"""Due times, the mailbox, and compressed hands. No row is rewritten."""

from alembic import op
from sqlalchemy import Column, Float, Integer, LargeBinary, String, Text, text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    is_due = text("due_at IS NOT NULL")
    op.add_column("tables", Column("due_at", Float))
    op.create_index("due_tables", "tables", ["due_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.add_column("hands", Column("compressed", LargeBinary))
    op.create_table(
        "mail",
        Column("recipient", String, primary_key=True),
        Column("id", String, primary_key=True),
        Column("sender", String, nullable=False),
        Column("sent_at", Float, nullable=False),
        Column("version", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
