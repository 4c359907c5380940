"""A club, the ways into it, and its members."""

import time
from dataclasses import dataclass
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request

from vabank.club import membership
from vabank.club.state import Club, Role, Status
from vabank.server.http.access import Admin, Caller, ClubOwner, Outsider, check_policy
from vabank.server.http.bodies import read_body
from vabank.server.http.identity import new_id, new_token
from vabank.server.http.middleware import quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.jobs.club_pages import ClubInfo, club_info
from vabank.server.updates.messages import Strict
from vabank.store import clubs, deletion
from vabank.store.access import hashed

router = APIRouter(prefix="/api/clubs")


class NewClub(Strict):
    name: str
    member: str
    """The founder's name in it."""


@dataclass(frozen=True, slots=True)
class ClubLink:
    id: str
    invite: str


class ClubChange(Strict):
    name: str | None = None
    approve: bool | None = None


class Joining(Strict):
    invite: str
    name: str


@dataclass(frozen=True, slots=True)
class Invitation:
    club: str
    """Its name."""
    member: str | None
    """The name that the caller has there, or that a restoring link would give them."""
    status: Status | None


class MemberChange(Strict):
    name: str | None = None
    role: Role | None = None
    status: Literal["active", "left", "banned"] | None = None


class Merging(Strict):
    other: int


class Code(Strict):
    code: str


@router.post("", status_code=201)
async def found_club(request: Request, store: Store, caller: Caller) -> ClubLink:
    wanted = await read_body(request, NewClub)
    await check_policy(request, caller, "clubs")
    club = membership.found(new_id(), wanted.name, new_id(), caller.person, wanted.member, time.time())
    quota_of(request).make_table()
    await store.write(clubs.create, club)
    return ClubLink(club.id, club.invite)


@router.get("/{club_id}")
async def read_club(club_id: str, jobs: Jobs, caller: Caller) -> ClubInfo:
    return await jobs.short(partial(club_info, club_id, caller.as_member, time.time()))


@router.patch("/{club_id}", status_code=204)
async def change_club(club_id: str, request: Request, store: Store, _: Admin) -> None:
    wanted = await read_body(request, ClubChange)
    await store.write(
        clubs.change, club_id, lambda club: membership.set_up(club, wanted.name, wanted.approve)
    )


@router.delete("/{club_id}", status_code=204)
async def delete_club(club_id: str, store: Store, _: ClubOwner) -> None:
    await store.write(deletion.delete_club, club_id)


@router.post("/{club_id}/invite", status_code=201)
async def replace_invite(club_id: str, store: Store, _: Admin) -> ClubLink:
    invite = new_id()
    await store.write(clubs.change, club_id, lambda club: membership.set_up(club, invite=invite))
    return ClubLink(club_id, invite)


@router.post("/{club_id}/invitation")
async def read_invitation(club_id: str, request: Request, store: Store, caller: Outsider) -> Invitation:
    """Says what a link leads to. In the address, its code would reach a proxy's log."""
    code, club = (await read_body(request, Code)).code.strip(), await store.read(clubs.read, club_id)
    own = club.member_of(caller.person)
    if code == club.invite or (own and own.status == "waiting" and not code):
        return Invitation(club.name, own.name if own else None, own.status if own else None)
    return Invitation(club.name, membership.linked_member(club, hashed(code), time.time()).name, None)


@router.post("/{club_id}/members", status_code=201)
async def join_club(club_id: str, request: Request, store: Store, caller: Outsider) -> Invitation:
    wanted = await read_body(request, Joining)

    def join(club: Club) -> Invitation:
        member = membership.join(club, caller.person, wanted.invite, wanted.name, time.time())
        return Invitation(club.name, member.name, member.status)

    return await store.write(clubs.change, club_id, join)


@router.patch("/{club_id}/members/{member}", status_code=204)
async def change_member(club_id: str, member: int, request: Request, store: Store, caller: Caller) -> None:
    wanted, now = await read_body(request, MemberChange), time.time()

    def change(club: Club) -> None:
        by, target = membership.acting(club, caller.person), club.member(member)
        if wanted.name is not None:
            membership.rename(club, by, target, wanted.name)
        if wanted.status:
            membership.set_status(club, by, target, wanted.status, now)
        if wanted.role:
            membership.set_role(club, by, target, wanted.role, now)

    await store.write(clubs.change, club_id, change)


@router.post("/{club_id}/members/{member}/merge", status_code=204)
async def merge_members(club_id: str, member: int, request: Request, store: Store, caller: Admin) -> None:
    other = (await read_body(request, Merging)).other

    def merge(club: Club) -> None:
        by = membership.acting(club, caller.person)
        membership.merge(club, by, club.member(member), club.member(other), time.time())

    await store.write(clubs.change, club_id, merge)


@router.post("/{club_id}/members/{member}/restore", status_code=201)
async def offer_restore(club_id: str, member: int, store: Store, caller: Admin) -> Code:
    code = new_token()

    def offer(club: Club) -> None:
        by = membership.acting(club, caller.person)
        membership.offer_restore(club, by, club.member(member), hashed(code), time.time())

    await store.write(clubs.change, club_id, offer)
    return Code(code=code)


@router.delete("/{club_id}/members/{member}/restore", status_code=204)
async def cancel_restore(club_id: str, member: int, store: Store, caller: Caller) -> None:
    def cancel(club: Club) -> None:
        membership.cancel_restore(membership.acting(club, caller.person), club.member(member))

    await store.write(clubs.change, club_id, cancel)


@router.post("/{club_id}/restore", status_code=204)
async def be_restored(club_id: str, request: Request, store: Store, caller: Outsider) -> None:
    code_hash = hashed((await read_body(request, Code)).code.strip())
    await store.write(
        clubs.change, club_id, lambda club: membership.restore(club, caller.person, code_hash, time.time())
    )
