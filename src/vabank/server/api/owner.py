"""What the server's owner decides and oversees."""

import time
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Request

from vabank.club import membership
from vabank.club.state import Club
from vabank.server.api.clubs import Code
from vabank.server.http.access import Caller, Owner
from vabank.server.http.bodies import read_body
from vabank.server.http.identity import new_token
from vabank.server.http.middleware import quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.updates.messages import Strict
from vabank.store import clubs, deletion, oversight, room_settings
from vabank.store.access import hashed
from vabank.store.oversight import OverseenTable, TableFilter, Usage
from vabank.store.room_settings import Policy

router = APIRouter(prefix="/api")


@dataclass(frozen=True, slots=True)
class RoomReport:
    policy: Policy
    invite: str
    """Makes whoever sends it to `/api/invitations` an invited person."""
    usage: Usage


class PolicyChange(Strict):
    policy: Policy


class TableChange(Strict):
    hidden: bool


class StandingChange(Strict):
    standing: Literal["invited", "banned"] | None


@router.post("/owner", status_code=204)
async def become_owner(request: Request, store: Store, caller: Caller) -> None:
    code = (await read_body(request, Code)).code
    with quota_of(request).guess():
        await store.write(room_settings.become_owner, caller.person, code)


@router.post("/invitations", status_code=204)
async def accept_invitation(request: Request, store: Store, caller: Caller) -> None:
    await store.write(room_settings.accept_invitation, caller.person, (await read_body(request, Code)).code)


@router.get("/owner")
async def read_room(store: Store, jobs: Jobs, _: Owner) -> RoomReport:
    policy, invite = await store.read(room_settings.policy), await store.read(room_settings.invite_code)
    return RoomReport(policy, invite, await jobs.short(oversight.usage))


@router.patch("/owner", status_code=204)
async def set_policy(request: Request, store: Store, _: Owner) -> None:
    await store.write(room_settings.set_policy, (await read_body(request, PolicyChange)).policy)


@router.post("/owner/invite", status_code=201)
async def replace_invite(store: Store, _: Owner) -> Code:
    return Code(code=await store.write(room_settings.invite_code, renew=True))


@router.get("/owner/tables")
async def list_tables(
    store: Store, _: Owner, which: TableFilter = "latest", page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[OverseenTable]:
    return await store.read(oversight.tables, which, page)


@router.patch("/owner/tables/{table_id}", status_code=204)
async def hide_table(table_id: str, request: Request, store: Store, _: Owner) -> None:
    await store.write(oversight.hide_table, table_id, (await read_body(request, TableChange)).hidden)


@router.post("/owner/tables/{table_id}/end", status_code=204)
async def end_table(table_id: str, store: Store, _: Owner) -> None:
    await store.write(oversight.end_table, table_id)


@router.delete("/owner/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, store: Store, _: Owner) -> None:
    await store.write(deletion.delete_table, table_id)


@router.delete("/owner/clubs/{club_id}", status_code=204)
async def delete_club(club_id: str, store: Store, _: Owner) -> None:
    await store.write(deletion.delete_club, club_id)


@router.post("/owner/clubs/{club_id}/restore", status_code=201)
async def restore_club_owner(club_id: str, store: Store, _: Owner) -> Code:
    """For a club whose owner has lost every device. The club sees that the link was made."""
    code = new_token()

    def offer(club: Club) -> None:
        owner = next(member for member in club.members if member.role == "owner")
        membership.offer_restore(club, None, owner, hashed(code), time.time())

    await store.write(clubs.change, club_id, offer)
    return Code(code=code)


@router.patch("/owner/people/{person}", status_code=204)
async def set_standing(
    person: Annotated[str, Path(max_length=64)], request: Request, store: Store, _: Owner
) -> None:
    await store.write(oversight.set_standing, person, (await read_body(request, StandingChange)).standing)
