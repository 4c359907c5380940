"""The caller's own person: name, look, devices and data, and the ways to become them on another device."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import Field

from vabank.errors import IllegalAction
from vabank.server.http import identity, recovery_words
from vabank.server.http.access import Caller, Self, may
from vabank.server.http.bodies import read_body
from vabank.server.http.middleware import quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.http.request_store import Store
from vabank.server.http.spreadsheets import Language
from vabank.server.jobs.personal_data import DeviceInfo, describe_devices, personal_data
from vabank.server.updates.messages import Strict
from vabank.store import deletion, people, room_settings
from vabank.store.access import RoomStanding
from vabank.table.identity import COLOURS, FACES, Look, given_look
from vabank.table.seating import LONGEST_NAME
from vabank.table.text import one_line

router = APIRouter(prefix="/api")

_LINK_SECONDS = 15 * 60
_REQUESTS_FOR_A_HASH = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonInfo:
    name: str | None
    """None until they first give one."""
    look: Look
    devices: list[DeviceInfo]
    has_recovery: bool
    standing: RoomStanding | None
    may_make_tables: bool
    """Outside their clubs."""
    may_make_clubs: bool
    may_list: bool


class NewLook(Strict):
    face: int = Field(ge=0, lt=FACES)
    colour: int = Field(ge=0, lt=COLOURS)


class PersonChange(Strict):
    name: str | None = None
    look: NewLook | None = None


class RecoveryWish(Strict):
    language: Language = "en"


class DeviceLink(Strict):
    code: str


@router.get("/me")
async def read_me(request: Request, store: Store, jobs: Jobs, caller: Self) -> PersonInfo:
    profile = await store.read(people.visit, caller, request.headers.get("user-agent", ""), time.time())
    policy = await store.read(room_settings.policy)
    return PersonInfo(
        name=profile.name,
        look=caller.look or given_look(caller.person),
        devices=await jobs.short(lambda _: describe_devices(profile.devices, caller.token_hash)),
        has_recovery=profile.has_recovery,
        standing=caller.standing,
        may_make_tables=may(caller, policy, "tables"),
        may_make_clubs=may(caller, policy, "clubs"),
        may_list=may(caller, policy, "listing"),
    )


@router.patch("/me", status_code=204)
async def change_me(request: Request, store: Store, caller: Caller) -> None:
    wanted = await read_body(request, PersonChange)
    name = None if wanted.name is None else one_line(wanted.name, "name", LONGEST_NAME)
    look = Look(wanted.look.face, wanted.look.colour) if wanted.look else None
    await store.write(people.change_profile, caller.person, name, look)


@router.delete("/me", status_code=204)
async def delete_me(store: Store, caller: Self) -> None:
    await store.write(deletion.delete_person, caller.person)


@router.get("/me/data")
async def download_my_data(jobs: Jobs, caller: Self) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="vabank-my-data.zip"'}
    return Response(
        await jobs.long(partial(personal_data, caller)), media_type="application/zip", headers=headers
    )


@router.delete("/me/devices/{device_id}", status_code=204)
async def sign_out(device_id: str, store: Store, caller: Self) -> None:
    await store.write(people.sign_out, caller.person, device_id)


@router.post("/me/recovery", status_code=201)
async def new_recovery_words(request: Request, store: Store, caller: Caller) -> DeviceLink:
    words = recovery_words.new_words((await read_body(request, RecoveryWish)).language)
    await store.read(people.set_recovery, caller.person, await _hash_of(request, words))
    return DeviceLink(code=words)


@router.post("/device-links", status_code=201)
async def offer_device_link(store: Store, caller: Caller) -> DeviceLink:
    code = identity.new_token()
    await store.read(people.offer_link, caller.person, code, time.time() + _LINK_SECONDS)
    return DeviceLink(code=code)


@router.post("/devices", status_code=204)
async def add_device(request: Request, response: Response, store: Store) -> None:
    """The code is a device link's, or a person's recovery words."""
    identity.check_origin(request)
    code, token = (await read_body(request, DeviceLink)).code, identity.new_token()
    with quota_of(request).guess():
        if not await store.read(people.use_link, code, token, time.time()):
            if not recovery_words.looks_like_words(code):
                raise IllegalAction("this link has been used, or is too old", "link-spent")
            if not await store.read(people.recover, await _hash_of(request, code), token):
                raise IllegalAction("these words belong to nobody in this room", "wrong-words")
    identity.remember(request, response, token)


async def _hash_of(request: Request, words: str) -> str:
    quota_of(request).request(_REQUESTS_FOR_A_HASH)
    return await asyncio.to_thread(recovery_words.hash_of, words)
