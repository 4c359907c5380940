"""Each person's own hands, and their reviews. No row is rewritten."""

from alembic import op
from sqlalchemy import Column, Float, Integer, LargeBinary, String

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "own_sources",
        Column("person", String, primary_key=True),
        Column("id", String, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("night", "name", "site", "currency")),
        Column("read_up_to", Integer),
    )
    op.create_index("own_sources_by_id", "own_sources", ["id"])
    op.create_table(
        "own_hands",
        Column("person", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("source", String, nullable=False),
        Column("number", Integer, nullable=False),
        Column("fingerprint", String, nullable=False),
        Column("at", Float, nullable=False),
        *(Column(name, String, nullable=False) for name in ("game", "position", "cards", "figures")),
        Column("net", Float, nullable=False),
        Column("won", Float, nullable=False),
        Column("luck", Float),
        Column("version", Integer, nullable=False),
        Column("compressed", LargeBinary),
        Column("grades", LargeBinary),
        Column("mistakes", Integer),
        Column("lost", Float),
        Column("worst", Float),
    )
    op.create_index("own_hands_by_source", "own_hands", ["source", "person"])
    op.create_index("own_fingerprints", "own_hands", ["person", "fingerprint"])
