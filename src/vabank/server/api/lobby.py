"""The front page's lists, and a link as a picture."""

import io
import time
from dataclasses import dataclass

import segno
from fastapi import APIRouter, Request, Response

from vabank.server.http.access import Caller
from vabank.server.http.bodies import read_bytes
from vabank.server.http.identity import TheRoom
from vabank.server.http.middleware import origin_of
from vabank.server.http.request_jobs import Jobs
from vabank.store import clubs, my_tables, queries
from vabank.store.clubs import MyClub
from vabank.store.my_tables import MyTable
from vabank.store.queries import Listed, ListedTournament

router = APIRouter(prefix="/api")

_LONGEST_LINK = 300


@dataclass(frozen=True, slots=True)
class Lobby:
    now: float
    mine: list[MyTable]
    public: list[Listed]
    address: str | None
    """What links should start with; None if the address that the caller used will do."""
    clubs: list[MyClub]
    tournaments: list[ListedTournament]


@router.get("/lobby")
def lobby(request: Request, room: TheRoom, caller: Caller) -> Lobby:
    mine = my_tables.tables_of(room.database, caller.person)
    listed = {table.id for table in mine}
    others = [table for table in queries.public_tables(room.database) if table.id not in listed]
    return Lobby(
        now=time.time(),
        mine=mine,
        public=others,
        address=origin_of(request).link_address,
        clubs=clubs.clubs_of(room.database, caller.person),
        tournaments=queries.tournaments_of(room.database, caller.person),
    )


@router.post("/qr")
async def qr_code(request: Request, jobs: Jobs) -> Response:
    """Draws the link in the body. In the address, a personal link would reach a proxy's log."""
    link = await read_bytes(request, _LONGEST_LINK)
    return Response(await jobs.short(lambda _: _draw(link)), media_type="image/svg+xml")


def _draw(link: bytes) -> bytes:
    picture = io.BytesIO()
    segno.make(link, micro=False).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
    return picture.getvalue()
