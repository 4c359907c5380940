"""Writes a table's hands as a file, from one person's seat."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import TypeAdapter

from vabank.errors import Impossible
from vabank.fair.proof import Evidence
from vabank.history.export import Format, export
from vabank.history.night import Night, Seated, SeenHand, TableInfo
from vabank.play.view import View
from vabank.store import queries
from vabank.store.database import Database
from vabank.store.queries import StoredHand
from vabank.table.evidence import evidence_for
from vabank.table.formats import format_of
from vabank.table.state import Person, State

_EVIDENCE: TypeAdapter[Evidence | None] = TypeAdapter(Evidence | None)
_SERIALS = 10**8


@dataclass(frozen=True, slots=True)
class Download:
    file_name: str
    text: str
    left_out: Counter[str]
    """How many hands the format cannot hold, by the reason's code."""


def empty_night(table_id: str, state: State, person: Person) -> Night:
    settings, link = state.settings, state.tournament
    table = TableInfo(
        name=settings.name,
        chairs=settings.chairs,
        serial=_serial(table_id),
        freezeout=format_of(settings).knockout,
        tournament=_serial(link.id) if link else None,
        number=link.number if link else None,
    )
    player = state.player_of(person)
    return Night(table=table, viewer=player.name if player else None, hands=[])


def seen_hand(stored: StoredHand, person: Person) -> SeenHand:
    record = stored.record
    seat = record.seat_seen_by(person)
    return SeenHand(
        number=record.number,
        started_at=None if record.started_at is None else moment(record.started_at),
        ended_at=moment(stored.ended_at),
        seats=tuple(Seated(player=one.player, name=one.name, chair=one.chair) for one in record.seats),
        seat=seat,
        button=record.button,
        terms=record.terms,
        events=View.of(record.events, seat).events,
        deal=_EVIDENCE.dump_python(evidence_for(record, seat), mode="json"),
        level=None if record.level is None else record.level + 1,
        timeouts=tuple(
            at
            for at in sorted(record.timeouts + record.absences)
            if seat is not None and getattr(record.events[at], "seat", None) == seat
        ),
    )


def _serial(secret_id: str) -> int:
    return int.from_bytes(hashlib.sha256(secret_id.encode()).digest()) % _SERIALS


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


def export_hands(
    night: Night, table_id: str, person: Person, form: Format, number: int | None, database: Database
) -> Download:
    night.hands.extend(seen_hand(one, person) for one in queries.stored_hands(database, table_id, number))
    if not night.hands and number:
        raise Impossible(f"this table has no finished hand {number}", "no-such-hand", hand=number)
    exported = export(night, form)
    name = f"vabank-{night.hands[0].dated:%Y-%m-%d}-{night.table.serial}"
    name += f"-hand-{number}" if number else ""
    left_out = Counter(why.code for why in exported.left_out.values())
    return Download(f"{name}.{exported.suffix}", exported.text, left_out)
