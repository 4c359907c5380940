"""Planning a tournament, reading it, and asking things of it."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from vabank.server.api.tables import Created
from vabank.server.http.access import Caller, Host, LinkHolder, authorise, check_policy
from vabank.server.http.bodies import read_body
from vabank.server.http.identity import TheRoom, new_id, new_token
from vabank.server.http.middleware import quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.jobs.highlights import Highlights, highlights_of
from vabank.server.jobs.tournament_pages import LevelInfo, TournamentInfo, level_infos, tournament_info
from vabank.server.updates.messages import Strict
from vabank.store import deletion, tournaments
from vabank.table.settings import MOST_SEATS
from vabank.table.state import BY_KIND, BotLevel
from vabank.tournament import prizes, requests, settings_checks
from vabank.tournament.commands import AddBots, TournamentCommand
from vabank.tournament.settings import MOST_ENTRIES, TournamentSettings

router = APIRouter(prefix="/api/tournaments")

_REQUESTS_FOR_A_COMMAND = 2


class NewTournament(Strict):
    settings: TournamentSettings
    club: str | None = Field(None, min_length=1, max_length=40)
    counted: bool = True
    bots: tuple[BotLevel, ...] = ()
    start: bool | float | None = False
    """True for at once, or a time. Otherwise it waits for the organiser's word."""


class PlanQuestion(Strict):
    settings: TournamentSettings
    entrants: int = Field(ge=2, le=MOST_ENTRIES)


@dataclass(frozen=True, slots=True)
class Plan:
    levels: list[LevelInfo]
    prizes: tuple[float, ...]


class ToTournament(Strict):
    command: Annotated[TournamentCommand, BY_KIND]


@router.post("", status_code=201)
async def create_tournament(request: Request, store: Store, caller: Caller) -> Created:
    wanted = await read_body(request, NewTournament)
    if wanted.club:
        caller = await authorise(request, "person", wanted.club)
    await check_policy(request, caller, "tables")
    start = False if wanted.start is None else wanted.start
    tournament = requests.plan(
        new_id(),
        new_token(),
        wanted.settings,
        caller.person,
        time.time(),
        club=wanted.club,
        bots=wanted.bots,
        start=start,
    )
    quota_of(request).make_table(1 + len(wanted.bots) / MOST_SEATS)
    await store.write(tournaments.create, tournament, wanted.counted)
    return Created(tournament.id)


@router.post("/plan")
async def suggest_plan(request: Request, jobs: Jobs, _: Caller) -> Plan:
    """The levels and the prizes that the settings give, or that are suggested where they give none."""
    asked = await read_body(request, PlanQuestion)
    settings = settings_checks.checked(asked.settings, asked.entrants)
    levels = await jobs.short(lambda _: level_infos(settings, len(settings.levels)))
    return Plan(levels, settings.prizes or prizes.suggest_prizes(asked.entrants))


@router.get("/{tournament_id}")
async def read_tournament(
    tournament_id: str, jobs: Jobs, caller: LinkHolder, brief: bool = False
) -> TournamentInfo:
    return await jobs.short(partial(tournament_info, tournament_id, caller, time.time(), brief))


@router.get("/{tournament_id}/highlights")
async def read_highlights(tournament_id: str, jobs: Jobs, _: LinkHolder) -> Highlights:
    return await jobs.long(partial(highlights_of, tournament_id))


@router.post("/{tournament_id}/commands", status_code=204)
async def command_tournament(
    tournament_id: str, request: Request, room: TheRoom, store: Store, caller: Caller
) -> None:
    command = (await read_body(request, ToTournament)).command
    quota_of(request).request(_REQUESTS_FOR_A_COMMAND)
    if isinstance(command, AddBots):
        quota_of(request).make_table(len(command.levels) / MOST_SEATS)
    await store.write(tournaments.obey, tournament_id, room.directors.up_since, command, caller)


@router.delete("/{tournament_id}", status_code=204)
async def delete_tournament(tournament_id: str, store: Store, _: Host) -> None:
    await store.write(deletion.delete_table, tournament_id)
