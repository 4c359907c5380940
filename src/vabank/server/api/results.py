"""One player's results at a table."""

from contextlib import suppress
from functools import partial

from fastapi import APIRouter

from vabank.server.http.access import Caller
from vabank.server.http.identity import TheRoom
from vabank.server.http.request_jobs import Jobs
from vabank.server.jobs.player_results import Results, tally, total_luck
from vabank.server.jobs.worker import Busy

router = APIRouter(prefix="/api")


@router.get("/tables/{table_id}/players/{player}/results")
async def results(table_id: str, player: int, room: TheRoom, jobs: Jobs, _: Caller) -> Results:
    await room.read(table_id, lambda state: state.player(player))
    games, all_ins = await jobs.long(partial(tally, table_id, player))
    luck = None
    with suppress(Busy):
        luck = await jobs.count(partial(total_luck, all_ins)) if all_ins else 0
    return Results(games, len(all_ins), luck)
