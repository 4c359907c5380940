"""The caller's own hands, played here or brought from elsewhere: their figures, and their review."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field

from vabank.errors import Forbidden
from vabank.play.actions import Action
from vabank.review.grade import Grade
from vabank.server.http.access import Caller, Self, may
from vabank.server.http.bodies import read_body, read_bytes
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.jobs import reviews
from vabank.server.jobs.own_entries import LeftOut, read_file, read_played
from vabank.server.jobs.own_pages import (
    HandReview,
    ListedHands,
    NightReview,
    hand_review,
    list_hands,
    night_review,
)
from vabank.server.jobs.own_stats import OwnStats, own_stats
from vabank.server.updates.messages import Strict
from vabank.store import own_hands, own_queries, room_settings
from vabank.store.own_queries import OwnNight
from vabank.table.identity import Person
from vabank.table.state import BY_KIND

router = APIRouter(prefix="/api/me")

_SECONDS_FOR_A_FILE, _SECONDS_OF_WORK = 90, 1
Id = Annotated[str, Path(pattern=r"^[\w~-]{1,80}$")]
Text = Annotated[str | None, Query(max_length=200)]


@dataclass(frozen=True, slots=True)
class OwnNights:
    nights: list[OwnNight]
    brought: int
    most: int
    """Hands that a person may bring."""


@dataclass(frozen=True, slots=True)
class Progress:
    left: int
    """Hands that another call would work on."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Imported:
    nights: list[str]
    added: int
    doubles: int
    no_room: int
    without_me: int
    players: list[str]
    """If a file does not say whose it is, those who played most in it."""
    faults: int
    left_out: list[LeftOut]
    """The first few of the faults."""


class Try(Strict):
    decision: int = Field(ge=0)
    action: Annotated[Action, BY_KIND]


@router.get("/nights")
async def list_nights(jobs: Jobs, caller: Self) -> OwnNights:
    nights = await jobs.long(partial(own_queries.nights, person=caller.person))
    return OwnNights(nights, sum(one.hands for one in nights if one.brought), jobs.limits.brought_hands)


@router.post("/nights")
async def bring_file(
    request: Request,
    jobs: Jobs,
    store: Store,
    caller: Caller,
    name: Text = None,
    player: Text = None,
    encoding: Text = None,
) -> Imported:
    """The body is a hand history, or a zip of them."""
    person, policy = caller.person, await store.read(room_settings.policy)
    if not (may(caller, policy, "tables") or await store.read(own_queries.has_a_place, person)):
        raise Forbidden("this room keeps hands only for those who play in it", "may-not-bring")
    data = await read_bytes(request, jobs.limits.upload_bytes)
    file = await jobs.long(
        partial(read_file, data, name or "", player, encoding, time.time()), _SECONDS_FOR_A_FILE
    )
    # First, so that an export of the room's own is known for a double.
    while await _take_in(jobs, store, person, None):
        pass
    async with jobs.alone(person):
        most = jobs.limits.brought_hands
        done = [await store.read(own_hands.add_brought, person, *night, most) for night in file.nights]
    added, doubles = sum(one.added for one in done), sum(one.doubles for one in done)
    return Imported(
        nights=list(dict.fromkeys(one.night for one in done if one.night)),
        added=added,
        doubles=doubles,
        no_room=sum(len(entries) for _, entries in file.nights) - added - doubles,
        without_me=file.without_me,
        players=file.players,
        faults=file.faults,
        left_out=file.left_out,
    )


@router.post("/hands")
async def take_in_played(jobs: Jobs, store: Store, caller: Caller) -> Progress:
    return Progress(await _take_in(jobs, store, caller.person, None))


@router.post("/luck")
async def count_luck(jobs: Jobs, store: Store, caller: Caller) -> Progress:
    person, end = caller.person, time.monotonic() + _SECONDS_OF_WORK
    uncounted = partial(own_queries.count_hands, person=person, night=None, which="uncounted")
    while (left := await store.read(uncounted)) and time.monotonic() < end:
        await store.read(own_hands.set_luck, person, await jobs.review(partial(reviews.count_luck, person)))
    return Progress(left)


@router.get("/stats")
async def read_stats(jobs: Jobs, caller: Self, of: Text = None) -> OwnStats:
    return await jobs.long(partial(own_stats, caller.person, of))


@router.get("/nights/{night}")
async def read_night(night: Id, jobs: Jobs, caller: Self) -> NightReview:
    return await jobs.short(partial(night_review, caller.person, night))


@router.delete("/nights/{night}", status_code=204)
async def delete_night(night: Id, store: Store, caller: Self) -> None:
    await store.read(own_hands.delete_night, caller.person, night)


@router.post("/nights/{night}/review")
async def review_night(night: Id, jobs: Jobs, store: Store, caller: Caller) -> NightReview:
    """Works for about a second. Call it again until every hand is reviewed."""
    person, whole = caller.person, await store.read(own_queries.night_id, night)
    while await _take_in(jobs, store, person, whole):
        pass
    end = time.monotonic() + _SECONDS_OF_WORK
    unreviewed = partial(own_queries.count_hands, person=person, night=whole, which="unreviewed")
    while time.monotonic() < end and await store.read(unreviewed) > 0:
        await store.read(
            own_hands.set_grades, person, await jobs.review(partial(reviews.review_night, person, whole))
        )
    return await jobs.short(partial(night_review, person, whole))


@router.get("/nights/{night}/hands")
async def read_hands(
    night: Id,
    jobs: Jobs,
    caller: Self,
    mistakes: bool = False,
    page: Annotated[int, Query(ge=0, lt=10**6)] = 0,
) -> ListedHands:
    return await jobs.short(partial(list_hands, caller.person, night, mistakes, page))


@router.get("/hands/{key}")
async def read_hand(key: Id, jobs: Jobs, caller: Self) -> HandReview:
    return await jobs.short(partial(hand_review, caller.person, key))


@router.post("/hands/{key}/review")
async def review_hand(key: Id, jobs: Jobs, store: Store, caller: Caller) -> HandReview:
    person, (table_id, is_played, _) = caller.person, key.partition("~")
    while is_played and await _take_in(jobs, store, person, await store.read(own_queries.night_id, table_id)):
        pass
    if (await store.read(own_queries.one_hand, person, key)).grades is None:
        await store.read(
            own_hands.set_grades, person, await jobs.review(partial(reviews.review_one, person, key))
        )
    return await jobs.short(partial(hand_review, person, key))


@router.post("/hands/{key}/tries")
async def try_again(key: Id, request: Request, jobs: Jobs, caller: Caller) -> Grade:
    asked = await read_body(request, Try)
    return await jobs.review(partial(reviews.try_again, caller.person, key, asked.decision, asked.action))


async def _take_in(jobs: Jobs, store: Store, person: Person, night: str | None) -> int:
    """Takes in some of the hands that they have played here, and says how many are left."""
    if not await store.read(own_queries.unread_tables, person, night):
        return 0
    batches, left = await jobs.long(partial(read_played, person, night))
    for source, entries in batches:
        await store.read(own_hands.add_played, person, source, entries)
    return left
