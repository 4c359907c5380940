"""A table's ledger, for the page and as a spreadsheet."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Literal

from fastapi import APIRouter, Response

from vabank.server.http.identity import TheRoom
from vabank.server.jobs.job_pool import Jobs
from vabank.store import queries
from vabank.store.database import Database
from vabank.store.records import HandSummary
from vabank.table import ledger
from vabank.table.ledger import LedgerLine

router = APIRouter(prefix="/api/tables/{table_id}")

_MOST_POINTS, _A_NIGHT = 300, 2000
_WORDS = {
    "en": ("Place", "Player", "Hands", "Bought", "Stack", "Net", "House"),
    "ru": ("Место", "Игрок", "Раздач", "Куплено", "Стек", "Итог", "Казино"),
}


@dataclass(frozen=True, slots=True)
class Curve:
    player: int
    net: list[int]
    """After each of the ledger's `hands`."""


@dataclass(frozen=True, slots=True)
class Ledger:
    lines: list[LedgerLine]
    hands: list[int]
    """The hand numbers that the graph shows, from 0."""
    curves: list[Curve]


@router.get("/ledger")
async def read_ledger(table_id: str, room: TheRoom, jobs: Jobs) -> Ledger:
    lines, played = await room.read(table_id, lambda state: (ledger.lines(state), state.hands_played))
    run = jobs.short if played <= _A_NIGHT else jobs.long
    return await run(partial(_read, table_id, lines, played))


@router.get("/ledger.csv")
async def download_ledger(
    table_id: str,
    room: TheRoom,
    language: Literal["en", "ru"] = "en",
    separator: Literal[",", ";", "\t"] = ",",
) -> Response:
    *heads, house = _WORDS[language]
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=separator)
    sheet.writerow(heads)
    for line in await room.read(table_id, ledger.lines):
        name = house if line.player is None else _as_text(line.name, separator)
        sheet.writerow((line.place, name, line.hands, line.bought, line.stack, line.net))
    # Without the mark, Excel reads UTF-8 in the local code page.
    headers = {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(
        text.getvalue().encode("utf-8-sig"), media_type="text/csv; charset=utf-8", headers=headers
    )


def _as_text(cell: str, separator: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and may split at another separator than ours."""
    signs = ";" if separator == "," else ",;"
    return re.sub(rf"(^|[{signs}])(?=[\s\"\u200b-\u200f]*[=+\-@＝＋－＠])", r"\1'", cell)


def _read(table_id: str, lines: list[LedgerLine], played: int, database: Database) -> Ledger:
    return _with_graph(lines, queries.summaries(database, table_id)[:played])


def _with_graph(lines: list[LedgerLine], summaries: list[HandSummary]) -> Ledger:
    curves = [Curve(line.player, [0]) for line in lines if line.player is not None and line.hands]
    hands, every = [0], len(summaries) // _MOST_POINTS + 1
    net: Counter[int] = Counter()
    for number, summary in enumerate(summaries, 1):
        net.update(dict(zip(summary.players, summary.net, strict=True)))
        if number % every == 0 or number == len(summaries):
            hands.append(number)
            for curve in curves:
                curve.net.append(net[curve.player])
    return Ledger(lines, hands, curves)
