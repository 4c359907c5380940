"""Whom the caller can challenge."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter

from vabank.errors import IllegalAction, NotFound
from vabank.server.http.access import Caller
from vabank.server.http.request_jobs import Jobs
from vabank.store import friends
from vabank.store.access import Access
from vabank.store.database import Database
from vabank.table.identity import Identity, Look, given_look
from vabank.table.opening import Guest

router = APIRouter(prefix="/api")


@dataclass(frozen=True, slots=True, kw_only=True)
class Friend:
    id: str
    name: str
    look: Look
    club: str | None
    """The one in which they have that name; None for one whom I know only from a table."""


@router.get("/friends")
async def list_friends(jobs: Jobs, caller: Caller) -> list[Friend]:
    return [
        Friend(id=one.id, name=one.name, look=one.look or given_look(one.person), club=one.club)
        for one in await jobs.short(partial(friends.acquaintances, person=caller.person))
    ]


def challenged_by(caller: Access, wanted: Sequence[str | int], database: Database) -> list[Guest]:
    """Each of `wanted` is a friend's id, or a member's number in the caller's club."""
    known = [one for one in friends.acquaintances(database, caller.person) if caller.club in (None, one.club)]
    by_key = {one.id: one for one in known} | {one.member: one for one in known if caller.club}
    guests = {}
    for key in wanted:
        if not (one := by_key.get(key)):
            raise NotFound(
                "you can challenge only a past opponent, or a member of the table's club", "no-such-friend"
            )
        identity = Identity(look=one.look, member=one.member if caller.club else None)
        guests[one.person] = Guest(one.person, one.name, identity)
    if table := friends.open_challenge(database, caller.person, set(guests)):
        raise IllegalAction(
            "your last challenge to them is not answered yet", "already-challenged", table=table
        )
    return list(guests.values())
