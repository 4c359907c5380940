"""A club's seasons: the standings, the past nights, and each member's record."""

import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from vabank.club.membership import LONGEST_CLUB_NAME
from vabank.club.standings import Scoring
from vabank.server.http.access import Admin, Caller
from vabank.server.http.bodies import read_body
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.http.spreadsheets import Language, Separator, csv_download
from vabank.server.jobs import club_pages
from vabank.server.jobs.club_pages import ClubNights, MemberRecord, Standings
from vabank.server.updates.messages import Strict
from vabank.store import seasons
from vabank.table.text import one_line

router = APIRouter(prefix="/api/clubs/{club_id}")


class SeasonChange(Strict):
    """Only the fields that are given change."""

    name: str = ""
    scoring: Scoring = "root"
    best: int | None = Field(None, ge=1, le=1000)


class NightChange(Strict):
    counted: bool


@router.get("/standings")
async def read_standings(club_id: str, jobs: Jobs, caller: Caller, season: int | None = None) -> Standings:
    return await jobs.short(partial(club_pages.season_standings, club_id, season, caller.as_member.id))


@router.get("/standings.csv")
async def download_standings(
    club_id: str,
    jobs: Jobs,
    caller: Caller,
    season: int | None = None,
    language: Language = "en",
    separator: Separator = ",",
) -> Response:
    found = await read_standings(club_id, jobs, caller, season)
    return csv_download(
        f"season-{found.season.number}.csv", club_pages.standings_rows(found, language), separator
    )


@router.get("/nights")
async def read_nights(
    club_id: str,
    jobs: Jobs,
    _: Caller,
    season: int | None = None,
    member: int | None = None,
    page: Annotated[int, Query(ge=0)] = 0,
) -> ClubNights:
    return await jobs.short(partial(club_pages.past_nights, club_id, season, member, page))


@router.patch("/nights/{night_id}", status_code=204)
async def change_night(club_id: str, night_id: str, request: Request, store: Store, _: Admin) -> None:
    await store.write(seasons.set_counted, club_id, night_id, (await read_body(request, NightChange)).counted)


@router.get("/members/{member}")
async def read_member(
    club_id: str, member: int, jobs: Jobs, _: Caller, season: int | None = None
) -> MemberRecord:
    return await jobs.short(partial(club_pages.member_record, club_id, season, member))


@router.patch("/seasons/{number}", status_code=204)
async def change_season(club_id: str, number: int, request: Request, store: Store, _: Admin) -> None:
    changes = (await read_body(request, SeasonChange)).model_dump(exclude_unset=True)
    if name := changes.get("name"):
        changes["name"] = one_line(name, "name", LONGEST_CLUB_NAME)
    await store.write(seasons.change, club_id, number, changes)


@router.post("/seasons/{number}/close", status_code=204)
async def close_season(club_id: str, number: int, store: Store, _: Admin) -> None:
    await store.write(seasons.close, club_id, number, time.time())
