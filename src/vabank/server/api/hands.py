"""A table's past hands, and a file's."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from vabank.server.http.access import Caller
from vabank.server.http.bodies import read_bytes
from vabank.server.http.identity import TheRoom
from vabank.server.http.request_jobs import Jobs
from vabank.server.jobs.hand_search import PastHands, search_hands
from vabank.server.jobs.replays import FileReplay, Replay, replay_file, replay_stored_hand

router = APIRouter(prefix="/api")

_SECONDS_FOR_A_FILE = 30


@router.get("/tables/{table_id}/hands")
async def past_hands(
    table_id: str,
    room: TheRoom,
    jobs: Jobs,
    caller: Caller,
    before: int | None = None,
    mine: bool = False,
    big: bool = False,
    game: str | None = None,
) -> PastHands:
    played = await room.read(table_id, lambda state: state.hands_played)
    below = played + 1 if before is None else max(1, min(before, played + 1))
    run = jobs.long if mine or big else jobs.short
    return await run(partial(search_hands, table_id, caller.person, below, mine, big, game))


@router.get("/tables/{table_id}/hands/{number}")
async def past_hand(table_id: str, number: int, jobs: Jobs, caller: Caller) -> Replay:
    return await jobs.short(partial(replay_stored_hand, table_id, number, caller.person))


@router.post("/replays")
async def open_file(
    request: Request,
    jobs: Jobs,
    _: Caller,
    number: int = 1,
    encoding: Annotated[str | None, Query(max_length=40)] = None,
) -> FileReplay:
    """The body is a hand history or a zip of them, and `number` counts its hands from 1."""
    data = await read_bytes(request, jobs.limits.upload_bytes)
    return await jobs.long(partial(replay_file, data, number, encoding=encoding), _SECONDS_FOR_A_FILE)
