"""Routes of the front page: my tables, a new table, and moving to another device."""

import asyncio
import io
import time
from dataclasses import dataclass

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from vabank.errors import IllegalAction
from vabank.server.http import identity
from vabank.server.http.bodies import read_body, read_bytes
from vabank.server.http.identity import Caller, TheRoom
from vabank.server.http.middleware import origin_of, quota_of
from vabank.server.http.request_jobs import Jobs
from vabank.server.updates.messages import Strict
from vabank.store import people, queries
from vabank.store.queries import Listed
from vabank.table.commands import AddBot, Command, Order, Sit, Start
from vabank.table.settings import MOST_SEATS, Settings
from vabank.table.settings_checks import checked
from vabank.table.state import BotLevel, State
from vabank.table.table import Table

router = APIRouter(prefix="/api")

_LINK_SECONDS = 15 * 60
_LONGEST_LINK = 300


@dataclass(frozen=True, slots=True)
class Lobby:
    mine: list[Listed]
    public: list[Listed]
    address: str | None
    """What links should start with; None if the address that the caller used will do."""


class NewTable(Strict):
    settings: Settings
    name: str | None = None
    """The host sits down under it."""
    bots: tuple[BotLevel, ...] = Field((), max_length=MOST_SEATS)
    start: bool = False


@dataclass(frozen=True, slots=True)
class Created:
    id: str


class DeviceLink(Strict):
    code: str


@router.get("/lobby")
def lobby(request: Request, room: TheRoom, person: Caller) -> Lobby:
    mine = queries.tables_of(room.database, person)
    listed = {table.id for table in mine}
    others = [table for table in queries.public_tables(room.database) if table.id not in listed]
    return Lobby(mine, others, origin_of(request).link_address)


@router.post("/tables", status_code=201)
async def create_table(request: Request, room: TheRoom, person: Caller) -> Created:
    wanted, now = await read_body(request, NewTable), time.time()
    table = Table(State(settings=checked(wanted.settings), host=person, now=now))
    commands: list[Command] = [] if wanted.name is None else [Sit(wanted.name)]
    commands += [*map(AddBot, wanted.bots), *[Start()] * wanted.start]
    for command in commands:
        table.apply(Order(command, now, person))
    quota_of(request).make_table()
    return Created(await room.create(table.state))


@router.post("/device-links", status_code=201)
def offer_device_link(room: TheRoom, person: Caller) -> DeviceLink:
    code = identity.new_token()
    people.offer_link(room.database, person, code, time.time() + _LINK_SECONDS)
    return DeviceLink(code=code)


@router.post("/devices", status_code=204)
async def add_device(request: Request, response: Response, room: TheRoom) -> None:
    identity.check_origin(request)
    link, token = await read_body(request, DeviceLink), identity.new_token()
    if await asyncio.to_thread(people.use_link, room.database, link.code, token, time.time()) is None:
        raise IllegalAction("this link has been used, or is too old", "link-spent")
    identity.remember(request, response, token)


@router.post("/qr")
async def qr_code(request: Request, jobs: Jobs) -> Response:
    """Draws the link in the body. In the address, a personal link would reach a proxy's log."""
    link = await read_bytes(request, _LONGEST_LINK)
    return Response(await jobs.short(lambda _: _draw(link)), media_type="image/svg+xml")


def _draw(link: bytes) -> bytes:
    picture = io.BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    return picture.getvalue()
