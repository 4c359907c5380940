"""People, clubs and the room's own settings. Those who had a table get a row, under their latest name."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Float, Integer, String, Text, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _add_people()
    _add_clubs()
    _add_seasons()
    _fill_in()


def _add_people() -> None:
    for name in "stage", "host", "club":
        op.add_column("tables", Column(name, String))
    op.add_column("tables", Column("hidden", Boolean))
    op.add_column("tables", Column("next_id", String))
    op.create_index("club_tables", "tables", ["club"])
    op.create_index("table_members", "members", ["table_id"])
    op.create_table(
        "people",
        Column("id", String, primary_key=True),
        Column("name", String),
        Column("face", Integer),
        Column("colour", Integer),
        Column("recovery_hash", String),
        Column("standing", String),
    )
    op.create_index("recovery_hashes", "people", ["recovery_hash"], unique=True)
    op.create_index("people_by_standing", "people", ["standing"])
    op.add_column("devices", Column("user_agent", String))
    op.add_column("devices", Column("seen_at", Float))
    op.create_index("devices_by_person", "devices", ["person"])
    op.create_table(
        "access_changes",
        Column("id", String, primary_key=True),
        Column("subject", String, nullable=False),
        Column("at", Float, nullable=False),
    )
    op.create_table(
        "room_settings", Column("key", String, primary_key=True), Column("value", Text, nullable=False)
    )
    op.create_table(
        "cleanups", Column("table_id", String, primary_key=True), Column("person", String, primary_key=True)
    )


def _add_clubs() -> None:
    op.create_table(
        "clubs",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("invite", String, nullable=False),
        Column("approve", Boolean, nullable=False),
    )
    op.create_table(
        "club_members",
        Column("club", String, primary_key=True),
        Column("id", Integer, primary_key=True),
        Column("person", String),
        Column("name", String, nullable=False),
        Column("role", String, nullable=False),
        Column("status", String, nullable=False),
        Column("joined_at", Float, nullable=False),
        Column("merged_into", Integer),
        Column("restore_hash", String),
        Column("restore_until", Float),
        Column("former_person", String),
    )
    op.create_index("clubs_by_person", "club_members", ["person"])
    op.create_index("clubs_by_former_person", "club_members", ["former_person"])
    op.create_table(
        "club_news",
        Column("club", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("at", Float, nullable=False),
        Column("what", String, nullable=False),
        Column("member", Integer, nullable=False),
        Column("by_member", Integer),
    )


def _add_seasons() -> None:
    op.create_table(
        "seasons",
        Column("club", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("name", String, nullable=False),
        Column("scoring", String, nullable=False),
        Column("best", Integer),
        Column("started_at", Float, nullable=False),
        Column("closed_at", Float),
    )
    op.create_table(
        "nights",
        Column("id", String, primary_key=True),
        Column("season", Integer, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("club", "name", "game", "format")),
        Column("kind", String),
        Column("at", Float, nullable=False),
        *(Column(name, Boolean, nullable=False) for name in ("over", "counted", "deleted", "has_news")),
    )
    op.create_index("club_nights", "nights", ["club", "season", "has_news"])
    op.create_table(
        "results",
        Column("night", String, primary_key=True),
        Column("season", Integer, primary_key=True),
        Column("member", Integer, primary_key=True),
        Column("hands", Integer, nullable=False),
        Column("net", BigInteger, nullable=False),
        Column("place", Integer),
    )


def _fill_in() -> None:
    connection, names = op.get_bind(), dict[str, str]()
    read = text("SELECT state FROM checkpoints WHERE table_id = :id")
    write = text("UPDATE tables SET stage = :stage, host = :host WHERE id = :id")
    for table_id in connection.scalars(text("SELECT id FROM tables ORDER BY active_at")).all():
        # One damaged table must not keep the room from opening.
        with suppress(ValueError, KeyError, TypeError):
            state = json.loads(connection.scalar(read, {"id": table_id}))
            connection.execute(write, {"id": table_id, "stage": state["stage"], "host": state["host"]})
            names |= {player["person"]: player["name"] for player in state["players"] if player["person"]}
    if names:
        rows = [{"id": person, "name": name} for person, name in names.items()]
        connection.execute(text("INSERT INTO people (id, name) VALUES (:id, :name)"), rows)
