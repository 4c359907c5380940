"""Slow matches, stored drafts and push messages. No row is rewritten."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, Integer, String, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tables", Column("awaited", Text))
    op.add_column("tables", Column("slow", Boolean))
    op.add_column("members", Column("name", String))
    op.add_column("members", Column("seen_hand", Integer))
    op.add_column("members", Column("seen_notice", BigInteger))
    op.create_table(
        "drafts",
        Column("table_id", String, primary_key=True),
        Column("person", String, primary_key=True),
        Column("hand", Integer, nullable=False),
        Column("layout", Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        Column("device", String, primary_key=True),
        Column("person", String, nullable=False),
        Column("endpoint", Text, nullable=False),
        *(
            Column(name, String, nullable=False)
            for name in ("service", "p256dh", "auth", "language", "kinds", "site")
        ),
    )
    op.create_index("subscriptions_by_person", "push_subscriptions", ["person"])
    op.create_index("subscriptions_by_endpoint", "push_subscriptions", ["endpoint"])
    op.create_table(
        "pushes",
        Column("device", String, primary_key=True),
        Column("subject", String, primary_key=True),
        Column("kind", String, nullable=False),
        Column("deadline", Float),
        Column("made_at", Float, nullable=False),
        Column("send_at", Float, nullable=False),
        Column("attempts", Integer, nullable=False),
    )
