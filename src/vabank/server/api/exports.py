"""A hand or a night as a download, from the caller's seat."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from vabank.history.export import Format
from vabank.server.http.access import Caller
from vabank.server.http.identity import TheRoom
from vabank.server.http.request_jobs import Jobs
from vabank.server.jobs.exports import empty_night, export_hands

router = APIRouter(prefix="/api/tables/{table_id}")

_MOST_HANDS = 2**31 - 1
"""What the database can count to."""


@router.get("/export")
async def download_hands(
    table_id: str,
    room: TheRoom,
    jobs: Jobs,
    caller: Caller,
    form: Annotated[Format, Query(alias="format")],
    hand: Annotated[int | None, Query(ge=1, le=_MOST_HANDS)] = None,
) -> Response:
    night = await room.read(table_id, lambda state: empty_night(table_id, state, caller.person))
    run = jobs.short if hand else jobs.long
    file = await run(partial(export_hands, night, table_id, caller.person, form, hand))
    headers = {
        "Content-Disposition": f'attachment; filename="{file.file_name}"',
        "Vabank-Left-Out": str(file.left_out.total()),
    }
    if file.left_out:
        headers["Vabank-Left-Out-Reasons"] = ", ".join(f"{why}={n}" for why, n in file.left_out.items())
    media_type = "application/json" if form == "json" else "text/plain"
    return Response(file.text, media_type=media_type, headers=headers)
