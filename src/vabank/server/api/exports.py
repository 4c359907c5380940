"""A hand or a night as a download, from the caller's seat."""

import hashlib
from collections import Counter
from datetime import UTC, datetime
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import TypeAdapter

from vabank.errors import Impossible
from vabank.fair.proof import Evidence
from vabank.history.export import Format, export
from vabank.history.night import Night, Seated, SeenHand, TableInfo
from vabank.play.view import View
from vabank.server.http.identity import Caller, TheRoom
from vabank.server.jobs.job_pool import Jobs
from vabank.store import queries
from vabank.store.database import Database
from vabank.store.queries import StoredHand
from vabank.table.evidence import evidence_for
from vabank.table.state import Person, State

router = APIRouter(prefix="/api/tables/{table_id}")

_EVIDENCE: TypeAdapter[Evidence | None] = TypeAdapter(Evidence | None)
_SERIALS = 10**8
_MOST_HANDS = 2**31 - 1
"""What the database can count to."""


@router.get("/export")
async def download_hands(
    table_id: str,
    room: TheRoom,
    jobs: Jobs,
    person: Caller,
    form: Annotated[Format, Query(alias="format")],
    hand: Annotated[int | None, Query(ge=1, le=_MOST_HANDS)] = None,
) -> Response:
    night = await room.read(table_id, lambda state: empty_night(table_id, state, person))
    run = jobs.short if hand else jobs.long
    return await run(partial(_download, night, table_id, person, form, hand))


def empty_night(table_id: str, state: State, person: Person) -> Night:
    serial = int.from_bytes(hashlib.sha256(table_id.encode()).digest()) % _SERIALS
    settings = state.settings
    table = TableInfo(
        name=settings.name, chairs=settings.chairs, serial=serial, freezeout=settings.format == "freezeout"
    )
    player = state.player_of(person)
    return Night(table=table, viewer=player.name if player else None, hands=[])


def seen_hand(stored: StoredHand, person: Person) -> SeenHand:
    record = stored.record
    seat = record.seat_seen_by(person)
    return SeenHand(
        number=record.number,
        started_at=None if record.started_at is None else _moment(record.started_at),
        ended_at=_moment(stored.ended_at),
        seats=tuple(Seated(player=one.player, name=one.name, chair=one.chair) for one in record.seats),
        seat=seat,
        button=record.button,
        terms=record.terms,
        events=View.of(record.events, seat).events,
        deal=_EVIDENCE.dump_python(evidence_for(record, seat), mode="json"),
    )


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


def _download(
    night: Night, table_id: str, person: Person, form: Format, number: int | None, database: Database
) -> Response:
    night.hands.extend(seen_hand(one, person) for one in queries.stored_hands(database, table_id, number))
    if not night.hands and number:
        raise Impossible(f"this table has no finished hand {number}", "no-such-hand", hand=number)
    exported = export(night, form)
    name = f"vabank-{night.hands[0].dated:%Y-%m-%d}-{night.table.serial}"
    name += f"-hand-{number}" if number else ""
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.{exported.suffix}"',
        "Vabank-Left-Out": str(len(exported.left_out)),
    }
    if reasons := Counter(why.code for why in exported.left_out.values()):
        headers["Vabank-Left-Out-Reasons"] = ", ".join(f"{why}={count}" for why, count in reasons.items())
    media_type = "application/json" if form == "json" else "text/plain"
    return Response(exported.text, media_type=media_type, headers=headers)
