"""A room deletes its steps at each checkpoint. For the audit, a trigger copies each one as it is stored."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import text

from vabank.store.codecs import ORDER, OUTCOME
from vabank.store.database import Database
from vabank.table.commands import Order
from vabank.table.table import Outcome

_TABLE = "CREATE TABLE IF NOT EXISTS step_log (table_id text, seq bigint, command text, outcome text)"
_COPY = "INSERT INTO step_log VALUES (NEW.table_id, NEW.seq, NEW.command, NEW.outcome)"
_TRIGGERS = {
    "sqlite": [f"CREATE TRIGGER IF NOT EXISTS log_step AFTER INSERT ON steps BEGIN {_COPY}; END"],
    "postgresql": [
        f"CREATE OR REPLACE FUNCTION log_step() RETURNS trigger AS $$ BEGIN {_COPY}; RETURN NULL; END $$"
        " LANGUAGE plpgsql",
        "DROP TRIGGER IF EXISTS log_step ON steps",
        "CREATE TRIGGER log_step AFTER INSERT ON steps FOR EACH ROW EXECUTE FUNCTION log_step()",
    ],
}


def start_logging_steps(where: str | Path) -> None:
    with closing(Database(where)) as database, database.writing() as connection:
        for statement in _TABLE, *_TRIGGERS[database.engine.name]:
            connection.exec_driver_sql(statement)


def logged_steps(database: Database, table_id: str) -> list[tuple[Order, Outcome]]:
    query = text("SELECT command, outcome FROM step_log WHERE table_id = :id ORDER BY seq")
    with database.reading() as connection:
        rows = connection.execute(query, {"id": table_id}).all()
    return [(ORDER.decode(row.command), OUTCOME.decode(row.outcome)) for row in rows]


def count_logged(database: Database, table_id: str, kind: str) -> int:
    """Decoding a long log takes longer than the room needs to add to it."""
    query = text("SELECT count(*) FROM step_log WHERE table_id = :id AND command LIKE :kind")
    with database.reading() as connection:
        return int(connection.scalar(query, {"id": table_id, "kind": f'%"kind":"{kind}"%'}))
