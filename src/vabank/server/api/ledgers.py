"""A table's ledger, for the page and as a spreadsheet."""

from functools import partial

from fastapi import APIRouter, Response

from vabank.server.http.access import LinkHolder
from vabank.server.http.identity import TheRoom
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.spreadsheets import Language, Separator, csv_download
from vabank.server.jobs.highlights import Highlights, highlights_of
from vabank.server.jobs.ledgers import Ledger, ledger_rows, ledger_with_graph
from vabank.table import ledger

router = APIRouter(prefix="/api/tables/{table_id}")

_A_NIGHT = 2000


@router.get("/ledger")
async def read_ledger(table_id: str, room: TheRoom, jobs: Jobs, _: LinkHolder) -> Ledger:
    lines, played = await room.read(table_id, lambda state: (ledger.lines(state), state.hands_played))
    run = jobs.short if played <= _A_NIGHT else jobs.long
    return await run(partial(ledger_with_graph, table_id, lines, played))


@router.get("/highlights")
async def read_highlights(table_id: str, jobs: Jobs, _: LinkHolder) -> Highlights:
    return await jobs.long(partial(highlights_of, table_id))


@router.get("/ledger.csv")
async def download_ledger(
    table_id: str, room: TheRoom, _: LinkHolder, language: Language = "en", separator: Separator = ","
) -> Response:
    return csv_download(
        "ledger.csv", ledger_rows(await room.read(table_id, ledger.lines), language), separator
    )
