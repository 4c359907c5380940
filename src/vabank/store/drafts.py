"""The layouts that players are trying. They are apart from a table's steps, of which everyone is told."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from vabank.play.actions import Layout
from vabank.store import schema as s
from vabank.table.identity import Person

_LAYOUT: TypeAdapter[Layout] = TypeAdapter(Layout)


@dataclass(frozen=True, slots=True)
class StoredDraft:
    hand: int
    layout: Layout

    def row(self, table_id: str, person: Person) -> dict[str, Any]:
        layout = _LAYOUT.dump_json(self.layout).decode()
        return {"table_id": table_id, "person": person, "hand": self.hand, "layout": layout}


def drafts_at(connection: Connection, table_id: str) -> dict[Person, StoredDraft]:
    rows = connection.execute(select(s.drafts).where(s.drafts.c.table_id == table_id))
    return {row.person: StoredDraft(row.hand, _LAYOUT.validate_json(row.layout)) for row in rows}
