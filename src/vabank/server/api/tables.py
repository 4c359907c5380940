"""Making a table, playing again, keeping one's place in a slow match, and deleting a table."""

import time
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request
from pydantic import Field

from vabank.errors import Forbidden
from vabank.server.api.friends import challenged_by
from vabank.server.http.access import Caller, Host, authorise, check_policy
from vabank.server.http.bodies import read_body
from vabank.server.http.identity import TheRoom, new_id
from vabank.server.http.middleware import quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.updates.messages import Strict
from vabank.store import access, deletion, journal, my_tables
from vabank.store.my_tables import Seen
from vabank.table.opening import Guest, open_table, rematch
from vabank.table.settings import MOST_SEATS, Settings
from vabank.table.state import BotLevel, State

router = APIRouter(prefix="/api/tables")


class NewTable(Strict):
    settings: Settings
    name: str | None = None
    """The host sits down under it, or at a club's table under their name there."""
    bots: tuple[BotLevel, ...] = Field((), max_length=MOST_SEATS)
    start: bool = False
    club: str | None = Field(None, min_length=1, max_length=40)
    counted: bool = True
    """In the club's standings."""
    challenge: tuple[str | int, ...] = Field((), max_length=MOST_SEATS - 1)
    """To a slow match: the ids of friends, or the numbers of the club's members."""


class NewSeen(Strict):
    hand: int = Field(ge=0, lt=2**31)
    notice: int = Field(ge=0, lt=2**53)


@dataclass(frozen=True, slots=True)
class Created:
    id: str


@router.post("", status_code=201)
async def create_table(request: Request, store: Store, jobs: Jobs, caller: Caller) -> Created:
    wanted = await read_body(request, NewTable)
    if wanted.club:
        caller = await authorise(request, "person", wanted.club)
    await check_policy(request, caller, "tables")
    if wanted.settings.public and not wanted.club:
        await check_policy(request, caller, "listing")
    seated = [] if wanted.name is None else [Guest(caller.person, wanted.name, caller.identity)]
    challenged = (
        await jobs.short(partial(challenged_by, caller, wanted.challenge)) if wanted.challenge else []
    )
    state = open_table(
        wanted.settings,
        caller.person,
        time.time(),
        seated=seated,
        challenged=challenged,
        bots=wanted.bots,
        start=wanted.start,
        club=wanted.club,
    )
    quota_of(request).make_table()
    await store.read(journal.create, table_id := new_id(), state, wanted.counted)
    return Created(table_id)


@router.post("/{table_id}/again", status_code=201)
async def play_again(table_id: str, request: Request, room: TheRoom, store: Store, caller: Host) -> Created:
    await check_policy(request, caller, "tables")
    people = await room.read(table_id, lambda state: {one.person for one in state.players if one.person})
    excluded = await store.read(access.kept_out, people, caller.club)
    state = await room.read(table_id, lambda old: rematch(old, time.time(), excluded))
    quota_of(request).make_table()
    return Created(await store.write(journal.create_next, table_id, new_id(), state))


@router.get("/{table_id}/seen")
async def read_seen(table_id: str, store: Store, caller: Caller) -> Seen | None:
    return await store.read(my_tables.seen_by, table_id, caller.person)


@router.put("/{table_id}/seen", status_code=204)
async def mark_seen(table_id: str, request: Request, store: Store, caller: Caller) -> None:
    wanted = await read_body(request, NewSeen)
    await store.read(my_tables.mark_seen, table_id, caller.person, Seen(wanted.hand, wanted.notice))


@router.delete("/{table_id}", status_code=204)
async def delete_table(table_id: str, room: TheRoom, store: Store, caller: Host) -> None:
    if not caller.is_admin and await room.read(table_id, _is_taken_over):
        raise Forbidden("one who stands in for the host cannot delete the table", "stand-in-host")
    await store.write(deletion.delete_table, table_id)


def _is_taken_over(state: State) -> bool:
    return state.replaced_host is not None
